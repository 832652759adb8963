"""How relics and waystations are written where there is little room."""

from typing import Final

from engine.root.factions.keepers.pieces import Relic, type_of, value_of
from tui.root.faction_look import PieceLook

COLOUR: Final = "$steel"
SIGNS: Final = {"figure": "◆", "tablet": "▮", "jewelry": "◊"}
WAYSTATION: Final = "y"


def relic_look(relic: Relic) -> PieceLook:
    """One that is face down has no number."""
    kind, value = type_of(relic), value_of(relic) or ""
    sign = f"{SIGNS[kind]}{value}"
    return PieceLook(f"{SIGNS[kind]}{kind} {value}".rstrip(), sign, sign)


def waystation_look(face: str) -> PieceLook:
    sign = SIGNS[face]
    return PieceLook(f"waystation{sign}", f"way{sign}", f"{WAYSTATION}{sign}")
