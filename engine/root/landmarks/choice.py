"""Which landmarks a group has asked for (LM2, LM4)."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.setup import (
    MOST_DEALT,
    Lot,
    bring_landmarks,
    deal_landmarks,
    opening_title,
)
from engine.root.model.frames import Steps
from engine.root.model.map import Map
from engine.root.model.state import State
from engine.words import counted, listing

Fate: TypeAlias = Literal["kept", "placed", "dropped"]
"""Of a map's own ferry or tower: where the map has it, where its card allows, or nowhere."""
FATES: Final[tuple[Fate, ...]] = get_args(Fate)


def own_landmarks(board: Map) -> tuple[str, ...]:
    """Those that the map gives a clearing of their own, and the group may move or leave out."""
    return tuple(name for name, clearing in board.landmarks.items() if clearing)


class LandmarkChoice(Struct, frozen=True):
    count: int = 0
    """How many are dealt, beside any that the map brings."""
    pool: tuple[str, ...] = ()
    """Those that they are dealt from. If it is empty, all that the map does not bring."""
    fate: Fate = "kept"
    any_suit: bool = False

    def fault(self, board: Map) -> str | None:
        if not 0 <= self.count <= MOST_DEALT:
            return f"At most {MOST_DEALT} landmarks are dealt (LM2)."
        if not set(self.pool) <= set(LANDMARKS) or len(set(self.pool)) < len(self.pool):
            return f"The landmarks are {listing(LANDMARKS)}, each at most once."
        if self.fate != "kept" and not own_landmarks(board):
            return "This map has no ferry or tower of its own (LM4)."
        for name in self.pool:
            if name in self._brought(board):
                return f"{opening_title(name)} comes with this map, and is not dealt (LM4)."
        if 0 < len(self.pool) < self.count:
            return f"To deal {self.count}, name at least {counted(self.count, 'landmark')} (LM2)."
        return None

    def set_out(self, state: State) -> Steps:
        """Put the map's own in place. The steps follow the seating."""
        board = state.map
        by_card = own_landmarks(board) if self.fate == "placed" else ()
        kept = {name: board.landmarks[name] for name in self._brought(board) if name not in by_card}
        lot = Lot(by_card, self.pool or self._usual_pool(state), self.count, self.any_suit)
        return *bring_landmarks(state, kept), *deal_landmarks(next(iter(state.players)), lot)

    def _usual_pool(self, state: State) -> tuple[str, ...]:
        """Our ruling: two players follow the advice against some (LM9)."""
        names = (name for name in LANDMARKS if self.count and name not in state.map.landmarks)
        return tuple(
            it for it in names if len(state.players) > 2 or LANDMARKS[it].suits_two_players
        )

    def _brought(self, board: Map) -> list[str]:
        dropped = own_landmarks(board) if self.fate == "dropped" else ()
        return [name for name in board.landmarks if name not in dropped]
