"""What the words for a move call the cards in it. A secret card is never named."""

from collections.abc import Iterable, Sequence

from engine.sorrow.deck import SPECTRE, Card, Deck, Magpie


def name_at(deck: Deck, place: int) -> str:
    """A Magpie's number, or else the kind of card, with its place if the deck has a look-alike."""
    card = deck[place]
    is_number = isinstance(card, Magpie) and card.seen
    return "the " * (not is_number) + _told_apart(deck, place, range(len(deck)))


def names_in_order(deck: Deck, places: Sequence[int]) -> str:
    """A new order, top first, such as `6, Spectre, 3`."""
    return ", ".join(_told_apart(deck, place, places) for place in places)


def _told_apart(deck: Deck, place: int, among: Iterable[int]) -> str:
    name = _name(deck[place])
    is_alone = all(other == place or _name(deck[other]) != name for other in among)
    return name if is_alone else f"{name} (place {place})"


def _name(card: Card) -> str:
    if isinstance(card, Magpie):
        return str(card.number) if card.seen else "unseen Magpie"
    return "Spectre" if card == SPECTRE else f"{card.capitalize()} Tree"
