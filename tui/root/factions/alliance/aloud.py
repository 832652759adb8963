"""The Alliance's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.alliance.board import COST, POINTS, Alliance
from engine.root.model.cards import HIDDEN, SUIT
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed, tally


class AllianceAloud(FactionAloud):
    how_to_play = (
        "The Alliance score by spreading sympathy. They pay with supporters, a second pile of "
        "cards that must match the clearing.",
        "In Birdsong, type revolt to spend two supporters in a clearing with sympathy. That "
        "removes every enemy piece there, and places a base.",
        "Then type spread to place sympathy next to your sympathy. The first may go anywhere.",
        "In Daylight, craft with your sympathy, mobilize a card as a supporter, or train an "
        "officer.",
        "In Evening, each officer lets you move, battle, recruit, or organize a warrior into "
        "sympathy.",
        "Whoever moves warriors into your sympathy, or removes it, gives you a supporter.",
    )

    def board(self, known: State, me: Alliance) -> Iterator[str]:
        sites = me.sites["sympathy"]
        spread = placed("sympathy", sites)
        if me.left("sympathy"):
            cost = counted(COST[len(sites)], "supporter")
            spread += f" The next costs {cost} and scores {POINTS[len(sites)]}."
        yield spread
        yield _supporters(me)
        bases = listing(f"{suit} in {site}" for site, suit in me.bases(known))
        yield f"Bases: {bases}. Officers: {me.officers}."

    def subjects(self, known: State, me: Alliance) -> Iterator[Subject]:
        yield Subject(["supporters"], [_supporters(me)])


def _supporters(me: Alliance) -> str:
    """Suits first, since only they count."""
    if HIDDEN in me.supporters or not me.supporters:
        return f"Supporters: {len(me.supporters)}."
    suits = tally(SUIT[card] for card in me.supporters)
    return f"Supporters: {suits}. The cards: {card_names(me.supporters)}."


ALOUD = AllianceAloud()
