"""Playing turns out by the network, many at once, on guesses at the hidden cards and the dice."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.game import CHANCE
from engine.root.bots.encoder import observe
from engine.root.bots.merit import merit
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import network
from engine.root.model.actions import Action
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View

LONGEST: Final = 150
"""Decisions in one playout."""


def position_key(state: State) -> Hashable:
    """What the seat to act decides by. Orders of play that reach one position share it."""
    assert state.actor
    table = [(it.warriors, it.sites, it.score) for it in state.players.values()]
    facts = state.players[state.actor], table, state.battle, state.paths, state.landmarks
    return encode(facts), tuple(state.stack), tuple(state.options)


@dataclass
class Ending:
    """Where one playout left the seat."""

    worth: float
    """Its merit, with what it has still to gain."""
    chance: float
    score: int


class Playouts:
    """From one view. The network is asked once about each position, however it is reached."""

    def __init__(self, view: View, stream: Stream) -> None:
        assert view.seat
        self._view, self._seat, self._stream = view, view.seat, stream
        self._choices: dict[Hashable, Action] = {}

    def endings(self, moves: Sequence[Action], guesses: int) -> dict[Action, list[Ending]]:
        """Every move meets the same guesses, so that luck cancels out."""
        games = []
        for _ in range(guesses):
            world = sample_hidden(self._view, self._stream)
            world.is_watched, luck = False, Chance(self._stream.below(2**64))
            for move in moves:
                games.append((state := world.copy(), luck))
                advance(state, move)
        waiting = games
        for _ in range(LONGEST):
            unknown = {key: game for game in waiting if (key := self._run_on(*game))}
            if not unknown:
                break
            self._decide({key: state for key, (state, _) in unknown.items()})
        endings = self._judge([state for state, _ in games])
        return {move: endings[place :: len(moves)] for place, move in enumerate(moves)}

    def _run_on(self, state: State, luck: Chance) -> Hashable | None:
        """To the end of the turn, or else to a new position, whose key is returned."""
        for _ in range(LONGEST):
            if state.actor is None or state.turns != self._view.known.turns:
                break
            if state.actor == CHANCE:
                step: Any = state.stack[-1]
                advance(state, step.roll(state, state.players[step.seat], luck))
            elif len(state.options) == 1:
                advance(state, state.options[0])
            elif (key := position_key(state)) in self._choices:
                advance(state, self._choices[key])
            else:
                return key
        return None

    def _decide(self, states: dict[Hashable, State]) -> None:
        seen = [observe(it, it.players[it.actor or ""], it.options) for it in states.values()]
        for (key, state), judgement in zip(states.items(), network().judge(seen), strict=True):
            self._choices[key] = state.options[judgement.ratings.index(0)]

    def _judge(self, states: Sequence[State]) -> list[Ending]:
        going = [observe(it, it.players[self._seat]) for it in states if not it.outcome]
        judgements, endings = iter(network().judge(going)), []
        for state in states:
            me = state.players[self._seat]
            if state.outcome:
                prospect, chance = 0.0, float(self._seat in state.outcome.winners)
            else:
                judgement = next(judgements)
                prospect, chance = judgement.prospect, judgement.chances[0]
            endings.append(Ending(merit(state, me) + prospect, chance, me.score))
        return endings
