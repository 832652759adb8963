"""Landmarks: pieces that are nobody's, each with a rule that is open to every player."""

from collections.abc import Mapping
from typing import Final

from engine.game import Refusal
from engine.root.landmarks.ferry import Ferry
from engine.root.landmarks.landmark import Landmark
from engine.root.landmarks.tower import Tower
from engine.root.model.state import State
from engine.words import listing, one_of

LANDMARKS: Final[Mapping[str, Landmark]] = {it.name: it for it in (Ferry(""), Tower(""))}


def place_landmarks(state: State, sites: Mapping[str, int]) -> None:
    """For a position file. Those that it leaves out stay where the map has them."""
    for given, clearing in sites.items():
        name = one_of(given, LANDMARKS, "a landmark")
        if name not in state.landmarks:
            own = f"only the {listing(state.landmarks)}" if state.landmarks else "none"
            raise Refusal(f"The {name} is not on this map, which has {own}.")
        if fault := LANDMARKS[name].site_fault(state, clearing):
            raise Refusal(fault)
        state.landmarks = state.landmarks | {name: clearing}
