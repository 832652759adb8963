"""The factions, by seat, in setup order (C15). A new one is a module and a line here."""

from engine.game import Seat
from engine.root.effects import worded
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.player import Player

FACTIONS: dict[Seat, type[Player]] = {
    "marquise": Marquise,
    "eyrie": Eyrie,
    "alliance": Alliance,
    "vagabond": Vagabond,
}

BASE_FACTIONS = ("marquise", "eyrie", "alliance", "vagabond")
"""Who plays when nobody is named. Saves and scripts rely on it, so it never grows."""

STOCKS = {piece: stock for faction in FACTIONS.values() for piece, stock in faction.stocks.items()}


def pieces(count: int, piece: str) -> str:
    """Any faction's pieces, as the log speaks of them."""
    return worded(count, piece, STOCKS[piece].wording if piece in STOCKS else "")
