"""The tree of everything that was tried, beside the board at the move under its cursor."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from engine.effects import seen_by
from engine.game import CHANCE, Refusal
from engine.history import Node
from engine.log import Deleted, Edit, Named, Noted, Promoted, Undeleted
from engine.table import Table
from engine.words import counted
from tui.board import Board
from tui.canvas import Canvas
from tui.keys import Key
from tui.lines.compare import ComparePage
from tui.lines.look import LookPage
from tui.lines.outline import Outline, Row, end_of, starts_side_line
from tui.lines.telling import Teller, line_name
from tui.lines.tree import TreeView, clipped
from tui.lines.what_if import WhatIfPage
from tui.pages.ask import AskPage
from tui.pages.page import PAGE, Hints, Page
from tui.presenter import AnyPresenter
from tui.text import Line, Span, wrapped

if TYPE_CHECKING:
    from tui.pages.play import PlayPage

_BOARD_WIDTH, _BOARD_HEIGHT = 80, 20
_NARROWEST_TREE, _WIDEST_TREE = 38, 70
_STRIP = 3
_KEYS = (
    (("←→", "by move"), ("[ ]", "by turn"), ("home", "start"), ("end", "end"), ("space", "open")),
    (("m", "make main"), ("a", "name line"), ("n", "note"), ("x", "delete"), ("u", "undelete")),
    (("f z", "fold, all"), ("b", "board"), ("c", "compare"), ("w", "what if"), ("s", "new game")),
)
_HELP = """
| Key | What it does among the lines |
|---|---|
| Up, Down | Walk the rows. Side lines are indented, and the board follows |
| Left, Right; `[`, `]` | Step along this line by move; by turn |
| Home, End | The start of the game; the end of this line |
| Enter | Play on from here |
| Space; `f`; `z` | Open a turn to its moves; fold this side line; fold all |
| Tab; `b` | The tree at full height; the board at full height |
| `m`; `a`; `n` | Make this the main line; name it; write a note on this move |
| `x`; `u` | Delete this row and all that follows; undo that |
| `c`, twice | Compare two positions |
| `w` | What if the latest roll or draw had gone otherwise? |
| `s` | Start a new saved game from here |
| Backspace | Back to the game, as you left it |
"""


class LinesPage(Page):
    presenter: AnyPresenter
    help_keys = _HELP

    def __init__(self, under: "PlayPage", table: Table, go: Callable[[Node], None]) -> None:
        super().__init__(under.shell, under.presenter)
        self._table, self._history = table, table.history
        self._scene_at, self._go = under.scene_at, go
        self._came_from = self.node = table.history.cursor
        self._teller = Teller(table, self.presenter, under.scene_at(self.node).seat)
        self.outline = Outline(self._teller.is_told)
        self._tree = TreeView(self.outline, self._teller, self.presenter.board.names)
        self._board: Board[Any] | None = None
        self._marked: Node | None = None
        """The first of two positions to compare."""
        self._is_all_tree = False
        self._select(self.node)

    @property
    def row(self) -> Row:
        return self.outline.row(self.node)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._draw_heading(canvas)
        body = canvas.area(0, 1)
        if self._is_all_tree:
            body.rule(0)
            self._draw_tree(body.area(0, 1, height=body.height - 9))
            self._draw_detail(body.area(0, body.height - 8))
        elif body.width >= _BOARD_WIDTH + _NARROWEST_TREE + 2:
            self._draw_abreast(body)
        else:
            # In the smallest terminal the strip takes the board's last row, as a long prompt does.
            height = max(_BOARD_HEIGHT, body.height * 3 // 5)
            self._shown().draw(body.area(0, 0, height=height))
            strip = body.area(0, min(height, body.height - _STRIP))
            strip.lines(0, [[("┃", "green"), " " * strip.width]] * strip.height)
            self._draw_tree(strip.area(1, 0))

    def _draw_heading(self, canvas: Canvas) -> None:
        lines = counted(self._history.lines, "line")
        x = canvas.put(0, 0, ("Lines", "green bold"), (f" · {lines} · ", "muted"))
        where = f" move {self.node.moves} · {line_name(self.node)}"
        caption = self.presenter.caption(self._shown().view)
        canvas.put(x, 0, clipped(caption, canvas.width - x - len(where)))
        canvas.right(0, (where, "muted"))

    def _draw_abreast(self, body: Canvas) -> None:
        width = min(_WIDEST_TREE, body.width - _BOARD_WIDTH - 2)
        body.area(0, 0, width).rule(0)
        self._draw_tree(body.area(0, 1, width))
        body.area(width, 0).lines(0, [[("┐", "faint")], *[[("│", "faint")]] * body.height])
        right = body.area(width + 2, 0)
        height = max(_BOARD_HEIGHT, right.height - 12)
        self._shown().draw(right.area(0, 0, height=height))
        self._draw_detail(right.area(0, height))

    def _draw_tree(self, canvas: Canvas) -> None:
        flags: list[tuple[Node, Span]] = [(self._history.cursor, ("◂ here", "teal bold"))]
        if self._marked:
            flags.append((self._marked, (" A ", "blue reverse bold")))
        self._tree.draw(canvas, self.node, flags)

    def _shown(self) -> Board[Any]:
        """The board at the cursor, with all that its row changed marked."""
        if self._board is None:
            scene, row = self._scene_at(self.node), self.row
            nodes = [self.node] if row.kind == "folded" else row.nodes()
            done = (it for node in nodes if node.depth <= self.node.depth for it in node.effects)
            self._board = self.presenter.board(replace(scene, news=seen_by(scene.seat, done)), None)
        return self._board

    def _draw_detail(self, canvas: Canvas) -> None:
        """The row in full and, beneath it, the keys that the footer has no room for."""
        row, keys_at = self.row, canvas.height - len(_KEYS) - 1
        if keys_at < 0:
            return
        nodes = [row.last] if row.kind == "folded" else list(row.nodes())
        notes: list[Line] = [[(f'"{node.note}"', "gold")] for node in nodes if node.note]
        told = [" ".join(it for node in nodes for it in self._teller.sentences(node))]
        page = canvas.area(0, 0, height=keys_at)
        page.rule(0, self._teller.title(nodes[0]))
        page.lines(1, (part for line in [*notes, told] for part in wrapped(line, page.width)))
        canvas.rule(keys_at)
        for y, keys in enumerate(_KEYS, keys_at + 1):
            for column, (key, what) in enumerate(keys):
                own = self.shell.keymap.own(key)
                canvas.put(16 * column, y, (own, "teal bold"), (f" {what}", "muted"))

    def hints(self) -> Hints:
        if self._marked:
            return [("arrows", "walk"), ("c", "compare with A"), ("bksp", "cancel")]
        return [
            ("arrows", "walk"),
            ("enter", "play"),
            ("tab", "less" if self._is_all_tree else "more"),
            ("bksp", "back"),
            ("c", "compare"),
            ("w", "what if"),
            ("b", "board"),
        ]

    # Keys

    def press(self, key: Key) -> None:
        letters: dict[str, Callable[[], None]] = {
            " ": self._open_turn,
            "[": lambda: self._step(self.outline.turn, forward=False),
            "]": lambda: self._step(self.outline.turn, forward=True),
            "f": self._fold,
            "z": self._fold_all,
            "m": self._promote,
            "a": self._name,
            "n": self._annotate,
            "x": self._delete,
            "b": self._look,
            "c": self._compare,
            "w": self._what_if,
            "s": self._start_new_game,
        }
        if action := letters.get(key.character.lower()):
            action()
            return
        match key.command:
            case "up" | "down":
                self._walk(1, down=key.command == "down")
            case "page up" | "page down":
                self._walk(PAGE, down=key.command == "page down")
            case "left" | "right":
                self._step(self.outline.move, forward=key.command == "right")
            case "first":
                self._select(self.outline.turn(self._history.nodes[0].children[0]).last)
            case "last":
                self._select(end_of(self.node))
            case "next" | "previous":
                self._is_all_tree = not self._is_all_tree
            case "undo":
                self._undelete()
            case "select":
                self._play_from(self.node)
            case "back" if self._marked:
                self._marked = None
            case "back" | "lines":
                self._leave()

    # Getting about

    def _select(self, node: Node, *, by_move: bool = False) -> None:
        """Put the cursor on a node, unfolding its line and opening its turn as need be."""
        turn = self.outline.turn(node)
        self.outline.reveal(node)
        self.outline.opened = turn.first if by_move or node is not turn.last else None
        self.node, self._board = node, None

    def _walk(self, count: int, *, down: bool) -> None:
        for row in islice(self.outline.onwards(self.row, down=down), count):
            self.node, self._board = row.last, None
        if self.row.kind != "move":
            self.outline.opened = None

    def _step(self, unit: Callable[[Node], Row], *, forward: bool) -> None:
        """Along the cursor's own line, to the end of the next move or turn or of the last."""
        here, target = unit(self.node), None
        if not forward:
            target = here.first.parent
        elif self.node is not here.last:
            target = here.last
        elif self.node.children:
            target = unit(self.node.children[0]).last
        if target and target.parent:
            self._select(target, by_move=here.kind == "move")

    def _open_turn(self) -> None:
        row = self.row
        if row.kind == "move":
            self._select(self.outline.turn(self.node).last)
        elif row.kind == "turn":
            self._select(self.node, by_move=True)
        else:
            self._fold()

    def _fold(self) -> None:
        if not self.node.line:
            raise Refusal("The main line stays open. Press z to fold all the others.")
        if self.row.kind == "folded":
            self._select(self.outline.turn(self.row.first).last)
        else:
            self.outline.folded.add(self.node.branch)
            self.node, self._board = end_of(self.node), None

    def _fold_all(self) -> None:
        """Fold every line but those that lead to the cursor, or if any is folded unfold all."""
        if self.outline.folded:
            self.outline.folded = set()
        else:
            self.outline.folded = {it.branch for it in self._history.nodes if starts_side_line(it)}
        self._select(self.node)

    def _play_from(self, node: Node) -> None:
        """Chance gives what it gave on this line, which after a what-if the seed would not."""
        while node.actor == CHANCE and node.children:
            node = node.children[0]
        self.shell.pop()
        self._go(node)

    def _leave(self) -> None:
        self.shell.pop()
        if self._history.cursor is not self._came_from:
            self._go(self._history.cursor)

    # Changing the tree

    def _edit(self, edit: Edit, then: Node, notice: str) -> None:
        self._table.edit(edit)
        self.outline.forget()
        self._select(then)
        self.shell.notice = (notice, "green")

    def _promote(self) -> None:
        if not self.node.line:
            raise Refusal("This is the main line already.")
        self._edit(Promoted(self.node.number), self.node, "This is now the main line.")

    def _name(self) -> None:
        self._ask("Name this line:", Named, self.node.branch.name)

    def _annotate(self) -> None:
        noted = [node for node in self.row.nodes() if node.note]
        if noted and not self.node.note:
            self._select(noted[-1])
        self._ask("Note:", Noted, self.node.note)

    def _ask(self, question: str, kind: type[Named | Noted], old: str) -> None:
        def use(text: str) -> None:
            self._table.edit(kind(self.node.number, text.strip()))

        advice = "Ctrl+U rubs it all out." if old else "It is kept with the game."
        self.shell.push(AskPage(self, question, advice, use, old))

    def _delete(self) -> None:
        doomed = self.row.first
        assert doomed.parent
        moves = sum(it.moves - (it.parent or it).moves for it in doomed.subtree())
        others = [it for it in doomed.parent.children if it is not doomed]
        then = others[0] if others and not doomed.parent.parent else doomed.parent
        notice = f"Deleted {counted(moves, 'move')}. Press u to undo that."
        self._edit(Deleted(doomed.number), then, notice)
        if self._marked and self._marked.deleted:
            self._marked = None

    def _undelete(self) -> None:
        if (node := self._history.last_deleted) is None:
            raise Refusal("There is no deletion to undo.")
        self._edit(Undeleted(node.number), node, "The deleted moves are back.")
        self._select(self.outline.turn(node).last)

    # Other pages

    def _look(self) -> None:
        board = self.presenter.board(self._shown().scene, None)
        self.shell.push(LookPage(self, board, self._draw_heading))

    def _compare(self) -> None:
        if self._marked is None:
            self._marked = self.node
            self.shell.notice = ("This is A. Walk to another position, and press c again.", "teal")
        elif self._marked is self.node:
            raise Refusal("This is A. Walk to another position first.")
        else:
            pair, self._marked = (self._marked, self.node), None
            self.shell.push(ComparePage(self, pair, self._scene_at, self._play_from))

    def _what_if(self) -> None:
        self.shell.push(WhatIfPage(self, self._table, self._teller, self.node, self._leave))

    def _start_new_game(self) -> None:
        self.shell.start_table(self._table.copy_to(self.node))
        self.shell.notice = ("This is a new saved game. The old one is as you left it.", "green")
