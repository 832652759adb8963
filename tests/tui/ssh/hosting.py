"""Servers on loopback, in this process or another, and a client that reads its screen."""

import asyncio
import re
import subprocess
from contextlib import asynccontextmanager, contextmanager
from time import perf_counter
from typing import NamedTuple

import pyte

from engine.session.register import VERSION, Register
from engine.session.table import Table
from saves.file import write_new
from saves.server_store import Store
from tests.terminal import KEYS, PATIENCE, PROJECT, WEALD
from tui.ssh.access import person_for
from tui.ssh.limits import Limits
from tui.ssh.server import Server
from tui.ssh.table_registry import ROOT, TableRegistry

# isort: split
import asyncssh  # after tui.ssh, which silences its warnings

LOOPBACK = "127.0.0.1"
MENU = "Woodland tabletop games"
TOURS = {
    "settings": [(("up", "enter"), "Glyphs")],
    "sorrow": [(("enter", "enter"), "move 0"), (("?",), "Keys")],
    "maiden": [
        (("down", "enter", "up", "7", "enter", ":", "comb 4 5", "enter"), "move 1"),
        (("\x10",), "Help (?)"),
        (("escape", "o"), "Saved games"),
    ],
    "root": [(("down", "down", "enter", "enter"), "undo"), ((":",), "Move:")],
    "table": [
        (("down", "down", "down", "enter", "n", "enter", "c", "hi", "enter"), ": hi"),
        (("x",), "Press x again"),
        (("x",), "Shared tables"),
    ],
}
"""Short visits by somebody new: the keys of each step, and the words that they lead to."""


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def public_line(key):
    return key.export_public_key().decode().strip()


def person(key, name="ann"):
    return person_for(key, name, Limits().name_length)


def lay_table(folder, code, position, players, people):
    """Store a table at a Root position in a server's folder. Returns the path of its save."""
    table = Table(ROOT.setup({"position": str(position)}, players, 1))
    table.paced = True
    table.advance()
    store = Store(folder)
    store.write(Register(VERSION, code, code, False, people))
    write_new(path := store.save_path(code), table)
    return path


def keys_to_lobby(menu):
    """From the menu as it is first shown, with an item on each row that has two columns."""
    above = menu.partition(MENU)[2].partition("Shared tables")[0]
    return (*["down"] * len(re.findall(r"\w   +\S", above)), "enter")


def keys_to_table(menu, code):
    return (*keys_to_lobby(menu), "c", code, "enter")


def mouse(button, x, y):
    """A report of a press and its release, or of the wheel (64 and 65), counting cells from 0."""
    report = f"\x1b[<{button};{x + 1};{y + 1}"
    return f"{report}M" if button >= 64 else f"{report}M{report}m"


class Served(NamedTuple):
    process: subprocess.Popen
    port: int
    greeting: str


@contextmanager
def weald_serve(home, *options, **environment):
    """The real command. What it logs goes to `log` in its home."""
    with (home / "log").open("a") as log:
        process = subprocess.Popen(
            (*WEALD, "serve", "--port", "0", *(options or ["--open"])),
            cwd=PROJECT,
            env={"WEALD_HOME": str(home), "PYTHONUTF8": "1", **environment},
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
    with process:
        try:
            greeting = process.stdout.readline() + process.stdout.readline()
            port = re.search(r"ssh -p (\d+)", greeting)
            assert port, (home / "log").read_text()
            yield Served(process, int(port[1]), greeting)
        finally:
            process.kill()


def connect(port, key, name="ann", **options):
    return asyncssh.connect(
        LOOPBACK,
        port,
        username=name,
        client_keys=key if isinstance(key, list) else [key],
        known_hosts=None,
        config=None,
        agent_path=None,
        **options,
    )


async def until(condition, explain=lambda: "It never happened."):
    deadline = perf_counter() + PATIENCE
    while not condition():
        assert perf_counter() < deadline, explain()
        await asyncio.sleep(0.01)


async def parting_words(port, key):
    """What the server says as it drops a connection that opens no session."""
    words = []

    class Listener(asyncssh.SSHClient):
        def connection_lost(self, exc):
            words.append(str(exc))

    try:
        await connect(port, key, client_factory=Listener)
    except asyncssh.DisconnectError as error:
        return error.reason
    await until(lambda: words)
    return words[0]


class Client(asyncssh.SSHClientSession):
    hangs_up = True
    """Once its session is over, as OpenSSH does."""

    def __init__(self, key, connection, size):
        self.key, self.connection = key, connection
        self.received, self.heard_at, self.is_closed = bytearray(), 0.0, False
        self.screen = pyte.Screen(*size)
        self._stream, self._shown, self._text = pyte.ByteStream(self.screen), 0, ""

    @classmethod
    async def open(cls, port, key, name="ann", term="xterm-256color", size=(80, 24), **options):
        return await cls.on(await connect(port, key, name), key, term, size, **options)

    @classmethod
    async def on(cls, connection, key, term="xterm-256color", size=(80, 24), **options):
        client = cls(key, connection, size)
        client.channel, _ = await client.connection.create_session(
            lambda: client, term_type=term, term_size=size, encoding=None, **options
        )
        return client

    def data_received(self, data, datatype):
        self.received += data
        self.heard_at = perf_counter()

    def connection_lost(self, exc):
        self.is_closed = True
        if self.hangs_up:
            self.connection.close()

    @property
    def text(self):
        if self._shown < len(self.received):
            self._stream.feed(bytes(self.received[self._shown :]))
            self._shown = len(self.received)
            self._text = "\n".join(row.rstrip() for row in self.screen.display)
        return self._text

    def press(self, *keys):
        self.channel.write("".join(KEYS.get(key, key) for key in keys).encode())

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._text = "\n".join(row.rstrip() for row in self.screen.display)
        self.channel.change_terminal_size(columns, rows)

    async def see(self, text):
        await until(lambda: text in self.text, lambda: f"No {text!r} in:\n{self.text}")

    async def see_no(self, text):
        await until(lambda: text not in self.text, lambda: f"Still {text!r} in:\n{self.text}")

    async def follow(self, tour):
        await self.see("quit")
        for keys, words in tour:
            self.press(*keys)
            await self.see(words)

    def where(self, text):
        return next((it.index(text), y) for y, it in enumerate(self.text.split("\n")) if text in it)

    async def ended(self):
        """The exit status."""
        await until(lambda: self.is_closed)
        return self.channel.get_exit_status()


class Host(Server):
    """A server in the test's own process, where its insides can be seen."""

    async def join(self, key=None, **options):
        client = await Client.open(self.port, key or new_key(), **options)
        await client.see("quit")
        return client

    def app_of(self, client):
        return self.sessions[person(client.key).id]._app


@asynccontextmanager
async def hosted(folder, guests=None, **limits):
    host = Host(TableRegistry(folder, Limits(**limits), pause=0), guests)
    host.port, host.fingerprint = await host.start(LOOPBACK, 0)
    try:
        yield host
    finally:
        await host.stop()
