"""How two positions differ: the runs, the stars, the Trees and the order round the ring."""

from collections.abc import Iterator, Sequence

from engine.sorrow.deck import MAGPIES, SPECTRE, TREES, Card, Deck, Magpie
from engine.sorrow.preview import runs
from engine.sorrow.view import View
from tui.facts import Fact, fact
from tui.sorrow.alignment import aligned

_RING = "The decks as rings"


def facts(one: View, other: View) -> Iterator[Fact]:
    pair, pairs = (one, other), aligned(one.deck, other.deck)
    yield fact("Runs", pair, lambda it: _runs(it.deck), is_key=True)
    yield fact("Stars", pair, lambda it: str(it.stars), is_key=True)
    yield fact("Trees", pair, _trees, is_key=True)
    yield fact("Face up", pair, _face_up, is_key=True)
    yield fact("On top", pair, lambda it: _name(it, it.deck[0]), is_key=True)
    ours = [at for at, there in pairs if at is not None and there is None]
    theirs = [there for at, there in pairs if there is not None and at is None]
    yield Fact("Order", _neighbours(one, ours), _neighbours(other, theirs), is_key=True)
    for at, there in pairs:
        label = " and ".join(f"{side}'s top" for side, it in (("A", at), ("B", there)) if it == 0)
        yield Fact(label, _card(one, at), _card(other, there), _RING, is_key=True, is_detail=True)


def _runs(deck: Deck) -> list[str]:
    """Read round the ring, so that a Fly through the middle of a run does not cut it in two."""
    twice, found = [*deck, *deck], dict[int, list[int]]()
    for run in runs(twice):
        numbers = [it.number for at in run if isinstance(it := twice[at], Magpie)]
        if len(numbers) > len(found.get(numbers[-1], ())):
            found[numbers[-1]] = numbers[: len(MAGPIES)]
    whole = [it for it in found.values() if not any({*it} < {*more} for more in found.values())]
    return ["-".join(map(str, it)) for it in sorted(whole, key=len, reverse=True)]


def _trees(view: View) -> list[str]:
    return [f"{view.deck.count(it)} {it}" for it in TREES if it in view.deck]


def _face_up(view: View) -> list[str]:
    numbers = sorted(it.number for it in view.deck if isinstance(it, Magpie) and it.up)
    return [*map(str, numbers)]


def _neighbours(view: View, places: Sequence[int]) -> list[str]:
    deck = view.deck
    moved = [f"{_short(deck[at])} under {_short(deck[at - 1])}" for at in places]
    return moved or ["the same ring"]


def _short(card: Card) -> str:
    if isinstance(card, Magpie):
        return str(card.number or "unseen")
    return "Spectre" if card == SPECTRE else "Tree"


def _card(view: View, place: int | None) -> list[str]:
    if place is None:
        return ["·"]
    if not isinstance(card := view.deck[place], Magpie):
        return [_name(view, card)]
    return [_name(view, card), *["face down"] * (card.seen and not card.up), *["used"] * card.used]


def _name(view: View, card: Card) -> str:
    if isinstance(card, Magpie):
        return view.cards.title(card) if card.seen else "unseen"
    return "Spectre" if card == SPECTRE else f"{card} Tree"
