"""The Maiden in the Forest at the keyboard."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self, TypeAlias

from engine.game import Event, Refusal
from engine.maiden import turn
from engine.maiden.dead_end import is_dead_end
from engine.maiden.effects import Advanced, Swapped
from engine.maiden.events import Advance, Dusk, Move, Sleep, Swap, spell
from engine.maiden.game import View
from engine.maiden.patterns import FIGURES, links
from engine.maiden.ring import HOURS, OBJECTS, Object, shared, steps_left
from engine.words import counted, listing
from tui.board import Board, Explanation, GiveUp, Scene, draw_log
from tui.canvas import Canvas
from tui.keys import Key
from tui.maiden.clock import Clock, Marks
from tui.picker import NumberKeys, Picker, Spot
from tui.text import Line, Span

Step: TypeAlias = str | int
"""A row of the panel, or an hour."""

GIVE_UP = "give up"

_SWAPS: dict[str, str] = {
    "leaf": "opposites",
    "bird": "a matching pair",
    "flame": "any two",
    "comb": "neighbours",
}
_NOTES = _SWAPS | {"dusk": "on to the night", "sleep": "end the night"}


class MaidenBoard(Board[View]):
    def __init__(self, scene: Scene[View], previous: Self | None) -> None:
        super().__init__(scene, previous)
        self._dead_end = is_dead_end(self.view.ring, rooted=self.view.rooted)
        self._numbers = NumberKeys(len(HOURS))
        self._spots: dict[Step, Spot] = {}
        paths = {path: move for move in scene.legal for path in _spellings(move)}
        if paths and self._dead_end:
            paths[GIVE_UP,] = scene.legal[-1]  # a stand-in: `press` never plays it
        self.picker = Picker(dict(sorted(paths.items(), key=_hours_rising))) if paths else None

    def press(self, key: Key) -> Event | GiveUp | None:
        picker, hour = self.picker, self._numbers.read(key)
        if picker is None:
            return None
        if hour and self.view.phase == "day":
            self._point_at_tree(picker, hour)
        elif hour:
            self._point_at_figure(picker, hour)
        elif picker.cursor == GIVE_UP and key.command == "select":
            return GiveUp(f"A dead end on day {self.view.day}: no number of days could win it.")
        else:
            return picker.press(key, self._spots)
        return None

    def point_at(self, moves: Sequence[Event]) -> None:
        assert self.picker
        self.picker.point_at(moves[0])

    def explain(self) -> Explanation:
        assert self.picker
        hour, lines = self.picker.cursor, []
        if isinstance(hour, int):
            ring, tree = self.view.ring, self.view.ring[hour - 1]
            alike = [other for other in HOURS if other != hour and shared(tree, ring[other - 1])]
            said = "dormant, and matches nothing"
            if tree:
                said = (
                    f"{tree.colour}, with a {tree.object} and {counted(tree.steps, 'step')} to go"
                )
            lines = [[f"The tree at {hour} is {said}."], [f"It matches: {listing(alike)}."]]
        rules = ["F9", "F7", "F3"] if self.view.phase == "day" else ["F15", "F17", "F18", "F3"]
        return Explanation(lines, ["F26"] * self._dead_end + rules)

    def warning(self, move: Event) -> str | None:
        if self._dead_end:
            return None
        if isinstance(move, Sleep) and self.view.day == turn.LAST_DAY:
            return "This is the last night, so sleeping loses the game."
        if isinstance(move, Sleep) and self._safe_patterns():
            return "A pattern can still be played tonight."
        if isinstance(move, Advance) and self._strands(move):
            return "This leads to a dead end, which cannot be won."
        return None

    def prompt(self) -> tuple[Line, Line]:
        picker = self.picker
        assert picker
        if picker.chosen:
            thing, *first = picker.chosen
            asked = f"swap {first[0]} with which tree?" if first else "swap which tree?"
            return [(f"{str(thing).capitalize()}: {asked}", "bold")], self._consequences()
        if self._dead_end:
            asked = "A dead end: this can no longer be won. Undo with u, or give up."
        elif self.view.phase == "day":
            asked = "Swap trees with an object, or go on to the night."
        else:
            asked = "Play a pattern, or sleep."
        return [(asked, "red bold" if self._dead_end else "bold")], self._consequences()

    def draw(self, canvas: Canvas) -> None:
        main, panel = self.beside_panel(canvas, 24 if canvas.width < 100 else 30)
        clock, view = Clock(main), self.view
        self._spots = {hour: clock.spot(hour) for hour in HOURS}
        move = self.picker.move if self.picker else None
        clock.draw_trees(view.ring, view.blocked, self._marks())
        if isinstance(move, Advance):
            clock.draw_figure(view.ring, move.hours)
        elif isinstance(move, Swap):
            clock.draw_line(move.hours[0], move.hours[1], "muted", "swap")
        else:
            self._draw_centre(clock.canvas)
        clock.draw_maiden(view.maiden)
        self._draw_panel(panel)

    def _point_at_tree(self, picker: Picker[Step], hour: int) -> None:
        """Typing an hour also picks the object under the cursor."""
        if picker.cursor in OBJECTS:
            picker.choose()
        if not picker.chosen:
            raise Refusal("Point at an object first, then at the trees for it to swap.")
        if hour not in picker.options:
            raise Refusal(self._why_out(picker.chosen, hour))
        picker.cursor = hour

    def _point_at_figure(self, picker: Picker[Step], hour: int) -> None:
        """Jump to the next playable pattern that passes through an hour."""
        rows = [row for row in picker.options if str(hour) in str(row).split()]
        if not rows:
            path = next(hours for hours in FIGURES["path"] if hour in hours)
            reason = self.scene.objection(Advance("path", path))
            raise Refusal(f"No pattern uses {hour}. {reason}")
        index = rows.index(picker.cursor) + 1 if picker.cursor in rows else 0
        picker.cursor = rows[index % len(rows)]

    def _why_out(self, chosen: Sequence[Step], hour: int) -> str:
        thing = next(each for each in OBJECTS if each == chosen[0])
        if hour in chosen:
            return "That tree is picked already."
        if chosen[1:]:
            return self.scene.objection(Swap(thing, tuple(sorted((int(chosen[1]), hour))))) or ""
        no_partner = f"{thing.capitalize()} swaps {_SWAPS[thing]}, and {hour} has no free partner."
        return turn.out_of_reach(self.view, hour) or no_partner

    def _after(self, move: Move) -> tuple[View, Sequence[object]]:
        state = copy(self.view)
        return state, turn.make(state, move)

    def _strands(self, move: Advance) -> bool:
        return is_dead_end(self._after(move)[0].ring, rooted=self.view.rooted)

    def _safe_patterns(self) -> list[Advance]:
        return [move for move in turn.playable(self.view) if not self._strands(move)]

    def _marks(self) -> Marks:
        moves = [it for it in self.scene.news if isinstance(it, Swapped | Advanced)]
        changed, picker = [hour for effect in moves for hour in effect.hours], self.picker
        if picker is None:
            return Marks(changed=changed)
        if isinstance(picker.cursor, int):
            return Marks(picker.cursor, _hours(picker.chosen), _hours(picker.options))
        if isinstance(picker.move, Advance):
            return Marks(picked=picker.move.hours, changed=changed)
        return Marks(targets=_hours(picker.after(picker.pointed)), changed=changed)

    def _consequences(self) -> Line:
        picker, view = self.picker, self.view
        assert picker
        match picker.move:
            case _ if picker.cursor == GIVE_UP:
                return ["End here. The save stays as it is, so you can still come back and undo."]
            case Advance() as move:
                return self._pattern_line(move)
            case Swap() as move:
                return _tonight(self._after(move)[0], "Then tonight allows")
            case Dusk():
                unused = [row.capitalize() for row in OBJECTS if row in picker.options]
                lapse = [(f"{listing(unused)} will lapse. ", "gold")] if unused else []
                return [*lapse, *_tonight(view, "Tonight allows")]
            case Sleep() if view.day == turn.LAST_DAY:
                return [("This is the last night: sleeping loses the game.", "red bold")]
            case Sleep():
                return [f"The Maiden walks on, and day {view.day + 1} begins."]
        thing = str(picker.pointed[0])
        return [f"{thing.capitalize()} swaps {_SWAPS[thing]}. Trees marked ○ can be picked."]

    def _pattern_line(self, move: Advance) -> Line:
        after, (effect, *_) = self._after(move)
        assert isinstance(effect, Advanced)
        if after.phase == "won":
            return [(f"{effect.result()}, and you win.", "green bold")]
        if not self._dead_end and self._strands(move):
            return [(f"{effect.result()}. That is a dead end.", "red bold")]
        matches = ", ".join(f"{a}-{b} {why}" for a, b, why in links(self.view.ring, move.hours))
        return [f"{effect.result()}. ", (f"Matches: {matches}.", "muted")]

    def _draw_centre(self, canvas: Canvas) -> None:
        view, y = self.view, canvas.height // 2
        if view.blocked:
            canvas.centre(y - 1, (view.blocked.capitalize(), "bold"), " is blocked")
        canvas.centre(y + 1, (f"{counted(steps_left(view.ring), 'step')} to go", "muted"))

    def _draw_panel(self, panel: Canvas) -> None:
        view, y = self.view, 0
        if self.picker:
            panel.rule(0, "Today" if view.phase == "day" else "Tonight")
            y = panel.lines(1, self._rows(self.picker)) + 1
        panel.put(0, y, ("Dead end", "red bold") if self._dead_end else ("No dead end", "green"))
        panel.put(0, y + 1, ("✿✿ blooming  ✿ rotated", "muted"))
        panel.put(0, y + 2, (f"♀ the Maiden, at {view.maiden}", "muted"))
        options = ["one step a night"] * view.one_step + ["rooted"] * view.rooted
        y = panel.paragraph(y + 3, (", ".join(options).capitalize(), "muted"))
        draw_log(panel.area(0, y), self)

    def _rows(self, picker: Picker[Step]) -> Iterator[Line]:
        """Every object or pattern, with the reason beside those that cannot be used."""
        open_rows = [str(row) for row in picker.after(())]
        kinds, width = (OBJECTS, 6) if self.view.phase == "day" else (tuple(FIGURES), 11)
        for kind in kinds:
            rows = [row for row in open_rows if row.startswith(kind)]
            yield from (_open_row(row, picker) for row in rows)
            if not rows:
                yield [(f"  {kind.capitalize():<{width}} {self._why_closed(kind)}", "faint")]
        yield from (_open_row(row, picker) for row in open_rows if not row.startswith(kinds))

    def _why_closed(self, kind: str) -> str:
        if kind in self.view.spent:
            return "used" if kind in OBJECTS else "played"
        return "blocked" if kind == self.view.blocked else "none"


def _open_row(row: str, picker: Picker[Step]) -> Line:
    label = row.capitalize().ljust(6)
    lit: Span = (f"▸ {label}", "reverse bold") if row == picker.pointed[0] else f"  {label}"
    return [lit, (f" {_NOTES.get(row, '')}", "muted")]


def _spellings(move: Event) -> Iterator[tuple[Step, ...]]:
    assert isinstance(move, Move)
    if isinstance(move, Swap):
        yield (move.object, *move.hours)
        yield (move.object, *move.hours[::-1])
    else:
        yield (spell(move),)


def _hours_rising(item: tuple[tuple[Step, ...], Event]) -> tuple[int, list[int]]:
    """Objects in their usual order, then the rest as they come; within an object, by hour."""
    path, move = item
    thing: Object | None = move.object if isinstance(move, Swap) else None
    return OBJECTS.index(thing) if thing else len(OBJECTS), _hours(path)


def _hours(steps: Sequence[Step]) -> list[int]:
    return [step for step in steps if isinstance(step, int)]


def _tonight(view: View, lead: str) -> Line:
    patterns = [spell(move).capitalize() for move in turn.playable(view)]
    return [f"{lead} ", (", ".join(patterns), "teal") if patterns else "no pattern", "."]
