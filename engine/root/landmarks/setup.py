"""Dealing and placing landmarks, after the seating and before the hands (LM2 to LM5)."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.chance import Chance
from engine.effects import Announced
from engine.game import Seat
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.landmark import Landmark
from engine.root.model.actions import Action, ChanceOutcome
from engine.root.model.cards import without
from engine.root.model.effects import NEW_ACTION, Deed, Weight
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options, Question, Steps
from engine.root.model.map import around
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP, Region, clearings, has, region
from engine.root.model.state import State
from engine.words import listing, opening

MOST_DEALT: Final = 2


class Erect(Action, frozen=True, tag="landmark"):
    landmark: str
    clearing: int
    wording = "Place {landmark} in {clearing}"


class LandmarkDealt(ChanceOutcome, frozen=True, tag="landmark_dealt"):
    title = "A landmark"
    landmark: str


class LandmarkSited(ChanceOutcome, frozen=True, tag="landmark_sited"):
    title = "A landmark's clearing"
    clearing: int


LANDMARK_EVENTS: Final = (Erect, LandmarkDealt, LandmarkSited)


class Erected(Deed, frozen=True):
    landmark: str
    clearing: int

    def predicate(self) -> str:
        return f"placed {LANDMARKS[self.landmark]} in {self.clearing}"

    def foreseen(self) -> str:
        return f"place {LANDMARKS[self.landmark]} in {self.clearing}"

    def weight(self) -> Weight:
        return Weight.SUMMARY

    def sites(self) -> tuple[int, ...]:
        return (self.clearing,)


class Lot(Struct, frozen=True):
    """The landmarks that are still to be placed, and those that may yet be dealt."""

    dealt: tuple[str, ...] = ()
    undealt: tuple[str, ...] = ()
    to_deal: int = 0
    any_suit: bool = False
    """The group lets a landmark with a suit go in a clearing of another (LM9)."""
    placed: int = 0

    def sites(self, state: State, landmark: Landmark) -> Region:
        return self.fit(state, landmark) & ~crowded(state, landmark)

    def fit(self, state: State, landmark: Landmark) -> Region:
        """Where it could go if no other landmark stood on the map (LM9)."""
        if landmark.suit and not self.any_suit:
            return landmark.sites(state) & state.of_suit[landmark.suit]
        return landmark.sites(state)


def crowded(state: State, landmark: Landmark) -> Region:
    """Where the others leave it no room. Our ruling: only an open path makes neighbours (LM5)."""
    taken = region(state.landmarks.values())
    return taken | around(state.paths, taken) if landmark.keeps_its_distance else taken


def bring_landmarks(state: State, sites: Mapping[str, int]) -> Steps:
    """Set out those that a map brings. The steps are for what waits on the suits and on chance."""
    steps: list[Frame] = []
    for name, clearing in sites.items():
        if clearing == OFF_MAP:
            steps.append(Scatter(next(iter(state.players)), name))
        else:
            LANDMARKS[name].erect(state, clearing)
            steps += LANDMARKS[name].setup(state)
    return steps


def titles(names: Sequence[str], conjunction: str = "and") -> str:
    return listing((LANDMARKS[name] for name in names), conjunction)


def opening_title(name: str) -> str:
    return opening(str(LANDMARKS[name]))


class Scatter(ChanceStep, frozen=True):
    """To a random clearing of its own suit, however near the others are.

    That is as good as shuffling it in among the suit markers (MS10).
    """

    landmark: str

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return chance.pick("landmark site", len(state.landmarks), self.alternatives(state, me))

    def alternatives(self, state: State, me: Player) -> Sequence[ChanceOutcome]:
        sites = Lot().fit(state, LANDMARKS[self.landmark]) & ~region(state.landmarks.values())
        return [LandmarkSited(it) for it in clearings(sites)]

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return outcome in self.alternatives(state, me)

    def answer(self, state: State, me: Player, outcome: LandmarkSited) -> None:
        landmark, title = LANDMARKS[self.landmark], opening_title(self.landmark)
        landmark.erect(state, outcome.clearing)
        state.effects.append(Announced(f"{title} stands in {outcome.clearing}."))
        state.then(*landmark.setup(state))


class DealLandmarks(ChanceStep, frozen=True):
    """One at a time, until the lot is full or none is left. Then the next is placed."""

    lot: Lot

    def run(self, state: State, me: Player) -> Options:
        if self.lot.to_deal and self.lot.undealt:
            return BY_CHANCE
        state.then(NextLandmark(self.seat, replace(self.lot, to_deal=0)))
        return None

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return chance.pick("landmark", len(self.lot.undealt), self.alternatives(state, me))

    def alternatives(self, state: State, me: Player) -> Sequence[ChanceOutcome]:
        return [LandmarkDealt(name) for name in self.lot.undealt]

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return outcome in self.alternatives(state, me)

    def answer(self, state: State, me: Player, outcome: LandmarkDealt) -> None:
        lot, name = self.lot, outcome.landmark
        dealt, undealt = (*lot.dealt, name), without(lot.undealt, name)
        state.effects.append(Announced(f"A landmark was dealt: {LANDMARKS[name]}."))
        lot = replace(lot, dealt=dealt, undealt=undealt, to_deal=lot.to_deal - 1)
        state.then(DealLandmarks(self.seat, lot))


class NextLandmark(Frame, frozen=True):
    """From the last player backwards (LM3).

    Our ruling: one with no room makes way for an undealt one, if any is left (LM5).
    """

    lot: Lot

    def run(self, state: State, me: Player) -> None:
        lot = self.lot
        if unfit := [it for it in lot.dealt if not lot.sites(state, LANDMARKS[it])]:
            state.effects.append(Announced(f"The map has no room for {titles(unfit, 'or')}."))
            fit = tuple(it for it in lot.dealt if it not in unfit)
            state.then(DealLandmarks(self.seat, replace(lot, dealt=fit, to_deal=len(unfit))))
        elif lot.dealt:
            state.current = state.order[(-1 - lot.placed) % len(state.order)]
            state.then(PlaceLandmark(state.current, lot))


class PlaceLandmark(Question, frozen=True):
    """Our ruling: whoever places first picks which one they take (LM3)."""

    lot: Lot
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        sites = {name: self.lot.sites(state, LANDMARKS[name]) for name in self.lot.dealt}
        return [Erect(name, it) for name, area in sites.items() for it in clearings(area)]

    def answer(self, state: State, me: Player, move: Erect) -> None:
        lot, landmark = self.lot, LANDMARKS[move.landmark]
        landmark.erect(state, move.clearing)
        state.effects += (Erected(me.seat, move.landmark, move.clearing), NEW_ACTION)
        rest = replace(lot, dealt=without(lot.dealt, move.landmark), placed=lot.placed + 1)
        state.then(*landmark.setup(state), NextLandmark(me.seat, rest))

    def prompt(self, state: State, me: Player) -> str:
        return f"Place {titles(self.lot.dealt, 'or')}."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Erect):
            return None
        landmark, title = LANDMARKS[move.landmark], opening_title(move.landmark)
        if move.landmark not in self.lot.dealt:
            return f"{title} is not there to be placed: take {titles(self.lot.dealt, 'or')} (LM3)."
        if not has(self.lot.fit(state, landmark), move.clearing):
            needs = f"a {landmark.suit} clearing" if landmark.suit else landmark.needs
            return f"{title} needs {needs} (LM9)."
        return _spacing_fault(state, move.clearing)


def _spacing_fault(state: State, clearing: int) -> str | None:
    standing = {site: name for name, site in state.landmarks.items()}
    if clearing in standing:
        return f"{opening_title(standing[clearing])} is in {clearing} already (LM5)."
    near = next(it for it in standing if has(state.paths[clearing], it))
    return f"That is next to {LANDMARKS[standing[near]]}, in {near} (LM5)."


def deal_landmarks(first: Seat, lot: Lot) -> Steps:
    return (DealLandmarks(first, lot),) if lot.dealt or lot.to_deal else ()
