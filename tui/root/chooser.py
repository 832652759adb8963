"""The cursor while a move is being picked: in the panel's list, or on the map."""

from collections.abc import Mapping, Sequence

from engine.game import Event, Refusal
from engine.root.actions import Action, Attack, Move
from engine.root.factions.marquise import March
from engine.root.maps import CLEARINGS
from engine.root.movement import move_fault, origins
from engine.root.player import Player
from engine.root.state import Battle, State
from engine.root.view import View
from tui.board import Answer, Scene, Several, StepBack
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import window
from tui.picker import NumberKeys, Picker, Spot
from tui.root import choosing, labels, previews
from tui.root.choosing import Path, Row, Step, Verb
from tui.root.plan import Place
from tui.text import Line, inked, length


class Chooser:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self._view = scene, scene.view
        self.picker = picker = Picker(choosing.paths(scene.view, scene.legal))
        self._menu = choosing.menu(scene.view, picker.options)
        self._barred: Step | None = None
        """The unavailable action that the cursor is on, to read why."""
        self._numbers = NumberKeys(len(CLEARINGS))
        self._skip_ahead()
        self._start = picker.chosen

    @property
    def action(self) -> type[Action]:
        """The kind of move that is being picked, or pointed at."""
        first = self._barred or self.picker.pointed[0]
        return first.kind if isinstance(first, Verb) else type(self._example(self.picker.pointed))

    @property
    def cursor(self) -> Step:
        return self._barred or self.picker.cursor

    @property
    def rows(self) -> list[Step]:
        return self.picker.options if self.picker.chosen else list(self._menu)

    @property
    def on_map(self) -> bool:
        return isinstance(self.picker.cursor, int | str)

    @property
    def battle(self) -> Battle | None:
        """The one that Enter would start."""
        move, seat = self.picker.move, self._scene.seat
        if seat and isinstance(move, Attack) and not self._barred:
            return Battle(seat, move.seat, move.clearing)
        return None

    def press(self, key: Key, spots: Mapping[Place, Spot]) -> Answer:
        picker, number = self.picker, self._numbers.read(key)
        if number is not None:
            return self._type(number, key)
        if key.command == "back":
            return self._back(key)
        if not self.on_map and not picker.chosen and key.stride:
            rows = list(self._menu)
            self._point(rows[(rows.index(self.cursor) + key.stride) % len(rows)])
            return None
        if self._barred:
            return None
        move = picker.press(key, dict(spots.items()))
        if move is None and key.command == "select":
            self._skip_ahead()
        elif move is not None and picker.pointed[0] == Verb(March):
            return Several((March(), move))
        return move

    def question(self) -> str:
        view, picker = self._view, self.picker
        if not picker.chosen:
            return labels.opening(view, self._scene.legal)
        is_settled = len(picker.options) == 1 and not self.on_map
        asked = "go ahead?" if is_settled else labels.question(self._field())
        example = self._example(picker.chosen)
        if len(self._menu) == 1 and isinstance(picker.chosen[0], Verb) and not picker.chosen[1:]:
            return f"{labels.opening(view, self._scene.legal)} {asked.capitalize()}"
        return f"{labels.so_far(view, example, picker.chosen)}: {asked}"

    def detail(self) -> Line:
        """What the step under the cursor would do, or why it is out."""
        if self._barred:
            return [(self._menu[self._barred] or "", "gold")]
        pointed = self.picker.pointed
        if told := previews.preview(self._view, pointed, self._moves(pointed)):
            return told
        typing = ", or type a clearing's number" * isinstance(self.cursor, int)
        return [(f"Point with the arrows{typing}." * self.on_map, "muted")]

    def draw_list(self, canvas: Canvas) -> int:
        """Returns the rows that it took."""
        rows = self.rows
        shown = window(rows.index(self.cursor), len(rows), canvas.height)
        for y, index in enumerate(shown):
            step = rows[index]
            assert isinstance(step, Verb | Row)
            more = "↑" if y == 0 < index else "↓" if index == shown[-1] < len(rows) - 1 else " "
            canvas.put(0, y, ("▸" if step == self.cursor else more, "bold"))
            self._draw_row(canvas.area(1, y, height=1), index, step)
        return len(shown)

    def _draw_row(self, row: Canvas, index: int, step: Verb | Row) -> None:
        label = labels.label(self._view, step, row.width - 2)
        text, is_current = "".join(inked(span)[0] for span in label), step == self.cursor
        if step in self.picker.options:
            shown = [(text, "reverse bold")] if is_current else label
            row.put(0, 0, (f"{self._shortcut(index, step)} ", "teal"), *shown)
            return
        assert isinstance(step, Verb)
        assert self._view.me
        x = row.put(0, 0, ("× ", "faint"), (text, "reverse muted" if is_current else "muted"))
        lack = [(labels.lack(self._view.me, step.kind), "faint")]
        if x + length(lack) < row.width:
            row.right(0, *lack)

    def point_at(self, moves: Sequence[Event]) -> None:
        self._barred = None
        if isinstance(moves[0], March) and not moves[1:]:  # its one first move needs no asking
            moves = [next(it for path, it in self.picker.paths.items() if path[0] == Verb(March))]
        self.picker.point_at(next(move for move in moves if not isinstance(move, March)))

    def _skip_ahead(self) -> None:
        """Past steps with one option. A move's last step always waits for its key."""
        while len(self.picker.options) == 1 and self.picker.move is None:
            self.picker.choose()

    def _back(self, key: Key) -> StepBack | None:
        """To the last step at which there was a choice."""
        picker = self.picker
        if picker.chosen == self._start:
            return StepBack()
        picker.press(key)
        while len(picker.options) == 1 and picker.chosen:
            picker.press(key)
        return None

    def _shortcut(self, index: int, step: Verb | Row) -> str:
        """An amount is its own number; other rows count from 1, and 0 is always the last."""
        if isinstance(step, Row) and step.field == "count":
            return " "
        return str(index + 1) if index < 9 else "0" if index == len(self.rows) - 1 else " "

    def _point(self, step: Step) -> None:
        self._barred = None if step in self.picker.options else step
        if self._barred is None:
            self.picker.cursor = step

    def _type(self, number: int, key: Key) -> Answer:
        picker, cursor = self.picker, self.picker.cursor
        if self.on_map:
            if number not in picker.options:
                raise Refusal(self._why_out(number))
            picker.cursor = number
        elif isinstance(cursor, Row) and cursor.field == "count":
            if Row("count", number) not in picker.options:
                raise Refusal(f"From 1 to {len(picker.options)} can go.")
            picker.cursor = Row("count", number)
        elif int(key.character) <= len(rows := self.rows):
            self._point(rows[int(key.character) - 1])
            self._numbers = NumberKeys(len(CLEARINGS))
            if not self._barred and picker.move is None:
                picker.choose()
                self._skip_ahead()
        return None

    def _moves(self, start: Path) -> list[Action]:
        """Those that begin with these steps."""
        paths = self.picker.paths.items()
        return [it for path, it in paths if path[: len(start)] == start and isinstance(it, Action)]

    def _example(self, start: Path) -> Action:
        return self._moves(start)[0]

    def _field(self) -> str:
        picker = self.picker
        return choosing.next_field(picker.pointed, self._example(picker.chosen), len(picker.chosen))

    def _why_out(self, clearing: int) -> str:
        if clearing == 0:
            return "Clearings run from 1 to 12."
        view, field = self._view, self._field()
        move = choosing.aimed_at(self._example(self.picker.chosen), field, clearing)
        if isinstance(move, Move):
            assert view.me
            if fault := _move_fault(view.known, view.me, move, picking_origin=field == "origin"):
                return fault
        return self._scene.objection(move) or f"{clearing} cannot be picked now."


def _move_fault(known: State, me: Player, move: Move, *, picking_origin: bool) -> str | None:
    """Asked of the shared rule, since the first move of a march is not yet a legal event."""
    if not picking_origin:
        return move_fault(known, me, move)
    if not me.warriors[move.origin]:
        return f"You have no warriors in {move.origin}."
    if not origins(known, me) >> move.origin & 1:
        return f"You rule neither {move.origin} nor any clearing next to it (C26)."
    return f"No card left in this column matches {move.origin} (E12)."
