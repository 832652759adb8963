"""Supposing that another Magpie had turned up: a deal that differs only in what was unseen."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.chance import Stream
from engine.sorrow.deck import Magpie, read_deck, write_deck
from engine.sorrow.events import Deal


def deal_with(deal: Deal, unseen: Collection[int], real: int, chosen: int, stream: Stream) -> Deal:
    """`chosen` lies where `real` did. The other unseen are shuffled, or their places would show."""
    others = stream.shuffled(sorted({*unseen} - {chosen}))
    deck = [
        replace(card, number=chosen if card.number == real else others.pop())
        if isinstance(card, Magpie) and card.number in unseen
        else card
        for card in read_deck(deal.deck)
    ]
    return Deal(write_deck(deck))
