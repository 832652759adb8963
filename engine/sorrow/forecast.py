"""Which moves are sure to lose, and to what. It is all worked out from a view.

A move is sure to lose if it does so whatever the secret Magpies turn out to be, and whatever the
player picks at the next two choices, which is as many as a turn has. A move with no alternative is
no choice, so a chain of them is followed to its end.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, TypeAlias

from msgspec import Struct

from engine.sorrow.deck import LIVING, MAGPIES, Magpie, is_secret
from engine.sorrow.effects import Defeat
from engine.sorrow.events import Move
from engine.sorrow.preview import as_state
from engine.sorrow.turn import ENDINGS, State, Turn, in_words, legal
from engine.sorrow.view import View

CHOICES_AHEAD: Final = 2

Defeats: TypeAlias = frozenset[Defeat]
"""Each way in which the game may then end. It is empty if there may be a way out."""


class Loss(Struct, frozen=True):
    """What a move is sure to lead to."""

    defeats: Defeats
    is_immediate: bool
    only_move: str | None
    """In words, the one move that it leaves, if it leaves just one."""

    def sentence(self) -> str:
        if self.is_immediate:
            return f"This loses: {_threats(self.defeats)}."
        if self.only_move:
            return f"This leaves only {self.only_move}, and loses: {_threats(self.defeats)}."
        return f"This loses, whatever you do next: {_threats(self.defeats)}."


def warning(view: View, move: Move) -> str | None:
    """Why to ask twice about a move. There is no point in that if every move loses."""
    loss = sure_loss(view, move)
    return loss.sentence() if loss and not doom(view) else None


@lru_cache(16)
def doom(view: View) -> str | None:
    """That every legal move is sure to lose, and to what, if that is so."""
    state = as_state(view)
    moves = legal(state)
    if not (defeats := _if_all(_after_move(state, move, CHOICES_AHEAD) for move in moves)):
        return None
    return f"{'Every move' if moves[1:] else 'The only move'} loses: {_threats(defeats)}."


def is_forest_gone(view: View) -> bool:
    """Whether play goes on with no Tree left to take a curse (S22)."""
    return view.phase in ("ability", "fly") and not any(card in LIVING for card in view.deck)


def sure_loss(view: View, move: Move) -> Loss | None:
    state = as_state(view)
    if not (defeats := _after_move(state, move, CHOICES_AHEAD)):
        return None
    outcomes = list(_outcomes(state, move))
    left = {in_words(each, reply) for each in outcomes for reply in legal(each)}
    return Loss(defeats, not left, left.pop() if len(left) == 1 else None)


def _after_move(state: State, move: Move, choices: int) -> Defeats:
    return _if_all(_from_position(each, choices) for each in _outcomes(state, move))


def _from_position(state: State, choices: int) -> Defeats:
    if state.phase in ENDINGS:
        return frozenset([state.defeat] if state.defeat else [])
    moves = legal(state)
    choices -= len(moves) > 1
    if choices < 0:
        return frozenset()
    return _if_all(_after_move(state, move, choices) for move in moves)


def _if_all(branches: Iterable[Defeats]) -> Defeats:
    """All their defeats, or none as soon as one of them has a way out."""
    found: Defeats = frozenset()
    for defeats in branches:
        if not defeats:
            return defeats
        found |= defeats
    return found


def _outcomes(state: State, move: Move) -> Iterator[State]:
    """The position at the next decision, once for each Magpie that the move might turn up."""
    moved = state.copy()
    new_turn = Turn(moved, []).make(move)
    for outcome in _with_secret_named(moved, new_turn):
        if new_turn:
            Turn(outcome, []).open()
        elif outcome is not moved:
            Turn(outcome, []).wins()
        yield outcome


def _with_secret_named(state: State, new_turn: bool) -> Iterator[State]:
    """A move turns up one secret card at most: by an ability, or by bringing it to the top."""
    magpies = {place: card for place, card in enumerate(state.deck) if isinstance(card, Magpie)}
    for place, card in magpies.items():
        if is_secret(card) and (card.up or (new_turn and place == 0)):
            for number in sorted(set(MAGPIES) - {each.number for each in magpies.values()}):
                guess = state.copy()
                guess.deck[place] = Magpie(number, up=card.up, seen=card.up)
                yield guess
            return
    yield state


def _threats(defeats: Defeats) -> str:
    return ", or ".join(sorted(defeat.threat() for defeat in defeats))
