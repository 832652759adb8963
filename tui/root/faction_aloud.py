"""What a faction's `aloud.py` fills in: its board in sentences, with no Textual."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, cast

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.cards import CARDS, HIDDEN, SUIT, UNNAMED, Card, Cards, Item, names_its_suit
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.factions import part_of

_ALIKE_IN_PLURAL = ("tea", "coins")


class FactionAloud:
    how_to_play: ClassVar[Sequence[str]]
    """How it scores, and then its turn, with the verbs that a player types."""

    def board(self, known: State, me: Any) -> Iterable[str]:
        """Beyond the score, cards and warriors that every faction has."""
        raise NotImplementedError

    def subjects(self, known: State, me: Any) -> Iterable[Subject]:
        """What it brings to a game that a player may look at."""
        return ()

    def advice(self, known: State, me: Any, move: Action) -> str:
        """What its own move risks, beyond what is sure to follow."""
        return ""

    def forest(self, me: Any) -> str | None:
        """Where its pawn is, if it has one and that is in a forest."""
        return None

    def in_forest(self, me: Any, forest: str) -> str:
        """Its tokens there, as a list in words."""
        return ""


@cache
def aloud_of(seat: Seat) -> FactionAloud:
    return cast(FactionAloud, part_of(seat, "aloud").ALOUD)


def card_name(card: Card) -> str:
    """Without the mark in `Ambush!`, at which a voice would end the sentence."""
    if card in UNNAMED:
        return f"{SUIT[card]} card"
    name = CARDS[card].name.rstrip("!")
    return name if names_its_suit(card) else f"{SUIT[card]} {name}"


def card_names(cards: Cards) -> str:
    """A pile that the seat may not read is only counted."""
    return counted(len(cards), "card") if HIDDEN in cards else listing(map(card_name, cards))


def tally(things: Iterable[str]) -> str:
    """Such as `2 fox and 1 rabbit`, or `none`."""
    return listing(f"{count} {thing}" for thing, count in Counter(things).items())


def item_names(items: Iterable[Item]) -> str:
    counts = Counter(items).items()
    return listing(counted(n, item, item if item in _ALIKE_IN_PLURAL else "") for item, n in counts)


def placed(pieces: str, sites: Iterable[int]) -> str:
    """Such as `Roosts in 3 and 7.` or `No roosts.`"""
    ordered = sorted(sites)
    return f"{pieces.capitalize()} in {listing(ordered)}." if ordered else f"No {pieces}."


def forest_name(forest: str) -> str:
    """By its clearings, as it is typed."""
    return f"forest {forest.replace('_', ' ')}"
