"""How factions, crafted cards and maps bend the shared rules.

Each is a `Rule`, and overrides the hooks that it needs. Any rule may bend any seat's turn, so a
hook is told whom it concerns. Rules hold no state of their own: they come and go with the card or
the marker that brings them, and `State.gather_rules` then makes a new `Rulebook`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Event, Seat
from engine.root.model.actions import Action
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import (
    CARDS,
    DOMINANCE,
    FACTION_PRINTINGS,
    PRINTINGS,
    Card,
    Cards,
    Item,
    Suit,
)
from engine.root.model.effects import Cause, Place
from engine.root.model.frames import Steps, Trigger
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region
from engine.root.model.suits import SuitChange
from engine.root.model.zones import Where

if TYPE_CHECKING:
    from engine.root.model.state import State


class Rule(Struct, frozen=True, gc=False):
    seat: Seat
    """Whose faction or card it is. A map's rule is nobody's."""

    ban: ClassVar[str] = ""
    """Why what it bars is barred, in a player's words."""
    ban_is_passing: ClassVar[bool] = False
    """Whether its ban can fall where enemies stand already, and goes with a piece of its own."""
    phase: ClassVar[str] = ""
    """If given, `open_phase` and `free_actions` are asked only in this phase of its own seat."""
    can_wait: ClassVar[bool] = False
    """Whether Daylight offers its free actions just as Birdsong does, so Birdsong need not stop."""
    errand: ClassVar[str] = ""
    """What a prompt calls the action that it `might_offer`, where "use a card" would mislead."""

    crossings_last: ClassVar[bool] = False
    """Whether its `crossings` can be used any number of times in a turn."""
    minds_order: ClassVar[bool] = False
    """Whether its owner may want a rival's offer to come before its own `open_phase` (C3)."""
    defies_forecasts: ClassVar[bool] = False
    """Whether it can change its owner's turn in ways that a search of that turn does not try."""

    def holder(self, state: "State") -> Any:
        return state.players[self.seat]

    # What is adjacent for whom

    def extra_paths(self, state: "State", player: Player) -> Links | None:
        """Links that count as paths for a player."""
        return None

    def free_paths(self, state: "State", mover: Player) -> Links | None:
        """Links along which a move needs no rule."""
        return None

    def crossings(self, state: "State", mover: Player) -> Links | None:
        """Links that a move may use, though they make no clearings adjacent."""
        return None

    def crossing_fault(self, state: "State", origin: int, destination: int) -> str | None:
        """Why a link that a player can see on the map cannot be used now."""
        return None

    def waives_rule(self, mover: Player) -> bool:
        """Whether a player may move while ruling neither end."""
        return False

    # What suits a clearing has

    def suit_changes(self, state: "State") -> Sequence[SuitChange]:
        """The suits that it adds and covers just now.

        It is asked again when a token is placed, turned, moved or lifted. If it depends on
        anything else, call `State.update_suits` when that changes.
        """
        return ()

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

    def bars_handling(self, state: "State", player: Player) -> Region:
        """Where a player may not remove, flip, take or craft with any piece, even their own."""
        return NOWHERE

    def pleas(self, state: "State", player: Player) -> Sequence[Action]:
        """Free actions that lift its bans. They stop a player only where a ban is in the way."""
        return ()

    def lift_bans(self, state: "State") -> None:
        """In a copy, do what all its `pleas` together would, at no price."""
        raise NotImplementedError

    def bars_entering(self, state: "State", player: Player) -> Region:
        return NOWHERE

    def bars_leaving(self, state: "State", player: Player) -> Region:
        return NOWHERE

    # Who fights for whom, and how hits change

    def fights_for(self, state: "State", player: Player) -> Player | None:
        """Whose warriors fight for a player just now, and are not their enemies."""
        return None

    def joins_defence(self, state: "State", battle: Battle) -> Player | None:
        """A third player whose warriors in the clearing must defend, behind the defender's own."""
        return None

    def joins_attack(self, state: "State", battle: Battle) -> Player | None:
        """An ally of the attacker's whose warriors in the clearing he must enlist."""
        return None

    def on_battle(self, state: "State", battle: Battle) -> Steps:
        """A battle is declared. These steps come before the ambush."""
        return ()

    def ambushes(self, state: "State", battle: Battle) -> Steps:
        """A defender's ambush that takes no ambush card. One such card may still follow."""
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

    def shield(self, state: "State", battle: Battle, side: Player) -> str | None:
        """The name of what cancels the first hit that a side takes in this battle."""
        return None

    def on_roll(self, state: "State", battle: Battle) -> Steps:
        """What must happen once the dice are known, before either side's choices."""
        return ()

    def after_roll(self, state: "State", battle: Battle, side: Player) -> Action | None:
        """A move that a side may make with the dice known. It comes back to `use_in_battle`."""
        return None

    def use_in_battle(self, state: "State", battle: Battle) -> None:
        raise NotImplementedError

    def take_captives(self, state: "State", battle: Battle) -> Steps:
        """For a `Battle.captor`: steps that move each of the captives, remove it or let it be."""
        raise NotImplementedError

    def after_battle(self, state: "State", battle: Battle) -> None:
        pass

    def before_fallout(self, state: "State", battle: Battle, fallout: Steps) -> Steps:
        """Steps that come before those which `after_battle` has just scheduled."""
        return ()

    def surprises(self, state: "State") -> Region:
        """Where a battle may turn up something hidden, or change another clearing."""
        return NOWHERE

    # What a card counts as

    def disguises(self, state: "State", player: Player) -> Suit | None:
        """The suit of which a player may spend or reveal one card as any other suit just now."""
        return None

    def use_disguise(self, state: "State", card: Card) -> None:
        raise NotImplementedError

    # Where a removed thing goes

    def pile_for_discards(self) -> Where | None:
        return None

    def pile_for_card(self, card: Card, cause: Cause) -> Where | None:
        """Where one card goes when it is spent or discarded, wherever the others would."""
        return None

    def after_discarding(self, state: "State", player: Player, cards: Cards) -> Steps:
        """A player has discarded several cards at once."""
        return ()

    def pile_to_reshuffle(self) -> Where | None:
        """One that joins the discards whenever they form a new deck."""
        return None

    def place_for_fallen(self, state: "State", loss: Loss) -> Where | None:
        """Where removed warriors go, if not to their supply."""
        return None

    # What a window gains

    def open_phase(self, state: "State", player: Player) -> Steps:
        """A player's phase begins. These steps come before the faction's own."""
        return ()

    def close_phase(self, state: "State", player: Player) -> Steps:
        """A player's phase ends. These steps come after the faction's own."""
        return ()

    def free_actions(self, state: "State", player: Player) -> Sequence[Action]:
        """Moves added to a player's menu between actions. One comes back to `use`."""
        return ()

    def might_offer(self, state: "State", player: Player) -> bool:
        """Whether, for all that the other seats know, a player's hand allows a free action now."""
        return False

    def use(self, state: "State", player: Player, move: Any) -> None:
        raise NotImplementedError

    def refusal(self, state: "State", player: Player, move: Action) -> str | None:
        """Why a move of a kind that it offers is not on offer."""
        return None

    def warning(self, state: "State", move: Any) -> str | None:
        """Why a move that it offers should be confirmed."""
        return None

    def end_turn(self, state: "State", player: Player) -> None:
        pass

    # What an event sets off

    def when_crafted(self, state: "State", card: Card) -> Steps:
        """All that a card does, if it does not stay in play."""
        raise NotImplementedError

    def keeps_item(self, state: "State", item: Item) -> bool:
        """Whether it has an item that the supply lacks. The next two are then asked of it."""
        return False

    def item_fault(self, state: "State", crafter: Player, item: Item) -> str | None:
        """Why a player cannot craft that item."""
        raise NotImplementedError

    def hand_over(self, state: "State", crafter: Player, item: Item) -> Steps:
        """Give the item up. These steps follow its taking."""
        raise NotImplementedError

    def after_crafting(self, state: "State", crafter: Player, card: Card) -> Steps:
        """A player has crafted an item."""
        return ()

    def instead_of_drawing(self, state: "State", player: Player, count: int) -> Steps:
        """Steps that take the place of a draw in a player's own Evening."""
        return ()

    def before_drawing(self, state: "State", player: Player, draw: Any) -> Steps:
        """Steps that take over any `Draw` as it begins, and may find its first card elsewhere."""
        return ()

    def meets_goal(self, state: "State", player: Player) -> bool | None:
        """Whether a player's dominance card would win now, if it is one that this rule brings."""
        return None

    def after_move(
        self, state: "State", mover: Player, origin: int, destination: int
    ) -> Sequence[Trigger]:
        """Warriors have moved. An end that is `OFF_MAP` is a place of their own."""
        return ()

    def after_crossing(
        self, state: "State", mover: Player, origin: int, destination: int
    ) -> Sequence[Trigger]:
        """As `after_move`, but not for a move that only `free_paths` allowed."""
        return ()

    def after_walk(self, state: "State", mover: Player, origin: int, destination: int) -> Steps:
        """A pawn has stepped from one clearing to another."""
        return ()

    def follow_move(self, state: "State", mover: Player, destination: int) -> Steps:
        """Warriors or a pawn have moved. These steps come after all that the move sets off."""
        return ()

    def on_building(self, state: "State", owner: Player, piece: str, clearing: int) -> None:
        """A building has been placed."""

    def on_taking_off(self, state: "State", loss: Loss) -> None:
        """Pieces have left the map. Unless their owner gave them up, they are in `State.losses`."""

    def on_removing(self, state: "State", remover: Player, losses: Sequence[Loss]) -> None:
        """A player has removed others' pieces, and scored the usual points for them."""

    def before_triggers(
        self, state: "State", losses: Sequence[Loss], triggers: Sequence[Trigger]
    ) -> Steps:
        """Steps that come before a batch's triggers, and then `set_off` those that still apply."""
        return ()

    def triggers(self, state: "State", losses: Sequence[Loss]) -> Sequence[Trigger]:
        """What one batch of losses, whoever's they are, sets off."""
        return ()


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


