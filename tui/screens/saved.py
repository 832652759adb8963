"""The saved games, in a table that can be sorted and filtered."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, NamedTuple
from unicodedata import normalize

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable, Input

from engine.game import Refusal
from engine.words import counted, harmless, quoted, words
from saves.disk import concerning
from saves.library import Listed
from saves.quota import size_of, spelt_size
from saves.records import Survey
from saves.summary import Summary
from tui.screens.ask import AskDialog
from tui.screens.base import Page
from tui.screens.survey import surveys
from tui.widgets.bindings import arrow, command, go_back
from tui.widgets.fields import Field, path_completer
from tui.widgets.footer import KeyFooter
from tui.widgets.table import RowTable
from tui.widgets.text import Heading, Panel, as_rich_text, line

_WIDTHS = {"Name": 0, "Status": 8, "Score": 6, "Players": 10, "Seed": 10, "Date": 10}
"""The name takes what is left."""
_NAME_WIDTHS = range(18, 61)
_STATUS_STYLES = {"won": "$green", "lost": "$red", "damaged": "$gold", "bad file": "$gold"}
_UNREAD = Summary("…", "")
_ROWS_AHEAD = 20
"""A table of a thousand rows would be slow to open, so rows are added as the cursor nears them."""


class Game(NamedTuple):
    listed: Listed
    summary: Summary

    def value(self, column: str) -> Any:
        """What it is sorted by."""
        if column in ("Name", "Date"):
            return harmless(self.listed.path.stem) if column == "Name" else self.listed.changed
        return getattr(self.summary, column.lower())

    def cell(self, column: str) -> str:
        value = self.value(column)
        return "" if value is None else str(value.date() if column == "Date" else value)


class Filter(Field):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,down,up", "screen.leave_filter(True)", "ok", key_display="enter"),
        Binding("escape,ctrl+c", "screen.leave_filter(False)", "clear", key_display="esc"),
    ]


class SavedGamesScreen(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "open", "open", key_display="enter"),
        Binding("left", "sort(-1)", "sort", key_display="←→", tooltip="Sort by another column"),
        *arrow("left", "sort(-1)")[1:],
        *arrow("right", "sort(1)"),
        Binding("end", "last", show=False, priority=True),
        go_back(label=""),
        command("search", "filter", action="filter"),
        command("open", "file", action="open_file", does="Open a save or a Rootlog by its path"),
        command("reverse"),
        command("rename", "rename"),
        command("copy", "copy"),
        command("delete", "delete"),
        command("undo", action="undelete", does="Bring back the game deleted last"),
    ]
    AUTO_FOCUS = "RowTable"
    has_own_keys = True

    def __init__(self) -> None:
        super().__init__()
        self._library = self.app.profile.library
        self._heading, self._table, self._detail = Heading(), RowTable(), Panel(classes="detail")
        self._filter = Filter()
        self._listed, self._survey = self._library.games(), Survey()
        self._room_used = self.app.profile.room_used()
        self._games: list[Game] = []
        self._titles = list(_WIDTHS)
        """Of the columns that fit."""
        self._sorted_by, self._is_descending = "Date", True

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._filter, self._table, self._detail, KeyFooter())

    def on_mount(self) -> None:
        self.on_descendant_focus()
        self.watch(self._table, "scroll_y", self._add_rows, init=False)  # for the wheel
        self.call_after_refresh(self._read_saves)

    def on_descendant_focus(self) -> None:
        invitation = self.app.profile.keymap.fill("Press {search} to filter")
        is_typing = self.focused is self._filter
        self._filter.placeholder = "Any words, from any column" if is_typing else invitation

    def on_resize(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "open_file":
            return self.app.profile.reads_files
        return action != "last" or self.focused is self._table

    @work(exclusive=True)
    async def _read_saves(self) -> None:
        async for self._survey in surveys(self.app):  # noqa: B020
            self._show()

    # The table

    @property
    def _pointed(self) -> Game | None:
        return next(iter(self._games[self._table.cursor_row :]), None)

    def _show(self, wanted: Path | None = None) -> None:
        """Fill the table afresh, with the cursor on this game or else on the one that it was on."""
        table, row = self._table, self._table.cursor_row
        wanted = wanted or (self._pointed.listed.path if self._pointed and row else None)
        self._games = self._chosen_games()
        count = counted(len(self._listed), "game")
        some = f"{len(self._games)} of " * (len(self._games) < len(self._listed))
        room = self._room_used and f" · {self._room_used}"
        self._heading.show(("Saved games", "bold $green"), some + count + room)
        table.clear(columns=True)
        self._add_columns()
        paths = [game.listed.path for game in self._games]
        self._point(paths.index(wanted) if wanted in paths else min(row, len(paths) - 1))

    def _add_columns(self) -> None:
        """Where the name would be too narrow, columns that the line beneath repeats give way."""
        widths = dict(_WIDTHS)

        def spare() -> int:
            return self.size.width - sum(widths.values()) - 2 * len(widths) - 1

        for title in ("Seed", "Players"):
            if spare() < _NAME_WIDTHS[0]:
                del widths[title]
        widths["Name"] = max(_NAME_WIDTHS[0], min(spare(), _NAME_WIDTHS[-1]))
        self._titles = list(widths)
        for title, width in widths.items():
            mark = ("▼" if self._is_descending else "▲") * (title == self._sorted_by)
            self._table.add_column(Text(title + mark), width=width)

    def _chosen_games(self) -> list[Game]:
        wanted = words(self._filter.value)
        games = [Game(it, self._survey.summary(it.path) or _UNREAD) for it in self._listed]
        if wanted:
            games = [it for it in games if _holds(it, wanted)]

        def key(game: Game) -> tuple[bool, Any]:
            value = game.value(self._sorted_by)
            return value is not None, value.casefold() if isinstance(value, str) else value or 0

        return sorted(games, key=key, reverse=self._is_descending)

    def _point(self, row: int) -> None:
        self._add_rows(row)
        self._table.move_cursor(row=max(0, row))
        self._describe()

    def _add_rows(self, row: float) -> None:
        table, needed = self._table, int(row) + self.size.height
        if table.columns and table.row_count <= needed:  # clearing it scrolls, which comes here
            for game in self._games[table.row_count : needed + _ROWS_AHEAD]:
                table.add_row(*(self._cell(game, title) for title in self._titles))

    def _cell(self, game: Game, title: str) -> Text:
        words = game.cell(title)
        if title == "Status" and words in _STATUS_STYLES:
            return as_rich_text(line((words, _STATUS_STYLES[words])), self)
        return Text(words, overflow="ellipsis", no_wrap=True)

    def _describe(self) -> None:
        if (game := self._pointed) is None:
            empty = "None yet. Every game is saved here from its first move."
            self._detail.show("No game matches the filter." if self._listed else empty)
            return
        it = game.summary
        seed = f"seed {it.seed}" if it.seed is not None else ""
        size = self._room_used and spelt_size(size_of(game.listed.path))
        facts = filter(None, (size, f"{game.listed.changed:%Y-%m-%d %H:%M}", it.players, seed))
        about = f" · {' · '.join(facts)}"
        room = max(_NAME_WIDTHS[0], self.size.width - 2 - len(about))
        title = line(
            line((game.cell("Name"), "bold")).truncate(room, ellipsis=True), (about, "$muted")
        )
        offer = "Enter offers a rescue. " * (it.status == "damaged")
        detail = line(offer + self.app.profile.fit_to_show(it.detail))
        self._detail.show(
            *(row.truncate(self.size.width - 2, ellipsis=True) for row in (title, detail))
        )

    def on_data_table_row_highlighted(self) -> None:
        self._add_rows(self._table.cursor_row)
        self._describe()

    def on_data_table_row_selected(self) -> None:
        self.app.attempt(self.action_open)

    def on_data_table_header_selected(self, header: DataTable.HeaderSelected) -> None:
        if (title := self._titles[header.column_index]) == self._sorted_by:
            self.action_reverse()
        else:
            self._sort_by(title)

    def on_input_changed(self, change: Input.Changed) -> None:
        self._show()

    def action_sort(self, stride: int) -> None:
        titles = self._titles
        now = titles.index(self._sorted_by) if self._sorted_by in titles else 0
        self._sort_by(titles[(now + stride) % len(titles)])

    def _sort_by(self, title: str) -> None:
        self._sorted_by, self._is_descending = title, title in ("Score", "Date")
        self._show()

    def action_reverse(self) -> None:
        self._is_descending = not self._is_descending
        self._show()

    def action_last(self) -> None:
        self._point(len(self._games) - 1)

    def action_filter(self) -> None:
        self.set_focus(self._filter)

    def action_leave_filter(self, keeps_it: bool) -> None:
        self._filter.value *= keeps_it
        self.set_focus(self._table)

    # The games

    def action_open(self) -> None:
        if game := self._pointed:
            self.app.open_save(game.listed.path)

    def action_open_file(self) -> None:
        def use(name: str) -> None:
            path = Path(os.path.expanduser(name.strip().strip('"')))  # noqa: PTH111 (as in `home`)
            with concerning(path):
                path.stat()
            self.call_later(self.app.attempt, self.app.open_save, path)

        self.app.push_screen(
            AskDialog("File:", "The path of a save or a Rootlog.", use, completer=path_completer())
        )

    def action_rename(self) -> None:
        if path := self._closed_game():
            self._ask("New name:", path, self._library.rename)

    def action_copy(self) -> None:
        if game := self._pointed:
            self.app.profile.check_room_for_a_save(size_of(game.listed.path))
            self._ask("Name of the copy:", game.listed.path, self._library.copy)

    def action_delete(self) -> None:
        if path := self._closed_game():
            self._library.delete(path)
            self._list_again(None)
            advice = self.app.profile.keymap.fill("Press {undo} to bring it back.")
            self.app.tell(f"Deleted {quoted(path.stem)}. {advice}")

    def action_undelete(self) -> None:
        self.app.profile.check_room_to_bring_back()
        self._list_again(self._library.bring_back())

    def _closed_game(self) -> Path | None:
        path, profile = self._pointed and self._pointed.listed.path, self.app.profile
        if profile.save and profile.save.path.absolute() == path:
            raise Refusal(
                profile.keymap.fill("That is the game in play. Leave it first, with {menu}.")
            )
        return path

    def _ask(self, question: str, path: Path, change: Callable[[Path, str], Path]) -> None:
        advice = f"For {quoted(path.stem)}."
        self.app.push_screen(
            AskDialog(question, advice, lambda name: self._list_again(change(path, name)))
        )

    def _list_again(self, path: Path | None) -> None:
        self._listed, self._room_used = self._library.games(), self.app.profile.room_used()
        self._show(path)
        self._read_saves()


def _holds(game: Game, wanted: list[str]) -> bool:
    text = normalize("NFKC", " ".join((*map(game.cell, _WIDTHS), game.summary.detail))).lower()
    return all(word in text for word in wanted)
