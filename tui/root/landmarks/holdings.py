"""What a landmark holds, in words. Line mode reads them too, so no Textual here."""

from engine.root.model.cards import HIDDEN, SUIT
from engine.root.model.state import State
from engine.root.model.zones import STALLS
from engine.root.rules.piles import cards_in
from engine.words import possessive, seat_title
from tui.root.faction_aloud import card_name, item_names


def holdings(known: State, name: str) -> list[str]:
    """Each begins a line or a sentence, and has no full stop."""
    match name:
        case "black_market":
            return [f"Stall {it + 1}: {_stall(known, it)}" for it in range(len(known.traders))]
        case "forge":
            return [f"It has {item_names(known.forge) if known.forge else 'no items left'}"]
        case "treetop" if known.treetop:
            seat, piece = known.treetop
            return [f"It holds the {possessive(seat_title(seat))} {piece.replace('_', ' ')}"]
        case "treetop":
            return ["Its slot is free"]
    return []


def _stall(known: State, place: int) -> str:
    (card,) = cards_in(known, STALLS[place])
    return face_down(known, place) if card == HIDDEN else card_name(card)


def face_down(known: State, place: int) -> str:
    """All that anybody can tell of a stall's card: who left it, and any back of its own (F38)."""
    trader, backs = known.traders[place], {SUIT[it] for it in known.deck_type.marked}
    back = f" ({'/'.join(sorted(backs))})" if known.marked_in(STALLS[place]) else ""
    return (f"left by {seat_title(trader)}" if trader else "unseen") + back
