"""The rules again, a whole turn at a time on decks packed into bytes, fast enough to search.

A packed deck stands between two turns: its top card has not been revealed or acted on yet. The
model gives decks and no moves, so every move in a plan comes from the real rules.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import Final

from engine.sorrow import deck as cards
from engine.sorrow.cards import MOST_FLY, CardSet
from engine.sorrow.deck import MAGPIES, Card, Deck, Magpie, successor

NUMBER: Final = 0x0F
DOWN: Final = 0x10
USED: Final = 0x20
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


def faces(number: int) -> bytes:
    """The four codes of one Magpie."""
    return bytes((number, number | DOWN, number | USED, number | DOWN | USED))


def numbers(deck: bytes, without: bytes = b"") -> bytes:
    """The Magpies' numbers, top first."""
    return deck.translate(_NUMBERS, _NOT_MAGPIES + without)


def face_down(deck: bytes) -> int:
    """How many Magpies will be face down once the top card is revealed."""
    return len(deck[1:].translate(None, _NOT_DOWN))


def is_won(deck: bytes) -> bool:
    return deck.translate(_NUMBERS, _NOT_MAGPIES) in _RUN and not face_down(deck)


def time_left(deck: bytes) -> int:
    """About how many cards can still fly before a curse finds no living Tree."""
    return (2 * deck.count(ALIVE) + deck.count(CURSED)) * len(deck) + deck.index(SPECTRE)


class Model:
    def __init__(self, values: CardSet) -> None:
        self.abilities = {each.number: each.ability for each in values.magpie}
        self.cooldowns = {each.number for each in values.magpie if each.cooldown}
        self.shown = [0] * (SPECTRE + 1)
        """The stars that each card shows, by its code."""
        self._flies: list[tuple[int, ...]] = [()] * (SPECTRE + 1)
        for card, code in _OTHERS.items():
            self._flies[code], self.shown[code] = values.fly_numbers(card), values.stars(card)
        for each in values.magpie:
            self._flies[each.number] = self._flies[each.number | USED] = (each.fly,)
            self.shown[each.number] = self.shown[each.number | DOWN] = each.stars
        self._at_best = [
            self.shown[code & NUMBER] if code < ALIVE else max(self.shown[code:])
            for code in range(SPECTRE + 1)
        ]
        self._fatal = bytes(number for number in MAGPIES if self.abilities[number] == "lose")

    def pack(self, deck: Deck) -> bytes:
        return bytes(
            card.number | DOWN * (not card.up) | USED * card.used
            if isinstance(card, Magpie)
            else _OTHERS[card]
            for card in deck
        )

    def stars(self, deck: bytes) -> int:
        """Of a deck that is won. A winning reveal leaves the top Magpie Scoring (S39)."""
        top = deck[0] & NUMBER if deck[0] & DOWN else deck[0]
        return self.shown[top] + sum(map(self.shown.__getitem__, deck[1:]))

    def most_stars(self, deck: bytes) -> int:
        """No win from here shows more: a Magpie can get its stars back, but no Tree heals."""
        return sum(map(self._at_best.__getitem__, deck))

    def is_lost(self, deck: bytes) -> bool:
        """Whether the top card ends a game that is not won."""
        top = deck[0]
        if top & DOWN or top >= ALIVE:
            return False
        ability = self.abilities[top & NUMBER]
        return ability == "lose" or (ability == "curse" and not (ALIVE in deck or CURSED in deck))

    def is_gamble(self, deck: bytes, secret: bytes) -> bool:
        """Whether the top card is secret, and might be one that has to fly on to a fatal Magpie."""
        if deck[0] not in secret or not any(card in self._fatal for card in deck[: MOST_FLY + 1]):
            return False
        return any(
            all(map(self.is_lost, self.turns(_swapped(deck, 0, place))))
            for place, card in enumerate(deck)
            if card in secret
        )

    def turns(self, deck: bytes) -> Iterator[bytes]:
        """Every deck that the next turn can leave, from one that is neither won nor lost."""
        top = deck[0]
        if top >= ALIVE:
            yield from self._flights(deck)
            return
        number = top & NUMBER
        ability, deck = self.abilities[number], _ONE[number] + deck[1:]
        if ability == "curse" and not top & DOWN:
            deck = _cursed(_with(deck, 0, number | USED), 0)  # S24
        yield from self._flights(deck)
        if top & USED and number in self.cooldowns:
            return
        used = _ONE[number | USED] + deck[1:]
        if ability == "reorder_packet":
            yield from self._reordered_flights(used)
        elif ability in _USES:
            for after in _USES[ability](used):
                if after[0] != used[0] or is_won(after):  # S13, S38
                    yield after
                else:
                    yield from self._flights(after)

    def _counts(self, deck: bytes) -> tuple[int, ...]:
        first, second = self._flies[deck[0]], self._flies[deck[1]]
        return first if first == second else first + second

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
    living = deck.replace(_ONE[CURSED], _ONE[ALIVE])
    above, below = living.rfind(ALIVE, 0, place), living.find(ALIVE, place)
    tree = above if below < 0 or (above >= 0 and place - above <= below - place) else below
    return _with(deck, tree, deck[tree] + 1) if tree >= 0 else b""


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
