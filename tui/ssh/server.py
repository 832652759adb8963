"""Listening, logging in, and shutting down."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import asyncssh
from filelock import FileLock, Timeout

from engine.game import Refusal
from engine.session.register import Person
from engine.words import counted
from saves.disk import concerning
from tui.ssh.access import GuestList, address_of, host_key, origin_of, person_for
from tui.ssh.limits import Limits
from tui.ssh.session import Session
from tui.ssh.table_registry import TableRegistry

log = logging.getLogger("weald")

_PARTING_SECONDS = 2


class Server:
    def __init__(self, registry: TableRegistry, guests: GuestList | None) -> None:
        """With no guest list, any key is admitted."""
        self.registry, self.guests = registry, guests
        self.sessions: dict[str, Session] = {}
        self.connections: dict[asyncssh.SSHServerConnection, bytes | None] = {}
        """Each with its origin."""
        self._acceptor: asyncssh.SSHAcceptor | None = None

    async def start(self, host: str, port: int) -> tuple[int, str]:
        """Returns the port and the host key's fingerprint. Raises `Refusal`."""
        key, limits = host_key(self.registry.store.host_key), self.registry.limits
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
                compression_algs=["zlib@openssh.com"],
                login_timeout=limits.login_seconds + 1,
                keepalive_interval=limits.keepalive_seconds,
                keepalive_count_max=3,
                reuse_address=True,
            )
        except (OSError, UnicodeError) as error:
            raise Refusal(f"Cannot listen on {host}:{port}: {_cause(error)}.") from None
        self.registry.reopen()
        return self._acceptor.get_port(), key.get_fingerprint()

    async def stop(self) -> None:
        if self._acceptor:
            self._acceptor.close()
        sessions = list(self.sessions.values())
        for session in sessions:
            session.end("The server is stopping. Your games will be here when it is back.")
        if tasks := [session.task for session in sessions if session.task]:
            await asyncio.wait(tasks, timeout=3)
        # A client that is cut off before it has hung up reports an error over our farewell.
        if partings := [asyncio.create_task(it.wait_closed()) for it in self.connections]:
            await asyncio.wait(partings, timeout=_PARTING_SECONDS)
        for connection in list(self.connections):
            connection.close()
        self.registry.close()


class Door(asyncssh.SSHServer):
    """One connection. Forwarding and subsystems are refused, as asyncssh does by default."""

    def __init__(self, server: Server) -> None:
        self._server, self._limits = server, server.registry.limits
        self._person: Person | None = None
        self._session: Session | None = None
        self._too_many: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, limits, origin = conn, self._limits, origin_of(address_of(conn))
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
        """Called again for the request that is signed, so the last key here is the one proved."""
        guests, address = self._server.guests, address_of(self._connection)
        is_admitted = guests is None or guests.admits(key, address)
        self._person = person_for(key, username, self._limits.name_length) if is_admitted else None
        return is_admitted

    def auth_completed(self) -> None:
        assert self._person
        store, most = self._server.registry.store, self._limits.players
        if not store.home_of(self._person).exists() and store.count_players() >= most:
            self._turn_away(f"This server keeps {counted(most, 'player')} at most.")

    def session_requested(self) -> Session | bool:
        if self._session or self._person is None:
            return False
        self._session = Session(self._server.registry, self._person, self._server.sessions)
        return self._session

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
    gc.freeze()  # what is loaded by now stays, so later collections are short
    gc.set_threshold(2_000, 3, 200)  # the young often, as each pause holds up everybody
    name = socket.gethostname() if host in ("0.0.0.0", "::", "") else host
    say(f"Weald is listening on {host}:{port}. Its host key is {fingerprint}")
    say(f"Players connect with: ssh -p {port} NAME@{name}")
    try:
        await stopping.wait()
    finally:
        await server.stop()
