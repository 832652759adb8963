"""Birdsong: Encamp, Decamp and Recruit (K15 to K18)."""

from typing import Final

from engine.root.factions.keepers.board import Keepers
from engine.root.factions.keepers.moves import DECAMPED, ENCAMPED, Decamp, Encamp
from engine.root.factions.keepers.pieces import waystation
from engine.root.model.actions import DONE, Action, Recruit
from engine.root.model.frames import Frame, Needs
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.state import State
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import Pay
from engine.root.rules.menu import Menu
from engine.root.rules.place import building_sites, open_to, placing_fault
from engine.root.rules.remove import give_up
from engine.words import listing

STEPS: Final[tuple[type[Action], ...]] = (Encamp, Decamp, Recruit)
RECRUITS: Final = 2

_NEEDS: Final[Needs] = {
    Encamp: "Encamping takes a spare waystation, and a warrior where a slot is free (K15).",
    Decamp: "Decamping takes a waystation on the map, and a spare warrior (K17).",
    Recruit: "Recruiting takes a card that matches a waystation, and a spare warrior (K18).",
}
_NO_WARRIOR: Final = "No warrior is left in your supply (K17, K18)."


def return_sites(state: State, me: Keepers) -> Region:
    """Where they must come back, if they have no warrior or waystation on the map (K16)."""
    return NOWHERE if me.troops or me.camps() else building_sites(state, me) & state.map.edge


class Camp(Menu, frozen=True):
    """All three steps are offered together. Taking one closes those before it."""

    step: int = 0
    visited: Region = NOWHERE
    """Where this step has been taken."""

    def is_closed(self, kind: type[Action]) -> bool:
        return STEPS.index(kind) < self.step

    def _visited(self, kind: type[Action]) -> Region:
        return self.visited if kind is STEPS[self.step] else NOWHERE

    def actions(self, state: State, me: Keepers) -> list[Action]:
        spare = me.spare_sides()
        if edge := return_sites(state, me):
            return [Encamp(it, *sides) for it in clearings(edge) for sides in spare]
        found: list[Action] = []
        if not self.is_closed(Encamp):
            sites = me.troops & building_sites(state, me) & ~self.visited
            found += [Encamp(it, *sides) for it in clearings(sites) for sides in spare]
        camps = me.camps() & open_to(state, me) if me.supply else NOWHERE
        if not self.is_closed(Decamp):
            sites = camps & ~self._visited(Decamp)
            found += [Decamp(it, *sides) for it in clearings(sites) for sides in me.sides_in(it)]
        found += [Recruit(it) for it in clearings(camps) if can_pay(state, me, state.suits[it])]
        return [*found, DONE]

    def hides_choices(self, state: State, me: Keepers) -> bool:
        return bool(me.has_secret_cards and me.supply and me.camps())

    def is_last(self, me: Keepers, move: Action) -> bool:
        """`act` offers the menu again, as the move leaves it."""
        return isinstance(move, STEPS)

    def act(self, state: State, me: Keepers, move: Encamp | Decamp | Recruit) -> None:
        clearing, is_return = move.clearing, bool(return_sites(state, me))
        again = Camp(me.seat, STEPS.index(type(move)), self._visited(type(move)) | only(clearing))
        state.then(Camp(me.seat, STEPS.index(Decamp)) if is_return else again)
        match move:
            case Encamp(_, face, back) if is_return:
                state.place(me, waystation(face, back), (clearing,))
                state.place_warriors(me, clearing, 1)
            case Encamp(_, face, back):
                give_up(state, me, WARRIOR, clearing, 1, ENCAMPED, is_replaced=True)
                state.place(me, waystation(face, back), (clearing,))
            case Decamp(_, face, back):
                give_up(state, me, waystation(face, back), clearing, 1, DECAMPED, is_replaced=True)
                state.place_warriors(me, clearing, 1)
            case Recruit():
                payment = Pay(me.seat, state.suits[clearing], f"Recruit in {clearing}")
                state.then(payment, Muster(me.seat, clearing))

    def prompt(self, state: State, me: Keepers) -> str:
        if return_sites(state, me):
            return "You are off the map: encamp on its edge, with a warrior."
        steps = listing((kind.__name__.lower() for kind in STEPS[self.step :]), "or")
        return f"Birdsong: {steps}{', in that order' * (self.step < len(STEPS) - 1)}?"

    def needs(self, state: State, me: Keepers) -> Needs:
        if return_sites(state, me):
            return {Encamp: "You come back on the edge of the map, where a slot is free (K16)."}
        late = "The order is Encamp, Decamp, Recruit, and that step has passed (K37)."
        return {kind: late if self.is_closed(kind) else need for kind, need in _NEEDS.items()}

    def fault(self, state: State, me: Keepers, move: Action) -> str | None:
        is_return = bool(return_sites(state, me))
        if is_return and not isinstance(move, Encamp):
            return "With no warrior or waystation on the map, you must first encamp (K16)."
        if not isinstance(move, Encamp | Decamp | Recruit) or self.is_closed(type(move)):
            return None
        clearing = move.clearing
        if fault := placing_fault(state, me, clearing):
            return fault
        if isinstance(move, Recruit):
            return _camp_fault(me, clearing) or f"You hold no {state.suits[clearing]} card (K18)."
        if has(self._visited(type(move)), clearing):
            return f"You may do that only once a turn in {clearing} (K15, K17)."
        if isinstance(move, Decamp):
            shown = listing((" over ".join(sides) for sides in me.sides_in(clearing)), "or")
            return _camp_fault(me, clearing) or f"The waystation in {clearing} is {shown} (K3)."
        if not (is_return or me.warriors[clearing]):
            return f"You have no warrior in {clearing} (K15)."
        return _encamp_fault(state, me, move)


def _camp_fault(me: Keepers, clearing: int) -> str | None:
    if not has(me.camps(), clearing):
        return f"You have no waystation in {clearing} (K17, K18)."
    return None if me.supply else _NO_WARRIOR


def _encamp_fault(state: State, me: Keepers, move: Encamp) -> str | None:
    if not state.free_slots[move.clearing]:
        return f"{move.clearing} has no free slot (C23)."
    if move.face == move.back:
        return "A waystation has a different type on each side (K3)."
    if (move.face, move.back) not in me.spare_sides():
        return f"The waystation with {move.face} and {move.back} is on the map already (K3)."
    return None


class Muster(Frame, frozen=True):
    """The recruits that a card has paid for."""

    clearing: int

    def run(self, state: State, me: Keepers) -> None:
        state.place_warriors(me, self.clearing, RECRUITS)
