"""Their table in a position file. See docs/root-positions.md."""

from collections.abc import Mapping
from typing import Any

from msgspec import field

from engine.game import Refusal
from engine.root.factions.duchy.board import MINISTERS, RANKS, TITLES, Duchy
from engine.root.model.state import State
from engine.root.position_spec import Count, Misplaced, PositionSpec, keyed, within
from engine.words import counted, one_of

_RANKS = {rank.name: rank for rank in RANKS}
_NAMES = {title: minister for minister, title in TITLES.items()} | {it: it for it in MINISTERS}


class Spec(PositionSpec, frozen=True):
    ministers: tuple[str, ...] = ()
    crowns: Mapping[str, Count] = field(default_factory=dict)
    """The unused ones, by rank, where some have left the game."""

    @classmethod
    def keys_for(cls, state: State, me: Duchy) -> dict[str, Any]:
        crowns = {rank.name: me.crowns(rank) for rank in RANKS}
        return super().keys_for(state, me) | {"ministers": me.ministers, "crowns": crowns}

    def lay_out(self, state: State, me: Duchy) -> None:
        super().lay_out(state, me)
        with within("ministers:"):
            for name in self.ministers:
                minister = _NAMES[one_of(name, _NAMES, "a minister")]
                if minister in me.ministers:
                    raise Refusal(f"There is only one {TITLES[minister]} (D1).")
                me.crown(minister)
        with within("crowns:"):
            for name, unused in keyed(self.crowns, lambda it: one_of(it, _RANKS, "a rank")).items():
                if unused > (most := me.crowns(_RANKS[name])):
                    raise Refusal(f"At most {counted(most, f'{name} crown')} can be unused (D3).")
                me.crowns_used += (name,) * (most - unused)
        if me.revealed and (state.current != me.seat or state.phase == "birdsong"):
            raise Refusal("revealed: It takes the Duchy's own turn, in Daylight or Evening (D14).")

    def check(self, state: State, me: Duchy) -> None:
        """Its pieces may lie under a ban, such as a snare, that came after them."""
        for clearing in me.sites["tunnel"]:
            if me.sites["tunnel"].count(clearing) > 1:
                raise Misplaced("tunnel", clearing, f"Clearing {clearing} can hold only one (D11).")
