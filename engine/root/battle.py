"""A battle, step by step (C28 to C40)."""

from typing import Final

from engine.chance import Chance
from engine.effects import Announced
from engine.root.actions import DONE, SKIP, Action, Ambush, Attack, Dice, First, Luck, Use
from engine.root.battle_cards import after_roll_cards, ignores_ambush, use_after_roll
from engine.root.components import AMBUSHES, card_title, matching, without
from engine.root.effects import Ambushed, Attacked, Rolled, Struck
from engine.root.frames import BY_CHANCE, Frame, Gamble, Options, Question
from engine.root.hands import PutAway, card_fault
from engine.root.maps import Region, clearings
from engine.root.player import Player
from engine.root.removal import Aftermath
from engine.root.state import Battle, State

AMBUSH_HITS: Final = 2
FACES: Final = range(4)
ROLLS: Final = tuple(Dice((one, other)) for one in FACES for other in FACES)


def attacks(state: State, me: Player, area: Region = -1) -> list[Attack]:
    """Every battle that can be started in an area."""
    found: list[Attack] = []
    if area := area & me.fighters():
        for enemy in state.players.values():
            if enemy is not me and (met := area & enemy.occupied()) and enemy.seat != me.partner:
                found += [Attack(clearing, enemy.seat) for clearing in clearings(met)]
    return found


def attack_fault(state: State, me: Player, move: Attack) -> str | None:
    if not me.fighters() >> move.clearing & 1:
        return f"You have nothing to attack with in {move.clearing} (C28)."
    if move.seat in (me.seat, me.partner):
        return "You can battle only an enemy (C6, C64)."
    if not state.players[move.seat].occupied() >> move.clearing & 1:
        return f"The {move.seat.capitalize()} has no piece in {move.clearing} (C28)."
    return None


def start_battle(state: State, me: Player, move: Attack) -> None:
    defender = state.players[move.seat]
    state.battle = battle = Battle(me.seat, defender.seat, move.clearing)
    state.effects.append(Attacked(me.seat, defender.seat, move.clearing))
    state.stack += (End(me.seat), Roll(me.seat))
    if defender.hand and not ignores_ambush(me):
        state.stack.append(LayAmbush(defender.seat))
    me.on_battle(state, battle)
    defender.on_battle(state, battle)


def assign_dice(defender: Player, faces: tuple[int, int]) -> tuple[int, int]:
    """The attacker's die, then the defender's (C34)."""
    high, low = max(faces), min(faces)
    return (low, high) if defender.defends_with_high_die else (high, low)


def exchange(state: State, battle: Battle, dice: tuple[int, int]) -> tuple[Struck, Struck]:
    """What the attacker deals with the first die, and the defender with the second."""
    me, foe = state.players[battle.attacker], state.players[battle.defender]
    dealt = _count_hits(state, battle, me, foe, dice[0])
    return dealt, _count_hits(state, battle, foe, me, dice[1])


def _count_hits(state: State, battle: Battle, me: Player, foe: Player, die: int) -> Struck:
    """C35 to C38."""
    cap, extras = me.cap(state, battle), me.extra_hits(battle)
    if me.seat == battle.attacker and foe.is_defenseless(battle.clearing):
        extras += ("defenseless",)
    if battle.extras:
        extras += tuple(name for dealer, name in battle.extras if dealer == me.seat)
    ignored = foe.seat in battle.armored
    hits = (0 if ignored else min(die, cap)) + len(extras)
    return Struck(me.seat, die, cap, ignored, extras, hits)


def _battle(state: State) -> Battle:
    assert state.battle
    return state.battle


