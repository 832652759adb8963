"""Playing turns out by the network, many at once, on guesses at the hidden cards and the dice."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypeAlias

from msgspec.msgpack import encode

from engine.chance import Chance, Stream
from engine.effects import Effect
from engine.game import CHANCE, Seat
from engine.root.bots.encoder import observe
from engine.root.bots.luck import Luck
from engine.root.bots.merit import WIN, has_won, merit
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
_LOOKAHEAD: Final = 3
"""Other dice ask other questions, so a playout may pass over a few moves of its script."""

Script: TypeAlias = tuple[Action, ...]
"""A seat's next moves."""


def position_key(state: State, me: Player) -> Hashable:
    """What a seat decides by, within a turn. Orders of play that reach one position share it."""
    table = [(it.warriors, it.sites, it.score) for it in state.players.values()]
    facts = me, table, state.battle, state.paths, state.landmarks, state.quests
    return encode(facts), tuple(state.stack), tuple(state.options)


class Guess(NamedTuple):
    """At the hidden cards, and at the dice and draws to come."""

    world: State
    luck: Luck


class Ending(NamedTuple):
    """Where one playout left the seat."""

    state: State
    me: Player
    worth: float
    """Its merit, with what it has still to gain."""
    chance: float
    effects: Sequence[Effect]


@dataclass(slots=True)
class _Playout:
    state: State
    luck: Luck
    script: Script
    """What is left of it."""
    effects: list[Effect] = field(default_factory=list)
    met: Counter[str] = field(default_factory=Counter)
    """Its battles and draws, as `Luck` counts them."""

    def make(self, event: Any) -> None:
        self.effects += advance(self.state, event)

    def follow_script(self) -> bool:
        """Returns whether one of its next moves could be made."""
        for place, move in enumerate(self.script[:_LOOKAHEAD]):
            if move in self.state.options:
                self.script = self.script[place + 1 :]
                self.make(move)
                return True
        return False


class Playouts:
    """The network is asked once about each position, however it is reached."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._choices: dict[Hashable, Action] = {}
        self._judgements: dict[Hashable, Judgement] = {}

    @property
    def effort(self) -> int:
        """How many positions the network has been asked about."""
        return len(self._choices) + len(self._judgements)

    def scripted(
        self,
        view: View,
        scripts: Sequence[Script],
        guesses: int,
        turns: int = 1,
        *,
        is_watched: bool = False,
    ) -> list[list[Ending]]:
        """On guesses of their own."""
        return self.played(view, scripts, self.guesses(view, guesses, is_watched=is_watched), turns)

    def guesses(self, view: View, count: int, *, is_watched: bool = False) -> list[Guess]:
        """In pairs whose dice are contrary."""
        chances = [Chance(self._stream.below(2**64)) for _ in range(count)]
        found = []
        for place, chance in enumerate(chances):
            world = sample_hidden(view, self._stream)
            world.is_watched = is_watched
            is_second = place % 2 == 1
            luck = Luck(chance, dice=chances[place - is_second], is_contrary=is_second)
            found.append(Guess(world, luck))
        return found

    def played(
        self, view: View, scripts: Sequence[Script], guesses: Sequence[Guess], turns: int = 1
    ) -> list[list[Ending]]:
        """The endings of each script. The network plays on where a script ends or does not fit."""
        assert view.seat
        games = [_Playout(world.copy(), luck, it) for world, luck in guesses for it in scripts]
        waiting, end = games, view.known.turns + turns
        for _ in range(LONGEST * turns):
            stops = [(key, it) for it in waiting if (key := self._run_on(it, view.seat, end))]
            if not stops:
                break
            self._decide({key: game.state for key, game in stops})
            waiting = [game for _, game in stops]
            for key, game in stops:
                game.make(self._choices[key])
        endings = self._judge(games, view.seat)
        return [endings[place :: len(scripts)] for place in range(len(scripts))]

    def _run_on(self, game: _Playout, seat: Seat, end: int) -> Hashable | None:
        """To the start of turn `end`, or else to a new position, whose key is returned."""
        state = game.state
        for _ in range(LONGEST):
            if state.actor is None or state.turns >= end:
                break
            if game.script and state.actor == seat and game.follow_script():
                continue
            if state.actor == CHANCE:
                game.make(game.luck.outcome(state, game.met))
            elif len(state.options) == 1:
                game.make(state.options[0])
            elif (key := position_key(state, state.players[state.actor])) in self._choices:
                game.make(self._choices[key])
            else:
                return key
        return None

    def _decide(self, states: dict[Hashable, State]) -> None:
        seen = [observe(it, it.players[it.actor or ""], it.options) for it in states.values()]
        for (key, state), judgement in zip(states.items(), network().judge(seen), strict=True):
            self._choices[key] = state.options[judgement.ratings.index(0)]

    def _judge(self, games: Sequence[_Playout], seat: Seat) -> list[Ending]:
        states = [it.state for it in games]
        keys = [position_key(it, it.players[seat]) for it in states]
        new = {key: it for key, it in zip(keys, states, strict=True) if key not in self._judgements}
        seen = [observe(it, it.players[seat]) for it in new.values()]
        self._judgements.update(zip(new, network().judge(seen), strict=True))
        endings = []
        for key, state, game in zip(keys, states, games, strict=True):
            me, judgement = state.players[seat], self._judgements[key]
            prospect, chance = judgement.prospect, judgement.chances[0]
            if state.outcome:
                chance = float(has_won(state, seat))
                prospect = WIN * (chance - 1)  # any hope is better than a game handed over
            elif (hope := hope_of(state, me)) < 1:
                prospect, chance = min(prospect, hope * prospect), hope * chance
            endings.append(Ending(state, me, merit(state, me) + prospect, chance, game.effects))
        return endings


def hope_of(state: State, me: Player) -> float:
    """Of outliving an enemy who dominates, which the network meets too seldom to fear enough.

    Each seat that plays before them may yet stop them.
    """
    for wait, player in enumerate(state.clockwise()):
        if player.dominance and player in state.enemies(me) and dominates(state, player):
            return wait / (wait + 1)
    return 1.0
