"""What one seat may see (C12, C13).

A view is a `State` built afresh from the public fields, with `HIDDEN` for each card or item that
the seat may not see. So boards and bots can ask it what the rules ask the real one.
"""

from msgspec import Struct

from engine.game import Seat
from engine.root.components import HIDDEN
from engine.root.frames import Question
from engine.root.player import Player
from engine.root.state import State

_PUBLIC = (
    *("map", "rulers", "free_slots", "buildable", "ruins", "sealed", "suits", "of_suit"),
    *("discards", "available", "aside", "item_supply"),
    *("order", "current", "phase", "round", "turns", "past_scores"),
    *("stack", "battle", "losses", "actor", "decided", "outcome", "revision"),
)


class View(Struct, frozen=True):
    seat: Seat | None
    known: State

    @property
    def me(self) -> Player | None:
        return self.known.players.get(self.seat or "")

    @property
    def question(self) -> Question | None:
        stack = self.known.stack
        return stack[-1] if stack and isinstance(stack[-1], Question) else None

    @property
    def prompt(self) -> str | None:
        question, known = self.question, self.known
        return question.prompt(known, known.players[question.seat]) if question else None


def view_of(state: State, seat: Seat | None) -> View:
    known = State(
        players={name: player.seen_by(seat) for name, player in state.players.items()},
        deck=[HIDDEN] * len(state.deck),
        options=tuple(state.options) if seat == state.actor else (),
        **{name: getattr(state, name) for name in _PUBLIC},
    )
    return View(seat, known.copy())
