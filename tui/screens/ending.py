"""The end screen, over the final board."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from tui.presenter import AnyPresenter
from tui.screens.base import Dialog, passed_on
from tui.widgets.bindings import arrow, go_back
from tui.widgets.button import Button
from tui.widgets.footer import KeyFooter
from tui.widgets.text import BLANK, joined, line

if TYPE_CHECKING:
    from tui.screens.board import BoardScreen

LOCAL_CHOICES = {
    "Review": "review",
    "Same deal again": "same_deal",
    "New game": "new_game",
    "Menu": "app.menu",
}
_NARROWEST_PADDED = 62
"""In a narrower terminal the buttons need the whole width of the box."""


class Result(NamedTuple):
    title: str
    lines: Sequence[Content]
    is_loss: bool


def result_of(screen: "BoardScreen", reason: str) -> Result:
    """As the seat on the screen meets it."""
    outcome, seat = screen.table.outcome, screen.seat
    is_loss = bool(outcome and (seat not in outcome.winners if seat else not outcome.winners))
    title = "Game over" if not (outcome and seat) else "You lose" if is_loss else "You win"
    seed = line((f"Seed {screen.table.setup.seed}", "$muted"))
    return Result(title, [line(reason), BLANK, *screen.board.verdict(), BLANK, seed], is_loss)


class EndingDialog(Dialog[str]):
    """Its result is an action for the screen beneath, if any."""

    has_palette = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up,shift+tab", "app.focus_previous", "pick", key_display="←→"),
        Binding("right,down,tab", "app.focus_next", show=False),
        *arrow("left", "app.focus_previous")[1:],
        *arrow("right", "app.focus_next")[1:],
        Binding("enter,space", "press", "ok", key_display="enter", priority=True),
        go_back(label=""),
        passed_on("undo", "undo"),
        passed_on("lines", "lines"),
        passed_on("review", "review"),
        passed_on("log", "log"),
        passed_on("menu", action="app.menu"),
        passed_on("open", action="app.saved_games"),
        passed_on("news", action="focused.pages('News')"),
        passed_on("look", action="focused.look"),
        *map(passed_on, ("redo", "branch", "save", "players")),
    ]

    def __init__(self, result: Result, choices: Mapping[str, str], presenter: AnyPresenter) -> None:
        """`choices` gives the action for each button, besides the one to see the board."""
        super().__init__()
        self._result, self.presenter = result, presenter
        self._choices = {"See the board": "", **choices}

    def compose(self) -> ComposeResult:
        with Vertical(classes="box -loss" if self._result.is_loss else "box") as box:
            box.border_title = f" {self._result.title} "
            yield Static(joined("\n", (it or " " for it in self._result.lines)))
            yield Horizontal(*(Button(it, name=it) for it in self._choices))
        yield KeyFooter()

    def on_mount(self) -> None:
        self.focus_next()

    def on_resize(self) -> None:
        if self.size.width < _NARROWEST_PADDED:
            self.query_one(".box").styles.padding = (1, 0)

    def on_mouse_scroll_down(self) -> None:
        self.focus_next()

    def on_mouse_scroll_up(self) -> None:
        self.focus_previous()

    def action_press(self) -> None:
        self.dismiss(self._choices[self.focused.name or ""] if self.focused else "")

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        if self.is_active:
            self.dismiss(self._choices[pressed.button.name or ""])
