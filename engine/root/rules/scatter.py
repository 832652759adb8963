"""Placing a warrior in each of several clearings."""

from typing import ClassVar

from msgspec.structs import replace

from engine.root.model.actions import Action, Place
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, clearings, only, size
from engine.root.model.state import State
from engine.words import counted, listing


class OneInEach(Question, frozen=True):
    """Their owner picks among the clearings if the supply runs short. A faction subclasses it."""

    rule: ClassVar[str]
    area: Region

    def run(self, state: State, me: Player) -> Options:
        if me.supply < size(self.area):
            return [Place(WARRIOR, it) for it in clearings(self.area) if me.supply]
        if self.area:
            state.place(me, WARRIOR, clearings(self.area))
        return None

    def answer(self, state: State, me: Player, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        state.then(replace(self, area=self.area & ~only(move.clearing)))

    def prompt(self, state: State, me: Player) -> str:
        return f"Only {counted(me.supply, 'warrior')} left to place: where does the next go?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Place):
            return (
                f"The next warrior can go in {listing(clearings(self.area), 'or')} ({self.rule})."
            )
        return None
