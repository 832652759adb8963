"""Keys that arrive in a heap, as over a slow link, are handed over one at a time.

Textual would send them all to the widget that has the focus now. The second Enter would then meet
the position before the first, and the letters after `:` would miss the prompt.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeAlias

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.screen import Screen

Typed: TypeAlias = events.Key | events.Paste

_LONGEST_WAIT = 1.0
"""Seconds, for a widget that is removed before it answers."""
_ARROWS = ("up", "down", "left", "right")


def as_meant(key: events.Key) -> Iterator[events.Key]:
    """The keys that the player pressed, by the names that bindings use."""
    name, character = key.key, key.character
    if character == "\N{REPLACEMENT CHARACTER}":  # a byte that is not UTF-8
        return
    if name.startswith("alt+") and key.is_printable:  # Escape, with a letter hard on its heels
        yield events.Key("escape", "\x1b")
    if character and character.isalpha() and key.is_printable:  # Shift and Caps Lock do not count
        name = character.lower()
    yield events.Key(name.removeprefix("alt+") if key.is_printable else name, character)


class Typeahead:
    def __init__(self, app: App[Any], deliver: Callable[[Typed], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self.waiting: deque[Typed] = deque()
        self._is_closed = False
        self._was_arrow = False
        self._task: asyncio.Task[None] | None = None

    def add(self, event: Typed) -> None:
        if self._is_closed:
            return
        self.waiting += as_meant(event) if isinstance(event, events.Key) else [event]
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._hand_over())
            self._task.add_done_callback(self._pass_on_fault)

    def _pass_on_fault(self, task: asyncio.Task[None]) -> None:
        """A priority binding runs in this task, where the app would never hear of a crash."""
        if not task.cancelled() and task.exception():
            self._app.call_later(task.result)

    def close(self) -> None:
        self._is_closed = True
        self.waiting.clear()
        if self._task:
            self._task.cancel()

    async def drained(self) -> None:
        """Wait until every key has had its effect."""
        await self._settled()  # a key may still be on its way here
        while self._task and not self._task.done():
            await asyncio.wait([self._task])
            await self._settled()

    async def _hand_over(self) -> None:
        while self.waiting and self._app.is_running:
            await self._settled(is_after_arrow=self._was_arrow)
            if self.waiting:
                event = self.waiting.popleft()
                self._was_arrow = isinstance(event, events.Key) and event.key in _ARROWS
                await self._deliver(event)

    async def _settled(self, *, is_after_arrow: bool = False) -> None:
        """Wait until nothing is on its way up from the focus, and the focus has stopped moving.

        To ask each widget is a quarter of a key's cost, and only a screen dwells on an arrow.
        """
        while chain := self._chain():
            for node in chain:
                if not is_after_arrow or node.message_queue_size or isinstance(node, Screen):
                    await caught_up(node)
            if chain == self._chain() and not any(node.message_queue_size for node in chain):
                return

    def _chain(self) -> list[DOMNode]:
        app = self._app
        if not (app.is_running and app.screen_stack):
            return []
        return (app.focused or app.screen).ancestors_with_self


async def caught_up(node: DOMNode) -> None:
    """Wait until it has handled the messages that it has now."""
    done = asyncio.get_running_loop().create_future()
    if node.call_later(lambda: done.set_result(None)):
        await asyncio.wait([done], timeout=_LONGEST_WAIT)
    else:
        await asyncio.sleep(0)
