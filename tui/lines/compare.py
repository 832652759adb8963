"""Two positions side by side, as a table of facts or as boards, with the differences marked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest
from typing import Any

from engine.history import Node
from engine.words import counted
from tui.board import Scene
from tui.canvas import Canvas
from tui.keys import Key
from tui.lines.differences import Fact, compared
from tui.lines.telling import line_name
from tui.lines.tree import clipped
from tui.pages.page import Hints, Page, scrolled
from tui.presenter import AnyPresenter
from tui.text import Line, Span, length, wrapped

_BOARD_WIDTH, _BOARD_HEIGHT = 80, 20
_LONGEST_LABEL = 19
_LETTERS = (("A", "blue reverse bold"), ("B", "pink reverse bold"))


class ComparePage(Page):
    presenter: AnyPresenter

    def __init__(
        self,
        under: Page,
        nodes: tuple[Node, Node],
        scene_at: Callable[[Node], Scene[Any]],
        play_from: Callable[[Node], None],
    ) -> None:
        super().__init__(under.shell, under.presenter)
        self._nodes, self._play_from = nodes, play_from
        # Without their logs, the boards differ only where the positions do.
        scenes = [replace(scene_at(node), news=(), story=lambda: iter(())) for node in nodes]
        self._boards = [self.presenter.board(scene, None) for scene in scenes]
        self._facts = compared(*(self.presenter.facts(scene.view) for scene in scenes))
        self._side, self._shows_boards = 1, False
        self._top = self._last_top = 0

    def draw(self, canvas: Canvas) -> None:
        count = sum(fact.differs for fact in self._facts)
        canvas.put(0, 0, ("Compare", "green bold"), f" · {self.presenter.game.title}")
        canvas.right(0, (counted(count, "difference") if count else "no difference", "gold"))
        body = canvas.area(0, 1)
        if not self._shows_boards:
            self._draw_facts(body)
        elif body.width > 2 * _BOARD_WIDTH:
            half = (body.width - 1) // 2
            for side in (0, 1):
                self._draw_board(body.area(side * (half + 1), 0, half), side)
        else:
            self._draw_board(body, self._side)

    def press(self, key: Key) -> None:
        match key.command:
            case "back":
                self.shell.pop()
            case "next" | "previous":
                self._shows_boards = not self._shows_boards
            case "left" | "right":
                self._side = 1 - self._side
            case "select":
                self.shell.pop()
                self._play_from(self._nodes[self._side])
            case _:
                self._top = scrolled(self._top, key, self._last_top + 1)

    def hints(self) -> Hints:
        return [
            ("tab", "table" if self._shows_boards else "boards"),
            ("←→", "A, B"),
            *[("↑↓", "scroll")] * (self._last_top > 0 and not self._shows_boards),
            ("enter", f"play {_LETTERS[self._side][0]}"),
            ("bksp", "back"),
        ]

    def _draw_label(self, canvas: Canvas, side: int) -> None:
        node, (letter, ink) = self._nodes[side], _LETTERS[side]
        badge = f"[{letter}]" if side == self._side else f" {letter} "
        where = clipped(f"move {node.moves} · {line_name(node)}", canvas.width - 4)
        canvas.put(0, 0, (badge, ink), " ", (where, "bold"))
        caption = self.presenter.caption(self._boards[side].view)
        canvas.put(0, 1, (clipped(caption, canvas.width), "muted"))

    def _draw_board(self, canvas: Canvas, side: int) -> None:
        self._draw_label(canvas, side)
        ours, theirs = (Canvas(canvas.width, max(_BOARD_HEIGHT, canvas.height - 2)) for _ in "AB")
        self._boards[side].draw(ours)
        self._boards[1 - side].draw(theirs)
        for y, rows in enumerate(zip(ours.cells, ours.inks, theirs.cells, strict=True), 2):
            for x, (cell, ink, other) in enumerate(zip(*rows, strict=True)):
                is_marked = cell != other and cell != " "
                canvas.put(x, y, (cell, f"{ink} reverse".strip() if is_marked else ink))

    def _draw_facts(self, canvas: Canvas) -> None:
        """All of a short description, and of a long one just what differs."""
        differing = [fact for fact in self._facts if fact.differs]
        page = canvas.area(0, 3)
        is_short = len(self._facts) <= 2 * page.height
        facts = self._facts if is_short else differing
        margin = min(_LONGEST_LABEL, max((len(fact.label) for fact in facts), default=0)) + 3
        width = (canvas.width - margin) // 2
        rows = list(_rows(facts, margin, width - 3))
        self._last_top = max(0, len(rows) - page.height)
        self._top = min(self._top, self._last_top)
        page.lines(0, rows[self._top :])
        canvas.rule(2)
        for side in (0, 1):
            x = margin + side * width
            self._draw_label(canvas.area(x + 2, 0, width - 2), side)
            canvas.put(x, 2, ("┬", "faint"))
            for y in range(page.height):
                page.put(x, y, ("│", "faint"))
        if self._top < self._last_top:
            page.right(page.height - 1, (" ↓ more", "teal"))


def _rows(facts: list[Fact], margin: int, width: int) -> Iterator[Line]:
    blank: list[Span] = []
    for group, members in groupby(facts, lambda fact: fact.group):
        if group:
            yield [(clipped(group.capitalize(), margin), "green bold")]
        for fact in members:
            label = ("• " if fact.differs else "  ") + clipped(fact.label, margin - 3)
            lefts, rights = (wrapped(words, width) for words in fact.sides)
            for left, right in zip_longest(lefts, rights, fillvalue=blank):
                name = label.ljust(margin + 2), "bold" if fact.differs else "muted"
                yield [name, *left, " " * (width + 3 - length(left)), *right]
                label = ""
