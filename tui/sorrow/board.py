"""One for Sorrow at the keyboard."""

from collections.abc import Sequence
from typing import Self

from engine.game import Event, Refusal
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import MAGPIES, SPECTRE, TREES, Card, Magpie
from engine.sorrow.effects import Cursed, Rearranged
from engine.sorrow.events import Fly, Move, Skip, Use
from engine.sorrow.game import View
from engine.sorrow.preview import Preview, as_state, preview
from engine.sorrow.turn import deed, top_choice
from engine.words import listing
from tui.board import Board, Explanation, Scene, buttons, draw_log
from tui.canvas import Canvas
from tui.keys import Key
from tui.picker import NumberKeys, Picker, Spot
from tui.sorrow import choosing, stack
from tui.sorrow.choosing import Step, places_in
from tui.sorrow.stack import Faces, Marks
from tui.text import Line, Span, joined

_PREVIEW_WIDTH = 17
_GRID = (stack.COLUMNS * stack.CARD_WIDTH, 3 * stack.CARD_HEIGHT)


class SorrowBoard(Board[View]):
    def __init__(self, scene: Scene[View], previous: Self | None) -> None:
        super().__init__(scene, previous)
        self._faces = Faces(scene.view.cards)
        self._state = as_state(scene.view)
        # No Fly number, and no place among the cards that fly, has two digits.
        self._numbers = NumberKeys(9 if scene.view.phase == "fly" else len(scene.view.deck) - 1)
        self._spots: dict[Step, Spot] = {}
        paths = choosing.paths(self._state, scene.legal)
        self.picker = Picker(paths) if paths else None

    def press(self, key: Key) -> Event | None:
        picker, number = self.picker, self._numbers.read(key)
        if picker is None:
            return None
        if number is None:
            return picker.press(key, self._spots)
        if self.view.phase == "fly" and not picker.chosen:
            self._point_at_fly(picker, number)
        else:
            self._point_at_place(picker, number)
        return None

    def point_at(self, moves: Sequence[Event]) -> None:
        assert self.picker
        self.picker.point_at(moves[0])

    def explain(self) -> Explanation:
        assert self.picker
        view, cursor = self.view, self.picker.cursor
        card, top = view.deck[cursor if isinstance(cursor, int) else 0], view.deck[0]
        lines = [[(self._faces.name(card), f"{self._faces.ink(card)} bold")], self._card_text(card)]
        if view.phase == "ability" and isinstance(top, Magpie):
            return Explanation(lines, [view.cards.of(top).rule, "S10", "S38"])
        return Explanation(lines, [*["S28"] * view.may_reorder, "S15", "S17", "S18", "S20", "S8"])

    def warning(self, move: Event) -> str | None:
        assert isinstance(move, Move)
        return "This move loses the game." if preview(self.view, move).loses else None

    def prompt(self) -> tuple[Line, Line]:
        picker, top = self.picker, self.view.deck[0]
        assert picker
        if isinstance(picker.cursor, int):
            asked = choosing.place_question(self._state, len(places_in(picker.chosen)))
            return [(asked, "bold")], self._consequences()
        if self.view.phase == "ability":
            asked = f"{self._faces.name(top)} may act."
        else:
            asked = "In what order?" if picker.chosen else "How many cards fly?"
        choices = buttons(map(str, picker.options), picker.cursor)
        return [(asked, "bold"), "  ", *choices], self._consequences()

    def draw(self, canvas: Canvas) -> None:
        framed = canvas.width >= _GRID[0] + _PREVIEW_WIDTH + 28 and canvas.height > _GRID[1]
        width, height = _GRID if framed else (stack.ROW_WIDTH, 19)
        needed = width + 1 + framed + _PREVIEW_WIDTH
        main, panel = self.beside_panel(canvas, min(40, canvas.width - needed - 3))
        main, deck = main.middle(needed, height), self.view.deck
        self._spots = {place: stack.card_spot(place) for place in range(len(deck)) if framed}
        (stack.draw_cards if framed else stack.draw_rows)(main, self._faces, deck, self._marks())
        if (move := self._pointed_move()) is not None:
            column = main.area(needed - _PREVIEW_WIDTH, 0)
            stack.draw_preview(
                column, self._faces, deck, preview(self.view, move), self._moved(move)
            )
        self._draw_panel(panel)

    def _point_at_fly(self, picker: Picker[Step], count: int) -> None:
        if objection := self.scene.objection(Fly(count)):
            raise Refusal(objection)
        picker.cursor = f"Fly {count}"

    def _point_at_place(self, picker: Picker[Step], place: int) -> None:
        """Typing a place also answers the question before it: to use, or to reorder."""
        if not isinstance(picker.cursor, int):
            picker.cursor = choosing.REORDER if picker.chosen else choosing.USE
            picker.choose()
        if place not in picker.options:
            raise Refusal(choosing.why_out(self._state, places_in(picker.chosen), place))
        picker.cursor = place

    def _pointed_move(self) -> Move | None:
        """The move to preview: the one under the cursor, or the plainest that it leads to."""
        picker = self.picker
        if picker is None:
            return None
        move, pointed = picker.move, picker.pointed
        if move is None and self._is_mid_order():
            move = next(it for path, it in picker.paths.items() if path[: len(pointed)] == pointed)
        elif move is None:
            move = picker.paths.get((*pointed, choosing.AS_THEY_LIE))
        return move if isinstance(move, Move) else None

    def _is_mid_order(self) -> bool:
        """Whether the cursor is on a card of a new order, with more to pick after it."""
        picker = self.picker
        on_card = picker and isinstance(picker.cursor, int) and picker.move is None
        return bool(on_card) and choosing.is_ordering(self._state)

    def _moved(self, move: Move) -> Sequence[int]:
        if isinstance(move, Use):
            return top_choice(self._state).picked(self.view.deck, move.places)
        return range(move.count) if isinstance(move, Fly) else ()

    def _marks(self) -> Marks:
        changed = [
            place for it in self.scene.news if isinstance(it, Rearranged) for place in it.places
        ]
        changed += [effect.place for effect in self.scene.news if isinstance(effect, Cursed)]
        picker = self.picker
        if picker is None:
            return Marks(changed=changed)
        if isinstance(picker.cursor, int):
            return Marks(picker.cursor, places_in(picker.chosen), places_in(picker.options))
        move = self._pointed_move()
        return Marks(picked=self._moved(move) if move else (), changed=changed)

    def _consequences(self) -> Line:
        move, top = self._pointed_move(), self.view.deck[0]
        if move is None:
            assert self.picker
            if isinstance(self.picker.cursor, int):
                return [("Pick it, then the next.", "muted")]
            assert isinstance(top, Magpie)
            return [self.view.cards.of(top).text]
        if self._is_mid_order():
            return [("Pick it, then the next. The preview shows one way to finish.", "muted")]
        after = preview(self.view, move)
        if after.loses:
            return [(f"This loses: {after.loses}", "red bold")]
        if after.wins:
            return [("This puts every Magpie in order, and wins.", "green bold")]
        return joined(" ", ([span] for span in self._sentences(move, after)))

    def _sentences(self, move: Move, after: Preview) -> list[Span]:
        top = self.view.deck[0]
        said: list[Span] = [(curse.sentence(), "violet") for curse in after.curses]
        if isinstance(top, Magpie) and isinstance(move, Skip):
            said.append(f"It {'gets back' if top.used else 'keeps'} its star.")
        elif isinstance(top, Magpie) and after.uses_ability:
            if isinstance(move, Use):
                said.append(f"It {deed(self._state, move)}.")
            if not top.used:
                said.append(("It gives up its star.", "muted"))
        if after.new_turn:
            said.append(f"Next on top: {self.view.cards.mention(after.deck[0])}.")
        elif not any(isinstance(it, Magpie) and it.up and not it.seen for it in after.deck[:2]):
            counts = {count for it in after.deck[:2] for count in self.view.cards.fly_numbers(it)}
            said.append(f"Then fly {listing(sorted(counts), 'or')}.")
        return said

    def _draw_panel(self, panel: Canvas) -> None:
        view, picker = self.view, self.picker
        place = picker.cursor if picker and isinstance(picker.cursor, int) else 0
        card = view.deck[place]
        panel.put(0, 0, (self._faces.name(card), f"{self._faces.ink(card)} bold"))
        y = max(5, panel.paragraph(1, *self._card_text(card)))
        panel.rule(y, "Forest")
        y += 1
        for tree in TREES:
            if count := view.deck.count(tree):
                y = panel.lines(y, [[(f"{count} {tree}", self._faces.ink(tree))]])
        face_up = sum(isinstance(card, Magpie) and card.up for card in view.deck)
        panel.put(0, y, ("Face up ", "muted"), f"{face_up} of {len(MAGPIES)}")
        panel.right(y, (f"★ {view.stars}", "gold"))
        edition = "House card values" if view.cards == HOUSE else "Your own card values"
        panel.put(0, y + 1, (edition, "faint"))
        draw_log(panel.area(0, y + 2), self)

    def _card_text(self, card: Card) -> Line:
        if not isinstance(card, Magpie):
            if card == SPECTRE:
                return ["Whenever it flies, it curses the nearest living Tree."]
            return ["Two curses destroy a Tree. A curse that finds none living loses the game."]
        if not card.seen:
            return ["A Magpie that has never been face up."]
        values = self.view.cards.of(card)
        notes = [" Cooldown."] * values.cooldown + [" (house)"] * (values.source == "house")
        return [values.text, ("".join(notes), "muted")]
