"""Her advanced setup: three homelands in a group, and a garrison everywhere (AS18, AS30)."""

from typing import Final

from engine.root.factions.marquise.board import POINTS, Marquise
from engine.root.model.actions import Action, Place
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.map import around, connected_parts
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, Region, clearings, region_of, size
from engine.root.model.state import State
from engine.root.rules.homeland import APART, ChooseHomeland, free_homelands, most_distant
from engine.root.rules.place import open_to
from engine.words import listing

HOMELANDS: Final = len(POINTS)
"""One for each kind of building."""


def roomy_ground(state: State, me: Marquise) -> Region:
    """The free clearings that belong to a group large enough."""
    area = NOWHERE
    for part in connected_parts(state.paths, free_homelands(state, me, needs_slot=True)):
        if size(part) >= HOMELANDS:
            area |= part
    return area


class AddHomeland(ChooseHomeland, frozen=True):
    needs_slot = True

    def sites(self, state: State, me: Marquise) -> Region:
        free = super().sites(state, me)
        linked = around(state.paths, me.homelands) if me.homelands else roomy_ground(state, me)
        return free & linked or free

    def move_in(self, state: State, me: Marquise, clearing: int) -> None:
        state.place_warriors(me, clearing, 2)

    def prompt(self, state: State, me: Marquise) -> str:
        beside = ", next to one of yours" * bool(me.homelands)
        return f"Choose homeland {size(me.homelands) + 1} of {HOMELANDS}{beside}."


class Garrison(Frame, frozen=True):
    def run(self, state: State, me: Marquise) -> None:
        state.place(me, WARRIOR, clearings(open_to(state, me) & ~me.homelands))


class PlaceAtHome(Question, frozen=True):
    """The keep, away from other homelands if it can be, or one building to each homeland."""

    piece: str
    opens_action = True

    def run(self, state: State, me: Marquise) -> Options:
        return [Place(self.piece, clearing) for clearing in self._sites(state, me)]

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        state.place(me, self.piece, (move.clearing,))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"Place your {self.piece} in a homeland."

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"The {self.piece} is next, in {listing(self._sites(state, me), 'or')} (AS18)."
        return None

    def _sites(self, state: State, me: Marquise) -> tuple[int, ...]:
        if self.piece == "keep":
            return clearings(most_distant(state, me, me.homelands, APART))
        built = region_of(tuple(site for building in POINTS for site in me.sites[building]))
        return clearings(me.homelands & ~built)
