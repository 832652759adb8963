"""The Corvids in Rootlog, where a plot is a bare `t` until everybody has seen its type."""

from collections.abc import Sequence

from engine.effects import Effect
from engine.root.factions.corvids.board import PLOT, PLOTS
from engine.root.factions.corvids.moves import Flipped, Guessed, Showed, Swapped, TurnedUp
from engine.root.model.effects import Deed
from engine.root.rootlog_style import Line, RootlogStyle


class _Guess(Deed, frozen=True):
    """An enemy's guess as the Corvids' deed, so that it comes to this style to be written."""

    plot: str
    clearing: int


class Style(RootlogStyle):
    letters = {"corvids": "P"}
    pieces = {PLOT: "t", **{plot: f"t_{plot[0]}" for plot in PLOTS}}

    def arrange(self, effects: Sequence[Effect]) -> Sequence[Effect]:
        """The card that was shown for a right guess stays where it was, and goes unwritten."""
        return [self._as_written(it) for it in effects if not isinstance(it, Showed)]

    def _as_written(self, effect: Effect) -> Effect:
        if isinstance(effect, TurnedUp):
            return Flipped(self.seat, effect.plot, effect.clearing)
        if isinstance(effect, Guessed):
            return _Guess(self.seat, effect.plot, effect.clearing)
        return effect

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Flipped(seat, plot, clearing):
                line.write(f"{line.owner(seat)}t{clearing}^{self.pieces[plot]}")
            case Swapped(_, (one, other)):
                line.write(f"t{one}<->t{other}")
            case _Guess(seat, plot, clearing):
                line.write(f"?{line.hand(seat)}{self.pieces[plot]}{clearing}")
            case _:
                return False
        return True
