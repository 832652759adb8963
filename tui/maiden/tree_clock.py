"""The Maiden in the Forest at the keyboard."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region

from engine.maiden import forecast, turn
from engine.maiden.effects import Advanced, Swapped
from engine.maiden.events import Advance, Dusk, Move, Sleep, Swap
from engine.maiden.game import View
from engine.maiden.patterns import FIGURES, links
from engine.maiden.ring import HOURS, OBJECTS, shared, steps_left
from engine.words import counted, listing
from tui.maiden.choosing import GIVE_UP, SWAPS, ClockPicker, hours_in
from tui.maiden.clock_face import ClockFace, Link
from tui.maiden.narrator import MaidenNarrator, figure
from tui.maiden.signs import COLOURS, signed
from tui.picker import Spot
from tui.scene import Scene
from tui.widgets.board import Board, Marks
from tui.widgets.choices import Choice, ChoiceList
from tui.widgets.log import RecentLog
from tui.widgets.text import Panel, Part, line
from tui.widgets.thrifty import Column

_NOTES = SWAPS | {"bird": "a match", "dusk": "on to the night", "sleep": "end the night"}
_MOST_PATTERNS_NAMED = 3


class TreeClock(Board[View, ClockPicker]):
    narrator = MaidenNarrator()

    def __init__(self, scene: Scene[View], *, is_diagram: bool = False) -> None:
        super().__init__(scene, is_diagram=is_diagram)
        self._face, self._choices = ClockFace(), ChoiceList()
        self._title, self._notes, self._log = Panel(id="today"), Panel(id="notes"), RecentLog({})

    def compose(self) -> ComposeResult:
        yield self._face
        if not self.is_diagram:
            yield Column(self._title, self._choices, self._notes, self._log, classes="side")

    def make_picker(self) -> ClockPicker:
        self._one_swap_away = cache(partial(forecast.one_swap_away, self.view))
        return ClockPicker(self.scene)

    def spots(self) -> dict[int, Spot]:
        return self._face.spots()

    def cursor_region(self) -> Region:
        hour = self._marks().cursor
        return (self._face.cards[hour] if isinstance(hour, int) else self._choices).region

    # Drawing

    def paint(self) -> None:
        view, picker = self.view, self.picker
        self._face.show(view, self._marks(), self._links(), self._middle())
        if self.is_diagram:
            return
        self._title.show(({"day": "Today", "night": "Tonight"}.get(view.phase, ""), "bold $muted"))
        self._choices.show(list(self._rows(picker)) if picker else [], picker and picker.pointed[0])
        self._notes.show(*self._legend())
        self._log.show(self.scene, self.story)

    def _marks(self) -> Marks:
        picker, changed = self.picker, list(self._changed())
        if self.examined is not None:
            return Marks(self.examined, targets=self._matches(self.examined), changed=changed)
        if picker is None:
            return Marks(changed=changed)
        if isinstance(picker.cursor, int):
            return Marks(picker.cursor, hours_in(picker.chosen), hours_in(picker.options))
        if isinstance(picker.move, Advance):
            return Marks(picked=picker.move.hours, changed=changed)
        return Marks(targets=hours_in(picker.after(picker.pointed)), changed=changed)

    def _changed(self) -> Iterator[int]:
        if (other := self.scene.other) is not None:
            yield from (it for it in HOURS if self.view.ring[it - 1] != other.ring[it - 1])
        for effect in self.scene.news:
            if isinstance(effect, Swapped | Advanced):
                yield from effect.hours

    def _links(self) -> list[Link]:
        move = self.picker.move if self.picker and self.examined is None else None
        if isinstance(move, Swap):
            return [Link(move.hours[0], move.hours[1], "swap", "$muted")]
        sides = links(self.view.ring, move.hours) if isinstance(move, Advance) else []
        return [Link(one, other, why, COLOURS.get(why, "$teal")) for one, other, why in sides]

    def _middle(self) -> list[Part]:
        view = self.view
        blocked = [(f"{signed(view.blocked)} is blocked", "bold")] if view.blocked else []
        return [*blocked, (f"{counted(steps_left(view.ring), 'step')} to go", "$muted")]

    def _rows(self, picker: ClockPicker) -> Iterator[Choice]:
        """Every object or pattern, with the reason beside those that cannot be used."""
        offered = [str(row) for row in picker.after(())]
        kinds = OBJECTS if self.view.phase == "day" else tuple(FIGURES)
        for kind in kinds:
            rows = [row for row in offered if row.startswith(kind)]
            yield from (_choice(picker, row) for row in rows)
            if not rows:
                yield Choice(None, line(signed(kind)), self._why_closed(kind), is_out=True)
        yield from (_choice(picker, row) for row in offered if not row.startswith(kinds))

    def _why_closed(self, kind: str) -> str:
        if kind in self.view.spent:
            return "used" if kind in OBJECTS else "played"
        return "blocked" if kind == self.view.blocked else "none"

    def _legend(self) -> Iterator[Part]:
        view = self.view
        yield self._outlook()
        yield ("✿✿ blooming, trunk in", "$muted")
        yield ("✿  rotated, trunk out", "$muted")
        options = ["one step a night"] * view.one_step + ["rooted"] * view.rooted
        yield (", ".join(options).capitalize(), "$muted")

    def _outlook(self) -> Part:
        view = self.view
        if view.phase in ("won", "lost"):
            return ""
        if forecast.is_hopeless(view):
            return "Dead end" if forecast.is_stranded(view) else "Out of time", "bold $red"
        if forecast.needs_tonight(view):
            return "No night to spare", "bold $gold"
        return "No dead end", "$green"

    # Words

    def _matches(self, hour: int) -> list[int]:
        ring = self.view.ring
        return [it for it in HOURS if it != hour and shared(ring[hour - 1], ring[it - 1])]

    def describe(self, hour: int) -> tuple[Content, Content]:
        name, tree = line((f"The tree at {hour}", "bold")), self.view.ring[hour - 1]
        if tree is None:
            return name, line("It is dormant, and matches nothing.")
        blocked = ", blocked" * (tree.object == self.view.blocked)
        return name, line(
            (tree.colour.capitalize(), COLOURS[tree.colour]),
            f" with a {tree.object}{blocked}, {counted(tree.steps, 'step')} to go. ",
            f"It matches: {listing(self._matches(hour))}.",
        )

    def rules_for(self, picker: ClockPicker) -> Sequence[str]:
        rules = ["F9", "F7", "F3"] if self.view.phase == "day" else ["F15", "F17", "F18", "F3"]
        return ["F26"] * forecast.is_stranded(self.view) + rules

    def verdict(self) -> list[Content]:
        view = self.view
        if view.phase == "won":
            won = f"Won in {counted(view.day, 'day')}"
            return [line(("✿ " * view.day, "$pink")), line((won, "bold"))]
        left = counted(steps_left(view.ring), "step")
        return [line(f"After {turn.LAST_DAY} days, {left} still to go.")]

    def question(self, picker: ClockPicker) -> tuple[Content, Content]:
        style = "bold"
        if picker.chosen:
            thing, *first = picker.chosen
            asked = f"swap {first[0]} with which tree?" if first else "swap which tree?"
            asked = f"{str(thing).capitalize()}: {asked}"
        elif doom := forecast.doom(self.view):
            asked, style = f"{doom} Undo, or give up.", "bold $red"
        else:
            asked = self.narrator.question(self.view)
        return line((asked, style)), self._consequences(picker)

    def _consequences(self, picker: ClockPicker) -> Content:
        view = self.view
        match picker.move:
            case _ if picker.cursor == GIVE_UP:
                return line("End here. The save stays as it is, so you can come back and undo.")
            case Advance() as move:
                return self._pattern_line(move)
            case Swap() | Dusk() | Sleep() as move if loss := self._fresh_loss(move):
                return line((loss, "bold $red"))
            case Swap() as move:
                return _patterns("Then tonight allows", turn.playable(forecast.after(view, move)))
            case Dusk():
                unused = [row.capitalize() for row in OBJECTS if row in picker.options]
                lapse = f"{listing(unused)} will lapse. " * bool(unused)
                return line((lapse, "$gold"), _patterns("Tonight allows", turn.playable(view)))
            case Sleep() if view.day == turn.LAST_DAY:
                return line(("This is the last night: sleeping loses the game.", "bold $red"))
            case Sleep():
                return line(f"The Maiden walks on, and day {view.day + 1} begins.")
        thing = str(picker.pointed[0])
        if picker.chosen:
            return line(f"{thing.capitalize()} swaps {SWAPS[thing]}. Trees marked ○ can be picked.")
        return _patterns("One swap away:", self._one_swap_away(thing), _MOST_PATTERNS_NAMED)

    def _fresh_loss(self, move: Move) -> str | None:
        """Why a move would lose a game that can still be won."""
        return None if forecast.is_hopeless(self.view) else forecast.sure_loss(self.view, move)

    def _pattern_line(self, move: Advance) -> Content:
        after = copy(self.view)
        effect, *_ = turn.make(after, move)
        assert isinstance(effect, Advanced)
        if after.phase == "won":
            return line((f"{effect.result()}, and you win.", "bold $green"))
        if loss := self._fresh_loss(move):
            return line((f"{effect.result()}. {loss}", "bold $red"))
        matches = ", ".join(f"{a}-{b} {why}" for a, b, why in links(self.view.ring, move.hours))
        return line(f"{effect.result()}. ", (f"Matches: {matches}.", "$muted"))


def _choice(picker: ClockPicker, row: str) -> Choice:
    move = picker.paths.get((row,))
    label = figure(move) if isinstance(move, Advance) else signed(row)
    return Choice(row, line(label), _NOTES.get(row, ""))


def _patterns(lead: str, patterns: Sequence[Advance], most: int | None = None) -> Content:
    named = ", ".join(map(figure, patterns[:most]))
    more = f" and {len(patterns) - most} more" if most and patterns[most:] else ""
    return line(f"{lead} ", (named, "$teal") if patterns else "no pattern", f"{more}.")
