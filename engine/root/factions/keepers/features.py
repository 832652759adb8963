"""What a bot minds about a clearing, beyond its pieces: the relics that can be delved from it."""

from collections.abc import Iterator

from engine.root.factions.keepers.board import Keepers
from engine.root.factions.keepers.pieces import type_of
from engine.root.model.state import State


def marks(state: State, me: Keepers) -> Iterator[tuple[int, str]]:
    for forest, relic in me.forests:
        mark = f"near.relic near.{type_of(relic)} "
        for clearing in state.map.forests[forest].clearings:
            yield clearing, mark
