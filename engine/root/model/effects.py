"""What happens in a game, as the log tells it."""

from collections import Counter
from enum import IntEnum
from typing import Final, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.cards import CARDS, HIDDEN, Cards, Item, Suit, titles
from engine.root.model.zones import Where, supply_of
from engine.words import counted, listing, possessive, seat_title

Place: TypeAlias = int | str
"""A clearing's number, or a forest's name."""


class ActionBegan(Effect, frozen=True, gc=False):
    """Marks where one action ends and the next begins, even if nobody was asked about it."""

    def sentence(self) -> str:
        return ""


NEW_ACTION: Final = ActionBegan()


class Weight(IntEnum):
    """How far up the news a deed is told."""

    DETAIL = 0
    """Only on request, as most costs are."""
    LINE = 1
    """In the line for its action."""
    SUMMARY = 2
    """In the line for its turn, too."""


class Deed(Effect, frozen=True, gc=False):
    """Something that one seat did or underwent."""

    seat: Seat

    def sentence(self) -> str:
        return f"{seat_title(self.seat)} {self.predicate()}."

    def predicate(self) -> str:
        raise NotImplementedError

    def brief(self) -> str:
        """For the line of its own seat's action."""
        return self.predicate()

    def foreseen(self) -> str:
        """For a preview, to follow `You`. It leaves out what is still somebody's choice."""
        return f"will have {self.predicate()}"

    def weight(self) -> Weight:
        return Weight.LINE

    def loser(self) -> Seat | None:
        """The seat that is the poorer for it, other than by paying a price."""
        return None

    def sites(self) -> tuple[int, ...]:
        """The clearings that it concerns, if no `Transfer` says so."""
        return ()

    def joined(self, later: "Deed") -> Self | None:
        """One deed that tells both, if they are alike enough."""
        return None


class Did(Deed, frozen=True):
    """A deed that no board or export needs the details of."""

    what: str
    is_notable: bool = False

    def predicate(self) -> str:
        return self.what

    def weight(self) -> Weight:
        return Weight.SUMMARY if self.is_notable else Weight.LINE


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
    is_notable: bool = False
    """Both are from the piece's `Stock`."""
    title: str = ""
    """What warriors are called in a zone that gives them another name, such as `officer`."""

    def __str__(self) -> str:
        name = self.title or self.piece.replace("_", " ")
        return self.wording.format(self.count) or counted(self.count, name)

    def brief(self) -> str:
        """One building or token needs no number."""
        return str(self).removeprefix("1 ") if self.is_notable else str(self)

    def counted(self, count: int) -> Self:
        return replace(self, count=count)

    def plus(self, other: object) -> Self | None:
        if isinstance(other, Pieces) and other.counted(self.count) == self:
            return self.counted(self.count + other.count)
        return None


class CardPile(Struct, frozen=True, gc=False):
    cards: Cards
    were_hidden: bool = False
    """Whether they come from a zone that not every seat sees."""
    backs: tuple[Suit, ...] = ()
    """Among hidden cards, the suit of each that its back gives away (F38)."""

    def __str__(self) -> str:
        if not self.backs:
            return titles(self.cards)
        if len(self.cards) == 1:
            return f"a {self.backs[0]} card"
        kinds = Counter(self.backs) + Counter(other=len(self.cards) - len(self.backs))
        return listing(counted(count, f"{kind} card") for kind, count in kinds.items())

    def brief(self) -> str:
        """Without their suits."""
        return str(self) if HIDDEN in self.cards else listing(CARDS[it].name for it in self.cards)

    def plus(self, other: object) -> Self | None:
        if isinstance(other, CardPile):
            return replace(self, cards=self.cards + other.cards, backs=self.backs + other.backs)
        return None


class ItemTile(Struct, frozen=True, gc=False):
    item: Item

    def __str__(self) -> str:
        return self.item

    def brief(self) -> str:
        return self.item

    def plus(self, other: object) -> None:
        return None


class Cause(NamedTuple):
    """Why something changed place. Code tells causes apart as constants, never by their words."""

    wording: str
    """With `{thing}` (or more briefly `{things}`), `{source}` and `{target}` to be filled in, and
    the `{count}` and `{owner}` of pieces."""
    for_several: str = ""
    """The wording for more than one card, if it differs."""
    brief: str = ""
    """The wording for the line of an action, if there is a shorter one."""
    weight: Weight = Weight.LINE
    is_loss: bool = False
    """Whether it befalls whoever had the thing, against their will."""
    is_price: bool = False
    foreseen: str = ""
    """The wording for a preview, such as `draw {thing}`."""
    is_blind: bool = False
    """Whether the mover learns what the thing is only by taking it."""


def price(wording: str) -> Cause:
    """Of paying for something, which the news leaves to the detail."""
    return Cause(wording, weight=Weight.DETAIL, is_price=True)


PLACED: Final = Cause("placed {thing} in {target}", brief="{things} in {target}")
MOVED: Final = Cause(
    "moved {thing} from {source} to {target}",
    brief="moved {count} from {source} to {target}",
    foreseen="move {count} from {source} to {target}",
)
LOST: Final = Cause("lost {thing} in {source}", is_loss=True)
DREW: Final = Cause("drew {thing}")
SPENT: Final = price("spent {thing}")
DISCARDED: Final = Cause("discarded {thing}")
USED_UP: Final = Cause("used up {thing}", brief="used up {things}", foreseen="use up {things}")
ROBBED: Final = Cause("lost {thing} to the {target}", is_loss=True)
CRAFTED: Final = Cause(
    "crafted {thing}", brief="crafted {things}", weight=Weight.SUMMARY, foreseen="craft {things}"
)
AMBUSHED: Final = Cause("played {thing}", brief="ambushed", foreseen="play {things}")
FOILED: Final = Cause("foiled the ambush with {thing}", brief="foiled the ambush")
CLAIMED: Final = Cause("took the available {thing}", weight=Weight.SUMMARY, foreseen="take {thing}")
DOMINATED: Final = Cause("activated {thing} and stopped scoring", weight=Weight.SUMMARY)


