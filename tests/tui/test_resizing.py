"""A board looks the same at a size, whichever size it had before."""

import pytest

from engine.registry import GAMES
from tests.tui.driving import at_app

SMALL, LARGE = (80, 24), (120, 40)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("size", "other"), [(SMALL, LARGE), (LARGE, SMALL)])
async def test_a_resize_leaves_nothing_of_the_old_size(game, size, other):
    async with at_app(game, size=size) as player:
        expected = player.screen
        await player.resize(*other)
        await player.resize(*size)
        assert player.screen == expected
