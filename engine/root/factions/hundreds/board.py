"""Their board: the warlord, his mood, and the two tracks of the Hoard."""

from typing import Annotated, Any, Final, Self

from engine.game import Seat
from engine.root.model.cards import Item, Suit
from engine.root.model.effects import Pieces
from engine.root.model.player import WARRIOR, Player, Stock
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.model.zones import Holds, Public, Zone

WARLORD: Final = "warlord"
STRONGHOLD: Final = "stronghold"
MOB: Final = "mob"

TRACKS: Final = {
    "command": ("boot", "bag", "coins"),
    "prowess": ("hammer", "tea", "sword", "crossbow"),
}
TRACK_OF: Final = {item: track for track, items in TRACKS.items() for item in items}
VALUES: Final = (1, 2, 2, 3, 4)
"""Command or Prowess, read at the number of items on its track (H4)."""
TRACK_SIZE: Final = len(VALUES) - 1

_Items = Annotated[tuple[Item, ...], Zone(Holds.ITEMS, is_listed=False)]


class Hundreds(Player):
    """The warlord is one of `warriors`, and the only entry of `figures`. No supply holds him."""

    kind = "hundreds"
    warrior_count = 21
    stocks = {STRONGHOLD: Stock(6, is_building=True), MOB: Stock(5)}
    crafts_with = STRONGHOLD
    clears_ruins = True  # H12

    items: _Items = ()
    """Always empty: they have no Crafted Items box (H41)."""
    hoard: _Items = ()
    wares: _Items = ()
    """An item just crafted, until they hoard or destroy it."""
    destroyed: _Items = ()
    absent_warlord: Annotated[int, Zone(Holds.OWN_WARRIORS, is_listed=False)] = 1
    """1 while he is off the map."""
    mood: Public[str | None] = None

    commanded: Public[int] = 0
    advanced: Public[int] = 0
    """How many of each kind of action they have taken this turn."""
    has_feasted: Public[bool] = False
    """Whether Lavish has been used this turn."""
    is_looting: Public[bool] = False

    mob_rolls: Public[int] = 0
    next_mob_rolls: tuple[Suit, ...] = ()
    """What a position file says is to come."""

    @classmethod
    def seated(cls, seat: Seat, clearings: int) -> Self:
        me = super().seated(seat, clearings)
        me.supply -= me.absent_warlord
        return me

    def standing_facts(self, state: State) -> dict[str, object]:
        return super().standing_facts(state) | {"board": (self.warlord, self.mood, self.hoard)}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "warlord": self.warlord or None,
            "mood": self.mood,
            "hoard": self.hoard,
            "command": self.command(),
            "prowess": self.prowess(),
            "found": self.found,
            "left_in_ruins": [{"clearing": it, "item": item} for it, item in self.peeks],
        }

    def draws(self) -> int:
        """At the least: Rowdy can bring a third card (H28)."""
        return 2 if self.mood == "rowdy" else 1

    # The warlord

    @property
    def warlord(self) -> int:
        """His clearing, or `OFF_MAP`."""
        return self.figures[0] if self.figures else OFF_MAP

    def some(self, piece: str, count: int = 1) -> Pieces:
        if piece == WARLORD:
            return Pieces(self.seat, WARLORD, wording="the warlord", is_notable=True)
        return super().some(piece, count)

    def census(self, clearing: int) -> dict[str, int]:
        counts = {WARLORD: self.figures.count(clearing)} | super().census(clearing)
        if WARRIOR in counts:
            counts[WARRIOR] = self.rank_and_file(clearing)
        return {piece: count for piece, count in counts.items() if count}

    # The Hoard

    def on_track(self, track: str) -> list[Item]:
        return [item for item in self.hoard if TRACK_OF[item] == track]

    def value(self, track: str) -> int:
        """A track holds one item too many while its owner picks which to destroy (H8)."""
        return VALUES[min(len(self.on_track(track)), TRACK_SIZE)]

    def command(self) -> int:
        return self.value("command")

    def prowess(self) -> int:
        return self.value("prowess")

    def commands_left(self) -> int:
        """Both are read live, so that a looted item counts at once (H44)."""
        return max(0, self.command() - self.commanded)

    def advances_left(self) -> int:
        return max(0, self.prowess() - self.advanced)
