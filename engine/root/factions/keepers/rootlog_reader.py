"""The Keepers, read from a Rootlog: their relics, waystations and Retinue."""

from collections import Counter
from typing import Final

from engine.chance import Stream
from engine.game import Refusal
from engine.root.factions.keepers.board import DUTIES, RETAINER, RETINUE_LIMIT, Keepers
from engine.root.factions.keepers.pieces import (
    FACE_UP,
    SIDES,
    TYPES,
    Relic,
    relic_title,
    type_of,
    value_of,
    waystation,
)
from engine.root.model.cards import Card, including, without
from engine.root.model.effects import MOVED, Transfer
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS
from engine.root.rootlog_reading.actions import (
    Board,
    CardName,
    Flip,
    Forest,
    Piece,
    Spot,
    Term,
    Written,
    moves,
)
from engine.root.rootlog_reading.faction_reader import FactionReader, Note
from engine.root.rootlog_reading.tabletop import Wanted
from engine.root.rules.piles import put
from engine.words import quoted

_COLUMNS: Final = {str(number): duty for number, duty in enumerate(DUTIES, 1)}
_RETAINERS: Final = ("faith", "faithful", "faithfulretainer", "retainer")


class Reader(FactionReader[Keepers]):
    def end_setup(self) -> None:
        if not (self.me.retainers or self.table.is_thorough):
            self.me.retainers = tuple(sorted(DUTIES))

    def read(self, action: Written) -> bool:
        match action:
            case Flip(Piece(self.me.seat), spot, code) if code.startswith("t_"):
                self._flip_relic(spot, self._relic(code))
                return True
        return False

    def move(self, term: Term, end: Spot) -> bool:
        match term.thing:
            case CardName(name=name) if name in _RETAINERS:
                for _ in range(term.count):
                    self._move_retainer(term.start, end)
            case Piece(self.me.seat, code) if code.startswith("t"):
                for _ in range(term.count):
                    self._move_relic(code, term.start, end)
            case _:
                return False
        return True

    def replaces(self, clearing: int) -> bool:
        placed = moves(self.table.following, Piece)
        return any(
            isinstance(it.thing, Piece) and it.thing.code[0] == "b" and end == clearing
            for it, end in placed
        )

    # Relics. One that is in no place is still to be dealt, or has just been removed.

    def _relic(self, code: str) -> Relic:
        """Its value may stand before or after its type. A bare `t` is the empty string."""
        parts = sorted(code.split("_")[1:])
        known = {it: self.codes.get(it, "t").split("_")[1:] for it in ("", *TYPES, *FACE_UP)}
        if (relic := next((it for it in known if known[it] == parts), None)) is None:
            raise Refusal(f"{quoted(code)} is no relic.")
        return relic

    def _lying(self, spot: Spot) -> list[Relic]:
        me = self.me
        match spot:
            case int(clearing):
                return [it for it in me.pieces_in(clearing) if it in FACE_UP]
            case Forest(name):
                return me.in_forest(name)
            case Board():
                return list(me.recovered)
        named = Counter(it for _, it in me.forests) + Counter(me.recovered) + Counter(me.unseen)
        loose = (it for it in FACE_UP if me.left(it) > named[it])
        return [*loose, *me.undealt()]

    def _move_relic(self, code: str, start: Spot, end: Spot) -> None:
        if not isinstance(end, int | Forest | Board | None) or OFF_MAP in (start, end):
            raise Refusal("A relic cannot go there.")
        wanted = self._relic(code)
        relic = self._lift_relic(wanted, start)
        if relic in TYPES and (value_of(wanted) or isinstance(end, int | Board)):
            relic = self._turned_up(relic, wanted if value_of(wanted) else self._next_flip(relic))
        self._put_relic(relic, end)
        seat, what = self.me.seat, f"a {relic_title(relic)}"
        match start, end:
            case int(origin), int(destination):
                self.table.tell(Transfer(seat, self.me.some(relic), origin, destination, MOVED))
            case _, int(clearing):
                self.table.did(seat, f"brought {what} to {clearing}", is_notable=True)
            case _, Forest(name):
                self.table.did(seat, f"had {what} put in the forest {name.replace('_', '-')}")
            case _:
                self.table.did(seat, f"{'recovered' if end else 'lost'} {what}", is_notable=True)

    def _lift_relic(self, wanted: Relic, start: Spot) -> Relic:
        me = self.me
        for spot in (start, None):
            alike = [it for it in self._lying(spot) if type_of(wanted) in ("", type_of(it))]
            if alike:
                break
        else:
            raise Refusal("No such relic is there.")
        relic = next((it for it in (wanted, type_of(wanted)) if it in alike), alike[0])
        match spot:
            case int(clearing):
                self.state.lift(me, relic, clearing)
            case Forest(name):
                me.forests = without(me.forests, (name, relic))
            case Board():
                me.recovered = without(me.recovered, relic)
        return relic

    def _put_relic(self, relic: Relic, end: Spot) -> None:
        me = self.me
        match end:
            case int(clearing):
                self.state.relocate(me, relic, OFF_MAP, clearing)
            case Forest(name):
                me.forests = including(me.forests, (name, relic))
            case Board():
                me.recovered += (relic,)

    def _next_flip(self, kind: Relic) -> Relic:
        """A relic has a value from the moment that it is in a clearing, so this looks ahead."""
        later = self.table.line[self.table.index + 1 :]
        codes = (it.becomes for it in later if isinstance(it, Flip))
        values = {self.codes[it]: it for it in FACE_UP if type_of(it) == kind}
        return next((values[code] for code in codes if code in values), kind)

    def _turned_up(self, kind: Relic, wanted: Relic) -> Relic:
        unseen = self.me.could_be(kind)
        relic = wanted if wanted in unseen else unseen[len(unseen) // 2]
        if relic != wanted:
            self.table.warn(f"The {kind} is taken to be worth {value_of(relic)}.")
        self.me.unseen = without(self.me.unseen, relic)
        return relic

    def _flip_relic(self, spot: Spot, relic: Relic) -> None:
        if relic not in self._lying(spot):
            if type_of(relic) not in self._lying(spot) or not value_of(relic):
                raise Refusal("No such relic lies face down there.")
            relic = self._turned_up(self._lift_relic(type_of(relic), spot), relic)
            self._put_relic(relic, spot)
        self.table.did(self.me.seat, f"turned up a {relic_title(relic)}")

    # Waystations

    def pieces_written(self, code: str) -> list[str]:
        """With the hidden side unwritten, it is whichever waystation is to be had."""
        return sorted(
            super().pieces_written(code), key=lambda it: it in SIDES and not self.me.left(it)
        )

    def place(self, piece: str, clearing: int, count: int) -> None:
        if piece in SIDES and self.me.sites[waystation(*SIDES[piece][::-1])]:
            raise Refusal("That waystation is on the map already, the other way up.")
        super().place(piece, clearing, count)

    # The Retinue

    def _move_retainer(self, start: Spot, end: Spot) -> None:
        me = self.me
        old, new = (
            _COLUMNS.get(it.column) if isinstance(it, Board) else None for it in (start, end)
        )
        if old in me.retainers:
            me.retainers = without(me.retainers, old)
        elif old or not new or len(me.retainers) == len(DUTIES):
            raise Refusal("No such Faithful Retainer is there.")
        if new:
            me.retainers = including(me.retainers, new)
        what = f"put a Faithful Retainer under {DUTIES[new]}" if new else "lost a Faithful Retainer"
        self.table.did(me.seat, what)

    def take_card(self, wanted: Wanted, column: str) -> Card:
        if column not in _COLUMNS:
            return super().take_card(wanted, column)
        me, duty = self.me, _COLUMNS[column]
        retainers = (RETAINER,) * me.retainers.count(duty)
        if not (picked := self.table.pick_anyway(me.column(duty)[len(retainers) :], wanted)):
            raise Refusal(f"No card is in the {self.pile_name(column)}.")
        me.set_column(duty, retainers + picked[1])
        return picked[0]

    def card_fault(self, wanted: Wanted, column: str) -> str | None:
        return None if column in _COLUMNS else super().card_fault(wanted, column)

    def put_card(self, card: Card, column: str) -> None:
        if duty := _COLUMNS.get(column):
            self.me.set_column(duty, (*self.me.column(duty), card))
        else:
            super().put_card(card, column)

    def pile_name(self, column: str) -> str:
        return f"Retinue, under {DUTIES[_COLUMNS[column]]}" if column in _COLUMNS else "board"

    def mend(self, state: State, me: Keepers, stream: Stream, note: Note) -> None:
        while me.retinue_size() > RETINUE_LIMIT:
            duty = max(DUTIES, key=lambda it: len(me.column(it)))
            *kept, last = me.column(duty)
            me.set_column(duty, tuple(kept))
            put(state, (last,), DISCARDS)
            note(f"The Retinue was overfull, so a card under {DUTIES[duty]} is discarded.")
        if undealt := me.undealt() * (not self.table.is_position):
            forests = stream.shuffled(state.map.forests) * len(undealt)
            me.forests = including(me.forests, *zip(forests, undealt, strict=False))
            note("The relics that the record has not placed are dealt to the forests.")
