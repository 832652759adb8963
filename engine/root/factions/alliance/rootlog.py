"""The Alliance in Rootlog: their board holds both the supporters and the officers."""

from engine.root.factions.alliance.board import Alliance
from engine.root.model.zones import veiled
from engine.root.rootlog_style import Line, RootlogStyle


class Style(RootlogStyle):
    letters = {"alliance": "A"}
    pieces = {"sympathy": "t", "base": "b_{suit}"}

    def lay_out(self, line: Line, me: Alliance, *, is_known: bool) -> None:
        line.move("w", end="$", count=me.officers)
        line.move_cards(me.supporters if is_known else veiled(me.supporters), end="$")
