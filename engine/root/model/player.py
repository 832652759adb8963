"""One seat's pieces and cards. Each faction subclasses it, adding its board as fields."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Final, Self

from msgspec import Struct, field

from engine.chance import Stream
from engine.game import Seat
from engine.root.model.cards import Card, Cards, Item, Suit, SuitSet, without
from engine.root.model.effects import Pieces
from engine.root.model.regions import NOWHERE, Region, has, only, outside, size
from engine.root.model.zones import Holds, Private, Public, Seen, Zone, zones_of
from engine.words import seat_title

if TYPE_CHECKING:
    from engine.root.model.state import State

WARRIOR: Final = "warrior"
PAWN: Final = "pawn"


class Stock(Struct, frozen=True):
    """One kind of building or token."""

    count: int
    is_building: bool = False
    wording: str = ""
    """How some of them are spoken of, with `{}` for the count, if a plural will not do."""
    suit: Suit = ""
    """The one printed on it, if any."""
    is_notable: bool = True
    """Whether placing or removing one belongs in the summary of a turn."""
    bounty: int = 1
    """The points for removing one (C51)."""


@cache
def _hides_hand(board: type) -> bool:
    return zones_of(board)["hand"].seen is not Seen.BY_ALL


class Player(Struct):
    """Only `warriors`, `presence` and `sites` are changed in place, so `copy` is nearly shallow.

    Pieces change only through `State`, which keeps the derived regions true.
    """

    kind: ClassVar[str]
    """The faction's id, which names its folders. Two seats may hold one kind."""
    warrior_count: ClassVar[int] = 0
    stocks: ClassVar[dict[str, Stock]] = {}
    crafts_with: ClassVar[str] = ""
    can_dominate: ClassVar[bool] = True
    """Whether an activated dominance card is a way for this faction to win (C57)."""
    has_loose_figures: ClassVar[bool] = False
    """Whether its `figures` can be driven off, and removed outside battle, like other warriors."""
    clears_ruins: ClassVar[bool] = False
    uses_rivers: ClassVar[bool] = False
    """Whether rivers can be travelled in a game with this faction."""
    annex: ClassVar[str] = ""
    """The zone of its board, if any, that warriors move to and from as if it were a clearing."""

    seat: Public[Seat]
    warriors: Public[list[int]]
    presence: Public[list[int]]
    """Warriors and buildings, by clearing (C25)."""
    sites: Public[dict[str, tuple[int, ...]]] = field(default_factory=dict)
    """For each kind of building or token, the clearing of each one on the map."""
    troops: Public[Region] = NOWHERE
    """Where there are warriors."""
    figures: Public[tuple[int, ...]] = ()
    """The clearing of each warrior with a figure of its own, such as a leader.

    It is counted in `warriors`, but only its faction's own rules move or remove it.
    """
    holdings: Public[Region] = NOWHERE
    """Where there are buildings or tokens."""
    ruled: Public[Region] = NOWHERE

    score: Public[int] = 0
    hand: Annotated[Cards, Zone(Holds.CARDS, Seen.BY_OWNER)] = ()
    crafted: Annotated[Cards, Zone(Holds.CARDS)] = ()
    items: Annotated[tuple[Item, ...], Zone(Holds.ITEMS, keeps_order=True)] = ()
    tired_items: Public[tuple[Item, ...]] = ()
    """Those of `items` that are exhausted (EP17)."""
    found: Public[tuple[Item, ...]] = ()
    """The items held that came out of the ruins (VX17)."""
    supply: Annotated[int, Zone(Holds.OWN_WARRIORS, is_listed=False)] = 0
    dominance: Annotated[Card | None, Zone(Holds.CARDS, is_listed=False)] = None
    keeps_score: Public[bool] = False
    """Whether that card was activated in a way that lets its holder go on scoring (SQ21)."""
    partners: Public[tuple[Seat, ...]] = ()
    """In coalition: any seat that joined this one, then any that this one joined."""
    home: Public[int] = 0
    """The starting corner, if any."""
    variant: Public[str] = ""
    """The one that the draft dealt with its card, if any."""
    homelands: Public[Region] = NOWHERE
    """In the advanced setup (AS14)."""
    used: Public[Cards] = ()
    """The crafted cards used this turn."""
    activated: Public[tuple[SuitSet, ...]] = ()
    """The suits of the crafting pieces used this turn."""
    glimpses: Private[tuple[tuple[Seat, Cards], ...]] = ()
    """Other hands, as they were when last shown to this seat."""
    peeks: Private[tuple[tuple[int, Item], ...]] = ()
    """The items that this seat has seen and left under a ruin."""

    @classmethod
    def seated(cls, seat: Seat, clearings: int) -> Self:
        nobody, sites = [0] * (clearings + 1), dict.fromkeys(cls.stocks, ())
        return cls(seat, nobody, nobody.copy(), dict(sites), supply=cls.warrior_count)

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.warriors = self.warriors.copy()
        twin.presence = self.presence.copy()
        twin.sites = self.sites.copy()
        return twin  # type: ignore[no-any-return]

    @property
    def title(self) -> str:
        return seat_title(self.seat)

    @property
    def partner(self) -> Seat | None:
        return self.partners[-1] if self.partners else None

    @property
    def has_score(self) -> bool:
        """Dominance usually ends it (C56)."""
        return not self.dominance or self.keeps_score

    @property
    def has_secret_cards(self) -> bool:
        """Whether a question about the hand must be put even when it has one answer."""
        return bool(self.hand) and _hides_hand(type(self))

    def standing_facts(self, state: "State") -> dict[str, object]:
        """Its part of `Root.standing`, which saves hold checksums of. A faction adds its board."""
        from_cards = {
            "coffin": state.coffin.count(self.seat),
            "tired": sorted(self.tired_items),
            "keeps_score": self.keeps_score,
        }
        return {
            **{name: fact for name, fact in from_cards.items() if fact},  # older saves have none
            "warriors": [it for it in enumerate(self.warriors) if it[1]],
            "pieces": {piece: sites for piece, sites in self.sites.items() if sites},
            "score": self.score,
            "hand": len(self.hand),
            "crafted": sorted(self.crafted),
            "items": sorted(self.items),
            "dominance": self.dominance,
            "coalition": self.partner,
        }

    def board_json(self, state: "State") -> dict[str, Any]:
        """Its keys in the public JSON, beyond its listed zones. Each is a promise."""
        return {}

    def draws(self) -> int:
        """How many cards Evening brings."""
        raise NotImplementedError

    # Pieces

    def some(self, piece: str, count: int = 1) -> Pieces:
        if stock := self.stocks.get(piece):
            return Pieces(self.seat, piece, count, stock.wording, stock.is_notable)
        return Pieces(self.seat, piece, count)

    def left(self, piece: str) -> int:
        """How many of a building or token are still to be placed."""
        return self.stocks[piece].count - len(self.sites[piece])

    def warriors_at(self, place: int) -> int:
        """In a clearing, or in the annex for `OFF_MAP`."""
        return self.warriors[place] if place or not self.annex else getattr(self, self.annex)

    def rank_and_file(self, clearing: int) -> int:
        """The warriors that any effect may move or remove."""
        return self.warriors[clearing] - self.figures.count(clearing)

    def plain_troops(self) -> Region:
        """Where there are such warriors."""
        troops = self.troops
        for clearing in self.figures:
            if not self.rank_and_file(clearing):
                troops &= ~only(clearing)
        return troops

    def loose_warriors(self, clearing: int) -> int:
        """The rank and file, and any figures that can be driven off or removed as they are."""
        return self.warriors[clearing] if self.has_loose_figures else self.rank_and_file(clearing)

    def reserves(self) -> int:
        """The warriors on its board that it may return to its supply at any time."""
        return 0

    def top_up(self, state: "State", needed: int) -> None:
        """Return as many of those as its supply lacks."""

    def turn_up(self, state: "State", piece: str, clearing: int) -> str:
        """A building or token is about to be removed. One that is face down becomes what it is."""
        return piece

    def guess_faces(self, state: "State", stream: Stream) -> None:
        """In a copy of a view, give its face-down pieces faces that agree with what is known."""

    def unguess_faces(self, known: Self) -> None:
        """In a preview, hide again any guessed faces that the rules can do without."""

    def take_back(self, piece: str) -> None:
        """A building or token has come off the map. Most just count as `left` again (C8)."""

    def pieces_in(self, clearing: int) -> list[str]:
        """Buildings and tokens, one entry for each."""
        return [piece for piece, sites in self.sites.items() for it in sites if it == clearing]

    def census(self, clearing: int) -> dict[str, int]:
        """How many of each piece stand in a clearing."""
        counts = {WARRIOR: self.warriors[clearing]}
        counts |= {piece: sites.count(clearing) for piece, sites in self.sites.items()}
        counts[PAWN] = int(has(self.fighters() & ~self.troops, clearing))
        return {piece: count for piece, count in counts.items() if count}

    def occupied(self) -> Region:
        """Where there is any piece, to be battled or aided."""
        return self.troops | self.holdings

    def clearings_ruled(self) -> int:
        return size(self.ruled)

    def fighters(self) -> Region:
        """Where there is something to attack with."""
        return self.troops

    def strength(self, clearing: int) -> int:
        """The most hits that a die can deal with no help (C35). With none, it is defenseless."""
        return self.warriors[clearing]

    def is_allied_with(self, seat: Seat) -> bool:
        """Whether that player's warriors may join its attacks."""
        return False

    # Crafting and items

    def crafting_sites(self) -> tuple[int, ...]:
        """The clearing of each crafting piece."""
        return self.sites.get(self.crafts_with, ())

    def crafting_suits(self, state: "State") -> list[SuitSet]:
        """The suits of each crafting piece that no rule bars, used this turn or not."""
        sites = self.crafting_sites()
        if state.rules.bars_handling:
            sites = outside(state.out_of_reach(self), sites)
        return [*map(state.suits.__getitem__, sites)]

    def crafters(self, state: "State") -> list[SuitSet]:
        """The suits of each crafting piece that can still be activated (C47)."""
        suits = self.crafting_suits(state)
        for suit in self.activated:
            if suit in suits:
                suits.remove(suit)
        return suits

    def activate(self, suits: tuple[SuitSet, ...]) -> None:
        self.activated += suits

    def gain_item(self, item: Item) -> None:
        self.items += (item,)

    def lose_item(self, item: Item) -> None:
        """To another player, who takes a ready one if there is a choice (EP38)."""
        self.items = without(self.items, item)
        if self.tired_items.count(item) > self.items.count(item):
            self.tired_items = without(self.tired_items, item)

    def points_for_item(self, printed: int) -> int:
        return printed

    def ready_items(self) -> int:
        """How many it could exhaust, to pay a price for which it has no warriors."""
        return 0

    def stand_ins(self, state: "State") -> list[Card]:
        """The cards in its hand of which one could be spent in place of such an item."""
        return []

    def could_stand_in(self, state: "State") -> bool:
        """Whether it has any of those, for all that the other seats know."""
        return False
