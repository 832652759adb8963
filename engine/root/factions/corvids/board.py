"""Their board: eight plots, of which those on the map lie face up or face down.

A face-down plot is the piece `plot`, and a face-up one is the piece named for its type.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, Final, Self

from engine.chance import Stream
from engine.root.factions.corvids.moves import TurnedUp
from engine.root.model.cards import HIDDEN
from engine.root.model.player import Player, Stock
from engine.root.model.regions import OFF_MAP, Region, region_of
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Seen, Zone
from engine.words import with_article

PLOT: Final = "plot"
PLOTS: Final = ("bomb", "snare", "extortion", "raid")
BOMB, SNARE, EXTORTION, RAID = PLOTS
EACH: Final = 2
ACTIONS: Final = 3


class Corvids(Player):
    kind = "corvids"
    warrior_count = 15
    stocks = {PLOT: Stock(EACH * len(PLOTS)), **dict.fromkeys(PLOTS, Stock(EACH))}

    faces: Annotated[tuple[str, ...], Zone(Holds.FACES, Seen.BY_OWNER, is_listed=False)] = ()
    """The type of each face-down plot, by rising clearing. So no plot has an id to leak (P41)."""
    misses: Public[tuple[tuple[int, str], ...]] = ()
    """Each wrong guess at a plot that is still face down, under the clearing where it is now."""
    may_craft: Public[bool] = False
    has_recruited: Public[bool] = False
    actions_left: Public[int] = 0
    plotted: Public[int] = 0
    """How many plots were placed this turn."""

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "face_down": {
                str(it): None if face == HIDDEN else face for it, face in self.face_down().items()
            },
            "wrong_guesses": {str(it): self.ruled_out(it) for it in self.sites[PLOT]},
            "plot_supply": None if HIDDEN in self.faces else self.spare_plots(),
            "plot_supply_size": self.left(PLOT),
            "actions_left": self.actions_left,
            "plot_cost": self.plot_cost,
        }

    def draws(self) -> int:
        return 1 + len(self.sites[EXTORTION])

    def crafting_sites(self) -> tuple[int, ...]:
        """Every plot, either side up (P4)."""
        return tuple(site for sites in self.sites.values() for site in sites)

    def left(self, piece: str) -> int:
        """For `plot`, the whole supply. For a type, it counts any that may lie face down."""
        if piece == PLOT:
            return self.stocks[PLOT].count - len(self.crafting_sites())
        return super().left(piece)

    @property
    def plot_cost(self) -> int:
        """In warriors (P18)."""
        return self.plotted + 1

    # Plots

    def hidden_plots(self) -> Region:
        return region_of(self.sites[PLOT])

    def ready_plots(self) -> Region:
        """Those that can be flipped (P14)."""
        return self.hidden_plots() & self.troops

    def open_plots(self) -> Region:
        return self.holdings & ~self.hidden_plots()

    def face_down(self) -> dict[int, str]:
        """The type in each clearing, which is `HIDDEN` in another seat's view."""
        return dict(zip(self.sites[PLOT], self.faces, strict=True))

    def spare_plots(self) -> list[str]:
        """Those that the reader cannot place on the map: for the Corvids, their supply."""
        unseen = Counter({plot: self.left(plot) for plot in PLOTS})
        return list((unseen - Counter(self.faces)).elements())

    def ruled_out(self, clearing: int) -> list[str]:
        """The wrong guesses at one plot."""
        return [plot for plot in PLOTS if (clearing, plot) in self.misses]

    def suspects(self, clearing: int) -> list[str]:
        """What a face-down plot could be, for all that the other seats know."""
        return [plot for plot in PLOTS if self.left(plot) and (clearing, plot) not in self.misses]

    def hide(self, state: State, plot: str, clearing: int) -> None:
        """Put a plot face down, with no word in the log."""
        faces = self.face_down() | {clearing: plot}
        state.relocate(self, PLOT, OFF_MAP, clearing)
        self._keep(faces)

    def show(self, state: State, clearing: int) -> str:
        """Turn a plot face up, with no word in the log. In a view it may have no face to show."""
        faces = self.face_down()
        plot = faces.pop(clearing)
        self._keep(faces)
        self.misses = tuple(it for it in self.misses if it[0] != clearing)
        if plot == HIDDEN:
            return PLOT
        state.relocate(self, PLOT, clearing, OFF_MAP)
        state.relocate(self, plot, OFF_MAP, clearing)
        return plot

    def swap(self, first: int, second: int) -> None:
        """Each clearing still holds one token, so nothing else on the map changes (P33)."""
        moved = {first: second, second: first}
        self._keep({moved.get(it, it): face for it, face in self.face_down().items()})
        self.misses = tuple(sorted((moved.get(it, it), plot) for it, plot in self.misses))
        for plot in PLOTS:
            self.sites[plot] = tuple(sorted(moved.get(it, it) for it in self.sites[plot]))

    def _keep(self, faces: dict[int, str]) -> None:
        self.faces = tuple(faces[clearing] for clearing in sorted(faces))

    def turn_up(self, state: State, piece: str, clearing: int) -> str:
        if piece == PLOT and (piece := self.show(state, clearing)) != PLOT:
            what = f"turned up {with_article(piece)} in {clearing}"
            state.effects.append(TurnedUp(self.seat, what, plot=piece, clearing=clearing))
        return piece

    def guess_faces(self, state: State, stream: Stream) -> None:
        if HIDDEN in self.faces:
            faces = self._dealt(self.sites[PLOT], stream.shuffled(self.spare_plots()))
            assert faces is not None  # the true faces are one way
            self.faces = faces

    def unguess_faces(self, known: Self) -> None:
        """A rival's move then removes a bare plot, and all that it does besides can be told."""
        self.faces = known.faces

    def _dealt(self, sites: Sequence[int], pool: list[str]) -> tuple[str, ...] | None:
        """The first way to deal from a pool that makes no wrong guess right."""
        if not sites:
            return ()
        for plot in dict.fromkeys(pool):
            if (sites[0], plot) not in self.misses:
                rest = pool.copy()
                rest.remove(plot)
                if (others := self._dealt(sites[1:], rest)) is not None:
                    return plot, *others
        return None
