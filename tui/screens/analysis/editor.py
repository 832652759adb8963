"""Changing the tree at the analysis screen's cursor. Every change may raise `Refusal`."""

from collections.abc import Callable

from engine.game import Refusal
from engine.history import Node
from engine.log import Deleted, Edit, Named, Noted, Undeleted
from engine.session.table import Table
from tui.screens.analysis.cursor import LineCursor


class LineEditor:
    def __init__(self, table: Table, cursor: LineCursor, check_room: Callable[[], None]) -> None:
        """`check_room` raises `Refusal` if the save may grow no longer."""
        self._table, self._cursor, self._check_room = table, cursor, check_room

    @property
    def node_to_note(self) -> Node:
        """The one whose note the row shows, so that a note is edited and not doubled."""
        here = self._cursor.node
        noted = [node for node in self._cursor.row.nodes() if node.note]
        return noted[0] if noted and not here.note else here

    def promote(self) -> None:
        if not (node := self._cursor.node).line:
            raise Refusal("This is the main line already.")
        self._check_room()
        self._table.make_main(node)
        self._follow(node)

    def name(self, text: str) -> None:
        self._edit(Named(self._cursor.node.number, text.strip()), self._cursor.node)

    def note(self, text: str) -> None:
        self._edit(Noted(self.node_to_note.number, text.strip()), self._cursor.node)

    def delete(self) -> int:
        """The cursor's row and all that follows it. Returns how many moves that was."""
        doomed = self._cursor.row.first
        if (parent := doomed.parent) is None:
            raise Refusal("That would leave no game. Delete from a later move.")
        moves = sum(it.moves - (it.parent or it).moves for it in doomed.subtree())
        others = [it for it in parent.children if it is not doomed]
        self._edit(Deleted(doomed.number), others[0] if others and not parent.parent else parent)
        return moves

    def undelete(self) -> None:
        if (node := self._table.history.last_deleted) is None:
            raise Refusal("There is no deletion to undo.")
        self._edit(Undeleted(node.number), node)
        self._cursor.select(self._cursor.outline.turn(node).last)

    def _edit(self, edit: Edit, then: Node) -> None:
        self._check_room()
        self._table.edit(edit)
        self._follow(then)

    def _follow(self, then: Node) -> None:
        self._cursor.outline.forget()
        self._cursor.select(then)
