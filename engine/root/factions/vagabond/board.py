"""His board: a pawn, a pack of items, and how he stands with each faction."""

from collections.abc import Mapping
from typing import Annotated, Any, Final

from msgspec import field

from engine.game import Seat
from engine.root.factions.vagabond.moves import Change, Handled
from engine.root.factions.vagabond.tiles import EXHAUSTED, READY, item_of, on_track
from engine.root.model.cards import Card, Item, SuitSet, including, without
from engine.root.model.effects import Cause, Pieces, Transfer
from engine.root.model.player import PAWN, Player
from engine.root.model.regions import NOWHERE, Region, has, only, region
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone, supply_of
from engine.root.rules.disguises import usable
from engine.root.rules.move import ways_for

JAILOR: Final = "jailor"
HOSTILE, INDIFFERENT, ALLIED = -1, 0, 3
STANDINGS: Final = {
    HOSTILE: "hostile",
    INDIFFERENT: "indifferent",
    1: "step 1",
    2: "step 2",
    ALLIED: "allied",
}


class Vagabond(Player):
    kind = "vagabond"
    can_dominate = False  # C61
    clears_ruins = True  # V17

    items: Annotated[tuple[Item, ...], Zone(Holds.ITEMS, is_listed=False)] = ()
    """Always empty: what he crafts joins his pack."""
    pack: Annotated[tuple[str, ...], Zone(Holds.ITEMS, is_listed=False)] = ()
    dropped: Annotated[tuple[Item, ...], Zone(Holds.ITEMS, is_listed=False)] = ()
    completed: Annotated[tuple[str, ...], Zone(Holds.QUESTS, is_listed=False)] = ()
    character: Public[str | None] = None
    clearing: Public[int] = 0
    """0 while he is in a forest."""
    forest: Public[str | None] = None
    standings: Public[dict[Seat, int]] = field(default_factory=dict)
    """Replaced, never changed in place. A faction that is missing is Indifferent."""
    aided: Public[tuple[Seat, ...]] = ()
    """One entry for each Aid this turn that has not yet advanced a relationship."""
    enlisted: Public[Seat | None] = None
    ally_burden: Public[int] = 0
    """In this battle, enlisted warriors lost less items damaged (V31)."""
    has_improvised: Public[bool] = False
    has_used_ability: Public[bool] = False
    """Con or Coerce, in this turn."""
    cons: Public[int] = 0
    """How many quests he has put back in their deck."""
    is_coercing: Public[bool] = False
    """He has spent a card, which pays in place of the next item (VH6)."""
    is_duelling: Public[bool] = False
    """The warrior who is coming off fell in a duel (VH5)."""
    scorched: Public[int] = 0
    """The clearing where the Scoundrel has left his torch, if any."""

    def standing_facts(self, state: State) -> dict[str, object]:
        piles = map(sorted, (self.pack, state.quests, self.completed))
        board = self.character, self.place, *piles, self.standings
        scorched = {"scorched": self.scorched} if self.scorched else {}
        return super().standing_facts(state) | {"board": board} | scorched

    def board_json(self, state: State) -> dict[str, Any]:
        armies = filter(self.relates_to, state.players.values())
        return {
            "character": self.character,
            "place": str(self.place) if self.place else None,
            "items": self.pack,
            "quests": state.quests,
            "completed": self.completed,
            "relationships": {it.seat: STANDINGS[self.standing(it.seat)] for it in armies},
            "found": self.found,
            "left_in_ruins": [{"clearing": it, "item": item} for it, item in self.peeks],
            "scorched": self.scorched or None,
        }

    def draws(self) -> int:
        return 1 + on_track(self.pack, "coins")

    def refreshes(self) -> int:
        return 3 + 2 * on_track(self.pack, "tea")

    # Relationships

    def relates_to(self, other: Player) -> bool:
        """Two Vagabonds have no relationship (VX18)."""
        return other.kind != self.kind

    def standing(self, seat: Seat) -> int:
        return self.standings.get(seat, INDIFFERENT)

    def hostile_ground(self, state: State) -> Region:
        """Where entering costs one more boot (V8)."""
        ground = NOWHERE
        for seat, standing in self.standings.items():
            if standing == HOSTILE:
                ground |= state.players[seat].troops
        return ground

    # The pawn

    @property
    def place(self) -> int | str:
        return self.forest or self.clearing

    def occupied(self) -> Region:
        return only(self.clearing) if self.clearing else NOWHERE

    fighters = occupied

    def strength(self, clearing: int) -> int:
        return self.swords()

    def next_door(self, state: State) -> Region:
        """The clearings that a step of his could reach, if nothing barred it."""
        if self.forest:
            return region(state.map.forests[self.forest].clearings)
        return ways_for(state, self)[self.clearing]

    def seen_in(self, ruin: int) -> list[Item]:
        return [item for clearing, item in self.peeks if clearing == ruin]

    def knows_ruin_is_fruitless(self) -> bool:
        """Whether he has looked under the one here, and may take nothing that it holds (VX17)."""
        seen = self.seen_in(self.clearing)
        return bool(seen) and all(item in self.found for item in seen)

    def go(self, state: State, place: int | str, cause: Cause) -> None:
        origin = self.place or supply_of(self.seat)
        self.clearing, self.forest = (place, None) if isinstance(place, int) else (0, place)
        state.effects.append(Transfer(self.seat, Pieces(self.seat, PAWN), origin, place, cause))

    # Items

    def swords(self) -> int:
        """Undamaged ones, ready or not (V9)."""
        return self.pack.count("sword") + self.pack.count("sword-exhausted")

    def is_allied_with(self, seat: Seat) -> bool:
        return self.standing(seat) == ALLIED

    def ready_items(self) -> int:
        return sum(tile in READY for tile in self.pack)

    def change(self, tile: str, becomes: Mapping[str, str]) -> None:
        self.pack = including(without(self.pack, tile), becomes[tile])

    def exhaust(self, *items: Item) -> None:
        for item in items:
            if self.is_coercing:
                self.is_coercing = False
            else:
                self.change(item, EXHAUSTED)

    def could_stand_in(self, state: State) -> bool:
        """Only the Jailor, once in his own turn, and never in a forest (VH6, VH11)."""
        is_unused = self.character == JAILOR and not self.has_used_ability
        return is_unused and state.current == self.seat and bool(self.hand and self.clearing)

    def stand_ins(self, state: State) -> list[Card]:
        if not self.could_stand_in(state):
            return []
        return usable(state, self, state.suits[self.clearing])

    def gain_item(self, item: Item) -> None:
        self.pack = including(self.pack, item)

    def part_with(self, state: State, tile: str, how: Change) -> None:
        """For good. Of two alike, the one from a ruin goes, which can only help him (VX17)."""
        item = item_of(tile)
        self.pack, self.dropped = without(self.pack, tile), (*self.dropped, item)
        if item in self.found:
            self.found = without(self.found, item)
        state.effects.append(Handled(self.seat, how, (tile,)))

    def crafters(self, state: State) -> list[SuitSet]:
        """Each ready hammer, in his clearing's suit (V22)."""
        if not self.clearing or (state.rules.bars_handling and self.is_hands_off(state)):
            return []
        return [state.suits[self.clearing]] * (self.pack.count("hammer") + self.is_coercing)

    def is_hands_off(self, state: State) -> bool:
        """Whether a rule keeps him from crafting, exploring and striking where he stands."""
        return has(state.out_of_reach(self), self.clearing)

    def activate(self, suits: tuple[SuitSet, ...]) -> None:
        self.exhaust(*["hammer"] * len(suits))


def vagabonds(state: State) -> list[Vagabond]:
    return [player for player in state.players.values() if isinstance(player, Vagabond)]
