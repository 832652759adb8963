"""A battle, step by step (C28 to C40)."""

from functools import lru_cache
from typing import Final

from engine.chance import Chance
from engine.effects import Announced
from engine.game import Seat
from engine.root.model.actions import (
    DONE,
    SKIP,
    Action,
    Ambush,
    Attack,
    ChanceOutcome,
    Dice,
    First,
    Use,
)
from engine.root.model.battle import Battle
from engine.root.model.cards import AMBUSHES, card_title
from engine.root.model.effects import AMBUSHED, FOILED, Attacked, Did, Rolled
from engine.root.model.frames import ChanceStep, Frame, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import ANYWHERE, Region, clearings, has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import ASIDE, hand_of
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import PutAway, card_fault
from engine.root.rules.hits import (
    ROLLS,
    assign_dice,
    defends_with_high_die,
    exchange,
    helpers,
    hired_by,
    shield_of,
)
from engine.root.rules.piles import move_card, spend
from engine.root.rules.remove import Aftermath
from engine.words import counted, seat_title

AMBUSH_HITS: Final = 2


def fronts(state: State, me: Player, against: Seat) -> Region:
    """Where a player has something, of their own or hired, to attack an enemy with."""
    hired = hired_by(state, me, against) if state.rules.fights_for else None
    return me.fighters() | hired.troops if hired else me.fighters()


def attacks(state: State, me: Player, area: Region = ANYWHERE) -> list[Attack]:
    """Every battle that can be started in an area."""
    found: list[Attack] = []
    if state.rules.fights_for:
        for it in state.enemies(me):
            found += _attacks_on(it.seat, area & fronts(state, me, it.seat) & it.occupied())
    elif armed := area & me.fighters():
        for it in state.players.values():
            if it is not me and (met := armed & it.occupied()) and it.seat not in me.partners:
                found += _attacks_on(it.seat, met)
    return found


@lru_cache(1024)
def _attacks_on(seat: Seat, area: Region) -> tuple[Attack, ...]:
    return tuple([Attack(clearing, seat) for clearing in clearings(area)])


def attack_fault(state: State, me: Player, move: Attack) -> str | None:
    if not has(fronts(state, me, move.seat), move.clearing):
        return f"You have nothing to attack with in {move.clearing} (C28)."
    if move.seat == me.seat or move.seat in me.partners:
        return "You can battle only an enemy (C6, C64)."
    if not has(state.players[move.seat].occupied(), move.clearing):
        return f"No piece of the {seat_title(move.seat)} is in {move.clearing} (C28)."
    return None


def can_be_ambushed(state: State, battle: Battle) -> bool:
    """For all that the attacker knows."""
    defender = state.players[battle.defender]
    if not (defender.has_secret_cards or _ambushes(state, battle, defender)):
        return False
    stoppers = state.rules.stops_ambush
    return not (stoppers and any(rule.stops_ambush(battle) for rule in stoppers))


def _ambushes(state: State, battle: Battle, me: Player) -> list[Action]:
    if AMBUSHES.isdisjoint(me.hand):
        return []
    fitting = usable(state, me, state.suits[battle.clearing])
    return [Ambush(card) for card in fitting if card in AMBUSHES]


def start_battle(state: State, me: Player, move: Attack, instigator: Seat | None = None) -> None:
    seat = me.seat
    state.battle = battle = Battle(seat, move.seat, move.clearing, instigator)
    if state.is_watched:
        joined = [it.seat for it in helpers(state, battle)] if state.rules.joins_defence else ()
        state.effects.append(Attacked(seat, move.seat, move.clearing, tuple(joined)))
    steps: list[Frame] = []
    for rule in state.rules.on_battle:
        steps += rule.on_battle(state, battle)
    for rule in state.rules.ambushes:
        steps += rule.ambushes(state, battle)
    if can_be_ambushed(state, battle):
        steps.append(LayAmbush(move.seat))
    state.then(*steps, Engage(seat), EndBattle(seat))


def battle_of(state: State) -> Battle:
    assert state.battle
    return state.battle


class LayAmbush(Question, frozen=True):
    """Whoever holds any secret card is asked, so that being asked tells nothing (C29)."""

    def run(self, state: State, me: Player) -> Options:
        battle = battle_of(state)
        if battle.unshielded:  # an earlier one may have ended the battle
            attacker = state.players[battle.attacker]
            if not has(fronts(state, attacker, battle.defender), battle.clearing):
                return None
        return [*_ambushes(state, battle, me), SKIP]

    def must_ask(self, state: State, me: Player) -> bool:
        return me.has_secret_cards

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Ambush):
            pass_off(state, me, move.card, state.suits[battle_of(state).clearing])
            move_card(state, me, move.card, hand_of(me.seat), ASIDE, AMBUSHED)
            foil = FoilAmbush(battle_of(state).attacker, AMBUSH_HITS)
            state.then(foil, PutAway(me.seat, move.card, AMBUSHED))

    def prompt(self, state: State, me: Player) -> str:
        battle = battle_of(state)
        return f"The {seat_title(battle.attacker)} attacked you in {battle.clearing}. Ambush?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Ambush):
            return None
        fault = card_fault(me, move.card, state.suits[battle_of(state).clearing])
        return fault or f"{card_title(move.card)} is not an ambush card (C29)."


