"""What a bot minds about a clearing, beyond its pieces: the quests that can be done there."""

from collections.abc import Iterator
from functools import lru_cache

from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.factions.vagabond.tiles import item_of
from engine.root.model.cards import Suit
from engine.root.model.regions import clearings
from engine.root.model.state import State


def marks(state: State, me: Vagabond) -> Iterator[tuple[int, str]]:
    for suit, mark in _quests(state.quests, me.pack, me.completed):
        for clearing in clearings(state.of_suit[suit]):
            yield clearing, mark
    if me.forest:
        for clearing in state.map.forests[me.forest].clearings:
            yield clearing, "near.pawn "


@lru_cache(256)
def _quests(
    face_up: tuple[str, ...], pack: tuple[str, ...], completed: tuple[str, ...]
) -> list[tuple[Suit, str]]:
    """Those for which he has the items, and how many of that suit he has done."""
    items, done = [*map(item_of, pack)], [QUESTS[it].suit for it in completed]
    return [
        (quest.suit, f"quest quest.after={min(done.count(quest.suit), 2)} ")
        for quest in map(QUESTS.__getitem__, face_up)
        if all(items.count(it) >= quest.items.count(it) for it in quest.items)
    ]
