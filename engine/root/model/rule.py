"""How factions, crafted cards and maps bend the shared rules.

Each is a `Rule`, and overrides the hooks that it needs. Any rule may bend any seat's turn, so a
hook is told whom it concerns. Rules hold no state of their own: they come and go with the card or
the marker that brings them, and `State.gather_rules` then makes a new `Rulebook`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from engine.game import Event, Seat
from engine.root.model.actions import Action
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import DOMINANCE, PRINTINGS, Card
from engine.root.model.frames import Steps, Trigger
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region
from engine.root.model.zones import Where

if TYPE_CHECKING:
    from engine.root.model.state import State


class Rule(Struct, frozen=True, gc=False):
    seat: Seat
    """Whose faction or card it is."""

    ban: ClassVar[str] = ""
    """Why what it bars is barred, in a player's words."""
    phase: ClassVar[str] = ""
    """If given, `open_phase` and `free_actions` are asked only in this phase of its own seat."""

    def holder(self, state: "State") -> Any:
        return state.players[self.seat]

    # What is adjacent for whom

    def extra_paths(self, state: "State", player: Player) -> Links | None:
        """Links that count as paths for a player."""
        return None

    def free_paths(self, state: "State", mover: Player) -> Links | None:
        """Links along which a move needs no rule."""
        return None

    # Who rules

    def shift_presence(self, state: "State", clearing: int, presence: dict[Seat, int]) -> None:
        """Change what counts for whom, before the counts are compared."""

    def wins_ties(self, player: Player) -> bool:
        return False

    def overrule(self, state: "State", clearing: int) -> Seat | None:
        """Who rules whatever the counts."""
        return None

    # What is forbidden

    def bars_placing(self, state: "State", player: Player) -> Region:
        return NOWHERE

    def bars_entering(self, state: "State", player: Player) -> Region:
        return NOWHERE

    # Who fights for whom, and how hits change

    def fights_for(self, state: "State", player: Player) -> Player | None:
        """Whose warriors fight for a player just now, and are not their enemies."""
        return None

    def on_battle(self, state: "State", battle: Battle) -> Steps:
        """A battle is declared. These steps come before the ambush."""
        return ()

    def stops_ambush(self, battle: Battle) -> bool:
        return False

    def before_roll(self, state: "State", battle: Battle) -> Steps:
        return ()

    def takes_high_die(self, defender: Player) -> bool:
        return False

    def extra_strength(self, state: "State", battle: Battle, dealer: Player) -> int:
        """How much higher a side's cap on rolled hits is."""
        return 0

    def extra_hit(self, state: "State", battle: Battle, dealer: Player) -> str | None:
        """The name of an extra hit that a side deals without choosing to."""
        return None

    def after_roll(self, state: "State", battle: Battle, side: Player) -> Action | None:
        """A move that a side may make with the dice known. It comes back to `use_in_battle`."""
        return None

    def use_in_battle(self, state: "State", battle: Battle) -> None:
        raise NotImplementedError

    def after_battle(self, state: "State", battle: Battle) -> None:
        pass

    # Where a removed thing goes

    def pile_for_discards(self) -> Where | None:
        return None

    def place_for_fallen(self, state: "State", loss: Loss) -> Where | None:
        """Where removed warriors go, if not to their supply."""
        return None

    # What a window gains

    def open_phase(self, state: "State", player: Player) -> Steps:
        """A player's phase begins. These steps come before the faction's own."""
        return ()

    def free_actions(self, state: "State", player: Player) -> Sequence[Action]:
        """Moves added to a player's menu between actions. One comes back to `use`."""
        return ()

    def use(self, state: "State", player: Player, move: Any) -> None:
        raise NotImplementedError

    def warning(self, state: "State", move: Any) -> str | None:
        """Why a move that it offers should be confirmed."""
        return None

    def end_turn(self, state: "State", player: Player) -> None:
        pass

    # What an event sets off

    def when_crafted(self, state: "State", card: Card) -> Steps:
        """All that a card does, if it does not stay in play."""
        raise NotImplementedError

    def after_move(self, state: "State", mover: Player, destination: int) -> Steps:
        """Warriors have moved."""
        return ()

    def on_removing(self, state: "State", remover: Player, losses: Sequence[Loss]) -> None:
        """A player has removed others' pieces, and scored the usual points for them."""

    def triggers(self, state: "State", losses: Sequence[Loss]) -> Sequence[Trigger]:
        """What one batch of losses, whoever's they are, sets off."""
        return ()


class Faction(Rule, frozen=True):
    """The rule that also gives a seat its turn. Each method of the turn returns its steps."""

    title: ClassVar[str]
    board: ClassVar[type[Player]]
    reach: ClassVar[Mapping[Seat, int]]
    """Of each seat that may hold it, by the seat's id (C14)."""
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
        """A module of its folder that play does not need: `position`, `rootlog` or `policy`."""
        return import_module(f"{cls.folder()}.{name}")

    @classmethod
    def has_part(cls, name: str) -> bool:
        return find_spec(f"{cls.folder()}.{name}") is not None

    def more_rules(self, state: "State") -> Sequence[Rule]:
        """Those that its board brings just now."""
        return ()

    def setup(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def birdsong(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def daylight(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def evening(self, state: "State", me: Any) -> Steps:
        raise NotImplementedError

    def free_moves(self, state: "State", me: Any) -> Sequence[Action]:
        """The moves that a card may grant."""
        raise NotImplementedError

    def make_free_move(self, state: "State", me: Any, move: Any) -> None:
        raise NotImplementedError

    def take_hits(self, state: "State", me: Any, hits: int, dealer: Seat) -> Steps:
        """In the battle under way. What leaves no choice is taken at once."""
        raise NotImplementedError

    def be_wiped_out(self, state: "State", me: Any, area: Region, remover: Seat) -> Steps:
        """Lose everything in these clearings, as to a Favor."""
        raise NotImplementedError

    def exhaust_items(self, count: int) -> Steps:
        """See `Player.ready_items`."""
        return ()

    def dominance_fault(self, state: "State", me: Any) -> str | None:
        """Why it cannot activate a dominance card, beyond the shared rules."""
        return None

    def alerts(self, known: "State", me: Any) -> Sequence[str]:
        """What its player should be warned of in this position, each as a sentence."""
        return ()

    def on_dominance(self) -> Steps:
        return ()


class Deck(Struct, frozen=True):
    name: str
    rules: Mapping[str, type[Rule]]
    """What each crafted card does, by its effect's id."""

    def __repr__(self) -> str:
        return f"<Deck {self.name}>"

    def cards(self, players: int) -> list[Card]:
        return list(_boxed(self.name, players))


@cache
def _boxed(deck: str, players: int) -> list[Card]:
    """Two players leave the dominance cards out (C15)."""
    cards = (it.id for it in PRINTINGS[deck] for _ in range(it.count))
    return sorted(card for card in cards if players > 2 or card not in DOMINANCE)
