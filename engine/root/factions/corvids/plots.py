"""What plots do: being placed, flipped and removed (P8 to P11, P14, P18)."""

from msgspec.structs import replace

from engine.effects import Secret
from engine.root.factions.corvids.board import BOMB, EXTORTION, PLOT, Corvids
from engine.root.factions.corvids.moves import EXPLODED, Flipped
from engine.root.model.effects import PLACED, Transfer
from engine.root.model.frames import Frame, Trigger
from engine.root.model.player import Player
from engine.root.model.regions import has, only, size
from engine.root.model.state import State
from engine.root.model.zones import supply_of
from engine.root.rules.hands import PickBlind
from engine.root.rules.place import open_to
from engine.root.rules.remove import WipeOut, give_up
from engine.root.rules.scatter import OneInEach


def place_plot(state: State, me: Corvids, plot: str, clearing: int) -> None:
    """Only the Corvids are told its type (P39)."""
    me.hide(state, plot, clearing)
    if state.is_watched:
        untold = Transfer(me.seat, me.some(PLOT), supply_of(me.seat), (clearing,), PLACED)
        told = replace(untold, thing=replace(me.some(PLOT), title=f"face-down {plot}"))
        state.effects.append(Secret((me.seat,), told, untold))


def flip(state: State, me: Corvids, clearing: int) -> None:
    """It scores before it takes effect, so a bomb counts itself (P14, P25)."""
    plot = me.show(state, clearing)
    state.effects.append(Flipped(me.seat, plot, clearing))
    state.score(me, size(me.open_plots()), "face-up plots")
    if plot == BOMB:
        state.then(WipeOut(me.seat, only(clearing)), ClearBomb(me.seat, clearing))
    elif plot == EXTORTION:
        state.then(*(PickBlind(me.seat, it.seat) for it in extorted(state, me, clearing)))


def extorted(state: State, me: Corvids, clearing: int) -> list[Player]:
    """Who would lose a card to an extortion there (P10, P37)."""
    return [it for it in state.enemies(me) if it.hand and has(it.occupied(), clearing)]


class ClearBomb(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Corvids) -> None:
        give_up(state, me, BOMB, self.clearing, 1, EXPLODED)


class Raid(Trigger, frozen=True):
    """A raid that is removed brings a warrior to each clearing next to it (P11, P29)."""

    name, title = "raid", "Raid"

    def run(self, state: State, me: Corvids) -> None:
        state.then(Scatter(me.seat, state.paths_for(me)[self.clearing] & open_to(state, me)))


class Scatter(OneInEach, frozen=True):
    """Recruiting and raids both do it."""

    rule = "P30"
