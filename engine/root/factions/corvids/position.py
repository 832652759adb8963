"""Their table in a position file. See docs/root-positions.md."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.game import Refusal
from engine.root.factions.corvids.board import BOMB, EACH, PLOT, PLOTS, Corvids
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, check_placeable, keyed, within
from engine.words import one_of


class Spec(PositionSpec, frozen=True):
    face_down: Mapping[str, str] = {}
    wrong_guesses: Mapping[str, tuple[str, ...]] = {}

    @classmethod
    def keys_for(cls, state: State, me: Corvids) -> dict[str, Any]:
        face_down = {str(clearing): plot for clearing, plot in me.face_down().items()}
        missed = {str(it): me.ruled_out(it) for it in me.sites[PLOT] if me.ruled_out(it)}
        return super().keys_for(state, me) | {
            PLOT: (),
            "face_down": face_down,
            "wrong_guesses": missed,
        }

    def lay_out(self, state: State, me: Corvids) -> None:
        super().lay_out(state, me)
        if me.sites[PLOT]:
            raise Refusal("plot: Give each its type, as in face_down = { 5 = 'raid' }.")
        if me.sites[BOMB]:
            raise Refusal("bomb: One never stays face up (P8). See 'face_down'.")
        with within("face_down:"):
            for clearing, name in keyed(self.face_down, state.map.read_clearing).items():
                plot = one_of(name, PLOTS, "a type of plot")
                if plot not in me.spare_plots():
                    raise Refusal(f"With the rest, that makes over the box's {EACH} {plot}s (P1).")
                me.hide(state, plot, clearing)
        with within("wrong_guesses:"):
            for clearing, names in keyed(self.wrong_guesses, state.map.read_clearing).items():
                plots = {one_of(name, PLOTS, "a type of plot") for name in names}
                if clearing not in me.sites[PLOT] or me.face_down()[clearing] in plots:
                    raise Refusal(f"It takes a face-down plot of another type in {clearing}.")
                me.misses = tuple(sorted((*me.misses, *((clearing, it) for it in plots))))
        for clearing, count in Counter(me.crafting_sites()).items():
            if count > 1:
                raise Refusal(f"Clearing {clearing} can hold only one plot (P3).")

    def check(self, state: State, me: Corvids) -> None:
        for piece in me.stocks:
            check_placeable(state, me, piece)
