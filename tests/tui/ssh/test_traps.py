"""Textual expects a process to itself. Each way in which that shows, and each private name used."""

import asyncio
import gc
import io
import re
import sys
import weakref
import webbrowser

import pytest
from tui.palette import Look
from tui.ssh.terminal import LEAVE

from tests.terminal import KEYS
from tests.tui.ssh.hosting import MENU, Client, hosted, keys_to_lobby, new_key, person, until
from tui.ssh.session import look_of

SETTINGS = ("up", "enter")


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path) as host:
        yield host


def depth_sent_to(client):
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", client.received))
    assert b"38;2;" not in codes
    return 256 if b"38;5;" in codes else 16 if re.search(rb"\b[39][1-6]\b", codes) else 0


async def leave_menu(client):
    client.press(*SETTINGS)
    await until(lambda: MENU not in client.text, lambda: client.text)


@pytest.mark.parametrize(
    "servers_own", [{"TERM": "xterm", "NO_COLOR": "1"}, {"COLORTERM": "truecolor"}]
)
async def test_traps_1_2_colours_are_each_clients_own(host, monkeypatch, servers_own):
    """Uses `Console._color_system`."""
    for name, value in servers_own.items():
        monkeypatch.setenv(name, value)
    clients = [
        await host.join(term="xterm"),
        await host.join(term="xterm-256color"),
        await host.join(term="xterm"),
        await host.join(env={"NO_COLOR": "1"}),
    ]
    assert list(map(depth_sent_to, clients)) == [16, 256, 16, 0]