class LayAmbush(Question, frozen=True):
    """C29. Whoever holds any card is asked, so that being asked tells nothing."""

    def run(self, state: State, me: Player) -> Options:
        if AMBUSHES.isdisjoint(me.hand):
            return (SKIP,)
        fitting = matching(me.hand, state.suits[_battle(state).clearing])
        return [*(Ambush(card) for card in fitting if card in AMBUSHES), SKIP]

    def is_telling(self, state: State, me: Player) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Ambush):
            me.hand = without(me.hand, move.card)
            state.aside += (move.card,)
            state.effects.append(Ambushed(me.seat, move.card, foils=False))
            state.then(FoilAmbush(_battle(state).attacker), PutAway(me.seat, move.card))

    def prompt(self, state: State, me: Player) -> str:
        battle = _battle(state)
        return f"The {battle.attacker.capitalize()} attacked you in {battle.clearing}. Ambush?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Ambush):
            return None
        fault = card_fault(me, move.card, state.suits[_battle(state).clearing])
        return fault or f"{card_title(move.card)} is not an ambush card (C29)."


class FoilAmbush(LayAmbush, frozen=True):
    """C30, C31."""

    def answer(self, state: State, me: Player, move: Action) -> None:
        battle = _battle(state)
        if isinstance(move, Ambush):
            me.hand = without(me.hand, move.card)
            state.effects.append(Ambushed(me.seat, move.card, foils=True))
            state.discard(move.card)
        else:
            state.stack.append(Aftermath(me.seat))
            me.take_hits(state, battle.clearing, AMBUSH_HITS, battle.defender)

    def prompt(self, state: State, me: Player) -> str:
        return f"Ambush! Foil it with one of your own, or take {AMBUSH_HITS} hits."


class Roll(Gamble, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        if me.fighters() >> _battle(state).clearing & 1:
            return BY_CHANCE
        state.effects.append(Announced("No attacker was left, so the battle ended."))  # C32
        return None

    def roll(self, state: State, me: Player, chance: Chance) -> Luck:
        return (
            Dice(state.next_dice[0]) if state.next_dice else chance.pick("dice", state.rolls, ROLLS)
        )

    def alternatives(self, state: State, me: Player) -> list[Dice]:
        return [roll for roll in ROLLS if roll.faces[0] >= roll.faces[1]]

    def allows(self, state: State, me: Player, luck: Luck) -> bool:
        return luck in ROLLS

    def answer(self, state: State, me: Player, luck: Dice) -> None:
        battle = _battle(state)
        defender = state.players[battle.defender]
        state.rolls += 1
        state.next_dice = state.next_dice[1:]
        battle.dice = assign_dice(defender, luck.faces)
        state.effects.append(Rolled(luck.faces))
        state.stack.append(DealHits(me.seat))
        if me.crafted or defender.crafted:
            state.stack.append(OrderSides(me.seat))


class OrderSides(Question, frozen=True):
    """C36. Each side is asked once."""

    def run(self, state: State, me: Player) -> Options:
        return [First(seat) for seat in self._sides(state)]

    def answer(self, state: State, me: Player, move: First) -> None:
        later = (UseCards(seat) for seat in self._sides(state) if seat != move.seat)
        state.then(UseCards(move.seat), *later)

    def prompt(self, state: State, me: Player) -> str:
        return "Both sides have cards to use after the roll. Who decides first?"

    def _sides(self, state: State) -> list[str]:
        battle = _battle(state)
        sides = (battle.attacker, battle.defender)
        return [seat for seat in sides if after_roll_cards(battle, state.players[seat])]


class UseCards(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return [*map(Use, after_roll_cards(_battle(state), me)), DONE]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Use):
            use_after_roll(state, _battle(state), me, move.card)
            state.stack.append(self)

    def prompt(self, state: State, me: Player) -> str:
        return "The dice are rolled. Use a crafted card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Use):
            return f"{card_title(move.card)} is not a crafted card that you can use now (C36)."
        return None


class DealHits(Frame, frozen=True):
    """C37, C39: both totals are fixed before any piece comes off."""

    def run(self, state: State, me: Player) -> None:
        battle = _battle(state)
        assert battle.dice
        foe = state.players[battle.defender]
        dealt, taken = exchange(state, battle, battle.dice)
        state.effects += (dealt, taken)
        state.stack.append(Aftermath(me.seat))
        if taken.hits:
            me.take_hits(state, battle.clearing, taken.hits, foe.seat)
        if dealt.hits:
            foe.take_hits(state, battle.clearing, dealt.hits, me.seat)


class End(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        me.after_battle(state, _battle(state))
        state.battle = None
