"""The cursor while a move is being picked: in the panel's list, or on the map."""

from collections.abc import Iterable, Mapping

from engine.game import Refusal
from engine.root.actions import Action, Attack, Move
from engine.root.factions.marquise import March
from engine.root.movement import move_fault, origins
from engine.root.player import Player
from engine.root.state import State
from engine.root.view import View
from tui.board import Answer, Scene, Several, StepBack
from tui.canvas import Canvas
from tui.keys import Key
from tui.pages.page import window
from tui.picker import NumberKeys, Picker, Spot
from tui.root import choosing, previews
from tui.root.choosing import Row, Step, Verb
from tui.root.woodland import Place
from tui.text import Line, inked


def places(steps: Iterable[Step]) -> list[Place]:
    return [step for step in steps if isinstance(step, int | str)]


class Chooser:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self._view = scene, scene.view
        self.picker = picker = Picker(choosing.paths(scene.view, scene.legal))
        self._menu = choosing.menu(scene.view, picker.options)
        self._barred: Step | None = None
        """The unavailable action that the cursor is on, to read why."""
        self._numbers = NumberKeys(12)
        if len(picker.options) == 1 and picker.move is None:
            picker.choose()

    @property
    def on_map(self) -> bool:
        return isinstance(self.picker.cursor, int | str)

    @property
    def attack(self) -> Attack | None:
        move = self.picker.move
        return move if isinstance(move, Attack) and not self._barred else None

    def press(self, key: Key, spots: Mapping[Place, Spot]) -> Answer:
        picker, number = self.picker, self._numbers.read(key)
        if number is not None:
            return self._type(number, key)
        if key.command == "back" and not picker.chosen:
            return StepBack()
        if not self.on_map and not picker.chosen and key.stride:
            rows = list(self._menu)
            self._point(rows[(rows.index(self._current) + key.stride) % len(rows)])
            return None
        if self._barred:
            return None
        move = picker.press(key, dict(spots.items()))
        if move is not None and picker.pointed[0] == Verb(March):
            return Several((March(), move))
        return move

    def prompt(self) -> tuple[Line, Line]:
        picker, view = self.picker, self._view
        asked = view.prompt or ""
        if picker.chosen:
            example = self._example()
            verb = picker.chosen[0] if isinstance(picker.chosen[0], Verb) else Verb(type(example))
            asked = choosing.question(view, verb, self._field())
            if len(self._menu) == 1 or len(picker.after(())) == 1:
                asked = f"{view.prompt} {asked.partition(': ')[2].capitalize()}"
        if self._barred:
            return [(asked, "bold")], [(self._menu[self._barred] or "", "gold")]
        move = picker.move
        if (
            move is None
            and isinstance(self._example(pointed=True), Move)
            and len(places(picker.pointed)) == 2
        ):
            move = self._example(pointed=True)
            told = previews.preview(view, picker.cursor, move).replace("Then", "With all of them,")
            return [(asked, "bold")], [told]
        return [(asked, "bold")], [previews.preview(view, picker.cursor, move)]

    def draw_list(self, canvas: Canvas) -> int:
        """Returns the rows that it took."""
        rows = self._rows()
        shown = window(rows.index(self._current), len(rows), canvas.height)
        for y, index in enumerate(shown):
            step = rows[index]
            assert isinstance(step, Verb | Row)
            out = not self.picker.chosen and self._menu.get(step)
            label = choosing.label(self._view, step, canvas.width - 3)
            if step == self._current:
                ink = "reverse muted" if out else "reverse bold"
                label = [("".join(inked(span)[0] for span in label), ink)]
            elif out:
                label = [(inked(span)[0], "faint") for span in label]
            more = "↑" if y == 0 < index else "↓" if index == shown[-1] < len(rows) - 1 else " "
            sign = "▸" if step == self._current else more
            key = "×" if out else self._shortcut(index, step)
            canvas.put(0, y, (sign, "bold"), (f"{key} ", "faint" if out else "teal"), *label)
        return len(shown)

    @property
    def _current(self) -> Step:
        return self._barred or self.picker.cursor

    def _rows(self) -> list[Step]:
        return self.picker.options if self.picker.chosen else list(self._menu)

    def _shortcut(self, index: int, step: Verb | Row) -> str:
        """An amount is its own number; other rows count from 1, and 0 is always the last."""
        if isinstance(step, Row) and step.field == "count":
            return " "
        return str(index + 1) if index < 9 else "0" if index == len(self._rows()) - 1 else " "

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
        elif int(key.character) <= len(rows := self._rows()):
            self._point(rows[int(key.character) - 1])
            self._numbers = NumberKeys(12)
            if not self._barred and picker.move is None:
                picker.choose()
        return None

    def _example(self, *, pointed: bool = False) -> Action:
        """The first move that begins with what is chosen, or with what is pointed at."""
        start = self.picker.pointed if pointed else self.picker.chosen
        move = next(move for path, move in self.picker.paths.items() if path[: len(start)] == start)
        assert isinstance(move, Action)
        return move

    def _field(self) -> str:
        picker = self.picker
        return choosing.next_field(picker.pointed, self._example(), len(picker.chosen))

    def _why_out(self, clearing: int) -> str:
        if clearing == 0:
            return "Clearings run from 1 to 12."
        view, field = self._view, self._field()
        move = choosing.aimed_at(self._example(), field, clearing)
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
