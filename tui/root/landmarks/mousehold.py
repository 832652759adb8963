"""The words of sheltering warriors at Mousehold, and what it would come to."""

from collections.abc import Sequence

from engine.root.landmarks.mousehold import MOUSEHOLD, OfferShelter, Shelter
from engine.root.model.actions import Action
from engine.root.model.battle import Loss
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Step, Verb
from tui.widgets.text import Part


class MouseholdWords(FactionWords):
    verbs = {Shelter: VerbWords("Shelter them", rules="LM29 LM30")}
    questions = {OfferShelter: QuestionWords("LM29", "Let them go")}

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        offer = view.question
        return (
            _of_sheltering(view.known, me, offer, moves[0])
            if isinstance(offer, OfferShelter)
            else None
        )

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        return (view.known.landmarks[MOUSEHOLD],) if row == Verb(Shelter) else ()


def _of_sheltering(known: State, me: Player, offer: OfferShelter, move: Action) -> str:
    loss = Loss(me.seat, WARRIOR, offer.clearing, offer.count, me.seat)
    zones = (rule.place_for_fallen(known, loss) for rule in known.rules.place_for_fallen[::-1])
    zone = next((it.zone for it in zones if it), "supply")
    others = [it.title for it in offer.triggers if it.saves_fallen and it.seat == me.seat]
    if isinstance(move, Shelter):
        site = known.landmarks[MOUSEHOLD]
        there = counted(me.warriors[site] + offer.count, "warrior")
        return f"It is free. You will have {there} in {site}."
    if others:
        return f"You may then use {listing(others, 'or')} instead."
    return f"They go to {'the' if zone == 'coffin' else 'your'} {zone}."


WORDS = MouseholdWords()
