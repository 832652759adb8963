"""The Hundreds, read from a Rootlog: the warlord, his moods and the Hoard."""

from engine.chance import Stream
from engine.game import Refusal
from engine.root.factions.hundreds.board import TRACK_OF, TRACK_SIZE, TRACKS, WARLORD, Hundreds
from engine.root.factions.hundreds.moods import FIRST_MOOD, MOODS
from engine.root.model.cards import Item, including, without
from engine.root.model.state import State
from engine.root.rootlog_reading.actions import (
    Area,
    CardName,
    Craft,
    Piece,
    Spot,
    Term,
    Tile,
    moves,
)
from engine.root.rootlog_reading.faction_reader import FactionReader, Note


class Reader(FactionReader[Hundreds]):
    def end_setup(self) -> None:
        self._adopt(self.me.mood or FIRST_MOOD)

    def move(self, term: Term, end: Spot) -> bool:
        if not (isinstance(term.thing, CardName) and (mood := term.thing.name) in MOODS):
            return False
        if end is not None:
            self._adopt(mood)
            self.table.did(self.me.seat, f"became {mood.capitalize()}")
        return True

    def _adopt(self, mood: str) -> None:
        self.me.mood = mood
        self.state.gather_rules()

    # The Hoard

    def board_holds(self, term: Term) -> bool:
        if isinstance(term.thing, Tile):
            return term.thing.item in self.me.hoard
        return super().board_holds(term)

    def put_item(self, item: Item, end: Area) -> None:
        self.me.hoard = including(self.me.hoard, item)

    def scrap_item(self, item: Item, start: Area) -> None:
        """One that is destroyed as it is crafted is not its twin from the ruins."""
        me, found = self.me, self.me.found
        if item not in me.hoard:
            raise Refusal(f"The Hoard has no {item}.")
        _destroy(me, item)
        if (
            self.table.previous == Craft(Tile(item))
            and len(me.on_track(TRACK_OF[item])) < TRACK_SIZE
        ):
            me.found = found

    # The warlord

    def count(self, piece: str, clearing: int) -> int:
        return (
            self.me.figures.count(clearing) if piece == WARLORD else super().count(piece, clearing)
        )

    def lift(self, piece: str, clearing: int, count: int) -> None:
        if piece == WARLORD:
            self.me.figures, self.me.absent_warlord = (), 1
            self.state.shift_warriors(self.me, clearing, -1)
        else:
            super().lift(piece, clearing, count)

    def place(self, piece: str, clearing: int, count: int) -> None:
        """There is one warlord, so he leaves wherever he stood."""
        me = self.me
        if piece != WARLORD:
            super().place(piece, clearing, count)
            return
        if me.warlord:
            self.lift(WARLORD, me.warlord, 1)
        me.figures, me.absent_warlord = (clearing,), 0
        self.state.shift_warriors(me, clearing, 1)

    def replaces(self, clearing: int) -> bool:
        placed = ((it.thing, it.start, end) for it, end in moves(self.table.following, Piece))
        return (Piece(self.me.seat, self.codes[WARLORD], False), None, clearing) in placed

    def mend(self, state: State, me: Hundreds, stream: Stream, note: Note) -> None:
        for track in TRACKS:
            for item in stream.shuffled(me.on_track(track))[TRACK_SIZE:]:
                _destroy(me, item)
                note(f"The {track.capitalize()} track was overfull, so a {item} is destroyed.")


def _destroy(me: Hundreds, item: Item) -> None:
    me.hoard, me.destroyed = without(me.hoard, item), (*me.destroyed, item)
    if item in me.found:
        me.found = without(me.found, item)