class Transfer(Deed, frozen=True):
    """Cards, pieces or an item changed place. News, marks on the map and exports all read it."""

    thing: Pieces | CardPile | ItemTile
    source: Where | Place
    target: Where | Place | tuple[int, ...]
    """Pieces that are placed together have a clearing each."""
    cause: Cause

    def predicate(self) -> str:
        thing, cause = self.thing, self.cause
        is_several = isinstance(thing, CardPile) and thing.cards[1:]
        told = self._filled((is_several and cause.for_several) or cause.wording)
        if cause == LOST and isinstance(self.target, Where) and self.target != supply_of(self.seat):
            return f"{told}, to the {self.target.zone.replace('_', ' ')}"
        return told

    def brief(self) -> str:
        return self._filled(self.cause.brief) if self.cause.brief else self.predicate()

    def foreseen(self) -> str:
        return self._filled(self.cause.foreseen) or super().foreseen()

    def _filled(self, wording: str) -> str:
        thing = self.thing
        return wording.format(
            thing=thing,
            things=thing.brief(),
            count=thing.count if isinstance(thing, Pieces) else 1,
            owner=seat_title(thing.owner) if isinstance(thing, Pieces) else "",
            source=_named(self.source),
            target=_named(self.target),
        )

    def weight(self) -> Weight:
        is_built = isinstance(self.thing, Pieces) and self.cause == PLACED and self.thing.is_notable
        return Weight.SUMMARY if is_built else self.cause.weight

    def loser(self) -> Seat | None:
        if not self.cause.is_loss:
            return None
        return self.source.seat if isinstance(self.source, Where) else self.seat

    def joined(self, later: Deed) -> Self | None:
        """Cards add up if they go the same way, and so do pieces, which may be placed apart."""
        if not isinstance(later, Transfer) or type(later) is not type(self):
            return None
        if (self.seat, self.source, self.cause) != (later.seat, later.source, later.cause):
            return None
        thing = self.thing.plus(later.thing)
        if thing and isinstance(self.target, tuple) and isinstance(later.target, tuple):
            return replace(self, thing=thing, target=self.target + later.target)
        return replace(self, thing=thing) if thing and self.target == later.target else None

    def uncovers(self, mover: Seat) -> bool:
        were_hidden = isinstance(self.thing, CardPile) and self.thing.were_hidden
        return self.cause.is_blind or (were_hidden and self.seat != mover)

    def destination(self) -> str:
        return _named(self.target)

    def places(self) -> list[Place]:
        """Those of its ends that are on the map."""
        ends = (self.source, *(self.target if isinstance(self.target, tuple) else (self.target,)))
        return [end for end in ends if not isinstance(end, Where)]


class Crafted(Transfer, frozen=True):
    def predicate(self) -> str:
        return super().predicate() + (f" for the {self.item}" if self.item else "")

    def joined(self, later: Deed) -> None:
        return None

    @property
    def item(self) -> Item | None:
        assert isinstance(self.thing, CardPile)
        return CARDS[self.thing.cards[0]].item


def _named(end: Where | Place | tuple[int, ...]) -> str:
    match end:
        case Where():
            return seat_title(end.seat) or end.zone.replace("_", " ")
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

    def weight(self) -> Weight:
        return Weight.DETAIL

    def foreseen(self) -> str:
        return f"see the {possessive(seat_title(self.owner))} hand"


class Attacked(Deed, frozen=True):
    defender: Seat
    clearing: int
    helpers: tuple[Seat, ...] = ()
    """The third players whose warriors join the defence."""

    def predicate(self) -> str:
        helped = f" (helped by the {listing(map(seat_title, self.helpers))})" * bool(self.helpers)
        return f"attacked the {seat_title(self.defender)}{helped} in {self.clearing}"

    def foreseen(self) -> str:
        return f"must battle the {seat_title(self.defender)} in {self.clearing}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


class Struck(Deed, frozen=True):
    """How one side's hits in a battle were counted (C35 to C38)."""

    die: int
    cap: int
    ignored: bool
    extras: tuple[str, ...]
    hits: int
    shield: str = ""
    """What cancelled one of them."""
    cuts: tuple[str, ...] = ()
    """What else took one off."""

    def predicate(self) -> str:
        notes = [f"die {self.die}"]
        notes += [f"capped at {self.cap}"] * (self.cap < self.die)
        notes += ["rolled hits ignored"] * self.ignored
        notes += [f"+1 {extra}" for extra in self.extras]
        notes += [f"-1 {name}" for name in (*self.cuts, self.shield) if name]
        return f"dealt {counted(self.hits, 'hit')} ({', '.join(notes)})"

    def weight(self) -> Weight:
        return Weight.DETAIL


class Rolled(Effect, frozen=True, gc=False):
    faces: tuple[int, int]
    dice: tuple[int, int]
    """The attacker's, then the defender's."""

    def sentence(self) -> str:
        return f"The dice showed {max(self.faces)} and {min(self.faces)}."
