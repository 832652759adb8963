"""The standard setup (P12), and their card in the advanced one (AS25)."""

from msgspec.structs import replace

from engine.root.factions.corvids.board import PLOTS, Corvids
from engine.root.factions.corvids.moves import Plot
from engine.root.factions.corvids.plots import place_plot
from engine.root.model.actions import Action, Place
from engine.root.model.cards import CLEARING_SUITS, Suit, SuitSet, without
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.suits import most_pairs
from engine.root.rules.homeland import ChooseHomeland
from engine.root.rules.place import open_to, placing_fault
from engine.words import listing


class PlaceBySuit(Question, frozen=True):
    """One warrior in a clearing of each suit, in any order."""

    suits: tuple[Suit, ...] = CLEARING_SUITS
    undecided: tuple[SuitSet, ...] = ()
    """Of each clearing taken that could stand for more than one of those (LM19)."""
    opens_action = True

    def run(self, state: State, me: Corvids) -> Options:
        return [
            Place(WARRIOR, it)
            for it in clearings(open_to(state, me))
            if self._fits(state.suits[it])
        ]

    def answer(self, state: State, me: Corvids, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        first, *others = (it for it in self.suits if state.has_suit(move.clearing, it))
        if others:
            state.then(replace(self, undecided=(*self.undecided, state.suits[move.clearing])))
        else:
            state.then(replace(self, suits=without(self.suits, first)))

    def prompt(self, state: State, me: Corvids) -> str:
        if (left := len(self.suits) - len(self.undecided)) == 1:
            return f"Place your last warrior in a {self._wanted()} clearing."
        if self.undecided:
            return f"Place {left} more warriors, each in a clearing of a different suit."
        return f"Place a warrior in one clearing of each suit: {listing(self.suits)}."

    def why_not(self, state: State, me: Corvids, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        barred = placing_fault(state, me, move.clearing)
        return barred or f"The next warrior goes in a {self._wanted()} clearing (P12)."

    def _fits(self, suits: SuitSet) -> bool:
        return most_pairs(self.suits, (*self.undecided, suits)) > len(self.undecided)

    def _wanted(self) -> str:
        return listing((it for it in self.suits if self._fits(it)), "or")


class ChooseHideout(ChooseHomeland, frozen=True):
    def move_in(self, state: State, me: Corvids, clearing: int) -> None:
        state.place_warriors(me, clearing, 1)
        state.then(ChooseFirstPlot(me.seat, clearing))


class ChooseFirstPlot(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Corvids) -> Options:
        return [Plot(self.clearing, plot) for plot in PLOTS]

    def answer(self, state: State, me: Corvids, move: Plot) -> None:
        place_plot(state, me, move.plot, self.clearing)

    def prompt(self, state: State, me: Corvids) -> str:
        return f"Choose the plot that starts face down in {self.clearing}."

    def why_not(self, state: State, me: Corvids, move: Action) -> str | None:
        if isinstance(move, Plot):
            return f"Your first plot goes in your homeland, {self.clearing} (AS25)."
        return None
