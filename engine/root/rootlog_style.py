"""What a faction's `rootlog.py` fills in: its letters, and how its own effects are written."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Protocol

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.cards import Card, Item, Suit
from engine.root.model.effects import Deed
from engine.root.model.player import Player
from engine.root.model.state import State


class Line(Protocol):
    """The turn or setup that is being written. `saves.rootlog.line` says what each does."""

    seat: Seat
    round: int
    suits: Sequence[Suit]

    def hand(self, seat: Seat) -> str: ...
    def owner(self, seat: Seat) -> str: ...
    def board(self, seat: Seat) -> str: ...
    def piece(self, seat: Seat, piece: str, clearing: int) -> str: ...
    def item(self, item: Item) -> str: ...
    def card_by_name(self, card: Card) -> str: ...
    def suit(self, suit: Suit) -> str: ...
    def write(self, action: str) -> None: ...
    def withdraw(self, action: str) -> bool: ...
    def move(self, thing: str, start: object = "", end: object = "", count: int = 1) -> None: ...
    def move_cards(self, cards: Iterable[Card], start: str = "", end: str = "") -> None: ...
    def reveal(self, cards: Iterable[Card]) -> None: ...
    def craft(self, card: Card) -> None: ...
    def bring(self, items: Iterable[Item], found: Iterable[Item]) -> None: ...
    def unremove(self, thing: str, clearing: int, count: int) -> None: ...
    def score(self, seat: Seat, points: int) -> None: ...


class RootlogStyle:
    """One is made for each seat, and follows one game."""

    letters: ClassVar[Mapping[Seat, str]]
    pieces: ClassVar[Mapping[str, str]] = {}
    """Each building and token. `{suit}` stands for the letter of its clearing's suit."""
    discard_zones: ClassVar[tuple[str, ...]] = ()
    """Those of its zones that are written as the discard pile, and not as its board."""
    nothing: ClassVar[str] = "0w->"
    """An action that does nothing."""

    def __init__(self, me: Player) -> None:
        self.seat = me.seat

    def gaps(self, me: Any) -> Sequence[str]:
        """Whatever on its board the notation has no name for. The export is then refused."""
        return ()

    def arrange(self, effects: Sequence[Effect]) -> Sequence[Effect]:
        """An event's effects, in the order in which Rootlog has them."""
        return effects

    def begin_event(self, line: Line, effects: Sequence[Effect], after: Any) -> None:
        """Called before any of an event's effects is written, with the board as it ends up."""

    def write(self, line: Line, effect: Deed) -> bool:
        """Each deed of its seat comes here first. False leaves it to the shared writer."""
        return False

    def end_event(self, line: Line, effects: Sequence[Effect], after: Any) -> None:
        pass

    def end_turn(self, line: Line) -> None:
        """Called on its own turn's line, as the next turn begins."""

    def lay_out(self, line: Line, me: Any, *, is_known: bool) -> None:
        """Its board in a game that starts from a position."""

    def lay_out_table(self, line: Line, state: State) -> None:
        """Likewise, whatever it brings to the table that is not on its board."""
