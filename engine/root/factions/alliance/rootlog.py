"""The Alliance in Rootlog: their board holds both the supporters and the officers."""

from engine.root.factions.alliance.board import Alliance
from engine.root.model.effects import CardPile, Deed, Transfer
from engine.root.model.zones import Where, veiled
from engine.root.rootlog_style import Line, RootlogStyle


class Style(RootlogStyle):
    letters = {"alliance": "A"}
    pieces = {"sympathy": "t", "base": "b_{suit}"}

    def write(self, line: Line, effect: Deed) -> bool:
        """A crafted card leaves with no suit, or it could be taken for a supporter."""
        match effect:
            case Transfer(seat, CardPile(cards), Where("crafted")):
                for card in cards:
                    line.move(line.card_by_name(card), line.board(seat))
                return True
        return False

    def lay_out(self, line: Line, me: Alliance, *, is_known: bool) -> None:
        line.move("w", end="$", count=me.officers)
        line.move_cards(me.supporters if is_known else veiled(me.supporters), end="$")
