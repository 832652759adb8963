"""Looking for a way to win within the turn, whatever the dice show and whoever holds an ambush.

It is a depth-first proof search. Each pass may stray further from the network's choices. The
network is far quicker on many positions at once, so a descent goes round those that are not rated
yet, and is made again once they are.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import exp, log
from typing import Any, Final, TypeAlias

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.effects import Effect
from engine.game import CHANCE
from engine.root.bots.encoder import observe
from engine.root.bots.merit import has_won
from engine.root.bots.playouts import position_key
from engine.root.bots.sample_hidden import sample_hidden, unseen_cards
from engine.root.bots.trained import network
from engine.root.model.actions import Action, Dice
from engine.root.model.cards import AMBUSHES, HIDDEN
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.hands import Draw

_DARING: Final = (0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 7, 8.5, 10, 12, 15, 20, 30)
"""How far each pass strays: the costs of the moves along a line, summed."""
_OPEN_MIND: Final = 0.3
"""The share of belief that goes to all kinds of move alike, whatever the network thinks. A last
turn throws away what every other turn must keep."""
_STEP: Final = 0.01
"""What even the favourite costs, so that moves which go round in a circle come to an end."""
_DRAWS: Final = 3
"""A win must stand so many guesses at a draw of its own, whose outcomes cannot be listed."""
_AT_ONCE: Final = 16
"""Positions that are rated together. More would be wasted on lines that a win makes needless."""

Verdict: TypeAlias = bool | None
"""Whether the turn is won. None means that it hangs on a position which is not rated yet."""


@dataclass(slots=True, eq=False)
class _Position:
    state: State
    events: Sequence[Any] = ()
    """The seat's moves, cheapest first, once they are rated. Or else every roll or reply."""
    costs: Sequence[float] = ()
    sequels: dict[Any, "_Position | bool"] = field(default_factory=dict)
    """What the events that were tried lead to: a position, or whether the turn ended in a win."""
    win: Action | None = None
    failed: float = -1
    """With how much daring."""


@dataclass(slots=True)
class _Descent:
    """One walk down the tree, as far as it is rated."""

    unrated: list[_Position] = field(default_factory=list)
    undecided: dict[_Position, float] = field(default_factory=dict)
    """With how much daring."""
    is_hopeful: bool = False
    """Whether it has met a line that wins against some replies and waits for more."""

    @property
    def has_enough_to_rate(self) -> bool:
        return self.is_hopeful or len(self.unrated) >= _AT_ONCE


