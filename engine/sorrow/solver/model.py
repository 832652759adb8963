"""The rules again, a whole turn at a time on decks packed into bytes, fast enough to search.

A packed deck stands between two turns: its top card has not been revealed or acted on yet. The
model gives decks and no moves, so every move in a plan comes from the real rules.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import Final

from engine.sorrow import deck as cards
from engine.sorrow.cards import CardSet
from engine.sorrow.deck import MAGPIES, Card, Deck, Magpie, successor

NUMBER: Final = 0x0F
DOWN: Final = 0x10
COOLING: Final = 0x20
"""Used, on a Magpie with a cooldown. On any other, being Used changes only the score."""
ALIVE, CURSED, DESTROYED, SPECTRE = range(0x40, 0x44)

_OTHERS: dict[Card, int] = {
    cards.ALIVE: ALIVE,
    cards.CURSED: CURSED,
    cards.DESTROYED: DESTROYED,
    cards.SPECTRE: SPECTRE,
}
_NUMBERS = bytes(code & NUMBER for code in range(256))
_NOT_MAGPIES = bytes(_OTHERS.values())
_NOT_DOWN = bytes(code for code in range(256) if not code & DOWN)
_RUN = bytes(reversed(MAGPIES)) * 2
_ONE = [bytes([code]) for code in range(256)]


def numbers(deck: bytes, without: bytes = b"") -> bytes:
    """The Magpies' numbers, top first."""
    return deck.translate(_NUMBERS, _NOT_MAGPIES + without)


def face_down(deck: bytes) -> int:
    """How many Magpies will be face down once the top card is revealed."""
    return len(deck[1:].translate(None, _NOT_DOWN))


def is_won(deck: bytes) -> bool:
    return not face_down(deck) and numbers(deck) in _RUN


def time_left(deck: bytes) -> int:
    """About how many cards can still fly before a curse finds no living Tree."""
    return (2 * deck.count(ALIVE) + deck.count(CURSED)) * len(deck) + deck.index(SPECTRE)


class Model:
    def __init__(self, values: CardSet) -> None:
        self._abilities = {each.number: each.ability for each in values.magpie}
        self._cooling = {
            each.number: COOLING if each.cooldown and each.ability != "curse" else 0
            for each in values.magpie
        }
        self._flies: list[tuple[int, ...]] = [()] * (SPECTRE + 1)
        for card, code in _OTHERS.items():
            self._flies[code] = values.fly_numbers(card)
        for each in values.magpie:
            self._flies[each.number] = self._flies[each.number | COOLING] = (each.fly,)

    def pack(self, deck: Deck) -> bytes:
        return bytes(
            card.number | DOWN * (not card.up) | self._cooling[card.number] * card.used
            if isinstance(card, Magpie)
            else _OTHERS[card]
            for card in deck
        )

    def is_lost(self, deck: bytes) -> bool:
        """Whether the top card ends a game that is not won."""
        top = deck[0]
        if top & DOWN or top >= ALIVE:
            return False
        ability = self._abilities[top & NUMBER]
        return ability == "lose" or (ability == "curse" and not (ALIVE in deck or CURSED in deck))

    def turns(self, deck: bytes) -> Iterator[bytes]:
        """Every deck that the next turn can leave, from one that is neither won nor lost."""
        top = deck[0]
        if top >= ALIVE:
            yield from self._flights(deck)
            return
        number = top & NUMBER
        ability, deck = self._abilities[number], _ONE[number] + deck[1:]
        if ability == "curse" and not top & DOWN:
            deck = _cursed(deck, 0)
        yield from self._flights(deck)
        if top & COOLING:
            return
        used = _ONE[number | self._cooling[number]] + deck[1:]
        if ability == "reorder_packet":
            yield from self._reordered_flights(used)
        elif ability in _USES:
            for after in _USES[ability](used):
                if after[0] != used[0] or is_won(after):  # S13, S38
                    yield after
                else:
                    yield from self._flights(after)

    def _counts(self, deck: bytes) -> tuple[int, ...]:
        return self._flies[deck[0]] + self._flies[deck[1]]

    def _flights(self, deck: bytes) -> Iterator[bytes]:
        for count in self._counts(deck):
            if after := _flown(deck[count:], deck[:count]):
                yield after

    def _reordered_flights(self, deck: bytes) -> Iterator[bytes]:
        for count in self._counts(deck):
            for packet in _new_orders(deck[:count]):
                if after := _flown(deck[count:], packet):
                    yield after


def _flown(rest: bytes, packet: bytes) -> bytes:
    deck = rest + packet
    return _cursed(deck, deck.index(SPECTRE)) if SPECTRE in packet else deck


def _cursed(deck: bytes, place: int) -> bytes:
    """Empty if no Tree is left to curse."""
    living = [other for other, card in enumerate(deck) if card in (ALIVE, CURSED)]
    if not living:
        return b""
    tree = min(living, key=lambda other: abs(other - place))
    return _with(deck, tree, deck[tree] + 1)


def _with(deck: bytes, place: int, card: int) -> bytes:
    return deck[:place] + _ONE[card] + deck[place + 1 :]


def _moved(deck: bytes, source: int, destination: int) -> bytes:
    rest = deck[:source] + deck[source + 1 :]
    return rest[:destination] + _ONE[deck[source]] + rest[destination:]


def _swapped(deck: bytes, one: int, other: int) -> bytes:
    after = bytearray(deck)
    after[one], after[other] = deck[other], deck[one]
    return bytes(after)


def _new_orders(group: bytes) -> list[bytes]:
    return list(map(bytes, permutations(group)))[1:]


def _other_magpies(deck: bytes) -> list[int]:
    return [place for place in range(1, len(deck)) if deck[place] < ALIVE]


def _turn(deck: bytes, face: int) -> list[bytes]:
    places = (place for place in _other_magpies(deck) if deck[place] & DOWN == face)
    return [_with(deck, place, deck[place] ^ DOWN) for place in places]


def _join_successor(deck: bytes) -> list[bytes]:
    up = {
        card & NUMBER: place for place, card in enumerate(deck) if card < ALIVE and not card & DOWN
    }
    return [
        _moved(deck, place, above if place < above else above + 1)
        for number, place in up.items()
        if place and (above := up.get(successor(number))) is not None and above != place - 1
    ]


def _swap_tree(deck: bytes) -> list[bytes]:
    trees = [place for place, card in enumerate(deck) if card in (ALIVE, CURSED)]
    return [_swapped(deck, tree, magpie) for magpie in _other_magpies(deck) for tree in trees]


_USES: dict[str, Callable[[bytes], list[bytes]]] = {
    "move_self": lambda deck: [_moved(deck, 0, place) for place in range(1, len(deck))],
    "reorder_top_three": lambda deck: [top + deck[3:] for top in _new_orders(deck[:3])],
    "reorder_bottom_four": lambda deck: [deck[:-4] + end for end in _new_orders(deck[-4:])],
    "pull_beneath": lambda deck: [_moved(deck, place, 1) for place in range(2, len(deck))],
    "turn_down": lambda deck: _turn(deck, 0),
    "bring_to_top": lambda deck: [_moved(deck, place, 0) for place in range(1, len(deck))],
    "join_successor": _join_successor,
    "turn_up": lambda deck: _turn(deck, DOWN),
    "swap_tree": _swap_tree,
    "swap_magpies": lambda deck: [
        _swapped(deck, *pair) for pair in combinations(_other_magpies(deck), 2)
    ],
}
