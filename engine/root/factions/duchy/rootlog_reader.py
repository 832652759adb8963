"""The Duchy, read from a Rootlog: the Burrow is clearing 0, and a minister is a card."""

from typing import Final

from engine.game import Refusal
from engine.root.factions.duchy.board import MINISTERS, TITLES, Duchy
from engine.root.model.cards import without
from engine.root.model.player import WARRIOR
from engine.root.model.regions import OFF_MAP
from engine.root.rootlog_reading.actions import CardName, Spot, Term
from engine.root.rootlog_reading.faction_reader import FactionReader

_MINISTERS: Final = {
    name: minister
    for minister, title in TITLES.items()
    for name in (minister, title.replace(" ", "").lower())
}


class Reader(FactionReader[Duchy]):
    def move(self, term: Term, end: Spot) -> bool:
        if not (isinstance(term.thing, CardName) and term.thing.name in _MINISTERS):
            return False
        me, minister = self.me, _MINISTERS[term.thing.name]
        title, is_swayed = TITLES[minister], minister in me.ministers
        if is_swayed == (end is not None):
            raise Refusal(f"The {title} is {'swayed already' if is_swayed else 'not swayed'}.")
        if is_swayed:
            me.ministers = without(me.ministers, minister)
        else:
            if not me.crowns(rank := MINISTERS[minister]):
                self.table.warn(f"All three crowns for a {rank.name} are used.")
                me.crowns_used = without(me.crowns_used, rank.name)
            me.crown(minister)
        self.table.did(me.seat, f"{'lost' if is_swayed else 'swayed'} the {title}", is_notable=True)
        return True

    def count(self, piece: str, clearing: int) -> int:
        is_burrow = (piece, clearing) == (WARRIOR, OFF_MAP)
        return self.me.burrow if is_burrow else super().count(piece, clearing)

    def lift(self, piece: str, clearing: int, count: int) -> None:
        if clearing == OFF_MAP:
            self.place(piece, clearing, -count)
        else:
            super().lift(piece, clearing, count)

    def place(self, piece: str, clearing: int, count: int) -> None:
        if clearing == OFF_MAP:
            self.me.burrow += count
            self.me.supply -= count
        else:
            super().place(piece, clearing, count)
