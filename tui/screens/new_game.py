"""A new game's seats, options and seed. It opens as it was last started."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import BindingType

from engine.bots import HUMAN, players_of, usual_opponent
from engine.chance import MAX_SEED
from engine.game import Refusal, Seat
from engine.session.options import Option, OptionBuilder
from engine.words import seat_title
from saves.daily import daily_seed, utc_today
from saves.disk import typed_file
from tui.presenter import AnyPresenter
from tui.screens.form import FormScreen, enter_to
from tui.widgets.fields import path_completer
from tui.widgets.form import FormRow
from tui.widgets.text import Part

OUT = "out"

_SEED = Option(
    "seed",
    "Seed",
    "The same seed gives the same deal. Empty picks one.",
    "text",
    is_remembered=False,
)
_DAILY = Option(
    "daily",
    "Daily deal",
    "The same seed for everyone today. It changes at midnight UTC, and Records lists the result.",
    "switch",
    is_remembered=False,
)
_HOT_SEAT = "Several humans share the keyboard, with a curtain between their turns."


def usual_seating(builder: OptionBuilder, first: str, others: str) -> dict[Seat, str]:
    """Who takes the usual seats. Every other seat is out."""
    mine, *theirs = builder.usual_seats
    return dict.fromkeys(builder.seats, OUT) | {mine: first} | dict.fromkeys(theirs, others)


def seat_remark(builder: OptionBuilder, choices: Mapping[str, str], seats: list[Seat]) -> Part:
    try:
        return builder.check_seats(choices, seats), "$green"
    except Refusal as refusal:
        return str(refusal), "$red"


class NewGameScreen(FormScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [enter_to("start")]
    AUTO_FOCUS = "Button"
    button_is_first = True
    presenter: AnyPresenter

    def __init__(self, presenter: AnyPresenter) -> None:
        profile, builder = self.app.profile, presenter.builder
        self._seats = builder.seats if len(builder.seats) > 1 else ()
        own = [it for it in builder.offered if profile.reads_files or it.kind != "file"]
        self._options = [*own, *[_DAILY] * presenter.has_daily, _SEED]
        last, takers = profile.memory.new_games.get(builder.game.name, {}), players_of(builder.game)
        seated = usual_seating(builder, HUMAN, usual_opponent(builder.game))
        seated |= {seat: who for seat, who in last.items() if who in (*takers, OUT)}
        rows = [
            FormRow(seat, seat_title(seat), _HOT_SEAT, (*takers, OUT), seated[seat])
            for seat in self._seats
        ]
        rows += [_row(option, last.get(option.flag, "")) for option in self._options]
        super().__init__(f"New game · {builder.game.title}", rows, "Start", presenter.about)
        self.presenter = presenter

    def remark(self, values: dict[str, str]) -> Part:
        if _DAILY.flag in (choices := self._choices(values)):
            return f"The deal of {utc_today()}: seed {daily_seed(utc_today())}.", "$green"
        return seat_remark(self.presenter.builder, choices, list(self._players(values)))

    def submit(self, values: dict[str, str]) -> None:
        builder = self.presenter.builder
        choices, players = self._choices(values), self._players(values)
        if self._seats and not players:
            raise Refusal("Every seat is out.")
        seed = choices.pop(_SEED.flag, None)
        if seed and not (seed.isascii() and seed.isdigit()):
            raise Refusal(f"A seed is a whole number from 0 to {MAX_SEED}.")
        if choices.pop(_DAILY.flag, None):
            if seed or builder.is_custom(builder.options(choices, list(players), typed_file)):
                raise Refusal("The daily deal takes no seed, deal or cards of your own.")
            seed = str(daily_seed(utc_today()))
        self.app.start_game(self.presenter.setup(choices, players, int(seed) if seed else None))
        kept = (*self._seats, *(it.flag for it in self._options if it.is_remembered))
        self.app.profile.remember_choices(builder.game.name, {it: values[it] for it in kept})

    def _choices(self, values: dict[str, str]) -> dict[str, str]:
        """Those that are not at their default."""
        rows = (self.form.rows[option.flag] for option in self._options)
        return {
            it.name: values[it.name] for it in rows if values[it.name] not in ("", *it.values[:1])
        }

    def _players(self, values: dict[str, str]) -> dict[Seat, str]:
        return {seat: values[seat] for seat in self._seats if values[seat] != OUT}


def _row(option: Option, value: str) -> FormRow:
    return FormRow(
        option.flag,
        option.label,
        option.help,
        ("off", "on") if option.kind == "switch" else option.choices,
        value,
        "random" if option is _SEED else "none",
        path_completer() if option.kind == "file" else None,
    )
