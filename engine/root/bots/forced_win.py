"""Looking for a way to win within the turn, whatever the dice show and whoever holds an ambush."""

from collections.abc import Hashable
from typing import Any, Final

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.game import CHANCE
from engine.root.bots.encoder import observe
from engine.root.bots.playouts import position_key
from engine.root.bots.sample_hidden import sample_hidden, unseen_cards
from engine.root.bots.trained import network
from engine.root.model.actions import Action
from engine.root.model.cards import AMBUSHES, HIDDEN
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View

POSITIONS: Final = 2_500
"""It gives up after so many."""
_DARING: Final = (1.0, 3.0, 5.0, 7.0, 9.0, 12.0, 16.0)
"""How far each pass strays from the network's choices, in ratings summed along a line."""
_ANY_MOVE: Final = 5.0
"""No move strays further: a last turn throws away what every other turn must keep."""
_STEP: Final = 0.01
"""What even the favourite costs, so that moves which go round in a circle come to an end."""


class _Spent(Exception):
    pass


def forced_win(view: View, stream: Stream) -> Action | None:
    """The first move of one. Draws and face-down pieces are one guess, and so may yet spoil it."""
    world = sample_hidden(view, stream)
    world.is_watched = False
    ambushes = {card for card in unseen_cards(view.known) if card in AMBUSHES}
    for seat, rival in world.players.items():
        if HIDDEN in view.known.players[seat].hand:
            rival.hand = tuple(sorted({*rival.hand, *ambushes}))
    search = _Search(world, Chance(stream.below(2**64)))
    try:
        return next(filter(None, (search.winning_move(world, it) for it in _DARING)), None)
    except _Spent:
        return None


class _Search:
    def __init__(self, start: State, luck: Chance) -> None:
        self._seat, self._turn, self._luck, self._left = start.actor, start.turns, luck, POSITIONS
        self._costs: dict[Hashable, list[tuple[float, Action]]] = {}
        self._won: dict[Hashable, Action] = {}
        self._failed: dict[Hashable, float] = {}
        """With how much daring."""

    def winning_move(self, state: State, daring: float) -> Action | None:
        key = position_key(state), encode(state.players)
        if key in self._won or self._failed.get(key, -1) >= daring:
            return self._won.get(key)
        self._failed[key] = daring
        if key not in self._costs:
            self._costs[key] = self._by_cost(state)
        for cost, move in self._costs[key]:
            if cost <= daring and self._wins_after(state, move, daring - cost):
                return self._won.setdefault(key, move)
        return None

    def _by_cost(self, state: State) -> list[tuple[float, Action]]:
        if len(state.options) == 1:
            return [(0, state.options[0])]
        self._left -= 1
        if self._left < 0:
            raise _Spent
        [judgement] = network().judge(
            [observe(state, state.players[self._seat or ""], state.options)]
        )
        rated = sorted(zip(judgement.ratings, state.options, strict=True), key=lambda it: -it[0])
        return [(min(-it, _ANY_MOVE) + _STEP, move) for it, move in rated]

    def _wins_after(self, before: State, event: Any, daring: float) -> bool:
        state = before.copy()
        advance(state, event)
        if state.outcome or state.turns != self._turn:
            return state.outcome is not None and self._seat in state.outcome.winners
        if state.actor == self._seat:
            return self.winning_move(state, daring) is not None
        replies: Any = state.options
        if state.actor == CHANCE:
            step: Any = state.stack[-1]
            me = state.players[step.seat]
            replies = step.alternatives(state, me) or [step.roll(state, me, self._luck)]
        return all(self._wins_after(state, reply, daring) for reply in replies)
