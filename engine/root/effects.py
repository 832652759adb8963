"""What happens in a game, as the log tells it."""

from typing import Final

from engine.effects import Effect
from engine.game import Seat
from engine.root.components import HIDDEN, Card, Cards, Item, card_title
from engine.words import counted, listing

HAND: Final = "hand"
"""The pile that cards leave and enter unless an effect names another."""


def worded(count: int, piece: str, wording: str) -> str:
    """Some pieces, given their `Stock.wording`."""
    return wording.format(count) or counted(count, piece)


def titles(cards: Cards) -> str:
    if HIDDEN in cards:
        return "a card" if len(cards) == 1 else f"{len(cards)} cards"
    return listing(map(card_title, cards))


class Deed(Effect, frozen=True, gc=False):
    """Something that one seat did or underwent."""

    seat: Seat

    def sentence(self) -> str:
        return f"{self.seat.capitalize()} {self.predicate()}."

    def predicate(self) -> str:
        raise NotImplementedError


class Did(Deed, frozen=True):
    """A deed that no board or export needs the details of."""

    what: str

    def predicate(self) -> str:
        return self.what


class TurnBegan(Deed, frozen=True):
    round: int
    heading = True

    def sentence(self) -> str:
        return f"Round {self.round}: {self.seat.capitalize()}"


class Placed(Deed, frozen=True):
    piece: str
    clearings: tuple[int, ...]
    """One entry for each piece."""
    wording: str = ""

    def predicate(self) -> str:
        where = listing(sorted(set(self.clearings)))
        return f"placed {worded(len(self.clearings), self.piece, self.wording)} in {where}"


class Removed(Deed, frozen=True):
    piece: str
    clearing: int
    count: int
    verb: str = "lost"
    wording: str = ""

    def predicate(self) -> str:
        return f"{self.verb} {worded(self.count, self.piece, self.wording)} in {self.clearing}"


class Moved(Deed, frozen=True):
    count: int
    origin: int
    destination: int

    def predicate(self) -> str:
        return f"moved {counted(self.count, 'warrior')} from {self.origin} to {self.destination}"


class Scored(Deed, frozen=True):
    points: int
    cause: str

    def predicate(self) -> str:
        verb = "scored" if self.points > 0 else "lost"
        return f"{verb} {counted(abs(self.points), 'point')} for {self.cause}"


class Drew(Deed, frozen=True):
    card: Card
    onto: str = ""

    def predicate(self) -> str:
        return f"drew {titles((self.card,))}{self.onto}"


class Discarded(Deed, frozen=True):
    cards: Cards
    verb: str
    pile: str = HAND

    def predicate(self) -> str:
        return f"{self.verb} {titles(self.cards)}"

    def uncovers(self, mover: Seat) -> bool:
        return self.seat != mover


class Passed(Deed, frozen=True):
    """A card went from one seat to another, or to a pile of theirs."""

    card: Card
    receiver: Seat
    wording: str
    pile: str = HAND

    def predicate(self) -> str:
        return self.wording.format(card=titles((self.card,)), receiver=self.receiver.capitalize())


class Retrieved(Deed, frozen=True):
    card: Card

    def predicate(self) -> str:
        return f"took {card_title(self.card)} from the discards"


class Claimed(Retrieved, frozen=True):
    def predicate(self) -> str:
        return f"took the available {card_title(self.card)}"


class Dominated(Deed, frozen=True):
    card: Card

    def predicate(self) -> str:
        return f"activated {card_title(self.card)} and stopped scoring"


class Looked(Deed, frozen=True):
    owner: Seat
    cards: Cards | None

    def predicate(self) -> str:
        seen = "" if self.cards is None else f": {titles(self.cards) if self.cards else 'empty'}"
        return f"saw the {self.owner.capitalize()}'s hand{seen}"


class Crafted(Deed, frozen=True):
    card: Card
    item: Item | None

    def predicate(self) -> str:
        return f"crafted {card_title(self.card)}" + (f" for the {self.item}" if self.item else "")


class Attacked(Deed, frozen=True):
    defender: Seat
    clearing: int

    def predicate(self) -> str:
        return f"attacked the {self.defender.capitalize()} in {self.clearing}"


class Ambushed(Deed, frozen=True):
    card: Card
    foils: bool

    def predicate(self) -> str:
        return f"{'foiled the ambush with' if self.foils else 'played'} {card_title(self.card)}"


class Struck(Deed, frozen=True):
    """How one side's hits in a battle were counted (C35 to C38)."""

    die: int
    cap: int
    ignored: bool
    extras: tuple[str, ...]
    hits: int

    def predicate(self) -> str:
        notes = [f"die {self.die}"]
        notes += [f"capped at {self.cap}"] * (self.cap < self.die)
        notes += ["rolled hits ignored"] * self.ignored
        notes += [f"+1 {extra}" for extra in self.extras]
        return f"dealt {counted(self.hits, 'hit')} ({', '.join(notes)})"


class Rolled(Effect, frozen=True, gc=False):
    faces: tuple[int, int]

    def sentence(self) -> str:
        return f"The dice showed {max(self.faces)} and {min(self.faces)}."
