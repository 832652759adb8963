"""The turn's three phases (C17)."""

from collections.abc import Sequence
from typing import Final

from engine.root.model.actions import First
from engine.root.model.cards import SUIT
from engine.root.model.effects import NEW_ACTION, TurnBegan
from engine.root.model.frames import Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.rulebook import PHASES
from engine.root.model.state import State
from engine.root.rules.dominance import dominates


def _open(state: State, me: Player, phase: str, steps: Steps, following: type[Frame]) -> None:
    """Begin a phase. What other rules put at its start comes before the faction's steps."""
    state.phase, stack, seat = phase, state.stack, me.seat
    stack.append(following(seat))
    stack += steps[::-1]
    if not (state.rules.opening and (openers := state.rules.opening.get((seat, phase)))):
        return
    if openers[1:] and _order_matters(state, me, openers):
        stack.append(OrderOpeners(seat, openers))
        return
    for rule in openers[::-1]:
        state.then(*rule.open_phase(state, me))


def _order_matters(state: State, me: Player, openers: Sequence[Rule]) -> bool:
    """A player's own cards come before a rival's offer, which they can only help to pay for (EP20).

    One exception is a card that could use what is bought. The other is a price in items, which
    draws on the rival's supply: while that is short, it matters whether their warriors have come
    back from the coffins yet.
    """
    if any(rule.minds_order for rule in openers):
        return any(rule.open_phase(state, me) for rule in openers if rule.seat not in ("", me.seat))
    owners = [state.players[rule.seat] for rule in openers if rule.seat]
    are_short = (it.seat in state.coffin and it.supply < me.ready_items() for it in owners)
    return state.phase == "birdsong" and any(it is me for it in owners) and any(are_short)


class OrderOpeners(Question, frozen=True):
    openers: tuple[Rule, ...]
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [First(seat) for seat in dict.fromkeys(it.seat for it in self.openers) if seat]

    def answer(self, state: State, me: Player, move: First) -> None:
        rules = sorted(self.openers, key=lambda rule: rule.seat != move.seat)
        state.then(*(step for rule in rules for step in rule.open_phase(state, me)))

    def prompt(self, state: State, me: Player) -> str:
        return "Which comes first: your own crafted cards, or what is on sale?"


def check_dominance(state: State, me: Player) -> None:
    if me.dominance and me.can_dominate and dominates(state, me):
        state.win(me, f"by {SUIT[me.dominance]} dominance")


class _AfterPhase(Frame, frozen=True):
    is_closed: bool = False

    def waits(self, state: State, me: Player, phase: str) -> bool:
        """Lets the rules close the phase before. A card crafted in that phase is in time (EP3)."""
        if self.is_closed or state.phase != phase:
            return False
        steps = (step for rule in state.rules.close_phase for step in rule.close_phase(state, me))
        state.then(*steps, type(self)(self.seat, is_closed=True))
        return True


class Birdsong(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.current = self.seat
        if state.is_watched:
            state.effects.append(TurnBegan(self.seat, state.round))
        if me.dominance:
            check_dominance(state, me)
        steps = state.rules.factions[self.seat].birdsong(state, me)
        _open(state, me, "birdsong", steps, Daylight)


class Daylight(_AfterPhase, frozen=True):
    def run(self, state: State, me: Player) -> None:
        if state.rules.close_phase and self.waits(state, me, "birdsong"):
            return
        steps = state.rules.factions[self.seat].daylight(state, me)
        _open(state, me, "daylight", steps, Evening)


class Evening(_AfterPhase, frozen=True):
    def run(self, state: State, me: Player) -> None:
        if state.rules.close_phase and self.waits(state, me, "daylight"):
            return
        if state.is_watched:
            state.effects.append(NEW_ACTION)  # it may follow an action without a question
        steps = state.rules.factions[self.seat].evening(state, me)
        _open(state, me, "evening", steps, PassTurn)


class PassTurn(_AfterPhase, frozen=True):
    def run(self, state: State, me: Player) -> None:
        if state.rules.close_phase and self.waits(state, me, "evening"):
            return
        for rule in state.rules.end_turn:
            rule.end_turn(state, me)
        me.used = me.activated = ()
        state.turns += 1
        following = (state.order.index(self.seat) + 1) % len(state.order)
        if following == 0:
            state.round += 1
            state.past_scores += (tuple([player.score for player in state.players.values()]),)
        state.stack.append(Birdsong(state.order[following]))


PHASE_STEPS: Final = dict(zip(PHASES, (Birdsong, Daylight, Evening), strict=True))
