"""What the analysis screen has, whether it studies a saved game or a recorded one."""

import asyncio
from collections.abc import Sequence
from typing import Final

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.notifications import SeverityLevel
from textual.widget import Widget
from textual.worker import Worker

from engine.game import BEST_TURNS, Candidate, Refusal
from tui.presenter import AnyPresenter
from tui.screens.analysis.frame import Divider, TopRow
from tui.screens.analysis.side import SidePanel
from tui.screens.base import Page, Result
from tui.widgets.board import AnyBoard
from tui.widgets.footer import KeyFooter
from tui.widgets.thrifty import Clear

ADVICE: Final = "advice"
"""The group of the workers that evaluate."""
TRY_A_BEST_TURN: Final = (
    Binding("1", "try(0)", show=False, key_display="1-3", tooltip="Play a best turn out"),
    *(Binding(str(n + 1), f"try({n})", show=False) for n in range(1, BEST_TURNS)),
)
_REST_SECONDS: Final = 0.12
"""Longer than the gap between the repeats of a key that is held down."""


class AnalysisPage(Page[Result]):
    """A subclass makes the board and the list of turns."""

    has_own_keys = True
    presenter: AnyPresenter
    board: AnyBoard
    _lines: Widget

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._side = TopRow(), SidePanel()
        self._is_walking = False
        """Whether the cursor has yet to rest, and the evaluation waits for it."""
        self.disable_messages(Worker.StateChanged)  # each key would send three, which nobody reads

    def compose(self) -> ComposeResult:
        yield self._heading
        game = f"-{self.presenter.game.name}"
        yield Clear(self.board, Divider(), self._side, id="above", classes=game)
        yield Clear(id="rule")
        yield self._lines
        yield KeyFooter()

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        """In the side panel, as a toast would cover the list."""
        self._side.tell((message, "$teal" if severity == "information" else "$gold"))
        self._side.redraw()
        return True

    def _wait_for_rest(self) -> None:
        """An evaluation that flickered past at every step would be unreadable, and slow to send."""
        self._is_walking = True
        self._rest()

    @work(exclusive=True, group="rest")
    async def _rest(self) -> None:
        await asyncio.sleep(_REST_SECONDS)
        self._is_walking = False
        self._carry_on()
        self._show_side()

    def _carry_on(self) -> None:
        """Start whatever evaluating is due at the cursor."""
        raise NotImplementedError

    def _show_side(self) -> None:
        raise NotImplementedError

    def _best_turn(self, turns: Sequence[Candidate] | None, place: int) -> Candidate:
        """The one that is to be played out. `turns` is None while they are being sought."""
        if not self.has_class("-evaluating"):
            raise Refusal(self.app.profile.keymap.fill("Press {evaluate} for the best turns."))
        if turns is None:
            raise Refusal("Still thinking.")
        if place >= len(turns):
            raise Refusal("No such turn is on offer here.")
        return turns[place]

    def action_enlarge(self) -> None:
        self.toggle_class("-tree")
