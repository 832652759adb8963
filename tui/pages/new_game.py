"""A new game's options and seed."""

from typing import TYPE_CHECKING

from engine.bots import HUMAN, players_of, usual_opponent
from engine.chance import MAX_SEED
from engine.game import AnyGame, Refusal, Seat
from saves.daily import daily_seed
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import Field, Hints, Page, heading, pointed_row
from tui.presenter import AnyPresenter, Setting, utc_today
from tui.text import Line, Span, joined

if TYPE_CHECKING:
    from tui.shell import Shell

_SEED = Setting("seed", "Seed", "The same seed gives the same deal. Empty picks one.", "text")
_DAILY = Setting(
    "daily",
    "Daily deal",
    "The same seed for everyone today. It changes at midnight UTC, and Records lists the result.",
    "switch",
)
_LABEL_WIDTH = 18
_OUT = "out"


class Row:
    """One setting: a field to type in, or values to step through."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.values = ("off", "on") if setting.kind == "switch" else setting.choices
        self.index = 0
        self.field = Field()

    @property
    def given(self) -> str:
        """Empty while it is at its default."""
        return self.values[self.index] if self.index else self.field.text.strip()

    def press(self, key: Key) -> bool:
        """Returns whether the key changed the row."""
        if not self.values:
            return self.field.press(key)
        if key.command not in ("left", "right") and key.name != "space":
            return False
        self.index = (self.index + (key.stride or 1)) % len(self.values)
        return True

    def spans(self, width: int, *, current: bool) -> list[Span]:
        if self.values:
            return joined(" ", ([self._value(each)] for each in self.values))
        if current:
            return [" ", *self.field.spans(width - 1)]
        return [" ", self.field.text or ("random" if self.setting is _SEED else "none", "faint")]

    def _value(self, value: str) -> Span:
        """Only the cursor is lit, so that a chosen value is not taken for it."""
        chosen = value == self.values[self.index]
        return (f"[{value}]", "gold bold") if chosen else (f" {value} ", "muted")


class _SeatRow(Row):
    """Who plays a seat, in a game that has several."""

    def __init__(self, game: AnyGame, seat: Seat, who: str) -> None:
        advice = "Several humans share the keyboard, with a curtain between their turns."
        super().__init__(
            Setting(seat, seat.capitalize(), advice, "choice", (*players_of(game), _OUT))
        )
        self.index = self.values.index(who)


class NewGamePage(Page):
    presenter: AnyPresenter

    def __init__(self, shell: "Shell", presenter: AnyPresenter) -> None:
        super().__init__(shell, presenter)
        seats = presenter.seats if len(presenter.seats) > 1 else ()
        game, opponent = presenter.game, usual_opponent(presenter.game)
        self._seats = [
            _SeatRow(game, seat, opponent if at else HUMAN) for at, seat in enumerate(seats)
        ]
        daily = [_DAILY] * presenter.has_daily
        own = [it for it in presenter.settings if shell.reads_files or it.kind != "file"]
        self._settings = [Row(setting) for setting in (*own, *daily, _SEED)]
        self._rows = [*self._seats, *self._settings]
        self._row: Row | None = None
        """None while the cursor is on Start."""

    @property
    def takes_text(self) -> bool:
        return self._row is not None and not self._row.values

    def draw(self, canvas: Canvas) -> None:
        page = heading(canvas, f"New game · {self.presenter.game.title}").middle(76, 19)
        page.put(0, 0, pointed_row("Start".ljust(_LABEL_WIDTH), current=self._row is None))
        spacing = 2 if len(self._rows) <= 6 else 1
        for index, row in enumerate(self._rows):
            current, y = row is self._row, 2 + spacing * index
            label = row.setting.label.ljust(_LABEL_WIDTH)
            x = page.put(0, y, pointed_row(label, current=current)) + 2
            page.put(x, y, *row.spans(page.width - x, current=current))
        page.put(2, 12, *self._remark())
        page.rule(14)
        page.paragraph(15, self._row.setting.help if self._row else self.presenter.about)

    def press(self, key: Key) -> None:
        if self._row and self._row.press(key):
            return
        if key.command == "select":
            self._start()
        elif key.command == "back" and not (self.takes_text and key.name == "backspace"):
            self.shell.pop()
        elif key.command not in ("left", "right"):
            stops = [None, *self._rows]
            self._row = stops[(stops.index(self._row) + key.stride) % len(stops)]

    def hints(self) -> Hints:
        change = ("type", "to fill in") if self.takes_text else ("← →", "change")
        return [("enter", "start"), ("↑ ↓", "pick"), change, ("esc", "back")]

    def _remark(self) -> Line:
        if _DAILY.flag in (choices := self._choices()):
            today = utc_today()
            return [(f"The deal of {today}: seed {daily_seed(today)}.", "green")]
        return self.presenter.remark(choices, list(self._players()))

    def _choices(self) -> dict[str, str]:
        return {row.setting.flag: row.given for row in self._settings if row.given}

    def _players(self) -> dict[Seat, str]:
        taken = (row for row in self._seats if row.values[row.index] != _OUT)
        return {row.setting.flag: row.values[row.index] for row in taken}

    def _start(self) -> None:
        choices, players = self._choices(), self._players()
        if self._seats and not players:
            raise Refusal("Every seat is out.")
        seed = choices.pop(_SEED.flag, None)
        if seed and not (seed.isascii() and seed.isdigit()):
            raise Refusal(f"A seed is a whole number from 0 to {MAX_SEED}.")
        if choices.pop(_DAILY.flag, None):
            if seed or self.presenter.is_custom(self.presenter.options(choices, list(players))):
                raise Refusal("The daily deal takes no seed, deal or cards of your own.")
            seed = str(daily_seed(utc_today()))
        self.shell.start(self.presenter.setup(choices, players, int(seed) if seed else None))
