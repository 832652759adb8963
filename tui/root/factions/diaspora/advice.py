"""What the Diaspora's choices bring. Line mode reads these too, so no Textual here."""

from collections.abc import Iterator
from typing import Final

from engine.root.factions.diaspora.board import Diaspora
from engine.root.factions.diaspora.daylight import enclave_sites
from engine.root.factions.diaspora.enclaves import fearful, make_militant
from engine.root.factions.diaspora.lasting_cards import advocated
from engine.root.factions.diaspora.moves import (
    Advocate,
    Arm,
    Assimilate,
    Integrate,
    Negotiate,
    Provoke,
    Reconcile,
    SettleIn,
)
from engine.root.model.actions import Action, Attack
from engine.root.model.cards import Suit
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, clearings, has, only, size
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.rules.battle import attacks
from engine.root.rules.move import routes
from engine.root.rules.place import open_to
from engine.words import counted, listing, seat_title

_MOST_LISTED: Final = 3


def of_move(known: State, me: Diaspora, mover: Player, move: Action) -> str:
    """Of their own moves, and of those that they give to any `mover`."""
    match move:
        case SettleIn(clearing):
            return f"Here you can {', or '.join(_prospects(known, me, clearing))}."
        case Provoke(clearing):
            return _of_provoking(known, me, clearing)
        case Reconcile(clearing):
            return _of_reconciling(known, me, clearing)
        case Integrate(suit):
            return _peaceful_in(known, me, suit)
        case Negotiate(clearing):
            own = known.own_suits[clearing]
            regained = f"It is {own} again. " * (not known.has_suit(clearing, own))
            return f"{regained}The Diaspora will owe no battle there."
        case Advocate(suit) if not advocated(known, mover, suit):
            return f"You rule no Peaceful enclave in a {suit} clearing."
        case Arm(clearing):
            return _of_arming(known, me, clearing)
        case Assimilate():
            return "You draw 2." if mover.seat == me.seat else "You and the Diaspora each draw 1."
    return ""


def _prospects(known: State, me: Diaspora, clearing: int) -> Iterator[str]:
    if origins := [origin for origin, ends in routes(known, me) if has(ends, clearing)]:
        yield f"move in from {listing(origins)}"
    if has(enclave_sites(known, me), clearing):
        yield "place an enclave"
    if attacks(known, me, only(clearing)):
        yield "battle"


def _of_provoking(known: State, me: Diaspora, clearing: int) -> str:
    said = ["You discard a random card."] * bool(me.hand)
    is_manned = has(me.troops | (open_to(known, me) if me.supply else NOWHERE), clearing)
    if is_manned and any(has(it.occupied(), clearing) for it in known.enemies(me)):
        said.append("In Evening you must battle here.")
    return " ".join(said)


def _of_arming(known: State, me: Diaspora, clearing: int) -> str:
    """A landmark may keep a suit that the enclave would cover (F50)."""
    after = known.copy()
    make_militant(after, me, clearing)
    own, suits = known.own_suits[clearing], listing(suits_in(after.suits[clearing]))
    return f"It will be {suits}{f', and no longer {own}' * (not after.has_suit(clearing, own))}."


def _of_reconciling(known: State, me: Diaspora, clearing: int) -> str:
    ruler = known.rulers[clearing]
    if ruler is None:
        return "Nobody rules it, so nobody draws."
    return "You draw a card." if ruler == me.seat else f"A card goes to the {seat_title(ruler)}."


def _peaceful_in(known: State, me: Diaspora, suit: Suit) -> str:
    return f"Peaceful and {suit}: {listing(clearings(me.peaceful & known.of_suit[suit]))}."


def of_attacking(known: State, me: Diaspora, attacker: Player, attack: Attack) -> str:
    """What Fears Come to Pass would turn, if nothing were removed."""
    if has(me.peaceful, attack.clearing) and (area := fearful(known, me, attacker)):
        which = listing(clearings(area)) if size(area) <= _MOST_LISTED else f"{size(area)} enclaves"
        return f" Then {which} may turn Militant."
    return ""


def of_the_deck(known: State, count: int) -> str:
    top = {True: " Its top card is a frog.", False: " Its top card is no frog.", None: ""}
    return f"Draw {counted(count, 'card')} from the deck.{top[known.top_is_marked]}"
