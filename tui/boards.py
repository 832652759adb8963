"""Each game's board, by the game's name. It is imported when first wanted, for a quick start."""

from importlib import import_module

from tui.widgets.board import AnyBoard

_BOARDS = {
    "sorrow": ("tui.sorrow.card_stack", "CardStack"),
    "maiden": ("tui.maiden.tree_clock", "TreeClock"),
    "root": ("tui.root.board", "RootBoard"),
}


def board_of(game: str) -> type[AnyBoard]:
    module, name = _BOARDS[game]
    board: type[AnyBoard] = getattr(import_module(module), name)
    return board
