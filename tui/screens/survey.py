"""Reading the player's saves aside, for the screens that sum them up."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from saves.records import BATCH_BYTES, Survey, survey
from tui.registry import PRESENTERS

if TYPE_CHECKING:
    from tui.app import WealdApp

_SECONDS_APART = 2
"""Refilling a table costs as much as several keys."""
_LATER_BYTES = 8 * BATCH_BYTES
"""Each batch sends all that is known to the other process and back, so later ones are larger."""


async def surveys(app: "WealdApp") -> AsyncIterator[Survey]:
    """First what the cache holds, then more from time to time as another process replays it."""
    library = app.profile.library
    found = await asyncio.to_thread(survey, library, PRESENTERS, budget=0)
    yield found
    next_shown, budget = 0.0, BATCH_BYTES
    while found.unread:
        found = await app.think(partial(survey, library, dict(PRESENTERS), found, budget))
        budget = _LATER_BYTES
        if not found.unread or monotonic() >= next_shown:
            next_shown = monotonic() + _SECONDS_APART
            yield found
