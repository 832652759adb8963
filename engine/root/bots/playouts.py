"""Playing turns out by the network, many at once, on guesses at the hidden cards and the dice."""

from collections.abc import Hashable, Sequence
from typing import Any, Final, NamedTuple

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.game import CHANCE, Seat
from engine.root.bots.encoder import observe
from engine.root.bots.merit import WIN, merit
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import Judgement, network
from engine.root.model.actions import Action
from engine.root.model.frames import advance
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.dominance import dominates

LONGEST: Final = 150
"""Decisions in one turn of a playout."""


def position_key(state: State, me: Player) -> Hashable:
    """What a seat decides by, within a turn. Orders of play that reach one position share it."""
    table = [(it.warriors, it.sites, it.score) for it in state.players.values()]
    facts = me, table, state.battle, state.paths, state.landmarks, state.quests
    return encode(facts), tuple(state.stack), tuple(state.options)


class Ending(NamedTuple):
    """Where one playout left the seat."""

    state: State
    me: Player
    worth: float
    """Its merit, with what it has still to gain."""
    chance: float


class Playouts:
    """The network is asked once about each position, however it is reached."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._choices: dict[Hashable, Action] = {}
        self._judgements: dict[Hashable, Judgement] = {}

    def endings(
        self, view: View, moves: Sequence[Action], guesses: int, turns: int = 1
    ) -> dict[Action, list[Ending]]:
        """Every move meets the same guesses, so that luck cancels out."""
        assert view.seat
        games, end = [], view.known.turns + turns
        for _ in range(guesses):
            world = sample_hidden(view, self._stream)
            world.is_watched, luck = False, Chance(self._stream.below(2**64))
            for move in moves:
                games.append((state := world.copy(), luck))
                advance(state, move)
        waiting = games
        for _ in range(LONGEST * turns):
            stops = [(key, game) for game in waiting if (key := self._run_on(*game, end))]
            if not stops:
                break
            self._decide({key: state for key, (state, _) in stops})
            waiting = [game for _, game in stops]
            for key, (state, _) in stops:
                advance(state, self._choices[key])
        endings = self._judge([state for state, _ in games], view.seat)
        return {move: endings[place :: len(moves)] for place, move in enumerate(moves)}

    def _run_on(self, state: State, luck: Chance, end: int) -> Hashable | None:
        """To the start of turn `end`, or else to a new position, whose key is returned."""
        for _ in range(LONGEST):
            if state.actor is None or state.turns >= end:
                break
            if state.actor == CHANCE:
                step: Any = state.stack[-1]
                advance(state, step.roll(state, state.players[step.seat], luck))
            elif len(state.options) == 1:
                advance(state, state.options[0])
            elif (key := position_key(state, state.players[state.actor])) in self._choices:
                advance(state, self._choices[key])
            else:
                return key
        return None

    def _decide(self, states: dict[Hashable, State]) -> None:
        seen = [observe(it, it.players[it.actor or ""], it.options) for it in states.values()]
        for (key, state), judgement in zip(states.items(), network().judge(seen), strict=True):
            self._choices[key] = state.options[judgement.ratings.index(0)]

    def _judge(self, states: Sequence[State], seat: Seat) -> list[Ending]:
        keys = [position_key(it, it.players[seat]) for it in states]
        new = {key: it for key, it in zip(keys, states, strict=True) if key not in self._judgements}
        seen = [observe(it, it.players[seat]) for it in new.values()]
        self._judgements.update(zip(new, network().judge(seen), strict=True))
        endings = []
        for key, state in zip(keys, states, strict=True):
            me, judgement = state.players[seat], self._judgements[key]
            prospect, chance = judgement.prospect, judgement.chances[0]
            if state.outcome:
                chance = float(seat in state.outcome.winners)
                prospect = WIN * (chance - 1)  # any hope is better than a game handed over
            elif (hope := _hope(state, me)) < 1:
                prospect, chance = min(prospect, hope * prospect), hope * chance
            endings.append(Ending(state, me, merit(state, me) + prospect, chance))
        return endings


def _hope(state: State, me: Player) -> float:
    """Of outliving an enemy who dominates, which the network meets too seldom to fear enough.

    Each seat that plays before them may yet stop them.
    """
    for wait, player in enumerate(state.clockwise()):
        if player.dominance and player in state.enemies(me) and dominates(state, player):
            return wait / (wait + 1)
    return 1.0
