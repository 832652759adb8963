"""What the Corvids' choices bring. Line mode reads these too, so no Textual here."""

from typing import Final

from engine.root.factions.corvids.board import BOMB, EXTORTION, RAID, SNARE, Corvids
from engine.root.factions.corvids.plots import extorted
from engine.root.model.cards import Suit
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.place import open_to
from engine.words import listing, seat_title, with_article

EFFECTS: Final = {
    BOMB: "When flipped, it removes every enemy piece in its clearing, and then itself.",
    SNARE: "While face up, it stops enemies placing pieces there or moving out.",
    EXTORTION: "When flipped, it robs each enemy there of a card. Face up, it draws you 1 more.",
    RAID: "When an enemy removes it, it puts a warrior in each clearing next to it.",
}


def plot_in(me: Corvids, clearing: int) -> str:
    return with_article(me.face_down().get(clearing) or me.pieces_in(clearing)[0])


def of_tricking(me: Corvids, first: int, second: int) -> str:
    return f"Then {first} has {plot_in(me, second)}, and {second} {plot_in(me, first)}."


def of_recruiting(known: State, me: Corvids, suit: Suit) -> str:
    sites = clearings(known.of_suit[suit] & open_to(known, me))
    if me.supply < len(sites):
        return f"You have {me.supply} to place, among {listing(sites)}."
    return f"One each in {listing(sites)}."


def of_flipping(known: State, me: Corvids, clearing: int) -> str:
    plot = me.face_down()[clearing]
    if plot == EXTORTION and (victims := extorted(known, me, clearing)):
        names = listing(seat_title(it.seat) for it in victims)
        return f"An extortion: you take a card from the {names}."
    if plot == BOMB and not any(has(it.occupied(), clearing) for it in known.enemies(me)):
        return "A bomb, with no enemy here to remove."
    return {
        BOMB: "A bomb, which then goes back to your supply.",
        SNARE: "A snare: enemies cannot place pieces here, or move out.",
        EXTORTION: "An extortion: you draw one more card each Evening.",
        RAID: "A raid, which does nothing until an enemy removes it.",
    }[plot]
