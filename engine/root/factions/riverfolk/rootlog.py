"""The Riverfolk in Rootlog: their board holds all their money, and commitments are not written."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine.effects import Effect
from engine.root.factions.riverfolk.board import OPENING_PRICE, POST, SERVICES, Riverfolk
from engine.root.factions.riverfolk.moves import BOUGHT, COMMITTED, DISRUPTED, EARNED, Priced
from engine.root.model.effects import Deed, Pieces, Transfer
from engine.root.model.regions import has
from engine.root.rootlog_style import Line, RootlogStyle

_SERVICES: Final = dict(zip(SERVICES, "hrm", strict=True))


class Style(RootlogStyle):
    letters = {"riverfolk": "O"}
    pieces = dict.fromkeys(POST.values(), "t_{suit}")

    def __init__(self, me: Riverfolk) -> None:
        super().__init__(me)
        self._follow(me)

    def _follow(self, me: Riverfolk) -> None:
        self._funds, self._kept = len(me.funds), Counter(me.funds)
        self._is_mixed = bool(me.committed) and len({*me.funds, *me.committed}) > 1

    def arrange(self, effects: Sequence[Effect]) -> Sequence[Effect]:
        """A card is paid for before it is handed over."""
        match effects:
            case [Transfer(cause=cause) as card, Transfer(thing=Pieces()) as price, *rest] if (
                cause == BOUGHT
            ):
                return price, card, *rest
        return effects

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Priced(_, service, price):
                _write_price(line, service, price)
            case Transfer(cause=cause) if cause == COMMITTED:
                pass
            case Transfer(_, Pieces(count=count), cause=cause) if (
                cause == EARNED and not line.round
            ):
                # No effect tells of a price that the setup leaves where it was.
                line.move("w", end="$", count=count)
                line.write(f"$_->{OPENING_PRICE}")
            case Transfer(_, Pieces(owner, count=count), cause=cause) if (
                cause == DISRUPTED and line.seat != self.seat
            ):
                line.withdraw(self._funds_left())  # once is enough for a run of losses
                line.move(f"{line.owner(owner)}w", line.board(self.seat), count=count)
                self._funds -= count
                line.write(self._funds_left())
            case _:
                return False
        return True

    def end_event(self, line: Line, effects: Sequence[Effect], after: Riverfolk) -> None:
        self._follow(after)

    def end_turn(self, line: Line) -> None:
        """Where a count would not say whose warriors are left, they move from board to board."""
        for owner, count in self._kept.items() if self._is_mixed else ():
            line.move(f"{line.owner(owner)}w", "$", "$", count)
        if self._funds:
            line.write(self._funds_left())

    def lay_out(self, line: Line, me: Riverfolk, *, is_known: bool) -> None:
        for suit in me.posts_lost:  # it can leave its track only by way of the map
            sites = (it for it, marked in enumerate(line.suits) if it and marked == suit)
            site = next(it for it in sites if not has(me.holdings, it))
            post = line.piece(me.seat, POST[suit], site)
            line.move(post, end=site)
            line.move(post, site)
        for owner in sorted(me.payments + me.funds + me.committed):
            line.move(f"{line.owner(owner)}w", end="$")
        for service in SERVICES:
            _write_price(line, service, me.price(service))
        self.end_turn(line)

    def _funds_left(self) -> str:
        """With no `O` even on another's turn, as in real games: the parser rejects `O$_f`."""
        return f"$_f->{self._funds}"


def _write_price(line: Line, service: str, price: int) -> None:
    line.write(f"$_{_SERVICES[service]}->{price}")
