"""The Hundreds in Rootlog: their board is the Hoard, and the mob die is not written."""

from engine.root.factions.hundreds.board import MOB, STRONGHOLD, WARLORD, Hundreds
from engine.root.factions.hundreds.moves import DESTROYED, HOARDED, Adopted, Led, RolledMobDie
from engine.root.model.effects import Deed, ItemTile, Transfer
from engine.root.model.player import WARRIOR
from engine.root.model.zones import Where
from engine.root.rootlog_style import Line, RootlogStyle
from engine.root.rules.ruins import Peeked


class Style(RootlogStyle):
    letters = {"hundreds": "H"}
    pieces = {WARLORD: "w_w", STRONGHOLD: "b", MOB: "t"}

    def write(self, line: Line, effect: Deed) -> bool:
        board = line.board(self.seat)
        match effect:
            case Adopted(_, mood):
                line.write(f"#{mood}->{board}")
            case Led(seat, _, int(origin), destination):
                line.move(line.piece(seat, WARLORD, origin), origin, destination)
                line.move(line.piece(seat, WARRIOR, origin), origin, destination, effect.escort)
            case Transfer(_, ItemTile(item), cause=cause) if cause == DESTROYED:
                line.move(line.item(item), "" if line.seat == self.seat else board)
            case Transfer(_, ItemTile(item), source, cause=cause) if cause != HOARDED:
                start = line.board(source.seat) if isinstance(source, Where) else source
                line.move(line.item(item), start, board)
            case Transfer(_, ItemTile()) | RolledMobDie() | Peeked():
                pass  # a crafted item is on their board already, and the rest has no notation
            case _:
                return False
        return True

    def lay_out(self, line: Line, me: Hundreds, *, is_known: bool) -> None:
        if me.warlord:
            line.move(self.pieces[WARLORD], end=me.warlord)
        line.write(f"#{me.mood}->$")
        line.bring(me.hoard, me.found)
