"""Which instinct plays which faction."""

from typing import Any

from engine.root.bots.alliance import AllianceInstinct
from engine.root.bots.eyrie import EyrieInstinct
from engine.root.bots.instinct import Instinct
from engine.root.bots.marquise import MarquiseInstinct
from engine.root.bots.vagabond import VagabondInstinct
from engine.root.state import State

INSTINCTS: dict[str, type[Instinct[Any]]] = {
    "marquise": MarquiseInstinct,
    "eyrie": EyrieInstinct,
    "alliance": AllianceInstinct,
    "vagabond": VagabondInstinct,
}


def instinct_for(state: State) -> Instinct[Any]:
    """That of the seat to act."""
    assert state.actor
    return INSTINCTS[state.actor](state, state.players[state.actor])
