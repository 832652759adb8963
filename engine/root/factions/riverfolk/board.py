"""Their board: three prices, the boxes that hold their money, and three tracks of trade posts."""

from typing import Annotated, Any, Final

from engine.game import Seat
from engine.root.model.cards import CLEARING_SUITS, Cards, Suit, including
from engine.root.model.player import Player, Stock
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Seen, Zone

POST: Final = {suit: f"{suit}_post" for suit in CLEARING_SUITS}
POSTS_A_SUIT: Final = 3
POST_POINTS: Final = 2
POST_COST: Final = 2

SERVICES: Final = ("cards", "riverboats", "mercenaries")
PRICES: Final = range(1, 5)
OPENING_PRICE: Final = 2
"""Ours: where the markers stand until the setup has set them."""

_Money = Annotated[tuple[Seat, ...], Zone(Holds.ANY_WARRIORS)]


class Riverfolk(Player):
    kind = "riverfolk"
    warrior_count = 15
    stocks = {post: Stock(POSTS_A_SUIT, suit=suit) for suit, post in POST.items()}
    uses_rivers = True

    hand: Annotated[Cards, Zone(Holds.CARDS, Seen.BY_ALL)] = ()
    """It is open to everybody (O8)."""
    payments: _Money = ()
    funds: _Money = ()
    committed: _Money = ()
    """With those on the crafting spaces, which come back at the same time."""
    posts_lost: Public[tuple[Suit, ...]] = ()
    """They have left the game (O9)."""
    prices: Public[tuple[int, ...]] = (OPENING_PRICE,) * len(SERVICES)
    repriced: Public[tuple[str, ...]] = ()
    """The services whose price has been changed this Evening."""
    sold: Public[tuple[str, ...]] = ()
    """The services that the current player has bought this turn."""

    def standing_facts(self, state: State) -> dict[str, object]:
        board = self.prices, self.payments, self.funds, self.committed, self.posts_lost
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "hand_size": len(self.hand),
            "prices": dict(zip(SERVICES, self.prices, strict=True)),
            "posts_lost": self.posts_lost,
            "sold": self.sold,
        }

    def draws(self) -> int:
        return 0

    def price(self, service: str) -> int:
        return self.prices[SERVICES.index(service)]

    def left(self, piece: str) -> int:
        return super().left(piece) - self.posts_lost.count(self.stocks[piece].suit)

    def take_back(self, piece: str) -> None:
        """A trade post never returns to its track (O9)."""
        self.posts_lost = including(self.posts_lost, self.stocks[piece].suit)

    def crafting_suits(self, state: State) -> list[Suit]:
        """Each space that a post has left on its track, even a post since lost (O24)."""
        return [suit for suit, post in POST.items() for _ in range(POSTS_A_SUIT - self.left(post))]

    def dividends(self) -> int:
        """What the funds would score at their next Birdsong (O21)."""
        return len(self.funds) // 2 if self.holdings else 0
