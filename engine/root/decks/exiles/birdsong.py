"""The cards that act in their owner's Birdsong (EP4, EP8, EP11, EP15)."""

from collections.abc import Sequence
from typing import Final

from engine.game import Seat
from engine.root.decks.exiles.coffins import COFFIN_MAKERS, empty_coffins
from engine.root.decks.exiles.moves import (
    HANDED_BACK,
    PLAYED_OUT,
    SABOTAGED,
    Barter,
    Mislead,
    Sabotage,
)
from engine.root.model.actions import SKIP, Action, Attack, Give, Move
from engine.root.model.cards import CARDS, card_title
from engine.root.model.effects import NEW_ACTION, Did
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.hands import PickBlind, card_fault
from engine.root.rules.move import GrantedMove, entering_fault, leaving_fault, move_fault, ways_for
from engine.root.rules.piles import move_card, use_up
from engine.root.rules.powers import Power
from engine.root.rules.turn import check_dominance
from engine.words import counted, possessive, seat_title

EMIGRE: Final = "eyrie_emigre"
_EMIGRE_NAME: Final = CARDS[EMIGRE].name


class Saboteurs(Rule, frozen=True):
    phase = "birdsong"

    def open_phase(self, state: State, player: Player) -> Steps:
        return (ChooseSabotage(self.seat),)


class ChooseSabotage(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*(Sabotage(it.seat, card) for it in state.enemies(me) for card in it.crafted), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if not isinstance(move, Sabotage):
            return
        victim = state.players[move.seat]
        state.effects.append(Did(me.seat, f"sabotaged the {victim.title}", is_notable=True))
        use_up(state, me, "saboteurs", PLAYED_OUT)
        use_up(state, victim, move.card, SABOTAGED)
        if move.card == COFFIN_MAKERS:
            empty_coffins(state, victim)
        state.effects.append(NEW_ACTION)  # what follows may need no question
        check_dominance(state, me)  # the check may come second, once Soup Kitchens is gone (EP20)

    def prompt(self, state: State, me: Player) -> str:
        return "Use Saboteurs on a crafted card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Sabotage):
            return None
        if state.players[move.seat] not in state.enemies(me):
            return "Saboteurs can hit only an enemy (EP4)."
        owner = possessive(seat_title(move.seat))
        return f"{card_title(move.card)} is not among the {owner} crafted cards (EP4)."


class FalseOrders(Power, frozen=True):
    card, phase, move = "false_orders", "birdsong", Mislead
    needs = "False Orders is used in your Birdsong, on an enemy whose warriors can move (EP11)."

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        """It is discarded, not used for the turn: whoever crafts in Birdsong may play both."""
        return self.options(state, player)

    def options(self, state: State, me: Player) -> Sequence[Action]:
        enemies = state.enemies(me)
        return [Mislead(it.seat) for it in enemies if state.faction(it).forced_moves(state, it)]

    def act(self, state: State, me: Player, move: Mislead) -> None:
        deed = f"gave the {seat_title(move.seat)} False Orders"
        state.effects.append(Did(me.seat, deed, is_notable=True))
        use_up(state, me, self.card, PLAYED_OUT)
        state.then(ForceMove(me.seat, move.seat))


class ForceMove(Question, frozen=True):
    """One player chooses it, but it is the enemy's own move (EP29)."""

    enemy: Seat

    def mover(self) -> Seat:
        return self.enemy

    def run(self, state: State, me: Player) -> Options:
        enemy = state.players[self.enemy]
        return state.faction(enemy).forced_moves(state, enemy)

    def answer(self, state: State, me: Player, move: Action) -> None:
        enemy = state.players[self.enemy]
        state.faction(enemy).make_forced_move(state, enemy, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"False Orders: move half of the {possessive(seat_title(self.enemy))} warriors."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Move):
            return None
        enemy, origin, end = state.players[self.enemy], move.origin, move.destination
        if not enemy.loose_warriors(origin):
            return f"No warrior of the {enemy.title} in {origin} can be moved (EP11)."
        if not has(ways_for(state, enemy)[origin], end):
            return f"No path joins {origin} and {end} for the {enemy.title} (EP29)."
        if fault := leaving_fault(state, enemy, origin) or entering_fault(state, enemy, end):
            return fault
        forced = (it for it in self.run(state, me) or () if isinstance(it, Move))
        half = next(it.count for it in forced if it.origin == origin)
        return f"Half of them go, rounded up: {counted(half, 'warrior')} (EP11)."


class SwapMeet(Power, frozen=True):
    card, phase, move = "swap_meet", "birdsong", Barter
    needs = "Swap Meet trades with another player who holds a card, once a Birdsong (EP15)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Barter(other.seat) for other in state.others(me) if other.hand]

    def act(self, state: State, me: Player, move: Barter) -> None:
        state.effects.append(Did(me.seat, "used Swap Meet"))
        state.then(PickBlind(me.seat, move.seat), HandBack(me.seat, move.seat))


class HandBack(Question, frozen=True):
    other: Seat

    def run(self, state: State, me: Player) -> Options:
        return [Give(card) for card in dict.fromkeys(me.hand)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Give) -> None:
        move_card(state, me, move.card, hand_of(me.seat), hand_of(self.other), HANDED_BACK)

    def prompt(self, state: State, me: Player) -> str:
        return f"Swap Meet: give the {seat_title(self.other)} which card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Give) else None


class EyrieEmigre(Rule, frozen=True):
    def close_phase(self, state: State, player: Player) -> Steps:
        is_due = player.seat == self.seat and state.phase == "birdsong"
        return (EmigreMove(self.seat),) if is_due else ()


class EmigreMove(GrantedMove, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*state.faction(me).free_moves(state, me), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move == SKIP:
            use_up(state, me, EMIGRE)
            return
        state.effects.append(Did(me.seat, f"used {_EMIGRE_NAME}"))
        state.then(EmigreBattle(me.seat, move.arrival()))
        state.faction(me).make_free_move(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"{_EMIGRE_NAME}: move and then battle there, or lose the card."

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        if move == SKIP:
            return f"You will lose {_EMIGRE_NAME}."
        targets = NOWHERE
        for enemy in state.enemies(me):
            targets |= enemy.occupied()
        if has(targets & state.map.everywhere, move.arrival()):
            return None
        return f"With nobody to battle there, you will lose {_EMIGRE_NAME}."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return move_fault(state, me, move) if isinstance(move, Move) else None


class EmigreBattle(Question, frozen=True):
    clearing: int
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*attacks(state, me, only(self.clearing) & state.map.everywhere), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Attack):
            start_battle(state, me, move)
        else:
            use_up(state, me, EMIGRE)

    def prompt(self, state: State, me: Player) -> str:
        return f"{_EMIGRE_NAME}: battle in {self.clearing}, or lose the card."

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        return f"You will lose {_EMIGRE_NAME}." if move == SKIP else None

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Attack):
            return None
        if move.clearing != self.clearing:
            return f"The battle must be where you moved to, in {self.clearing} (EP8)."
        return attack_fault(state, me, move)
