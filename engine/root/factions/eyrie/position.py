"""Their table in a position file. See docs/root-positions.md."""

from collections.abc import Mapping
from typing import Any

from engine.game import Refusal
from engine.root.factions.eyrie.board import COLUMNS, LEADERS, Eyrie
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, check_spread_out, deal, keyed, within
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    leader: str = "despot"
    deposed: tuple[str, ...] = ()
    decree: Mapping[str, tuple[str, ...]] = {}

    @classmethod
    def keys_for(cls, state: State, me: Eyrie) -> dict[str, Any]:
        decree = dict(zip(COLUMNS, me.decree, strict=True))
        return super().keys_for(state, me) | {
            "leader": me.leader,
            "deposed": me.deposed,
            "decree": decree,
        }

    def lay_out(self, state: State, me: Eyrie) -> None:
        super().lay_out(state, me)
        with within("leader:"):
            me.leader = one_of(self.leader, LEADERS, "a leader")
        with within("deposed:"):
            me.deposed = tuple(one_of(name, LEADERS, "a leader") for name in self.deposed)
            if len({me.leader, *me.deposed}) <= len(me.deposed):
                raise Refusal(f"Name each once, and not the sitting {me.leader} (E13).")
        with within("decree:"):
            columns = keyed(self.decree, lambda name: one_of(name, COLUMNS, "a column"))
            me.decree = tuple(deal(state, columns.get(column, ())) for column in COLUMNS)

    def check(self, state: State, me: Eyrie) -> None:
        check_spread_out(state, me, "roost", "E12")
