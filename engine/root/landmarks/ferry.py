"""The ferry, which carries one move a turn along a river link (LM24, ML3 to ML13).

A crossing is an ordinary move or walk. Only once it is made does the ferry follow, and only a
mover who had another way across is asked whether it should.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

from engine.game import Seat
from engine.root.landmarks.landmark import Landmark
from engine.root.model.actions import SKIP, Action
from engine.root.model.effects import Deed
from engine.root.model.frames import Options, Steps, Trigger
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, has
from engine.root.model.state import State
from engine.root.rules.hands import draw_a_card
from engine.words import seat_title

FERRY: Final = "ferry"


class Sail(Action, frozen=True, tag="ferry"):
    wording = "Take the ferry"


class Ferried(Deed, frozen=True):
    origin: int
    destination: int

    def predicate(self) -> str:
        return f"took the ferry from {self.origin} to {self.destination}"

    def brief(self) -> str:
        return "took the ferry"

    def foreseen(self) -> str:
        return "draw a card by ferry"


class Ferry(Landmark, frozen=True):
    name = title = FERRY
    needs = "a river clearing"
    moves = True
    events = (Sail,)

    def sites(self, state: State) -> Region:
        return state.map.riverside

    def crossings(self, state: State, mover: Player) -> Links | None:
        if FERRY in state.map_rules_used:
            return None
        return _leaving(state.map.rivers, self.site(state))

    def crossing_fault(self, state: State, origin: int, destination: int) -> str | None:
        if not has(state.map.rivers[origin], destination):
            return None
        if FERRY in state.map_rules_used:
            return "The ferry has already crossed this turn (ML3)."
        return f"The ferry is in {self.site(state)}, not {origin} (ML3)."

    def after_crossing(
        self, state: State, mover: Player, origin: int, destination: int
    ) -> Sequence[Trigger]:
        if not _joins(self.crossings(state, mover), origin, destination):
            return ()
        others = (it.crossings(state, mover) for it in state.rules.crossings if it != self)
        is_optional = any(
            _joins(it, origin, destination) for it in (state.paths_for(mover), *others)
        )
        is_reinforcing = state.battle and not state.battle.dice
        chooser = mover.seat if is_reinforcing else state.current
        return (Crossing(chooser, destination, origin, mover.seat, is_optional),)

    def after_walk(self, state: State, mover: Player, origin: int, destination: int) -> Steps:
        return self.after_crossing(state, mover, origin, destination)


class Crossing(Trigger, frozen=True):
    """The turn's player decides, whoever's pieces have crossed, unless they come to a battle."""

    origin: int
    rider: Seat
    is_optional: bool
    name, title = FERRY, "the ferry"

    def run(self, state: State, me: Player) -> Options:
        if FERRY in state.map_rules_used:  # by the allies of a pawn, who is aboard too (ML7)
            self._draw(state)
            return None
        return (Sail(), SKIP) if self.is_optional else (Sail(),)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Sail):
            state.landmarks = state.landmarks | {FERRY: self.clearing}
            state.map_rules_used += (FERRY,)
            state.effects.append(Ferried(self.rider, self.origin, self.clearing))
            self._draw(state)

    def _draw(self, state: State) -> None:
        state.then(*draw_a_card(state, state.players[self.rider]))

    def prompt(self, state: State, me: Player) -> str:
        if self.rider == me.seat:
            return f"Take the ferry along to {self.clearing}, and draw a card?"
        return (
            f"Send the ferry along to {self.clearing}, and let the {seat_title(self.rider)} draw?"
        )


def _joins(links: Links | None, origin: int, destination: int) -> bool:
    return links is not None and has(links[origin], destination)


@cache
def _leaving(links: Links, origin: int) -> Links:
    """One way only: nobody can call the ferry over from the far shore."""
    return tuple(ends if clearing == origin else NOWHERE for clearing, ends in enumerate(links))
