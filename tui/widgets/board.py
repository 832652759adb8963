"""What the boards share: each is given a scene, and posts a message when a move is chosen."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from engine.effects import Effect, News
from engine.game import Event, Refusal, Seat
from engine.words import uncited
from tui.narrator import AnyNarrator
from tui.picker import Answer, Direction, GiveUp, Picker, Spot, StepBack, extended, nearest
from tui.scene import Scene, View
from tui.widgets.bindings import arrow, command, go_back
from tui.widgets.text import BLANK, line
from tui.widgets.thrifty import Clear

if TYPE_CHECKING:
    from tui.app import WealdApp

BoardPicker = TypeVar("BoardPicker", bound=Picker[Any])


@dataclass(frozen=True)
class Marks:
    """The places to point out. Every board uses the same signs for them."""

    cursor: Hashable = None
    picked: Collection[Hashable] = ()
    targets: Collection[Hashable] = ()
    changed: Collection[Hashable] = ()

    def sign(self, place: Hashable) -> tuple[str, str] | None:
        if place == self.cursor:
            return "▸", ".board--cursor"
        if place in self.picked:
            return "+", ".board--cursor"
        return ("○", ".board--target") if place in self.targets else None

    def is_lit(self, place: Hashable) -> bool:
        return place == self.cursor or place in self.picked


CHANGED = ("•", ".board--changed")


class Board(Clear, Generic[View, BoardPicker], can_focus=True):
    """It keeps the focus itself. Its children only draw, and report clicks."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "steer('up')", "pick", key_display="←→"),
        command("up", action="steer('up')"),
        *arrow("down", "steer('down')"),
        *arrow("left", "steer('left')"),
        *arrow("right", "steer('right')"),
        Binding("enter,space", "select", "ok", key_display="enter"),
        go_back(),
        Binding("tab", "walk(1)", show=False),
        Binding("shift+tab", "walk(-1)", show=False),
        *(Binding(str(digit), f"digit({digit})", show=False) for digit in range(10)),
        command("look", "look"),
    ]
    COMPONENT_CLASSES: ClassVar[set[str]] = {"board--cursor", "board--target", "board--changed"}

    app: "WealdApp"
    narrator: ClassVar[AnyNarrator]
    log_colours: ClassVar[Mapping[str, str]] = {}
    """Words that the log writes in a colour of their own."""

    @dataclass
    class Chosen(Message):
        moves: tuple[Event, ...]
        """More than one only if they were picked as one."""

    class SteppedBack(Message):
        """The player backed out of a question that their own last move raised."""

    @dataclass
    class GaveUp(Message):
        reason: str

    @dataclass
    class Pointed(Message):
        """The cursor has moved, so `prompt` has something else to say."""

        refusal: str | None = None
        """Why what the player pointed at is out, if it is."""

    @dataclass
    class PageWanted(Message):
        title: str
        """That of one of its `reference_pages`."""

    @dataclass
    class Clicked(Message):
        """Posted by a child, for the board."""

        step: Hashable

    def __init__(self, scene: Scene[View], *, is_diagram: bool = False) -> None:
        """A diagram has no side panels and takes no keys."""
        super().__init__(classes="-diagram" * is_diagram)
        self.is_diagram, self.can_focus = is_diagram, not is_diagram
        self.scene: Scene[View] = scene
        self.examined: Any = None
        """The place that is being read, while the cursor roams freely."""
        self._looked_up = 0
        """The number that the latest keys spelt, while looking."""
        self._take(scene)

    def watch_has_focus(self, _has_focus: bool) -> None:
        """It looks the same either way, so its many children need not be styled again."""

    # What each game fills in

    def make_picker(self) -> BoardPicker:
        """For a scene with legal moves."""
        raise NotImplementedError

    def spots(self) -> Mapping[Any, Spot]:
        """Where each place is drawn."""
        raise NotImplementedError

    def paint(self) -> None:
        """Bring the children up to date with the scene and the cursor."""
        raise NotImplementedError

    def question(self, picker: BoardPicker) -> tuple[Content, Content]:
        """What is asked, and what the choice under the cursor would do."""
        raise NotImplementedError

    def describe(self, place: Any) -> tuple[Content, Content]:
        """A place's name, and all that there is to say of it."""
        raise NotImplementedError

    def rules_for(self, picker: BoardPicker) -> Sequence[str]:
        """The ids of the rules that bear on the question."""
        raise NotImplementedError

    def verdict(self) -> list[Content]:
        """How well a finished game went, for the end screen."""
        raise NotImplementedError

    def spare_last_row(self, is_covered: bool) -> None:
        """A long prompt lies over it, so move anything that must stay in sight."""

    def cursor_region(self) -> Region:
        """What must be in view in a window that has to scroll, in the screen's cells."""
        return self.region

    def reference_pages(self) -> Mapping[str, type["ReferencePage"]]:
        """Whatever the board has no room to show all the time, by title."""
        return {}

    # What a screen uses

    def show(self, scene: Scene[View]) -> None:
        self._take(scene)
        if scene.legal:
            self.examined = None
        if self.is_mounted:
            self.paint()

    @property
    def reader(self) -> Seat | None:
        """Whom the news calls `you`, by the id that the effects use."""
        return self.scene.seat

    def story(self) -> Iterator[News]:
        """The log, latest first."""
        return self.narrator.news(self.scene.story(), self.reader)

    def warning(self, move: Event) -> str | None:
        """Why the player should be asked twice about this move."""
        return self.narrator.warning(self.view, move)

    def show_story(self, story: Callable[[], Iterator[Effect]]) -> None:
        """The log has gained something, such as chat, while the position and cursor stay."""
        self.scene = replace(self.scene, story=story)
        self.paint()

    def move_words(self, move: Event) -> str:
        """A legal move, as this board offers it."""
        return self.narrator.move(self.view, move)

    def point_at(self, moves: Sequence[Event]) -> None:
        """Light the first of these, which is legal, so that Enter makes it."""
        assert self.picker
        self.examined = None
        self.picker.end_number()
        self.picker.point_at(moves)
        self._pointed()

    @property
    def is_warning(self) -> bool:
        """Whether it is waiting for a second Enter."""
        return self._flagged is not None

    def prompt(self) -> tuple[Content, Content] | None:
        """None while there is nothing to pick and nothing is being read."""
        if self.examined is not None:
            name, reading = self.describe(self.examined)
            return line(
                name, (" · You are looking. Enter goes back to the game.", "$muted")
            ), reading
        if self.picker is None:
            return None
        asked, consequence = self.question(self.picker)
        if number := self.picker.unfinished_number:
            return asked, line((f"{number}…", "$muted"))
        if self._flagged and (warning := self.warning(self._flagged)):
            return asked, line((f"{warning} Enter again to do it.", "bold $red"))
        return asked, consequence

    def explain(self) -> tuple[list[Content], Sequence[str]] | None:
        """For help: the question, the place under the cursor, and the ids of their rules."""
        if self.picker is None:
            return None
        place = self.picker.cursor if self.examined is None else self.examined
        about = [BLANK, *self.describe(place)] if place in self.spots() else []
        return [*self.question(self.picker), *about], self.rules_for(self.picker)

    # Keys and clicks

    def on_mount(self) -> None:
        self.paint()

    def action_steer(self, direction: Direction) -> None:
        spots = self.spots()
        if self.examined is not None:
            found = nearest(self.examined, direction, spots, spots)
            self.examined = self.examined if found is None else found
        elif self.picker:
            self.picker.steer(direction, spots)
        else:
            self.examined = next(iter(spots))
        self._pointed()

    def action_walk(self, stride: int) -> None:
        if self.examined is not None:
            places = list(self.spots())
            self.examined = places[(places.index(self.examined) + stride) % len(places)]
        elif self.picker:
            self.picker.walk(stride)
        else:
            return
        self._pointed()

    def action_select(self) -> None:
        if self.examined is not None:
            self.action_look()
        elif self.picker:
            try:
                self._answer(self.picker.press_enter())
            except Refusal as why:
                self._show_cursor(str(why))
        else:
            raise SkipAction

    def action_back(self) -> None:
        if self.examined is not None:
            self.action_look()
        elif self.picker is None:
            raise SkipAction
        else:
            self.picker.end_number()
            self._answer(None if self._flagged else self.picker.back())

    def action_look(self) -> None:
        spots, cursor = self.spots(), self.picker and self.picker.cursor
        start = cursor if cursor in spots else next(iter(spots))
        self.examined = start if self.examined is None else None
        self._pointed()

    def action_digit(self, digit: int) -> None:
        if self.picker and self.examined is None:
            self._show_cursor(self.picker.press_digit(digit))
            return
        numbered = [place for place in self.spots() if isinstance(place, int)]
        self._looked_up = extended(self._looked_up, digit, max(numbered)) or digit
        if self._looked_up in numbered:
            self.examined = self._looked_up
        self._show_cursor()

    def action_click(self, step: Hashable) -> None:
        """A first click points, and a click on what is pointed at picks it."""
        picker = self.picker
        if picker is None or (self.examined is not None and step in self.spots()):
            self.examined = step if step in self.spots() else self.examined
            self._pointed()
            return
        self.examined = None
        picker.end_number()
        was_pointed = picker.cursor == step
        try:
            picker.point(step)
        except Refusal as why:
            self._pointed(str(why))
        else:
            self._answer(picker.select() if was_pointed else None)

    def on_board_clicked(self, click: Clicked) -> None:
        click.stop()
        if not self.is_diagram:
            self.action_click(click.step)

    def on_mouse_scroll_down(self) -> None:
        self._wheel(1)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-1)

    def _wheel(self, stride: int) -> None:
        """It steps through the choices, unless the window is small and needs it for scrolling."""
        if isinstance(self.parent, Widget) and not self.parent.max_scroll_y:
            Board.action_walk(self, stride)

    def _take(self, scene: Scene[View]) -> None:
        self.scene, self.view = scene, scene.view
        self._flagged: Event | None = None
        """The move that the last key was warned about."""
        self._looked_up = 0
        self.picker: BoardPicker | None = self.make_picker() if scene.legal else None

    def _answer(self, answer: Answer) -> None:
        if isinstance(answer, GiveUp):
            self.post_message(self.GaveUp(answer.reason))
        elif isinstance(answer, StepBack):
            self.post_message(self.SteppedBack())
        elif answer is None:
            self._pointed()
        elif len(answer) == 1 and answer[0] != self._flagged and self.warning(answer[0]):
            self._pointed()
            self._flagged = answer[0]
        else:
            self.post_message(self.Chosen(answer))

    def _pointed(self, refusal: str | None = None) -> None:
        """After anything but a digit, which therefore ends the number being typed."""
        self._looked_up = 0
        withheld = self.picker.end_number() if self.picker else None
        self._show_cursor(refusal or withheld)

    def _show_cursor(self, refusal: str | None = None) -> None:
        self._flagged = None
        if self.is_mounted:
            # Straight to the screen, so that the prompt changes in the same frame as the board.
            self.screen.post_message(self.Pointed(refusal and uncited(refusal)))
            self.paint()


AnyBoard = Board[Any, Any]


class ReferencePage(Clear):
    """One of a board's `reference_pages`."""

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self.board = board

    def on_mount(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        """Show the board's scene as it now is."""
