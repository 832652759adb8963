"""What a player chooses before a game of Root."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final, cast

from msgspec import UNSET
from msgspec.structs import replace

from engine.game import Refusal, Seat
from engine.root.decks import DECKS
from engine.root.factions import BASE_FACTIONS, FACTIONS, KINDS
from engine.root.game import Options, Root, reach_of, setup_fault
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.choice import FATES, Fate, LandmarkChoice, own_landmarks
from engine.root.landmarks.setup import MOST_DEALT
from engine.root.maps import MAPS
from engine.root.position import read_position
from engine.root.rules.draft import NUMBERS
from engine.root.rules.setup import SETUPS, least_reach
from engine.session.options import Choices, OpenFile, Option, OptionBuilder, Preset
from engine.words import listing, one_of, seat_title, words

USUAL_DRAFT: Final = NUMBERS[:4]
_ALL: Final = "all"
_EXTRA: Final = next(seat for seat in FACTIONS if seat not in KINDS)
"""The second seat of a faction, which `all` leaves out."""


class RootOptionBuilder(OptionBuilder):
    game = Root()
    seats = tuple(FACTIONS)
    numbered_seats = NUMBERS
    offered = (
        Option(
            "map",
            "Map",
            "The Lake has a ferry, the Mountain a tower, the Marsh room for six.",
            "choice",
            tuple(MAPS),
        ),
        Option("deck", "Deck", "Only the standard deck has Favors.", "choice", tuple(DECKS)),
        Option(
            "setup",
            "Setup",
            "Advanced deals the suits and five cards each, and you choose homelands.",
            "choice",
            SETUPS,
        ),
        Option("draft", "Draft", "The advanced setup, with factions picked from a pool.", "switch"),
        Option(
            "pool",
            "Draft from",
            f"The factions that may be dealt. '{_ALL} {_EXTRA}' adds the {seat_title(_EXTRA)}.",
            "text",
            if_empty=_ALL,
        ),
        Option("printed-suits", "Printed suits", "Keep Autumn's in the advanced setup.", "switch"),
        Option(
            "landmarks",
            "Landmarks",
            "So many are dealt at random, beside any that the map brings.",
            "choice",
            tuple(map(str, range(MOST_DEALT + 1))),
        ),
        Option(
            "landmark-pool",
            "Deal from",
            f"Name the ones you want, or more to deal from: {listing(LANDMARKS, 'or')}.",
            "text",
            if_empty=_ALL,
        ),
        Option("any-suit", "Any suit", "A town may go in a clearing of another suit.", "switch"),
        Option(
            "map-landmark",
            "Map's landmark",
            "Its ferry or tower is kept where the map has it, placed by a player, or dropped.",
            "choice",
            FATES,
        ),
        Option("open-hands", "Open hands", "Show every hand, to study all sides.", "switch"),
        Option("low-reach", "Low reach", "Allow any mix of factions that reaches 17.", "switch"),
        Option(
            "more-characters", "More characters", "Nine more Vagabonds to choose from.", "switch"
        ),
        Option(
            "position",
            "Position file",
            "Start from a position written in TOML.",
            "file",
            is_remembered=False,
        ),
    )
    presets: ClassVar[dict[str, Preset]] = {
        "base game": Preset("The four factions of the base game.", BASE_FACTIONS),
        "first game": Preset("The base game, against gentle bots.", BASE_FACTIONS, {}, "easy"),
        "two players": Preset("The two armies of the base game, head to head.", BASE_FACTIONS[:2]),
        "tournament": Preset(
            "Four players draft their factions, with the Exiles and Partisans deck.",
            USUAL_DRAFT,
            {"deck": "exiles", "draft": "on"},
        ),
    }

    def seats_under(self, choices: Choices) -> tuple[Seat, ...]:
        return self.numbered_seats if "draft" in choices else self.seats

    def about_seat(self, seat: Seat) -> str:
        return FACTIONS[seat].pitch if seat in FACTIONS else "Chance decides the order of play."

    def applies(self, option: Option, choices: Choices) -> bool:
        is_draft = "draft" in choices
        match option.flag:
            case "pool":
                return is_draft
            case "setup" | "low-reach":
                return not is_draft
            case "printed-suits":
                return (
                    _is_advanced(choices) and MAPS[choices.get("map", "autumn")].has_printed_suits
                )
            case "landmark-pool" | "any-suit":
                return "landmarks" in choices
            case "map-landmark":
                return bool(own_landmarks(MAPS[choices.get("map", "autumn")]))
            case "more-characters" | "position":
                return not (_is_advanced(choices) or "landmarks" in choices)
        return True

    def options(self, choices: Choices, seats: Sequence[Seat], open_file: OpenFile) -> Options:
        if "pool" in choices and "draft" not in choices:
            raise Refusal("Only a draft has a pool.")
        if "draft" in choices and list(seats) in ([], [NUMBERS[0]]):
            seats = USUAL_DRAFT
        options = _read(choices, seats or BASE_FACTIONS)
        if "position" not in choices:
            return options
        with open_file(choices["position"]) as text:
            position = read_position(text)
            board, deck = position.map.name, position.deck_type.name
            if choices.get("map", board) != board:
                raise Refusal(f"It is set on the {board} map, not {choices['map']}.")
            if choices.get("deck", deck) != deck:
                raise Refusal(f"It uses the {deck} deck, not {choices['deck']}.")
            if seats and options.factions != tuple(position.players):
                raise Refusal(f"Its seats are {listing(position.players)}.")
        options = _read({**choices, "map": board, "deck": deck}, tuple(position.players))
        return replace(options, position=text)

    def is_custom(self, options: Options) -> bool:
        return options.position is not None or options.open_hands

    def has_open_hands(self, options: Options) -> bool:
        return options.open_hands

    def check_seats(self, choices: Choices, seats: Sequence[Seat]) -> str:
        options = _read(choices, seats)
        if fault := setup_fault(options):
            if "position" in choices:  # a position may seat any mix
                return ""
            raise Refusal(fault)
        if options.drafters:
            return f"{len(seats)} players pick from {len(seats) + 1} factions, dealt at random."
        reaches = [reach_of(seat) for seat in seats]
        least = least_reach(len(seats), opted_in=options.low_reach)
        sums = f"{' + '.join(map(str, reaches))} = {sum(reaches)}"
        return f"Reach {sums}, and {len(seats)} players need {least}."


def _is_advanced(choices: Choices) -> bool:
    return "draft" in choices or choices.get("setup") == "advanced"


def _read(choices: Choices, seats: Sequence[Seat]) -> Options:
    is_draft, deck = "draft" in choices, choices.get("deck", "standard")
    is_advanced = _is_advanced(choices)
    if is_advanced and "position" in choices:
        raise Refusal("A position is set up already: it takes no draft or advanced setup.")
    factions = _pool(choices, seats) if is_draft else _named(seats)
    landmarks = _landmarks(choices)
    if landmarks != LandmarkChoice() and "position" in choices:
        raise Refusal("A position is set up already: its file says where the landmarks are.")
    return Options(
        tuple(seat for seat in FACTIONS if seat in factions),
        cast(Any, choices.get("map", "autumn")),
        low_reach="low-reach" in choices,
        open_hands="open-hands" in choices,
        more_characters="more-characters" in choices or UNSET,
        deck=UNSET if deck == "standard" else cast(Any, deck),
        advanced=is_advanced or UNSET,
        drafters=len(seats) if is_draft else UNSET,
        printed_suits=(is_advanced and "printed-suits" in choices) or UNSET,
        landmarks=landmarks.count or UNSET,
        landmark_pool=landmarks.pool or UNSET,
        map_landmark=UNSET if landmarks.fate == "kept" else landmarks.fate,
        any_suit=landmarks.any_suit or UNSET,
    )


def _landmarks(choices: Choices) -> LandmarkChoice:
    """With no number given, as many are dealt as are named, up to the most."""
    given = " ".join(words(choices.get("landmark-pool", "")))
    for name in LANDMARKS if given else ():
        given = given.replace(LANDMARKS[name].title.lower(), name)
    named = {one_of(name, (*LANDMARKS, _ALL), "a landmark") for name in given.split()}
    pool = () if _ALL in named else tuple(name for name in LANDMARKS if name in named)
    count = int(choices.get("landmarks", min(len(pool), MOST_DEALT)))
    if not count and (named or "any-suit" in choices):
        raise Refusal("No landmarks are being dealt: ask for 1 or 2.")
    return LandmarkChoice(
        count, pool, cast(Fate, choices.get("map-landmark", "kept")), "any-suit" in choices
    )


def _named(seats: Sequence[Seat]) -> Sequence[Seat]:
    if any(seat in NUMBERS for seat in seats):
        raise Refusal("Only a draft has numbered seats. Name factions, or ask for the draft.")
    return seats


def _pool(choices: Choices, seats: Sequence[Seat]) -> Sequence[Seat]:
    """A second card for one faction is in it only if it is named (AS9)."""
    if any(seat not in NUMBERS for seat in seats):
        raise Refusal("In a draft the players pick their factions, so name the seats 1, 2, 3.")
    if sorted(seats) != list(NUMBERS[: len(seats)]):
        raise Refusal("A draft's seats are numbered from 1, with no gaps.")
    given = words(choices.get("pool", "")) or [_ALL]
    named = [one_of(name, (*FACTIONS, _ALL), "a faction") for name in given]
    return [*named, *KINDS] if _ALL in named else named
