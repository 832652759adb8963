"""One for Sorrow at the keyboard."""

from collections.abc import Hashable, Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Region

from engine.sorrow import forecast
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import MAGPIES, TREES, Magpie
from engine.sorrow.effects import Cursed, Rearranged
from engine.sorrow.events import Move, Skip, Use
from engine.sorrow.preview import Preview, preview
from engine.sorrow.turn import in_words
from engine.sorrow.view import View
from engine.words import counted, listing
from tui.picker import Direction, Spot, stride_of
from tui.scene import Scene
from tui.sorrow import alignment, ranks
from tui.sorrow.card_face import CardFace
from tui.sorrow.choosing import StackPicker, place_question, places_in
from tui.sorrow.faces import Faces
from tui.sorrow.narrator import SorrowNarrator
from tui.sorrow.pile import Afterwards, Pile
from tui.widgets.board import Board, Marks
from tui.widgets.log import RecentLog
from tui.widgets.text import BLANK, Panel, Part, buttons, first_fit, joined, line

_ROWS_BESIDE_LADDER = 15
"""What the rest of the end screen takes."""
_NARROWEST_PANEL = 22


class CardStack(Board[View, StackPicker]):
    """While the choice is a row of buttons, Up and Down read the cards without picking any."""

    narrator = SorrowNarrator()

    def __init__(self, scene: Scene[View], *, is_diagram: bool = False) -> None:
        super().__init__(scene, is_diagram=is_diagram)
        self._faces = faces = Faces(scene.view.cards)
        self._pile = Pile(faces, is_diagram=is_diagram)
        self._afterwards, self._face = Afterwards(faces), CardFace(faces)
        self._forest, self._log = Panel(id="forest"), RecentLog({})
        self.reading: int | None = None
        """The card that is being read while the cursor is on a button."""

    def compose(self) -> ComposeResult:
        yield self._pile
        if not self.is_diagram:
            yield self._afterwards
            yield Container(self._face, Vertical(self._forest, self._log), classes="side")

    def show(self, scene: Scene[View]) -> None:
        self.reading = None
        super().show(scene)

    def make_picker(self) -> StackPicker:
        return StackPicker(self.scene)

    def spots(self) -> dict[int, Spot]:
        return {place: (0, place) for place in range(len(self.view.deck))}

    def cursor_region(self) -> Region:
        rows, pile = self._pile.rows()[self._pointed_place() or 0], self._pile.region
        return Region(pile.x, pile.y + rows[0] - 1, pile.width, len(rows) + 1)

    def action_steer(self, direction: Direction) -> None:
        if self._is_on_buttons() and direction in ("up", "down"):
            self._read(((self.reading or 0) + stride_of(direction)) % len(self.view.deck))
        else:
            super().action_steer(direction)

    def action_click(self, step: Hashable) -> None:
        if self._is_on_buttons() and isinstance(step, int):
            self._read(step)
        else:
            super().action_click(step)

    def _is_on_buttons(self) -> bool:
        return self.picker is not None and self.picker.place is None and self.examined is None

    def _read(self, place: int) -> None:
        self.reading = place
        self._pointed()

    def _pointed_place(self) -> int | None:
        if self._is_on_buttons():
            return self.reading
        return self.picker.place if self.picker and self.examined is None else self.examined

    # Drawing

    def paint(self) -> None:
        view, picker = self.view, self.picker
        self._pile.show(view.deck, self._marks())
        if self.is_diagram:
            return
        if picker and (move := picker.previewed):
            self._afterwards.show(view.deck, preview(view, move), picker.moved_by(move))
        else:
            self._afterwards.show(view.deck, None)
        self._face.show(view.deck[self._pointed_place() or 0])
        self._forest.fit([*self._tally()])
        self._log.show(self.scene, self.story)

    def on_resize(self) -> None:
        self.call_after_refresh(self.paint)

    def _marks(self) -> Marks:
        picker, cursor = self.picker, self._pointed_place()
        if picker and picker.place is not None:
            return Marks(cursor, places_in(picker.chosen), places_in(picker.options))
        move = picker and picker.previewed
        moved = picker.moved_by(move) if picker and move else ()
        return Marks(cursor, moved, changed=list(self._changed()))

    def _changed(self) -> Iterator[int]:
        if (other := self.scene.other) is not None:
            yield from alignment.changed(self.view.deck, other.deck)
        for effect in self.scene.news:
            if isinstance(effect, Rearranged | Cursed):
                yield from effect.places if isinstance(effect, Rearranged) else [effect.place]

    def _tally(self) -> Iterator[Content]:
        view, deck = self.view, self.view.deck
        trees = [(f"{deck.count(it)} {it}", self._faces.colour(it)) for it in TREES if it in deck]
        for row, tree in enumerate(trees):
            yield line((f"{'' if row else 'Forest':<9}", "$muted"), tree)
        face_up = sum(isinstance(card, Magpie) and card.up for card in deck)
        yield line(("Face up  ", "$muted"), f"{face_up} of {len(MAGPIES)}")
        bonus = f" + {view.worth - view.stars} bonus" * (view.worth > view.stars)
        yield line(("Stars    ", "$muted"), (f"★ {view.stars}", "$gold"), (bonus, "$muted"))
        if not view.defeat:
            yield from self._rank()
        values = "House card values" if view.cards == HOUSE else "Your own card values"
        yield line((values, "$faint"))

    def _rank(self) -> Iterator[Content]:
        """The rank that these stars would earn, and how far off the next is."""
        prospect, width = ranks.prospect(self.view), self._forest.size.width or _NARROWEST_PANEL
        rank = line((prospect.rank, "$gold"))
        labelled = line(("Rank     ", "$muted"), rank)
        yield first_fit(width, labelled, rank).truncate(width, ellipsis=True)
        yield first_fit(width, *prospect.next_step()).stylize("$muted")

    # Words

    def describe(self, place: int) -> tuple[Content, Content]:
        card = self.view.deck[place]
        name = line((self._faces.name(card), f"bold {self._faces.colour(card)}"))
        return name, line(self._faces.text(card))

    def rules_for(self, picker: StackPicker) -> Sequence[str]:
        view, top = self.view, self.view.deck[0]
        if view.phase == "ability" and isinstance(top, Magpie):
            return [view.cards.of(top).rule, "S10", "S38"]
        return [*["S28"] * view.may_reorder, "S15", "S17", "S18", "S20", "S8"]

    def verdict(self) -> list[Content]:
        view = self.view
        ladder = _ladder(view, rows=self.app.size.height - _ROWS_BESIDE_LADDER)
        if view.score is None or view.rank is None:
            lasted = line(f"You lasted {counted(view.turn, 'turn')}. Only a win is scored.")
            return [lasted, BLANK, *ladder]
        level = view.cards.level(view.difficulty)
        bonus = f", plus {level.bonus} for" if level.bonus else " at"
        return [
            line(("★ " * min(view.stars, 20), "$gold")),
            line((f"Score {view.score}: {view.rank}", "bold")),
            line(f"{counted(view.stars, 'star')}{bonus} {level.name}"),
            BLANK,
            *ladder,
        ]

    def question(self, picker: StackPicker) -> tuple[Content, Content]:
        if picker.place is not None:
            asked = place_question(picker.state, len(places_in(picker.chosen)))
            return line((asked, "bold")), self._consequences(picker)
        if self.view.phase == "ability":
            asked = f"{self._faces.name(self.view.deck[0])} may act."
        else:
            asked = "In what order?" if picker.chosen else "How many cards fly?"
        row = buttons(map(str, picker.options), picker.cursor, "focused.click")
        return line((asked, "bold"), "  ", row), self._consequences(picker)

    def _consequences(self, picker: StackPicker) -> Content:
        if doom := forecast.doom(self.view):
            return line((doom, "bold $red"))
        if (move := picker.previewed) is None:
            if picker.place is None:
                return line(self._faces.text(self.view.deck[0]))
            return line(("Pick it, then the next.", "$muted"))
        if picker.is_mid_order:
            return line(("Pick it, then the next. The preview shows one way to finish.", "$muted"))
        if loss := forecast.sure_loss(self.view, move):
            return line((loss.sentence(), "bold $red"))
        after = preview(self.view, move)
        if after.wins:
            return line(("This puts every Magpie in order, and wins.", "bold $green"))
        return joined(" ", self._sentences(picker, move, after))

    def _sentences(self, picker: StackPicker, move: Move, after: Preview) -> Iterator[Part]:
        top, cards = self.view.deck[0], self.view.cards
        if isinstance(move, Use):
            yield f"{in_words(picker.state, move)}."
        yield from ((curse.sentence(), "$violet") for curse in after.curses)
        if isinstance(top, Magpie) and isinstance(move, Skip):
            yield f"It {'gets back' if top.used else 'keeps'} its star."
        elif isinstance(top, Magpie) and after.uses_ability and not top.used:
            yield ("It gives up its star.", "$muted")
        if after.new_turn:
            yield f"Next on top: {cards.mention(after.deck[0])}."
        elif not any(isinstance(it, Magpie) and it.up and not it.seen for it in after.deck[:2]):
            counts = {count for it in after.deck[:2] for count in cards.fly_numbers(it)}
            yield f"Then fly {listing(sorted(counts), 'or')}."


def _ladder(view: View, rows: int) -> Iterator[Content]:
    """The ranks from the top down, with that of a win marked. Of too many, those nearest to it."""
    rungs = ranks.rungs(view.cards)
    earned = None if view.score is None else view.cards.rung(view.score)
    lowest = max(0, min((earned or 0) - rows // 2, len(rungs) - rows))
    width = max(line(name).cell_length + len(scores) for name, scores in rungs) + 3
    for rung, (name, scores) in reversed([*enumerate(rungs)][lowest : lowest + rows]):
        sign, style = ("▸", "bold $gold") if rung == earned else (" ", "$muted")
        yield line((f"{sign} {name}{scores:>{width - line(name).cell_length}}", style))
