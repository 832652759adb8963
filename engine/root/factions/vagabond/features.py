"""What a bot sees beyond the board: where a quest can be done, and what an Aid would bring."""

from collections.abc import Iterator
from functools import lru_cache

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.vagabond.board import HOSTILE, Vagabond
from engine.root.factions.vagabond.moves import Aid, Duel, Strike
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.relations import AIDS_NEEDED
from engine.root.factions.vagabond.tiles import item_of
from engine.root.model.actions import Action, Attack
from engine.root.model.cards import SUIT, Suit
from engine.root.model.regions import NOWHERE, clearings


class VagabondInsight(Insight[Vagabond]):
    def of_board(self) -> Bag:
        return counted("pack.ready", self.me.ready_items()) + counted("swords", self.me.swords())

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        state, me = self.state, self.me
        for suit, mark in _quests(state.quests, me.pack, me.completed):
            for clearing in clearings(state.of_suit[suit]):
                yield clearing, mark
        if me.forest:
            for clearing in state.map.forests[me.forest].clearings:
                yield clearing, "near.pawn "
        matched = NOWHERE
        for card in me.hand:
            matched |= state.of_suit[SUIT[card]]
        for other in state.players.values():
            standing, is_selling = me.standing(other.seat), bool(other.items)
            if standing or is_selling:
                area = other.occupied() & (~NOWHERE if standing == HOSTILE else matched)
                for clearing in clearings(area):
                    yield clearing, f"meets={standing} " + "meets.seller " * is_selling

    def of_move(self, move: Action) -> Bag:
        if not isinstance(move, Aid | Attack | Duel | Strike):
            return ""
        me, verb = self.me, type(move).__name__
        bag = f"{verb}.standing={(standing := me.standing(move.seat))} "
        if isinstance(move, Aid):
            bag += "Aid.buys " * bool(self.state.players[move.seat].items)
            if standing != HOSTILE:
                bag += f"Aid.needs={AIDS_NEEDED[standing] - me.aided.count(move.seat)} "
        return bag


@lru_cache(256)
def _quests(
    face_up: tuple[str, ...], pack: tuple[str, ...], completed: tuple[str, ...]
) -> list[tuple[Suit, Bag]]:
    """Those for which he has the items, and how many of that suit he has done."""
    items, done = [*map(item_of, pack)], [QUESTS[it].suit for it in completed]
    return [
        (quest.suit, f"quest quest.after={min(done.count(quest.suit), 2)} ")
        for quest in map(QUESTS.__getitem__, face_up)
        if all(items.count(it) >= quest.items.count(it) for it in quest.items)
    ]


INSIGHT = VagabondInsight
