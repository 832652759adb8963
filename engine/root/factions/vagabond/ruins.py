"""Exploring a ruin (V17, VX16)."""

from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.moves import FOUND
from engine.root.model.cards import Item
from engine.root.model.effects import ItemTile
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rules.ruins import Found, SearchRuin


def explore(state: State, me: Vagabond) -> None:
    me.exhaust("torch")
    ChooseFind(me.seat, me.clearing).begin(state, me)


class ChooseFind(SearchRuin, frozen=True):
    def keep(self, state: State, me: Vagabond, item: Item) -> None:
        me.gain_item(item)
        pack = Where("pack", me.seat)
        state.effects.append(Found(me.seat, ItemTile(item), self.clearing, pack, FOUND))
        state.score(me, 1, "exploring")
