"""Looking for a way to win within the turn, whatever the dice show and whoever holds an ambush.

It is a depth-first proof search. Each pass may stray further from the network's choices.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import exp, log
from typing import Any, Final, TypeVar

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.effects import Effect
from engine.game import CHANCE
from engine.root.bots.encoder import observe
from engine.root.bots.playouts import position_key
from engine.root.bots.sample_hidden import sample_hidden, unseen_cards
from engine.root.bots.trained import network
from engine.root.model.actions import Action, Dice
from engine.root.model.cards import AMBUSHES, HIDDEN
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.hands import Draw

Found = TypeVar("Found")

_DARING: Final = (0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 7, 8.5, 10, 12, 15, 20, 30)
"""How far each pass strays: the costs of the moves along a line, summed."""
_OPEN_MIND: Final = 0.3
"""The share of belief that goes to all kinds of move alike, whatever the network thinks. A last
turn throws away what every other turn must keep."""
_STEP: Final = 0.01
"""What even the favourite costs, so that moves which go round in a circle come to an end."""
_DRAWS: Final = 3
"""A win must stand so many guesses at a draw of its own, whose outcomes cannot be listed."""


class _Spent(Exception):
    pass


def _costs(moves: Sequence[Action], ratings: Sequence[float]) -> list[float]:
    """The log of how much less likely each is than the likeliest."""
    odds, kinds = [exp(it / 1.5) for it in ratings], Counter(map(type, moves))
    total = sum(odds)
    beliefs = [
        (1 - _OPEN_MIND) * it / total + _OPEN_MIND / len(kinds) / kinds[type(move)]
        for it, move in zip(odds, moves, strict=True)
    ]
    most = max(beliefs)
    # Rounded, because `log` and `exp` may differ in their last bit between platforms.
    return [round(log(most / it) + _STEP, 4) for it in beliefs]


class ForcedWin:
    """Face-down pieces and the rest of each hand are one guess, and so may yet spoil a win."""

    top_up = 0.4
    """The share of its first effort that it may spend again at each later move."""

    def __init__(self, view: View, stream: Stream) -> None:
        self._world = world = sample_hidden(view, stream)
        world.is_watched = False
        ambushes = AMBUSHES.intersection(unseen_cards(view.known))
        for seat, rival in world.players.items():
            if HIDDEN in view.known.players[seat].hand:
                rival.hand = tuple(sorted(self._feared({*rival.hand}, ambushes)))
        self._seat, self._turn = view.seat or "", world.turns
        self._lucks = [Chance(stream.below(2**64)) for _ in range(_DRAWS)]
        self._rated = self._limit = 0
        self._is_in_step = True
        self._costs: dict[Hashable, list[tuple[float, Action]]] = {}
        self._won: dict[Hashable, Action] = {}
        self._failed: dict[Hashable, float] = {}
        """With how much daring."""

    def _feared(self, hand: set[str], ambushes: frozenset[str]) -> set[str]:
        return hand | ambushes

    def known_move(self) -> Action | None:
        """The next move of a win that is proved already."""
        return self._won.get(self._key(self._world)) if self._is_in_step else None

    def sought_move(self, positions: int) -> Action | None:
        """It rates so many positions at first, and at most three times as many in all."""
        return self._seek(positions, partial(self._winning_move, self._world))

    def survives(self, moves: Sequence[Action], positions: int) -> bool:
        """Whether a win can still be proved after these moves, before any luck that they bring."""
        *earlier, last = moves
        for move in earlier:
            self.follow(move)
        self._is_in_step &= last in self._world.options
        self._rated = 0
        return bool(self._seek(positions, partial(self._wins_after, self._world, last)))

    def winning_turn(self) -> tuple[tuple[Action, ...], list[Effect]]:
        """Of a proved win: its moves up to the first roll or reply, and one way that it may go."""
        state, is_foreseen = self._world.copy(), True
        state.is_watched = True
        moves: list[Action] = []
        effects: list[Effect] = []
        while state.actor:
            is_foreseen &= state.actor == self._seat
            if state.actor == self._seat:
                event = self._won[self._key(state)]
            else:
                replies = self._replies(state)
                event = replies[len(replies) // 2]
            moves += [event] * is_foreseen
            effects += advance(state, event)
        return tuple(moves), effects

    def _seek(self, positions: int, attempt: Callable[[float], Found]) -> Found | None:
        """What the first pass to succeed finds."""
        if not (positions and self._is_in_step):
            return None
        topped_up = self._rated + int(positions * self.top_up)
        self._limit = min(max(positions, topped_up), 3 * positions)
        try:
            return next(filter(None, map(attempt, _DARING)), None)
        except _Spent:
            return None

    def follow(self, move: Action) -> None:
        """Under its own guesses the move may be illegal, or lead to somebody else's choice."""
        self._is_in_step &= move in self._world.options
        if self._is_in_step:
            advance(self._world, move)
        self._is_in_step &= self._world.actor == self._seat

    def _key(self, state: State) -> Hashable:
        return position_key(state, state.players[self._seat]), encode(state.players)

    def _winning_move(self, state: State, daring: float) -> Action | None:
        key = self._key(state)
        if key in self._won or self._failed.get(key, -1) >= daring:
            return self._won.get(key)
        if key not in self._costs:
            self._costs[key] = self._by_cost(state)
        for cost, move in self._costs[key]:
            if cost <= daring and self._wins_after(state, move, daring - cost):
                return self._won.setdefault(key, move)
        self._failed[key] = daring
        return None

    def _by_cost(self, state: State) -> list[tuple[float, Action]]:
        if len(state.options) == 1:
            return [(0, state.options[0])]
        if self._rated >= self._limit:
            raise _Spent
        self._rated += 1
        [judgement] = network().judge([observe(state, state.players[self._seat], state.options)])
        costs = _costs(state.options, judgement.ratings)
        return sorted(zip(costs, state.options, strict=True), key=lambda it: it[0])

    def _wins_after(self, before: State, event: Any, daring: float) -> bool:
        state = before.copy()
        advance(state, event)
        if state.outcome or state.turns != self._turn:
            return state.outcome is not None and self._seat in state.outcome.winners
        if state.actor == self._seat:
            return self._winning_move(state, daring) is not None
        step = state.stack[-1]
        if state.phase == "evening" and isinstance(step, Draw) and step.seat == self._seat:
            return False  # nobody scores after the Evening's draw
        return all(self._wins_after(state, reply, daring) for reply in self._replies(state))

    def _replies(self, state: State) -> Sequence[Any]:
        if state.actor != CHANCE:
            return state.options
        step: Any = state.stack[-1]
        me = state.players[step.seat]
        lucks = self._lucks if step.seat == self._seat else self._lucks[:1]
        return step.alternatives(state, me) or [step.roll(state, me, it) for it in lucks]


class LikelyWin(ForcedWin):
    """A win that only an ambush or a roll of 0 and 0 can stop."""

    top_up = 0.05

    def _feared(self, hand: set[str], ambushes: frozenset[str]) -> set[str]:
        return hand - ambushes

    def _replies(self, state: State) -> Sequence[Any]:
        return [it for it in super()._replies(state) if it != Dice((0, 0))]
