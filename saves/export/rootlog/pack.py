"""The Vagabond's items. The engine knows a tile's flags; Rootlog says where it lies."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.effects import Effect
from engine.game import Seat
from engine.root.components import Item
from engine.root.factions.vagabond.actions import Handled
from engine.root.factions.vagabond.pack import (
    DAMAGED,
    EXHAUSTED,
    REFRESHED,
    REPAIRED,
    TRACKS,
    kind,
    on_track,
)
from saves.export.rootlog.letters import ITEMS
from saves.export.rootlog.turn import Turn

_RESTED = "rested, and mended"


def paid(before: Sequence[str], after: Sequence[str], effects: Iterable[Effect]) -> list[Item]:
    """The items exhausted to pay for an action, of which no effect tells."""
    count = Counter(kind(tile) for tile in after if tile in REFRESHED)
    count.subtract(kind(tile) for tile in before if tile in REFRESHED)
    for effect in effects:
        if not isinstance(effect, Handled):
            continue
        if effect.verb == "exhausted":
            count.subtract(effect.tiles)
        elif effect.verb in ("refreshed", "dropped", _RESTED):
            count.update(kind(tile) for tile in effect.tiles if tile in REFRESHED)
    return list(count.elements())


class Pack:
    """A start names an item's area or its face but never both, which readers do not all accept."""

    def __init__(self, seat: Seat, tiles: Iterable[str]) -> None:
        self._seat, self._tiles = seat, list(tiles)
        self._tracked = Counter({item: on_track(self._tiles, item) for item in TRACKS})

    def gain(self, turn: Turn, item: Item) -> None:
        self._tiles.append(item)
        self._fill_tracks(turn)

    def handle(self, turn: Turn, verb: str, tiles: Iterable[str]) -> None:
        if verb == _RESTED:
            turn.write("%_d->s+r")
            self._tiles = [kind(it) if it in REPAIRED else it for it in self._tiles]
        else:
            for tile in tiles:
                self._handle(turn, verb, tile)
        self._fill_tracks(turn)

    def _handle(self, turn: Turn, verb: str, tile: str) -> None:
        start = self._lift(tile)
        face = "e" if tile in REFRESHED else "r"
        other_face = REFRESHED.get(tile) or EXHAUSTED[tile]
        telling = face if start != "t" and other_face in self._tiles else start
        match verb:
            case "exhausted":
                self._tiles.append(EXHAUSTED[tile])
                start, end = ("t", "s+e") if start == "t" else ("", "e")
            case "refreshed":
                self._tiles.append(REFRESHED[tile])
                end = "r"
            case "damaged":
                self._tiles.append(DAMAGED[tile])
                start, end = telling, "d"
            case "repaired":
                self._tiles.append(REPAIRED[tile])
                start, end = telling, "s"
            case _:  # dropped
                end = ""
        self._move(turn, kind(tile), start, end)

    def _lift(self, tile: str) -> str:
        """Take a tile out, from the Satchel rather than a full track, and name its area."""
        self._tiles.remove(tile)
        if self._tiles.count(tile) < self._tracked[tile]:
            self._tracked[tile] -= 1
            return "t"
        return "d" if tile in REPAIRED else "s"

    def _fill_tracks(self, turn: Turn) -> None:
        for item in TRACKS:
            while self._tracked[item] < on_track(self._tiles, item):
                self._tracked[item] += 1
                self._move(turn, item, "s", "t")

    def _move(self, turn: Turn, item: Item, start: str, end: str) -> None:
        """On another's turn the start has to say whose the item is."""
        turn.move(ITEMS[item], start if turn.seat == self._seat else turn.board(self._seat), end)
