"""What a request to undo would take back, shown to those who must answer it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from engine.effects import Effect, seen_by
from engine.game import CHANCE, Seat
from engine.history import Node
from engine.root.model.actions import ChanceOutcome
from engine.root.model.cards import HIDDEN
from engine.root.model.effects import CardPile, Looked, Rolled, Transfer
from tui.widgets.board import AnyBoard
from tui.widgets.log import told
from tui.widgets.text import joined


class UndoRequest(VerticalScroll, can_focus=False):
    """It lies over the board, and leaves the prompt and its keys in view."""

    BORDER_TITLE = "This would be undone"

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self._board, self._list = board, Static(markup=False)
        self._summary = Static(markup=False, id="summary")
        self._undone: Sequence[Node] = ()

    def compose(self) -> ComposeResult:
        yield from (self._summary, self._list)

    def show(self, undone: Sequence[Node], seat: Seat | None) -> None:
        """In the words of that seat's log, as a move's own text may name a hidden card."""
        if undone == self._undone:
            return
        self._undone, board = undone, self._board
        seen = (effect for node in undone for effect in reversed(seen_by(seat, node.effects)))
        lines = [told(it, board.log_colours) for it in board.narrator.news(seen, None)]
        self._list.update(joined("\n", lines[::-1] or ["Only a choice that changed nothing yet."]))
        self._summary.update(what_came_out(undone))
        self.set_class(bool(undone), "-open")
        self.scroll_home(animate=False)
        self.call_after_refresh(self.on_resize)

    def on_resize(self) -> None:
        self.border_subtitle = "↑↓ for more" if self.max_scroll_y else ""


def what_came_out(undone: Sequence[Node]) -> str:
    """From what everybody saw, so it reads the same for every seat."""
    dice = cards = ruin = False
    others: dict[str, None] = {}
    for node in undone:
        if isinstance(node.event, ChanceOutcome) and node.event.reveals:
            others[node.event.reveals] = None
            continue
        effects = seen_by(None, node.effects)
        is_roll = any(isinstance(it, Rolled) for it in effects)
        is_draw = not is_roll and node.parent is not None and node.parent.actor == CHANCE
        dice |= is_roll
        cards |= is_draw or any(map(_shows_cards, effects))
        ruin |= any(it.uncovers("") and not _shows_cards(it) for it in effects)
    return " ".join(
        [
            "Dice were rolled." if dice else f"No {'battle ' * bool(others)}dice were rolled.",
            "Cards were seen." if cards else "No cards were seen.",
            *["A ruin was explored."] * ruin,
            *others,
        ]
    )


def _shows_cards(effect: Effect) -> bool:
    """Whether a card was played, passed or looked at. One from the discards was known already."""
    match effect:
        case Transfer(thing=CardPile(cards, were_hidden)):
            return were_hidden or HIDDEN in cards
    return isinstance(effect, Looked)
