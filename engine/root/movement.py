"""Moving warriors (C26, C27)."""

from functools import cache

from engine.root.actions import Move
from engine.root.effects import Moved
from engine.root.maps import Region, around, clearings
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted


def origins(state: State, me: Player) -> Region:
    """Where a move can start."""
    return me.troops & (me.ruled | around(state.map, me.ruled))


def moves(state: State, me: Player, area: Region = -1) -> list[Move]:
    """Every legal move that starts in an area."""
    found: list[Move] = []
    ruled, neighbours = me.ruled, state.map.neighbours
    for origin in clearings(me.troops & area):
        ends = neighbours[origin] if ruled >> origin & 1 else neighbours[origin] & ruled
        found += _moves_from(origin, ends, me.warriors[origin])
    return found


@cache
def _moves_from(origin: int, ends: Region, warriors: int) -> tuple[Move, ...]:
    counts = range(1, warriors + 1)
    return tuple(Move(count, origin, end) for end in clearings(ends) for count in counts)


def make_move(state: State, mover: Player, move: Move) -> None:
    count, destination = move.count, move.destination
    state.shift_warriors(mover, move.origin, -count)
    state.shift_warriors(mover, destination, count)
    state.effects.append(Moved(mover.seat, count, move.origin, destination))
    for player in state.players.values():
        if player.holdings >> destination & 1 and player is not mover:
            player.on_arrival(state, mover, destination)


def path_fault(state: State, origin: int, destination: int) -> str | None:
    if destination not in clearings(state.map.neighbours[origin]):
        return f"No path joins {origin} and {destination} (C22)."
    return None


def move_fault(state: State, me: Player, move: Move) -> str | None:
    count, origin, destination = move.count, move.origin, move.destination
    if not count:
        return "A move takes at least one warrior (C26)."
    if count > me.warriors[origin]:
        return f"You have {counted(me.warriors[origin], 'warrior')} in {origin}."
    if fault := path_fault(state, origin, destination):
        return fault
    if me.seat not in (state.rulers[origin], state.rulers[destination]):
        return f"You rule neither {origin} nor {destination} (C26)."
    return None
