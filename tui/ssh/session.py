"""One SSH session: a terminal with the app in it, and nothing else."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import asyncssh
from textual.geometry import Size

from engine.session.register import Person
from tui.ssh.access import address_of
from tui.ssh.backlog import Backlog
from tui.ssh.driver import RemoteApp
from tui.ssh.limits import Allowance
from tui.ssh.profile import GuestProfile
from tui.ssh.table_registry import TableRegistry
from tui.terminal.look import look_of

log = logging.getLogger("weald")

_BURST_SECONDS = 4
_LULL_SECONDS = 0.25
_PARTING_SECONDS = 5
_SLOWED = "You are at this server's limit on thinking, so bots and hints are slower."


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        registry: TableRegistry,
        person: Person,
        sessions: dict[str, "Session"],
        when_gone: Callable[[], None],
    ) -> None:
        """`sessions` holds the one that each person has open."""
        self._registry, self._person, self._sessions = registry, person, sessions
        self._when_gone = when_gone
        rate = registry.limits.input_bytes_a_second
        self._burst = rate * _BURST_SECONDS
        self._input = Allowance(self._burst, _BURST_SECONDS)
        self._deaf_until = 0.0
        self._channel: asyncssh.SSHServerChannel[bytes]
        self._app: RemoteApp | None = None
        self._farewell: str | None = None
        self._early = b""
        """Keys that came before the app had a screen."""
        self._resizing: asyncio.TimerHandle | None = None
        self.typed_at = time.monotonic()
        self.task: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
        self._address = address_of(self._connection)  # a closed connection no longer knows it
        self._backlog = Backlog(chan, self._check_backlog)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted only to be refused in words. Nothing is ever run."""
        return True

    def session_started(self) -> None:
        if self._channel.get_command() is not None:
            self._close("This server runs no commands: connect without one, to play.", 1)
        elif not self._channel.get_terminal_type():
            self._close("Weald needs a terminal: connect with ssh -t.", 1)
        else:
            self.task = asyncio.create_task(self._play())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._farewell is not None:
            return
        self.typed_at = time.monotonic()
        is_behind = self._app and len(self._app.typeahead.waiting) > self._burst
        if is_behind or time.monotonic() < self._deaf_until or not self._input.take(len(data)):
            self._drop_input()
        elif self._app and self._app.takes_input:
            self._app.feed(data)
        else:
            self._early += data

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        """A flood of these costs one repaint in each twentieth of a second."""
        if self._app and self._app.takes_input and not self._resizing:
            self._resizing = asyncio.get_running_loop().call_later(0.05, self._resize)

    def pause_writing(self) -> None:
        self._backlog.note("window", is_full=True)

    def resume_writing(self) -> None:
        self._backlog.note("window", is_full=False)

    def eof_received(self) -> bool:
        self.end("")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("")

    def end(self, farewell: str) -> None:
        """The game is let go at once, so that a new connection can have it."""
        if self._farewell is None:
            self._farewell = farewell
            if self._app:
                self._app.depart()
                self._app.call_later(self._app.exit)

    async def _play(self) -> None:
        person, failed = self._person, False
        if earlier := self._sessions.get(person.id):
            earlier.end("You have connected from somewhere else, so this session has ended.")
        self._sessions[person.id] = self
        log.info("%s came in from %s.", person.name, self._address)
        try:
            failed = await self._run_app()
        except Exception:
            log.exception("The session of %s failed.", person.name)
            failed = True
        finally:
            self.end("Weald hit a fault of its own. Your moves are saved." if failed else "")
            if self._sessions.get(person.id) is self:
                del self._sessions[person.id]
            self._app = None
            log.info("%s left.", person.name)
            self._close(self._farewell or "", int(failed))
            self._when_gone()

    async def _run_app(self) -> bool:
        """Returns whether it failed."""
        if self._farewell is not None:
            return False
        channel = self._channel
        environment = {**channel.get_environment(), "TERM": channel.get_terminal_type() or ""}
        share = self._registry.share_for(self._person.id, partial(self._tell, _SLOWED))
        profile = GuestProfile(self._registry, self._person)
        self._app = app = RemoteApp(
            profile, look_of(environment), share.run, self._send, self._size()
        )
        app.when_ready = self._catch_up
        return not await app.serve()

    def _catch_up(self) -> None:
        """On whatever the client did while the app was starting."""
        assert self._app
        self._app.feed(self._early)
        self._resize()

    def _check_backlog(self) -> None:
        if self._app:
            self._app.set_stalled(is_stalled=self._backlog.is_full)

    def _drop_input(self) -> None:
        """All of it, up to the next lull: the tail of a paste must not be taken for commands."""
        now = time.monotonic()
        if now >= self._deaf_until and self._app:
            self._app.forget_input()
            rate = self._registry.limits.input_bytes_a_second
            self._tell(f"Some input was dropped: this server takes {rate} bytes a second.")
        self._early, self._deaf_until = b"", now + _LULL_SECONDS

    def _size(self) -> Size:
        width, height, *_ = self._channel.get_terminal_size()
        widest, tallest = self._registry.limits.screen
        return Size(min(width or 80, widest), min(height or 24, tallest))

    def _resize(self) -> None:
        self._resizing = None
        if self._app and self._size() != self._app.remote_size:
            self._app.resize(self._size())

    def _tell(self, message: str) -> None:
        if self._app:
            self._app.call_later(self._app.tell, message)

    def _send(self, text: str) -> None:
        with suppress(OSError):  # the client has gone, and `connection_lost` is on its way
            self._channel.write(text.encode(errors="replace"))

    def _close(self, message: str, status: int) -> None:
        if message:
            self._send(f"{message}\r\n")
        with suppress(OSError):
            self._channel.exit(status)
        # A client that has stopped reading, or that lingers, must not keep its place for ever.
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._connection.abort)
