"""The analysis screen: to all that `StudyScreen` shows, it adds edits and ways to play on."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType

from engine.game import Refusal, Seat
from engine.history import Node
from engine.session.table import Table
from engine.words import counted
from tui.screens.analysis.advisor import past_chance
from tui.screens.analysis.editor import LineEditor
from tui.screens.analysis.lines import LineList
from tui.screens.analysis.study import Choice, StudyScreen
from tui.threads import Job
from tui.widgets.bindings import command, go_back
from tui.widgets.text import Part

__all__ = ["AnalysisScreen", "Choice"]

_BYTES_A_MOVE = 80
"""In a save, roughly."""


class AnalysisScreen(StudyScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_on", "play", key_display="enter", tooltip="Play on from here"),
        command("compare", "compare"),
        command("what_if", "what if"),
        command("search", does="Find a line or a note"),
        command("promote"),
        command("name_line"),
        command("note"),
        command("delete", does="Delete this row and all that follows it"),
        command("undo", action="undelete", does="Undo the latest deletion"),
        command("copy_from"),
        go_back(),
        command("lines", action="back"),
        command("position"),
    ]

    def __init__(
        self, table: Table, seat: Seat | None, open_hands: bool, *, is_review: bool
    ) -> None:
        super().__init__(table, seat, open_hands, is_review=is_review)
        self._editor = LineEditor(table, self.cursor, self.app.profile.check_room_for_a_step)
        self._marked: Node | None = None
        """The first of two positions to compare."""

    def action_back(self) -> None:
        if self._marked:
            self._marked = None
            self._show()
        else:
            self.dismiss()

    def _flags(self) -> list[tuple[Node, Part]]:
        flags = super()._flags()
        return [*flags, (self._marked, ("[A]", "bold $blue"))] if self._marked else flags

    # Editing the lines

    def _show_edit(self, notice: str = "") -> None:
        self._marked = None if self._marked and self._marked.deleted else self._marked
        super()._show_edit(notice)

    def action_promote(self) -> None:
        self._editor.promote()
        self._show_edit("This is now the main line.")

    def action_delete(self) -> None:
        advice = self.app.profile.keymap.fill("Press {undo} to undo that.")
        self._show_edit(f"Deleted {counted(self._editor.delete(), 'move')}. {advice}")

    def action_undelete(self) -> None:
        self._editor.undelete()
        self._show_edit("The deleted moves are back.")

    def action_name_line(self) -> None:
        self._ask("Name this line:", self._editor.name, self.cursor.node.branch.name)

    def action_note(self) -> None:
        self._ask("Note:", self._editor.note, self._editor.node_to_note.note)

    def _ask(self, question: str, edit: Callable[[str], None], old: str) -> None:
        from tui.screens.ask import AskDialog

        def use(text: str) -> None:
            edit(text)
            self._show_edit()

        advice = "Ctrl-U rubs it all out." if old else "It is kept with the game."
        self.app.push_screen(AskDialog(question, advice, use, old=old))

    # Other screens

    @on(LineList.Clicked)
    def action_play_on(self) -> None:
        mistake = self.advisor and not self.advisor.is_instead and self.advisor.mistake_here
        remark = self._wording.retry(mistake) if mistake else ""
        self.dismiss(Choice(past_chance(self.cursor.node), remark))

    def _play_from(self, node: Node | None) -> None:
        if node:
            self.dismiss(Choice(past_chance(node)))

    def action_position(self) -> None:
        from tui.screens.analysis.position import PositionScreen

        self.app.push_screen(PositionScreen(self._table, self.cursor.node, self._scene()))

    def action_compare(self) -> None:
        from tui.screens.analysis.compare import CompareScreen

        node = self.cursor.node
        if self._marked is node:
            raise Refusal("This is A. Walk to another position first.")
        first, self._marked = self._marked, None if self._marked else node
        self._show()
        if first:
            screen = CompareScreen(self.presenter, (first, node), self._scene_at)
            self.app.push_screen(screen, self._play_from)
        else:
            advice = "This is A. Walk to another position, and press {compare} again."
            self.app.tell(self.app.profile.keymap.fill(advice), "information")

    def action_what_if(self) -> None:
        from tui.screens.analysis.what_if import WhatIfScreen

        self.app.profile.check_room_for_a_step()
        screen = WhatIfScreen(self._table, self.presenter, self.cursor.node, self._scene_at)
        self.app.push_screen(screen, self._play_from)

    def action_search(self) -> None:
        from tui.screens.analysis.finder import Finder

        def go_to(node: Node | None) -> None:
            if node:
                self.cursor.select(node)
                self._show_edit()

        self.app.push_screen(Finder(self._table, self.presenter, self._teller), go_to)

    def action_copy_from(self) -> None:
        node = self.cursor.node
        self.app.profile.check_room_for_a_save(size := node.depth * _BYTES_A_MOVE)
        job = Job(partial(self._table.copy_to, node), size)
        self.app.opening.wait_for(job, lambda: self._play_copy(job.result()))

    def _play_copy(self, copy: Table) -> None:
        self.app.profile.adopt(copy)
        self.app.show_game()
        self.app.tell("This is a new saved game. The old one is as you left it.", "information")
