"""The factions, by seat, in setup order (C15). A new one is a module and a line here."""

from engine.game import Seat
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
