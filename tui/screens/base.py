"""What every screen and dialog of the app has."""

from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from textual import on
from textual.app import SystemCommand
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Resize, ScreenResume
from textual.notifications import SeverityLevel
from textual.reactive import var
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from tui.presenter import AnyPresenter
from tui.widgets.bindings import command
from tui.widgets.footer import KeyFooter

if TYPE_CHECKING:
    from tui.app import WealdApp

Result = TypeVar("Result")

_FIRST_GLANCE = 0.05
"""In seconds."""
_WIDTHS = [(0, "-narrow"), (116, "-wide"), (160, "-huge")]
_HEIGHTS = [(0, "-short"), (24, "-usual"), (39, "-tall"), (50, "-towering")]


class Explanation(NamedTuple):
    """What help says first: the question, the thing under the cursor, and the rules for them."""

    lines: Sequence[Content]
    rules: Sequence[str]


class Page(Screen[Result], inherit_bindings=False):
    app: "WealdApp"
    focused: var[Widget | None] = var(None, init=False)  # the stock one repaints the whole screen

    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS

    presenter: AnyPresenter | None = None
    has_own_keys: ClassVar[bool] = False
    """Whether its keys are so unlike the usual ones that help should open on them."""
    has_palette: ClassVar[bool] = True

    def __init__(self) -> None:
        super().__init__()
        self._size_heard = self.app.size
        # Left to the first resize, these would have every widget styled and laid out twice.
        for length, breakpoints in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class(max(it for it in breakpoints if it[0] <= length)[1], update=False)

    @on(ScreenResume)
    async def _prepare_first_frame(self, resumed: ScreenResume) -> None:
        # No screen outlives its place on the stack, so none needs styling a second time.
        resumed.refresh_styles = False
        for footer in self.query_children(KeyFooter):
            await footer.catch_up()

    @on(Resize)
    def _skip_needless_layout(self, resized: Resize) -> None:
        """Each layout announces its size, which Textual answers with another layout."""
        if resized.size == self._size_heard:
            resized.prevent_default()
        self._size_heard = resized.size

    def import_ahead(self, *screens: str) -> None:
        """While the player takes this screen in, so that neither it nor the next one waits."""
        self.call_after_refresh(self.set_timer, _FIRST_GLANCE, partial(self._import, screens))

    def _import(self, screens: Iterable[str]) -> None:
        for screen in screens if self.is_active else ():
            import_module(f"tui.screens.{screen}")

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        """Returns whether the screen has a place of its own for it."""
        return False

    def helped_game(self) -> AnyPresenter | None:
        """The game that help is about, here."""
        return self.presenter

    def explanation(self) -> Explanation | None:
        return None

    def palette_commands(self) -> Iterable[SystemCommand]:
        """What the palette offers here besides the keys."""
        return ()

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        """A double click asks twice, and Textual would then close the screen beneath as well."""
        return super().dismiss(result) if self.is_active else AwaitComplete()

    def action_back(self) -> None:
        self.dismiss()


class Dialog(Page[Result], ModalScreen[Result], inherit_bindings=False):
    """The screen beneath stays in view."""

    has_palette = False
    BINDINGS: ClassVar[list[BindingType]] = [
        command("help", "help", action="app.help"),
        command("quit", "quit", action="app.quit"),
        Binding("ctrl+c", "app.quit", show=False),
    ]


def passed_on(name: str, label: str = "", action: str = "") -> Binding:
    """A command that puts a dialog away, with its action as the result for the screen beneath."""
    return command(name, label, action=f"dismiss({action or name!r})")
