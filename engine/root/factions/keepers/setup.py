"""Their setup: the standard one (K11 to K14), and their card for the advanced one (AS27)."""

from collections import Counter
from itertools import cycle
from typing import Final

from engine.chance import Chance
from engine.root.factions.keepers.board import DUTIES, RETAINER, Keepers
from engine.root.factions.keepers.moves import RelicsDealt, RetainerMoved, Scattered
from engine.root.model.actions import Action, ChanceOutcome, Place
from engine.root.model.cards import including
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options
from engine.root.model.map import around
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, Region, clearings, region
from engine.root.model.state import State
from engine.root.rules.homeland import FAR, ChooseHomeland, free_homelands, most_distant
from engine.root.rules.place import open_to, starting_corners
from engine.root.rules.setup import PlaceGroup
from engine.words import listing

GARRISON: Final = 4
"""The warriors in each of their two starting clearings."""


class DealRelics(ChanceStep, frozen=True):
    """Deals every relic that is left, as evenly as can be, to the forests away from an area."""

    shunned: Region = NOWHERE

    def forests(self, state: State) -> list[str]:
        """If none is away from it, all will do (K30)."""
        every = state.map.forests
        away = [name for name, it in every.items() if not region(it.clearings) & self.shunned]
        return away or list(every)

    def count(self, state: State, me: Keepers) -> int:
        return len(me.undealt())

    def run(self, state: State, me: Keepers) -> Options:
        return BY_CHANCE if self.count(state, me) else None

    def roll(self, state: State, me: Keepers, chance: Chance) -> ChanceOutcome:
        stream = chance.stream("relics", len(me.forests))
        relics = stream.shuffled(me.undealt())[: self.count(state, me)]
        return RelicsDealt(tuple(sorted(zip(cycle(stream.shuffled(self.forests(state))), relics))))

    def allows(self, state: State, me: Keepers, outcome: ChanceOutcome) -> bool:
        if not isinstance(outcome, RelicsDealt):
            return False
        named = [forest for forest, _ in outcome.relics]
        shares = [named.count(forest) for forest in self.forests(state)]
        is_even = (
            sum(shares) == len(named) == self.count(state, me) and max(shares) - min(shares) < 2
        )
        return is_even and Counter(relic for _, relic in outcome.relics) <= Counter(me.undealt())

    def answer(self, state: State, me: Keepers, outcome: RelicsDealt) -> None:
        me.forests = including(me.forests, *outcome.relics)
        state.effects.append(Scattered(me.seat, outcome.relics))


class SeedForests(DealRelics, frozen=True):
    """One relic to each forest (K11)."""

    def count(self, state: State, me: Keepers) -> int:
        return len(state.map.forests)


class ChooseCorner(PlaceGroup, frozen=True):
    opens_action = True
    warriors = GARRISON

    def run(self, state: State, me: Keepers) -> Options:
        return [Place(WARRIOR, corner) for corner in starting_corners(state, me)]

    def answer(self, state: State, me: Keepers, move: Place) -> None:
        me.home = move.clearing
        state.place_warriors(me, me.home, GARRISON)

    def prompt(self, state: State, me: Keepers) -> str:
        return f"Place {GARRISON} warriors in a corner."

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your warriors go in a free corner, opposite a taken one if they can (K12)."
        return None


class ChooseNeighbour(PlaceGroup, frozen=True):
    opens_action = True
    warriors = GARRISON

    def run(self, state: State, me: Keepers) -> Options:
        return [Place(WARRIOR, clearing) for clearing in self._sites(state, me)]

    def answer(self, state: State, me: Keepers, move: Place) -> None:
        state.place_warriors(me, move.clearing, GARRISON)

    def prompt(self, state: State, me: Keepers) -> str:
        return f"Place {GARRISON} more warriors next to {me.home}, on the edge of the map."

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if isinstance(move, Place):
            sites = listing(self._sites(state, me), "or")
            return f"The warriors go on the edge, next to your corner: in {sites} (K12)."
        return None

    def _sites(self, state: State, me: Keepers) -> tuple[int, ...]:
        return clearings(state.paths[me.home] & state.map.edge & open_to(state, me))


def _paired(state: State, area: Region) -> Region:
    """Those of these clearings that are next to another of them."""
    return area & around(state.paths, area)


def homeland_sites(state: State, me: Keepers) -> Region:
    """Each free clearing on the edge that has another for a neighbour."""
    return _paired(state, free_homelands(state, me) & state.map.edge)


def _makeshift(state: State, me: Keepers) -> Region:
    """For when they must play though the edge has no pair. Any free neighbours will do (AS31)."""
    free = free_homelands(state, me)
    return _edge_first(state, _paired(state, free) or free)


def _edge_first(state: State, area: Region) -> Region:
    return area & state.map.edge or area


class FirstHomeland(ChooseHomeland, frozen=True):
    distance, on_edge = FAR, True

    def sites(self, state: State, me: Keepers) -> Region:
        """One of a pair that are both far, or else as distant as one can be (AS16)."""
        best = most_distant(state, me, homeland_sites(state, me) or _makeshift(state, me), FAR)
        is_far = best & most_distant(state, me, state.map.everywhere, FAR)
        return _paired(state, is_far) or best

    def move_in(self, state: State, me: Keepers, clearing: int) -> None:
        state.place_warriors(me, clearing, GARRISON)

    def prompt(self, state: State, me: Keepers) -> str:
        if homeland_sites(state, me):
            return "Choose the first of two neighbouring homelands on the map's edge."
        return "The edge has no two free neighbours. Choose the first of two homelands."


class SecondHomeland(FirstHomeland, frozen=True):
    def sites(self, state: State, me: Keepers) -> Region:
        free = free_homelands(state, me)
        beside = around(state.paths, me.homelands) & free
        return most_distant(state, me, _edge_first(state, beside or free), FAR)

    def prompt(self, state: State, me: Keepers) -> str:
        first = clearings(me.homelands)[0]
        is_beside = self.sites(state, me) & state.paths[first]
        return f"Choose your second homeland{f', next to {first}' if is_beside else ''}."


class FinishSetup(Frame, frozen=True):
    """The relics that are left over, and the Faithful Retainers (K13, K14)."""

    def run(self, state: State, me: Keepers) -> None:
        for duty in DUTIES:
            me.set_column(duty, (RETAINER,))
            state.effects.append(RetainerMoved(me.seat, "", duty))
        state.then(DealRelics(me.seat, shunned=me.troops))