class FoilAmbush(LayAmbush, frozen=True):
    """The attacker answers with an ambush card, or takes the hits (C30, C31)."""

    hits: int

    def _felt(self, state: State, me: Player) -> int:
        return self.hits - bool(shield_of(state, battle_of(state), me))

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Ambush):
            pass_off(state, me, move.card, state.suits[battle_of(state).clearing])
            spend(state, me, move.card, FOILED)
        else:
            battle, hits = battle_of(state), self._felt(state, me)
            if hits < self.hits:
                shield = shield_of(state, battle, me)
                state.effects.append(Did(me.seat, f"ignored a hit, by {shield}"))
            battle.unshielded += (me.seat,)
            choices = state.faction(me).take_hits(state, me, hits, battle.defender) if hits else ()
            state.then(*choices, Aftermath(me.seat))

    def prompt(self, state: State, me: Player) -> str:
        hits = counted(self._felt(state, me), "hit")
        return f"Ambush! Foil it with one of your own, or take {hits}."


class Engage(Frame, frozen=True):
    """Goes on to the roll, if the ambush left anything to attack with (C32, C33)."""

    def run(self, state: State, me: Player) -> None:
        battle = battle_of(state)
        if has(fronts(state, me, battle.defender), battle.clearing):
            steps: list[Frame] = []
            for rule in state.rules.before_roll:
                steps += rule.before_roll(state, battle)
            state.then(*steps, Roll(me.seat))
        else:
            state.effects.append(Announced("No attacker was left, so the battle ended."))


class Roll(ChanceStep, frozen=True):
    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        if state.next_dice:
            return Dice(state.next_dice[0])
        return chance.pick("dice", state.rolls, ROLLS)

    def alternatives(self, state: State, me: Player) -> list[Dice]:
        return [roll for roll in ROLLS if roll.faces[0] >= roll.faces[1]]

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return outcome in ROLLS

    def answer(self, state: State, me: Player, outcome: Dice) -> None:
        battle = battle_of(state)
        state.rolls += 1
        state.next_dice = state.next_dice[1:]
        high_defends = defends_with_high_die(state, state.players[battle.defender])
        battle.dice = assign_dice(outcome.faces, high_defends=high_defends)
        if state.is_watched:
            state.effects.append(Rolled(outcome.faces, battle.dice))
        state.stack.append(DealHits(me.seat))
        if state.rules.after_roll:
            state.stack.append(OrderSides(me.seat))
        for rule in state.rules.on_roll:
            state.then(*rule.on_roll(state, battle))


def _after_roll(state: State, side: Player) -> dict[Action, Rule]:
    """What one side may still use, with the dice known."""
    battle, found = battle_of(state), {}
    for rule in state.rules.after_roll:
        if move := rule.after_roll(state, battle, side):
            found[move] = rule
    return found


class OrderSides(Question, frozen=True):
    """The attacker says who decides first. Each side is asked once (C36)."""

    def run(self, state: State, me: Player) -> Options:
        return [*map(First, self._sides(state))]

    def answer(self, state: State, me: Player, move: First) -> None:
        later = [UseEffects(seat) for seat in self._sides(state) if seat != move.seat]
        state.then(UseEffects(move.seat), *later)

    def prompt(self, state: State, me: Player) -> str:
        return "Both sides have something to use after the roll. Who decides first?"

    def _sides(self, state: State) -> list[str]:
        battle = battle_of(state)
        sides = (battle.attacker, battle.defender)
        return [seat for seat in sides if _after_roll(state, state.players[seat])]


class UseEffects(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return [*_after_roll(state, me), DONE]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != DONE:
            state.then(self)
            _after_roll(state, me)[move].use_in_battle(state, battle_of(state))

    def prompt(self, state: State, me: Player) -> str:
        are_cards = all(isinstance(move, Use) for move in _after_roll(state, me))
        return f"The dice are rolled. Use {'a crafted card' if are_cards else 'an ability'}?"

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        rule = _after_roll(state, me).get(move)
        return rule.warning(state, move) if rule else None

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Use):
            return f"{card_title(move.card)} is not a crafted card that you can use now (C36)."
        return None


class DealHits(Frame, frozen=True):
    """Both totals are fixed before any piece comes off (C37, C39)."""

    def run(self, state: State, me: Player) -> None:
        battle = battle_of(state)
        assert battle.dice
        foe = state.players[battle.defender]
        dealt, taken = exchange(state, battle, battle.dice)
        if state.is_watched:
            state.effects += (dealt, taken)
        mine = state.faction(me).take_hits(state, me, taken.hits, foe.seat) if taken.hits else ()
        theirs = state.faction(foe).take_hits(state, foe, dealt.hits, me.seat) if dealt.hits else ()
        if battle.captor:
            mine = *mine, TakeCaptives(me.seat)
        state.then(*theirs, *mine, Aftermath(me.seat))


class TakeCaptives(Frame, frozen=True):
    """Whoever is removed after all still belongs to the batch of the battle's other losses."""

    def run(self, state: State, me: Player) -> None:
        battle = battle_of(state)
        if battle.captor and battle.captives:
            state.then(*battle.captor.take_captives(state, battle))


class EndBattle(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        battle, depth = battle_of(state), len(state.stack)
        for rule in state.rules.after_battle:
            rule.after_battle(state, battle)
        for rule in state.rules.before_fallout:
            state.then(*rule.before_fallout(state, battle, state.stack[depth:]))
        state.battle = None
