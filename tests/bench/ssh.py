"""`weald serve` with 50 players, each at a Root table, while eight more watch hard bots."""

import asyncio
import subprocess
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

from engine.session.table import Table
from saves.library import Library
from tests.bench.bare import bare_seconds
from tests.bench.figure import Figure, p95
from tests.tui.ssh.hosting import (
    Client,
    keys_to_table,
    lay_table,
    new_key,
    person,
    until,
    weald_serve,
)
from tui.ssh.table_registry import ROOT

PLAYERS = 50
WATCHERS = 8
KEYS_A_SECOND = 2
SECONDS = 15
AT_MOST_SECONDS = 300
POSITION = Path(__file__).with_name("mid-game.toml")


def crowd():
    bare = [bare_seconds(5)]
    with TemporaryDirectory() as home, weald_serve(Path(home)) as server:
        empty = resident_bytes(server.process)
    with TemporaryDirectory() as home:
        folder, bots = Path(home) / "server", dict.fromkeys(ROOT.builder.usual_seats, "hard")
        keys = {f"player{n:02}": new_key() for n in range(PLAYERS)}
        for code, key in keys.items():
            lay_table(folder, code, POSITION, bots | {"marquise": "human"}, seated(key))
        watchers = [new_key() for _ in range(WATCHERS)]
        saves = [own_game(folder, key, bots, seed) for seed, key in enumerate(watchers)]
        with weald_serve(Path(home)) as server:
            work = measure(server, keys, watchers, saves)
            times, events, full = asyncio.run(asyncio.wait_for(work, AT_MOST_SECONDS))
    budget = 1000 * mean([*bare, bare_seconds(5)]) / 7
    assert events, "The bots made no move."
    note = f"median {median(times):.1f} of {len(times):,}; {events} events by bots"
    yield Figure(f"Key to repaint, p95, {PLAYERS} SSH players", p95(times), budget, "ms", note)
    note = f"{full / 1e6:.0f} MB in all, {empty / 1e6:.0f} MB empty"
    yield Figure(
        "Memory for each SSH player", (full - empty) / (PLAYERS + WATCHERS) / 1e6, 5, "MB", note
    )


def seated(key):
    return {"marquise": person(key)}


def own_game(folder, key, players, seed):
    """Bots do not play a shared table by themselves, so these games are the watchers' own."""
    table = Table(ROOT.setup({"position": str(POSITION)}, players, seed))
    with closing(Library(folder / "players" / person(key).id).add(table)) as save:
        return save.path


async def measure(server, keys, watchers, saves):
    def events():
        return sum(save.read_bytes().count(b"\n") for save in saves)

    clients = [await arrive(server.port, key, code) for code, key in keys.items()]
    clients += [await arrive(server.port, key) for key in watchers]
    before = events()
    each = await asyncio.gather(*map(point, clients[:PLAYERS], map(Random, range(PLAYERS))))
    figures = [ms for times in each for ms in times], events() - before
    return *figures, resident_bytes(server.process)


async def arrive(port, key, code=None):
    """At a table, or else in the game that the menu offers to continue."""
    client = await Client.open(port, key)
    await until(lambda: b"quit" in client.received)
    client.press(*keys_to_table(client.text, code) if code else ["enter"])
    await client.see("YOUR DECISION" if code else "is playing")
    return client


async def point(client, random):
    """Milliseconds from each cursor key to the last byte of its repaint."""
    times, keys, end = [], cycle(("down", "up")), perf_counter() + SECONDS
    await asyncio.sleep(0.2 + random.random() / KEYS_A_SECOND)
    while (pressed := perf_counter()) < end:
        client.press(next(keys))
        await asyncio.sleep(random.uniform(0.5, 1.5) / KEYS_A_SECOND)
        await until(lambda: client.heard_at > pressed, lambda: client.text)
        times.append(1000 * (client.heard_at - pressed))
    return times


def resident_bytes(process):
    if (status := Path(f"/proc/{process.pid}/status")).exists():
        return 1024 * int(status.read_text().partition("VmRSS:")[2].split()[0])
    return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)]))
