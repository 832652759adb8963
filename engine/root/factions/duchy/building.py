"""Building, which the Assembly does with a matching card and the Foremole with any (D11, D4)."""

from engine.root.factions.duchy.board import BUILDINGS, Duchy
from engine.root.factions.duchy.moves import REVEALED, Erect
from engine.root.model.cards import BIRD, SUIT, Card, Suit, card_title
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.zones import hand_of, zone_of
from engine.root.rules.disguises import disguisable
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import move_card
from engine.root.rules.place import building_fault, building_sites


def reveal(state: State, me: Duchy, card: Card) -> None:
    move_card(state, me, card, hand_of(me.seat), zone_of(me.seat, "revealed"), REVEALED)


def hand_fault(me: Duchy, card: Card, suit: Suit | None = None) -> str | None:
    if card in me.revealed and card not in me.hand:
        return f"{card_title(card)} is revealed already, until Evening (D17)."
    return card_fault(me, card, suit)


def builds(state: State, me: Duchy, *, must_match: bool) -> list[Erect]:
    sites = me.ruled & building_sites(state, me)
    unbound = disguisable(state, me) if must_match else me.hand
    return [
        Erect(piece, clearing, card)
        for piece in BUILDINGS
        if me.left(piece)
        for card in dict.fromkeys(me.hand)
        for clearing in clearings(sites & state.of_suit[BIRD if card in unbound else SUIT[card]])
    ]


def build(state: State, me: Duchy, move: Erect) -> None:
    reveal(state, me, move.card)
    state.place(me, move.piece, (move.clearing,))


def build_fault(state: State, me: Duchy, move: Erect, *, must_match: bool) -> str | None:
    if move.piece not in BUILDINGS:
        return "You build citadels and markets (D11)."
    if not me.left(move.piece):
        return f"All three {move.piece}s are on the map (D1)."
    suit = state.suits[move.clearing] if must_match else None
    return building_fault(state, me, move.clearing) or hand_fault(me, move.card, suit)