@pytest.mark.parametrize(
    ("term", "environment", "look"),
    [
        ("xterm", {"COLORTERM": "truecolor"}, Look(256, False)),
        ("alacritty", {"LANG": "de_DE.utf8"}, Look(256, False)),
        ("screen", {"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, Look(16, True)),
        ("vt100", {}, Look(0, True)),
    ],
)
def test_trap_2_the_look_comes_from_what_the_client_sent(term, environment, look):
    assert look_of(term, environment) == look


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


@pytest.mark.parametrize("method", ["press", "draw"])
async def test_traps_3_4_a_crash_is_logged_shows_nothing_and_ends_one_app(
    host, caplog, capfd, method
):
    """Uses `App._fatal_error`, `App._close_messages_no_wait` and `App._exception`."""

    def crash(*_):
        hand = "".join(reversed("livna"))
        raise RuntimeError(f"no room for {len(hand)} cards")

    unlucky, neighbour = await host.join(), await host.join()
    setattr(host.app_of(unlucky).shell, method, crash)
    unlucky.press("down")
    assert await unlucky.ended() == 1
    last_words = unlucky.received.decode().rpartition(LEAVE)[2]
    assert last_words == "Weald hit a fault of its own. Your moves are saved.\r\n"
    assert b"no room" not in unlucky.received
    assert "RuntimeError: no room for 5 cards" in caplog.text
    assert "anvil" not in caplog.text + "".join(capfd.readouterr())
    await leave_menu(neighbour)
    await host.join(unlucky.key)


async def test_traps_5_6_a_dropped_app_ends_and_is_forgotten(host):
    """Uses the cache on `XTermParser._parse_extended_key`."""
    client = await host.join()
    await leave_menu(client)
    app = host.app_of(client)
    remains = [weakref.ref(it) for it in (app, app._parser, app.shell)]
    del app
    client.connection.abort()
    await until(lambda: not host.sessions and not host.connections and not host.hall.listeners)
    await until(lambda: gc.collect() >= 0 and not any(it() for it in remains))


async def test_trap_5_a_drop_before_the_first_frame_ends_the_app_too(host):
    client = await Client.open(host.port, new_key())
    client.connection.abort()
    await until(lambda: not host.sessions and not host.connections and not host.hall.listeners)


async def test_trap_5_a_frozen_client_is_reaped(tmp_path):
    async with hosted(tmp_path, keepalive_seconds=0.3) as host:
        client = await host.join()
        client.connection._transport.pause_reading()
        await until(lambda: not host.sessions)
        client.connection.abort()


async def test_trap_7_a_stalled_reader_is_sent_nothing_and_then_a_whole_frame(host, monkeypatch):
    monkeypatch.setattr("tui.ssh.session._UNSENT_BYTES", 100)
    stalled, neighbour = await host.join(window=1024), await host.join()
    app, channel = host.app_of(stalled), host.sessions[person(stalled.key).id]._channel
    stalled.channel.pause_reading()
    await until(lambda: app.is_stalled or app.feed(b"?"))
    await until(lambda: not app.backlog)
    unsent = channel.get_write_buffer_size()
    app.shell.show_menu()
    app.shell.tell("Written while nobody read.")
    await leave_menu(neighbour)
    assert channel.get_write_buffer_size() <= unsent
    stalled.channel.resume_reading()
    await stalled.see("Written while nobody read.")
    await until(lambda: stalled.text == str(app.shell.draw(80, 24)), lambda: stalled.text)


async def test_trap_8_nothing_reaches_the_servers_desktop(host, tmp_path_factory, monkeypatch):
    downloads, opened = tmp_path_factory.mktemp("downloads"), []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    client = await host.join()
    app = host.app_of(client)
    app.open_url("weald:rules")
    app.deliver_binary(io.BytesIO(b"picture"), save_directory=downloads, save_filename="a.svg")
    client.press("\x10", "\x1a", "\x11")  # Textual's palette, suspend and quit
    await leave_menu(client)
    assert len(app.screen_stack) == 1
    assert not opened
    assert not list(downloads.iterdir())


@pytest.mark.parametrize("junk", [b"\xff\xfe\xc3", b"\x1b[99999999u", b"\x1b[<0;5;5M"])
async def test_trap_9_junk_input_is_passed_over(host, junk):
    client = await host.join()
    host.app_of(client).feed(junk)
    await leave_menu(client)


async def test_trap_9_a_character_may_come_in_halves_and_escape_alone(host):
    """Uses `XTermParser`."""
    client = await host.join()
    client.press(*keys_to_lobby(client.text), "c")
    await client.see("Code:")
    for byte in "é".encode():
        host.app_of(client).feed(bytes([byte]))
    await client.see("Code: é")
    client.press("escape")
    await until(lambda: "Code:" not in client.text)


async def test_trap_9_each_terminal_has_its_own_size_within_the_limit(host):
    small, huge = await host.join(), await host.join(size=(300, 90))
    assert host.app_of(huge).remote_size == host.hall.limits.screen
    small.resize(60, 20)
    await small.see("this terminal is 60x20")
    small.resize(100, 30)
    await until(lambda: "quit" in small.text.split("\n")[29])
    assert MENU in huge.text


async def test_trap_9_a_client_with_no_terminal_is_told(host):
    client = await Client.open(host.port, new_key(), term=None)
    assert await client.ended() == 1
    assert client.received == b"Weald needs a terminal: connect with ssh -t.\r\n"


async def test_trap_10_output_is_compressed_unasked(host):
    client = await host.join()
    assert client.connection.get_extra_info("recv_compression") == "zlib@openssh.com"


@pytest.mark.parametrize("size", [(80, 24), (93, 31)])
async def test_rows_sent_past_the_compositor_add_up_to_the_canvas(host, size):
    client = await host.join(size=(130, 24))
    shell = host.app_of(client).shell
    client.resize(*size)
    for key in "down", "?", "down", "backspace", "enter":
        host.app_of(client).feed(KEYS.get(key, key).encode())
        await until(lambda: not host.app_of(client).backlog)
        await until(lambda: client.text == str(shell.draw(*size)), lambda: client.text)


async def test_a_heap_of_keys_lets_the_others_in_between(host):
    client, waiting = await host.join(), set()
    app = host.app_of(client)
    app.feed(b"j" * 20)
    while app.backlog:
        waiting.add(len(app.backlog))
        await asyncio.sleep(0)
    assert waiting == set(range(1, 21))
