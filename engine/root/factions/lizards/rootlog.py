"""The Cult in Rootlog: the warriors on their board are acolytes."""

from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.factions.lizards.moves import RELEASED, RETURNED, REVEALED, CastOut
from engine.root.model.cards import Suit
from engine.root.model.effects import CardPile, Deed, Transfer
from engine.root.rootlog_style import Line, RootlogStyle


class Style(RootlogStyle):
    letters = {"lizards": "L"}
    pieces = dict.fromkeys(GARDEN.values(), "b_{suit}")
    discard_zones = ("lost_souls",)

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case CastOut(_, suit, is_hated):
                _write_outcast(line, suit, is_hated=is_hated)
            case Transfer(_, CardPile(cards), cause=cause) if cause == REVEALED:
                line.reveal(cards)
            case Transfer(cause=cause) if cause in (RETURNED, RELEASED):
                pass  # both go without saying
            case _:
                return False
        return True

    def lay_out(self, line: Line, me: Lizards, *, is_known: bool) -> None:
        assert me.outcast
        line.move("w", end="$", count=me.acolytes)
        _write_outcast(line, me.outcast, is_hated=me.is_hated)
        line.move_cards(me.lost_souls)
        line.move_cards(me.revealed, end=line.hand(me.seat))
        line.reveal(me.revealed)


def _write_outcast(line: Line, suit: Suit, *, is_hated: bool) -> None:
    line.write(f"$_{'h' * is_hated}o->{line.suit(suit)}")
