"""The actions of a record that move pieces and items, applied to the table."""

from collections.abc import Mapping

from engine.game import Refusal, Seat
from engine.root.decks.exiles.coffins import has_coffins
from engine.root.landmarks.ferry import FERRY, Ferried
from engine.root.model.cards import including
from engine.root.model.effects import LOST, MOVED, PLACED, Cause, Transfer
from engine.root.model.player import WARRIOR
from engine.root.model.regions import OFF_MAP
from engine.root.model.zones import supply_of
from engine.root.rootlog_reading.actions import (
    EVERY_ITEM,
    FERRY_CODES,
    Area,
    Board,
    Hand,
    Piece,
    Spot,
    Term,
    Tile,
)
from engine.root.rootlog_reading.faction_reader import AnyReader
from engine.root.rootlog_reading.tabletop import Tabletop
from engine.words import seat_title


class PieceMoves:
    def __init__(self, table: Tabletop, readers: Mapping[Seat, AnyReader]) -> None:
        self._table, self._state, self._readers = table, table.state, readers

    def move(self, term: Term, end: Spot) -> None:
        thing, count, start = term.thing, term.count, term.start
        assert isinstance(thing, Piece)
        if not count:
            return
        if thing.code in FERRY_CODES:
            self._move_ferry(end)
            return
        if not (isinstance(start, int | Board | None) and isinstance(end, int | Board | None)):
            raise Refusal("A piece cannot be there.")
        reader = self._readers[thing.owner]
        pieces = reader.pieces_written(thing.code)
        for spot in (start, end):
            is_off_map = isinstance(spot, Board) or spot == OFF_MAP
            if is_off_map and (pieces != [WARRIOR] or (spot == OFF_MAP and not reader.me.annex)):
                raise Refusal("That piece cannot be there.")
        if start is None and end is None:
            start = self._unwritten_clearing(reader, pieces)
        if isinstance(start, int):
            piece, lifted = self._lift(reader, pieces, count, start, is_removal=end is None)
            count = count if end is not None else lifted
        else:
            piece = self._fitting(reader, pieces, end)
        if isinstance(start, Board):
            self._readers[start.seat].take_warriors(thing, count)
        self._put(reader, piece, count, start, end)
        self._tell(reader, piece, count, start, end)

    def _unwritten_clearing(self, reader: AnyReader, pieces: list[str]) -> int:
        if self._table.battle:
            return self._table.battle.clearing
        if len(sites := self._sites(reader, pieces, 1)) == 1:
            return sites[0]
        raise Refusal("It names no clearing.")

    def _sites(self, reader: AnyReader, pieces: list[str], count: int) -> list[int]:
        clearings = self._state.map.clearings
        return [it for it in clearings if any(reader.count(each, it) >= count for each in pieces)]

    def _lift(
        self, reader: AnyReader, pieces: list[str], count: int, start: int, *, is_removal: bool
    ) -> tuple[str, int]:
        """Returns the piece that is meant, and how many were found.

        If none is there, the clearing was miswritten: it is that of the battle, or else the only
        one that has them. Warriors who fall are too often miscounted for that second guess.
        """
        table, site = self._table, start
        if not any(reader.count(it, start) for it in pieces):
            sites = self._sites(reader, pieces, count)
            if is_removal and table.battle and table.battle.clearing in sites:
                site = table.battle.clearing
            elif len(sites) == 1 and start != OFF_MAP and not (is_removal and WARRIOR in pieces):
                site = sites[0]
        piece = next((it for it in pieces if reader.count(it, site)), pieces[0])
        lifted = min(count, reader.count(piece, site))
        if lifted:
            reader.lift(piece, site, lifted)
        if site != start or lifted < count:
            there = f"only {reader.me.some(piece, lifted)}"
            there = there if site == start and lifted else f"no {piece.replace('_', ' ')}"
            instead = f", so {site} is taken to be meant" * (site != start)
            where = self._place_name(reader, start)
            table.warn(f"The {reader.me.title} had {there} in {where}{instead}.")
        return piece, lifted

    def _fitting(self, reader: AnyReader, pieces: list[str], end: Spot) -> str:
        """A piece that has a suit takes that of its clearing."""
        stocks, suit = reader.me.stocks, self._state.suits[end] if isinstance(end, int) else ""
        return next((it for it in pieces if it in stocks and stocks[it].suit == suit), pieces[0])

    def _put(self, reader: AnyReader, piece: str, count: int, start: Spot, end: Spot) -> None:
        table, me = self._table, reader.me
        had_enough = me.supply >= 0
        if piece == WARRIOR and end is not None and count - me.supply > me.warrior_count:
            raise Refusal(f"That would give the {me.title} twice the warriors in the box.")
        if isinstance(end, Board):
            self._readers[end.seat].put_warriors(me, count)
        elif isinstance(end, int):
            if stock := me.stocks.get(piece):
                self._check_room(reader, piece, count, end)
                if stock.is_building and self._state.free_slots[end] < count:
                    table.warn(f"Clearing {end} has no free slot.")
            reader.place(piece, end, count)
        elif piece == WARRIOR and start and isinstance(start, int):
            self._bury(reader, count, start)
        if start is None and had_enough and me.supply < 0:
            table.warn(f"The {me.title} had too few warriors in the supply.")

    def _check_room(self, reader: AnyReader, piece: str, count: int, clearing: int) -> None:
        """Boards read their tracks by the pieces placed, so only wood can be too much."""
        me, stock = reader.me, reader.me.stocks[piece]
        if stock.suit and stock.suit != self._state.suits[clearing]:
            raise Refusal(f"Clearing {clearing} is not {stock.suit}.")
        if count > me.left(piece):
            trouble = f"The {me.title} had no {piece.replace('_', ' ')} left to place."
            if stock.is_notable or count - me.left(piece) > stock.count:
                raise Refusal(trouble)
            self._table.warn(trouble)

    def _bury(self, reader: AnyReader, count: int, clearing: int) -> None:
        """Warriors who go to Coffin Makers are written as plain removals."""
        state, me = self._state, reader.me
        if reader.claims_fallen(count) or not has_coffins(state):
            return
        if not self._readers[state.current].replaces(clearing):
            state.coffin = including(state.coffin, *[me.seat] * count)
            me.supply -= count

    def _place_name(self, reader: AnyReader, spot: int | Board) -> str:
        if isinstance(spot, int):
            return str(spot or f"the {reader.me.annex.capitalize()}")
        if spot.seat == reader.me.seat:
            return f"their {reader.barracks or 'board'}"
        return f"the board of the {seat_title(spot.seat)}"

    def _tell(
        self,
        reader: AnyReader,
        piece: str,
        count: int,
        start: int | Board | None,
        end: int | Board | None,
    ) -> None:
        seat, pieces, supply = (
            reader.me.seat,
            reader.me.some(piece, count),
            supply_of(reader.me.seat),
        )
        source = start if start and isinstance(start, int) else supply
        target = end if end and isinstance(end, int) else supply
        if not count:
            return
        if start is None and isinstance(target, int):
            self._table.tell(Transfer(seat, pieces, supply, (target,) * count, PLACED))
            return
        if isinstance(start, Board) and end is None:
            whose = f" of the {reader.me.title}" * (start.seat != seat)
            verb = "spent" if start.seat == self._state.current else "lost"
            self._table.did(start.seat, f"{verb} {pieces}{whose} from their board")
            return
        if source == start and (end is None or end == target):
            cause = MOVED if end else LOST
        else:
            origin = f" from {self._place_name(reader, start)}" if start is not None else ""
            goal = f" to {self._place_name(reader, end)}" if end is not None else ""
            verb = "moved" if origin and goal else "sent" if goal else "lost"
            cause = Cause(f"{verb} {{thing}}{origin}{goal}")
        self._table.tell(Transfer(seat, pieces, source, target, cause))

    def _move_ferry(self, end: Spot) -> None:
        state = self._state
        if FERRY not in state.landmarks or not (end and isinstance(end, int)):
            raise Refusal("No ferry can go there.")
        self._table.tell(Ferried(state.current, state.landmarks[FERRY], end))
        state.landmarks = state.landmarks | {FERRY: end}

    # Items

    def move_item(self, term: Term, ends: tuple[Spot, ...]) -> None:
        """Its ends are no copies: they are a board, a box on it and a side, in any order."""
        assert isinstance(term.thing, Tile)
        table, item, start = self._table, term.thing.item, term.start
        if not all(isinstance(it, Area | Board | Hand | None) for it in ends):
            raise Refusal("An item cannot go there.")
        holder = self._holder(term, is_damaged=any(it == Area("d") for it in ends))
        taker = next((it.seat for it in ends if isinstance(it, Board | Hand) and it.seat), None)
        areas = [it for it in ends if isinstance(it, Area)]
        faces = [it.is_exhausted for it in areas if it.is_exhausted is not None]
        end = Area(max((it.box for it in areas), default=""), faces[0] if faces else None)
        lies = start if isinstance(start, Area) else Area()
        if item == EVERY_ITEM and not (areas and not isinstance(start, int)):
            raise Refusal("Items can be moved all at once only within a board.")
        for _ in range(term.count):
            if isinstance(start, int):
                finder = self._readers[taker or table.current.seat]
                table.unearth(finder.me, item, start)
                finder.put_item(item, end)
                table.did(finder.me.seat, f"found the {item} in {start}", is_notable=True)
            elif taker and taker != holder.me.seat:
                holder.give_item(item)
                self._readers[taker].put_item(item, end)
                table.did(taker, f"took the {item} from the {holder.me.title}")
            elif areas or taker:
                holder.shift_item(item, lies, end if areas else Area("s"))
            else:
                holder.scrap_item(item, lies)
                table.did(holder.me.seat, f"removed the {item} from the game")

    def _holder(self, term: Term, *, is_damaged: bool) -> AnyReader:
        """With no owner, an item that is damaged in battle is the defender's."""
        table, start = self._table, term.start
        if isinstance(start, Board | Hand) and start.seat:
            return self._readers[start.seat]
        current = self._readers[table.current.seat]
        defender = self._readers.get(table.battle.defender if table.battle else "")
        if is_damaged and defender and not defender.me.warrior_count and current.me.warrior_count:
            return defender
        return current
