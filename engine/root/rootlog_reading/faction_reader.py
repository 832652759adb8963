"""What a faction's `rootlog_reader.py` fills in: how a record changes its board and pieces."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from engine.chance import Stream
from engine.game import Refusal, Seat
from engine.root.model.cards import CARDS, Card, Item, card_title, including, without
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rootlog_reading.actions import (
    Area,
    Board,
    CardName,
    Piece,
    Spot,
    Term,
    Tile,
    Written,
)
from engine.root.rootlog_reading.tabletop import Tabletop, Wanted
from engine.words import counted, quoted

P = TypeVar("P", bound=Player)
Note: TypeAlias = Callable[[str], None]
"""Is told each thing that was guessed or mended, as a sentence."""


class FactionReader(Generic[P]):
    """One is made for each seat, and follows one record. Any method may raise `Refusal`."""

    barracks: ClassVar[str] = ""
    """The zone of the warriors that are written as on its board, if any."""

    def __init__(self, table: Tabletop, me: P) -> None:
        self.table, self.state, self.me = table, table.state, me
        self.codes: dict[str, str] = table.state.faction(me).part("rootlog").Style.pieces
        """How each building and token is written."""

    @property
    def is_current(self) -> bool:
        return self.state.current == self.me.seat

    # The course of the game

    def end_setup(self) -> None:
        """Supplies whatever the setup lines have left unsaid."""

    def begin_turn(self) -> None:
        """Of its own."""

    def end_line(self) -> None:
        """Of anybody's turn or setup."""

    def read(self, action: Written) -> bool:
        """Each action but a move comes here first. False leaves it to the others."""
        return False

    def move(self, term: Term, end: Spot) -> bool:
        """Each part of a move comes here first. False leaves it to the others."""
        return False

    def board_holds(self, term: Term) -> bool:
        """Whether a term could start from its board. A bare `$` is sometimes a rival's."""
        match term.thing:
            case Piece(code="w"):
                return bool(self.barracks)
            case CardName(name=name):
                return bool(name and self.me.crafted)
            case Tile(item):
                return item in self.me.items
        return False

    def source_of_card(self, card: CardName, seat: Seat) -> Where | None:
        """Where a card comes from, if a hand only seems to draw it in this faction's turn."""
        return None

    # Cards on its board

    def take_card(self, wanted: Wanted, column: str) -> Card:
        if not (card := next((it for it in self.me.crafted if it in wanted), None)):
            raise Refusal(f"The {self.me.title} had no such card in play.")
        self.me.crafted = without(self.me.crafted, card)
        self.state.gather_rules()
        return card

    def card_fault(self, wanted: Wanted, column: str) -> str | None:
        """Why its board has no place for a card."""
        if column or any(CARDS[it].kind != "persistent" for it in wanted):
            return f"The board of the {self.me.title} has no place for that card."
        if min(wanted) in self.me.crafted:
            return f"The {self.me.title} had {card_title(min(wanted))} in play already."
        return None

    def put_card(self, card: Card, column: str) -> None:
        self.keep_crafted(card)

    def keep_crafted(self, card: Card) -> None:
        """A card in play has its rule, so it needs its name."""
        self.me.crafted += (min(self.table.clues.could_be(card)),)
        self.state.gather_rules()

    def pile_name(self, column: str) -> str:
        """Where on its board a card lies, in words."""
        return "board"

    # Items on its board

    def give_item(self, item: Item) -> None:
        """To another faction, from its crafted items."""
        if self.me.clears_ruins:
            raise Refusal(f"Nobody can take an item from the {self.me.title}.")
        if item not in self.me.items:
            self.table.take_from_supply(item)
            self.table.warn(f"The {self.me.title} had no {item}, so it comes from the supply.")
            return
        self.me.lose_item(item)

    def put_item(self, item: Item, end: Area) -> None:
        self.me.gain_item(item)

    def shift_item(self, item: Item, start: Area, end: Area) -> None:
        """Within its board. For most factions that is the League of Adventurous Mice (EP17)."""
        me = self.me
        if end.is_exhausted and me.items.count(item) > me.tired_items.count(item):
            me.tired_items += (item,)
            self.table.did(me.seat, f"exhausted the {item}")
        elif end.is_exhausted is False and item in me.tired_items:
            me.tired_items = without(me.tired_items, item)
        else:
            raise Refusal(f"The {me.title} had no such {item} to turn over.")

    def scrap_item(self, item: Item, start: Area) -> None:
        """It leaves the game. With no place to keep count of it, it goes back to the supply."""
        self.give_item(item)
        self.state.item_supply = including(self.state.item_supply, item)

    # Warriors on a board

    def take_warriors(self, piece: Piece, count: int) -> None:
        """From its board to their owner's supply."""
        held = self._in_barracks(piece.owner)
        if held < count:
            self.table.warn(f"The board of the {self.me.title} had {counted(held, 'warrior')}.")
        self._shift_barracks(-min(held, count))

    def put_warriors(self, owner: Player, count: int) -> None:
        self._in_barracks(owner.seat)
        self._shift_barracks(count)

    def _in_barracks(self, owner: Seat) -> int:
        if not self.barracks or owner != self.me.seat:
            raise Refusal(f"The board of the {self.me.title} has no place for such warriors.")
        return int(getattr(self.me, self.barracks))

    def _shift_barracks(self, change: int) -> None:
        setattr(self.me, self.barracks, getattr(self.me, self.barracks) + change)
        self.me.supply -= change

    # Its pieces on the map

    def pieces_written(self, code: str) -> list[str]:
        """Those that a code could mean, the likeliest first. A subtype may be missing or idle."""
        if code == "w" and self.me.warrior_count:
            return [WARRIOR]
        exact = [it for it, own in self.codes.items() if own == code]
        alike = [it for it, own in self.codes.items() if own[0] == code[0]]
        by_suit = [it for it in alike if "{suit}" in self.codes[it]]
        begun = [it for it in alike if self.codes[it].startswith(code)]
        if pieces := exact or by_suit or begun or alike[: len(alike) == 1]:
            return pieces
        raise Refusal(f"The {self.me.title} had no piece {quoted(code)}.")

    def count(self, piece: str, clearing: int) -> int:
        if piece == WARRIOR:
            return self.me.rank_and_file(clearing)
        return self.me.sites[piece].count(clearing)

    def lift(self, piece: str, clearing: int, count: int) -> None:
        self.state.lift(self.me, piece, clearing, count)

    def place(self, piece: str, clearing: int, count: int) -> None:
        self.state.place(self.me, piece, (clearing,) * count)

    def claims_fallen(self, count: int) -> bool:
        """Whether its warriors who are now removed go somewhere that the record leaves unsaid."""
        return False

    def replaces(self, clearing: int) -> bool:
        """Whether the warrior that it now removes is replaced, and so escapes Coffin Makers."""
        return False

    # Playing on

    def strike_off(self, state: State, me: P, piece: str, clearing: int) -> None:
        """Takes away a building or token that cannot stay, in the copy that is being mended."""
        state.lift(me, piece, clearing)

    def mend(self, state: State, me: P, stream: Stream, note: Note) -> None:
        """Makes its board, in a copy whose blanks have been dealt, one that the rules allow."""


AnyReader: TypeAlias = FactionReader[Any]


def on_board(spot: Spot, seat: Seat) -> bool:
    return isinstance(spot, Board) and spot.seat == seat
