"""What every faction knows: how to rate a move at a glance, with no look ahead.

A rating is roughly in points, and doing nothing rates 0. Names in capitals are tastes, tuned by
self-play (see docs/bots.md). A policy reads only its own seat's secrets, so it rates the same on
a view as on the full state.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, Generic, TypeVar

from engine.root.bots.stand_in import plain_worth, table_worth, worth_after
from engine.root.maps import MAP_EVENTS
from engine.root.model import actions as act
from engine.root.model.actions import Action, Move
from engine.root.model.cards import AMBUSHES, BIRD, CARDS, DOMINANCE, MATCHING, SUIT, Card
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, clearings, has, only, region
from engine.root.model.rule import Faction
from engine.root.model.state import WINNING_SCORE, State
from engine.root.rules.dominance import dominates
from engine.root.rules.forecast import attack_odds
from engine.root.rules.hits import cap

Me = TypeVar("Me", bound=Player)

FIRST = 20.0
"""Added to a free action worth taking, so that it comes before those that would close it."""

Measures = dict[str, float]

POWER_WORTH = {
    "better_burrow_bank": 1.6,
    "cobbler": 1.0,
    "command_warren": 1.2,
    "royal_claim": 3.0,
    "armorers": 0.8,
    "sappers": 0.7,
    "brutal_tactics": 0.6,
    "scouting_party": 0.5,
    "tax_collector": 0.6,
    "stand_and_deliver": 0.4,
    "codebreakers": 0.05,
    "coffin_makers": 3.0,
    "master_engravers": 1.6,
    "murine_broker": 1.6,
    "eyrie_emigre": 1.4,
    "charm_offensive": 1.0,
    "league_of_adventurous_mice": 1.0,
    "soup_kitchens": 1.0,
    "propaganda_bureau": 0.9,
    "corvid_planners": 0.9,
    "tunnels": 0.7,
    "false_orders": 0.7,
    "swap_meet": 0.7,
    "saboteurs": 0.7,
    "boat_builders": 0.6,
    "fox_partisans": 0.5,
    "rabbit_partisans": 0.5,
    "mouse_partisans": 0.5,
    "informants": 0.4,
}

_SHELTER = (0.0, 0.4, 0.68, 0.86, 0.95, 1.0)
"""How much of the risk to a clearing so many warriors take away."""


class Policy(Generic[Me]):
    """Made afresh for each decision. A faction's `policy.py` subclasses it, as `POLICY`.

    As it stands it is the stand-in for a faction that has none.
    """

    piece_worth: ClassVar[Mapping[str, float]] = {}
    """What losing each of its buildings and tokens costs the faction."""
    provokes: ClassVar[tuple[str, ...]] = ()
    """Its pieces that cost a rival a card to remove, or to move in beside."""
    reasons: ClassVar[Mapping[type[Action], str]] = {}
    """What a hint says of its own moves."""
    opens_with_a_move: ClassVar[tuple[type[Action], ...]] = ()
    """Its actions that a hint gives together with their first move."""

    patience: ClassVar[int] = 2
    """A multiplier on the guesses that a search spends, less where turns hold many decisions."""

    WARRIOR: ClassVar[float] = 0.35
    CARD: ClassVar[float] = 0.5
    BIRD_CARD: ClassVar[float] = 0.5
    AMBUSH_CARD: ClassVar[float] = 0.5
    ITEM_CARD: ClassVar[float] = 0.4
    POWER: ClassVar[float] = 1.0
    ARMING: ClassVar[float] = 0.4
    """The cost of crafting an item that a rival could then be given."""
    MENACE: ClassVar[float] = 0.35
    LEAD: ClassVar[float] = 0.04
    GUARD: ClassVar[float] = 0.35
    PROWL: ClassVar[float] = 0.4
    """How much of a battle's worth lies in being placed to fight it."""
    OUTRAGE: ClassVar[float] = 0.8

    def __init__(self, state: State, me: Me) -> None:
        self.state, self.me = state, me
        self.frame: Any = state.stack[-1]
        self.enemies = state.enemies(me)
        self.best_score = max([player.score for player in state.players.values()])
        self.time_left = min(1.0, (WINNING_SCORE - self.best_score) / 24)
        self.minds_the_leader = True
        self._menaces: dict[str, float] = {}
        self._posts: dict[tuple[int, int], float] = {}

    def rate(self, move: Action) -> float:
        me = self.me
        match move:
            case act.Done() | act.Skip():
                return 0.0
            case Move():
                return self.rate_move(move)
            case act.Attack(clearing, seat):
                return self.battle(clearing, self.state.players[seat], me.warriors[clearing])
            case act.Craft(card):
                worth = self.craft_worth(card)
                return FIRST + worth if worth > 0 else worth
            case act.Spend(card) | act.Discard(card) | act.Give(card):
                return -self.card_worth(card)
            case act.Ambush(card):
                return self._ambush() - 0.1 * (SUIT[card] == BIRD)
            case act.Lose(piece) if me.figures and piece not in (WARRIOR, *me.stocks):
                return -FIRST  # a figure, such as a leader
            case act.Lose(piece):
                return -self.piece_worth.get(piece, self.WARRIOR)
            case act.Use(card):
                return self._use(card)
            case act.Share(seat):
                return -self.menace(self.state.players[seat])
            case act.Rob(seat):
                victim = self.state.players[seat]
                return FIRST * (victim.dominance is not None or victim.score < me.score - 5) - 0.1
            case act.Tax(clearing):
                loss = self.post(clearing, 0) - self.post(clearing, -1) + self.WARRIOR
                return self.CARD * (len(me.hand) < 4) - loss
            case act.Dominate(card):
                return FIRST if self.should_dominate(card) else -FIRST
            case act.Claim(card):
                fee = min(self.card_worth(it) for it in me.hand if it in MATCHING[SUIT[card]])
                return FIRST if me.score >= 10 and self.should_dominate(card) else -fee - 1
            case act.First(seat):
                return float(seat != me.seat)
        if self._is_unlearnt(move):
            return worth_after(self.state, me, move) - self._worth_now - 0.01
        return -0.01

    @cached_property
    def _worth_now(self) -> float:
        return table_worth(self.state, self.me)

    def _is_unlearnt(self, move: Action) -> bool:
        """Whether it is a stand-in's to make, or one that a map or a stand-in's faction offers."""
        if isinstance(move, MAP_EVENTS):
            return True
        blind = (it for it in self.state.rules.factions.values() if _class_for(type(it)) is Policy)
        return any(it.seat == self.me.seat or type(move) in it.events for it in blind)

    def reason(self, move: Action) -> str | None:
        return self.reasons.get(type(move))

    @classmethod
    def measures(cls, state: State, me: Any) -> Measures:
        """What `win_chance` weighs of its board, beside what it weighs for every faction."""
        return {}

    # Rivals

    def menace(self, enemy: Player) -> float:
        """How much of a rival's loss counts as our gain. It rises with their lead."""
        if (menace := self._menaces.get(enemy.seat)) is None:
            if not self.minds_the_leader:
                menace = self.MENACE
            elif enemy.dominance:
                menace = 2.0 if enemy.can_dominate and dominates(self.state, enemy) else 0.2
            else:
                lead = enemy.score - self.me.score
                menace = max(0.1, self.MENACE + self.LEAD * lead)
                if enemy.score == self.best_score and enemy.score > 18:
                    menace += self.LEAD * (enemy.score - 18)
            if len(self.enemies) == 1:
                menace = max(menace, 0.9)
            self._menaces[enemy.seat] = menace
        return menace

    def goal(self, player: Player) -> Region:
        """The clearings that a player's dominance card is about."""
        if not (player.dominance and player.can_dominate):
            return 0
        suit = SUIT[player.dominance]
        return region(self.state.map.opposite) if suit == BIRD else self.state.of_suit[suit]

    def rival_presence(self, clearing: int) -> int:
        """The presence that we must beat to rule."""
        most = 0
        for player in self.state.players.values():
            if player is not self.me and player.presence[clearing] > most:
                most = player.presence[clearing]
        return max(0, most - self.tie_break(self.me))

    def tie_break(self, player: Player) -> bool:
        return any(rule.wins_ties(player) for rule in self.state.rules.wins_ties)

    def danger(self, clearing: int) -> float:
        """From 0 to 1, by the enemy warriors in and next to a clearing."""
        near, threat = self.state.paths[clearing], 0
        for enemy in self.enemies:
            strength = 2 * enemy.warriors[clearing]
            for other in clearings(near & enemy.troops):
                strength += enemy.warriors[other] - 1
            threat = max(threat, strength)
        return min(1.0, 0.2 + threat / 6)

    # Battle

    def battle(self, clearing: int, enemy: Player, warriors: int) -> float:
        chances = attack_odds(self.state, self.me, enemy, clearing, min(warriors, 3))
        if not enemy.warrior_count:  # a pawn: hits score nothing, but slow him down
            return 0.7 * chances.kills * self.menace(enemy) - 0.9 * self.WARRIOR - 0.15
        pieces = enemy.pieces_in(clearing) if has(enemy.holdings, clearing) else ()
        worth = chances.kills * self.menace(enemy) * 0.6 - chances.hits_taken * self.WARRIOR
        worth += chances.razed * self.spoils(enemy, pieces)
        return worth + self.blocking(enemy, clearing, chances.kills + chances.razed)

    def blocking(self, enemy: Player, clearing: int, removed: float) -> float:
        """The worth of removing so many pieces from a clearing that a dominance card needs."""
        held = self.goal(enemy) & enemy.ruled if enemy.dominance else 0
        if not (has(held, clearing) and self.minds_the_leader):
            return 0.0
        runner_up = max(other.presence[clearing] for other in self.state.others(enemy))
        margin = enemy.presence[clearing] - runner_up + self.tie_break(enemy)
        share = min(1.0, removed / max(1, margin))  # a rule may keep it theirs with no lead
        urgency = 12.0 if dominates(self.state, enemy) else 4.0
        return urgency * share * share

    def spoils(self, enemy: Player, pieces: Sequence[str]) -> float:
        """What removing one of these is worth, on average."""
        if not pieces:
            return 0.0
        harm = 0.0
        for piece in pieces:
            harm += piece_worth(self.state, enemy, piece) * self.menace(enemy)
            if piece in policy_of(self.state, enemy).provokes:
                harm -= self.OUTRAGE * 0.6
        return (not self.me.dominance) + harm / len(pieces)

    def _ambush(self) -> float:
        battle = self.state.battle
        assert battle
        attackers = self.state.players[battle.attacker].warriors[battle.clearing]
        at_stake = len(self.me.pieces_in(battle.clearing)) + (attackers == 2)
        return 1.0 if at_stake or battle.attacker == self.me.seat or attackers != 1 else -1.0

    def extra_hit(self) -> float:
        """Whether one more hit would remove anything, with the dice known: 1 or -1."""
        return self._use("sappers")

    def _use(self, card: Card) -> float:
        me, battle = self.me, self.state.battle
        if battle is None or battle.dice is None:  # Royal Claim
            points = me.ruled.bit_count()
            return FIRST if points >= 5 or self.best_score + points >= 26 else -1.0
        attacking = battle.attacker == me.seat
        foe = self.state.players[battle.defender if attacking else battle.attacker]
        ours, theirs = battle.dice if attacking else battle.dice[::-1]
        if card == "armorers":
            hits = min(theirs, cap(self.state, battle, foe, me))
            exposed = hits > me.warriors[battle.clearing] and me.holdings >> battle.clearing & 1
            return 1.0 if hits >= 2 or exposed else -1.0
        hits = min(ours, cap(self.state, battle, me, foe)) + (
            attacking and not foe.warriors[battle.clearing]
        )
        standing = foe.warriors[battle.clearing] - hits
        razes = standing <= 0 < standing + len(foe.pieces_in(battle.clearing))
        if card == "sappers":
            return 1.0 if razes or standing > 0 else -1.0
        return 1.0 if razes and foe.score < min(me.score + 3, 26) else -1.0

    # The map

    def rate_move(self, move: Move) -> float:
        count, origin, end, post = move.count, move.origin, move.destination, self.post
        worth = post(origin, -count) - post(origin, 0) + post(end, count) - post(end, 0)
        for enemy in self.state.others(self.me):
            for piece in policy_of(self.state, enemy).provokes:
                if end in enemy.sites[piece]:
                    worth -= self.OUTRAGE * (0.5 + self.menace(enemy))
        return worth - 0.02

    def post(self, clearing: int, change: int) -> float:
        """The worth of our place in a clearing, with so many more or fewer warriors there."""
        key = clearing, change
        if (worth := self._posts.get(key)) is None:
            worth = self._posts[key] = self.garrison(clearing, self.me.warriors[clearing] + change)
        return worth

    def garrison(self, clearing: int, warriors: int) -> float:
        me, here, worth = self.me, only(clearing), 0.0
        margin = me.presence[clearing] - me.warriors[clearing] + warriors
        margin -= self.rival_presence(clearing)
        if margin > 0:
            worth += self.rule_worth(clearing) * (0.85 + 0.05 * min(margin, 3))
            if self.goal(me) & here:
                worth += 4.0 + 0.5 * min(margin, 5)
        if warriors and me.holdings & here:
            stake = 0.0
            for piece in me.pieces_in(clearing):
                stake += piece_worth(self.state, me, piece) + 0.5
            worth += self.GUARD * stake * self.danger(clearing) * _SHELTER[min(warriors, 5)]
        prey = 0.0
        for enemy in self.enemies:
            if enemy.dominance and margin > 0 and self.goal(enemy) & here:
                worth += 2.0 * self.menace(enemy)
            if warriors and (enemy.troops | enemy.holdings) & here:
                prey = max(prey, self.battle(clearing, enemy, warriors))
        return worth + self.PROWL * prey

    def rule_worth(self, clearing: int) -> float:
        return 0.1

    def should_dominate(self, card: Card) -> bool:
        """Only when points look lost and the clearings are held with warriors to spare."""
        me, state = self.me, self.state
        if me.dominance or self.best_score - me.score < 6 or me.score > 20:
            return False
        secure = region(
            it for it in clearings(me.ruled) if me.presence[it] - self.rival_presence(it) >= 3
        )
        if SUIT[card] == BIRD:
            return any(has(secure, a) and has(secure, b) for a, b in state.map.opposite.items())
        return (secure & state.of_suit[SUIT[card]]).bit_count() >= 3

    # Cards

    def card_worth(self, card: Card) -> float:
        """What keeping it in hand is worth."""
        printing, worth = CARDS[card], self.CARD
        if printing.suit == BIRD:
            worth += self.BIRD_CARD
        if card in AMBUSHES:
            return worth + self.AMBUSH_CARD
        if card in DOMINANCE:
            return worth - 0.1
        if printing.item in self.state.item_supply:
            return worth + self.ITEM_CARD * self.me.points_for_item(printing.vp) * self.reach(card)
        return worth + 0.1 * POWER_WORTH.get(card, 0.0) * self.reach(card)

    def reach(self, card: Card) -> float:
        """How near we are to having the crafting pieces for a card, from 0 to 1."""
        return 0.5

    def craft_worth(self, card: Card) -> float:
        printing, me = CARDS[card], self.me
        if printing.item:
            points = 0 if me.dominance else me.points_for_item(printing.vp)
            armed = any(not enemy.warrior_count for enemy in self.enemies)
            gain = points - self.ARMING * armed * self.time_left
        elif printing.kind == "persistent":
            gain = self.POWER * POWER_WORTH[card] * (0.3 + self.time_left)
        else:
            gain = self._favor(self.state.of_suit[printing.suit])
        return gain - self.time_left * (self.CARD + self.BIRD_CARD * (printing.suit == BIRD))

    def _favor(self, area: Region) -> float:
        worth = -2.0
        for enemy in self.enemies:
            for clearing in clearings(area & enemy.occupied()):
                worth += self.wipe_worth(enemy, clearing)
        return worth

    def wipe_worth(self, enemy: Player, clearing: int) -> float:
        pieces = enemy.pieces_in(clearing)
        kills = 0.6 * enemy.warriors[clearing] * self.menace(enemy)
        return kills + len(pieces) * self.spoils(enemy, pieces)


