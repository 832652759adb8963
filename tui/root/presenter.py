"""Root's settings and words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from engine.game import Refusal, Seat
from engine.registry import GAMES
from engine.root.factions import FACTIONS
from engine.root.game import Options
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.root.view import View
from engine.words import listing
from saves.disk import concerning, read_typed
from tui.presenter import Choices, Presenter, Setting
from tui.root import report
from tui.text import Line


class RootPresenter(Presenter[View]):
    game = GAMES["root"]
    blurb = "2 to 4 players. Fight for the woodland"
    about = (
        "Four factions, each with its own rules, race to 30 points. A game by Cole Wehrle, "
        "published by Leder Games. Where its rules are silent, the readings are ours."
    )
    seats = tuple(FACTIONS)
    settings = (
        Setting("map", "Map", "Winter's suits are dealt at random.", "choice", tuple(MAPS)),
        Setting("low-reach", "Low reach", "Allow any mix of factions that reaches 17.", "switch"),
        Setting("position", "Position file", "Start from a position written in TOML.", "file"),
    )

    def options(self, choices: Choices, seats: Sequence[Seat]) -> Options:
        factions = tuple(seat for seat in FACTIONS if seat in seats or not seats)
        name, text = choices.get("map", "autumn"), None
        if "position" in choices:
            with concerning(path := Path(choices["position"])):
                position = read_position(text := read_typed(path))
                if choices.get("map", position.map.name) != position.map.name:
                    raise Refusal(f"It is set on the {position.map.name} map, not {name}.")
                if seats and factions != tuple(position.players):
                    raise Refusal(f"Its seats are {listing(position.players)}.")
            factions, name = tuple(position.players), position.map.name
        return Options(factions, cast(Any, name), "low-reach" in choices, text)

    def caption(self, view: View) -> str:
        known = view.known
        if known.outcome:
            return f"round {known.round} · won by the {listing(map(str.capitalize, known.outcome.winners))}"
        if known.phase == "setup":
            return f"setup · {known.current.capitalize()}"
        return f"round {known.round} · {known.current.capitalize()} · {known.phase.capitalize()}"

    def verdict(self, view: View) -> list[Line]:
        return []

    def as_text(self, view: View) -> list[str]:
        return list(report.as_text(view))

    def as_json(self, view: View) -> dict[str, Any]:
        return report.as_json(view)
