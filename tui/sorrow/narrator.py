"""One for Sorrow's play in words."""

from engine.sorrow.events import Move, spell
from engine.sorrow.preview import preview
from engine.sorrow.view import View
from tui.narrator import Narrator


class SorrowNarrator(Narrator[View]):
    def question(self, view: View) -> str:
        return "Use the top Magpie's ability?" if view.phase == "ability" else "How many cards fly?"

    def move(self, view: View, move: Move) -> str:
        return spell(move)

    def warning(self, view: View, move: Move) -> str | None:
        return "This move loses the game." if preview(view, move).loses else None
