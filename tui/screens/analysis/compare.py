"""Two positions, with the differences marked on the boards and told in words."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from engine.history import Node
from engine.words import counted
from tui.boards import board_of
from tui.presenter import AnyPresenter
from tui.scene import Scene
from tui.screens.analysis.differences import LETTERS, cells, differences, in_a_column
from tui.screens.analysis.telling import line_name
from tui.screens.base import Page
from tui.widgets.bindings import arrow, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Scroller
from tui.widgets.table import RowTable
from tui.widgets.text import Heading, Panel, as_rich_text, line

_LABEL_WIDTH = 22
_COLUMN_WIDTH = 21


class CompareScreen(Page[Node]):
    """Its result is the position to play on from."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "play_on", "play", key_display="enter", tooltip="Play on from it"),
        Binding("tab,shift+tab", "table", "table", tooltip="The whole table, or the boards"),
        Binding(
            "left", "flip", "A, B", key_display="←→", tooltip="The other position", priority=True
        ),
        Binding("right", "flip", show=False, priority=True),
        *arrow("left", "flip")[1:],
        *arrow("right", "flip")[1:],
        go_back(),
    ]
    AUTO_FOCUS = ""
    has_own_keys = True

    def __init__(
        self,
        presenter: AnyPresenter,
        nodes: tuple[Node, Node],
        scene_at: Callable[[Node], Scene[Any]],
    ) -> None:
        super().__init__()
        self.presenter, self._pair, self._side = presenter, nodes, 1
        scenes = [scene_at(node) for node in nodes]
        self._captions = [presenter.caption(it.view) for it in scenes]
        self._facts = [it for it in presenter.facts(*scenes) if it.is_key or it.differs]
        self._boards = [
            board_of(presenter.game.name)(replace(it, news=(), other=other.view), is_diagram=True)
            for it, other in zip(scenes, scenes[::-1], strict=True)
        ]
        self._labels, self._table = (Panel(), Panel()), RowTable()
        self._table.show_cursor = False  # it would hide the marks, and no row is to be picked
        self._column = Scroller(Panel(), classes="side")
        count = len(differences(self._facts))
        total = counted(count, "difference") if count else "no difference"
        self._heading = Heading(f"Compare · {presenter.game.title}", (total, "$gold"))

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(*self._labels, id="labels")
        yield Horizontal(*self._boards, self._column, id="boards")
        yield self._table
        yield KeyFooter()

    def on_mount(self) -> None:
        self._show_side()
        self._column.query_one(Panel).fit(list(in_a_column(self._facts, _COLUMN_WIDTH)))

    def on_resize(self) -> None:
        """With room, both boards stand over the table. Without, one stands beside a column."""
        is_tall = self.has_class("-tall") or self.has_class("-towering")
        self.set_class(is_tall and not self.has_class("-narrow"), "-both")
        self._focus_the_words()
        table, width = self._table, (self.size.width - _LABEL_WIDTH - 7) // 2
        table.clear(columns=True)
        table.show_header = False  # the labels stand over the columns
        for title, each in (("", _LABEL_WIDTH), ("A", width), ("B", width)):
            table.add_column(Text(title), width=max(8, each))
        for group, facts in groupby(self._facts, lambda fact: fact.group):
            if group:
                table.add_row(as_rich_text(line((group, "bold $green")), self))
            for fact in facts:
                label = line(("• " if fact.differs else "  ", "$gold"), fact.label)
                table.add_row(
                    *(as_rich_text(it, self) for it in (label, *cells(fact))), height=None
                )

    def _focus_the_words(self) -> None:
        has_table = self.has_class("-table") or self.has_class("-both")
        self.set_focus(self._table if has_table else self._column)

    def _show_side(self) -> None:
        for side, node in enumerate(self._pair):
            letter, style = LETTERS[side]
            is_chosen = side == self._side
            badge = (f"[{letter}]", f"reverse {style}") if is_chosen else (f" {letter} ", style)
            where = line(badge, (f" move {node.moves} · {line_name(node)}", "bold"))
            self._labels[side].show(where, (self._captions[side], "$muted"))
            self._boards[side].set_class(is_chosen, "-chosen")

    def on_click(self, click: events.Click) -> None:
        """A first click on a side's label picks it, and a second plays on from it."""
        if click.widget is self._labels[self._side]:
            self.action_play_on()
        elif click.widget in self._labels:
            self.action_flip()

    def action_flip(self) -> None:
        self._side = 1 - self._side
        self._show_side()

    def action_table(self) -> None:
        self.toggle_class("-table")
        self._focus_the_words()

    def action_play_on(self) -> None:
        self.dismiss(self._pair[self._side])
