"""The standard setup (F13), their card in the advanced one (F14), and the frog cards (F15)."""

from typing import Final

from engine.effects import Announced
from engine.root.factions.diaspora.board import PEACEFUL, Diaspora
from engine.root.model.actions import Action, Place
from engine.root.model.frames import Options, Question
from engine.root.model.map import around
from engine.root.model.regions import Region, clearings
from engine.root.model.state import State
from engine.root.rules.backs import shuffle_in
from engine.root.rules.homeland import ChooseHomeland, free_homelands
from engine.root.rules.place import open_to, placing_fault

STARTING_WARRIORS: Final = 5


def arrive(state: State, me: Diaspora, clearing: int) -> None:
    state.place(me, PEACEFUL, (clearing,))
    state.place_warriors(me, clearing, STARTING_WARRIORS)
    shuffle_in(state, state.faction(me))
    state.effects.append(Announced("The frog cards were shuffled into the deck."))


class ChooseBank(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Diaspora) -> Options:
        return [Place(PEACEFUL, it) for it in clearings(state.map.riverside & open_to(state, me))]

    def answer(self, state: State, me: Diaspora, move: Place) -> None:
        arrive(state, me, move.clearing)

    def prompt(self, state: State, me: Diaspora) -> str:
        return f"Place an enclave and {STARTING_WARRIORS} warriors on the {state.map.water}."

    def why_not(self, state: State, me: Diaspora, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        barred = placing_fault(state, me, move.clearing)
        return barred or f"You start with a Peaceful enclave, on the {state.map.water} (F13)."


class ChooseRiverHomeland(ChooseHomeland, frozen=True):
    def sites(self, state: State, me: Diaspora) -> Region:
        free, river = free_homelands(state, me), state.map.riverside
        return free & river or free & around(state.paths, river) or free

    def move_in(self, state: State, me: Diaspora, clearing: int) -> None:
        arrive(state, me, clearing)

    def prompt(self, state: State, me: Diaspora) -> str:
        is_on = self.sites(state, me) & state.map.riverside
        return f"Choose a homeland {'on' if is_on else 'near'} the {state.map.water}."
