"""A board with its heading and prompt: all that it takes to make a move, at any table."""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.content import Content
from textual.notifications import SeverityLevel

from engine.game import Event, Refusal, Seat
from engine.session.table import Table
from tui.boards import board_of
from tui.presenter import AnyPresenter
from tui.registry import PRESENTERS
from tui.scene import Scene
from tui.screens.base import Explanation, Page
from tui.widgets.bindings import command
from tui.widgets.board import Board
from tui.widgets.footer import KeyFooter
from tui.widgets.log import told
from tui.widgets.prompt import Prompt
from tui.widgets.text import Heading, joined, line
from tui.widgets.thrifty import Clear, Steady

SMALLEST = (60, 20)
NOTICE_STYLES = {"information": "$teal", "warning": "$gold", "error": "bold $red"}


class BoardWindow(ScrollableContainer, Clear, can_focus=False, inherit_bindings=False):
    """In a small terminal the board keeps its size, and this scrolls to follow the cursor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "page_left", show=False),
        Binding("end", "page_right", show=False),
    ]


class BoardScreen(Page[None], Steady):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "go_on", "ok", key_display="enter"),
        command("log", "log"),
        command("type", "type"),
    ]
    presenter: AnyPresenter

    def __init__(self, table: Table, seat: Seat | None) -> None:
        super().__init__()
        self.table, self.presenter = table, PRESENTERS[table.game.name]
        self.seat = seat
        """Whose secrets are on the screen."""
        self.board = board_of(table.game.name)(self.scene())
        self.heading, self._prompt = Heading(), Prompt()
        self._window = BoardWindow(self.board)
        self.notice: tuple[str, SeverityLevel] | None = None
        """Shown in place of the preview until the next key."""
        self._warned_of: Event | None = None

    # What each kind of table fills in

    def scene(self) -> Scene[Any]:
        raise NotImplementedError

    def whereabouts(self) -> str:
        """A few words for the end of the heading."""
        raise NotImplementedError

    def prompt(self) -> tuple[Content, Content]:
        raise NotImplementedError

    def play(self, *moves: Event) -> None:
        """Raises `Refusal`, as does `step_back`."""

    def step_back(self) -> None:
        """Return to the previous question of an action."""

    def failure(self) -> str | None:
        """Why the game is not being saved, if it is not."""
        return None

    def action_go_on(self) -> None:
        """Enter, while the board has nothing to pick."""

    # Showing

    def compose(self) -> ComposeResult:
        yield self.heading
        yield self._window
        yield self._prompt
        yield KeyFooter()

    def on_mount(self) -> None:
        self.set_focus(self.board, scroll_visible=False)
        self.watch(self._prompt, "covers_board", self.board.spare_last_row)
        self.show_words()
        self.import_ahead("reference")

    def _import(self, screens: Iterable[str]) -> None:
        if self.is_active:
            self.board.reference_pages()
        super()._import(screens)

    def on_resize(self) -> None:
        self.show_heading()
        self.call_after_refresh(self._follow_cursor)

    def show_position(self) -> None:
        self.board.show(self.scene())
        self._warned_of = None
        self.show_words()
        self.call_after_refresh(self._follow_cursor)

    def show_words(self) -> None:
        self.show_heading()
        self.show_prompt()

    def show_heading(self) -> None:
        (width, height), failure = self.app.size, self.failure()
        self.heading.set_class(failure is not None, "-failure")
        if failure:
            self.heading.show(f" NOT SAVED: {self.app.profile.fit_to_show(failure)}")
        elif width < SMALLEST[0] or height < SMALLEST[1]:
            self.heading.show((f"Weald needs {SMALLEST[0]}x{SMALLEST[1]} or more.", "$gold"))
        else:
            title = line((self.table.game.title, "bold $green"), f" · {self.caption()}")
            self.heading.show(title, *self.asides())

    def asides(self) -> list[str]:
        """For the end of the heading, which takes the first that fits."""
        move = f"move {self.move_number()}"
        return [f"{move} · {self.whereabouts()}", move]

    def caption(self) -> str:
        return self.presenter.caption(self.board.view)

    def move_number(self) -> int:
        return self.table.history.cursor.moves

    def show_prompt(self) -> None:
        question, detail = self.prompt()
        if self.notice:
            detail = line((self.notice[0], NOTICE_STYLES[self.notice[1]]))
        self._prompt.ask(question, detail)

    def show_notice(self, message: str, severity: SeverityLevel) -> bool:
        self.notice = message, severity
        if self.is_mounted:
            self.show_words()  # the heading too, as the notice may be of a failed save
        return True

    def _follow_cursor(self) -> None:
        window = self._window
        if window.max_scroll_x or window.max_scroll_y:
            wanted = self.board.cursor_region().translate(-self.board.region.offset)
            window.scroll_to_region(wanted, animate=False)

    def last_deeds(self) -> Content:
        """The line for the latest action, without whatever the next turn began with."""
        effects = takewhile(lambda it: not it.heading, self.table.last_action(self.seat))
        news = self.board.narrator.news(reversed(list(effects)), self.board.reader)
        said = joined(" · ", [told(it, self.board.log_colours) for it in news][::-1])
        return said.truncate(self.app.size.width, ellipsis=True)

    def explanation(self) -> Explanation | None:
        explained = self.board.explain()
        return explained and Explanation(*explained)

    # Messages and keys

    def on_key(self, key: events.Key) -> None:
        if self.notice:
            self.notice = None
            self.show_prompt()

    def on_board_pointed(self, pointed: Board.Pointed) -> None:
        pointed.stop()
        self.notice = (pointed.refusal, "warning") if pointed.refusal else self.notice
        self.show_prompt()
        self._follow_cursor()

    def on_board_chosen(self, chosen: Board.Chosen) -> None:
        self.notice = None
        self.app.attempt(self.play, *chosen.moves)

    def on_board_stepped_back(self) -> None:
        self.app.attempt(self.step_back)

    def on_board_page_wanted(self, wanted: Board.PageWanted) -> None:
        from tui.screens.reference import ReferenceScreen

        self.app.push_screen(ReferenceScreen(self.board, self.presenter, wanted.title))

    def action_log(self) -> None:
        from tui.screens.log import LogScreen

        self.app.push_screen(LogScreen(self.board, self.presenter))

    def action_type(self) -> None:
        from tui.screens.ask import AskDialog
        from tui.widgets.fields import Completer

        if not (legal := self._spelt_moves()):
            raise Refusal("Moves are typed when it is your decision.")
        advice = f"Such as: {', '.join(dict.fromkeys((legal[0], legal[-1])))}"
        completer, history = Completer(lambda _: legal, is_exact=False), self.app.typed_moves
        ask = AskDialog("Move:", advice, self._play_typed, completer=completer, history=history)
        self.app.push_screen(ask)

    def palette_commands(self) -> Iterable[SystemCommand]:
        for move in self.board.scene.legal:
            words = self.board.move_words(move)
            play = partial(self.app.attempt, self._play_from_palette, move)
            yield SystemCommand(f"Play: {words}", "", play, discover=False)

    def _play_from_palette(self, move: Event) -> None:
        """The palette has closed, so a second Enter will go to the board."""
        if self.board.warning(move):
            self.board.point_at([move])
            self.board.action_select()
        else:
            self._play_typed(self.table.game.spell(move))

    def _spelt_moves(self) -> list[str]:
        return [self.table.game.spell(move) for move in self.board.scene.legal]

    def _play_typed(self, text: str) -> None:
        move = self.table.game.parse(text, self.board.scene.legal)
        if objection := self.board.scene.objection(move):
            raise Refusal(objection)
        if move != self._warned_of and (warning := self.board.warning(move)):
            self._warned_of = move
            raise Refusal(f"{warning} Enter again to do it.")
        self.play(move)
        if [text] != self.app.typed_moves[-1:]:
            self.app.typed_moves[:] = [*self.app.typed_moves[-99:], text]
