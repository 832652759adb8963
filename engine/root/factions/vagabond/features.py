"""What a bot sees beyond the board: what he could score where, and what an item is for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from engine.root.bots.features import Bag, counted
from engine.root.bots.insight import Insight
from engine.root.factions.vagabond.board import ALLIED, HOSTILE, Vagabond
from engine.root.factions.vagabond.moves import (
    Aid,
    Duel,
    Glide,
    OnTile,
    Quest,
    Reward,
    Slip,
    Strike,
    Walk,
)
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED
from engine.root.factions.vagabond.tiles import REPAIRED, item_of
from engine.root.model.actions import Action, Attack, Take
from engine.root.model.cards import CARDS, MAP_SUITS, SUIT, Card, Suit
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, clearings, has, region

_FEW: Final = (0, 1, 2, 3)


class VagabondInsight(Insight[Vagabond]):
    def of_board(self) -> Bag:
        me = self.me
        return (
            counted("pack.ready", me.ready_items())
            + counted("swords", me.swords())
            + counted("pack.sound", len(me.pack) - self._damaged())
            + counted("pack.damaged", self._damaged())
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        state, me = self.state, self.me
        for suit, mark in (*_quests(state.quests, me.pack, me.completed), *self._crafts()):
            for clearing in clearings(state.of_suit[suit]):
                yield clearing, mark
        if me.forest:
            for clearing in state.map.forests[me.forest].clearings:
                yield clearing, "near.pawn "
        if "torch" in me.pack:
            for clearing in clearings(state.ruins):
                yield clearing, "ruin.torch "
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
        me, verb = self.me, type(move).__name__
        match move:
            case Aid(seat):
                return self._aid(self.state.players[seat])
            case Attack(seat=seat) | Duel(seat) | Strike(seat):
                return self._fight(verb, self.state.players[seat])
            case Quest(quest):
                return counted("Quest.after", completed_in(me, QUESTS[quest].suit), _FEW)
            case Reward("points"):
                done = completed_in(me, QUESTS[me.completed[-1]].suit)
                return counted("Reward.points", done, _FEW)
            case Walk(clearing) | Glide(clearing):
                return self._arrival(clearing)
            case Slip(place) if place.isdigit():
                return self._arrival(int(place))
            case Slip(place):
                border = region(self.state.map.forests[place].clearings)
                return (
                    "retreat "
                    + counted("retreat.mends", self._damaged())
                    + "retreat.ruins " * bool(border & self.state.ruins)
                )
            case OnTile(tile):
                return _item(verb, item_of(tile), me.pack, self.state.quests)
            case Take(item):
                return _item(verb, item, (*me.pack, item), self.state.quests)
        return ""

    def _arrival(self, clearing: int) -> Bag:
        """What there is to gain from the others where a step of his would end."""
        me = self.me
        met = [it for it in self.state.others(me) if has(it.occupied(), clearing)]
        gifts = max((self._aid_points(it, clearing) for it in met), default=0)
        foes = (it for it in met if me.standing(it.seat) == HOSTILE)
        prey = max((it.warriors[clearing] + len(it.pieces_in(clearing)) for it in foes), default=0)
        loot = sum(len(it.pieces_in(clearing)) for it in met if not it.warriors[clearing])
        return (
            counted("arrive.aid", gifts)
            + counted("arrive.prey", prey, _FEW) * bool(me.swords())
            + counted("arrive.loot", loot, _FEW) * ("sword" in me.pack or "crossbow" in me.pack)
        )

    def _damaged(self) -> int:
        return sum(it in REPAIRED for it in self.me.pack)

    def _crafts(self) -> list[tuple[Suit, Bag]]:
        hammers = self.me.pack.count("hammer")
        return _craftable(self.me.hand, hammers) if hammers else []

    def _aid(self, other: Player) -> Bag:
        me, standing = self.me, self.me.standing(other.seat)
        bag = f"Aid.standing={standing} " + "Aid.buys " * bool(other.items)
        if standing != HOSTILE:
            bag += f"Aid.needs={AIDS_NEEDED[standing] - me.aided.count(other.seat)} "
        return bag + counted("Aid.points", self._aid_points(other, me.clearing))

    def _aid_points(self, other: Player, clearing: int) -> int:
        """If he gave them every card that he could."""
        me, points = self.me, 0
        standing = me.standing(other.seat)
        if standing == HOSTILE or not me.relates_to(other):
            return 0
        cards = sum(self.state.has_suit(clearing, SUIT[it]) for it in me.hand)
        aids = min(cards, me.ready_items()) + me.aided.count(other.seat)
        while (aids := aids - AIDS_NEEDED[standing]) >= 0:
            points, standing = points + AID_POINTS[standing], min(standing + 1, ALLIED)
        return points

    def _fight(self, verb: str, other: Player) -> Bag:
        """How many sound items he would have left if they rolled their best."""
        me = self.me
        spare = len(me.pack) - self._damaged() - min(other.strength(me.clearing), 3)
        return f"{verb}.standing={me.standing(other.seat)} " + counted(f"{verb}.spare", spare, _FEW)


@lru_cache(256)
def _quests(
    face_up: tuple[str, ...], pack: tuple[str, ...], completed: tuple[str, ...]
) -> list[tuple[Suit, Bag]]:
    """Those for which he has the items, and how many of that suit he has done."""
    items, done = [*map(item_of, pack)], [QUESTS[it].suit for it in completed]
    return [
        (
            quest.suit,
            f"quest quest.after={min(done.count(quest.suit), 2)} "
            + "quest.ready " * _holds(pack, quest.items),
        )
        for quest in map(QUESTS.__getitem__, face_up)
        if _holds(items, quest.items)
    ]


def _holds(items: Sequence[str], needed: Sequence[str]) -> bool:
    return all(items.count(it) >= needed.count(it) for it in needed)


@lru_cache(256)
def _craftable(hand: tuple[Card, ...], hammers: int) -> list[tuple[Suit, Bag]]:
    """Where each item in his hand could be made, since every hammer has his clearing's suit."""
    return [
        (suit, "craftable " + counted("craftable.points", card.vp, _FEW))
        for card in map(CARDS.__getitem__, hand)
        if card.item and len(card.cost) <= hammers
        for suit in MAP_SUITS
        if {*card.cost} == {suit}
    ]


@lru_cache(1024)
def _item(verb: str, item: str, pack: tuple[str, ...], face_up: tuple[str, ...]) -> Bag:
    """Whether he has others like it, and whether an open quest needs it."""
    items = [*map(item_of, pack)]
    needs = (QUESTS[it].items for it in face_up)
    is_needed = any(item in it and _holds(items, it) for it in needs)
    return f"{verb}.{item}.ready={min(pack.count(item), 2)} " + f"{verb}.for.quest " * is_needed


INSIGHT = VagabondInsight
