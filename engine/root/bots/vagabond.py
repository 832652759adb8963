"""The Vagabond's instinct: gather items, then turn them into Aid, quests and Infamy."""

from engine.root.actions import Action, Attack, Lose
from engine.root.bots.instinct import PIECE_WORTH, Instinct
from engine.root.bots.odds import odds
from engine.root.components import CARDS, MATCHING, Card
from engine.root.factions.vagabond import actions as act
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import DAMAGED, REFRESHED, REPAIRED, kind
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, HOSTILE, partners
from engine.root.maps import clearings
from engine.root.player import Player

ITEM_WORTH = {
    "tea": 1.3,
    "sword": 1.2,
    "hammer": 1.1,
    "torch": 1.4,
    "coins": 1.0,
    "boot": 0.8,
    "crossbow": 0.8,
    "bag": 0.6,
}


class VagabondInstinct(Instinct[Vagabond]):
    WARRIOR = 0.36
    """What a hit on him costs."""
    CARD = 0.47
    BIRD_CARD = 0.18
    AMBUSH_CARD = 0.18
    ITEM_CARD = 0.61
    POWER = 0.99
    MENACE = 0.35
    LEAD = 0.036
    OUTRAGE = 0.68
    ITEM = 2.0
    EFFORT = 0.46
    FRIENDSHIP = 0.32
    ENMITY = 0.47
    QUESTING = 0.65
    REST = 1.2
    ONWARD = 0.28
    STEALING = 0.7

    def rate(self, move: Action) -> float:
        me, state = self.me, self.state
        match move:
            case act.Aid(seat, card):
                return self._aid(state.players[seat], me.clearing) - self.card_worth(card) * 0.6
            case act.Walk(clearing):
                toll = self.EFFORT * (1 + (me.hostile_ground(state) >> clearing & 1))
                gain = self._prospects(clearing) - toll - self._linger()
                return min(gain, 0.1 + 0.01 * gain)  # only once all here is done
            case act.Slip(place):
                return self._slip(place)
            case Attack(clearing, seat):
                return self._fight(state.players[seat], clearing)
            case act.Explore():
                return 3.0 + self.ITEM
            case act.Quest(quest):
                return self._quest(quest)
            case act.Reward(reward):
                return (
                    1.6 * (len(me.hand) < 3)
                    if reward == "cards"
                    else completed_in(me, self.frame.suit)
                )
            case act.Strike(seat):
                return self._strike(state.players[seat], me.clearing)
            case act.Steal(seat):
                return self.STEALING + 0.3 * self.menace(state.players[seat]) - self.EFFORT
            case act.Labor(card):
                return self.card_worth(card) + 0.3 - self.EFFORT
            case act.Hideout():
                return 0.05 if any(tile in REPAIRED for tile in me.pack) else -1.0
            case act.Take(item):
                return self._item(item)
            case act.Repair(tile):
                return self._item(kind(tile)) * (0.6 if tile in REFRESHED else 1.0)
            case act.Refresh(tile):
                return self._readiness(kind(tile)) - 3.0 * (tile in REPAIRED)
            case act.Exhaust(tile):
                return -self._readiness(tile, spending=True)
            case act.Damage(tile):
                return 0.3 * (tile in REFRESHED) - ITEM_WORTH[kind(tile)]
            case act.Drop(tile):
                return (tile in REPAIRED) + 0.2 * self._count(kind(tile)) - ITEM_WORTH[kind(tile)]
            case act.Target(piece):
                return PIECE_WORTH.get(piece, 0.0)
            case act.Enlist():
                return 1.0 if me.swords() < 3 else -1.0
            case act.Become(character):
                return {"thief": 0.03, "ranger": 0.028, "tinker": 0.012}[character]
            case Lose():
                return 0.0 if me.ally_burden < 0 else -2.0
        return super().rate(move)

    def should_dominate(self, card: Card) -> bool:
        """A coalition, when even the weakest rival is better placed."""
        me, state = self.me, self.state
        if me.dominance or me.dominance_fault(state) or self.best_score - me.score < 8:
            return False
        return state.players[partners(state, me)[0]].score > me.score + 2

    def reach(self, card: Card) -> float:
        return 1.0 if len(CARDS[card].cost) <= self._count("hammer") else 0.2

    def craft_worth(self, card: Card) -> float:
        item = CARDS[card].item
        return CARDS[card].vp + self._item(item) - self.CARD if item else super().craft_worth(card)

    def _count(self, item: str) -> int:
        return sum(tile in DAMAGED and tile.startswith(item) for tile in self.me.pack)

    def _item(self, item: str) -> float:
        return self.ITEM * ITEM_WORTH[item] * (0.25 + 0.75 * self.time_left)

    def _readiness(self, item: str, *, spending: bool = False) -> float:
        """What having one more of an item ready, or keeping this one so, is worth."""
        ready = self.me.pack.count(item) - spending
        if item in ("sword", "crossbow") and any(map(self.goal, self.enemies)):
            return 2.2 - 0.3 * ready
        if item == "tea":
            return 2.0
        if item == "torch" and not self.state.ruins:
            return 0.9
        if item == "bag" and len(self.me.pack) > 6 + 3 * ready:
            return 1.5
        if item == "boot" and not ready:
            return 1.15
        return ITEM_WORTH[item] - 0.3 * ready

    def _ready(self) -> int:
        return sum("-" not in tile for tile in self.me.pack)

    def _aid(self, other: Player, clearing: int) -> float:
        me, standing = self.me, self.me.standing(other.seat)
        worth = max([self._item(item) for item in other.items], default=0.0)
        if standing != HOSTILE and not me.dominance:
            needed = AIDS_NEEDED[standing] - me.aided.count(other.seat)
            fits = MATCHING[self.state.suits[clearing]]
            if needed <= min(self._ready(), sum(card in fits for card in me.hand)):
                worth += (AID_POINTS[standing] + self.FRIENDSHIP * self.time_left) / needed + 0.2
        return worth - self.EFFORT - 0.4 * self.menace(other)

    def _enmity(self, enemy: Player) -> float:
        """The cost of turning a faction Hostile. With swords enough it is a gain."""
        standing = self.me.standing(enemy.seat)
        if standing == HOSTILE:
            return 0.0
        return self.ENMITY * (1.0 + 0.7 * standing) - 1.2 * (self.me.swords() - 1)

    def _fight(self, enemy: Player, clearing: int) -> float:
        me, pieces = self.me, enemy.pieces_in(clearing)
        defenders = enemy.warriors[clearing]
        chances = odds(
            min(me.swords(), 3), defenders, len(pieces), 0, not enemy.defends_with_high_die
        )
        worth = chances.razed * self.spoils(enemy, pieces) + 0.6 * chances.kills * self.menace(
            enemy
        )
        worth += self.blocking(enemy, clearing, chances.kills + chances.razed)
        if me.standing(enemy.seat) == HOSTILE:
            worth += chances.kills + chances.razed
        elif defenders:
            worth += max(0.0, chances.kills + chances.razed - 1) - self._enmity(enemy)
        return worth - chances.hits_taken * (self.WARRIOR + 0.5 * self.time_left) - self.EFFORT

    def _strike(self, enemy: Player, clearing: int) -> float:
        worth = self.blocking(enemy, clearing, 1) - self.EFFORT
        if not enemy.warriors[clearing]:
            return worth + self.spoils(enemy, enemy.pieces_in(clearing))
        last_guard = enemy.warriors[clearing] == 1 and enemy.holdings >> clearing & 1
        opening = 2.5 if last_guard and "sword" in self.me.pack else 0.0
        return worth + opening + 0.6 * self.menace(enemy) - self._enmity(enemy)

    def _quest(self, name: str) -> float:
        reward = max(1.3, completed_in(self.me, QUESTS[name].suit) + 1.0)
        return reward + self.QUESTING * self.time_left - 2 * self.EFFORT

    def _prospects(self, clearing: int) -> float:
        """What could be done in a clearing with the items that are ready."""
        me, state, pack = self.me, self.state, self.me.pack
        suit, worths = state.suits[clearing], [0.0, 0.0]
        if state.ruins >> clearing & 1:
            worths.append(1.0 + self.ITEM if "torch" in pack else 0.6)
        for name in me.quests:
            first, second = QUESTS[name].items
            if (
                QUESTS[name].suit == suit
                and first in pack
                and pack.count(second) > (first == second)
            ):
                worths.append(self._quest(name))
        for card in me.hand:
            printing = CARDS[card]
            affordable = 0 < printing.cost.count(suit) == len(printing.cost) <= pack.count("hammer")
            if affordable and printing.item in state.item_supply:
                worths.append(self.craft_worth(card))
        can_aid = not MATCHING[suit].isdisjoint(me.hand)
        for other in state.others(me):
            if other.occupied() >> clearing & 1:
                if can_aid:
                    worths.append(self._aid(other, clearing) - 0.6 * self.CARD)
                if "sword" in pack and other.seat != me.partner:
                    worths.append(self._fight(other, clearing) * min(pack.count("sword"), 1.5))
                if "crossbow" in pack and other.seat != me.partner:
                    worths.append(self._strike(other, clearing))
        worths.sort()
        return worths[-1] + 0.6 * worths[-2]

    def _linger(self) -> float:
        """What leaving gives up: in a forest, the night's rest."""
        return self._mending() if self.me.forest else 0.0

    def _mending(self) -> float:
        worth = 0.0
        for tile in self.me.pack:
            if tile in REPAIRED:
                worth += self.REST * ITEM_WORTH[kind(tile)]
        return worth * (0.4 + 0.6 * self.time_left) * (0.7 if self._count("hammer") else 1.0)

    def _slip(self, place: str) -> float:
        me, state = self.me, self.state
        if state.phase == "setup":
            return sum(state.ruins >> it & 1 for it in state.map.forests[place].clearings)
        staying = self._outlook(me.clearing) if me.clearing else self._mending()
        return (self._outlook(int(place)) if place.isdigit() else self._mending()) - staying - 0.01

    def _outlook(self, clearing: int) -> float:
        near = clearings(self.state.map.neighbours[clearing]) if "boot" in self.me.pack else ()
        onward = max([self._prospects(other) for other in near], default=0.0)
        return self._prospects(clearing) + (0.3 + self.ONWARD) * onward
