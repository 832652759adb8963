"""The Duchy in Rootlog: the Burrow is clearing 0, and a minister is a card on their board."""

from engine.root.factions.duchy.board import TITLES, Duchy
from engine.root.factions.duchy.moves import (
    DESCENDED,
    EMERGED,
    RECRUITED,
    RETURNED,
    REVEALED,
    Dismissed,
    Summoned,
    Swayed,
)
from engine.root.model.effects import DISCARDED, CardPile, Deed, Pieces, Transfer
from engine.root.model.player import WARRIOR
from engine.root.rootlog_style import Line, RootlogStyle

_BURROW = "0"


class Style(RootlogStyle):
    letters = {"duchy": "D"}
    pieces = {"citadel": "b_c", "market": "b_m", "tunnel": "t"}

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Swayed(_, minister):
                line.move(_card(minister), end="$")
            case Dismissed(seat, minister):
                line.move(_card(minister), f"{line.hand(seat)}$")
            case Transfer(seat, Pieces(count=count), source, target, cause):
                routes = {
                    RECRUITED: ("", _BURROW),
                    EMERGED: (_BURROW, target),
                    DESCENDED: (source, _BURROW),
                }
                if cause not in routes:
                    return False
                line.move(line.piece(seat, WARRIOR, 0), *routes[cause], count)
            case Transfer(_, CardPile(cards), cause=cause) if cause == REVEALED:
                line.reveal(cards)
            case Transfer(seat, CardPile(cards), cause=cause) if cause == DISCARDED:
                line.move_cards(cards, line.hand(seat))  # here a revealed card is still in the hand
            case Transfer(cause=cause) if cause == RETURNED:
                pass  # it goes without saying
            case _:
                return isinstance(effect, Summoned)  # only what a minister does is written
        return True

    def lay_out(self, line: Line, me: Duchy, *, is_known: bool) -> None:
        line.move("w", end=_BURROW, count=me.burrow)
        for minister in me.ministers:
            line.move(_card(minister), end="$")
        line.move_cards(me.revealed, end=line.hand(me.seat))
        line.reveal(me.revealed)


def _card(minister: str) -> str:
    return f"#{TITLES[minister].replace(' ', '').lower()}"
