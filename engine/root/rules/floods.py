"""The floods that shrink the Marsh for a small game (MS2, MS4 to MS12)."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import Final

from msgspec.structs import replace

from engine.chance import Chance
from engine.effects import Announced
from engine.game import Refusal
from engine.root.model.actions import ChanceOutcome, Flooded
from engine.root.model.cards import CLEARING_SUITS
from engine.root.model.frames import ChanceStep
from engine.root.model.map import Links, Map, combined, linking
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, outside, region, size
from engine.root.model.state import State
from engine.words import listing

DRY_FROM: Final = 5
"""With so many players, nothing floods (MS3)."""


def must_flood(board: Map, players: int) -> bool:
    return board.flooding is not None and players < DRY_FROM


def for_players(board: Map, players: int) -> Map:
    """Its landmarks stand for the three clearings that would otherwise flood (MS3)."""
    return replace(board, landmarks={}) if must_flood(board, players) else board


def possible_floods(board: Map) -> list[tuple[int, ...]]:
    return list(product(*board.flooding.pairs)) if board.flooding else []


def flooded(board: Map, sunk: tuple[int, ...]) -> Map:
    """The map without these clearings. The others keep their numbers, and forests their names."""
    assert board.flooding
    water, ruin_slots = region(sunk), board.flooding.ruin_slots
    dry = board.everywhere & ~water
    joins = (pair for it in sunk for pair in combinations(board.flooding.joins[it], 2))
    fixed_ruins = board.ruins & ~region(ruin_slots)
    return replace(
        board,
        flooded=sunk,
        clearings=clearings(dry),
        everywhere=dry,
        paths=combined(_within(dry, board.paths), linking(joins, board.last_clearing)),
        rivers=_within(dry, board.rivers),
        slots=tuple(slots * has(dry, it) for it, slots in enumerate(board.slots)),
        suit_markers=tuple(sorted(CLEARING_SUITS * (size(dry) // len(CLEARING_SUITS)))),
        ruins=fixed_ruins | region(outside(water, ruin_slots)[: size(board.ruins & ~fixed_ruins)]),
        forests={
            name: replace(forest, clearings=outside(water, forest.clearings))
            for name, forest in board.forests.items()
        },
        edge=board.edge & dry,
    )


def _within(area: Region, links: Links) -> Links:
    return tuple(ends & area if has(area, it) else NOWHERE for it, ends in enumerate(links))


def flooded_as_given(board: Map, given: Sequence[int], players: int) -> Map:
    """For a position file."""
    if not must_flood(board, players):
        if given and board.flooding:
            raise Refusal(f"Nothing floods with {DRY_FROM} or more factions (MS3).")
        if given:
            raise Refusal("Nothing floods on this map.")
        return board
    assert board.flooding
    if (sunk := tuple(sorted(given))) not in possible_floods(board):
        pairs = ", ".join(listing(pair, "or") for pair in board.flooding.pairs)
        raise Refusal(f"Name the flooded clearings, one of each pair: {pairs} (MS2).")
    return flooded(for_players(board, players), sunk)


class DealFloods(ChanceStep, frozen=True):
    """Chance, and no player, decides which of each pair floods (MS9)."""

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        return Flooded(chance.stream("floods").choice(possible_floods(state.map)))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return isinstance(outcome, Flooded) and outcome.clearings in possible_floods(state.map)

    def answer(self, state: State, me: Player, outcome: Flooded) -> None:
        state.change_map(flooded(state.map, outcome.clearings))
        state.effects.append(Announced(f"The floods cover {listing(outcome.clearings)}."))
