"""Reading the player's saves aside, for the screens that sum them up."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import TYPE_CHECKING

from saves.records import Survey, survey
from tui.registry import PRESENTERS

if TYPE_CHECKING:
    from tui.app import WealdApp


async def surveys(app: "WealdApp") -> AsyncIterator[Survey]:
    """First what the cache holds, then more after each batch that another process replays."""
    library = app.profile.library
    found = await asyncio.to_thread(survey, library, PRESENTERS, budget=0)
    yield found
    while found.unread:
        found = await app.think(partial(survey, library, PRESENTERS, found))
        yield found
