"""The standard setup (T11), and their card in the advanced one (T12)."""

from typing import Final

from engine.root.factions.council.board import Council
from engine.root.model.actions import Action, Place
from engine.root.model.frames import Options
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings, only
from engine.root.model.state import State
from engine.root.rules.homeland import ChooseHomeland
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.setup import PlaceGroup

AT_HOME: Final = 4
ABROAD: Final = 2


def _move_in(state: State, me: Council, clearing: int) -> None:
    state.place_warriors(me, clearing, AT_HOME)
    state.then(SendEnvoys(me.seat, clearing))


class ChooseCorner(PlaceGroup, frozen=True):
    opens_action = True
    warriors = AT_HOME

    def run(self, state: State, me: Council) -> Options:
        """Any that nobody starts in, be it opposite another player's or not (T27)."""
        taken = [player.home for player in state.players.values()]
        corners = (it for it in clearings(open_to(state, me)) if it in state.map.opposite)
        return [Place(WARRIOR, it) for it in corners if it not in taken]

    def answer(self, state: State, me: Council, move: Place) -> None:
        me.home = move.clearing
        _move_in(state, me, me.home)

    def prompt(self, state: State, me: Council) -> str:
        return f"Place {AT_HOME} warriors in a corner."

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your first warriors go in a corner that nobody else starts in (T11)."
        return None


class CouncilHomeland(ChooseHomeland, frozen=True):
    def move_in(self, state: State, me: Council, clearing: int) -> None:
        _move_in(state, me, clearing)


class SendEnvoys(PlaceGroup, frozen=True):
    home: int
    warriors = ABROAD

    def run(self, state: State, me: Council) -> Options:
        return [Place(WARRIOR, it) for it in clearings(open_to(state, me) & ~only(self.home))]

    def answer(self, state: State, me: Council, move: Place) -> None:
        state.place_warriors(me, move.clearing, ABROAD)

    def prompt(self, state: State, me: Council) -> str:
        return f"Place {ABROAD} more warriors together, in any other clearing."

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        elsewhere = f"Two warriors go together in a clearing other than {self.home} (T11)."
        return placing_fault(state, me, move.clearing) or elsewhere
