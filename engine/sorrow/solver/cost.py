"""How far a packed deck looks from a good win. Costs are whole numbers, and lower is better."""

from operator import add, sub
from typing import Final

from msgspec import Struct

from engine.sorrow.deck import MAGPIES
from engine.sorrow.solver.model import (
    DOWN,
    NUMBER,
    SPECTRE,
    USED,
    Model,
    face_down,
    faces,
    numbers,
    time_left,
)


class Aim(Struct, frozen=True):
    """The weights that change as a game goes on."""

    misplaced: int
    time: int
    star: int


SCOUTING: Final = Aim(misplaced=15, time=15, star=4)
WINNING: Final = Aim(misplaced=30, time=10, star=4)
SCORING: Final = Aim(misplaced=30, time=5, star=30)

GAP: Final = 2
FACE_DOWN: Final = 35
WITHIN_REACH: Final = 6
"""Taken off for a face-down Magpie that lies above the Spectre."""
COOLING: Final = 20
AMPLE_TIME: Final = 70
"""Beyond this, saving time only distracts from sorting."""
ON_TOP: Final = {
    "move_self": 25,
    "reorder_top_three": 35,
    "reorder_bottom_four": 30,
    "reorder_packet": 20,
    "pull_beneath": 30,
    "turn_down": 10,
    "bring_to_top": 35,
    "join_successor": 40,
    "turn_up": 35,
    "swap_tree": 20,
    "swap_magpies": 45,
}
"""Taken off for the ability that gets the next turn, since its work does not show yet."""

_RING = len(MAGPIES)
_LANE = 16
_LANES = sum(((1 << _RING) - 1) << _LANE * lane for lane in range(_RING))
_PLACES = {
    number: sum(1 << _LANE * lane + (lane - number) % _RING for lane in range(_RING))
    for number in MAGPIES
}
_SET_BITS = bytes(byte.bit_count() for byte in range(256))
_GAPS = [min((drop - 1) % _RING, (1 - drop) % _RING) for drop in range(_RING)]


def misplaced(ring: bytes) -> int:
    """The fewest Magpies that must move for the rest to be in order, read as a ring.

    Those that stay are the longest subsequence that the ring shares with any of the thirteen
    winning orders. This is the usual bit-vector method for that, with a lane of bits for each
    order. A lane ends with one bit cleared for each Magpie shared.
    """
    bits = _LANES
    for number in ring:
        matched = bits & _PLACES[number]
        bits = ((bits + matched) | (bits - matched)) & _LANES
    shared = (bits ^ _LANES).to_bytes(2 * _RING).translate(_SET_BITS)
    staying: int = max(map(add, shared[::2], shared[1::2]))
    return len(ring) - staying


def _gaps(ring: bytes) -> int:
    """Over neighbouring Magpies, how far their numbers are from consecutive."""
    return sum(map(_GAPS.__getitem__, map(sub, ring, ring[1:] + ring[:1])))


class Judge:
    """Costs decks for one aim, under one guess at the secret cards."""

    def __init__(self, model: Model, aim: Aim, secret: bytes) -> None:
        self._aim = aim
        # No effort goes into sorting cards whose numbers are only guessed.
        self._guessed = b"".join(faces(card & NUMBER) for card in secret)
        self._orders: dict[bytes, int] = {}

        # What a card adds, by its code: below the Spectre, above it, and on top.
        dearest = max(*model.shown, 1)
        self._below = [-aim.star * stars // dearest for stars in model.shown]
        self._above, self._top = self._below.copy(), self._below.copy()
        for number, ability in model.abilities.items():
            for code in faces(number):
                cooling = COOLING if code & USED and number in model.cooldowns else 0
                self._below[code] += cooling + (FACE_DOWN if code & DOWN else 0)
                self._above[code] = self._below[code] - (WITHIN_REACH if code & DOWN else 0)
                if code not in self._guessed:
                    self._top[code] += cooling or -ON_TOP.get(ability, 0)

    def cost(self, deck: bytes) -> int:
        spectre = deck.index(SPECTRE)
        return (
            self._order(deck)
            + self._top[deck[0]]
            + sum(map(self._above.__getitem__, deck[1:spectre]))
            + sum(map(self._below.__getitem__, deck[spectre:]))
            - self._aim.time * min(time_left(deck), AMPLE_TIME)
        )

    def disorder(self, deck: bytes) -> int:
        """The sorting that is left, whatever the time and the stars."""
        return self._order(deck) + FACE_DOWN * face_down(deck)

    def _order(self, deck: bytes) -> int:
        # Every turning of a ring is equally far from order, so they share an entry.
        above, one, below = numbers(deck, self._guessed).partition(b"\1")
        ring = one + below + above
        if (order := self._orders.get(ring)) is None:
            order = self._orders[ring] = self._aim.misplaced * misplaced(ring) + GAP * _gaps(ring)
        return order
