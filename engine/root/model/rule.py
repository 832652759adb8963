"""How factions, crafted cards and maps bend the shared rules.

Each is a `Rule`, and overrides the hooks that it needs. Any rule may bend any seat's turn, so a
hook is told whom it concerns. Rules hold no state of their own: they come and go with the card or
the marker that brings them, and `State.gather_rules` then makes a new `Rulebook`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import (
    Card,
    Cards,
    Item,
    Suit,
)
from engine.root.model.effects import Cause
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
