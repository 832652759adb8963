"""The Riverfolk, read from a Rootlog, which has one board for their three boxes of money."""

from collections import Counter
from typing import Final

from engine.game import Refusal, Seat
from engine.root.factions.riverfolk.board import PRICES, SERVICES, Riverfolk
from engine.root.factions.riverfolk.moves import Priced
from engine.root.factions.riverfolk.turn import STARTING_PAYMENTS
from engine.root.model.cards import including, without
from engine.root.model.player import Player
from engine.root.rootlog_reading.actions import (
    Board,
    CardName,
    Hand,
    Piece,
    Setting,
    Spot,
    Term,
    Written,
    moves,
)
from engine.root.rootlog_reading.faction_reader import FactionReader, on_board

_SERVICES: Final = dict(zip("hrm", SERVICES, strict=True))
_BOXES: Final = ("funds", "committed", "payments")
"""In the order in which they are searched for a warrior who leaves."""


class Reader(FactionReader[Riverfolk]):
    _funds_left: int | None = None
    """As this line has stated them."""
    _kept: tuple[Seat, ...] = ()
    """Whose they are, if it has said so."""
    _is_unpaid = False
    """Whether Protectionism is still to come in this turn."""

    def end_setup(self) -> None:
        if not (self.me.payments or self.table.is_thorough):
            self.put_warriors(self.me, STARTING_PAYMENTS)

    def begin_turn(self) -> None:
        me = self.me
        self._funds_left, self._is_unpaid = 0, not me.payments
        me.funds = including(me.funds, *me.payments, *me.committed)
        me.payments = me.committed = ()

    def end_line(self) -> None:
        """Whatever is neither spent nor left was committed."""
        me, left, kept = self.me, self._funds_left, Counter(self._kept)
        self._funds_left, self._kept, self._is_unpaid = None, (), False
        if left is None:
            return
        spare = "payments" if self.table.is_setup else "committed"
        held = Counter((*me.funds, *getattr(me, spare)))
        first = held & (kept or Counter(me.funds))
        money = [*first.elements(), *(held - first).elements()]
        if left > len(money):
            self.table.warn(f"The Riverfolk have only {len(money)} of those {left} funds.")
        me.funds = tuple(sorted(money[:left]))
        setattr(me, spare, tuple(sorted(money[left:])))

    def read(self, action: Written) -> bool:
        match action:
            case Setting(Board(column="f"), value) if value.isdecimal():
                self._funds_left = int(value)
                self.table.did(self.me.seat, f"kept {value} of their funds")
            case Setting(Board(column="" | "h" | "r" | "m" as key), value) if value.isdecimal():
                for service in [_SERVICES[key]] if key else SERVICES:
                    self._set_price(service, int(value))
            case _:
                return False
        return True

    def move(self, term: Term, end: Spot) -> bool:
        """A warrior who goes from their board to their board is one of the funds that are left."""
        seat = self.me.seat
        if not (
            isinstance(term.thing, Piece) and on_board(term.start, seat) and on_board(end, seat)
        ):
            return False
        self._kept += (term.thing.owner,) * term.count
        return True

    def _set_price(self, service: str, price: int) -> None:
        if price not in PRICES:
            raise Refusal(f"A price is from {PRICES[0]} to {PRICES[-1]}.")
        me = self.me
        me.prices = tuple(price if it == service else me.price(it) for it in SERVICES)
        self.table.tell(Priced(me.seat, service, price))

    def board_holds(self, term: Term) -> bool:
        return isinstance(term.thing, Piece) or super().board_holds(term)

    def put_warriors(self, owner: Player, count: int) -> None:
        """Protectionism comes before the funds are gathered, and an Export after."""
        me = self.me
        cards = moves(self.table.previous, CardName)
        is_export = any(it.start == Hand(me.seat) and end is None for it, end in cards)
        box = "funds" if self._is_unpaid and not is_export else "payments"
        self._is_unpaid = False
        setattr(me, box, including(getattr(me, box), *[owner.seat] * count))
        owner.supply -= count

    def take_warriors(self, piece: Piece, count: int) -> None:
        """A bare `w` is whoever's is there."""
        others = [] if piece.is_named else [self.me.seat, *self.state.players]
        for _ in range(count):
            if not any(map(self._give_back, (piece.owner, *others))):
                self.table.warn("The Riverfolk have too few such warriors on their board.")
                return

    def _give_back(self, owner: Seat) -> bool:
        me = self.me
        box = next((it for it in _BOXES if owner in getattr(me, it)), None)
        if box:
            setattr(me, box, without(getattr(me, box), owner))
            self.state.players[owner].supply += 1
        return box is not None
