"""Textual expects a process to itself. Each way in which that shows, and each private name used."""

import asyncio
import gc
import inspect
import io
import os
import re
import sys
import weakref
import webbrowser
from collections import Counter
from types import SimpleNamespace

import pytest
import textual
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App

from tests.terminal import KEYS
from tests.tui.driving import Player
from tests.tui.ssh.hosting import (
    MENU,
    TOURS,
    Client,
    connect,
    hosted,
    keys_to_lobby,
    new_key,
    person,
    until,
)
from tui.screens.menu import Banner
from tui.ssh import driver
from tui.ssh.driver import LEAVE
from tui.ssh.profile import GuestProfile
from tui.ssh.session import Session
from tui.widgets.table import RowTable

SETTINGS = ("up", "enter")


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path) as host:
        yield host


async def shows_all(client, app):
    """Wait until the client's terminal holds just what the app would draw afresh."""
    await asyncio.sleep(0.01)
    await app.typeahead.drained()
    player = Player(SimpleNamespace(app=app))
    await until(lambda: client.text == player.screen, lambda: client.text)


async def is_forgotten(host):
    await until(lambda: not (host.sessions or host.connections or host.registry.listeners))


async def leave_menu(client):
    client.press(*SETTINGS)
    await until(lambda: MENU not in client.text, lambda: client.text)


async def test_trap_3_the_streams_of_the_process_are_never_swapped(host):
    """Uses `App._capture_stdout` and `App._capture_stderr`."""
    streams = sys.stdout, sys.stderr
    for client in [await host.join(), await host.join()]:
        assert (sys.stdout, sys.stderr) == streams
        client.press("q")
        assert await client.ended() == 0
    assert (sys.stdout, sys.stderr) == streams


async def test_an_app_does_not_make_the_servers_tasks_eager(host, monkeypatch):
    """Uses `App._process_messages`. Python 3.11 has no such factory, so one is lent to it."""

    def factory(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    monkeypatch.setattr(asyncio, "eager_task_factory", factory, raising=False)
    await host.join()
    assert asyncio.get_running_loop().get_task_factory() is None


@pytest.mark.parametrize("place", ["key", "drawing", "start", "worker"])
async def test_traps_3_4_a_crash_is_logged_shows_nothing_and_ends_one_app(
    host, caplog, capfd, monkeypatch, place
):
    """Uses `App._handle_exception`."""

    def crash(*_):
        hand = "".join(reversed("livna"))
        raise RuntimeError(f"no room for {len(hand)} cards")

    async def work():
        crash()

    neighbour = await host.join()
    if place == "start":
        monkeypatch.setattr(driver.RemoteApp, "open_first_screen", crash)
        unlucky = await Client.open(host.port, new_key())
    else:
        unlucky = await host.join()
        app = host.app_of(unlucky)
        if place == "key":
            app.focused.action_cursor_down = crash
            unlucky.press("down", "down")
        elif place == "drawing":
            app.screen.query_one(Banner).draw = crash
            unlucky.resize(70, 24)
        else:
            app.call_later(app.run_worker, work)
    assert await unlucky.ended() == 1
    last_words = unlucky.received.decode().rpartition(LEAVE)[2]
    assert last_words == "Weald hit a fault of its own. Your moves are saved.\r\n"
    assert b"no room" not in unlucky.received
    assert "RuntimeError: no room for 5 cards" in caplog.text
    assert "anvil" not in caplog.text + "".join(capfd.readouterr())
    monkeypatch.undo()
    await leave_menu(neighbour)
    await host.join(unlucky.key)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (("down", "down", "enter", "enter", "?", "backspace", ":"), "Move:"),
        (("down", "down", "down", "enter", "n", "enter", "c", "hi", "enter", "g"), "Log"),
    ],
)
async def test_traps_5_6_a_dropped_app_ends_and_is_forgotten(host, keys, words):
    """Uses the cache on `XTermParser._parse_extended_key`."""
    client = await host.join()
    client.press(*keys)
    await client.see(words)
    app = host.app_of(client)
    remains = [weakref.ref(it) for it in (app, app._keys_parser, app.profile)]
    del app
    client.connection.abort()
    await is_forgotten(host)
    for _ in range(5):
        gc.collect()
        await asyncio.sleep(0.05)
        if not any(it() for it in remains):
            break
    assert not any(it() for it in remains)


