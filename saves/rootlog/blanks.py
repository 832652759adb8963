"""A record's blanks, made into what boards can draw or into real cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.chance import Stream
from engine.root.model.cards import DOMINANCE, HIDDEN, SUIT, unnamed
from engine.root.model.state import State
from engine.root.model.zones import Holds, Seen, Where, contents, zones_of
from engine.root.rootlog_reading.clues import Clues


def shown(state: State, clues: Clues) -> State:
    """A copy with what the record tells, sooner or later. Only a quest that is done is guessed."""
    state = state.copy()

    def card(blank: str) -> str:
        suits = {SUIT[it] for it in clues.could_be(blank)}
        return clues.named(blank) or unnamed(min(suits) if len(suits) == 1 else "")

    open_quests = tuple(filter(None, map(clues.named, state.quests)))
    for where in zones(state, Holds.CARDS):
        rewrite(state, where, card)
    for where in (*zones(state, Holds.FACES), Where("buried")):
        rewrite(state, where, lambda it: clues.named(it) or HIDDEN)
    for where in zones(state, Holds.QUESTS):
        rewrite(state, where, lambda it: min(clues.could_be(it)))
    state.quests = open_quests
    set_dominance_aside(state)
    for me in state.players.values():
        me.supply = max(0, me.supply)
    state.free_slots = [max(0, it) for it in state.free_slots]
    return state


def set_dominance_aside(state: State) -> None:
    state.available = tuple(sorted(it for it in state.discards if it in DOMINANCE))
    state.discards = tuple(it for it in state.discards if it not in DOMINANCE)


def zones(state: State, holds: Holds) -> list[Where]:
    """Those that all can see come first. The deck is left out: it is only ever counted."""
    kinds: dict[str, type] = {seat: type(me) for seat, me in state.players.items()} | {"": State}
    found = [
        (zone.seen is not Seen.BY_ALL, Where(name, seat))
        for seat, kind in kinds.items()
        for name, zone in zones_of(kind).items()
        if zone.holds is holds and name != "deck"
    ]
    return [where for _, where in sorted(found, key=lambda it: it[0])]


def things_in(state: State, where: Where) -> Iterator[str]:
    return contents(getattr(state.holder_of(where), where.zone))


def rewrite(state: State, where: Where, name: Callable[[str], str | None]) -> None:
    """Each thing in a zone, in the order of `things_in`. One that is given no name goes."""

    def rewritten(pile: Any) -> Any:
        if pile is None or isinstance(pile, str):
            return pile and name(pile)
        return tuple(it for it in map(rewritten, pile) if it is not None)

    holder = state.holder_of(where)
    setattr(holder, where.zone, rewritten(getattr(holder, where.zone)))


def deal(wants: Sequence[frozenset[str]], box: Sequence[str], stream: Stream) -> list[str | None]:
    """A thing from the box for each want that can be met. The earlier wants come first.

    It is a bipartite matching: a thing that is taken is given up if its holder can do with another.
    """
    box, holders = stream.shuffled(box), dict[int, int]()

    def satisfy(want: int, tried: set[int]) -> bool:
        fitting = [it for it, thing in enumerate(box) if thing in wants[want] and it not in tried]
        tried.update(fitting)
        for index in sorted(fitting, key=holders.__contains__):
            if index not in holders or satisfy(holders[index], tried):
                holders[index] = want
                return True
        return False

    for want in range(len(wants)):
        satisfy(want, set())
    given = {want: box[index] for index, want in holders.items()}
    return [given.get(want) for want in range(len(wants))]


def left_over(box: Sequence[str], dealt: Sequence[str | None]) -> list[str]:
    return list((Counter(box) - Counter(it for it in dealt if it)).elements())