def effort_at(score: float, efforts: Mapping[float, int]) -> int:
    """How many positions a search may rate, from a table of the least score for each effort."""
    return max(effort for least, effort in efforts.items() if score >= least)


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
    """Ruins, face-down pieces and the rest of each hand are one guess, and may yet spoil a win."""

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
        self._rated = 0
        self._is_in_step = True
        self._choices: dict[int, _Position] = {}
        """Where the seat decides. Orders of play that reach one position share it."""
        self._descent = _Descent()

    def _feared(self, hand: set[str], ambushes: frozenset[str]) -> set[str]:
        return hand | ambushes

    def known_move(self) -> Action | None:
        """The next move of a win that is proved already."""
        position = self._is_in_step and self._choices.get(self._key(self._world))
        return position.win if position else None

    def sought_move(self, positions: int) -> Action | None:
        """It rates so many positions at first, and at most twice as many in all."""
        return self.known_move() if self._seek(positions, self._wins) else None

    def survives(self, moves: Sequence[Action], positions: int) -> bool:
        """Whether a win can still be proved after these moves, before any luck that they bring."""
        *earlier, last = moves
        for move in earlier:
            self.follow(move)
        self._is_in_step &= last in self._world.options
        self._rated = 0
        return self._seek(positions, partial(self._wins_after, last))

    def winning_turn(self) -> tuple[tuple[Action, ...], list[Effect]]:
        """Of a proved win: its moves up to the first roll or reply, and one way that it may go."""
        state, is_foreseen = self._world.copy(), True
        state.is_watched = True
        moves: list[Action] = []
        effects: list[Effect] = []
        while state.actor:
            is_foreseen &= state.actor == self._seat
            if state.actor == self._seat:
                event: Any = self._choices[self._key(state)].win
            else:
                replies = self._replies(state)
                event = replies[len(replies) // 2]
            moves += [event] * is_foreseen
            effects += advance(state, event)
        return tuple(moves), effects

    def _seek(self, positions: int, descend: Callable[[_Position, float], Verdict]) -> bool:
        """Whether any pass succeeds."""
        if not (positions and self._is_in_step):
            return False
        topped_up = self._rated + int(positions * self.top_up)
        limit = min(max(positions, topped_up), 2 * positions)
        start = self._choice(self._world.copy())
        for daring in _DARING:
            while True:
                self._descent = _Descent()
                if (verdict := descend(start, daring)) is not None or self._rated >= limit:
                    break
                self._rate(self._descent.unrated)
            if verdict is not False:
                return bool(verdict)
        return False

    def follow(self, move: Action) -> None:
        """Under its own guesses the move may be illegal, or lead to somebody else's choice."""
        self._is_in_step &= move in self._world.options
        if self._is_in_step:
            advance(self._world, move)
        self._is_in_step &= self._world.actor == self._seat

    def _key(self, state: State) -> int:
        """A hash, as the whole key would take nearly as much room as the state."""
        return hash((position_key(state, state.players[self._seat]), encode(state.players)))

    def _choice(self, state: State) -> _Position:
        if (key := self._key(state)) not in self._choices:
            is_forced = len(state.options) == 1
            self._choices[key] = _Position(state, state.options[:is_forced], [0] * is_forced)
        return self._choices[key]

    def _rate(self, positions: Sequence[_Position]) -> None:
        self._rated += len(positions)
        states = [it.state for it in positions]
        seen = [observe(it, it.players[self._seat], it.options) for it in states]
        for position, judgement in zip(positions, network().judge(seen), strict=True):
            moves = position.state.options
            priced = zip(moves, _costs(moves, judgement.ratings), strict=True)
            # In the world that it has made up, it would always guess right.
            costs = {move: cost for move, cost in priced if not move.is_guess}
            position.events = sorted(costs, key=costs.__getitem__)
            position.costs = sorted(costs.values())

    def _wins(self, position: _Position, daring: float) -> Verdict:
        if position.state.actor != self._seat:
            return self._every_reply_wins(position, daring)
        if position.win is not None or position.failed >= daring:
            return position.win is not None
        if not position.events:
            self._descent.unrated += [position] * (position not in self._descent.unrated)
            return None
        if self._descent.undecided.get(position, -1) >= daring:
            return None
        verdict = self._any_move_wins(position, daring)
        if verdict is None:
            self._descent.undecided[position] = daring
        elif not verdict:
            position.failed = daring
        return verdict

    def _any_move_wins(self, position: _Position, daring: float) -> Verdict:
        best: Verdict = False
        for move, cost in zip(position.events, position.costs, strict=True):
            if cost > daring:
                break
            if self._descent.has_enough_to_rate:
                return None
            if verdict := self._wins_after(move, position, daring - cost):
                position.win = move
                return True
            best = None if verdict is None else best
        return best

    def _every_reply_wins(self, position: _Position, daring: float) -> Verdict:
        """Once one does, the rest probably will. So they are tried together, and nothing else."""
        first, *others = position.events
        if not (worst := self._wins_after(first, position, daring)):
            return worst
        was_hopeful = self._descent.is_hopeful
        for reply in others:
            self._descent.is_hopeful = was_hopeful
            if (verdict := self._wins_after(reply, position, daring)) is False:
                return False
            worst = worst and verdict
        self._descent.is_hopeful = was_hopeful or worst is None
        return worst

    def _wins_after(self, event: Any, before: _Position, daring: float) -> Verdict:
        if event not in before.sequels:
            before.sequels[event] = self._sequel(before.state.copy(), event)
        sequel = before.sequels[event]
        return sequel if isinstance(sequel, bool) else self._wins(sequel, daring)

    def _sequel(self, state: State, event: Any) -> _Position | bool:
        advance(state, event)
        if state.outcome or state.turns != self._turn:
            return has_won(state, self._seat)
        if state.actor == self._seat:
            return self._choice(state)
        step = state.stack[-1]
        if state.phase == "evening" and isinstance(step, Draw) and step.seat == self._seat:
            return False  # nobody scores after the Evening's draw
        return _Position(state, self._replies(state))

    def _replies(self, state: State) -> Sequence[Any]:
        if state.actor != CHANCE:
            return state.options
        step: Any = state.stack[-1]
        me = state.players[step.seat]
        lucks = self._lucks if step.seat == self._seat else self._lucks[:1]
        return step.alternatives(state, me) or [step.roll(state, me, it) for it in lucks]


class LikelyWin(ForcedWin):
    """A win that only an ambush or a roll of 0 and 0 can stop."""

    top_up = 0.02

    def _feared(self, hand: set[str], ambushes: frozenset[str]) -> set[str]:
        return hand - ambushes

    def _replies(self, state: State) -> Sequence[Any]:
        return [it for it in super()._replies(state) if it != Dice((0, 0))]
