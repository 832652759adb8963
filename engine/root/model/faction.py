"""What the shared rules ask of a faction: its setup, its turn, and how it moves and takes hits."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from engine.game import Event, Seat
from engine.root.model.actions import Action
from engine.root.model.battle import Loss
from engine.root.model.cards import (
    Cards,
    Item,
)
from engine.root.model.effects import Place
from engine.root.model.frames import Steps
from engine.root.model.player import Player
from engine.root.model.regions import Region
from engine.root.model.rule import Rule

if TYPE_CHECKING:
    from engine.root.model.state import State


class Faction(Rule, frozen=True):
    """The rule that also gives a seat its turn. Each method of the turn returns its steps."""

    title: ClassVar[str]
    board: ClassVar[type[Player]]
    reach: ClassVar[Mapping[Seat, int]]
    """Of each seat that may hold it, by the seat's id (C14)."""
    is_militant: ClassVar[bool] = False
    """Which half of the draft's cards it is in (AS9)."""
    pitch: ClassVar[str] = ""
    """How it plays, in a line short enough for the draft's screen."""
    variants: ClassVar[tuple[str, ...]] = ()
    """Those that the draft deals from, with its card (AS13)."""
    variants_dealt: ClassVar[int] = 1
    never_meets: ClassVar[tuple[str, ...]] = ()
    """The kinds of faction that cannot be in a game with it (AS9, AS36)."""
    starts_in_a_corner: ClassVar[bool] = False
    """In the standard setup (AS34)."""
    card_rules: ClassVar[Mapping[str, type[Rule]]] = {}
    """As `Deck.rules`, for the cards in its folder's `cards.toml`, if it has one."""
    events: ClassVar[tuple[type[Event], ...]] = ()
    """Its own moves and outcomes of chance."""
    vocabulary: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The words that a field of a move may hold, by the field's name."""
    titles: ClassVar[Mapping[str, str]] = {}
    """What a player calls any of those words that will not do as it is."""

    @classmethod
    def folder(cls) -> str:
        return cls.__module__.rpartition(".")[0]

    @classmethod
    def part(cls, name: str) -> ModuleType:
        """A module of its folder that play does not need: `position`, `rootlog` or `features`."""
        return import_module(f"{cls.folder()}.{name}")

    @classmethod
    def has_part(cls, name: str) -> bool:
        return find_spec(f"{cls.folder()}.{name}") is not None

    @classmethod
    def variants_in(cls, state: "State") -> tuple[str, ...]:
        """A game that began under older rules may have fewer."""
        return cls.variants

    @classmethod
    def clashes_with(cls, other: type["Faction"]) -> bool:
        return other.board.kind in cls.never_meets or cls.board.kind in other.never_meets

    def more_rules(self, state: "State") -> Sequence[Rule]:
        """Those that its board brings just now."""
        return ()

    def setup(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def setup_card(self, state: "State", me: Any) -> Steps:
        """The advanced setup, where it differs (AS18 to AS27)."""
        return self.setup(state, me)

    def has_room_to_start(self, state: "State", me: Any) -> bool:
        """Whether its setup card can still be followed (AS28, AS40)."""
        return True

    def birdsong(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def daylight(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def evening(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def free_moves(self, state: "State", me: Any) -> Sequence[Action]:
        """The moves that a card may grant."""
        raise NotImplementedError

    def hides_free_moves(self, state: "State", me: Any) -> bool:
        """Whether those depend on cards that the others cannot see."""
        return False

    def make_free_move(self, state: "State", me: Any, move: Any) -> None:
        raise NotImplementedError

    def origin_of(self, me: Any, move: Any) -> int:
        """The clearing that one of its `free_moves` leaves, or else `OFF_MAP`."""
        raise NotImplementedError

    def forced_moves(self, state: "State", me: Any) -> Sequence[Action]:
        """Each way to move half of a group, rounded up, with no rule needed (EP11)."""
        return ()

    def make_forced_move(self, state: "State", me: Any, move: Any) -> None:
        raise NotImplementedError

    def retreats(self, state: "State", me: Any, origin: int) -> Sequence[Place]:
        """Where its warriors can be driven from a clearing, by a move that needs no rule."""
        return ()

    def retreat(self, state: "State", me: Any, group: Sequence[Loss], destination: Place) -> None:
        """Its own among a battle's captives make one such move together."""
        raise NotImplementedError

    def take_crafted_item(self, state: "State", me: Any, item: Item, points: int) -> Steps:
        """It has left the supply (C48)."""
        me.gain_item(item)
        state.score(me, me.points_for_item(points), "crafting")
        return ()

    def take_hits(self, state: "State", me: Any, hits: int, dealer: Seat) -> Steps:
        """In the battle under way. What leaves no choice is taken at once."""
        raise NotImplementedError

    def lose_warriors(self, state: "State", me: Any, count: int, dealer: Seat) -> Steps:
        """To hits in the battle under way, which may be somebody else's."""
        raise NotImplementedError

    def remove_own_warrior(self, state: "State", me: Any, clearing: int) -> Steps:
        """One of its `Player.loose_warriors`, outside battle. An `Aftermath` must follow."""
        raise NotImplementedError

    def be_wiped_out(self, state: "State", me: Any, area: Region, remover: Seat) -> Steps:
        """Lose everything in these clearings, as to a Favor."""
        raise NotImplementedError

    def exhaust_items(self, state: "State", me: Any, count: int, gained: Cards = ()) -> Steps:
        """Pay for something, such as the cards `gained`. See `Player.ready_items`."""
        return ()

    def dominance_fault(self, state: "State", me: Any) -> str | None:
        """Why it cannot activate a dominance card, beyond the shared rules."""
        return None

    def alerts(self, known: "State", me: Any) -> Sequence[str]:
        """What its player should be warned of in this position, each as a sentence."""
        return ()

    def on_dominance(self) -> Steps:
        return ()