@cache
def _class_for(faction: type[Faction]) -> type[Policy[Any]]:
    own: type[Policy[Any]] = faction.part("policy").POLICY if faction.has_part("policy") else Policy
    return own


def policy_of(state: State, player: Player) -> type[Policy[Any]]:
    return _class_for(type(state.faction(player)))


def is_stand_in(state: State, player: Player) -> bool:
    return policy_of(state, player) is Policy


def policy_for(state: State) -> Policy[Any]:
    """That of the seat to act."""
    assert state.actor
    me = state.players[state.actor]
    return _with_tactics(type(state.faction(me)), state.deck_type.name)(state, me)


@cache
def _with_tactics(faction: type[Faction], deck: str) -> type[Policy[Any]]:
    """A deck that `Policy` does not know has a module here, of its name."""
    own = _class_for(faction)
    if not find_spec(module := f"{__package__}.{deck}"):
        return own
    return type(own.__name__, (import_module(module).Tactics, own), {})


def piece_worth(state: State, owner: Player, piece: str) -> float:
    return policy_of(state, owner).piece_worth.get(piece) or plain_worth(owner, piece)


def crafting_reach(state: State, sites: Sequence[int], card: Card) -> float:
    """The share of a card's cost that pieces in these clearings could pay."""
    suits, cost = [state.suits[site] for site in sites], CARDS[card].cost
    met = 0
    for suit in cost:
        if suit in suits:
            suits.remove(suit)
            met += 1
    return 1.0 if met == len(cost) else 0.4 * met / len(cost)
