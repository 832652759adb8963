"""The hand: a row of names, the tops of framed cards, or whole cards, as room allows."""

from collections.abc import Callable

from engine.root.components import CARDS, SUIT, Card
from engine.root.player import Player
from tui.canvas import Canvas
from tui.root import inks, texts
from tui.text import Line, joined, wrapped

_NAMES, _TOPS, _WHOLE = 1, 2, 7
"""The rows that each form takes."""
_NARROWEST, _WIDEST = 23, 32


def height_within(rows: int) -> int:
    return _WHOLE if rows >= _WHOLE else _TOPS if rows >= _TOPS else _NAMES


def draw_hand(canvas: Canvas, me: Player) -> None:
    width = min(_WIDEST, canvas.width // max(5, len(me.hand)))
    if canvas.height == _NAMES or not me.hand or width < _NARROWEST:
        canvas.put(0, canvas.height - 1, *hand_line(me.hand, canvas.width))
        return
    for index, card in enumerate(sorted(me.hand, key=inks.suit_order)):
        _draw_card(canvas.area(index * width, 0, width), me, card)


def _draw_card(canvas: Canvas, me: Player, card: Card) -> None:
    ink, inside = inks.SUITS[SUIT[card]], canvas.width - 2
    canvas.put(0, 0, (f"╭{'─' * inside}╮", ink))
    canvas.put(1, 0, *inks.card_line(card, inside))
    for y in range(1, canvas.height):
        edges = f"╰{'─' * inside}╯" if y == _WHOLE - 1 else f"│{' ' * inside}│"
        canvas.put(0, y, (edges, ink))
    canvas.put(1, 1, *_bargain(me, card, inside))
    if canvas.height == _WHOLE:
        effect = wrapped([(texts.card_effect(card, me), "muted")], inside)
        if len(effect) <= _WHOLE - 3:
            canvas.area(1, 0).lines(2, effect)


def _bargain(me: Player, card: Card, width: int) -> Line:
    """The crafting cost, and a word or two for what it buys."""
    cost, gist = CARDS[card].cost, texts.card_gist(card, me)
    if not cost:
        return [gist]
    price = inks.tally(cost, width - len(gist) - 3) or [inks.grouped(cost)]
    return [*price, (" → ", "muted"), gist]


def hand_line(cards: tuple[Card, ...], width: int) -> Line:
    """The whole hand on one row, every card spelt alike."""
    if not cards:
        return [("No cards in hand", "muted")]
    suits = {suit: [card for card in cards if SUIT[card] == suit] for suit in inks.SUITS}

    def by_suit(title: Callable[[Card], str]) -> Line:
        runs = (
            [inks.suit_name(it), " ", ", ".join(map(title, suits[it]))] for it in suits if suits[it]
        )
        return joined("  ", runs)

    counted_only = [*inks.tally(map(SUIT.__getitem__, cards), width), ("  Tab names them", "muted")]
    full, short = by_suit(lambda card: CARDS[card].name), by_suit(inks.short_title)
    return inks.first_fit(width, [("Hand  ", "muted"), *full], full, short, counted_only)
