"""The keys of a position file that concern the ruins, for the factions that can clear them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from engine.game import Refusal
from engine.root.model.cards import ITEMS, Item, including, without
from engine.root.model.player import Player
from engine.root.model.regions import clearings, region
from engine.root.model.state import State
from engine.root.position_spec import PositionSpec, Stated, keyed, take_items, within
from engine.root.rules.ruins import (
    RUIN_ITEMS,
    Bury,
    bury,
    finders,
    room_in_ruins,
    ruin_items,
    ruin_sets,
    unfound_items,
)
from engine.words import listing, one_of


class FinderSpec(PositionSpec, frozen=True):
    """Until the last `link`, `state.unfound` holds the ruin items that are not accounted for."""

    found: tuple[str, ...] | None = None
    lost_items: tuple[str, ...] | None = None
    ruin_items: Mapping[str, str | tuple[str, ...]] | None = None
    """Shared, and so given in the table of the first seat that can clear a ruin."""

    @classmethod
    def keys_for(cls, state: State, me: Any) -> dict[str, Any]:
        buried = {str(it): state.buried[it] for it in clearings(state.ruins)}
        shared = {"ruin_items": Stated(buried)} if me is finders(state)[0] else {}
        return super().keys_for(state, me) | {"found": Stated(me.found)} | shared

    def items_lost(self) -> tuple[Item, ...]:
        return tuple(one_of(it, ITEMS, "an item") for it in self.lost_items or ())

    def lay_out(self, state: State, me: Any) -> None:
        super().lay_out(state, me)
        if me is (first := finders(state)[0]):
            state.unfound = ruin_items(state)
            if self.ruin_items is not None:
                with within("ruin_items:"):
                    _bury_named(state, keyed(self.ruin_items, state.map.read_clearing))
        elif self.ruin_items is not None:
            raise Refusal(f"'ruin_items' serve every seat: give them under [{first.seat}].")

    def link(self, state: State, me: Any) -> None:
        """A faction calls `account_for` first."""
        if me is finders(state)[-1]:
            pool, state.unfound = state.unfound, unfound_items(state)
            if not state.buried:
                state.then(Bury(me.seat, pool))

    def mark_found(self, state: State, me: Player, held: Iterable[Item], key: str) -> None:
        """`held` is all that the player has, and `key` says where the file gives it."""
        held = list(held)
        for item in (one_of(it, RUIN_ITEMS, "a ruin item") for it in self.found or ()):
            if item in me.found:
                raise Refusal(f"Nobody can hold more than one {item} from the ruins (VX17).")
            if item not in held:
                raise Refusal(f"No {item} is among {key}.")
            if not _could_be_found(state, me, item):
                raise Refusal(f"No {item} can have left the ruins: see 'ruins' and 'ruin_items'.")
            _find(state, me, item)

    def account_for(self, state: State, me: Player, gains: Counter[Item]) -> None:
        """Items gained in play came from cleared ruins, and then from the supply.

        It waits for `link`, so that a guess cannot use up what another table names.
        """
        gains = gains - Counter(me.found)
        # The ruins account first for what the supply is shortest of.
        for item in sorted(
            gains.elements(), key=lambda it: state.item_supply.count(it) - gains[it]
        ):
            if self.found is None and _could_be_found(state, me, item):
                _find(state, me, item)
            elif self.lost_items is not None and _is_spare(state, item):
                state.unfound = without(state.unfound, item)
            else:
                take_items(state, [item])


def _bury_named(state: State, named: Mapping[int, str | tuple[str, ...]]) -> None:
    by_ruin = {
        ruin: [
            one_of(it, RUIN_ITEMS, "a ruin item")
            for it in ([given] if isinstance(given, str) else given)
        ]
        for ruin, given in named.items()
    }
    most, items = ruin_sets(state), [item for each in by_ruin.values() for item in each]
    is_stocked = all(1 <= len(each) <= most for each in by_ruin.values())
    if region(by_ruin) != state.ruins or not is_stocked or Counter(items) - Counter(state.unfound):
        each = "a different item" if most == 1 else "one or two items"
        limit = "" if most == 1 else " There are two of each kind (VX14)."
        ruins = listing(clearings(state.ruins))
        raise Refusal(f"Name {each} for each standing ruin: {ruins}.{limit}")
    bury(state, by_ruin)
    for item in items:
        state.unfound = without(state.unfound, item)


def _could_be_found(state: State, me: Player, item: Item) -> bool:
    return item not in me.found and _is_spare(state, item)


def _is_spare(state: State, item: Item) -> bool:
    """Whether it has left the ruins, and is not yet accounted for."""
    still_to_bury = 0 if state.buried else room_in_ruins(state)
    return item in state.unfound and len(state.unfound) > still_to_bury


def _find(state: State, me: Player, item: Item) -> None:
    state.unfound, me.found = without(state.unfound, item), including(me.found, item)
