"""It goes by its number, and has no board."""

from collections.abc import Iterator

from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.draft import NUMBERS
from tui.root.faction_look import FactionLook
from tui.widgets.text import Part


class DrafterLook(FactionLook):
    colour = "$teal"

    def board(self, known: State, me: Player, width: int) -> Iterator[Part]:
        yield "Yet to pick a faction", "$muted"


LOOKS = {it: type("Numbered", (DrafterLook,), {"letter": f"P{it}"})() for it in NUMBERS}
