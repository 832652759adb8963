"""The Burrow, and the moves that lead into it and out of it (D6, D26, D30)."""

from collections.abc import Iterator
from math import ceil

from engine.root.factions.duchy.board import Duchy
from engine.root.factions.duchy.moves import (
    BURROW,
    DESCENDED,
    EMERGED,
    RECRUITED,
    Descend,
    Emerge,
)
from engine.root.model.actions import Action, Move
from engine.root.model.effects import Transfer
from engine.root.model.player import WARRIOR
from engine.root.model.regions import OFF_MAP, clearings, has
from engine.root.model.state import State
from engine.root.model.zones import supply_of, zone_of
from engine.root.rules.move import (
    after_move,
    closed_to,
    entering_fault,
    leaving_fault,
    make_move,
    move_fault,
    moves,
    trapped_in,
)
from engine.words import counted

AnyMove = Move | Emerge | Descend


def recruit(state: State, me: Duchy, count: int) -> None:
    """As many as the supply allows (C9)."""
    if count := min(count, me.supply):
        me.supply -= count
        me.burrow += count
        route = supply_of(me.seat), zone_of(me.seat, BURROW), RECRUITED
        state.effects.append(Transfer(me.seat, me.some(WARRIOR, count), *route))


def _ways_out(state: State, me: Duchy) -> tuple[int, ...]:
    return clearings(me.tunnels & ~closed_to(state, me)) if me.burrow else ()


def ways_in(state: State, me: Duchy) -> tuple[int, ...]:
    return clearings(me.tunnels & me.troops & ~trapped_in(state, me))


def all_moves(state: State, me: Duchy) -> list[Action]:
    """They always rule the Burrow, so a move through a tunnel needs no other rule."""
    found: list[Action] = [*moves(state, me)]
    for end in _ways_out(state, me):
        found += [Emerge(count + 1, BURROW, end) for count in range(me.burrow)]
    for origin in ways_in(state, me):
        found += [Descend(count + 1, origin, BURROW) for count in range(me.warriors[origin])]
    return found


def halves(state: State, me: Duchy) -> Iterator[Action]:
    """Each way to send half of a group through a tunnel (D27)."""
    for end in _ways_out(state, me):
        yield Emerge(ceil(me.burrow / 2), BURROW, end)
    for origin in ways_in(state, me):
        yield Descend(ceil(me.warriors[origin] / 2), origin, BURROW)


def make_any_move(state: State, me: Duchy, move: AnyMove) -> None:
    warriors, burrow = me.some(WARRIOR, move.count), zone_of(me.seat, BURROW)
    match move:
        case Move():
            make_move(state, me, move)
        case Emerge(count, _, destination):
            me.burrow -= count
            state.shift_warriors(me, destination, count)
            state.effects.append(Transfer(me.seat, warriors, burrow, destination, EMERGED))
            after_move(state, me, OFF_MAP, destination)
        case Descend(count, origin):
            state.shift_warriors(me, origin, -count)
            me.burrow += count
            state.effects.append(Transfer(me.seat, warriors, origin, burrow, DESCENDED))
            after_move(state, me, origin, OFF_MAP)


def any_move_fault(state: State, me: Duchy, move: AnyMove) -> str | None:
    if isinstance(move, Move):
        return move_fault(state, me, move)
    if isinstance(move, Emerge):
        mouth, there, origin = move.destination, me.burrow, "the Burrow"
    else:
        mouth, there, origin = move.origin, me.warriors[move.origin], str(move.origin)
    if not move.count:
        return "A move takes at least one warrior (C26)."
    if not has(me.tunnels, mouth):
        return f"No tunnel joins {mouth} and the Burrow (D6)."
    if move.count > there:
        return f"You have {counted(there, 'warrior')} in {origin}."
    return (entering_fault if isinstance(move, Emerge) else leaving_fault)(state, me, mouth)
