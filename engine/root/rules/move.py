"""Moving warriors (C26, C27)."""

from functools import cache, reduce

from engine.root.model.actions import Move
from engine.root.model.effects import MOVED, Pieces, Transfer
from engine.root.model.frames import Question, Trigger
from engine.root.model.map import Links, combined
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import ANYWHERE, NOWHERE, Region, clearings, has, only, region
from engine.root.model.state import State
from engine.root.rules.remove import OrderTriggers
from engine.words import counted


def closed_to(state: State, me: Player) -> Region:
    """Where a rule bars a player from moving in."""
    area = NOWHERE
    for rule in state.rules.bars_entering:
        area |= rule.bars_entering(state, me)
    return area


def trapped_in(state: State, me: Player) -> Region:
    """Where a rule bars a player from moving out."""
    area = NOWHERE
    for rule in state.rules.bars_leaving:
        area |= rule.bars_leaving(state, me)
    return area


def ways_for(state: State, me: Player) -> Links:
    """The links that a player's moves may use."""
    ways = state.paths_for(me) if state.rules.extra_paths else state.paths
    for rule in state.rules.crossings:
        if more := rule.crossings(state, me):
            ways = combined(ways, more)
    return ways


def exits(state: State, me: Player, origin: int) -> Region:
    """Where a move that needs no rule can go from a clearing."""
    if has(trapped_in(state, me), origin):
        return NOWHERE
    return ways_for(state, me)[origin] & ~closed_to(state, me)


def needs_rule(state: State, me: Player) -> bool:
    return not any(rule.waives_rule(me) for rule in state.rules.waives_rule)


def routes(state: State, me: Player, area: Region = ANYWHERE) -> list[tuple[int, Region]]:
    """Each clearing of an area that warriors can leave, with where they can go from it."""
    rules = state.rules
    if rules.bars_leaving:
        area &= ~trapped_in(state, me)
    if not (origins := clearings(me.troops & area)):
        return []
    paths = ways_for(state, me)
    closed = closed_to(state, me) if rules.bars_entering else NOWHERE
    ruled = state.map.everywhere if rules.waives_rule and not needs_rule(state, me) else me.ruled
    free = _free_paths(state, me) if rules.free_paths else None
    held, enterable, found = clearings(ruled), ~closed, []
    for origin in origins:
        ends = paths[origin] if origin in held else paths[origin] & ruled
        if ends := (ends | free[origin] if free else ends) & enterable:
            found.append((origin, ends))
    return found


def _free_paths(state: State, me: Player) -> Links | None:
    """The links that a player may use with no need of rule."""
    each = [links for rule in state.rules.free_paths if (links := rule.free_paths(state, me))]
    return reduce(combined, each) if each else None


def has_a_move(state: State, me: Player) -> bool:
    """Warriors who rule where they stand need only a way out, which is quick to find."""
    if not (state.rules.bars_leaving or state.rules.bars_entering):
        for origin in clearings(me.troops & me.ruled):
            if state.paths[origin]:
                return True
    return bool(routes(state, me))


def origins(state: State, me: Player) -> Region:
    return region(origin for origin, _ in routes(state, me))


def can_move(state: State, me: Player, origin: int, destination: int) -> bool:
    return any(has(ends, destination) for _, ends in routes(state, me, only(origin)))


def moves(state: State, me: Player, area: Region = ANYWHERE) -> list[Move]:
    """Every legal move of the rank and file that starts in an area."""
    found: list[Move] = []
    warriors, figures = me.warriors, me.figures
    for origin, ends in routes(state, me, area):
        found += _moves_from(origin, ends, warriors[origin] - figures.count(origin))
    return found


_move = cache(Move)  # so that the lists below share their moves, and take less memory


@cache
def _moves_from(origin: int, ends: Region, warriors: int) -> tuple[Move, ...]:
    counts = range(1, warriors + 1)
    return tuple(_move(count, origin, end) for end in clearings(ends) for count in counts)


def make_move(state: State, mover: Player, move: Move, *, is_forced: bool = False) -> None:
    seat, count, origin, destination = mover.seat, move.count, move.origin, move.destination
    swims = bool(state.rules.after_crossing) and not is_forced and _swims(state, mover, move)
    state.shift_warriors(mover, origin, -count)
    state.shift_warriors(mover, destination, count)
    if state.is_watched:
        warriors = Pieces(seat, WARRIOR, count)
        state.effects.append(Transfer(seat, warriors, origin, destination, MOVED))
    after_move(state, mover, origin, destination, swims=swims)


def _swims(state: State, me: Player, move: Move) -> bool:
    """Whether only one of `free_paths` allows a move, for want of rule (ML4)."""
    if me.ruled & (only(move.origin) | only(move.destination)) or not needs_rule(state, me):
        return False
    free = _free_paths(state, me)
    return bool(free and has(free[move.origin], move.destination))


def after_move(
    state: State, mover: Player, origin: int, destination: int, *, swims: bool = False
) -> None:
    """Starts whatever a move of warriors sets off. The current player orders it (ML8)."""
    if state.rules.follow_move:
        follow_move(state, mover, destination)
    triggers: tuple[Trigger, ...] = ()
    for rule in state.rules.after_move:
        triggers += tuple(rule.after_move(state, mover, origin, destination))
    for rule in () if swims else state.rules.after_crossing:
        triggers += tuple(rule.after_crossing(state, mover, origin, destination))
    if triggers:
        state.then(OrderTriggers(state.current, triggers) if triggers[1:] else triggers[0])


def follow_move(state: State, mover: Player, destination: int) -> None:
    """Call it before scheduling anything that a move sets off, so that it comes last."""
    for rule in state.rules.follow_move[::-1]:  # their steps then run in the rules' order
        state.then(*rule.follow_move(state, mover, destination))


class GrantedMove(Question, frozen=True):
    """A card's question, which offers some of `Faction.free_moves`."""

    def must_ask(self, state: State, me: Player) -> bool:
        return state.faction(me).hides_free_moves(state, me)


def leaving_fault(state: State, me: Player, clearing: int) -> str | None:
    bans = (it for it in state.rules.bars_leaving if has(it.bars_leaving(state, me), clearing))
    return next((rule.ban for rule in bans), None)


def entering_fault(state: State, me: Player, clearing: int) -> str | None:
    bans = (it for it in state.rules.bars_entering if has(it.bars_entering(state, me), clearing))
    return next((rule.ban for rule in bans), None)


def crossing_fault(state: State, origin: int, destination: int) -> str | None:
    faults = (it.crossing_fault(state, origin, destination) for it in state.rules.crossing_fault)
    return next(filter(None, faults), None)


def move_fault(state: State, me: Player, move: Move) -> str | None:
    count, origin, destination = move.count, move.origin, move.destination
    if not count:
        return "A move takes at least one warrior (C26)."
    if count > me.warriors[origin]:
        return f"You have {counted(me.warriors[origin], 'warrior')} in {origin}."
    if not has(ways_for(state, me)[origin], destination):
        no_path = f"No path joins {origin} and {destination} (C22)."
        return crossing_fault(state, origin, destination) or no_path
    if can_move(state, me, origin, destination):
        return None
    unruled = f"You rule neither {origin} nor {destination} (C26)."
    return leaving_fault(state, me, origin) or entering_fault(state, me, destination) or unruled
