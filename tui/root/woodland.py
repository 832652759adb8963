"""The map: paths, rivers and forests, with a `Clearing` widget laid over them for each clearing."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult

from engine.root.model.effects import Place
from engine.root.model.state import State
from tui.root import styles
from tui.root.clearing import Clearing, Highlight
from tui.root.floods import floods_of
from tui.root.forest import draw_pieces, pieces_in
from tui.root.map_words import uses_rivers
from tui.root.places import Contents, contents_of, pawns_in
from tui.root.plan import Plan, plan_for
from tui.root.terrain import Terrain
from tui.widgets.board import Board, Marks
from tui.widgets.picture import Picture, PictureWidget
from tui.widgets.text import Part, line


@dataclass(frozen=True)
class MapMarks(Marks):
    scene_of_action: Collection[Place] = ()
    """Where a battle is, or where the player being watched has just acted."""
    trail: Collection[Place] = ()
    """The ends of the path or river that is taken."""


class Woodland(PictureWidget):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"woodland--path", "woodland--forest"}

    def __init__(self, known: State) -> None:
        super().__init__()
        self._known, self._marks = known, MapMarks()
        self.clearings = {it: Clearing(it) for it in known.map.clearings}
        self._contents: dict[int, Contents] = {}
        self._drawn_from: object = None

    @property
    def plan(self) -> Plan:
        board, is_wet = self._known.map, uses_rivers(self._known)
        return plan_for(board.name, *self.size, uses_rivers=is_wet, floods=floods_of(board))

    def compose(self) -> ComposeResult:
        self._place_clearings()
        yield from self.clearings.values()

    def on_resize(self) -> None:
        self._place_clearings()
        self.show(self._known, self._marks)

    def _place_clearings(self) -> None:
        for number, box in self.plan.boxes.items():
            style = self.clearings[number].styles
            style.offset, style.width, style.height = box.offset, box.width, box.height

    def show(self, known: State, marks: MapMarks) -> None:
        if known is not self._known or not self._contents:
            self._contents = {number: contents_of(known, number) for number in self.clearings}
        self._known, self._marks, plan = known, marks, self.plan
        for number, clearing in self.clearings.items():
            sign = marks.sign(number)
            is_heavy = marks.is_lit(number) or number in marks.scene_of_action
            is_faded = bool(marks.targets) and not sign
            highlight = Highlight(sign, is_heavy, is_faded, number in marks.changed)
            clearing.show(self._contents[number], highlight, plan.tees[number])
        signs = [self._forest_sign(it) for it in known.map.forests]
        lying = [pieces_in(known, it) for it in known.map.forests]
        drawn_from = plan, self._lit_link(), Terrain.of(known), signs, lying
        if drawn_from != self._drawn_from:
            self._drawn_from = drawn_from
            self.redraw()

    def on_click(self, click: events.Click) -> None:
        for forest in self._known.map.forests if click.widget is self else ():
            if (click.x, click.y) in self.plan.ground(forest):
                self.post_message(Board.Clicked(forest))

    def draw(self, picture: Picture) -> None:
        plan = self.plan
        Terrain.of(self._known).draw(picture, plan, self._lit_link())
        for forest, trees in plan.trees.items():
            style = "bold $green" if forest == self._marks.cursor else ".woodland--forest"
            for x, y in trees:
                picture.put(x, y, ("♣", style))
            sign = line(*self._forest_sign(forest))
            picture.centre(*plan.spots[forest], sign)
            pieces, is_lit = pieces_in(self._known, forest), forest == self._marks.cursor
            draw_pieces(picture, plan, forest, sign.cell_length, pieces, is_lit=is_lit)

    def _lit_link(self) -> tuple[int, int] | None:
        plan, trail = self.plan, self._marks.trail
        links = [*plan.paths, *(plan.rivers if plan.lake or uses_rivers(self._known) else ())]
        return next((ends for ends in links if all(it in trail for it in ends)), None)

    def _forest_sign(self, forest: str) -> list[Part]:
        """Where pieces lie, it leaves them all the room that it can."""
        is_lit, lit = forest == self._marks.cursor, "bold reverse $green"
        tree, sign = ("♣", ".woodland--forest"), self._marks.sign(forest)
        pawns = [styles.initial(seat) for seat in pawns_in(self._known, forest)]
        if pieces_in(self._known, forest):
            return [("▸", lit) if is_lit else sign or tree, *pawns]
        if is_lit:
            return [("▸♣◂", lit)]
        return [sign or tree, *pawns, tree] if pawns else [tree, sign or tree, tree]
