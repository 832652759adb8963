"""The Eyrie, read from a Rootlog: their leaders and the Decree."""

from typing import Final

from engine.chance import Stream
from engine.game import Refusal
from engine.root.factions.eyrie.board import COLUMNS, LEADERS, NO_DECREE, Eyrie
from engine.root.model.cards import Card, Cards
from engine.root.model.state import State
from engine.root.rootlog_reading.actions import Board, CardName, Setting, Spot, Term, Written
from engine.root.rootlog_reading.faction_reader import FactionReader, Note
from engine.root.rootlog_reading.tabletop import Wanted

_COLUMNS: Final = {letter: index for index, letter in enumerate("rmxb")}


class Reader(FactionReader[Eyrie]):
    def read(self, action: Written) -> bool:
        match action:
            case Setting(Board(self.me.seat, ""), ""):
                self._depose()
                self.table.discard(card for column in self.me.decree for card in column)
                self.me.decree = NO_DECREE
                self.table.did(self.me.seat, "fell into turmoil", is_notable=True)
                return True
        return False

    def move(self, term: Term, end: Spot) -> bool:
        if not (isinstance(term.thing, CardName) and (leader := term.thing.name) in LEADERS):
            return False
        me = self.me
        self._depose()
        if end is None:
            self.table.did(me.seat, f"deposed the {leader.capitalize()}")
            return True
        if leader in me.deposed:
            self.table.warn(f"The {leader.capitalize()} has been deposed.")
        me.leader, me.deposed = leader, tuple(it for it in me.deposed if it != leader)
        self.table.did(me.seat, f"chose the {leader.capitalize()}", is_notable=True)
        return True

    def _depose(self) -> None:
        me = self.me
        if me.leader:
            me.deposed = (*me.deposed, me.leader) if len(me.deposed) < len(LEADERS) - 1 else ()
            me.leader = None

    def take_card(self, wanted: Wanted, column: str) -> Card:
        if column not in _COLUMNS:
            return super().take_card(wanted, column)
        if not (picked := self.table.pick_anyway(self.me.decree[_COLUMNS[column]], wanted)):
            raise Refusal(f"No card is in the {self.pile_name(column)}.")
        self._set_column(column, picked[1])
        return picked[0]

    def card_fault(self, wanted: Wanted, column: str) -> str | None:
        return None if column in _COLUMNS else super().card_fault(wanted, column)

    def put_card(self, card: Card, column: str) -> None:
        if column in _COLUMNS:
            self._set_column(column, (*self.me.decree[_COLUMNS[column]], card))
        else:
            super().put_card(card, column)

    def pile_name(self, column: str) -> str:
        return f"Decree, to {COLUMNS[_COLUMNS[column]]}" if column in _COLUMNS else "board"

    def _set_column(self, column: str, cards: Cards) -> None:
        decree, index = self.me.decree, _COLUMNS[column]
        self.me.decree = (*decree[:index], cards, *decree[index + 1 :])

    def mend(self, state: State, me: Eyrie, stream: Stream, note: Note) -> None:
        if me.leader is None:
            me.leader = stream.choice([it for it in LEADERS if it not in me.deposed])
            note(f"The Eyrie had no leader, and now have the {me.leader.capitalize()}.")
