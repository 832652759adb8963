"""A new game's seats, options and seed. It opens as it was last started."""

from typing import ClassVar

from textual.binding import BindingType

from engine.bots import players_of, usual_opponent
from engine.chance import MAX_SEED
from engine.game import Refusal
from engine.session.options import Option, Preset
from saves.daily import daily_seed, utc_today
from saves.disk import typed_file
from tui.presenter import AnyPresenter
from tui.screens.form import enter_to
from tui.screens.setup import SetupScreen
from tui.widgets.text import Part

_SEED = Option(
    "seed",
    "Seed",
    "The same seed gives the same deal. Empty picks one.",
    "text",
    is_remembered=False,
    if_empty="random",
)
_DAILY = Option(
    "daily",
    "Daily deal",
    "The same seed for everyone today. It changes at midnight UTC, and Records lists the result.",
    "switch",
    is_remembered=False,
)


class NewGameScreen(SetupScreen):
    BINDINGS: ClassVar[list[BindingType]] = [enter_to("start")]
    AUTO_FOCUS = "Button"
    button_is_first = True
    seat_advice = "Several humans share the keyboard, with a curtain between their turns."
    presenter: AnyPresenter

    def __init__(self, presenter: AnyPresenter) -> None:
        profile, builder, game = self.app.profile, presenter.builder, presenter.game
        self.takers = players_of(game)
        own = [it for it in builder.offered if profile.reads_files or it.kind != "file"]
        options = [*own, *[_DAILY] * presenter.has_daily, _SEED]
        last, title = profile.memory.new_games.get(game.name, {}), f"New game · {game.title}"
        super().__init__(builder, options, last, title, "Start", presenter.about)
        self.presenter = presenter

    def opponent(self, preset: Preset) -> str:
        return preset.opponent or usual_opponent(self.builder.game)

    def remark(self, values: dict[str, str]) -> Part:
        if _DAILY.flag in self.choices(values):
            return f"The deal of {utc_today()}: seed {daily_seed(utc_today())}.", "$green"
        return super().remark(values)

    def submit(self, values: dict[str, str]) -> None:
        builder, choices, players = self.builder, self.choices(values), self.players(values)
        if self.seats and not players:
            raise Refusal("Every seat is out.")
        builder.check_seats(choices, list(players))
        seed = choices.pop(_SEED.flag, None)
        if seed and not (seed.isascii() and seed.isdigit()):
            raise Refusal(f"A seed is a whole number from 0 to {MAX_SEED}.")
        if choices.pop(_DAILY.flag, None):
            if seed or builder.is_custom(builder.options(choices, list(players), typed_file)):
                raise Refusal("The daily deal takes no seed, deal or cards of your own.")
            seed = str(daily_seed(utc_today()))
        self.app.start_game(self.presenter.setup(choices, players, int(seed) if seed else None))
        kept = (*self.seats, *(it.flag for it in self.options if it.is_remembered))
        values = self.values | values
        self.app.profile.remember_choices(builder.game.name, {it: values[it] for it in kept})
