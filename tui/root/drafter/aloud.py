"""A seat in a draft, for line mode."""

from collections.abc import Iterable

from engine.root.model.player import Player
from engine.root.model.state import State
from tui.root.faction_aloud import FactionAloud


class DrafterAloud(FactionAloud):
    how_to_play = (
        "The last player picks a faction first. Type draft, then a faction in the pool.",
    )

    def board(self, known: State, me: Player) -> Iterable[str]:
        return ("No faction yet.",)


ALOUD = DrafterAloud()
