"""The Riverfolk in Rootlog: their board holds all their money, and commitments are not written."""

from collections.abc import Sequence
from typing import Final

from engine.effects import Effect
from engine.root.factions.riverfolk.board import OPENING_PRICE, POST, SERVICES, Riverfolk
from engine.root.factions.riverfolk.moves import COMMITTED, Priced
from engine.root.model.effects import Deed, Transfer
from engine.root.rootlog_style import Line, RootlogStyle

_SERVICES: Final = dict(zip(SERVICES, "hrm", strict=True))


class Style(RootlogStyle):
    letters = {"riverfolk": "O"}
    pieces = dict.fromkeys(POST.values(), "t_{suit}")

    def __init__(self, me: Riverfolk) -> None:
        super().__init__(me)
        self._funds = len(me.funds)

    def begin_event(self, line: Line, effects: Sequence[Effect], after: Riverfolk) -> None:
        """The funds left are stated as their turn ends."""
        if line.seat == self.seat and line.round and any(it.heading for it in effects):
            self._state_funds(line)

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Priced(_, service, price):
                line.write(f"$_{_SERVICES[service]}->{price}")
            case Transfer(cause=cause) if cause == COMMITTED:
                pass
            case _:
                if not line.round and line.is_empty():
                    line.write(f"$_->{OPENING_PRICE}")
                return False
        return True

    def end_event(self, line: Line, effects: Sequence[Effect], after: Riverfolk) -> None:
        """They are stated again after a loss on another's turn."""
        has_lost = len(after.funds) < self._funds and line.seat != self.seat
        self._funds = len(after.funds)
        if has_lost:
            self._state_funds(line)

    def lay_out(self, line: Line, me: Riverfolk, *, is_known: bool) -> None:
        for owner in sorted(me.payments + me.funds + me.committed):
            line.move(f"{line.owner(owner)}w", end="$")
        for service, letter in _SERVICES.items():
            line.write(f"$_{letter}->{me.price(service)}")
        self._state_funds(line)

    def _state_funds(self, line: Line) -> None:
        if self._funds or line.seat != self.seat:
            line.write(f"{line.board(self.seat)}_f->{self._funds}")
