"""The Cult, read from a Rootlog: the Outcast, and the acolytes on their board."""

from engine.chance import Stream
from engine.game import Refusal
from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.factions.lizards.moves import CastOut
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS
from engine.root.rootlog_reading.actions import Board, Piece, Setting, Written, moves
from engine.root.rootlog_reading.faction_reader import FactionReader, Note, on_board


class Reader(FactionReader[Lizards]):
    barracks = "acolytes"

    def read(self, action: Written) -> bool:
        match action:
            case Setting(Board(column="o" | "ho" as marker), letter):
                suit = next((it for it in GARDEN if it[0] == letter.lower()), None)
                if suit is None:
                    raise Refusal("The Outcast is F, M or R.")
                self.me.outcast, self.me.is_hated = suit, marker == "ho"
                self.table.tell(CastOut(self.me.seat, suit, self.me.is_hated))
                self._release_souls()
                return True
        return False

    def begin_turn(self) -> None:
        """The Lost Souls go in every Birdsong, though an unchanged Outcast is seldom written."""
        if not any(isinstance(it, Setting) for it in self.table.line):
            self._release_souls()

    def _release_souls(self) -> None:
        souls, self.me.lost_souls = self.me.lost_souls, ()
        self.table.put(souls, DISCARDS)

    def claims_fallen(self, count: int) -> bool:
        """Revenge makes acolytes of those who die defending, and people leave that unwritten."""
        table, seat = self.table, self.me.seat
        ends = (end for it in table.line[table.index :] for _, end in moves(it, Piece))
        is_unwritten = not table.is_thorough and not any(on_board(it, seat) for it in ends)
        if is_revenge := is_unwritten and table.defender() == seat:
            self.put_warriors(self.me, count)
        return is_revenge

    def replaces(self, clearing: int) -> bool:
        """Acolytes are spent just before they convert a warrior."""
        spent = moves(self.table.previous, Piece)
        return any(on_board(term.start, self.me.seat) for term, _ in spent)

    def mend(self, state: State, me: Lizards, stream: Stream, note: Note) -> None:
        if me.outcast is None:
            me.outcast = stream.choice(list(GARDEN))
            note(f"The record has named no Outcast yet, so it is {me.outcast}.")
