"""A Textual app and driver that live on an SSH channel, among many others in one process.

Textual assumes that it has the process to itself. The private names used here undo that. No other
module uses any, and each has a test in tests/tui/ssh/.
"""

import asyncio
import codecs
import logging
import sys
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, TextIO

from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from tui.app import Think
from tui.ssh.app import GuestApp
from tui.ssh.load import SLOWDOWN, Load
from tui.ssh.profile import GuestProfile
from tui.terminal.look import Look

log = logging.getLogger("weald")

ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1006h"
LEAVE = "\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
_POINTER_SHAPE = "\x1b]22;"
"""Only a few terminals know this request. Others print it, or ring at the BEL that ends it."""
_BELL = "\a"
_METHOD_CACHES = (XTermParser._parse_extended_key, StylesCache.get_inner_outer)
"""Each is shared by the process and keyed on `self`, so it keeps parts of departed apps alive."""
_load = Load()


class ChannelDriver(Driver):
    _app: "RemoteApp"

    def write(self, data: str) -> None:
        if data.startswith(_POINTER_SHAPE):
            return
        if self._app.is_stalled:
            self._app.owes_frame = True
            self._app.owes_bell |= data == _BELL
        else:
            self._app.send(data.replace("\n", "\r\n"))

    def start_application_mode(self) -> None:
        self.write(ENTER)
        self._app.attach_terminal(self._app.send)
        self._app.take_input = self.process_message
        self._app.resize(self._app.remote_size)

    def disable_input(self) -> None:
        """The session stops feeding keys by itself."""

    def stop_application_mode(self) -> None:
        self._app.send(LEAVE)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """It would open the server's browser."""

    def deliver_binary(self, binary: BinaryIO | TextIO, **_: Any) -> None:
        """It would write into the server's folders."""


class RemoteApp(GuestApp):
    def __init__(
        self,
        profile: GuestProfile,
        look: Look,
        think: Think,
        send: Callable[[str], None],
        size: Size,
    ) -> None:
        super().__init__(profile, look, think)
        self.driver_class, self.send, self.remote_size = ChannelDriver, send, size
        self.is_stalled = self.owes_frame = self.owes_bell = self.takes_input = False
        self.take_input: Callable[[Message], None] = lambda message: None
        self.when_ready: Callable[[], None] = lambda: None
        self._has_failed = False
        self._keys_parser = XTermParser()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._tick: asyncio.TimerHandle | None = None
        # Textual swaps the process's streams for these while it runs: make that change nothing.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    async def serve(self) -> bool:
        """Returns whether it ended without a fault."""
        try:
            await self.run_async(size=self.remote_size)
        finally:
            if self._tick:
                self._tick.cancel()
            for cache in _METHOD_CACHES:
                cache.cache_clear()
        return not self._has_failed

    def bots_pause(self) -> float:
        """Drawing an action costs as much as five keys, so in a crowd the keys come first."""
        return super().bots_pause() * (SLOWDOWN if _load.is_heavy() else 1)

    def on_ready(self) -> None:
        self.takes_input = True
        self.when_ready()

    async def _process_messages(self, *arguments: Any, **options: Any) -> None:
        """From Python 3.12 Textual makes the loop's tasks eager, and then nobody can log in."""
        asyncio.get_running_loop().set_task_factory(None)
        await super()._process_messages(*arguments, **options)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, and so the other seats' hands."""
        if self.return_code is not None:  # a screen that opens as the app ends gets no widgets
            return
        log.error("A player's app failed.", exc_info=getattr(error, "error", error))
        self._has_failed = True
        self.depart()
        self.exit()

    def feed(self, data: bytes) -> None:
        if text := self._decoder.decode(data):
            self._pass_on(self._keys_parser.feed(text))
            if self._tick:
                self._tick.cancel()
            later = asyncio.get_running_loop().call_later
            self._tick = later(
                ESCAPE_DELAY + 0.005, lambda: self._pass_on(self._keys_parser.tick())
            )

    def forget_input(self) -> None:
        """Half a key, or a paste whose end will never come, must not swallow what follows."""
        self.typeahead.waiting.clear()
        self._keys_parser = XTermParser()
        self._decoder.reset()

    def resize(self, size: Size) -> None:
        self.remote_size = size
        self.post_message(events.Resize(size, size))

    def set_stalled(self, *, is_stalled: bool) -> None:
        """Frames are dropped while the client is not reading, and the next is a whole one."""
        self.is_stalled = is_stalled
        if self.owes_frame and not is_stalled:  # or a frame that fills the buffer would never end
            self.owes_frame = False
            self.call_later(lambda: self.screen.refresh())
            if self.owes_bell:
                self.owes_bell = False
                self.call_later(self.bell)

    def _pass_on(self, messages: Iterable[Message]) -> None:
        """Keys and clicks only: the size comes from the channel, within the server's limit."""
        try:
            for message in messages:
                is_input = isinstance(message, events.InputEvent | events.Paste)
                if is_input and not isinstance(message, events.MouseMove):
                    self.take_input(message)
        except (ValueError, OverflowError):  # a key code beyond Unicode ends Textual's parser
            self._keys_parser = XTermParser()
