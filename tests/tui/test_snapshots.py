"""The screens as pictures, at two sizes and in ASCII. After a change: pytest --snapshot-update."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.tui.driving import at_app
from tests.tui.root.keyboard import HOT_SEAT, SKIRMISH, position_file
from tests.tui.solo_games import WINS
from tui.terminal.look import Look

TERMINALS = {
    "80x24": {"size": (80, 24)},
    "120x40": {"size": (120, 40)},
    "ascii": {"size": (80, 24), "look": Look(0, ascii_only=True)},
}
# How many moves of the winning game are made, and the keys that then open a preview.
SOLO = {
    "sorrow": ("sorrow", 28, "1 0 enter 8"),
    "maiden-day": ("maiden", 17, "down down 6 enter 1 1"),
    "maiden-night": ("maiden", 20, ""),
    "maiden-analysis": ("maiden", 20, "t up"),
    "maiden-review": ("maiden", 20, "v enter v"),
}
WINTER = """
map = "winter"
suits = ["fox", "mouse", "rabbit", "rabbit", "rabbit", "fox", "mouse", "fox", "mouse",
    "rabbit", "mouse", "fox"]
"""
ROOT = {
    "autumn-battle": (SKIRMISH, "enter 5 1 2 enter"),
    "winter-march": (WINTER + SKIRMISH.replace("[6, 10]", "[8, 11]"), "enter 4 1 enter"),
}


class Svg(SingleFileSnapshotExtension):
    file_extension = "svg"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def check(snapshot, terminal):
    def check(player):
        assert player.screen.isascii() == (terminal == "ascii")
        picture = player.app.export_screenshot(title="Weald", simplify=True)
        assert picture == snapshot(extension_class=Svg)

    return check


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("scene", SOLO)
async def test_solo(scene, terminal, check):
    game, moves, keys = SOLO[scene]
    async with at_app(game, **TERMINALS[terminal]) as player:
        for move in WINS[game][:moves]:
            player.table.play("player", player.table.game.parse(move))
        await player.press("u", "r", *keys.split())
        check(player)


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("scene", ROOT)
async def test_root(scene, terminal, check):
    text, keys = ROOT[scene]
    settings = {"players": HOT_SEAT, "position": position_file(text), **TERMINALS[terminal]}
    async with at_app("root", **settings) as player:
        await player.press(*keys.split())
        check(player)


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("keys", ["", "down down enter"], ids=["menu", "new-game"])
async def test_menu(keys, terminal, check):
    async with at_app(**TERMINALS[terminal]) as player:
        await player.press(*keys.split())
        check(player)
