"""What becomes of fallen warriors, with Mousehold's shelter and without."""

from engine.root.landmarks.mousehold import MOUSEHOLD, OfferShelter, Shelter
from engine.root.model.actions import Action
from engine.root.model.battle import Loss
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.words import counted, listing


def of_sheltering(known: State, me: Player, offer: OfferShelter, move: Action) -> str:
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
