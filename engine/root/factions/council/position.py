"""Their table in a position file. See docs/root-positions.md."""

from engine.game import Refusal
from engine.root.factions.council.board import ASSEMBLIES, MOST_LOYALISTS, Council
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, check_placeable


class Spec(PositionSpec, frozen=True):
    def lay_out(self, state: State, me: Council) -> None:
        super().lay_out(state, me)
        sites = [site for side in me.sites.values() for site in side]
        if len(sites) > ASSEMBLIES:
            raise Refusal(f"That makes {len(sites)} assemblies, and there are {ASSEMBLIES} (T1).")
        for clearing in sites:
            if sites.count(clearing) > 1:
                raise Refusal(f"Clearing {clearing} can hold only one assembly (T1).")
        if me.loyalists > MOST_LOYALISTS:
            raise Refusal(f"loyalists: There can be at most {MOST_LOYALISTS} (T2).")
        if me.revealed and (state.current != me.seat or state.phase == "birdsong"):
            raise Refusal("revealed: It takes the Council's own turn, after Birdsong (T18).")

    def check(self, state: State, me: Council) -> None:
        for side in me.stocks:
            check_placeable(state, me, side)
