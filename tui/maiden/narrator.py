"""The Maiden in the Forest's play in words."""

from engine.maiden import forecast
from engine.maiden.events import Move, spell
from engine.maiden.game import View
from tui.narrator import Narrator


class MaidenNarrator(Narrator[View]):
    def question(self, view: View) -> str:
        if view.phase == "day":
            return "Swap trees with an object, or go on to the night."
        return "Play a pattern, or sleep."

    def move(self, view: View, move: Move) -> str:
        return spell(move)

    def warning(self, view: View, move: Move) -> str | None:
        return forecast.warning(view, move)
