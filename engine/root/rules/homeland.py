"""What the setup cards share: choosing a homeland, and spreading warriors (AS14 to AS17)."""

from typing import Any, ClassVar, Final

from engine.root.model.actions import Action, Place, Settle
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question
from engine.root.model.map import around
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, size
from engine.root.model.state import State
from engine.root.rules.place import building_sites, open_to, placing_fault
from engine.words import counted, listing

ADJACENT, APART, FAR = 1, 2, 3
"""The least number of steps from every other player's homeland (AS15)."""

_DISTANCES: Final = {
    ADJACENT: "",
    APART: ", not next to another player's",
    FAR: ", three steps from any other player's",
}


def taken_homelands(state: State, me: Player) -> Region:
    area = NOWHERE
    for other in state.others(me):
        area |= other.homelands
    return area


def free_homelands(state: State, me: Player, *, needs_slot: bool = False) -> Region:
    """Those that nobody has, and that can take the pieces (AS14)."""
    area = building_sites(state, me) if needs_slot else open_to(state, me)
    return area & ~taken_homelands(state, me) & ~me.homelands


def most_distant(state: State, me: Player, area: Region, distance: int) -> Region:
    """The part of an area at a distance from other homelands, or as near to that as any is."""
    too_near = taken_homelands(state, me)
    for _ in range(distance - 1):
        too_near |= around(state.paths, too_near)
        area = area & ~too_near or area
    return area


def settle(state: State, me: Player, clearing: int) -> None:
    me.homelands |= only(clearing)
    state.effects.append(Did(me.seat, f"chose {clearing} as a homeland"))


class ChooseHomeland(Question, frozen=True):
    """A setup card subclasses it, to say what it asks for and what goes there."""

    opens_action = True
    distance: ClassVar[int] = ADJACENT
    on_edge: ClassVar[bool] = False
    needs_slot: ClassVar[bool] = False

    def move_in(self, state: State, me: Any, clearing: int) -> None:
        raise NotImplementedError

    def sites(self, state: State, me: Any) -> Region:
        """The edge is given up only when no clearing on it will do (AS31)."""
        area = free_homelands(state, me, needs_slot=self.needs_slot)
        if self.on_edge:
            area = area & state.map.edge or area
        return most_distant(state, me, area, self.distance)

    def run(self, state: State, me: Player) -> Options:
        return [Settle(clearing) for clearing in clearings(self.sites(state, me))]

    def answer(self, state: State, me: Player, move: Settle) -> None:
        settle(state, me, move.clearing)
        self.move_in(state, me, move.clearing)

    def prompt(self, state: State, me: Any) -> str:
        away = _DISTANCES[self.distance] if taken_homelands(state, me) else ""
        return f"Choose a homeland{' on the edge of the map' * self.on_edge}{away}."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Settle):
            return None
        if has(taken_homelands(state, me) | me.homelands, move.clearing):
            return f"{move.clearing} is a homeland already (AS14)."
        if self.needs_slot and not state.free_slots[move.clearing]:
            return f"{move.clearing} has no free slot (AS14)."
        sites = listing(clearings(self.sites(state, me)), "or")
        return placing_fault(state, me, move.clearing) or f"Your homeland can be {sites} (AS15)."


def spread_evenly(state: State, me: Player, count: int, area: Region) -> None:
    """Every clearing gets an equal share at once, and the player places the rest (AS17)."""
    if area := area & open_to(state, me):
        each, rest = divmod(count, size(area))
        if each:
            state.place(me, WARRIOR, clearings(area) * each)
        state.then(PlaceTheRest(me.seat, rest, area))


class PlaceTheRest(Question, frozen=True):
    count: int
    area: Region

    def run(self, state: State, me: Player) -> Options:
        return [Place(WARRIOR, it) for it in clearings(self.area)] if self.count else None

    def answer(self, state: State, me: Player, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        state.then(PlaceTheRest(self.seat, self.count - 1, self.area & ~only(move.clearing)))

    def prompt(self, state: State, me: Player) -> str:
        return f"{counted(self.count, 'warrior')} left to place next to your homeland: where?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Place):
            sites = listing(clearings(self.area), "or")
            return f"The warriors are spread evenly, so the next goes in {sites} (AS17)."
        return None
