"""Placing and turning enclaves, and the warriors that gather at them (F2, F9, F10)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.diaspora.board import ENCLAVES, MILITANT, PEACEFUL, Diaspora, diaspora_of
from engine.root.factions.diaspora.moves import Turned
from engine.root.model.battle import Loss
from engine.root.model.frames import Trigger
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.state import State
from engine.root.rules.place import open_to
from engine.root.rules.scatter import OneInEach


def vacant(state: State, me: Diaspora) -> Region:
    """Where there is no enclave, while one is left to place (F1, F2)."""
    return state.map.everywhere & ~me.holdings if me.left(PEACEFUL) else NOWHERE


def vacancy_fault(me: Diaspora, clearing: int) -> str | None:
    if has(me.holdings, clearing):
        return f"{clearing} has an enclave already (F2)."
    return None if me.left(PEACEFUL) else f"All {ENCLAVES} enclaves are on the map (F1)."


def turn_peaceful(state: State, turner: Player, clearing: int, reason: str = "") -> None:
    state.turn_over(diaspora_of(state), MILITANT, PEACEFUL, clearing)
    state.effects.append(Turned(turner.seat, "Peaceful", (clearing,), reason))


def turn_militant(state: State, turner: Player, area: Region, reason: str = "") -> None:
    for clearing in clearings(area):
        state.turn_over(diaspora_of(state), PEACEFUL, MILITANT, clearing)
    state.effects.append(Turned(turner.seat, "Militant", clearings(area), reason))


def make_militant(state: State, maker: Player, clearing: int) -> None:
    """Turns the enclave that is there, or places a new one."""
    me = diaspora_of(state)
    if has(me.peaceful, clearing):
        turn_militant(state, maker, only(clearing))
    else:
        state.place(me, MILITANT, (clearing,))


class Muster(OneInEach, frozen=True):
    """With too few warriors, the Diaspora pick where they go (F53)."""

    rule = "F53"


def muster(state: State, me: Diaspora, area: Region) -> Muster:
    """A warrior at each of these enclaves, unless placing one there is barred (F54)."""
    return Muster(me.seat, area & open_to(state, me))


def fearful(state: State, me: Diaspora, enemy: Player) -> Region:
    """The enclaves that would turn for fear of one enemy (F10, F49)."""
    return me.peaceful & enemy.occupied() & ~state.out_of_reach(me)


class Fears(Trigger, frozen=True):
    enemy: Seat
    name, title = "fears", "Fears Come to Pass"

    def run(self, state: State, me: Diaspora) -> None:
        if area := fearful(state, me, state.players[self.enemy]):
            turn_militant(state, me, area, "in fear")
            state.then(muster(state, me, area))


def fears_at(state: State, me: Diaspora, losses: Sequence[Loss]) -> Sequence[Trigger]:
    """Once for a batch that holds a Peaceful enclave. A battle waits for its end (F9, F52)."""
    lost = [it for it in losses if it.piece == PEACEFUL and it.remover != me.seat]
    if state.battle or not lost or lost[0].remover in me.partners:
        return ()
    return (Fears(me.seat, lost[0].clearing, lost[0].remover),)
