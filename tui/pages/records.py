"""The records: a table for each game, worked out from the saves."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine.words import counted
from saves.daily import day_of
from saves.records import Survey, Tally, by_variant, survey, tally
from saves.results import Aid, Result
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.pages.page import Hints, Page, heading, pointed_row, scrolled, window
from tui.presenter import AnyPresenter, utc_today
from tui.registry import PRESENTERS
from tui.text import Line, Span, joined

if TYPE_CHECKING:
    from tui.shell import Shell

_WIDEST = 100
_FIGURES_WIDTH = 42
_BAR = 10
_AIDS: dict[Aid, str] = {
    "hint": "hints",
    "undo": "undo past a reveal",
    "what-if": "what-ifs",
    "seat": "a seat handed over",
    "replay": "a deal seen before",
}


class _Row(NamedTuple):
    section: str
    label: str
    tally: Tally


class RecordsPage(Page):
    presenter: AnyPresenter

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._survey: Survey | None = None
        self._results: list[Result] = []
        self._job: Job | None = self._next_job()
        self._show(next(iter(PRESENTERS.values())))

    @property
    def job(self) -> Job | None:
        return self._job

    def _next_job(self) -> Job:
        work = partial(survey, self.shell.library, PRESENTERS, self._survey)
        return Job(work, self._take, is_long=True)

    def _take(self, found: Survey) -> None:
        self._survey, self._results = found, found.results()
        self._job = self._next_job() if found.unread else None
        self._show(self.presenter, self._index)

    def _show(self, presenter: AnyPresenter, index: int = 0) -> None:
        self.presenter = presenter
        results = [it for it in self._results if it.game == presenter.game.name]
        self._rows = list(_rows(results, presenter))
        self._unfinished = sum(not result.endings for result in results)
        self._index = max(0, min(index, len(self._rows) - 1))

    def press(self, key: Key) -> None:
        if key.command == "back":
            self.shell.pop()
        elif key.command in ("left", "right", "next", "previous"):
            games = list(PRESENTERS.values())
            self._show(games[(games.index(self.presenter) + key.stride) % len(games)])
        else:
            self._index = scrolled(self._index, key, len(self._rows))

    def hints(self) -> Hints:
        return [("← →", "game"), ("↑ ↓", "pick"), ("bksp", "back")]

    def draw(self, canvas: Canvas) -> None:
        page = heading(canvas, "Records", *self._status())
        page = page.middle(_WIDEST, page.height)
        page.centre(0, *joined("   ", ([self._tab(it)] for it in PRESENTERS.values())))
        if self._rows:
            self._draw_table(page.area(0, 2, height=page.height - 5))
        elif not self._job:
            page.centre(page.height // 2 - 2, "No finished games yet.")
        page.rule(page.height - 3)
        page.paragraph(page.height - 2, *self._detail())
        if self._unfinished:
            page.right(page.height - 3, (f" {self._unfinished} still in play", "muted"))

    def _tab(self, presenter: AnyPresenter) -> Span:
        title = presenter.game.title
        return (
            (f"[{title}]", "gold bold") if presenter is self.presenter else (f" {title} ", "muted")
        )

    def _status(self) -> Line:
        if not (found := self._survey):
            return [("reading the saves", "teal")]
        read = len(found.readings)
        if found.unread:
            return [(f"reading save {read + 1} of {read + found.unread}", "teal")]
        skipped = f" · {counted(found.skipped, 'bad file')} skipped" if found.skipped else ""
        return [(counted(read - found.skipped, "save"), "muted"), (skipped, "gold")]

    def _draw_table(self, area: Canvas) -> None:
        area.right(0, (self.presenter.figure_name, "muted"))
        area.right(1, (f"Games  Wins Clean  {'':{_BAR}}  Any  Clean", "muted bold"))
        lines: list[Line] = []
        pointed, section = 0, self._rows[0].section
        area.put(2, 1, (section, "muted bold"))
        for index, row in enumerate(self._rows):
            if row.section != section:
                section = row.section
                lines += [[], [(f"  {section}", "muted bold")]]
            pointed = len(lines) if index == self._index else pointed
            lines.append(_line(row, area.width, current=index == self._index))
        area.lines(2, (lines[it] for it in window(pointed, len(lines), area.height - 2)))

    def _detail(self) -> Line:
        if self._rows and (aids := self._rows[self._index].tally.aids):
            kinds = (f"{aids[aid]} with {words}" for aid, words in _AIDS.items() if aids[aid])
            return [("Not clean: ", "gold"), f"{', '.join(kinds)}."]
        rule = "A clean game has no hints, what-ifs, seats handed over or undo past a reveal."
        return [(rule, "muted")]


def _rows(results: Sequence[Result], presenter: AnyPresenter) -> Iterator[_Row]:
    usual = [result for result in results if not result.is_custom]
    custom = [result for result in results if result.is_custom]
    for section, games in (("Regular games", usual), ("Custom games", custom)):
        for variant, group in by_variant(games).items():
            yield _Row(section, variant, tally(group, presenter))
    today = utc_today()
    for result in sorted(usual, key=lambda it: -it.seed) if presenter.has_daily else ():
        if result.endings and (day := day_of(result.seed, today)):
            yield _Row("Daily deals", f"{day} {result.variant}", tally([result], presenter))


def _line(row: _Row, width: int, *, current: bool) -> Line:
    room, it = width - _FIGURES_WIDTH - 2, row.tally
    label = row.label if len(row.label) <= room else f"{row.label[: room - 1]}…"
    clean, won = (-(-count * _BAR // it.games) for count in (it.clean_wins, it.wins))
    best, clean_best = ("-" if each is None else each for each in (it.best, it.clean_best))
    return [
        pointed_row(label.ljust(room), current=current),
        f"{it.games:>5}{it.wins:>6}",
        (f"{it.clean_wins:>6}  ", "green"),
        ("■" * clean, "green"),
        ("□" * (won - clean), "gold"),
        ("·" * (_BAR - won), "faint"),
        f"{best:>5}",
        (f"{clean_best:>7}", "green bold"),
    ]
