"""What each Magpie can do. An ability's number is data (cards.toml); its working is here."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import ClassVar, TypeAlias

from msgspec.structs import replace

from engine.sorrow.deck import LIVING, Card, Deck, Magpie, successor
from engine.sorrow.naming import name_at, names_in_order
from engine.words import counted, listing

Places: TypeAlias = tuple[int, ...]


class Ability:
    """One that needs no question in the Magpie Phase."""

    optional: ClassVar[bool] = True


class Curse(Ability):
    """S23."""

    optional = False


class Lose(Ability):
    """S8."""

    optional = False


class ReorderPacket(Ability):
    """S28, S29: chosen along with the Fly number."""


class Choice(Ability):
    """An ability of the top card, used by naming places in the deck."""

    form: ClassVar[str] = "use PLACE"
    arity: ClassVar[int] = 1

    def uses(self, deck: Deck) -> list[Places]:
        return [places for places in self.candidates(deck) if not self.fault(deck, places)]

    def candidates(self, deck: Deck) -> Iterator[Places]:
        return product(range(len(deck)), repeat=self.arity)

    def objection(self, deck: Deck, places: Places) -> str | None:
        if len(places) != self.arity:
            return f"This ability takes {counted(self.arity, 'number')}: {self.form}."
        if not all(0 <= place < len(deck) for place in places):
            return f"Places run from 0, the top, to {len(deck) - 1}."
        return self.fault(deck, places)

    def fault(self, deck: Deck, places: Places) -> str | None:
        """What is wrong with these places, which are in range."""
        raise NotImplementedError

    def sources(self, deck: Deck, places: Places) -> list[int]:
        """For each place afterwards, where its card was before."""
        return list(range(len(deck)))

    def picked(self, deck: Deck, places: Places) -> Sequence[int]:
        """Where the cards acted on lie beforehand."""
        return places

    def result(self, deck: Deck, places: Places) -> list[Card]:
        return [deck[source] for source in self.sources(deck, places)]

    def told(self, deck: Deck, places: Places) -> str:
        """The use in a few words that fit no other, such as `swap 5 and 6`."""
        raise NotImplementedError


NO_CHANGE = "That would leave everything in place. Skip instead (S12)."
ITSELF = "The acting Magpie cannot pick itself."


def order_fault(order: Sequence[int], size: int) -> str | None:
    if sorted(order) != list(range(size)):
        return f"An order lists {listing(range(size))} once each, the new top first."
    return None


def _moved(size: int, source: int, destination: int) -> list[int]:
    sources = list(range(size))
    sources.insert(destination, sources.pop(source))
    return sources


def _face_up(card: Card) -> bool:
    return isinstance(card, Magpie) and card.up


class MoveSelf(Choice):
    """S25."""

    def fault(self, deck: Deck, places: Places) -> str | None:
        return NO_CHANGE if places[0] == 0 else None

    def sources(self, deck: Deck, places: Places) -> list[int]:
        return _moved(len(deck), 0, places[0])

    def picked(self, deck: Deck, places: Places) -> Sequence[int]:
        return (0,)

    def told(self, deck: Deck, places: Places) -> str:
        return f"move beneath {name_at(deck, places[0])}"


class Reorder(Choice):
    """Names an order: the old offsets within a group of cards, the new top first."""

    cards: ClassVar[str]
    """The group, in words."""

    def group(self, deck: Deck) -> range:
        raise NotImplementedError

    def candidates(self, deck: Deck) -> Iterator[Places]:
        return permutations(range(self.arity))

    def picked(self, deck: Deck, places: Places) -> Sequence[int]:
        return self.group(deck)

    def fault(self, deck: Deck, places: Places) -> str | None:
        return NO_CHANGE if places == tuple(range(self.arity)) else order_fault(places, self.arity)

    def sources(self, deck: Deck, places: Places) -> list[int]:
        group, sources = self.group(deck), list(range(len(deck)))
        sources[group.start : group.stop] = [group[offset] for offset in places]
        return sources

    def told(self, deck: Deck, places: Places) -> str:
        group = self.group(deck)
        return f"reorder {self.cards} as {names_in_order(deck, [group[it] for it in places])}"


class ReorderTop(Reorder):
    """S26."""

    form, arity = "use 2 0 1, an order", 3
    cards = "the top three"

    def group(self, deck: Deck) -> range:
        return range(self.arity)


class ReorderBottom(Reorder):
    """S27."""

    form, arity = "use 3 0 1 2, an order", 4
    cards = "the bottom four"

    def group(self, deck: Deck) -> range:
        return range(len(deck) - self.arity, len(deck))


class PullBeneath(Choice):
    """S30."""

    def fault(self, deck: Deck, places: Places) -> str | None:
        return {0: ITSELF, 1: "That card is second already (S12)."}.get(places[0])

    def sources(self, deck: Deck, places: Places) -> list[int]:
        return _moved(len(deck), places[0], 1)

    def told(self, deck: Deck, places: Places) -> str:
        return f"pull {name_at(deck, places[0])} beneath it"


class BringToTop(Choice):
    """S33."""

    def fault(self, deck: Deck, places: Places) -> str | None:
        return ITSELF if places[0] == 0 else None

    def sources(self, deck: Deck, places: Places) -> list[int]:
        return _moved(len(deck), places[0], 0)

    def told(self, deck: Deck, places: Places) -> str:
        return f"bring {name_at(deck, places[0])} to the top"


class Turn(Choice):
    """Turns another Magpie over where it lies."""

    up: ClassVar[bool]

    def fault(self, deck: Deck, places: Places) -> str | None:
        card = deck[places[0]]
        if places[0] == 0:
            return ITSELF
        if not isinstance(card, Magpie):
            return "Only a Magpie can be turned over."
        return f"That Magpie is face {self._face} already." if card.up == self.up else None

    def result(self, deck: Deck, places: Places) -> list[Card]:
        return [
            replace(card, up=self.up, seen=bool(card.number))
            if place in places and isinstance(card, Magpie)
            else card
            for place, card in enumerate(deck)
        ]

    def told(self, deck: Deck, places: Places) -> str:
        return f"turn {name_at(deck, places[0])} face {self._face}"

    @property
    def _face(self) -> str:
        return "up" if self.up else "down"


class TurnDown(Turn):
    """S31, S32."""

    up = False


class TurnUp(Turn):
    """S35."""

    up = True


class JoinSuccessor(Choice):
    """S34."""

    def fault(self, deck: Deck, places: Places) -> str | None:
        place = places[0]
        if place == 0:
            return ITSELF
        if not _face_up(deck[place]):
            return "Only a face-up Magpie can be put beneath the next number up (S34)."
        above = self._successor_place(deck, place)
        if above is None:
            return "The next number up is not face up (S34)."
        return "It is beneath the next number up already (S34)." if above == place - 1 else None

    def sources(self, deck: Deck, places: Places) -> list[int]:
        place = places[0]
        above = self._successor_place(deck, place)
        assert above is not None
        return _moved(len(deck), place, above if place < above else above + 1)

    def told(self, deck: Deck, places: Places) -> str:
        above = self._successor_place(deck, places[0])
        assert above is not None
        return f"put {name_at(deck, places[0])} beneath {name_at(deck, above)}"

    @staticmethod
    def _successor_place(deck: Deck, place: int) -> int | None:
        card = deck[place]
        assert isinstance(card, Magpie)
        for other, above in enumerate(deck):
            if isinstance(above, Magpie) and above.up and above.number == successor(card.number):
                return other
        return None


class Swap(Choice):
    arity = 2

    def sources(self, deck: Deck, places: Places) -> list[int]:
        sources = list(range(len(deck)))
        sources[places[1]], sources[places[0]] = places
        return sources

    def told(self, deck: Deck, places: Places) -> str:
        return f"swap {name_at(deck, places[0])} and {name_at(deck, places[1])}"


class SwapTree(Swap):
    """S36."""

    form = "use TREE MAGPIE"

    def fault(self, deck: Deck, places: Places) -> str | None:
        tree, magpie = places
        if deck[tree] not in LIVING:
            return "The first card must be a living Tree (S36)."
        if not isinstance(deck[magpie], Magpie):
            return "The second card must be a Magpie (S36)."
        return ITSELF if magpie == 0 else None


class SwapMagpies(Swap):
    """S37."""

    form = "use PLACE PLACE"

    def fault(self, deck: Deck, places: Places) -> str | None:
        upper, lower = places
        if 0 in places:
            return ITSELF
        if not (isinstance(deck[upper], Magpie) and isinstance(deck[lower], Magpie)):
            return "Only Magpies can be swapped (S37)."
        if upper == lower:
            return "A swap needs two different Magpies (S37)."
        return f"Name the upper place first: use {lower} {upper}." if upper > lower else None


ABILITIES: dict[str, Ability] = {
    "curse": Curse(),
    "move_self": MoveSelf(),
    "reorder_top_three": ReorderTop(),
    "reorder_bottom_four": ReorderBottom(),
    "reorder_packet": ReorderPacket(),
    "pull_beneath": PullBeneath(),
    "turn_down": TurnDown(),
    "bring_to_top": BringToTop(),
    "join_successor": JoinSuccessor(),
    "turn_up": TurnUp(),
    "swap_tree": SwapTree(),
    "swap_magpies": SwapMagpies(),
    "lose": Lose(),
}
