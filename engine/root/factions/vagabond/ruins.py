"""The items under the ruins (V17), of which two Vagabonds have two to each (VX14 to VX17)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Final

from engine.chance import Chance
from engine.effects import Secret
from engine.root.factions.vagabond.board import Vagabond, vagabonds
from engine.root.factions.vagabond.moves import FOUND, Buried, Found, Peeked, Take
from engine.root.model.actions import SKIP, Action, ChanceOutcome
from engine.root.model.cards import ITEM_DATA, Item, including, without
from engine.root.model.effects import Did, ItemTile
from engine.root.model.frames import BY_CHANCE, ChanceStep, Options, Question
from engine.root.model.regions import clearings, only, size
from engine.root.model.state import State
from engine.root.model.zones import Where

RUIN_ITEMS: Final[tuple[Item, ...]] = tuple(ITEM_DATA["ruin_items"])


def ruin_items(state: State) -> tuple[Item, ...]:
    """A set for each Vagabond."""
    return RUIN_ITEMS * len(vagabonds(state))


def unfound_items(state: State) -> tuple[Item, ...]:
    """As play begins: all of them, but for those that a position has put in a pack."""
    items = ruin_items(state)
    for item in (item for it in vagabonds(state) for item in it.found):
        items = without(items, item)
    return items


def bury(state: State, by_ruin: Mapping[int, Sequence[Item]]) -> None:
    state.buried = ((), *(tuple(sorted(by_ruin.get(it, ()))) for it in state.map.clearings))
    state.unfound = unfound_items(state)


class Bury(ChanceStep, frozen=True):
    """Stocks the ruins from these items, unless the other Vagabond's setup has done it."""

    pool: tuple[Item, ...]

    def run(self, state: State, me: Vagabond) -> Options:
        return None if state.buried else BY_CHANCE

    def roll(self, state: State, me: Vagabond, chance: Chance) -> ChanceOutcome:
        return Buried(tuple(chance.stream("ruins").shuffled(self.pool))[: room_in_ruins(state)])

    def allows(self, state: State, me: Vagabond, outcome: ChanceOutcome) -> bool:
        if not isinstance(outcome, Buried) or len(outcome.items) != room_in_ruins(state):
            return False
        return Counter(outcome.items) <= Counter(self.pool)

    def answer(self, state: State, me: Vagabond, outcome: Buried) -> None:
        items, each = iter(outcome.items), len(vagabonds(state))
        bury(state, {ruin: list(islice(items, each)) for ruin in clearings(state.ruins)})


def room_in_ruins(state: State) -> int:
    return size(state.ruins) * len(vagabonds(state))


def explore(state: State, me: Vagabond) -> None:
    me.exhaust("torch")
    here = state.buried[me.clearing]
    if len(here) == 1 and here[0] not in me.found:
        _unearth(state, me, here[0])
        return
    me.peeks = (*_peeks_elsewhere(me), *((me.clearing, item) for item in here))
    told, untold = Peeked(me.seat, me.clearing, here), Peeked(me.seat, me.clearing, ())
    state.effects.append(Secret((me.seat,), told, untold))
    state.then(ChooseFind(me.seat))


class ChooseFind(Question, frozen=True):
    """He takes one item, but not of a kind that he holds from a ruin already (VX16, VX17)."""

    def run(self, state: State, me: Vagabond) -> Options:
        here = dict.fromkeys(state.buried[me.clearing])
        return [Take(item) for item in here if item not in me.found] or [SKIP]

    def must_ask(self, state: State, me: Vagabond) -> bool:
        return len(state.buried[me.clearing]) > 1

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if isinstance(move, Take):
            _unearth(state, me, move.item)
        else:
            state.effects.append(Did(me.seat, "could take nothing from the ruin"))

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Take which item from the ruin?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if not isinstance(move, Take):
            return "You must take an item if you can (VX16)." if move == SKIP else None
        if move.item in me.found:
            return f"You hold a {move.item} from a ruin already (VX17)."
        return f"No {move.item} is under this ruin (VX16)."


def _unearth(state: State, me: Vagabond, item: Item) -> None:
    clearing = me.clearing
    rest = without(state.buried[clearing], item)
    state.buried = (*state.buried[:clearing], rest, *state.buried[clearing + 1 :])
    state.unfound, me.found = without(state.unfound, item), including(me.found, item)
    me.gain_item(item)
    for player in state.players.values():
        if (clearing, item) in player.peeks:
            player.peeks = without(player.peeks, (clearing, item))
    if not rest:
        state.ruins &= ~only(clearing)
        state.shift_slots(clearing, 1)
    state.effects.append(Found(me.seat, ItemTile(item), clearing, Where("pack", me.seat), FOUND))
    state.score(me, 1, "exploring")


def _peeks_elsewhere(me: Vagabond) -> list[tuple[int, Item]]:
    return [peek for peek in me.peeks if peek[0] != me.clearing]
