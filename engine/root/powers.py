"""The crafted cards that act in their owner's turn (SD3 to SD9)."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from engine.root.actions import SKIP, Action, Attack, Move, Rob, Share, Skip, Spy, Tax, Use, verb_of
from engine.root.battle import attack_fault, attacks, start_battle
from engine.root.components import Card, card_title
from engine.root.effects import Did
from engine.root.frames import Frame, Options, Question
from engine.root.hands import Draw, TakeBlind, show_hand, use_up
from engine.root.maps import clearings
from engine.root.movement import move_fault
from engine.root.player import WARRIOR, Player
from engine.root.removal import Aftermath, remove
from engine.root.state import State


class Power:
    """Used at any gap in one phase, once a turn (C19)."""

    card: Card
    phase: str
    move: type[Action]
    needs: str

    def options(self, state: State, me: Player) -> Sequence[Action]:
        raise NotImplementedError

    def use(self, state: State, me: Player, move: Any) -> None:
        raise NotImplementedError


class RoyalClaim(Power):
    card, phase, move = "royal_claim", "birdsong", Use
    needs = "Royal Claim is used in your Birdsong, once crafted (SD4)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Use(self.card)]

    def use(self, state: State, me: Player, move: Use) -> None:
        use_up(state, me, self.card)
        state.score(me, me.ruled.bit_count(), "Royal Claim")


class StandAndDeliver(Power):
    card, phase, move = "stand_and_deliver", "birdsong", Rob
    needs = "Stand and Deliver! robs another player who holds a card, once a Birdsong (SD5)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Rob(other.seat) for other in state.others(me) if other.hand]

    def use(self, state: State, me: Player, move: Rob) -> None:
        state.effects.append(Did(me.seat, "used Stand and Deliver"))
        state.then(TakeBlind(me.seat, move.seat), Compensate(move.seat))


class Compensate(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.score(me, 1, "being robbed")


class Codebreakers(Power):
    card, phase, move = "codebreakers", "daylight", Spy
    needs = "Codebreakers shows another player's hand, once a Daylight (SD7)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Spy(other.seat) for other in state.others(me)]

    def use(self, state: State, me: Player, move: Spy) -> None:
        show_hand(state, state.players[move.seat], me)


class TaxCollector(Power):
    card, phase, move = "tax_collector", "daylight", Tax
    needs = "Tax Collector removes one of your warriors from the map, once a Daylight (SD8)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [Tax(clearing) for clearing in clearings(me.troops)]

    def use(self, state: State, me: Player, move: Tax) -> None:
        state.effects.append(Did(me.seat, "used Tax Collector"))
        remove(state, me, WARRIOR, move.clearing, 1, me.seat)
        state.then(Aftermath(me.seat), Draw(me.seat, 1))


POWERS: Final[dict[Card, Power]] = {
    power.card: power for power in (RoyalClaim(), StandAndDeliver(), Codebreakers(), TaxCollector())
}


def use_fault(me: Player, card: Card) -> str:
    """Why `use` does nothing with this card at a gap between actions."""
    if card not in me.crafted:
        return f"You have not crafted {card_title(card)}."
    power = POWERS.get(card)
    if power is None:
        return f"{card_title(card)} has its own moment, and comes up by itself then (C18)."
    return (
        power.needs if power.move is Use else f"{power.needs} Its move is: {verb_of(power.move)}."
    )


class BetterBurrowBank(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [Share(other.seat) for other in state.others(me)]

    def answer(self, state: State, me: Player, move: Share) -> None:
        state.stack.append(Draw(move.seat, 1))

    def prompt(self, state: State, me: Player) -> str:
        return "Better Burrow Bank: who else draws a card?"


class CommandWarren(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*attacks(state, me), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Attack):
            state.effects.append(Did(me.seat, "used Command Warren"))
            start_battle(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Command Warren: start a free battle?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return attack_fault(state, me, move) if isinstance(move, Attack) else None


class Cobbler(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*me.free_moves(state), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if not isinstance(move, Skip):
            state.effects.append(Did(me.seat, "used Cobbler"))
            me.make_free_move(state, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Cobbler: take a free move?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return move_fault(state, me, move) if isinstance(move, Move) else None


OPENERS: Final[dict[tuple[str, Card], Callable[[str], Sequence[Frame]]]] = {
    ("birdsong", "better_burrow_bank"): lambda seat: (Draw(seat, 1), BetterBurrowBank(seat)),
    ("daylight", "command_warren"): lambda seat: (CommandWarren(seat),),
    ("evening", "cobbler"): lambda seat: (Cobbler(seat),),
}
"""What a crafted card does at the start of a phase."""
