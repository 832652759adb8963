"""What happens in a game, as the log tells it."""

from typing import Final, NamedTuple, TypeAlias

from msgspec import Struct

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.cards import CARDS, Cards, Item, titles
from engine.root.model.zones import Where
from engine.words import counted, listing, possessive, seat_title

Place: TypeAlias = int | str
"""A clearing's number, or a forest's name."""


class Deed(Effect, frozen=True, gc=False):
    """Something that one seat did or underwent."""

    seat: Seat

    def sentence(self) -> str:
        return f"{seat_title(self.seat)} {self.predicate()}."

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
        return f"Round {self.round}: {seat_title(self.seat)}"


# Things that change place


class Pieces(Struct, frozen=True, gc=False):
    owner: Seat
    piece: str
    count: int = 1
    wording: str = ""
    """From the piece's `Stock`."""

    def __str__(self) -> str:
        return self.wording.format(self.count) or counted(self.count, self.piece.replace("_", " "))


class CardPile(Struct, frozen=True, gc=False):
    cards: Cards
    were_hidden: bool = False
    """Whether they come from a zone that not every seat sees."""

    def __str__(self) -> str:
        return titles(self.cards)


class ItemTile(Struct, frozen=True, gc=False):
    item: Item

    def __str__(self) -> str:
        return self.item


class Cause(NamedTuple):
    """Why something changed place. Code tells causes apart as constants, never by their words."""

    wording: str
    """With `{thing}`, `{source}` and `{target}` to be filled in, and a piece's `{owner}`."""
    for_several: str = ""
    """The wording for more than one card, if it differs."""


PLACED: Final = Cause("placed {thing} in {target}")
MOVED: Final = Cause("moved {thing} from {source} to {target}")
LOST: Final = Cause("lost {thing} in {source}")
DREW: Final = Cause("drew {thing}")
SPENT: Final = Cause("spent {thing}")
DISCARDED: Final = Cause("discarded {thing}")
USED_UP: Final = Cause("used up {thing}")
ROBBED: Final = Cause("lost {thing} to the {target}")
CRAFTED: Final = Cause("crafted {thing}")
AMBUSHED: Final = Cause("played {thing}")
FOILED: Final = Cause("foiled the ambush with {thing}")
CLAIMED: Final = Cause("took the available {thing}")
DOMINATED: Final = Cause("activated {thing} and stopped scoring")


class Transfer(Deed, frozen=True):
    """Cards, pieces or an item changed place. News, marks on the map and exports all read it."""

    thing: Pieces | CardPile | ItemTile
    source: Where | Place
    target: Where | Place | tuple[int, ...]
    """Pieces that are placed together have a clearing each."""
    cause: Cause

    def predicate(self) -> str:
        thing, (wording, for_several) = self.thing, self.cause
        if for_several and isinstance(thing, CardPile) and thing.cards[1:]:
            wording = for_several
        owner = seat_title(thing.owner) if isinstance(thing, Pieces) else ""
        source, target = _named(self.source), _named(self.target)
        return wording.format(thing=thing, source=source, target=target, owner=owner)

    def uncovers(self, mover: Seat) -> bool:
        return isinstance(self.thing, CardPile) and self.thing.were_hidden and self.seat != mover

    def places(self) -> list[Place]:
        """Those of its ends that are on the map."""
        ends = (self.source, *(self.target if isinstance(self.target, tuple) else (self.target,)))
        return [end for end in ends if not isinstance(end, Where)]


class Crafted(Transfer, frozen=True):
    def predicate(self) -> str:
        assert isinstance(self.thing, CardPile)
        item = CARDS[self.thing.cards[0]].item
        return super().predicate() + (f" for the {item}" if item else "")


def _named(end: Where | Place | tuple[int, ...]) -> str:
    match end:
        case Where():
            return seat_title(end.seat)
        case tuple():
            return listing(sorted(set(end)))
        case str():
            return f"the forest {end.replace('_', '-')}"
    return str(end)


# Points, knowledge and battle


class Scored(Deed, frozen=True):
    points: int
    cause: str
    is_in_battle: bool = False

    def predicate(self) -> str:
        verb = "scored" if self.points > 0 else "lost"
        return f"{verb} {counted(abs(self.points), 'point')} for {self.cause}"


class Looked(Deed, frozen=True):
    owner: Seat
    cards: Cards | None

    def predicate(self) -> str:
        seen = "" if self.cards is None else f": {titles(self.cards) if self.cards else 'empty'}"
        return f"saw the {possessive(seat_title(self.owner))} hand{seen}"


class Attacked(Deed, frozen=True):
    defender: Seat
    clearing: int

    def predicate(self) -> str:
        return f"attacked the {seat_title(self.defender)} in {self.clearing}"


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
    dice: tuple[int, int]
    """The attacker's, then the defender's."""

    def sentence(self) -> str:
        return f"The dice showed {max(self.faces)} and {min(self.faces)}."
