"""A searchable list of a game's lines and notes."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from engine.history import Node
from engine.session.table import Table
from engine.words import counted, words
from tui.presenter import AnyPresenter
from tui.screens.analysis.outline import Outline, end_of, starts_side_line
from tui.screens.analysis.telling import Teller, line_name
from tui.screens.base import Page
from tui.widgets.fields import Field
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.text import Heading, Part, hanging, joined, line

_TITLE = ("Lines and notes", "bold $green")
_PAGE = 30
"""How many more rows are listed each time that the cursor nears the last."""
_AT_A_TIME = 10
"""How many entries are read before a key gets its turn."""


class Place(NamedTuple):
    """A line, by its first node, or a note."""

    node: Node
    is_note: bool = False


class Entry(NamedTuple):
    target: Node
    title: Part
    result: Content
    summary: str
    text: str
    """All of it, as it is searched."""


def places_in(start: Node) -> list[Place]:
    """The main line, then all that the player has named or noted, then the newest lines first."""
    nodes = list(start.subtree())
    lines = sorted(filter(starts_side_line, nodes), key=lambda it: -it.number)
    return [
        Place(start),
        *(Place(it) for it in lines if it.branch.name),
        *(Place(it, is_note=True) for it in nodes if it.note),
        *(Place(it) for it in lines if not it.branch.name),
    ]


class Index:
    """An entry is worked out when it is first wanted, as a tree may hold thousands."""

    def __init__(self, table: Table, presenter: AnyPresenter, teller: Teller) -> None:
        self._table, self._presenter, self._teller = table, presenter, teller
        self._outline = Outline(teller.is_told)
        self.places = places_in(table.history.nodes[0])
        self.entry = cache(self._entry)

    def matches(self, place: Place, query: Sequence[str]) -> bool:
        return all(word in self.entry(place).text for word in query)

    def _entry(self, place: Place) -> Entry:
        node, teller, end = place.node, self._teller, end_of(place.node)
        row = self._outline.turn(node if node.parent or place.is_note else end)
        turn = f"{teller.title(row.first)} · {teller.summary(row)}"
        title: Part
        if place.is_note:
            title, result = (f'"{node.note}"', "$gold"), line((line_name(node), "$muted"))
        else:
            title, result = (
                (line_name(end), "bold $blue" if end.branch.name else "bold"),
                self._result(end),
            )
            turn = f"{'From' if node.parent else 'Up to'} {turn[0].lower()}{turn[1:]}"
        text = " ".join(words(f"{line(title).plain} {result.plain} {turn}"))
        return Entry(node if place.is_note else row.last, title, result, turn, text)

    def _result(self, end: Node) -> Content:
        view = self._table.game.view(self._table.history.state_at(end), None)
        parts = (
            (f"move {end.moves}", "$muted"),
            self._presenter.scores(view),
            self._teller.ending(end),
        )
        return joined(" · ", filter(None, parts))


class Finder(Page[Node]):
    """Its result is the position to go to."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')", "pick", key_display="↑↓", priority=True),
        Binding("down", "list('cursor_down')", show=False, priority=True),
        Binding("pageup", "list('page_up')", show=False),
        Binding("pagedown", "list('page_down')", show=False),
        Binding("enter", "list('select')", "go there", key_display="enter", priority=True),
        Binding("backspace", "leave_if_empty", show=False, priority=True),
        Binding("escape", "back", "back", key_display="esc"),
    ]
    AUTO_FOCUS = "Field"
    has_own_keys = True

    def __init__(self, table: Table, presenter: AnyPresenter, teller: Teller) -> None:
        super().__init__()
        self.presenter, self._index = presenter, Index(table, presenter, teller)
        self._heading, self._menu = Heading(), Menu()
        self._field = Field(placeholder="Type words from a name, a note, a result or a turn")
        self._menu.can_focus = False
        self._found: list[Place] = []

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._field, self._menu, KeyFooter())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "leave_if_empty" or not self._field.value

    def action_leave_if_empty(self) -> None:
        self.dismiss()

    async def action_list(self, action: str) -> None:
        """The field keeps the focus, and passes the list's keys on."""
        await self._menu.run_action(action)

    def on_resize(self) -> None:
        self._search()

    @on(Input.Changed)
    def _search(self) -> None:
        self._found = []
        self._menu.clear_options()
        self._look_for(words(self._field.value))

    @work(exclusive=True)
    async def _look_for(self, query: Sequence[str]) -> None:
        index, found = self._index, self._found
        if not query:
            found += index.places
        for at, place in enumerate(index.places if query else (), 1):
            found += [place] * index.matches(place, query)
            if at % _AT_A_TIME == 0:
                self._list_more()
                self._heading.show(_TITLE, "searching…")
                await asyncio.sleep(0)
        self._list_more()
        self._heading.show(_TITLE, _count(found))

    @on(OptionList.OptionHighlighted)
    def _list_more(self) -> None:
        menu = self._menu
        if (listed := menu.option_count) < (menu.highlighted or 0) + _PAGE // 2 + 1:
            entries = map(self._index.entry, self._found[listed : listed + _PAGE])
            menu.add_options([joined("\n", _rows(it, self.size.width - 3)) for it in entries])
            if menu.highlighted is None:
                menu.highlighted = 0

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._index.entry(self._found[selected.option_index]).target)


def _count(places: Sequence[Place]) -> str:
    notes = sum(it.is_note for it in places)
    return (
        f"{counted(len(places) - notes, 'line')}, {counted(notes, 'note')}"
        if places
        else "no match"
    )


def _rows(entry: Entry, width: int) -> Iterator[Content]:
    """Nothing but the turn's summary is ever cut short."""
    title, gap = line(entry.title), width - line(entry.title, entry.result).cell_length
    if gap > 0:
        yield line(title, " " * gap, entry.result)
    else:
        yield from hanging(title, width)
        yield from hanging(entry.result.pad_left(2), width, 2)
    yield line(("  " + entry.summary, "$muted")).truncate(max(1, width), ellipsis=True)
