"""What each minister does, in a line."""

from typing import Final

POWERS: Final = {
    "foremole": "Reveal any card to build in any clearing that you rule.",
    "captain": "Start a battle.",
    "marshal": "Make a move.",
    "brigadier": "Make up to two moves, or start up to two battles.",
    "banker": "Spend cards of one suit, for 1 point each.",
    "mayor": "Take the action of another squire or noble.",
    "duchess": "Score 2 if all three tunnels are on the map.",
    "baron": "Score 1 for each market on the map.",
    "earl": "Score 1 for each citadel on the map.",
}