async def test_trap_6_the_server_frees_all_of_its_departed_apps_by_itself(host, monkeypatch):
    """Uses the cache in `textual._styles_cache`."""

    def parts():
        return (it for it in gc.get_objects() if type(it) in kinds)

    kinds = {driver.RemoteApp, RowTable, StylesCache, XTermParser, Session, GuestProfile}
    earlier = weakref.WeakSet(parts())
    clients = [await Client.open(host.port, new_key()) for _ in TOURS]
    for client, tour in zip(clients, TOURS.values(), strict=True):
        await client.follow(tour)
    remains = weakref.WeakSet(it for it in parts() if it not in earlier)
    assert set(map(type, remains)) == kinds
    monkeypatch.setattr("tui.ssh.session._PARTING_SECONDS", 0)
    gc.disable()
    try:
        for client in clients:
            client.connection.abort()
        await until(lambda: not remains, lambda: Counter(map(type, remains)))
    finally:
        gc.enable()


@pytest.mark.parametrize("turns", [0, 10, 40, 100, 200])
async def test_trap_5_an_app_can_be_ended_at_any_moment(host, caplog, turns):
    """From before its first frame to the middle of the keys that start a game and play it."""
    client = await Client.open(host.port, new_key())
    client.press("enter", "enter", "enter", "m", "enter")
    await until(lambda: host.sessions)
    (session,) = host.sessions.values()
    for _ in range(turns):
        await asyncio.sleep(0)
    session.end("Goodbye.")
    assert await client.ended() == 0
    assert client.received.endswith(f"{LEAVE}Goodbye.\r\n".encode())
    await is_forgotten(host)
    assert not caplog.text


async def test_trap_5_a_drop_before_the_first_frame_ends_the_app_too(host):
    client = await Client.open(host.port, new_key())
    client.connection.abort()
    await is_forgotten(host)


async def test_trap_5_a_frozen_client_is_reaped_and_keeps_its_game(tmp_path):
    async with hosted(tmp_path) as host:
        client = await host.join()
        await client.follow(TOURS["maiden"][:1])
        (connection,) = host.connections
        assert connection._keepalive_interval == host.registry.limits.keepalive_seconds
        assert connection._keepalive_count_max == 3  # so the fourth interval is the last
        client.connection._transport.pause_reading()
        connection.set_keepalive(interval=0.01)
        await until(lambda: not host.sessions)
        client.connection.abort()
        await (await host.join(client.key)).see("move 1")


async def test_trap_7_a_stalled_reader_is_sent_nothing_and_then_a_whole_frame(host, monkeypatch):
    monkeypatch.setattr("tui.ssh.backlog._UNSENT_BYTES", 100)
    stalled, neighbour = await host.join(window=1024), await host.join()
    app, channel = host.app_of(stalled), host.sessions[person(stalled.key).id]._channel
    stalled.channel.pause_reading()
    await until(lambda: app.is_stalled or app.feed(b"j"))
    await app.typeahead.drained()
    unsent = channel.get_write_buffer_size()
    app.call_later(app.tell, "Written while nobody read.")
    await leave_menu(neighbour)
    assert channel.get_write_buffer_size() <= unsent
    stalled.channel.resume_reading()
    await stalled.see("Written while nobody read.")
    await shows_all(stalled, app)
    await until(lambda: not (app.is_stalled or channel.get_write_buffer_size()))


async def test_trap_7_frames_are_dropped_when_tcp_backs_up_under_a_wide_window(host):
    client = await host.join(window=2**30)
    app, session = host.app_of(client), host.sessions[person(client.key).id]
    transport = session._connection._transport
    client.connection._transport.pause_reading()
    filler = 0
    while not transport.get_write_buffer_size() > transport.get_write_buffer_limits()[1]:
        session._connection.send_debug(os.urandom(8000).hex())
        filler += 8000
    assert app.is_stalled
    assert not session._channel.get_write_buffer_size()
    if sys.platform == "linux":
        assert filler < 500_000, "The kernel has taken too much."
    unsent = transport.get_write_buffer_size()
    app.call_later(app.bell)
    app.call_later(app.tell, "Written while nobody read.")
    await until(lambda: "Written while" in Player(SimpleNamespace(app=app)).screen)
    session.pause_writing()
    session.resume_writing()  # room in the window is not room in TCP
    assert app.is_stalled
    assert transport.get_write_buffer_size() <= unsent
    client.connection._transport.resume_reading()
    await client.see("Written while nobody read.")
    await shows_all(client, app)
    await until(lambda: client.received.count(b"\a") == 1)


