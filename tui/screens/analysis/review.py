"""The review's two widgets: a plot of how a seat stood, and the moves that cost it most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from engine.game import Event
from engine.history import Node
from engine.review import Moment, Review
from engine.words import counted
from tui.widgets.bindings import arrow, command
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import Part, line

LISTED = 5
_AXIS = 4
_FLOORS = (80, 50, 0)
_EIGHTHS = " ▁▂▃▄▅▆▇█"

Words = Callable[[Node, Event], str]
"""Puts a move at a position into words."""


class StandingPlot(PictureWidget):
    """A column for each move. What a move gave away stands in red on top of what it kept."""

    def __init__(self) -> None:
        super().__init__()
        self._review: Review | None = None
        self._pointed: Moment | None = None

    def show(self, review: Review, pointed: Moment | None) -> None:
        self._review, self._pointed = review, pointed
        self.redraw()

    def draw(self, picture: Picture) -> None:
        if (review := self._review) is None or not review.length:
            return
        moments, worst = review.moments, review.costliest(LISTED)
        rows, width = picture.height - 1, picture.width - _AXIS
        # A game that went well throughout is shown closer up.
        lowest = min(it.standing for it in moments) if review.is_done else 0
        floor = next((floor for floor in _FLOORS if floor < lowest * 100), 0)
        for y in range(rows):
            level = {0: "100", rows - 1: str(floor)}.get(y, "")
            picture.put(0, y, (f"{level:>3}", "$muted"), ("┤" if level else "│", "$faint"))
        for x in range(width):
            first = x * review.length // width
            if here := moments[first : max(first + 1, (x + 1) * review.length // width)]:
                moment = max(here, key=lambda it: (it is self._pointed, it in worst, it.cost))
                self._draw_column(picture, _AXIS + x, moment, floor)
        for moment in (*worst[::-1], *filter(None, [self._pointed])):
            x = _AXIS + (2 * moments.index(moment) + 1) * width // (2 * review.length)
            mark = str(worst.index(moment) + 1) if moment in worst else "▲"
            picture.put(
                x, rows, (mark, "bold reverse $gold" if moment is self._pointed else "$red")
            )

    def _draw_column(self, picture: Picture, x: int, moment: Moment, floor: int) -> None:
        rows = picture.height - 1
        best = moment.appraisal.best if moment.is_costly else moment.standing
        kept, most = (
            round((it * 100 - floor) / (100 - floor) * rows * 8) for it in (moment.standing, best)
        )
        colour = "$gold" if moment is self._pointed else "$green"
        for row in range(rows):
            if eighths := max(0, min(8, max(1, kept) - 8 * row)):
                picture.put(x, rows - 1 - row, (_EIGHTHS[eighths], colour))
            elif most > 8 * row:
                picture.put(x, rows - 1 - row, ("░", "$red"))


class MistakeList(OptionList, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "up", "pick(-1)", "pick", key_display="↑↓", tooltip="Another of the costliest moves"
        ),
        *arrow("up", "pick(-1)")[1:],
        *arrow("down", "pick(1)"),
        Binding("left", "step(-1)", "step", key_display="←→", tooltip="Step through every move"),
        *arrow("left", "step(-1)")[1:],
        *arrow("right", "step(1)"),
        Binding("home", "step(-1000000)", show=False),
        Binding("end", "step(1000000)", show=False),
        Binding("enter,space", "retry", "try again", key_display="enter", tooltip="Try it again"),
        *(Binding(str(n + 1), f"point({n})", show=False) for n in range(LISTED)),
        Binding("tab", "screen.other_seat", "seat", tooltip="Review another seat"),
        command("lines", "lines", action="screen.lines"),
        command("review", action="screen.back", does="Leave the review"),
    ]

    class Moved(Message):
        """Another move is pointed at."""

    @dataclass
    class Retried(Message):
        moment: Moment

    def __init__(self, words: Words, round_name: str) -> None:
        super().__init__(compact=True)
        self._words, self._round_name = words, round_name
        self._moments: Sequence[Moment] = ()
        self._worst: list[Moment] = []
        self._picked: Moment | None = None

    @property
    def pointed(self) -> Moment | None:
        """Until a key picks one, the worst so far."""
        return self._picked or next(iter(self._worst or self._moments[-1:]), None)

    def show(self, review: Review) -> None:
        if review.moments is not self._moments:
            self._moments, self._picked = review.moments, None
        self._worst = review.costliest(LISTED)
        if not review.length:
            verdict = "No moves to review yet."
        else:
            verdict = "No move stands out as a mistake." if review.is_done else "Weighing…"
        width = max((len(self._words(it.before, it.move)) for it in self._worst), default=0)
        rows = [Option(self._row(n, it, width)) for n, it in enumerate(self._worst, 1)]
        self.set_options(rows or [Option(line((f" {verdict}", "$green")), disabled=True)])
        self._highlight()

    def _row(self, number: int, moment: Moment, played_width: int) -> Content:
        cost = "dead end" if moment.is_fatal else f"-{moment.cost * 100:.0f}"
        better = f"  better: {self._words(moment.before, moment.better)}" if moment.better else ""
        when = f" {number}  {self._round_name} {moment.round}"
        played = self._words(moment.before, moment.move).ljust(played_width)
        return line(f"{when:<13}", (f"{cost:>8}  ", "$red"), played, (better, "$green"))

    def _highlight(self) -> None:
        self.highlighted = self._worst.index(self.pointed) if self.pointed in self._worst else None

    def _point(self, moment: Moment) -> None:
        self._picked = moment
        self._highlight()
        self.post_message(self.Moved())

    def action_pick(self, stride: int) -> None:
        if worst := self._worst:
            index = 0 if self.highlighted is None else self.highlighted + stride
            self._point(worst[index % len(worst)])

    def action_step(self, stride: int) -> None:
        if pointed := self.pointed:
            index = self._moments.index(pointed) + stride
            self._point(self._moments[max(0, min(index, len(self._moments) - 1))])

    def action_point(self, index: int) -> None:
        for moment in self._worst[index : index + 1]:
            self._point(moment)

    def action_retry(self) -> None:
        if moment := self.pointed:
            self.post_message(self.Retried(moment))

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()
        index = click.style.meta.get("option", LISTED)
        if index == self.highlighted:
            self.action_retry()
        elif index < len(self._worst):
            self._point(self._worst[index])

    def on_mouse_scroll_down(self, scroll: events.MouseScrollDown) -> None:
        scroll.prevent_default()
        self.action_step(1)

    def on_mouse_scroll_up(self, scroll: events.MouseScrollUp) -> None:
        scroll.prevent_default()
        self.action_step(-1)


def progress_of(review: Review) -> str:
    if review.is_done:
        return f"{counted(review.length, 'move')} weighed"
    return f"weighing move {len(review.moments) + 1} of {review.length}"


def judgement(who: str, moment: Moment | None, words: Words) -> Iterator[Part]:
    """A standing is an estimate from what the seat could see. Only a dead end is certain."""
    yield f"How {who} stood", "bold $muted"
    if moment is None:
        return
    yield line("Played: ", (words(moment.before, moment.move), "bold"))
    if moment.is_fatal:
        yield "It led into a dead end.", "$red"
        yield "That is certain: no play could win from there.", "$muted"
        return
    yield f"Estimate: {moment.standing * 100:.0f} of 100"
    if moment.better:
        yield line("Better: ", (words(moment.before, moment.better), "$green"))
        yield f"Estimate: {moment.appraisal.best * 100:.0f} of 100"
    yield moment.appraisal.remark, "$muted"
