"""The cursor while a move is being picked: in the panel's list, or on the map."""

from collections.abc import Sequence

from engine.game import Event, Refusal
from engine.root.model.actions import Action, Move, as_plain
from engine.root.model.regions import OFF_MAP, only
from engine.root.model.view import View
from engine.root.rules.move import move_fault
from engine.root.rules.move import moves as moves_from
from engine.words import uncited
from tui.picker import Answer, Picker, StepBack
from tui.root import annex, choosing, labels, previews
from tui.root.steps import Path, Row, Step, Verb, places
from tui.scene import Scene
from tui.widgets.text import Part, line

_NAME_WIDTH = 30


class RootPicker(Picker[Step]):
    def __init__(self, scene: Scene[View]) -> None:
        self._scene, self._view = scene, scene.view
        spelt = choosing.paths(scene.view, scene.legal)
        self._whole = choosing.shortened(spelt)
        """Each move's path with the rows that go without asking."""
        super().__init__({path: spelt[whole] for path, whole in self._whole.items()})
        self._menu = choosing.menu(scene.view, self.options)
        self._barred: Step | None = None
        """The unavailable action that the cursor is on, to read why."""
        self._skip_ahead()
        self._start = self.chosen
        self.cursor = choosing.first_cursor(scene.view, self.options)

    @property
    def action(self) -> type[Action]:
        """The kind of move that is being picked, or pointed at."""
        return self.kind_at(self.lit)

    def kind_at(self, step: Step) -> type[Action]:
        """The kind of move that a row of the list leads to."""
        path = (*self.chosen, step)
        if isinstance(path[0], Verb):
            return path[0].kind
        return type(self._example(path if step in self.options else self.chosen))

    @property
    def lit(self) -> Step:
        """What the cursor is on, even if it is out."""
        return self._barred or self.cursor

    @property
    def leads_on(self) -> bool:
        return not self._barred and super().leads_on

    @property
    def rows(self) -> list[Step]:
        """The list in the panel, with the actions that are out."""
        return self.options if self.chosen else list(self._menu)

    @property
    def on_map(self) -> bool:
        return isinstance(self.cursor, int | str)

    @property
    def previewed(self) -> tuple[Action, ...]:
        """What Enter would play. Until a move's amount is picked, the move with every warrior."""
        moves = self._moves(self.pointed)
        has_route = isinstance(as_plain(moves[0]), Move) and places(self.pointed)[1:]
        if self._barred or not (self.move or has_route):
            return ()
        opens = self.action.opens_with_a_move
        return (self.action(), moves[0]) if opens else (moves[0],)

    # Keys

    def walk(self, stride: int) -> None:
        if self.on_map:
            super().walk(stride)
        else:
            self.point(self.rows[(self.rows.index(self.lit) + stride) % len(self.rows)])

    def point(self, step: Step) -> None:
        if step in self.options:
            self._barred, self.cursor = None, step
        elif step in self.rows:
            self._barred = step
        elif isinstance(step, int) and self.on_map:
            raise Refusal(self._why_out(step))
        else:
            raise Refusal("That cannot be picked just now.")

    def highest_number(self) -> int:
        if self.on_map:
            return self._view.known.map.last_clearing
        return max(9, len(self.options)) if self._is_amount() else 9

    def point_at_number(self, number: int) -> None:
        """A clearing on the map, an amount where one is asked for, and otherwise a row."""
        if self.on_map:
            self.point(number)
        elif self._is_amount():
            amount = Row(self._field(), number)
            if amount not in self.options:
                raise Refusal(self._why_not(amount))
            self.point(amount)
        elif number <= len(rows := self.rows):
            self.point(rows[number - 1])
        else:
            raise Refusal(f"This list has no row {number}.")

    def shortcut(self, index: int) -> str:
        """An amount is its own number; other rows count from 1, and 0 is always the last."""
        if self._is_amount():
            return " "
        if index < choosing.NUMBERED:
            return str(index + 1)
        return "0" if index == len(self.rows) - 1 else " "

    def select(self) -> Answer:
        if self._barred:
            return None
        if (move := self.move) is None:
            self._enter(self.pointed)
            self._skip_ahead()
            return None
        opens = self.action.opens_with_a_move
        return (self.action(), move) if opens else (move,)

    def back(self) -> Answer:
        """To the last step at which there was a choice."""
        if self.chosen == self._start:
            return StepBack()
        super().back()
        while len(self.options) == 1 and self.chosen:
            super().back()
        return None

    def point_at(self, moves: Sequence[Event]) -> None:
        self._barred, first = None, moves[0]
        if isinstance(first, Action) and first.opens_with_a_move:
            moves = moves[1:] or self._moves((Verb(type(first)),))
        super().point_at(moves)

    def _skip_ahead(self) -> None:
        """Past steps with one option. A move's last step always waits for its key."""
        while len(self.options) == 1 and self.move is None:
            self._enter(self.pointed)

    def _is_amount(self) -> bool:
        return isinstance(self.cursor, Row) and isinstance(self.cursor.value, int)

    # Words

    def question(self) -> str:
        asked = self._asked()
        if not (implied := self._implied()):
            return asked
        both = f"{asked} {implied}"
        return both if len(both) <= previews.PROMPT_WIDTH else implied

    def _implied(self) -> str:
        """What Enter would settle without asking, such as `Craft: fox Anvil`."""
        rest = self._whole.get(self.pointed, ())[len(self.pointed) :]
        rows = [it for it in rest if isinstance(it, Row) and it.field != "count"]
        if self._barred or not rows:
            return ""
        return f"{self._name(self.cursor)}: {', '.join(map(self._name, rows))}"

    def _name(self, step: Step) -> str:
        if isinstance(step, Verb):
            return labels.verb_label(self._view, step.kind)
        if isinstance(step, Row):
            return line(labels.label(self._view, self.action, step, _NAME_WIDTH)).plain
        return f"In {step}" if isinstance(step, int) else "In this forest"

    def _asked(self) -> str:
        view, chosen = self._view, self.chosen
        if not chosen:
            return labels.opening(view, self._scene.legal)
        is_settled = len(self.options) == 1 and not self.on_map
        example = self._example(chosen)
        asked = "go ahead?" if is_settled else labels.asking_for(view, example, self._field())
        if len(self._menu) == 1 and isinstance(chosen[0], Verb) and not chosen[1:]:
            return f"{labels.opening(view, self._scene.legal)} {asked.capitalize()}"
        return f"{labels.so_far(view, example, chosen)}: {asked}"

    def detail(self) -> Part:
        """What the step under the cursor would do, or why it is out."""
        if self._barred:
            return uncited(self._menu[self._barred] or ""), "$gold"
        pointed = self._whole.get(self.pointed, self.pointed)
        moves = [as_plain(it) for it in self._moves(self.pointed)]
        if told := previews.preview(self._view, pointed, moves):
            return told
        typing = ", or type a clearing's number" * isinstance(self.cursor, int)
        return f"Point with the arrows{typing}." * self.on_map, "$muted"

    def _moves(self, start: Path) -> list[Action]:
        """Those that begin with these steps."""
        paths = self.paths.items()
        return [it for path, it in paths if path[: len(start)] == start and isinstance(it, Action)]

    def _example(self, start: Path) -> Action:
        return as_plain(self._moves(start)[0])

    def _field(self) -> str:
        example = self._example(self.chosen)
        return choosing.next_field(self._view, self.pointed, example, len(self.chosen))

    def _why_not(self, amount: Row) -> str:
        if amount.field == "count":
            return f"From 1 to {len(self.options)} can go."
        move = choosing.aimed_at(self._example(self.chosen), *amount)
        return self._scene.objection(move) or f"{amount.value} cannot be picked now."

    def _why_out(self, clearing: int) -> str:
        view, field = self._view, self._field()
        if field == "forest":
            return "Point at a forest, with the arrows or Tab."
        if clearing == OFF_MAP and annex.owner(view.known):
            return f"You cannot pick {annex.place_name(view.known, OFF_MAP)} for this."
        if clearing == OFF_MAP:
            return f"Clearings run from 1 to {self.highest_number()}."
        if fault := view.known.map.number_fault(clearing):
            return fault
        if OFF_MAP in places(self.chosen):
            leaving = choosing.aimed_at(self._moves(self.chosen)[0], field, clearing)
            return self._scene.objection(leaving) or f"{clearing} cannot be picked now."
        move = choosing.aimed_at(self._example(self.chosen), field, clearing)
        assert view.me
        if view.question and view.question.mover() != view.seat:
            return self._scene.objection(move) or f"{clearing} cannot be picked now."
        # The shared rule is asked first, since a move that opens an action is not yet legal.
        if type(move) is Move and field == "origin":
            if not view.me.warriors[clearing]:
                return f"You have no warriors in {clearing}."
            if not view.me.rank_and_file(clearing):
                return f"You have no ordinary warriors in {clearing}."
            if not (possible := moves_from(view.known, view.me, only(clearing))):
                return f"You rule neither {clearing} nor any clearing next to it."
            move = possible[0]
        elif isinstance(move, Move) and (fault := move_fault(view.known, view.me, move)):
            return fault
        return self._scene.objection(move) or f"{clearing} cannot be picked now."
