"""Each client's own colours, glyphs and mouse, and whole games, over real SSH."""

import re

import pytest

from saves.file import load
from tests.tui.root.keyboard import position_file
from tests.tui.solo_games import USE_7_WINS
from tests.tui.ssh.company import ALL_BUT_WON, CODE, TWO_BOTS
from tests.tui.ssh.hosting import (
    MENU,
    hosted,
    keys_to_table,
    lay_table,
    mouse,
    new_key,
    person,
    until,
)

PATH_WINS = "Rb* -- -- -- -- -- Gb* -- -- -- -- --"
MOUSE_ON = b"\x1b[?1000h"


@pytest.fixture
async def host(tmp_path):
    async with hosted(tmp_path) as host:
        yield host


def depth_sent_to(client):
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", client.received))
    assert b"38;2;" not in codes
    return 256 if b"38;5;" in codes else 16 if re.search(rb"\b[39][1-6]\b", codes) else 0


def colours_sent_to(client):
    return set(re.findall(rb"38;5;(\d+)", client.received))


@pytest.mark.parametrize(
    "servers_own", [{"TERM": "xterm", "NO_COLOR": "1"}, {"COLORTERM": "truecolor"}]
)
async def test_colours_are_each_clients_own(host, monkeypatch, servers_own):
    for name, value in servers_own.items():
        monkeypatch.setenv(name, value)
    clients = [
        await host.join(term="xterm"),
        await host.join(term="vte-256color"),
        await host.join(term="xterm"),
        await host.join(env={"NO_COLOR": "1"}),
    ]
    assert list(map(depth_sent_to, clients)) == [16, 256, 16, 0]


async def test_a_light_background_gets_the_light_theme_and_its_neighbours_do_not(host):
    before, light = await host.join(), await host.join(env={"COLORFGBG": "0;15"})
    after = await host.join()
    assert host.app_of(light).theme == "light"
    assert colours_sent_to(before) == colours_sent_to(after) != colours_sent_to(light)


@pytest.mark.parametrize(
    ("terminal", "depth"),
    [({"term": "linux"}, 16), ({"term": "vt100"}, 0), ({"env": {"LANG": "C"}}, 256)],
)
async def test_a_plain_terminal_is_sent_only_ascii(host, terminal, depth):
    client = await host.join(**terminal)
    client.press("enter", "enter")
    await client.see("move 0")
    assert client.received.isascii()
    assert b"\x1b]" not in client.received
    assert depth_sent_to(client) == depth


async def test_the_mouse_is_off_until_it_is_set_and_then_clicks_and_scrolls(host):
    client = await host.join()
    assert not re.search(rb"\x1b\[\?100[0-3]h", client.received)
    client.press("up", "enter", *["down"] * 4, "right", "escape")
    await until(lambda: MOUSE_ON in client.received)
    await until(lambda: host.app_of(client).focused.name is None)
    await client.see(MENU)
    await client.see("One for Sorrow")
    client.press(mouse(0, *client.where("One for Sorrow")))
    await client.see("New game")
    client.press("?", "left")  # the rules, which are long
    await client.see("scroll")
    reader = host.app_of(client).screen.query_one("Reader")
    await until(lambda: reader.max_scroll_y > 24, lambda: client.text)
    client.press(mouse(65, 20, 10))
    await until(lambda: reader.scroll_y, lambda: client.text)


@pytest.mark.parametrize(
    ("row", "choices", "moves"),
    [
        (0, ("up", "up", "up", USE_7_WINS), ["use 7"]),
        # On day 1 of this seed, Birds are not blocked.
        (1, ("up", "7", "up", "up", PATH_WINS), ["dusk", "path 1 7"]),
    ],
    ids=["sorrow", "maiden"],
)
async def test_a_solo_game_is_played_to_its_end_under_tmuxs_status_line(
    tmp_path, row, choices, moves
):
    async with hosted(tmp_path, input_bytes_a_second=1000) as host:
        client = await host.join(size=(80, 23))
        client.press(*["down"] * row, "enter", *choices, "enter")
        await client.see("move 0")
        assert "Weald needs" not in client.text
        table = host.app_of(client).profile.table
        for count, move in enumerate(moves, 1):
            client.press(":", move, "enter")
            await until(lambda n=count: table.history.cursor.moves == n, lambda: client.text)
        await client.see("You win")
        client.press("q")
        assert await client.ended() == 0
    (save,) = tmp_path.rglob("*.weald")
    assert load(save)[0].outcome.winners


async def test_root_is_played_to_its_end_at_a_shared_table(tmp_path):
    keys = {"marquise": new_key(), "eyrie": new_key()}
    people = {seat: person(key) for seat, key in keys.items()}
    players = dict.fromkeys(keys, "human") | TWO_BOTS
    lay_table(tmp_path, CODE, position_file(ALL_BUT_WON), players, people)
    async with hosted(tmp_path) as host:
        cat, bird = [await host.join(key, size=(80, 23)) for key in keys.values()]
        for client in cat, bird:
            client.press(*keys_to_table(client.text, CODE))
            await client.see("you are the")
        bird.press("c", "wait")
        await bird.see("wait")
        cat.press(":", "craft anvil", "enter")
        await cat.see("You win")
        await until(lambda: b"\a" in bird.received)
        bird.press("!", "enter")
        await bird.see("You lose")
        await cat.see("wait!")