class Deck(Struct, frozen=True):
    name: str
    rules: Mapping[str, type[Rule]]
    """What each crafted card does, by the card's id or else by its effect's."""
    events: tuple[type[Event], ...] = ()
    """The moves that only its cards offer."""
    uses_rivers: bool = False
    """Whether rivers matter to a card of it."""
    vocabulary: Mapping[str, Sequence[str]] = {}
    """As a faction's."""
    conditions: Mapping[Card, Callable[["State", Player], str | None]] = {}
    """For a card that cannot always be crafted: why a player cannot do so now."""

    additions: tuple[str, ...] = ()
    """The factions whose own cards have been shuffled in."""
    marked: frozenset[Card] = frozenset()
    """Those cards. They have a back of their own, so every seat can tell where they are (F38)."""

    def with_cards_of(self, faction: Faction) -> "Deck":
        kind = faction.board.kind
        return replace(
            self,
            rules={**self.rules, **faction.card_rules},
            additions=(*self.additions, kind),
            marked=self.marked.union(it.id for it in FACTION_PRINTINGS[kind]),
        )

    def rule_of(self, card: Card) -> type[Rule]:
        return self.rules.get(card) or self.rules[CARDS[card].effect or ""]

    def __repr__(self) -> str:
        return f"<Deck {self.name}>"

    def cards(self, players: int) -> list[Card]:
        return list(_boxed(self.name, self.additions, players))


@cache
def _boxed(deck: str, additions: tuple[str, ...], players: int) -> list[Card]:
    """Two players leave the dominance cards out (C15)."""
    printings = (*PRINTINGS[deck], *(it for kind in additions for it in FACTION_PRINTINGS[kind]))
    cards = (it.id for it in printings for _ in range(it.count))
    return sorted(card for card in cards if players > 2 or card not in DOMINANCE)
