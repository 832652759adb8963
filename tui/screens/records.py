"""The records: a table for each game, worked out from the saves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text
from textual import work
from textual.app import ComposeResult

from engine.words import counted
from saves.daily import day_of, utc_today
from saves.records import Survey, Tally, by_variant, tally
from saves.results import Aid, Result
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.screens.survey import surveys
from tui.screens.tabbed import TabbedScreen
from tui.widgets.footer import KeyFooter
from tui.widgets.table import RowTable
from tui.widgets.text import Heading, Panel, Part, as_rich_text, line

_BAR = 8
_BAR_COLUMN = 5
_AIDS: dict[Aid, str] = {
    "hint": "hints",
    "undo": "undo past a reveal",
    "what-if": "what-ifs",
    "seat": "a seat handed over",
    "replay": "a deal seen before",
}
_CLEAN = "Clean: no hint, what-if, handover or undo past a reveal."


class _Row(NamedTuple):
    kind: str
    label: str
    tally: Tally


class RecordsScreen(TabbedScreen):
    AUTO_FOCUS = "RowTable"
    presenter: AnyPresenter

    def __init__(self) -> None:
        self._presenters = {it.game.title: it for it in PRESENTERS.values()}
        super().__init__(list(self._presenters))
        self.presenter = next(iter(self._presenters.values()))
        self._heading, self._table = Heading("Records", "reading the saves"), RowTable()
        self._detail = Panel(classes="detail")
        self._survey: Survey | None = None
        self._rows: list[_Row] = []
        self._unfinished = 0

    def compose(self) -> ComposeResult:
        yield from (self._heading, self.tabs, self._table, self._detail, KeyFooter())

    def on_mount(self) -> None:
        self._read_saves()

    @work
    async def _read_saves(self) -> None:
        async for found in surveys(self.app):
            self._survey = found
            self._heading.show(("Records", "bold $green"), _progress(found))
            self._show()

    async def open_tab(self, title: str) -> None:
        if self._presenters[title] is not self.presenter:
            self.presenter = self._presenters[title]
            self._show()

    def _show(self) -> None:
        presenter, table = self.presenter, self._table
        results = self._survey.results() if self._survey else []
        results = [it for it in results if it.game == presenter.game.name]
        self._rows = list(_rows(results, presenter))
        self._unfinished = self._survey.in_play(presenter.game.name) if self._survey else 0
        titles = ("", "", "Games", "Wins", "Clean", "", presenter.figure_name, "Clean")
        grid = [list(map(line, cells)) for cells in (titles, *map(_cells, self._rows))]
        widths = [max(cell.cell_length for cell in column) for column in zip(*grid, strict=True)]

        def excess() -> int:
            return max(0, sum(width + 2 for width in widths if width) + 1 - self.size.width)

        # In a narrow window the bar goes first, and then the end of the label.
        widths[_BAR_COLUMN] *= not excess()
        widths[0] = max(1, widths[0] - excess())
        if table.columns:  # clearing it would have the screen laid out again
            table.clear(columns=True)
        shown = [(n, width) for n, width in enumerate(widths) if width and self._rows]
        for n, width in shown:
            table.add_column(Text(titles[n]), width=width)
        for cells in grid[1:]:
            cut = (cells[n].truncate(width, ellipsis=True) for n, width in shown)
            table.add_row(*(as_rich_text(cell, self) for cell in cut))
        self._describe()

    def on_resize(self) -> None:
        self._show()

    def on_data_table_row_highlighted(self) -> None:
        self._describe()

    def _describe(self) -> None:
        detail: Part = (_CLEAN, "$muted")
        if not self._rows and self._survey and not self._survey.unread:
            detail = "No finished games yet."
        for row in self._rows[self._table.cursor_row :][:1]:
            if aids := row.tally.aids:
                kinds = (f"{aids[aid]} with {words}" for aid, words in _AIDS.items() if aids[aid])
                detail = line(("Not clean: ", "$gold"), f"{', '.join(kinds)}.")
        in_play = f"{self._unfinished} still in play." * bool(self._unfinished)
        self._detail.show(detail, (in_play, "$muted"))


def _progress(found: Survey) -> Part:
    read = len(found.readings)
    if found.unread:
        return f"reading save {read + 1} of {read + found.unread}", "$teal"
    skipped = f" · {counted(found.skipped, 'bad file')} skipped" if found.skipped else ""
    return line(counted(read - found.skipped, "save"), (skipped, "$gold"))


def _rows(results: Sequence[Result], presenter: AnyPresenter) -> Iterator[_Row]:
    usual = [result for result in results if not result.is_custom]
    custom = [result for result in results if result.is_custom]
    for kind, games in (("", usual), ("custom", custom)):
        for variant, group in by_variant(games).items():
            yield _Row(kind, variant, tally(group, presenter))
    for result in sorted(usual, key=lambda it: -it.seed) if presenter.has_daily else ():
        if result.endings and (day := day_of(result.seed, utc_today())):
            yield _Row("daily", f"{day} {result.variant}", tally([result], presenter))


def _cells(row: _Row) -> list[Part]:
    it = row.tally
    clean, won = (-(-count * _BAR // it.games) for count in (it.clean_wins, it.wins))
    bar = line(
        ("■" * clean, "$green"), ("□" * (won - clean), "$gold"), ("·" * (_BAR - won), "$faint")
    )
    best, clean_best = ("-" if each is None else str(each) for each in (it.best, it.clean_best))
    counts = (str(it.games), str(it.wins), (str(it.clean_wins), "$green"))
    return [row.label, (row.kind, "$muted"), *counts, bar, best, (clean_best, "bold $green")]