async def test_trap_8_nothing_reaches_the_servers_desktop(host, tmp_path_factory, monkeypatch):
    downloads, opened = tmp_path_factory.mktemp("downloads"), []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(os, "kill", lambda *signal: opened.append(signal))
    client = await host.join()
    app = host.app_of(client)
    app.open_url("weald:rules")
    app.deliver_binary(io.BytesIO(b"picture"), save_directory=downloads, save_filename="a.svg")
    app.action_suspend_process()
    client.press("\x1a", "\x11", "\x10")  # Textual's suspend, quit and palette
    await client.see("Help (?)")
    offered = " ".join(it.title for it in app.get_system_commands(app.screen_stack[1])).lower()
    assert not re.search("screenshot|suspend|maximize|theme", offered)
    client.press("settings")
    await client.see_no("Help (?)")
    await client.see("Settings")
    client.press("enter")
    await client.see("Glyphs")
    assert not opened
    assert not list(downloads.iterdir())


async def test_trap_9_junk_input_is_passed_over(host):
    client = await host.join()
    menu = host.app_of(client).focused
    for row, junk in enumerate((b"\xe9", b"\x1b[MC\x85\x30", b"\xff\xfe\xc3", b"\x1b[<0;5;5M"), 1):
        client.channel.write(junk + b"j")
        await until(lambda row=row: menu.highlighted == row)
    host.app_of(client).feed(b"\x1b[99999999u")
    client.press("enter")
    await client.see_no(MENU)


async def test_trap_9_a_character_may_come_in_halves_and_escape_alone(host):
    """Uses `textual._xterm_parser`."""
    client = await host.join()
    client.press(*keys_to_lobby(client.text), "c")
    await client.see("Code:")
    for byte in "é".encode():
        host.app_of(client).feed(bytes([byte]))
    await client.see("é")
    client.press("escape")
    await until(lambda: "Code:" not in client.text)


async def test_trap_9_each_terminal_has_its_own_size_within_the_limit(host):
    small, huge = await host.join(), await host.join(size=(300, 90))
    assert host.app_of(huge).remote_size == host.registry.limits.screen
    small.press("enter", "enter")
    await small.see("move 0")
    small.resize(50, 15)
    await small.see("Weald needs 60x20")
    small.resize(100, 30)
    await until(lambda: "quit" in small.text.split("\n")[29])
    await huge.see(MENU)
    small.resize(400, 100)
    await until(lambda: "quit" in small.text.split("\n")[79])
    for client in small, huge:
        rows = client.text.split("\n")
        assert max(map(len, rows)) <= 240
        assert not any(rows[80:])


async def test_trap_9_a_client_with_no_terminal_is_told(host):
    client = await Client.open(host.port, new_key(), term=None)
    assert await client.ended() == 1
    assert client.received == b"Weald needs a terminal: connect with ssh -t.\r\n"


async def test_trap_10_output_is_compressed_for_a_client_that_asks(host):
    connection = await connect(host.port, new_key(), compression_algs=["zlib@openssh.com", "none"])
    assert connection.get_extra_info("recv_compression") == "zlib@openssh.com"


async def test_trap_10_a_client_that_cannot_compress_plays_too(host):
    connection = await connect(host.port, key := new_key(), compression_algs=["none"])
    assert connection.get_extra_info("recv_compression") == "none"
    await (await Client.on(connection, key)).see(MENU)


async def test_the_rows_sent_add_up_to_the_screen(host):
    client = await host.join(size=(130, 24))
    client.resize(93, 31)
    await until(lambda: "quit" in client.text.split("\n")[30])
    for key in "down", "?", "down", "backspace", "enter":
        host.app_of(client).feed(KEYS.get(key, key).encode())
        await shows_all(client, host.app_of(client))
    await client.see("New game")


async def test_a_heap_of_keys_lets_the_others_in_between(host):
    client, waiting = await host.join(), set()
    app = host.app_of(client)
    app.feed(b"j" * 20)
    while 1 not in waiting:
        waiting.add(len(app.typeahead.waiting))
        await asyncio.sleep(0)
    assert waiting >= set(range(1, 20))


def test_each_private_name_that_the_driver_uses_is_named_by_a_test_here():
    def private_names(text):
        return set(re.findall(r"\b_[a-z]\w+", text))

    textuals = {*vars(App()), *dir(App), *dir(XTermParser), *dir(textual)}
    used = private_names(inspect.getsource(driver)) & textuals
    tests = (it for name, it in globals().items() if name.startswith("test_"))
    assert used == private_names(" ".join(it.__doc__ or "" for it in tests))
