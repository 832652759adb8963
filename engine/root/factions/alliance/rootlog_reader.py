"""The Alliance, read from a Rootlog: their board holds both the supporters and the officers."""

from engine.chance import Stream
from engine.root.factions.alliance.board import BASELESS_SUPPORTERS, Alliance
from engine.root.model.cards import Card
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS
from engine.root.rootlog_reading.actions import CardName, Piece, Term, moves
from engine.root.rootlog_reading.faction_reader import FactionReader, Note, on_board
from engine.root.rootlog_reading.tabletop import Wanted
from engine.root.rules.piles import put
from engine.words import counted

_FIRST_SUPPORTERS = 3


class Reader(FactionReader[Alliance]):
    barracks = "officers"

    def end_setup(self) -> None:
        table = self.table
        if not (self.me.supporters or table.is_thorough):
            table.put((table.draw(table.any_card) for _ in range(_FIRST_SUPPORTERS)), self.me.stack)

    def board_holds(self, term: Term) -> bool:
        return isinstance(term.thing, CardName) or super().board_holds(term)

    def take_card(self, wanted: Wanted, column: str) -> Card:
        if wanted <= set(self.me.crafted) and not self._is_supporter(wanted):
            return super().take_card(wanted, column)
        return self.table.take(self.me.stack, wanted)

    def _is_supporter(self, wanted: Wanted) -> bool:
        """A card in play may have a twin among the supporters, which is written with its suit.

        People give a suit to either, so for them it must also be paying for something.
        """
        table = self.table
        cards = (it.thing for it, _ in moves(table.line[table.index], CardName))
        has_suit = any(isinstance(it, CardName) and it.suit for it in cards)
        bought = (not (it.start and end) for it, end in moves(table.following, Piece))
        more = (on_board(it.start, self.me.seat) for it, _ in moves(table.following, CardName))
        is_paying = self.is_current and any((*bought, *more))
        return has_suit and bool(self.me.supporters) and (table.is_thorough or is_paying)

    def card_fault(self, wanted: Wanted, column: str) -> str | None:
        return None

    def put_card(self, card: Card, column: str) -> None:
        self.table.put((card,), self.me.stack)

    def pile_name(self, column: str) -> str:
        return "supporters"

    def mend(self, state: State, me: Alliance, stream: Stream, note: Note) -> None:
        if not me.sites["base"] and (extra := me.supporters[BASELESS_SUPPORTERS:]):
            me.supporters = me.supporters[:BASELESS_SUPPORTERS]
            put(state, extra, DISCARDS)
            note(f"With no base, the Alliance lost {counted(len(extra), 'supporter')} too many.")
