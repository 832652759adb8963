"""Their table in a position file. See docs/root-positions.md."""

from engine.game import Refusal
from engine.root.factions.alliance.board import BASELESS_SUPPORTERS, Alliance
from engine.root.model.state import State
from engine.root.position_spec import Misplaced, PositionSpec, check_spread_out


class Spec(PositionSpec, frozen=True):
    def check(self, state: State, me: Alliance) -> None:
        check_spread_out(state, me, "sympathy", "A4")
        check_spread_out(state, me, "base", "A11")
        bases = me.sites["base"]
        if not bases and len(me.supporters) > BASELESS_SUPPORTERS:
            raise Refusal(f"supporters: With no base, {BASELESS_SUPPORTERS} is the limit (A8).")
        if bases[1:] and not state.suits:
            raise Refusal("base: With more than one, the map's 'suits' must be given.")
        for index, base in enumerate(bases):
            if any(state.suits[base] == state.suits[it] for it in bases[:index]):
                raise Misplaced("base", base, "There is only one of each suit (A1).")
