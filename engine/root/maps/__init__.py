"""The maps, read from the data beside this file."""

from typing import Any, Final

from msgspec import convert

from engine.game import Event, Refusal
from engine.root.maps.closed_paths import ClosedPaths, Open
from engine.root.model.cards import CLEARING_SUITS, read_data
from engine.root.model.map import Flooding, Forest, Map, linking
from engine.root.model.regions import region
from engine.words import number


def _read(name: str, data: dict[str, Any]) -> Map:
    places, is_printed = data["clearings"], data["suits"] == "printed"
    numbers = tuple(place["id"] for place in places)
    dealt = sorted(CLEARING_SUITS * (len(places) // len(CLEARING_SUITS)))
    closed, landmarks = data.get("closed_paths", []), data.get("landmarks", {})
    return Map(
        name,
        clearings=numbers,
        everywhere=region(numbers),
        paths=linking((it for it in data["paths"] if it not in closed), len(places)),
        rivers=linking(data["rivers"], len(places)),
        slots=(0, *(place["slots"] for place in places)),
        suit_markers=tuple((place["suit"] for place in places) if is_printed else dealt),
        has_printed_suits=is_printed,
        ruins=region(place["id"] for place in places if place["ruin"]),
        opposite={place["id"]: place["opposite"] for place in places if place["corner"]},
        forests={
            forest["id"]: Forest(tuple(forest["clearings"]), tuple(forest["adjacent_forests"]))
            for forest in data["forests"]
        },
        edge=region(data["edge_loop"]),
        closed_paths=tuple(map(tuple, closed)),
        water=data.get("water", "river"),
        landmarks=landmarks,
        rules=(ClosedPaths(""),) * bool(closed),
        flooding=convert(data.get("flooding"), Flooding | None, str_keys=True),
    )


MAPS: Final = {
    name: _read(name, data)
    for box in ("base", "underworld", "homeland")
    for name, data in read_data(__name__, box).items()
}
BASE_MAPS: Final = ("autumn", "winter")
MAP_EVENTS: Final[tuple[type[Event], ...]] = (Open,)
"""The moves that only a map offers."""
LAST_CLEARING: Final = max(board.clearings[-1] for board in MAPS.values())
"""On any map. Text is read before it is known which map it is for."""
FORESTS: Final = {
    name: f"the forest {name.replace('_', '-')}"
    for board in MAPS.values()
    for name in board.forests
}
"""Of every map, each with what a player calls it."""
PLACES: Final = (*map(str, range(1, LAST_CLEARING + 1)), *FORESTS)
"""What a move's `place` may be."""


def read_clearing(word: str) -> int:
    """`Map.read_clearing` is stricter, where the map is known."""
    if not 1 <= number(word) <= LAST_CLEARING:
        raise Refusal(f"There is no clearing {word} on any map.")
    return number(word)
