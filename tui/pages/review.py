"""The review: a plot of how a seat stood along the line, and the moves that cost it most."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from engine.game import Appraisal, Refusal, Seat
from engine.history import Node
from engine.review import Moment, Review
from engine.table import Table
from engine.words import counted
from tui.canvas import Canvas
from tui.jobs import Job
from tui.keys import Key
from tui.pages.page import Hints, Page, heading, pointed_row
from tui.presenter import AnyPresenter
from tui.text import Ink, Line, Span, joined

if TYPE_CHECKING:
    from tui.pages.play import PlayPage

_LISTED = 5
_WIDEST, _TALLEST = 110, 34
_BELOW_PLOT = _LISTED + 5
_AXIS = 5
_FLOORS = (80, 50, 0)

_APPRAISED: WeakKeyDictionary[Table, dict[Node, Appraisal]] = WeakKeyDictionary()
"""Kept while a game is open, so that a second look costs only the new moves."""


class ReviewPage(Page):
    presenter: AnyPresenter

    def __init__(self, under: "PlayPage", table: Table, go: Callable[[Node], None]) -> None:
        """Raises `Refusal` if there is nothing that the person at the keyboard may review."""
        super().__init__(under.shell, under.presenter)
        self._table, self._go = table, go
        on_screen = under.board.scene.seat
        self._seats = _open_seats(table, on_screen)
        self._has_advised = False
        self._open(on_screen if on_screen in self._seats else self._seats[0])

    def _open(self, seat: Seat) -> None:
        known = _APPRAISED.setdefault(self._table, {})
        self._review = Review(self._table, seat, self.presenter.is_hopeless, known)
        self._worst: list[Moment] = []
        self._picked: Moment | None = None
        self._job = self._next_job()

    @property
    def job(self) -> Job | None:
        return self._job

    def _next_job(self) -> Job | None:
        if self._review.is_done:
            return None
        batch = self._review.next_batch()
        return Job(batch, self._take, is_long=bool(batch.decisions))

    def _take(self, appraisals: Sequence[Appraisal]) -> None:
        self._review.take(appraisals)
        self._worst = self._review.costliest(_LISTED)
        self._job = self._next_job()
        if self._worst and appraisals and not self._has_advised:
            self._has_advised = True
            self._table.note_hint()  # an ending reached from now on was reached with advice

    @property
    def _pointed(self) -> Moment | None:
        """Until a key picks one, the worst so far."""
        return self._picked or next(iter(self._worst or self._review.moments[-1:]), None)

    def press(self, key: Key) -> None:
        pointed, numbers = self._pointed, [str(n + 1) for n in range(len(self._worst))]
        if key.command in ("back", "review"):
            self.shell.pop()
        elif key.command in ("next", "previous") and len(self._seats) > 1:
            index = self._seats.index(self._review.seat) + key.stride
            self._open(self._seats[index % len(self._seats)])
        elif key.character in numbers:
            self._try_again(self._worst[numbers.index(key.character)])
        elif pointed and key.command == "select":
            self._try_again(pointed)
        elif pointed:
            self._picked = self._moved(pointed, key)

    def _moved(self, pointed: Moment, key: Key) -> Moment | None:
        moments, worst = self._review.moments, self._worst
        if key.command in ("first", "last"):
            return moments[0 if key.command == "first" else -1]
        if key.command in ("left", "right"):
            return moments[max(0, min(moments.index(pointed) + key.stride, len(moments) - 1))]
        if key.stride and worst:
            return worst[
                (worst.index(pointed) + key.stride) % len(worst) if pointed in worst else 0
            ]
        return self._picked

    def _try_again(self, moment: Moment) -> None:
        self.shell.pop()
        self._go(moment.before)
        spell = self._table.game.spell
        advice = f" The review prefers {spell(moment.better)}." if moment.better else ""
        self.shell.notice = (f"Here you played {spell(moment.move)}.{advice}", "teal")

    def hints(self) -> Hints:
        worst = len(self._worst)
        retry = "enter" + {0: "", 1: " 1"}.get(worst, f" 1-{worst}")
        return [
            *[(retry, "try again"), ("← →", "step")] * bool(self._pointed),
            *[("↑ ↓", "pick")] * bool(worst),
            *[("tab", "seat")] * (len(self._seats) > 1),
            ("bksp", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        review = self._review
        page = heading(canvas, f"Review · {self._table.game.title}", *self._seat_tabs())
        page = page.middle(_WIDEST, _TALLEST)
        if not review.length:
            page.put(2, 1, "No moves to review yet.")
            return
        page.put(0, 0, ("How you stood", "bold"), (", estimated from what you could see", "muted"))
        page.right(0, *self._progress())
        below = page.height - _BELOW_PLOT
        plot = _Plot(page.area(0, 1, height=below - 1), review)
        plot.draw(self._worst, self._pointed, self.presenter.round_name)
        self._draw_worst(page.area(0, below + 1, height=_LISTED + 1))
        page.rule(page.height - 3)
        if self._pointed:
            page.lines(page.height - 2, self._detail(self._pointed))

    def _seat_tabs(self) -> list[Span]:
        if len(self._table.players) == 1:
            return []
        tabs: list[Line] = [
            [(f"[{it.capitalize()}]", "gold bold")]
            if it == self._review.seat
            else [(f" {it.capitalize()} ", "muted")]
            for it in self._seats
        ]
        return joined(" ", tabs)

    def _progress(self) -> Line:
        done, length = len(self._review.moments), self._review.length
        if done == length:
            return [(counted(length, "move"), "muted")]
        return [(f"weighing move {done + 1} of {length}", "teal")]

    def _draw_worst(self, area: Canvas) -> None:
        spell, width = self._table.game.spell, (area.width - 30) // 2
        titles = f"{'Costliest':<17}{'You played':<{width}} {'Likely better':<{width}}"
        if self._worst:
            area.put(2, 0, (titles, "muted bold"))
            area.right(0, ("Est. cost", "muted bold"))
        elif self._review.is_done:
            area.centre(2, ("No move stands out as a mistake.", "green"))
        for y, moment in enumerate(self._worst, 1):
            when = f"{y}  {self.presenter.round_name} {moment.round}"
            label = f"{when:<17}{_cut(spell(moment.move), width - 1):<{width - 1}}"
            x = area.put(0, y, pointed_row(label, current=moment is self._pointed))
            if moment.better:
                area.put(x + 1, y, (_cut(spell(moment.better), width - 1), "green"))
            area.right(y, ("dead end" if moment.is_fatal else f"-{moment.cost * 100:.0f}", "red"))

    def _detail(self, moment: Moment) -> list[Line]:
        spell, appraisal = self._table.game.spell, moment.appraisal
        played: list[Span] = [f"Move {moment.before.moves + 1}: ", (spell(moment.move), "bold")]
        if moment.is_fatal:
            return [
                [*played, (" led into a dead end.", "red")],
                [("That is certain: no play could win from there.", "muted")],
            ]
        played.append(f" left about {moment.standing * 100:.0f}")
        if moment.better:
            played += ["; ", ("the better move", "green"), f", about {appraisal.best * 100:.0f}"]
        return [[*played, "."], [(appraisal.remark, "muted")]]


class _Plot:
    """Half a cell to a step. What a move gave away stands in red on top of what it kept."""

    def __init__(self, canvas: Canvas, review: Review) -> None:
        self._canvas, self._moments, self._length = canvas, review.moments, review.length
        self._field = canvas.area(_AXIS, 0, height=canvas.height - 2)
        lowest = min((it.standing for it in self._moments), default=0) if review.is_done else 0
        self._floor = next((floor for floor in _FLOORS if floor < lowest * 100), 0)
        """A game that went well throughout is shown closer up."""

    def draw(self, worst: Sequence[Moment], pointed: Moment | None, round_name: str) -> None:
        self._draw_axes(round_name)
        for x in range(self._field.width):
            first = x * self._length // self._field.width
            last = max(first + 1, (x + 1) * self._length // self._field.width)
            if here := self._moments[first:last]:
                shown = max(here, key=lambda it: (it is pointed, it in worst, it.cost))
                self._draw_column(x, shown, "gold" if shown is pointed else "green")
        for rank, moment in reversed(list(enumerate(worst, 1))):
            self._mark(moment, (str(rank), "red bold"))
        if pointed:
            label = str(worst.index(pointed) + 1) if pointed in worst else "▲"
            self._mark(pointed, (label, "gold reverse bold"))

    def _draw_axes(self, round_name: str) -> None:
        canvas, rows = self._canvas, self._field.height
        levels = {0: 100, rows // 2: (100 + self._floor) // 2, rows - 1: self._floor}
        for y in range(rows):
            level = str(levels.get(y, ""))
            canvas.put(0, y, (f"{level:>3} ", "muted"), ("┤" if level else "│", "faint"))
        canvas.put(_AXIS - 1, rows, ("╰" + "─" * self._field.width, "faint"))
        free, last = canvas.put(0, rows + 1, (round_name, "muted")) + 1, None
        for index, moment in enumerate(self._moments):
            x, label = _AXIS + index * self._field.width // self._length, str(moment.round)
            x = x if index else max(x, free)
            if moment.round != last and free <= x <= canvas.width - len(label):
                free = canvas.put(x, rows + 1, (label, "muted")) + 2
            last = moment.round

    def _draw_column(self, x: int, moment: Moment, ink: Ink) -> None:
        rows = self._field.height
        kept = self._steps(moment.standing)
        best = self._steps(moment.appraisal.best) if moment.is_costly else kept
        for row in range(max(kept, best) // 2 + 1):
            if row < kept // 2:
                cell = ("░", "moss" if ink == "green" else ink)
            elif row == kept // 2:
                cell = ("▀" if kept % 2 else "▄", ink)
            else:
                cell = ("░", "red")
            self._field.put(x, rows - 1 - row, cell)

    def _steps(self, standing: float) -> int:
        share = (standing * 100 - self._floor) / (100 - self._floor)
        return round(share * (2 * self._field.height - 1))

    def _mark(self, moment: Moment, mark: Span) -> None:
        index, width = self._moments.index(moment), self._field.width
        last = ((index + 1) * width - 1) // self._length
        middle = last - width // self._length // 2
        self._canvas.put(_AXIS + middle, self._field.height, mark)


def _open_seats(table: Table, on_screen: Seat | None) -> list[Seat]:
    """A review tells of a seat's secrets, which are safe only once the game is over."""
    if table.outcome:
        return table.humans or list(table.players)
    if on_screen is None:
        raise Refusal("Until the game is over, only the seat on the screen can be reviewed.")
    return [on_screen]


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"
