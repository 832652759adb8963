"""The Vagabond's policy: gather items, then turn them into Aid, quests and Infamy."""

from engine.root.bots.policy import Measures, Policy, piece_worth
from engine.root.factions.vagabond import moves as act
from engine.root.factions.vagabond.board import HOSTILE, Vagabond
from engine.root.factions.vagabond.quests import QUESTS, can_pay_for, completed_in
from engine.root.factions.vagabond.relations import AID_POINTS, AIDS_NEEDED, possible_partners
from engine.root.factions.vagabond.tiles import DAMAGED, REFRESHED, REPAIRED, item_of
from engine.root.model.actions import Action, Attack, Lose, Take
from engine.root.model.cards import CARDS, ITEMS, MATCHING, Card
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.forecast import attack_odds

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


class VagabondPolicy(Policy[Vagabond]):
    reasons = {
        act.Slip: "There looks to be more to do from there.",
        act.Walk: "There looks to be more to do there.",
        act.Explore: "A point, and an item to keep.",
        act.Aid: "Aid brings points, and their items.",
        act.Quest: "Each quest makes the next of its suit pay more.",
        act.Strike: "It removes a piece with no dice to fear.",
        Take: "Every item is another action.",
        act.Refresh: "This looks the item you will need most.",
        act.Repair: "This looks the item you will need most.",
        **dict.fromkeys(
            (act.Exhaust, act.Damage, act.Drop), "This looks the item you can best spare."
        ),
    }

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
                toll = self.EFFORT * (1 + (has(me.hostile_ground(state), clearing)))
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
            case Take(item):
                return self._item(item)
            case act.Repair(tile):
                return self._item(item_of(tile)) * (0.6 if tile in REFRESHED else 1.0)
            case act.Refresh(tile):
                return self._readiness(item_of(tile)) - 3.0 * (tile in REPAIRED)
            case act.Exhaust(tile):
                return -self._readiness(tile, spending=True)
            case act.Damage(tile):
                return 0.3 * (tile in REFRESHED) - ITEM_WORTH[item_of(tile)]
            case act.Drop(tile):
                return (
                    (tile in REPAIRED)
                    + 0.2 * self._count(item_of(tile))
                    - ITEM_WORTH[item_of(tile)]
                )
            case act.Target(piece):
                victim = state.players[self.frame.victim]
                return piece_worth(state, victim, piece) if piece in victim.stocks else 0.0
            case act.Enlist():
                return 1.0 if me.swords() < 3 else -1.0
            case act.Become(character):
                return {"thief": 0.03, "ranger": 0.028, "tinker": 0.012}.get(character, 0.0)
            case Lose():
                return 0.0 if me.ally_burden < 0 else -2.0
        return super().rate(move)

    def should_dominate(self, card: Card) -> bool:
        """A coalition, when even the weakest rival is better placed."""
        me, state = self.me, self.state
        if (
            me.dominance
            or state.faction(me).dominance_fault(state, me)
            or self.best_score - me.score < 8
        ):
            return False
        return state.players[possible_partners(state, me)[0]].score > me.score + 2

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

    def _aid(self, other: Player, clearing: int) -> float:
        me, standing = self.me, self.me.standing(other.seat)
        worth = max([self._item(item) for item in other.items], default=0.0)
        if standing != HOSTILE and me.relates_to(other) and not me.dominance:
            needed = AIDS_NEEDED[standing] - me.aided.count(other.seat)
            fits = MATCHING[self.state.suits[clearing]]
            if needed <= min(me.ready_items(), sum(card in fits for card in me.hand)):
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
        chances = attack_odds(self.state, me, enemy, clearing, min(me.swords(), 3))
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
        last_guard = enemy.warriors[clearing] == 1 and has(enemy.holdings, clearing)
        opening = 2.5 if last_guard and "sword" in self.me.pack else 0.0
        return worth + opening + 0.6 * self.menace(enemy) - self._enmity(enemy)

    def _quest(self, name: str) -> float:
        reward = max(1.3, completed_in(self.me, QUESTS[name].suit) + 1.0)
        return reward + self.QUESTING * self.time_left - 2 * self.EFFORT

    def _prospects(self, clearing: int) -> float:
        """What could be done in a clearing with the items that are ready."""
        me, state, pack = self.me, self.state, self.me.pack
        suit, worths = state.suits[clearing], [0.0, 0.0]
        if has(state.ruins, clearing):
            worths.append(1.0 + self.ITEM if "torch" in pack else 0.6)
        for name in state.quests:
            if QUESTS[name].suit == suit and can_pay_for(me, QUESTS[name]):
                worths.append(self._quest(name))
        for card in me.hand:
            printing = CARDS[card]
            affordable = 0 < printing.cost.count(suit) == len(printing.cost) <= pack.count("hammer")
            if affordable and printing.item in state.item_supply:
                worths.append(self.craft_worth(card))
        can_aid = not MATCHING[suit].isdisjoint(me.hand)
        for other in state.others(me):
            if has(other.occupied(), clearing):
                if can_aid:
                    worths.append(self._aid(other, clearing) - 0.6 * self.CARD)
                if "sword" in pack and other.seat not in me.partners:
                    worths.append(self._fight(other, clearing) * min(pack.count("sword"), 1.5))
                if "crossbow" in pack and other.seat not in me.partners and me.relates_to(other):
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
                worth += self.REST * ITEM_WORTH[item_of(tile)]
        return worth * (0.4 + 0.6 * self.time_left) * (0.7 if self._count("hammer") else 1.0)

    def _slip(self, place: str) -> float:
        me, state = self.me, self.state
        if state.phase == "setup":
            return sum(has(state.ruins, it) for it in state.map.forests[place].clearings)
        staying = self._outlook(me.clearing) if me.clearing else self._mending()
        return (self._outlook(int(place)) if place.isdigit() else self._mending()) - staying - 0.01

    def _outlook(self, clearing: int) -> float:
        near = clearings(self.state.paths[clearing]) if "boot" in self.me.pack else ()
        onward = max([self._prospects(other) for other in near], default=0.0)
        return self._prospects(clearing) + (0.3 + self.ONWARD) * onward

    @classmethod
    def measures(cls, state: State, me: Vagabond) -> Measures:
        sound = [item_of(tile) for tile in me.pack if tile in DAMAGED]
        standings = list(me.standings.values())
        return {
            "sound": len(sound) / 4,
            "damaged": (len(me.pack) - len(sound)) / 2,
            "tired": max(0, sum(tile in REFRESHED for tile in me.pack) - me.refreshes()) / 3,
            **{item: min(sound.count(item), 3) for item in ITEMS},
            "hostile": standings.count(HOSTILE),
            "friendship": sum(standing * standing for standing in standings if standing > 0) / 5,
            "quests": len(me.completed) / 2,
            "ruins": state.ruins.bit_count() / 2,
        }


POLICY = VagabondPolicy
