"""One position of the tree at full size, with its log and the board's own pages."""

from typing import Any, ClassVar

from textual.binding import BindingType
from textual.content import Content

from engine.history import Node
from engine.session.table import Table
from tui.scene import Scene
from tui.screens.analysis.telling import line_name
from tui.screens.board import BoardScreen
from tui.widgets.bindings import command, go_back
from tui.widgets.text import BLANK, line


class PositionScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [go_back(), command("lines", action="back")]

    def __init__(self, table: Table, node: Node, scene: Scene[Any]) -> None:
        self._node, self._scene = node, scene
        super().__init__(table, scene.seat)

    def scene(self) -> Scene[Any]:
        return self._scene

    def move_number(self) -> int:
        return self._node.moves

    def whereabouts(self) -> str:
        return line_name(self._node)

    def prompt(self) -> tuple[Content, Content]:
        looking = line(("You are only looking. The game has not moved.", "$muted"))
        return self.board.prompt() or (BLANK, looking)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "type"

    def action_go_on(self) -> None:
        self.dismiss()
