"""The Marquise, read from a Rootlog. All that she does is a plain move of pieces or cards."""

from engine.root.factions.marquise.board import Marquise
from engine.root.rootlog_reading.faction_reader import FactionReader


class Reader(FactionReader[Marquise]):
    pass
