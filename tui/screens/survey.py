"""Reading the player's saves aside, for the screens that sum them up."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from saves.records import Survey, survey
from tui.registry import PRESENTERS

if TYPE_CHECKING:
    from tui.app import WealdApp

_SECONDS_APART = 2
"""Refilling a table costs as much as several keys."""


async def surveys(app: "WealdApp") -> AsyncIterator[Survey]:
    """First what the cache holds, then more from time to time as another process replays it."""
    library = app.profile.library
    found = await asyncio.to_thread(survey, library, PRESENTERS, budget=0)
    yield found
    next_shown = 0.0
    while found.unread:
        found = await app.think(partial(survey, library, dict(PRESENTERS), found))
        if not found.unread or monotonic() >= next_shown:
            next_shown = monotonic() + _SECONDS_APART
            yield found
