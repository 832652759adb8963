"""The Corvids' board in sentences."""

from collections import Counter
from collections.abc import Iterator

from engine.root.factions.corvids.board import PLOT, PLOTS, Corvids
from engine.root.factions.corvids.moves import Flip, Plot, RecruitFlock, Trick
from engine.root.model.actions import Action
from engine.root.model.cards import HIDDEN
from engine.root.model.state import State
from engine.words import counted, listing, with_article
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, placed
from tui.root.factions.corvids import advice


class CorvidsAloud(FactionAloud):
    how_to_play = (
        "The Corvids score by flipping plots: 1 point for each plot that is then face up.",
        "In Birdsong, craft with your plots. Then type flip for a plot beside your warrior. Then "
        "type recruit, a suit and a card, for a warrior in every clearing of that suit.",
        "In Daylight, take three actions: move, battle, plot or trick. You need no rule to move.",
        "Type plot to turn a warrior into a face-down bomb, snare, extortion or raid. Each further "
        "plot in a turn costs one more warrior. Type trick to swap two plots.",
        "In Evening, you may give up your draw to take a fourth action.",
    )

    def board(self, known: State, me: Corvids) -> Iterator[str]:
        yield from (placed(f"face-up {it}s", me.sites[it]) for it in PLOTS if me.sites[it])
        if HIDDEN in me.faces or not me.faces:
            yield placed("face-down plots", me.sites[PLOT])
        else:
            each = (
                f"{with_article(plot)} in {clearing}" for clearing, plot in me.face_down().items()
            )
            yield f"Face down: {listing(each)}."
        for clearing in me.sites[PLOT]:
            if misses := me.ruled_out(clearing):
                yield f"The plot in {clearing} is known to be no {listing(misses, 'or')}."
        if HIDDEN in me.faces:
            yield f"Plots in supply: {me.left(PLOT)}."
        else:
            spare = Counter(me.spare_plots()).items()
            yield f"Plots in supply: {listing(counted(count, plot) for plot, count in spare)}."

    def subjects(self, known: State, me: Corvids) -> Iterator[Subject]:
        effects = [f"{plot.capitalize()}. {advice.EFFECTS[plot]}" for plot in PLOTS]
        yield Subject(["plots", "plot"], [*self.board(known, me), *effects])
        yield from (Subject([plot], [it]) for plot, it in zip(PLOTS, effects, strict=True))
        yield Subject(["exposure", "expose"], _EXPOSURE)

    def advice(self, known: State, me: Corvids, move: Action) -> str:
        match move:
            case Flip(clearing):
                return advice.of_flipping(known, me, clearing)
            case RecruitFlock(suit):
                return advice.of_recruiting(known, me, suit)
            case Plot(_, plot):
                return advice.EFFECTS[plot]
            case Trick(first, second):
                return advice.of_tricking(me, first, second)
        return ""


_EXPOSURE = [
    "On your turn, you may guess at a face-down plot beside a piece of yours, by showing a "
    "matching card. Type expose, the clearing and your guess.",
    "If you are right, the plot is removed and you score 1. If not, the Corvids keep the card.",
]

ALOUD = CorvidsAloud()
