"""Where pieces may be placed or handled. Every ban, whoever's it is, is found through this file."""

from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.regions import Region, clearings, has, outside, region_of
from engine.root.model.state import State


def open_to(state: State, me: Player) -> Region:
    """Where no rule bars a player from placing."""
    area = state.map.everywhere
    for rule in state.rules.bars_placing:
        area &= ~rule.bars_placing(state, me)
    return area


def building_sites(state: State, me: Player) -> Region:
    """Where there is a free slot too (C23)."""
    return state.buildable & open_to(state, me)


def open_among(state: State, me: Player, sites: tuple[int, ...]) -> tuple[int, ...]:
    barred = region_of(sites) & ~open_to(state, me)
    return outside(barred, sites) if barred else sites


def open_once_cleared(state: State, me: Player) -> Region:
    """Where a player could place after removing every enemy piece there (P28)."""
    area = state.map.everywhere
    for rule in state.rules.bars_placing:
        if not rule.ban_is_passing:
            area &= ~rule.bars_placing(state, me)
    return area & ~state.out_of_reach(me) if state.rules.bars_handling else area


def placing_fault(state: State, me: Player, clearing: int) -> str | None:
    bans = (it for it in state.rules.bars_placing if has(it.bars_placing(state, me), clearing))
    return next((rule.ban for rule in bans), None)


def handling_fault(state: State, me: Player, area: Region) -> str | None:
    """The ban, if any part of an area is `State.out_of_reach`."""
    bans = (it for it in state.rules.bars_handling if it.bars_handling(state, me) & area)
    return next((rule.ban for rule in bans), None)


def pleas_of(state: State, me: Player) -> list[Action]:
    """The free actions by which a player can lift a ban."""
    return [move for rule in state.rules.pleas for move in rule.pleas(state, me)]


def with_bans_lifted(state: State) -> State:
    """A copy in which every plea has been granted."""
    after = state.copy()
    for rule in state.rules.pleas:
        rule.lift_bans(after)
    return after


def building_fault(state: State, me: Player, clearing: int) -> str | None:
    """What is wrong with building in a clearing that must be ruled."""
    if state.rulers[clearing] != me.seat:
        return f"You do not rule {clearing} (C25)."
    if not state.free_slots[clearing]:
        return f"{clearing} has no free slot (C23)."
    return placing_fault(state, me, clearing)


def starting_corners(state: State, me: Player) -> list[int]:
    """Those that nobody starts in: across from one that is taken, if there is such a corner."""
    taken, opposite = [player.home for player in state.players.values()], state.map.opposite
    free = [it for it in clearings(building_sites(state, me)) if it in opposite and it not in taken]
    return [corner for corner in free if opposite[corner] in taken] or free
