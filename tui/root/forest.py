"""The pieces that are in a forest, fitted into the ground around its sign."""

from collections.abc import Sequence
from functools import lru_cache

from engine.game import Seat
from engine.root.model.state import State
from tui.picker import Spot
from tui.root import styles
from tui.root.faction_look import PieceLook
from tui.root.factions import look_of
from tui.root.places import MORE
from tui.root.plan import Plan
from tui.widgets.picture import Picture

_ROW_STEP = 5
"""How many cells along a row are as far from the sign as one row up or down."""


def pieces_in(known: State, forest: str) -> list[tuple[Seat, PieceLook]]:
    players = known.players.items()
    here = [(seat, it) for seat, me in players for it in look_of(seat).forest_pieces(me, forest)]
    here.sort(key=lambda each: not each[1].is_vital)
    return [(it.owner or seat, it.look) for seat, it in here]


def draw_pieces(
    picture: Picture,
    plan: Plan,
    forest: str,
    sign_width: int,
    pieces: Sequence[tuple[Seat, PieceLook]],
    *,
    is_lit: bool,
) -> None:
    if not pieces:
        return
    placed = laid_out(plan, forest, sign_width, tuple(look for _, look in pieces))
    for (x, y), text in placed:
        for verge in {(x - 1, y), (x + len(text), y)}.intersection(plan.trees[forest]):
            picture.put(*verge, " ")
    for (seat, _), (start, text) in zip(pieces, placed, strict=False):
        picture.put(*start, (text, f"bold {styles.colour(seat)}{' reverse' * is_lit}"))


@lru_cache(256)
def laid_out(
    plan: Plan, forest: str, sign_width: int, pieces: tuple[PieceLook, ...]
) -> list[tuple[Spot, str]]:
    """Where each piece starts, and its spelling: the roomiest in which all of them fit.

    The sign starts at the forest's middle, or just before it. If the pieces cannot all fit even
    with no gaps, the last of the list stands for the rest.
    """
    x, y = middle = plan.spots[forest]
    sign = {(x - sign_width // 2 + it, y) for it in range(sign_width)}
    ground = plan.ground(forest).difference(sign, plan.fixtures, *plan.rivers.values())
    signs = [it.sign for it in pieces]
    tries = [([it.word for it in pieces], 1)] * bool(plan.trees[forest])
    tries += [(signs, 1), (signs, 0)]
    tries += [([*signs[:count], MORE], 0) for count in reversed(range(len(signs)))]
    packings = (_packed(texts, ground, middle, gap) for texts, gap in tries)
    return next(filter(None, packings), [])


def _packed(
    texts: Sequence[str], ground: set[Spot], middle: Spot, gap: int
) -> list[tuple[Spot, str]]:
    """Each goes as near to the middle as it can. Empty if one is left over."""
    free, found = set(ground), []
    for text in texts:
        width = len(text)
        fits = [
            (x, y) for x, y in free if all((x + it, y) in free for it in range(-gap, width + gap))
        ]
        if not fits:
            return []
        x, y = min(fits, key=lambda it: (_distance(it, width, middle), -it[0], it[1]))
        free -= {(x + it, y) for it in range(width)}
        found.append(((x, y), text))
    return found


def _distance(start: Spot, width: int, middle: Spot) -> float:
    return abs(start[0] + (width - 1) / 2 - middle[0]) + _ROW_STEP * abs(start[1] - middle[1])
