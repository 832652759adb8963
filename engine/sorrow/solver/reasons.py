"""Why a move is suggested: what it does, then how the line looks. Read from the view alone."""

from engine.sorrow.abilities import Curse, Lose
from engine.sorrow.deck import UNKNOWN, Deck, Magpie
from engine.sorrow.events import Fly, Move, Skip
from engine.sorrow.preview import preview
from engine.sorrow.solver.search import misplaced
from engine.sorrow.view import View
from engine.words import counted


def secrets(view: View) -> int:
    return view.deck.count(Magpie(UNKNOWN))


def reason(view: View, move: Move, end: str, turns: int) -> str:
    """`end` is how the line ends, `turns` from now."""
    after = preview(view, move)
    if after.wins:
        return "This puts all thirteen Magpies in order, and wins."
    if after.loses:
        return "This loses, and no move here does better."
    if secrets(view):
        outlook = "A best guess: cards are secret."
    elif end == "won":
        outlook = f"A win is certain in {counted(turns, 'turn')}."
    else:
        outlook = "No line can win from here." if end == "lost" else "No win found yet."
    return f"{_purpose(view, move)}. {outlook}"


def _purpose(view: View, move: Move) -> str:
    if isinstance(move, Skip):
        return "Keep the deck as it is for the Fly"
    after = preview(view, move)
    if (gain := _misplaced(view.deck) - _misplaced(after.deck)) > 0:
        return f"Puts {counted(gain, 'more Magpie')} in order"
    top = view.deck[after.sources[0]]
    if after.new_turn and isinstance(top, Magpie):
        if not top.seen:
            return "Turns up a Magpie you have not seen"
        if not top.up:
            return f"Turns {view.cards.title(top)} face up"
        if after.deck[0] == top and not _is_harmful(view, top):
            return f"Gives {view.cards.title(top)} the next turn"
    if isinstance(move, Fly):
        for card in view.deck[1 : move.count]:
            if isinstance(card, Magpie) and card.up and _is_harmful(view, card):
                return f"Carries {view.cards.title(card)} past the top"
        return "Moves on, at the price of a curse" if after.curses else "Moves on without a curse"
    for card, was in zip(after.deck, (view.deck[place] for place in after.sources), strict=True):
        if isinstance(card, Magpie) and isinstance(was, Magpie) and card.up != was.up:
            if card.up:
                return "Turns one more Magpie face up"
            return f"Turns {view.cards.title(card)} down for a later turn"
    return "Lines the deck up for the turns to come"


def _is_harmful(view: View, magpie: Magpie) -> bool:
    return isinstance(view.cards.ability(magpie), Curse | Lose)


def _misplaced(deck: Deck) -> int:
    return misplaced(
        bytes(card.number for card in deck if isinstance(card, Magpie) and card.number)
    )
