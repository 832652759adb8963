"""Landmarks in a position file."""

from collections.abc import Mapping, Sequence

from engine.game import Refusal
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.setup import bring_landmarks, opening_title, titles
from engine.root.model.frames import Steps
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.words import listing, one_of


def lay_out_landmarks(state: State, given: Mapping[str, int]) -> Steps:
    """Those that it does not name stay as the map has them, and `false` leaves one out.

    Spacing is not tested, since paths open and the ferry moves. The steps finish their setup.
    """
    named = {one_of(name, LANDMARKS, "a landmark"): site for name, site in given.items()}
    for name, clearing in named.items():
        if clearing is True:
            raise Refusal(f"Give the clearing of {LANDMARKS[name]}, or false to leave it out.")
        if clearing and (fault := site_fault(state, name, clearing)):
            raise Refusal(fault)
    sites = {name: it for name, it in {**state.map.landmarks, **named}.items() if it is not False}
    fixed = {name: it for name, it in sites.items() if it and not LANDMARKS[name].moves}
    for clearing in fixed.values():
        if (names := [name for name in fixed if fixed[name] == clearing])[1:]:
            raise Refusal(f"Clearing {clearing} cannot hold both {titles(names[:2])} (LM5).")
    return bring_landmarks(state, sites)


def furnish(state: State, name: str, things: Sequence[str]) -> None:
    if name in state.landmarks:
        LANDMARKS[name].furnish(state, things)
    elif things:
        raise Refusal(f"{opening_title(name)} is not in this position. See 'landmarks'.")


def site_fault(state: State, name: str, clearing: int) -> str | None:
    """Why no game could have brought a landmark to a clearing."""
    if has(sites := LANDMARKS[name].sites(state), clearing):
        return None
    return f"{opening_title(name)} can only be in {listing(clearings(sites), 'or')} (LM9)."


def landmark_keys(state: State) -> dict[str, object]:
    """Those that would lay the landmarks out as they stand."""
    sites = dict.fromkeys(state.map.landmarks, False) | state.landmarks
    return {"landmarks": sites} | {it: LANDMARKS[it].furnishings(state) for it in state.landmarks}
