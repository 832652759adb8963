"""What the suite in test_every_game.py has to be told about each game."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

from msgspec.structs import replace

from engine.maiden import game as maiden
from engine.root.factions.alliance.outrage import Appease
from engine.root.factions.alliance.turn import PaySupporters
from engine.root.factions.corvids.exposure import ShowCard
from engine.root.factions.council.birdsong import RevealFor
from engine.root.factions.council.moves import EmpowerDie
from engine.root.factions.vagabond.coerce import PayOrCoerce
from engine.root.game import Options
from engine.root.maps import MAPS
from engine.root.model.actions import Dice
from engine.root.model.frames import advance
from engine.root.rules.hands import Pay
from engine.sorrow import game as sorrow
from engine.sorrow.card_file import read_cards
from engine.sorrow.deck import Magpie
from tests.engine import bluff
from tests.engine.root.invariants import BASE_MIXES

EXPANDED_MIXES = [
    ("marquise", "lizards", "riverfolk"),
    ("marquise", "eyrie", "vagabond", "vagabond2", "lizards", "riverfolk"),
    ("duchy", "corvids", "hundreds", "keepers"),
]
ROOT_TABLES = [
    Options(mix, board, low_reach=True)
    for mix, board in zip(BASE_MIXES + EXPANDED_MIXES, cycle([*MAPS][:4]))
] + [
    Options(("eyrie", "alliance", "council", "diaspora"), "marsh", deck="squires"),
    Options(("marquise", "diaspora", "knaves"), "gorge"),
]
"""Each base mix once, and five more, on the maps by turns. test_random_play.py has them all."""


@dataclass(frozen=True)
class Profile:
    variants: dict[str, object]
    """Options to play under, by name."""
    reshuffle: Callable | None
    """`(state, seat, random)`: deal afresh, in place, all that the seat may not see. The seat is
    None for an onlooker. A game with no secrets has no such function."""
    in_the_open: tuple[type, ...] = ()
    """Outcomes of chance that everyone sees, though no view keeps them."""


def reshuffle_sorrow(state, seat, random):
    deck = state.deck
    places = [n for n, card in enumerate(deck) if isinstance(card, Magpie) and not card.seen]
    numbers = random.sample([deck[place].number for place in places], len(places))
    for place, number in zip(places, numbers, strict=True):
        deck[place] = replace(deck[place], number=number)


_PAYMENTS = Pay | PaySupporters | Appease | ShowCard | PayOrCoerce | RevealFor


def reshuffle_root(state, seat, random):
    """The open question is put afresh to the new hands, so that a telling one shows up."""
    frame = state.stack[-1]
    _deal_root(state, seat, random)
    # By the rules, these are asked only of someone who can pay.
    while isinstance(frame, _PAYMENTS) and not _can_pay(state, frame):
        _deal_root(state, seat, random)
    advance(state)


def _can_pay(state, frame):
    return frame.run(state, state.players[frame.seat])


def _deal_root(state, seat, random):
    """The deck, the others' hands and supporters, and the items under the ruins."""
    others = [player for player in state.players.values() if player.seat != seat]
    piles = [(it, pile) for it in others for pile in ("hand", "supporters") if hasattr(it, pile)]
    piles = [(owner, pile) for owner, pile in piles if owner.seat != "riverfolk"]  # O8
    cards = [*state.deck, *(card for owner, pile in piles for card in getattr(owner, pile))]
    random.shuffle(cards)
    marked = state.deck_type.marked  # anybody can tell those by their backs (F38)
    by_back = {back: [it for it in cards if (it in marked) == back] for back in (False, True)}
    for owner, pile in piles:
        dealt = (by_back[it in marked].pop() for it in getattr(owner, pile))
        setattr(owner, pile, tuple(sorted(dealt)))
    state.deck = sorted(by_back[False] + by_back[True])
    for player in others:
        player.glimpses = player.peeks = ()
    seen = {clearing for clearing, _ in state.players[seat].peeks} if seat else ()
    ruins = [it for it, pile in enumerate(state.buried) if pile and it not in seen]
    items = [item for ruin in ruins for item in state.buried[ruin]]
    random.shuffle(items)
    state.buried = tuple(
        tuple(sorted(items.pop() for _ in pile)) if it in ruins else pile
        for it, pile in enumerate(state.buried)
    )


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
    "root": Profile(
        {"-".join((*options.factions, options.map)): options for options in ROOT_TABLES},
        reshuffle_root,
        in_the_open=(Dice, EmpowerDie),
    ),
    "bluff": Profile({"plain": bluff.Options(rounds=12)}, reshuffle_bluff),
}
