"""Mousehold, which takes in warriors who fall in other mouse clearings (LM29, LM30, MS16)."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine.game import Seat
from engine.root.landmarks.town import Town
from engine.root.model.actions import SKIP, Action
from engine.root.model.battle import Loss
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question, Steps, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import Region, has
from engine.root.model.state import State
from engine.root.rules.place import open_to
from engine.root.rules.remove import call_back, set_off
from engine.words import counted

MOUSEHOLD: Final = "mousehold"


class Shelter(Action, frozen=True, tag="shelter"):
    wording = "Shelter the fallen at Mousehold"


class Mousehold(Town, frozen=True):
    name, title, suit = MOUSEHOLD, "Mousehold", "mouse"
    events = (Shelter,)

    def before_triggers(
        self, state: State, losses: Sequence[Loss], triggers: Sequence[Trigger]
    ) -> Steps:
        """Our ruling: any loss in the battle counts, unless it cannot be placed there (LM30)."""
        battle = state.battle
        if not (battle and has(self.outskirts(state), battle.clearing)):
            return ()
        fallen: Counter[Seat] = Counter()
        for loss in losses:
            if loss.piece == WARRIOR and loss.clearing == battle.clearing and not loss.was_figure:
                fallen[loss.owner] += loss.count
        owners = (it for it in state.clockwise() if has(open_to(state, it), self.site(state)))
        queue = tuple((it.seat, fallen[it.seat]) for it in owners if fallen[it.seat])
        return _offers(queue, battle.clearing, tuple(triggers))

    def surprises(self, state: State) -> Region:
        return self.outskirts(state)


class OfferShelter(Question, frozen=True):
    """Our ruling: all or none, and in place of any other way to save them (LM30)."""

    count: int
    clearing: int
    waiting: tuple[tuple[Seat, int], ...]
    """The other owners who have yet to be asked, each with a count."""
    triggers: tuple[Trigger, ...]
    """What the same losses set off afterwards."""

    def run(self, state: State, me: Player) -> Options:
        return Shelter(), SKIP

    def answer(self, state: State, me: Player, move: Action) -> None:
        triggers = self.triggers
        if isinstance(move, Shelter):
            triggers = tuple(it for it in triggers if not (it.saves_fallen and it.seat == me.seat))
            call_back(state, me, Loss(me.seat, WARRIOR, self.clearing, self.count, me.seat))
            state.effects.append(Did(me.seat, "took shelter at Mousehold"))
            state.place_warriors(me, state.landmarks[MOUSEHOLD], self.count)
        if self.waiting:
            state.then(*_offers(self.waiting, self.clearing, triggers))
        else:
            set_off(state, triggers)

    def prompt(self, state: State, me: Player) -> str:
        fallen = counted(self.count, "fallen warrior")
        return f"Mousehold: place {fallen} in {state.landmarks[MOUSEHOLD]}?"


def _offers(
    queue: tuple[tuple[Seat, int], ...], clearing: int, triggers: tuple[Trigger, ...]
) -> Steps:
    return [OfferShelter(seat, count, clearing, queue[1:], triggers) for seat, count in queue[:1]]
