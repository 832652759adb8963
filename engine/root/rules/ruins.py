"""The items under the ruins, for the factions that can find them (V17, VX14 to VX17, H11, H43)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Final

from engine.chance import Chance
from engine.effects import Secret
from engine.game import Seat
from engine.root.model.actions import SKIP, Action, Buried, ChanceOutcome, Take
from engine.root.model.cards import ITEM_DATA, Item, including, without
from engine.root.model.effects import Deed, Did, Transfer
from engine.root.model.frames import ChanceStep, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import clearings, only, size
from engine.root.model.state import State
from engine.words import listing

RUIN_ITEMS: Final[tuple[Item, ...]] = tuple(ITEM_DATA["ruin_items"])


class Found(Transfer, frozen=True):
    def uncovers(self, mover: Seat) -> bool:
        return True


class Peeked(Deed, frozen=True):
    """A player looked under a ruin, and has yet to take anything."""

    clearing: int
    items: tuple[Item, ...]
    """None, for those who did not see."""

    def predicate(self) -> str:
        seen = f": {listing(self.items)}" if self.items else ""
        return f"looked under the ruin in {self.clearing}{seen}"

    def uncovers(self, mover: Seat) -> bool:
        return True


# Stocking


def finders(state: State) -> list[Player]:
    return [player for player in state.players.values() if player.clears_ruins]


def ruin_sets(state: State) -> int:
    """Different factions share one set. A second seat of one faction brings another (VX29)."""
    return max(Counter(player.kind for player in finders(state)).values(), default=0)


def ruin_items(state: State) -> tuple[Item, ...]:
    return RUIN_ITEMS * ruin_sets(state)


def unfound_items(state: State) -> tuple[Item, ...]:
    """As play begins: all of them, but for those that a position has given to a player."""
    items = ruin_items(state)
    for item in (item for it in finders(state) for item in it.found):
        items = without(items, item)
    return items


def _sets_buried(state: State) -> int:
    return max(map(len, state.buried), default=0)


def room_in_ruins(state: State) -> int:
    """How many items are still to be hidden before play begins."""
    return size(state.ruins) * (ruin_sets(state) - _sets_buried(state))


def bury(state: State, by_ruin: Mapping[int, Sequence[Item]]) -> None:
    """Beside any that lie there already."""
    piles = state.buried or ((),) * len(state.rulers)
    state.buried = tuple(including(pile, *by_ruin.get(it, ())) for it, pile in enumerate(piles))
    state.unfound = unfound_items(state)


def stock_ruins(state: State, me: Player) -> Steps:
    """The setup step. In a draft a second set may be wanted after the first is hidden (AS21)."""
    missing = ruin_sets(state) - _sets_buried(state)
    return (Bury(me.seat, RUIN_ITEMS * missing),) if missing else ()


class Bury(ChanceStep, frozen=True):
    """Fills the ruins from these items."""

    pool: tuple[Item, ...]

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        shuffled = chance.stream("ruins", _sets_buried(state)).shuffled(self.pool)
        return Buried(tuple(shuffled)[: room_in_ruins(state)])

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        if not isinstance(outcome, Buried) or len(outcome.items) != room_in_ruins(state):
            return False
        return Counter(outcome.items) <= Counter(self.pool)

    def answer(self, state: State, me: Player, outcome: Buried) -> None:
        items, each = iter(outcome.items), ruin_sets(state) - _sets_buried(state)
        bury(state, {ruin: list(islice(items, each)) for ruin in clearings(state.ruins)})


# Finding


class SearchRuin(Question, frozen=True):
    """One item is taken, but not of a kind that the player holds from a ruin already.

    A faction subclasses it, to say what becomes of the item.
    """

    clearing: int

    def keep(self, state: State, me: Any, item: Item) -> None:
        raise NotImplementedError

    def begin(self, state: State, me: Player) -> None:
        """A lone item that may be taken needs no question, and no private look."""
        here = state.buried[self.clearing]
        if len(here) == 1 and here[0] not in me.found:
            self._unearth(state, me, here[0])
            return
        elsewhere = (peek for peek in me.peeks if peek[0] != self.clearing)
        me.peeks = (*elsewhere, *((self.clearing, item) for item in here))
        told, untold = Peeked(me.seat, self.clearing, here), Peeked(me.seat, self.clearing, ())
        state.effects.append(Secret((me.seat,), told, untold))
        state.then(self)

    def run(self, state: State, me: Player) -> Options:
        here = dict.fromkeys(state.buried[self.clearing])
        return [Take(item) for item in here if item not in me.found] or [SKIP]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(state.buried[self.clearing]) > 1

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Take):
            self._unearth(state, me, move.item)
        else:
            state.effects.append(Did(me.seat, "could take nothing from the ruin"))

    def prompt(self, state: State, me: Player) -> str:
        return "Take which item from the ruin?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Take):
            return "You must take an item if you can (VX16)." if move == SKIP else None
        if move.item in me.found:
            return f"You hold a {move.item} from a ruin already (VX17)."
        return f"No {move.item} is under this ruin (VX16)."

    def _unearth(self, state: State, me: Player, item: Item) -> None:
        clearing = self.clearing
        rest = without(state.buried[clearing], item)
        state.buried = (*state.buried[:clearing], rest, *state.buried[clearing + 1 :])
        state.unfound, me.found = without(state.unfound, item), including(me.found, item)
        for player in state.players.values():
            if (clearing, item) in player.peeks:
                player.peeks = without(player.peeks, (clearing, item))
        if not rest:
            state.ruins &= ~only(clearing)
            state.shift_slots(clearing, 1)
        self.keep(state, me, item)
