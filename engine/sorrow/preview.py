"""What a move would do, worked out from a view alone."""

from itertools import pairwise

from msgspec import Struct

from engine.effects import Effect
from engine.sorrow.deck import Card, Deck, Magpie, follows, is_secret
from engine.sorrow.effects import Cursed
from engine.sorrow.events import Fly, Move, Use
from engine.sorrow.turn import ENDINGS, State, Turn, ending, sources
from engine.sorrow.view import View


class Preview(Struct, frozen=True):
    deck: list[Card]
    sources: list[int]
    """For each place afterwards, where its card is now."""
    curses: list[Cursed]
    uses_ability: bool
    new_turn: bool
    wins: bool
    loses: str | None
    """Why the move loses at once, if it does."""


def as_state(view: View) -> State:
    """A state in which the secret Magpies have no number. Never open a turn on one of them."""
    return State(
        view.cards,
        view.difficulty,
        [*view.deck],
        view.phase,
        view.turn,
        view.may_reorder,
        view.revision,
        view.defeat,
    )


def preview(view: View, move: Move) -> Preview:
    state = as_state(view)
    effects: list[Effect] = []
    origins = sources(state, move)
    turn = Turn(state, effects)
    new_turn = turn.make(move)
    if new_turn and not is_secret(state.deck[0]):
        turn.open()
    wins = state.phase == "won"
    loses = ending(state) if state.phase in ENDINGS and not wins else None
    curses = [effect for effect in effects if isinstance(effect, Cursed)]
    uses_ability = bool(move.order) if isinstance(move, Fly) else isinstance(move, Use)
    return Preview(state.deck, origins, curses, uses_ability, new_turn, wins, loses)


def runs(deck: Deck) -> list[range]:
    """The stretches of the deck whose Magpies are in winning order."""
    found: list[range] = []
    magpies = [(place, card) for place, card in enumerate(deck) if isinstance(card, Magpie)]
    for (above, upper), (below, lower) in pairwise(magpies):
        if follows(upper, lower):
            start = found.pop().start if found and above in found[-1] else above
            found.append(range(start, below + 1))
    return found
