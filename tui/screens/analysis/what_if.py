"""Trying another outcome of a roll or a draw, on a board that shows where it fell."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from engine.game import CHANCE, Refusal
from engine.history import Node
from engine.session.table import Table
from tui.boards import board_of
from tui.luck import Luck, Possibility
from tui.presenter import AnyPresenter
from tui.scene import Scene
from tui.screens.base import Page
from tui.widgets.bindings import arrow, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.text import Heading, Panel, joined, line

_KEPT = "It starts a marked side line, and your game is kept."
_AGAIN = "Leave it to chance"
_MOST_IN_FULL = 13
_FURTHEST = 40
"""How many strokes of luck to look back through for one with outcomes to list."""


class WhatIfScreen(Page[Node]):
    """Its result is the position that the new outcome leads to."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", "earlier, later", key_display="←→", priority=True),
        Binding("right", "turn(1)", show=False, priority=True),
        *arrow("left", "turn(-1)")[1:],
        *arrow("right", "turn(1)")[1:],
        go_back(),
    ]
    AUTO_FOCUS = "Menu"
    has_own_keys = True
    presenter: AnyPresenter

    def __init__(
        self,
        table: Table,
        presenter: AnyPresenter,
        node: Node,
        scene_at: Callable[[Node], Scene[Any]],
    ) -> None:
        """It opens on the latest luck up to a node that the seat saw. Raises `Refusal`."""
        scene = scene_at(node)
        self._reader = presenter.luck(table, scene.seat, open_hands=bool(scene.open_hands))
        *_, end = node.continuation()
        way = reversed(list(end.lineage()))
        self._strokes = [(it, nth) for it in way for nth in range(self._reader.count(it))]
        """All the luck on the node's line, in order."""
        if not self._strokes:
            raise Refusal("Nothing has been rolled or drawn yet.")
        super().__init__()
        self._table, self.presenter, self._scene_at = table, presenter, scene_at
        self._at, self._luck = self._latest(node.depth + (node.actor == CHANCE))
        self._scene = self._scene_of_luck()
        self.board = board_of(table.game.name)(self._scene, is_diagram=True)
        self._heading, self._legend, self._menu = Heading(), Panel(id="legend"), Menu()
        self._detail = Panel(id="effect")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self.board, Vertical(self._legend, self._menu, classes="side"))
        yield self._detail
        yield KeyFooter()

    def _latest(self, depth: int) -> tuple[int, Luck]:
        last = max(0, sum(node.depth <= depth for node, _ in self._strokes) - 1)
        for at in range(last, max(-1, last - _FURTHEST), -1):
            if (luck := self._reader.read(*self._strokes[at])).possibilities:
                return at, luck
        return last, self._reader.read(*self._strokes[last])

    def _scene_of_luck(self) -> Scene[Any]:
        return replace(self._scene_at(self._luck.shown), news=self._luck.news)

    def action_turn(self, stride: int) -> None:
        if 0 <= self._at + stride < len(self._strokes):
            self._at += stride
            self._luck = self._reader.read(*self._strokes[self._at])
            self._scene = self._scene_of_luck()
            self._show_luck(None)

    def on_resize(self) -> None:
        self.call_after_refresh(lambda: self._show_luck(self._menu.highlighted))

    def _show_luck(self, row: int | None) -> None:
        """With no row, the cursor goes to what really happened."""
        luck, which = self._luck, f"◂ {self._at + 1} of {len(self._strokes)} ▸"
        title = line(("What if", "bold $violet"), " · ", (luck.title, "bold"))
        caption = self.presenter.caption(self._scene.view)
        self._heading.show(title, f"{caption}  {which}", which)
        legend = luck.legend if luck.legend and not self._is_in_full else "Outcomes"
        self._legend.show((legend, "bold $muted"))
        self._menu.set_options([*self._rows()] or [_AGAIN])
        real = (at for at, it in enumerate(luck.possibilities) if self._is_real(it))
        self._menu.highlighted = next(real, 0) if row is None else row
        self._show_possibility()

    @property
    def _is_in_full(self) -> bool:
        """Whether each row has room to say all that its outcome would do."""
        return not self.has_class("-narrow") and len(self._luck.possibilities) <= _MOST_IN_FULL

    def _is_real(self, possibility: Possibility) -> bool:
        return possibility.tried is self._strokes[self._at][0]

    def _rows(self) -> Iterator[Content]:
        possibilities, width = self._luck.possibilities, self._menu.size.width - 1
        column = max((len(it.name) for it in possibilities), default=0) + 2
        for each in possibilities:
            name = line((each.name.ljust(column), "bold"))
            tag = line(
                (" ◂", "bold $teal")
                if self._is_real(each)
                else (" tried" * bool(each.tried), "$violet")
            )
            room = width - column - len(" tried")
            if self._is_in_full:
                sentences = each.effect.replace(". ", ".\n").splitlines()
                first, *rest = (row for it in sentences for row in line(it).wrap(max(1, room)))
                yield joined("\n", [line(name, first, tag), *(it.pad_left(column) for it in rest)])
            else:
                row = line(name, each.brief if column < width / 1.5 else "").rstrip()
                yield line(row.truncate(max(1, width - len(tag)), ellipsis=True), tag)

    @property
    def _pointed(self) -> Possibility | None:
        possibilities = self._luck.possibilities
        return possibilities[self._menu.highlighted or 0] if possibilities else None

    @on(OptionList.OptionHighlighted)
    def _show_possibility(self) -> None:
        pointed, scene = self._pointed, self._scene
        scene = replace(scene, view=pointed.view) if pointed and pointed.view else scene
        if scene is not self.board.scene:
            self.board.show(scene)
        if pointed is None:
            self._detail.show(
                "You see the new outcome only once you have chosen.", (_KEPT, "$muted")
            )
            return
        fell = ", as it fell" * self._is_real(pointed)
        effect = line((f"{pointed.name}{fell}: ", "bold"), pointed.effect)
        remark = "Enter plays on from there." if pointed.tried else self._luck.remark or _KEPT
        self._detail.show(effect, (remark, "$muted"))

    def on_option_list_option_selected(self) -> None:
        self.app.attempt(self._suppose)

    def _suppose(self) -> None:
        table, fork, pointed = self._table, self._luck.fork, self._pointed
        if pointed and pointed.tried:
            self.dismiss(pointed.tried)
        else:
            table.suppose(fork, *(pointed.events if pointed else [table.reroll(fork)]))
            self.dismiss(table.history.cursor)
