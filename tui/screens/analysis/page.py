"""The layout of the analysis screen, whether it studies a saved game or a recorded one."""

from textual.app import ComposeResult
from textual.notifications import SeverityLevel
from textual.widget import Widget

from tui.presenter import AnyPresenter
from tui.screens.analysis.frame import Divider, TopRow
from tui.screens.analysis.side import SidePanel
from tui.screens.base import Page, Result
from tui.widgets.board import AnyBoard
from tui.widgets.footer import KeyFooter
from tui.widgets.thrifty import Clear


class AnalysisPage(Page[Result]):
    """A subclass makes the board and the list of turns."""

    has_own_keys = True
    presenter: AnyPresenter
    board: AnyBoard
    _lines: Widget

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._side = TopRow(), SidePanel()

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

    def action_enlarge(self) -> None:
        self.toggle_class("-tree")
