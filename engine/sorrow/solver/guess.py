"""From a view to packed decks and back: guess the secret cards, and spell a line as moves."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import replace

from engine.chance import Stream
from engine.game import Plan, Step
from engine.sorrow import turn
from engine.sorrow.deck import MAGPIES, UNKNOWN, Magpie
from engine.sorrow.events import Move, Skip
from engine.sorrow.preview import as_state
from engine.sorrow.solver.model import Model, is_won
from engine.sorrow.solver.reasons import is_all_known, reason
from engine.sorrow.solver.search import TRUSTED_TURNS, Line, Search
from engine.sorrow.turn import ENDINGS, State, Turn
from engine.sorrow.view import View, view_of

Way: TypeAlias = tuple[bytes, tuple[Move, ...]]
"""A deck with which a turn can end, and the moves that lead to it."""

_SECRET = Magpie(UNKNOWN)


class Guess:
    """The position in a view, with the secret Magpies shuffled into the secret places."""

    def __init__(self, view: View, stream: Stream) -> None:
        known = {card.number for card in view.deck if isinstance(card, Magpie)}
        hidden = stream.shuffled(number for number in MAGPIES if number not in known)
        self.is_exact = is_all_known(view)
        self.model = Model(view.cards)
        self.search = Search(self.model, () if self.is_exact else hidden)
        self.state = as_state(view)
        self.state.deck = [Magpie(hidden.pop()) if card == _SECRET else card for card in view.deck]
        self.ways = list(self._ways(self.state))
        self.firsts = [deck for deck, _ in self.ways]

    def _ways(self, state: State) -> Iterator[Way]:
        """Each way to end the turn without losing in it. Skipping is simplest, so it is first."""
        for move in sorted(turn.legal(state), key=lambda move: move != Skip()):
            after = state.copy()
            if Turn(after, []).make(move) or after.phase == "won":
                yield self.model.pack(after.deck), (move,)
            elif after.phase not in ENDINGS:
                yield from ((deck, (move, *rest)) for deck, rest in self._ways(after))

    def plan(self, line: Line) -> Plan:
        """The line's moves, as far as the first reveal that could prove the guess wrong."""
        state = self.state.copy()
        secrets = view_of(state).deck.count(_SECRET)
        steps: list[Step] = []
        decks = line.decks if line.end == "won" else line.decks[:TRUSTED_TURNS]
        for done, goal in enumerate(decks):
            ways = list(self._ways(state)) if done else self.ways
            rest = replace(line, decks=line.decks[done:])
            at_once = max((self.model.stars(it) for it, _ in ways if is_won(it)), default=None)
            for move in next(moves for deck, moves in ways if deck == goal):
                view = view_of(state)
                if not self.is_exact and view.deck.count(_SECRET) < secrets:
                    return tuple(steps)
                steps.append(Step(move, reason(view, move, rest, at_once), view))
                at_once = None
                if (play := Turn(state, [])).make(move):
                    play.open()
        if steps:
            return tuple(steps)
        view, move = view_of(state), turn.legal(state)[-1]
        return (Step(move, reason(view, move, Line([], "lost"), None), view),)
