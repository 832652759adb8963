"""What the suite in test_every_game.py has to be told about each game."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from engine.maiden import game as maiden
from engine.sorrow import game as sorrow
from engine.sorrow.card_file import read_cards
from engine.sorrow.deck import Magpie
from tests.engine import bluff


@dataclass(frozen=True)
class Profile:
    variants: dict[str, object]
    """Options to play under, by name."""
    reshuffle: Callable | None
    """`(state, seat, random)`: deal afresh, in place, all that the seat may not see. The seat is
    None for an onlooker. A game with no secrets has no such function."""


def reshuffle_sorrow(state, seat, random):
    deck = state.deck
    places = [n for n, card in enumerate(deck) if isinstance(card, Magpie) and not card.seen]
    numbers = random.sample([deck[place].number for place in places], len(places))
    for place, number in zip(places, numbers, strict=True):
        deck[place] = replace(deck[place], number=number)


def reshuffle_bluff(state, seat, random):
    if state.card and seat != state.leader:
        state.card = random.choice(bluff.CARDS)


PROFILES = {
    "sorrow": Profile(
        {
            "standard": sorrow.Options(),
            "extreme": sorrow.Options("extreme"),
            "dealt": sorrow.Options(deal="12 5 (13) 9 (1) T 7 S (2) 3 C 11 6 T 8 (4) T 10"),
            "own-cards": sorrow.Options(
                cards=read_cards('[[magpie]]\nnumber = 2\nfly = 5\nability = "swap_magpies"')
            ),
        },
        reshuffle_sorrow,
    ),
    "maiden": Profile(
        {"plain": maiden.Options(), "both-options": maiden.Options(one_step=True, rooted=True)},
        reshuffle=None,
    ),
    "bluff": Profile({"plain": bluff.Options(rounds=12)}, reshuffle_bluff),
}
