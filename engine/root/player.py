"""One seat's pieces and cards, and the hooks by which a faction bends the shared rules."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, Self

from msgspec import Struct, field

from engine.game import Seat
from engine.root.actions import Action
from engine.root.components import Card, Cards, Item, Suit, veiled
from engine.root.frames import Frame, Question
from engine.root.maps import Region

if TYPE_CHECKING:
    from engine.root.state import Battle, State

WARRIOR: Final = "warrior"


class Stock(Struct, frozen=True):
    """One kind of building or token."""

    count: int
    is_building: bool = False
    seals: bool = False
    """Whether nobody else may place pieces in its clearing."""
    wording: str = ""
    """How some of them are spoken of, with `{}` for the count, if a plural will not do."""


class Loss(Struct, frozen=True, gc=False):
    owner: Seat
    piece: str
    clearing: int
    count: int
    remover: Seat


class Trigger(Question, frozen=True):
    """Something set off by a loss. When there are several, a player orders them (C40)."""

    clearing: int
    name: ClassVar[str]
    title: ClassVar[str]


def _by_clearing() -> list[int]:
    return [0] * 13


class Player(Struct):
    """Each faction is a subclass that adds its board as fields.

    Only `warriors`, `presence` and `sites` are ever changed in place, so `copy` is nearly shallow.
    Pieces change only through `State`, which keeps the derived regions true.
    """

    title: ClassVar[str]
    reach: ClassVar[int]
    warrior_count: ClassVar[int] = 0
    stocks: ClassVar[dict[str, Stock]] = {}
    actions: ClassVar[tuple[type[Any], ...]] = ()
    """The faction's own kinds of event."""
    vocabulary: ClassVar[dict[str, tuple[str, ...]]] = {}
    """The words that a field of those events may hold, by the field's name."""
    public: ClassVar[tuple[str, ...]] = (
        *("seat", "warriors", "presence", "sites", "supply", "troops", "holdings", "ruled"),
        *("score", "crafted", "items", "dominance", "partner", "home", "used", "activated"),
    )
    """The fields that every seat may see (C12). A view is built from these alone."""

    wins_ties: ClassVar[bool] = False
    defends_with_high_die: ClassVar[bool] = False
    can_dominate: ClassVar[bool] = True
    """Whether an activated dominance card is a way for this faction to win (C57)."""
    clears_ruins: ClassVar[bool] = False
    uses_rivers: ClassVar[bool] = False
    """Whether rivers can be travelled in a game with this faction."""

    seat: Seat
    warriors: list[int] = field(default_factory=_by_clearing)
    presence: list[int] = field(default_factory=_by_clearing)
    """Warriors and buildings, by clearing (C25)."""
    sites: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each kind of building or token, the clearing of each one on the map."""
    supply: int = 0
    troops: Region = 0
    """Where there are warriors."""
    holdings: Region = 0
    """Where there are buildings or tokens."""
    ruled: Region = 0

    score: int = 0
    hand: Cards = ()
    crafted: Cards = ()
    items: tuple[Item, ...] = ()
    dominance: Card | None = None
    partner: Seat | None = None
    home: int = 0
    """The starting corner, if any."""
    used: Cards = ()
    """The crafted cards used this turn."""
    activated: tuple[Suit, ...] = ()
    """The suits of the crafting pieces used this turn."""
    glimpses: tuple[tuple[Seat, Cards], ...] = ()
    """Other hands, as they were when last shown to this seat."""

    @classmethod
    def seated(cls, seat: Seat) -> Self:
        return cls(seat, sites=dict.fromkeys(cls.stocks, ()), supply=cls.warrior_count)

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.warriors = self.warriors.copy()
        twin.presence = self.presence.copy()
        twin.sites = self.sites.copy()
        return twin  # type: ignore[no-any-return]

    def seen_by(self, seat: Seat | None) -> Self:
        seen = type(self)(**{name: getattr(self, name) for name in self.public}).copy()
        if seat == self.seat:
            seen.hand, seen.glimpses = self.hand, self.glimpses
        else:
            seen.hand = veiled(self.hand)
        return seen

    def standing_facts(self) -> dict[str, object]:
        """Its part of `Root.standing`, which saves hold checksums of. A faction adds its board."""
        return {
            "warriors": [it for it in enumerate(self.warriors) if it[1]],
            "pieces": {piece: sites for piece, sites in self.sites.items() if sites},
            "score": self.score,
            "hand": len(self.hand),
            "crafted": sorted(self.crafted),
            "items": sorted(self.items),
            "dominance": self.dominance,
            "coalition": self.partner,
        }

    def pieces_in(self, clearing: int) -> list[str]:
        """Buildings and tokens, one entry for each."""
        return [piece for piece, sites in self.sites.items() for it in sites if it == clearing]

    def left(self, piece: str) -> int:
        """How many of a building or token are off the map."""
        return self.stocks[piece].count - len(self.sites[piece])

    # The turn. Each returns the faction's steps, in order.

    def setup(self) -> Sequence[Frame]:
        raise NotImplementedError

    def birdsong(self) -> Sequence[Frame]:
        raise NotImplementedError

    def daylight(self) -> Sequence[Frame]:
        raise NotImplementedError

    def evening(self) -> Sequence[Frame]:
        raise NotImplementedError

    def draws(self) -> int:
        """How many cards Evening brings."""
        raise NotImplementedError

    # Movement

    def occupied(self) -> Region:
        """Where there is any piece, to be battled or aided."""
        return self.troops | self.holdings

    def fighters(self) -> Region:
        """Where there is something to attack with."""
        return self.troops

    def free_moves(self, state: "State") -> Sequence[Action]:
        """The moves that a card may grant."""
        raise NotImplementedError

    def make_free_move(self, state: "State", move: Any) -> None:
        raise NotImplementedError

    def on_arrival(self, state: "State", mover: "Player", clearing: int) -> None:
        """Another player's warriors have moved into a clearing where this one has holdings."""

    # Battle and removal

    def on_battle(self, state: "State", battle: "Battle") -> None:
        """A battle with this player on either side begins. Frames pushed now precede the ambush."""

    def after_battle(self, state: "State", battle: "Battle") -> None:
        pass

    def cap(self, state: "State", battle: "Battle") -> int:
        """The most hits that a die can deal (C35)."""
        return self.warriors[battle.clearing]

    def is_defenseless(self, clearing: int) -> bool:
        return not self.warriors[clearing]

    def extra_hits(self, battle: "Battle") -> tuple[str, ...]:
        """The name of each extra hit that this player deals without choosing to."""
        return ()

    def take_hits(self, state: "State", clearing: int, hits: int, dealer: Seat) -> None:
        raise NotImplementedError

    def be_wiped_out(self, state: "State", area: Region, remover: Seat) -> None:
        """Lose everything in these clearings, as to a Favor."""
        raise NotImplementedError

    def triggers(self, state: "State", losses: Sequence[Loss]) -> Sequence[Trigger]:
        """What this player's own losses in one batch set off."""
        return ()

    def on_removing(self, state: "State", losses: Sequence[Loss]) -> None:
        """This player has removed enemy pieces, and scored the usual points for them."""

    # Cards

    def crafters(self, state: "State") -> list[Suit]:
        """The suit of each crafting piece that can still be activated."""
        raise NotImplementedError

    def activate(self, suits: tuple[Suit, ...]) -> None:
        self.activated += suits

    def gain_item(self, item: Item) -> None:
        self.items += (item,)

    def points_for_item(self, printed: int) -> int:
        return printed

    def dominance_fault(self, state: "State") -> str | None:
        """Why this faction cannot activate a dominance card, beyond the shared rules."""
        return None

    def on_dominance(self, state: "State") -> None:
        pass
