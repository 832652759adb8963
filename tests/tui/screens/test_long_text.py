"""Text that is wider than its field scrolls, and stays in view."""

import pytest

from tests.tui.driving import at_app
from tests.tui.screens.looking import paste


@pytest.mark.parametrize(
    ("game", "keys"),
    [("sorrow", ":"), ("sorrow", "s"), (None, "o /"), (None, "enter down down"), (None, "ctrl+p")],
)
async def test_the_end_of_a_long_text_can_be_read(game, keys):
    async with at_app(game) as player:
        await player.press(*keys.split())
        await paste(player, "x" * 90 + " the en")
        assert "the end" in await player.type("d")
