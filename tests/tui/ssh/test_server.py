"""Who comes in, what they are offered, and the limits."""

import asyncio
import os
import stat
import time
from functools import partial

import pytest

from engine.game import Refusal
from tests.tui.ssh.hosting import (
    LOOPBACK,
    MENU,
    TOURS,
    Client,
    asyncssh,
    connect,
    hosted,
    new_key,
    parting_words,
    person,
    public_line,
    until,
)
from tui.cli.commands import main
from tui.ssh.access import host_key, origin_of
from tui.ssh.keys_file import GuestList
from tui.ssh.limits import Allowance
from tui.ssh.thinking import Share
from tui.worker_pool import WorkerPool

# isort: split
from asyncssh.packet import Boolean, String, UInt32


@pytest.mark.parametrize("options", [[], ["--open", "--authorized-keys", "keys"]])
def test_serving_needs_one_way_in_and_explains_both(options, capsys, weald_home):
    assert main(["serve", "--port", "0", *options]) == 2
    complaint = capsys.readouterr().err
    assert "--authorized-keys FILE" in complaint
    assert "--open" in complaint
    assert not list(weald_home.iterdir())


def test_the_host_key_is_kept_and_private(tmp_path):
    path = tmp_path / "host_key"
    assert host_key(path) == host_key(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("not a key")
    with pytest.raises(Refusal, match="not a private key"):
        host_key(path)


async def test_a_port_in_use_is_refused(tmp_path):
    async with hosted(tmp_path) as host:
        with pytest.raises(Refusal, match=f"Cannot listen on {LOOPBACK}:{host.port}: Address"):
            await host.start(LOOPBACK, host.port)


async def test_the_list_is_read_afresh_at_each_login(tmp_path, caplog):
    caplog.set_level("INFO", "weald")
    first, second, path = new_key(), new_key(), tmp_path / "keys"
    path.write_text(public_line(first))
    async with hosted(tmp_path, GuestList(path)) as host:
        removed = await host.join(first)
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(host.port, second)
        assert f"{second.get_fingerprint()} is not admitted from {LOOPBACK}" in caplog.text
        path.write_text(public_line(second))
        await host.join(second)
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(host.port, first)
        await removed.follow(TOURS["settings"])
        path.unlink()
        with pytest.raises(asyncssh.PermissionDenied):
            await connect(host.port, second)


def test_a_name_is_short_plain_text_and_no_identity():
    key = new_key()
    assert person(key, "a").id == person(key, "b").id != person(new_key(), "a").id
    assert person(key, "\x1b[1m../" + "x" * 99).name.partition("#")[0] == "1m.." + "x" * 12


async def test_a_game_goes_with_the_key_and_not_the_name(tmp_path):
    async with hosted(tmp_path) as host:
        first = await host.join()
        first.press("down", "enter", "up", "7", "enter")
        await first.see("move 0")
        first.press(":", "comb 4 5", "enter")
        await first.see("move 1")
        assert "Continue" not in (await host.join()).text
        second = await host.join(first.key, name="bob")
        await second.see("move 1")
        assert await first.ended() == 0
        assert b"connected from somewhere else" in first.received
    assert await second.ended() == 0
    assert b"The server is stopping" in second.received


async def test_nothing_else_is_offered(tmp_path):
    async with hosted(tmp_path) as host:
        async with connect(host.port, new_key()) as connection:
            result = await connection.run(f"touch {tmp_path}/ran", term_type="xterm")
        assert (result.exit_status, (tmp_path / "ran").exists()) == (1, False)
        assert "runs no commands" in result.stdout
        async with connect(host.port, new_key()) as connection:
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.start_sftp_client()
        client, socket = await host.join(), str(tmp_path / "socket")
        connection = client.connection
        display = Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00"), UInt32(0)
        assert not await client.channel._make_request(b"x11-req", *display)
        assert not await client.channel._make_request(b"auth-agent-req@openssh.com")
        for attempt in (
            partial(connection.create_process, term_type="xterm"),
            partial(connection.open_connection, LOOPBACK, host.port),
            partial(connection.open_unix_connection, socket),
            partial(connection.forward_remote_port, LOOPBACK, 0, LOOPBACK, host.port),
            partial(connection.forward_remote_path, socket, socket),
        ):
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt()


async def test_connections_are_limited_and_a_place_comes_free(tmp_path, monkeypatch):
    monkeypatch.setattr("tui.ssh.session._PARTING_SECONDS", 0.1)
    async with hosted(tmp_path, connections=1) as host:
        lingering = await host.join()
        assert "it takes 1 connection." in await parting_words(host.port, new_key())
        lingering.hangs_up = False
        lingering.press("q")
        await until(lambda: not host.connections)
        await host.join()


def test_an_origin_is_one_ipv4_address_or_one_ipv6_network_and_never_loopback():
    assert origin_of("192.0.2.1") != origin_of("192.0.2.2")
    assert origin_of("2001:db8::1") == origin_of("2001:db8::2") != origin_of("2001:db8:0:1::1")
    assert origin_of(LOOPBACK) is origin_of("::1") is None


async def test_one_address_cannot_fill_the_server(tmp_path, monkeypatch):
    origins = [b"far", b"far", b"far", b"far", b"near"]
    monkeypatch.setattr("tui.ssh.server.origin_of", lambda _: origins.pop(0))
    async with hosted(tmp_path, connections=3, connections_each_address=1) as host:
        await host.join()
        assert "1 connection from one address" in await parting_words(host.port, new_key())
        await until(lambda: len(host.connections) == 1)
        silent = [(await asyncio.open_connection(LOOPBACK, host.port))[1] for _ in range(2)]
        await until(lambda: len(origins) == 1 and len(host.connections) == 2)
        await host.join()
        for writer in silent:
            writer.close()


async def test_players_are_limited_but_the_known_come_in(tmp_path):
    async with hosted(tmp_path, players=1) as host:
        known = await host.join()
        assert "keeps 1 player at most" in await parting_words(host.port, new_key())
        await host.join(known.key)


async def test_logging_in_is_limited_and_playing_is_not(tmp_path):
    async with hosted(tmp_path, login_seconds=2) as host:
        playing = await host.join()
        reader, silent = await asyncio.open_connection(LOOPBACK, host.port)
        assert "more than 2 seconds" in await parting_words(host.port, new_key())
        await until(lambda: len(host.connections) == 1)
        assert (await reader.read()).startswith(b"SSH-2.0")
        assert not playing.is_closed
        silent.close()


async def test_an_overlong_paste_is_dropped_in_words_and_the_keys_work_after(tmp_path):
    async with hosted(tmp_path) as host:
        client = await host.join()
        session = host.sessions[person(client.key).id]
        for part in b"\x1b[200~qqq", b"q" * 2000, b"qqq\x1b[201~":
            session.data_received(part, None)
        await client.see("Some input was dropped: this server takes 300 bytes a second.")
        await until(lambda: time.monotonic() > session._deaf_until)
        client.press("up", "enter")
        await until(lambda: MENU not in client.text)
        assert not client.is_closed


async def test_keys_typed_ahead_of_the_first_frame_are_kept(tmp_path):
    async with hosted(tmp_path) as host:
        client = await Client.open(host.port, new_key())
        client.press("enter", "enter")
        await client.see("move 0")


async def test_thinking_is_done_in_another_process_while_players_go_on(tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    async with hosted(tmp_path) as host:
        share = host.registry.share_for("a table", print)
        assert await share.run(os.getpid) != os.getpid()
        thought = asyncio.create_task(share.run(gate.read_text))
        await host.join()
        assert not thought.done()
        await asyncio.to_thread(gate.write_text, "a move")
        assert await thought == "a move"


async def test_thinking_over_the_limit_is_slowed_in_words_for_that_user_alone():
    pool, said, job = WorkerPool(1), [], partial(abs, -7)
    spent = Allowance(30, 60)
    spent.charge(3600)
    slowed = asyncio.create_task(Share(pool, spent, partial(said.append, "ann")).run(job))
    assert await Share(pool, Allowance(30, 60), partial(said.append, "bob")).run(job) == 7
    assert not slowed.done()
    assert said == ["ann"]
    slowed.cancel()
    pool.close()


async def test_a_player_at_the_limit_on_thinking_is_told_so(tmp_path):
    async with hosted(tmp_path) as host:
        client = await host.join()
        host.registry._thinking[person(client.key).id].charge(3600)
        client.press("down", "enter")
        await client.see("Seed")
        client.press("enter")
        await client.see("undo")
        client.press("i")
        await client.see("limit on thinking")
