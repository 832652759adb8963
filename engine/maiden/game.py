"""The Maiden in the Forest as a `Game`."""

from collections.abc import Sequence
from copy import copy
from typing import TypeAlias

from msgspec import Struct

from engine.chance import Chance, Stream
from engine.effects import Effect
from engine.game import (
    CHANCE,
    PLAYER,
    Appraisal,
    Evaluation,
    Event,
    Game,
    Outcome,
    PlayedTurn,
    Seat,
    deferred_bots,
)
from engine.maiden import events, turn
from engine.maiden.events import Dawn, Deal, Dusk, Move
from engine.maiden.ring import OBJECTS, TREES, read_ring, write_ring
from engine.maiden.turn import State
from engine.words import words

View: TypeAlias = State


class Options(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    one_step: bool = False
    """F27."""
    rooted: bool = False
    """F28."""
    deal: str | None = None
    """A ring to start from, in the rules' notation, in place of a shuffle."""


class Maiden(Game[Options, State, View]):
    name = "maiden"
    title = "The Maiden in the Forest"
    options_type = Options
    event_type = Deal | Dawn | Move
    bots = deferred_bots("engine.maiden.solver.bots")

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (PLAYER,)

    def start(self, options: Options, revision: int | None = None) -> State:
        ring = () if options.deal is None else read_ring(options.deal)
        return State(options.one_step, options.rooted, ring, revision=revision or self.revision)

    def copy(self, state: State) -> State:
        return copy(state)

    def actor(self, state: State) -> Seat | None:
        if state.phase in ("deal", "dawn"):
            return CHANCE
        return PLAYER if state.phase in ("day", "night") else None

    def legal(self, state: State) -> list[Move]:
        return turn.legal(state)

    def roll(self, state: State, chance: Chance) -> Deal | Dawn:
        """F4, F6. A ring given in the options is dealt as it is."""
        if state.phase == "dawn":
            return Dawn(chance.pick("dawn", state.day, OBJECTS))
        return Deal(write_ring(state.ring or tuple(chance.stream("deal").shuffled(TREES))))

    def objection(self, state: State, event: Deal | Dawn | Move) -> str | None:
        if state.phase == "deal":
            return (
                None if _is_deal(state, event) else "A deal of this game's trees comes first (F4)."
            )
        if state.phase == "dawn":
            return None if isinstance(event, Dawn) else "A day begins with a draw (F6)."
        if isinstance(event, Deal | Dawn):
            return "Nothing is dealt or drawn now."
        return turn.objection(state, event)

    def apply(self, state: State, event: Deal | Dawn | Move) -> list[Effect]:
        if isinstance(event, Deal):
            state.ring, state.phase = read_ring(event.ring), "dawn"
            return turn.settle_win(state)
        if isinstance(event, Dawn):
            return turn.dawn(state, event.blocked)
        return turn.make(state, event)

    def view(self, state: State, seat: Seat | None) -> View:
        return copy(state)

    def outcome(self, state: State) -> Outcome | None:
        if self.actor(state):
            return None
        return Outcome((PLAYER,) if state.phase == "won" else (), turn.ending(state))

    def round(self, state: State) -> int:
        return state.day

    def standing(self, view: View) -> object:
        return write_ring(view.ring), view.day, view.phase, view.blocked

    def obvious(self, state: State) -> Move | None:
        """Dusk, once every object is spent. Sleep leads to a draw, so it is left to the player."""
        is_spent = state.phase == "day" and all(turn.object_fault(state, it) for it in OBJECTS)
        return Dusk() if is_spent else None

    def alternatives(self, state: State) -> list[Dawn]:
        return [Dawn(thing) for thing in OBJECTS if state.phase == "dawn"]

    def chances(self, view: View, stream: Stream) -> dict[Seat, float]:
        from engine.maiden.solver.appraisal import chances

        return chances(view)

    def evaluate(self, view: View, stream: Stream) -> Evaluation:
        from engine.maiden.solver.appraisal import evaluate

        return evaluate(view)

    def appraise(self, played: PlayedTurn, stream: Stream) -> Appraisal:
        from engine.maiden.solver.appraisal import appraise

        return appraise(played)

    def parse(self, text: str, legal: Sequence[Event] = ()) -> Move:
        return events.parse(text)

    def spell(self, move: Move) -> str:
        return events.spell(move)


def _is_deal(state: State, event: object) -> bool:
    if not isinstance(event, Deal):
        return False
    if state.ring:
        return words(event.ring) == words(write_ring(state.ring))
    return sorted(words(event.ring)) == sorted(words(write_ring(TREES)))
