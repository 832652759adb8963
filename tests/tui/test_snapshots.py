"""Both boards as the app shows them. After a change: pytest tests/tui --snapshot-update."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.tui.driving import at_app
from tests.tui.solo_games import WINS

# How many moves of the winning game are made, and the keys that then open a preview.
SCENES = {
    "sorrow": ("sorrow", 28, ["1", "0", "enter", "8"]),
    "maiden-day": ("maiden", 17, ["down", "down", "6", "enter", "1", "1"]),
    "maiden-night": ("maiden", 20, []),
}
TERMINALS = {
    "80x24": {"size": (80, 24)},
    "120x40": {"size": (120, 40)},
    "ascii": {"size": (80, 24), "ascii_only": True},
}


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("scene", SCENES)
async def test_board(scene, terminal, snapshot):
    game, moves, keys = SCENES[scene]
    async with at_app(game, **TERMINALS[terminal]) as player:
        for move in WINS[game][:moves]:
            player.table.play("player", player.table.game.parse(move))
        screen = await player.press("u", "r", *keys)
    assert screen.isascii() == (terminal == "ascii")
    assert screen + "\n" == snapshot(extension_class=TextFile)
