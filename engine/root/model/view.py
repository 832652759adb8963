"""What one seat may see (C12, C13).

A view is a `State` built afresh from the declared zones, with `HIDDEN` for each card or item that
the seat may not see. So boards and bots can ask it what the rules ask the real one.
"""

from functools import cache
from typing import Any

from msgspec import Struct

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.frames import Question
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import STALLS, Holds, Seen, hand_of, veiled, zones_of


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

    def warning(self, move: Action) -> str | None:
        """Why a move is asked for twice: it loses the game, a card or an action."""
        return self.question.warning(self.known, self.me, move) if self.question else None


def view_of(state: State, seat: Seat | None) -> View:
    players = {
        name: type(player)(**_seen_fields(player, is_own=name == seat))
        for name, player in state.players.items()
    }
    options = tuple(state.options) if seat == state.actor else ()
    known = State(players=players, options=options, **_seen_fields(state, is_own=False))
    if state.traders:
        _show_stalls(state, known, seat)
    if state.deck_type.marked:
        known.marked_counts = {where: state.marked_in(where) for where in state.secret_piles()}
    return View(seat, known.copy())


def _show_stalls(state: State, known: State, seat: Seat | None) -> None:
    """A seat knows a card that it left in one, or that came from an open hand (LM11)."""
    for stall, trader in zip(STALLS, state.traders, strict=False):
        if trader and (trader == seat or hand_of(trader) not in state.secret_zones):
            setattr(known, stall.zone, getattr(state, stall.zone))


def _seen_fields(holder: Player | State, *, is_own: bool) -> dict[str, Any]:
    face_up, face_down = _sides(type(holder), is_own)
    seen = {name: getattr(holder, name) for name in face_up}
    return seen | {name: veiled(getattr(holder, name)) for name in face_down}


@cache
def _sides(holder: type, is_own: bool) -> tuple[list[str], list[str]]:
    """The fields that can be read, and those that can only be counted."""
    zones, readable = zones_of(holder), (Seen.BY_ALL, Seen.BY_OWNER if is_own else Seen.BY_ALL)
    face_up = [name for name, zone in zones.items() if zone.seen in readable]
    piles = (name for name, zone in zones.items() if zone.holds is not Holds.FACTS)
    return face_up, [name for name in piles if name not in face_up]
