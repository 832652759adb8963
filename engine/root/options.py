"""What a player chooses before a game of Root."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec import UNSET

from engine.game import Refusal, Seat
from engine.root.decks import DECKS
from engine.root.factions import BASE_FACTIONS, FACTIONS
from engine.root.game import Options, Root, reach_fault, reach_of
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.root.rules.setup import least_reach
from engine.session.options import Choices, OpenFile, Option, OptionBuilder
from engine.words import listing


class RootOptionBuilder(OptionBuilder):
    game = Root()
    seats = tuple(FACTIONS)
    offered = (
        Option("map", "Map", "The Lake has a ferry, the Mountain a tower.", "choice", tuple(MAPS)),
        Option("deck", "Deck", "Exiles and Partisans has no Favors.", "choice", tuple(DECKS)),
        Option("open-hands", "Open hands", "Show every hand, to study all sides.", "switch"),
        Option("low-reach", "Low reach", "Allow any mix of factions that reaches 17.", "switch"),
        Option(
            "more-characters", "More characters", "Six more Vagabonds to choose from.", "switch"
        ),
        Option(
            "position",
            "Position file",
            "Start from a position written in TOML.",
            "file",
            is_remembered=False,
        ),
    )

    def options(self, choices: Choices, seats: Sequence[Seat], open_file: OpenFile) -> Options:
        factions = tuple(seat for seat in FACTIONS if seat in (seats or BASE_FACTIONS))
        name, deck, text = choices.get("map", "autumn"), choices.get("deck", "standard"), None
        if "position" in choices:
            with open_file(choices["position"]) as text:
                position = read_position(text)
                if choices.get("map", position.map.name) != position.map.name:
                    raise Refusal(f"It is set on the {position.map.name} map, not {name}.")
                if choices.get("deck", position.deck_type.name) != position.deck_type.name:
                    raise Refusal(f"It uses the {position.deck_type.name} deck, not {deck}.")
                if seats and factions != tuple(position.players):
                    raise Refusal(f"Its seats are {listing(position.players)}.")
            factions, name = tuple(position.players), position.map.name
            deck = position.deck_type.name
        return Options(
            factions,
            cast(Any, name),
            low_reach="low-reach" in choices,
            position=text,
            open_hands="open-hands" in choices,
            more_characters="more-characters" in choices or UNSET,
            deck=UNSET if deck == "standard" else cast(Any, deck),
        )

    def is_custom(self, options: Options) -> bool:
        return options.position is not None or options.open_hands

    def has_open_hands(self, options: Options) -> bool:
        return options.open_hands

    def check_seats(self, choices: Choices, seats: Sequence[Seat]) -> str:
        low_reach = "low-reach" in choices
        if fault := reach_fault(seats, low_reach=low_reach):
            if "position" in choices:  # a position may seat any mix
                return ""
            raise Refusal(fault)
        reaches = [reach_of(seat) for seat in seats]
        least = least_reach(len(seats), opted_in=low_reach)
        sums = f"{' + '.join(map(str, reaches))} = {sum(reaches)}"
        return f"Reach {sums}, and {len(seats)} players need {least}."
