"""The standard setup (P12), and their card in the advanced one (AS25)."""

from engine.root.factions.corvids.board import PLOTS, Corvids
from engine.root.factions.corvids.moves import Plot
from engine.root.factions.corvids.plots import place_plot
from engine.root.model.actions import Action, Place
from engine.root.model.cards import CLEARING_SUITS, Suit, without
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.rules.homeland import ChooseHomeland
from engine.root.rules.place import open_to, placing_fault
from engine.words import listing


class PlaceBySuit(Question, frozen=True):
    """One warrior in a clearing of each suit, in any order."""

    suits: tuple[Suit, ...] = CLEARING_SUITS
    opens_action = True

    def run(self, state: State, me: Corvids) -> Options:
        sites = clearings(open_to(state, me))
        return [Place(WARRIOR, it) for it in sites if state.suits[it] in self.suits]

    def answer(self, state: State, me: Corvids, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        state.then(PlaceBySuit(self.seat, without(self.suits, state.suits[move.clearing])))

    def prompt(self, state: State, me: Corvids) -> str:
        if self.suits[1:]:
            return f"Place a warrior in one clearing of each suit: {listing(self.suits)}."
        return f"Place your last warrior in a {self.suits[0]} clearing."

    def why_not(self, state: State, me: Corvids, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        barred = placing_fault(state, me, move.clearing)
        return barred or f"The next warrior goes in a {listing(self.suits, 'or')} clearing (P12)."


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
