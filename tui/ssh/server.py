"""Listening, logging in, and shutting down."""

import asyncio
import inspect
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, cast

import asyncssh
from filelock import FileLock, Timeout

from engine.game import Refusal
from engine.session.register import Person
from engine.words import counted
from saves.disk import concerning
from tui.ssh.access import address_of, host_key, origin_of, person_for
from tui.ssh.keys_file import GuestList
from tui.ssh.limits import Limits
from tui.ssh.memory import Collector, keep_pauses_short
from tui.ssh.session import Session
from tui.ssh.table_registry import TableRegistry

log = logging.getLogger("weald")

_STOPPING = "The server is stopping. Your games will be here when it is back."
_PARTING_SECONDS = 2
# From 2.25 asyncssh has limits of its own. It would drop clients at random once ten are logging in,
# where `Door` counts them and says why, and cut off a player whose agent offers six other keys.
_LOGIN_LIMITS: dict[str, Any] = {"max_startups": None, "max_auth_tries": 20}

_checked_key: ContextVar[asyncssh.SSHKey] = ContextVar("checked_key")
"""asyncssh gives each request to log in a task, so no request sees the key of another."""


class Server:
    def __init__(self, registry: TableRegistry, guests: GuestList | None) -> None:
        """With no guest list, any key is admitted."""
        self.registry, self.guests = registry, guests
        self.sessions: dict[str, Session] = {}
        self.connections: dict[asyncssh.SSHServerConnection, bytes | None] = {}
        """Each with its origin."""
        self.collector = Collector(self.sessions.values())
        self._acceptor: asyncssh.SSHAcceptor | None = None

    async def start(self, host: str, port: int) -> tuple[int, str]:
        """Returns the port and the host key's fingerprint. Raises `Refusal`."""
        key, limits = host_key(self.registry.store.host_key), self.registry.limits
        known = inspect.signature(asyncssh.SSHServerConnectionOptions.prepare).parameters
        try:
            self._acceptor = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Door(self),
                server_host_keys=[key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["zlib@openssh.com", "none"],
                login_timeout=limits.login_seconds + 1,
                keepalive_interval=limits.keepalive_seconds,
                keepalive_count_max=3,
                reuse_address=True,
                **{name: value for name, value in _LOGIN_LIMITS.items() if name in known},
            )
        except (OSError, UnicodeError) as error:
            raise Refusal(f"Cannot listen on {host}:{port}: {_cause(error)}.") from None
        self.registry.reopen()
        return self._acceptor.get_port(), key.get_fingerprint()

    async def stop(self) -> None:
        if self._acceptor:
            self._acceptor.close()
        for connection in list(self.connections):
            cast(Door, connection.get_owner()).see_off(_STOPPING)
        if tasks := [session.task for session in self.sessions.values() if session.task]:
            await asyncio.wait(tasks, timeout=3)
        # A client that is cut off before it has hung up reports an error over our farewell.
        if partings := [asyncio.create_task(it.wait_closed()) for it in self.connections]:
            await asyncio.wait(partings, timeout=_PARTING_SECONDS)
        for connection in list(self.connections):
            connection.close()
        self.collector.close()
        self.registry.close()


class Door(asyncssh.SSHServer):
    """One connection. Forwarding and subsystems are refused, as asyncssh does by default."""

    def __init__(self, server: Server) -> None:
        self._server, self._limits = server, server.registry.limits
        self._person: Person | None = None
        self._session: Session | None = None
        self._too_many: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self._address = conn, address_of(conn)
        limits, origin = self._limits, origin_of(self._address)
        later = asyncio.get_running_loop().call_later
        self._deadline = later(limits.login_seconds, self._check_progress)
        others = list(self._server.connections.values())
        self._server.connections[conn] = origin
        alike = others.count(origin) if origin else 0
        for count, most, message in (
            (len(others), limits.connections, "This server is full: it takes {}. Try again later."),
            (alike, limits.connections_each_address, "This server takes {} from one address."),
        ):
            if count >= 2 * most:
                conn.abort()  # too many even to be told so
            elif count >= most:
                self._too_many = message.format(counted(most, "connection"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.pop(self._connection, None)
        self._deadline.cancel()

    def begin_auth(self, username: str) -> bool:
        if self._too_many:
            self._turn_away(self._too_many)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """A client may ask about any key, without holding it, so this settles nothing."""
        guests = self._server.guests
        _checked_key.set(key)
        return guests is None or guests.admits(key, self._address)

    def auth_completed(self) -> None:
        """Called in the task of the request whose signature was good."""
        if self._person:
            return
        name = self._connection.get_extra_info("username")
        person = person_for(_checked_key.get(), name, self._limits.name_length)
        store, most = self._server.registry.store, self._limits.players
        if self._too_many:  # asyncssh skips `begin_auth` for an empty name
            self._turn_away(self._too_many)
        elif not store.home_of(person).exists() and store.count_players() >= most:
            self._turn_away(f"This server keeps {counted(most, 'player')} at most.")
        else:
            self._person = person

    def session_requested(self) -> Session | bool:
        if self._session or self._person is None:
            return False
        server = self._server
        self._session = Session(
            server.registry, self._person, server.sessions, server.collector.note_departure
        )
        return self._session

    def see_off(self, farewell: str) -> None:
        """Whoever is still logging in must not start an app after this."""
        if self._session and self._session.task:
            self._session.end(farewell)
        else:
            self._turn_away(farewell)

    def _check_progress(self) -> None:
        """Logging in lasts until the app has started."""
        if not (self._session and self._session.task):
            self._turn_away(f"Logging in took more than {self._limits.login_seconds:g} seconds.")

    def _turn_away(self, message: str) -> None:
        self._connection.disconnect(asyncssh.DISC_SERVICE_NOT_AVAILABLE, message)


def _cause(error: Exception) -> str:
    number = getattr(error, "errno", None)
    return os.strerror(number) if number and number > 0 else "no such address"


def serve(
    folder: Path, host: str, port: int, keys: Path | None, say: Callable[[str], None]
) -> None:
    """Until interrupted or terminated. Raises `Refusal` if it cannot start."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    guests = GuestList(keys) if keys else None
    with concerning(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(folder / "lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Refusal("Another server is using this folder. Set WEALD_HOME apart.") from None
    try:
        asyncio.run(_run(folder.absolute(), host, port, guests, say))
    finally:
        lock.release()


async def _run(
    folder: Path, host: str, port: int, guests: GuestList | None, say: Callable[[str], None]
) -> None:
    server, stopping = Server(TableRegistry(folder, Limits()), guests), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    port, fingerprint = await server.start(host, port)
    keep_pauses_short()
    name = socket.gethostname() if host in ("0.0.0.0", "::", "") else host
    say(f"Weald is listening on {host}:{port}. Its host key is {fingerprint}")
    say(f"Players connect with: ssh -p {port} NAME@{name}")
    try:
        await stopping.wait()
    finally:
        await server.stop()
