"""Playing on from a view, through the real rules, with no card that its reader cannot count on."""

from collections.abc import Sequence
from typing import Any, Final

from engine.game import Event, Seat
from engine.root.model.cards import CARDS, HIDDEN, Card
from engine.root.model.frames import ChanceStep
from engine.root.model.regions import NOWHERE, Region
from engine.root.model.state import State
from engine.root.model.zones import Holds, Seen, zones_of
from engine.root.rules.battle import EndBattle, Roll
from engine.root.rules.hits import ROLLS
from engine.root.rules.menu import Menu
from engine.root.rules.turn import Birdsong

_ROLLS: Final = sorted(
    (roll for roll in ROLLS if roll.faces[0] >= roll.faces[1]),
    key=lambda roll: (not set(roll.faces) <= {0, 3}, -sum(roll.faces)),
)
"""The extremes first, since they settle most questions."""


class NoAnswer(Exception):
    """A search has used up its budget, or has met a battle that it cannot foresee."""


class Budget:
    """Work is counted, never timed, so a position gets the same answer on any machine."""

    def __init__(self, limit: int) -> None:
        self.limit, self.spent = limit, 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise NoAnswer


def surprises(state: State) -> Region:
    """Where a battle cannot be worked out from what is seen in its own clearing."""
    area = NOWHERE
    for rule in state.rules.surprises:
        area |= rule.surprises(state)
    for rule in state.rules.suit_changes:
        for change in rule.suit_changes(state) if rule.seat else ():  # its pieces may fall or turn
            area |= change.area
    return area


def is_under_way(known: State, seat: Seat) -> bool:
    """Whether this turn's Decree is still being added to or carried out."""
    return known.current == seat and known.phase in ("birdsong", "daylight")


def defies(state: State, card: Card) -> bool:
    """Whether a card, once crafted, can change its owner's turn in ways that no search tries."""
    is_a_rule = CARDS[card].kind in ("persistent", "immediate")
    return is_a_rule and state.deck_type.rule_of(card).defies_forecasts


def rehearsal(known: State, seat: Seat) -> State:
    """A copy with no secret cards, but for the Eyrie's own hand if it is seen and it is their turn.

    At any other time the copy begins their next turn at once, on the map as it stands. Either way
    they play without the crafted cards that defy a forecast.
    """
    trial = known.copy()
    trial.is_watched, trial.options, trial.deck = False, (), []
    for player in trial.players.values():
        for name, zone in zones_of(type(player)).items():
            if zone.holds is Holds.CARDS and zone.seen is not Seen.BY_ALL:
                setattr(player, name, ())
    me = trial.players[seat]
    if (kept := tuple(card for card in me.crafted if not defies(trial, card))) != me.crafted:
        me.crafted = kept
        trial.gather_rules()
    if is_under_way(known, seat):
        me.hand = tuple(card for card in known.players[seat].hand if card != HIDDEN)
        return trial
    if trial.battle:
        EndBattle(seat).run(trial, me)
    for rule in trial.rules.end_turn:
        rule.end_turn(trial, trial.players[trial.current])
    me.used = me.activated = trial.losses = ()
    trial.stack = [Birdsong(seat)]
    return trial


def answered(state: State, event: Event) -> State:
    """A copy in which the frame on top has had this answer."""
    after = state.copy()
    frame: Any = after.stack.pop()
    frame.answer(after, after.players[frame.seat], event)
    return after


def run_on(state: State) -> Sequence[Event]:
    """Run to the next choice or roll, and return its branches. Draws are passed over.

    There are none once nothing is pending, or at a gap between the orders of Daylight.
    """
    stack: list[Any] = state.stack
    while stack and not (state.phase == "daylight" and isinstance(stack[-1], Menu)):
        if isinstance(stack[-1], Roll):
            return _ROLLS
        frame = stack.pop()
        player = state.players[frame.seat]
        if isinstance(frame, ChanceStep) or not (options := frame.run(state, player)):
            continue
        if len(options) > 1:
            stack.append(frame)
            return list(options)
        frame.answer(state, player, options[0])
    return ()


def is_choice_of(state: State, seat: Seat) -> bool:
    """Whether the branches that `run_on` returned are this seat's to pick from."""
    frame = state.stack[-1]
    return frame.seat == seat and not isinstance(frame, ChanceStep)
