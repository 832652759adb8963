"""A Textual app and driver that live on an SSH channel, among many others in one process.

Textual assumes that it has the process to itself. The private names used here undo that, and each
has a test in tests/tui/ssh/.
"""

import asyncio
import codecs
import logging
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, TextIO

from textual import events
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.geometry import Region, Size
from textual.message import Message

from tui.app import Pane, WealdApp
from tui.jobs import Runner
from tui.palette import Look
from tui.shell import Shell

log = logging.getLogger("weald")

ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
LEAVE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"

_REST = 3
"""Between keys that came in a heap, the others get this many times what the last one took."""


class ChannelDriver(Driver):
    _app: "RemoteApp"

    def write(self, data: str) -> None:
        if not self._app.is_stalled:
            self._app.send(data.replace("\n", "\r\n"))

    def start_application_mode(self) -> None:
        self.write(ENTER)
        self._app.resize(self._app.remote_size)

    def disable_input(self) -> None:
        """The session stops feeding keys by itself."""

    def stop_application_mode(self) -> None:
        self._app.send(LEAVE)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """It would open the server's browser."""

    def deliver_binary(self, binary: BinaryIO | TextIO, **_: Any) -> None:
        """It would write into the server's folders."""


class RemoteApp(WealdApp):
    def __init__(
        self, shell: Shell, look: Look, runner: Runner, send: Callable[[str], None], size: Size
    ) -> None:
        super().__init__(shell, look, runner)
        self.driver_class, self.send, self.remote_size = ChannelDriver, send, size
        self.is_stalled = False
        self.backlog: deque[events.Key | events.Paste] = deque()
        self._parser = XTermParser()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._tick: asyncio.TimerHandle | None = None
        self._is_waking = self.is_painted = False
        self.on_first_paint: Callable[[], None] = lambda: None
        # Textual swaps the process's streams for these while it runs: make that change nothing.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    async def serve(self) -> None:
        try:
            await self.run_async(mouse=False, size=self.remote_size)
        finally:
            if self._tick:
                self._tick.cancel()
            XTermParser._parse_extended_key.cache_clear()  # it would keep this app alive
        if self.fault:
            log.error("A player's app failed.", exc_info=self.fault)

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        """From Python 3.12 Textual makes the loop's tasks eager, and then nobody can log in."""
        asyncio.get_running_loop().set_task_factory(None)
        await super()._process_messages(*arguments, **options)

    def paint(self) -> None:
        super().paint()
        if not self.is_painted:
            self.is_painted = True
            self.on_first_paint()

    def repaint(self, changes: dict[Pane, list[int]]) -> None:
        """Changed rows go straight out: Textual's compositor costs a third of a key's time."""
        width, height = self.remote_size
        places = {pane: pane.region for pane in changes}
        if any(place.height != height for place in places.values()):  # not yet laid out
            super().repaint(changes)
        elif changes and not self.is_stalled:
            rows = (
                f"\x1b[{y + 1};{place.x + 1}H{strip.render(self.console)}"
                for y in range(height)
                for pane, place in places.items()
                if y in changes[pane] and (visible := min(place.right, width) - place.x) > 0
                for strip in pane.render_lines(Region(0, y, visible, 1))
            )
            self.send("".join(rows))

    def feed(self, data: bytes) -> None:
        if text := self._decoder.decode(data):
            self._queue(self._parser.feed(text))
            if self._tick:
                self._tick.cancel()
            later = asyncio.get_running_loop().call_later
            self._tick = later(ESCAPE_DELAY + 0.005, lambda: self._queue(self._parser.tick()))

    def forget_input(self) -> None:
        """Half a key, or a paste whose end will never come, must not swallow what follows."""
        self.backlog.clear()
        self._parser = XTermParser()
        self._decoder.reset()

    def resize(self, size: Size) -> None:
        self.remote_size = size
        self.post_message(events.Resize(size, size))

    def wake(self) -> None:
        """Repaint soon, once however often it is asked."""
        if not self._is_waking:
            self._is_waking = self.call_later(self._on_waking)

    def set_stalled(self, *, is_stalled: bool) -> None:
        """Frames are dropped while the client is not reading, and the next is a whole one."""
        self.is_stalled = is_stalled
        if not is_stalled:
            self.call_later(lambda: self.screen.refresh(layout=True))

    def _on_waking(self) -> None:
        self._is_waking = False
        if not self.shell.done:
            self.paint()

    def _queue(self, messages: Iterable[Message]) -> None:
        try:
            self.backlog.extend(it for it in messages if isinstance(it, events.Key | events.Paste))
        except (ValueError, OverflowError):  # a key code beyond Unicode ends Textual's parser
            self._parser = XTermParser()
        if self.backlog:
            self.call_later(self._take_keys)

    async def _take_keys(self) -> None:
        """Textual would handle a heap of keys without once yielding to the other players."""
        while self.backlog and not self.shell.done:
            started, event = time.monotonic(), self.backlog.popleft()
            if isinstance(event, events.Key):
                self.on_key(event)
            else:
                self.on_paste(event)
            if self.backlog:
                await asyncio.sleep(_REST * (time.monotonic() - started))
