"""Noticing that a client is not keeping up with what it is sent."""

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

import asyncssh

_UNSENT_BYTES = 64 * 1024
_UNSENT_IN_KERNEL = 16 * 1024


class Backlog:
    """Output waits in two places: for the channel's window, and for TCP.

    A slow link fills only the second, as OpenSSH offers a window of megabytes.
    """

    def __init__(
        self, channel: asyncssh.SSHServerChannel[bytes], on_change: Callable[[], None]
    ) -> None:
        """The channel tells its session about the window, and the session must call `note`."""
        self._on_change = on_change
        self._full: set[str] = set()
        channel.set_write_buffer_limits(_UNSENT_BYTES)
        # asyncio tells the connection, which is its protocol. asyncssh's two methods do nothing.
        connection = channel.get_connection()
        connection.pause_writing = partial(self.note, "tcp", is_full=True)  # type: ignore[method-assign]
        connection.resume_writing = partial(self.note, "tcp", is_full=False)  # type: ignore[method-assign]
        # The kernel would otherwise take megabytes of stale frames before asyncio noticed.
        with suppress(AttributeError, OSError):  # not every system has this option
            connection.get_extra_info("socket").setsockopt(
                socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_IN_KERNEL
            )

    @property
    def is_full(self) -> bool:
        return bool(self._full)

    def note(self, place: Literal["window", "tcp"], *, is_full: bool) -> None:
        if is_full:
            self._full.add(place)
        else:
            self._full.discard(place)
        self._on_change()
