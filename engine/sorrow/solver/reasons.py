"""Why a move is suggested: what it does, then how the line looks. Read from the view alone."""

from engine.sorrow.abilities import Curse, Lose
from engine.sorrow.deck import ALIVE, CURSED, DESTROYED, UNKNOWN, Deck, Magpie
from engine.sorrow.events import Fly, Move, Skip
from engine.sorrow.preview import Preview, preview
from engine.sorrow.solver.cost import misplaced
from engine.sorrow.solver.model import ALIVE as PACKED_ALIVE
from engine.sorrow.solver.model import DOWN, USED
from engine.sorrow.solver.search import Line
from engine.sorrow.view import View
from engine.words import counted


def is_all_known(view: View) -> bool:
    """A single secret Magpie can only be the missing number."""
    return view.deck.count(Magpie(UNKNOWN)) <= 1


def score(view: View, stars: int) -> int:
    """S40."""
    return stars + view.cards.level(view.difficulty).bonus


def reason(view: View, move: Move, line: Line, at_once: int | None) -> str:
    """`line` starts with this turn. `at_once` is the stars of a win in this turn, if one is on."""
    after = preview(view, move)
    if after.wins:
        total = score(view, view.cards.stars_in(after.deck))
        return f"This puts all thirteen Magpies in order and wins, scoring {total}."
    if after.loses:
        return "This loses, and no move here does better."
    purpose = _purpose(view, move, after)
    if not is_all_known(view):
        return f"{purpose}. A best guess: cards are secret."
    if line.end != "won":
        outlook = "No line can win from here" if line.end == "lost" else "No win found yet"
        return f"{purpose}. {outlook}."
    if at_once is not None and at_once < line.stars and len(line.decks) > 1:
        purpose = f"Puts off the win for {counted(line.stars - at_once, 'more star')}"
    else:
        purpose = _for_stars(view, move, after, line.decks) or purpose
    turns = counted(len(line.decks), "turn")
    return f"{purpose}. Wins in {turns}, scoring {score(view, line.stars)}."


def _for_stars(view: View, move: Move, after: Preview, decks: list[bytes]) -> str | None:
    """What the move does for stars that still show when the line ends."""
    cards, top = view.cards, view.deck[0]
    if isinstance(move, Skip):
        if not (isinstance(top, Magpie) and (stars := _kept(view, top, decks))):
            return None
        return f"{cards.title(top)} {'gets back' if top.used else 'keeps'} its {stars}"
    top = view.deck[after.sources[0]]
    stars = _kept(view, top, decks[1:]) if isinstance(top, Magpie) and top.used else ""
    if stars and after.new_turn:
        return f"Brings up {cards.mention(top)} to get its {stars} back"
    is_spared = PACKED_ALIVE in decks[-1] and cards.stars(ALIVE) > cards.stars(CURSED)
    if is_spared and after.curses and all(it.becomes == DESTROYED for it in after.curses):
        return "Spares an Alive Tree and its star"
    return None


def _kept(view: View, magpie: Magpie, decks: list[bytes]) -> str:
    """The word for a Magpie's stars. Empty if it has none, or is Used in any of these decks."""
    used = magpie.number | USED
    if not decks or any(used in deck or used | DOWN in deck for deck in decks):
        return ""
    return {0: "", 1: "star"}.get(view.cards.of(magpie).stars, "stars")


def _purpose(view: View, move: Move, after: Preview) -> str:
    if isinstance(move, Skip):
        return "Keep the deck as it is for the Fly"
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
