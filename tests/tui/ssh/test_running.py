"""Starting, the stated limits, giving memory back, and stopping."""

import asyncio
import re
import shlex
import signal
import stat
import time
from functools import partial
from types import SimpleNamespace

import pytest

from tests.terminal import PATIENCE, PROJECT
from tests.tui.ssh.hosting import (
    TOURS,
    Client,
    asyncssh,
    connect,
    hosted,
    mouse,
    new_key,
    parting_words,
    person,
    until,
    weald_serve,
)
from tui.cli.commands import main
from tui.ssh.limits import Allowance, Limits
from tui.ssh.memory import Collector

MANUAL = (PROJECT / "docs" / "hosting.md").read_text("utf-8")


def test_the_manual_states_the_limits_on_connecting_input_and_screens():
    it, stated = Limits(), dict(re.findall(r"^\| (.+?) \| (.+?) \|", MANUAL, re.M))
    rate = it.input_bytes_a_second
    for start, limit in {
        "Connections": f"{it.connections}; {it.connections_each_address}",
        "Time to log in": f"{it.login_seconds} s",
        "A client that does not answer": f"{4 * it.keepalive_seconds} s",
        "Players with a folder": f"{it.players:,}",
        "Disk for each player": f"{it.megabytes_each} MB",
        "A name": f"{it.name_length} letters, digits or `-_.`",
        "Input": f"{rate} bytes a second; {4 * rate:,} at once",
        "Screen": "{}x{}".format(*it.screen),
    }.items():
        assert [text for what, text in stated.items() if what.startswith(start)] == [limit]


def test_it_listens_on_loopback_unless_told_otherwise_as_the_systemd_unit_does(monkeypatch):
    asked = []
    monkeypatch.setattr("tui.ssh.server.serve", lambda _, *where: asked.append(where[:2]))
    assert main(["serve", "--open"]) == 0
    assert main(shlex.split(re.search("ExecStart=(.*)", MANUAL)[1])[1:]) == 0
    assert asked == [("127.0.0.1", 2222), ("0.0.0.0", 2222)]


async def test_input_is_taken_up_to_its_limits_and_dropped_up_to_the_next_pause(
    tmp_path, monkeypatch
):
    def is_taken(data, after):
        clock.now += after
        taken.clear()
        session.data_received(data, None)
        return taken == [data]

    clock, taken = SimpleNamespace(now=0.0, monotonic=lambda: clock.now), []
    monkeypatch.setattr("tui.ssh.session.time", clock)
    monkeypatch.setattr("tui.ssh.session.Allowance", partial(Allowance, now=clock.monotonic))
    async with hosted(tmp_path) as host:
        client = await host.join()
        session, host.app_of(client).feed = host.sessions[person(client.key).id], taken.append
        assert is_taken(b"j" * 1200, after=0)
        assert is_taken(b"j" * 300, after=1)
        assert session.typed_at == clock.now
        assert not is_taken(mouse(64, 1, 1).encode(), after=0)
        assert not any(is_taken(b"j", after=0.125) for _ in range(10))
        assert is_taken(b"j", after=0.5)
        assert not is_taken(b"j" * 1201, after=60)


async def test_a_client_that_sends_colorterm_gets_256_colours_unless_its_player_overrules_it(
    tmp_path,
):
    async with hosted(tmp_path) as host:
        client = await host.join(term="xterm", env={"COLORTERM": "truecolor"})
        assert b"38;5;" in client.received
        assert not client.received.isascii()
        host.app_of(client).profile.change_settings(colours="basic", glyphs="ascii")
        again = await host.join(client.key, term="xterm", env={"COLORTERM": "truecolor"})
        assert b"38;5;" not in again.received
        assert again.received.isascii()


async def test_a_session_whose_connection_went_before_it_began_is_forgotten(tmp_path, caplog):
    async with hosted(tmp_path) as host:
        await (await connect(host.port, new_key())).create_session(asyncssh.SSHClientSession)
        (connection,) = host.connections
        session = connection.get_owner()._session
        connection.abort()
        await until(lambda: not host.connections)
        await session._play()
        assert not host.sessions
        assert not caplog.text


async def test_everything_is_collected_only_once_as_many_have_left_as_remain(monkeypatch):
    present, collected_at = [SimpleNamespace(typed_at=float("-inf"))] * 16, []
    monkeypatch.setattr("tui.ssh.memory._WINDING_DOWN_SECONDS", 0)
    monkeypatch.setattr("gc.collect", lambda: collected_at.append(len(present)))
    collector = Collector(present)
    while present:
        present.pop()
        collector.note_departure()
        await until(lambda: not collector._timer)
    assert collected_at == [8, 4, 2, 1, 0]


@pytest.mark.parametrize("relief", ["a lull", "few remain"])
async def test_a_crowd_that_is_typing_is_not_held_up_to_collect(monkeypatch, relief):
    typist, collections = SimpleNamespace(typed_at=float("inf")), []
    monkeypatch.setattr("tui.ssh.memory._WINDING_DOWN_SECONDS", 0)
    monkeypatch.setattr("gc.collect", partial(collections.append, "full"))
    collector = Collector(present := [typist] * 5)
    for _ in range(20):
        collector.note_departure()
        await asyncio.sleep(0)
    assert not collections
    if relief == "a lull":
        typist.typed_at = time.monotonic() - 5
    else:
        present.pop()
    await until(lambda: collections)


async def test_stopping_tells_those_logging_in_and_outwaits_no_frozen_client(tmp_path, monkeypatch):
    monkeypatch.setattr("tui.ssh.server._PARTING_SECONDS", 0.1)
    async with hosted(tmp_path) as host:
        frozen = await host.join()
        frozen.connection._transport.pause_reading()
        latecomer = asyncio.create_task(parting_words(host.port, new_key()))
        await until(lambda: sum(bool(it.get_extra_info("username")) for it in host.connections) > 1)
    assert "The server is stopping" in await latecomer
    await until(lambda: not (host.sessions or host.connections))
    frozen.connection.abort()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_the_server_in_words_with_every_move_kept(tmp_path, number):
    with weald_serve(tmp_path) as server:
        client = await Client.open(server.port, new_key())
        await client.follow(TOURS["maiden"][:1])
        server.process.send_signal(number)
        assert await client.ended() == 0
        assert client.received.endswith(b"Your games will be here when it is back.\r\n")
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
    assert "Traceback" not in (tmp_path / "log").read_text()
    assert stat.S_IMODE((tmp_path / "server").stat().st_mode) == 0o700
    async with hosted(tmp_path / "server") as host:
        assert host.fingerprint in server.greeting
        await (await host.join(client.key)).see("move 1")
