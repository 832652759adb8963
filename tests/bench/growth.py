"""How reading grows with a file, at its worst, and the list of saves with 1,000 files."""

import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import islice, permutations
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

from engine.game import Refusal
from engine.log import Deleted, Jumped, Played, Shown, Undeleted
from engine.sorrow.card_file import read_cards
from saves.format import decode, encode, encode_entries
from saves.library import Library
from saves.rescue import rescued
from tests.bench.app import cost_of, in_b
from tests.bench.bare import cpu_seconds
from tests.bench.figure import Figure
from tests.saves.tables import grown, new_table
from tests.terminal import WEALD, Terminal

SMALL, FACTOR = 10_000, 4
ALLOWED = 1.5 * FACTOR
IN_AND_OUT = (Deleted(1), Undeleted(1))


def bushy(size):
    game = new_table().game
    return encode(grown(game, game.options_type(), Random(1), size))


def wide_fork(size):
    table = new_table()
    deal, first = table.log[0].event, len(table.history.nodes)
    rings = islice(permutations(deal.ring.split()), 1, size)
    deals = (type(deal)(" ".join(ring)) for ring in rings)
    return encode(table) + encode_entries(Played(n, 0, it) for n, it in enumerate(deals, first))


def edited(size, edits=IN_AND_OUT):
    """Each edit walks the whole tree."""
    return bushy(size) + encode_entries([Jumped(0), *edits * (size // 2)])


def many_keys(size):
    return "".join(f"[table{n}]\nkey = 1\n" for n in range(size))


SHAPES = {
    "a bushy save": (bushy, decode),
    "its rescue": (bushy, rescued),
    "one wide fork": (wide_fork, decode),
    "undone deletions": (edited, decode),
    "whole-tree edits": (partial(edited, edits=[Shown(1)]), decode),
    "TOML tables": (many_keys, read_cards),
}


def growth():
    for name, (make, read) in SHAPES.items():
        small, large = (partial(read, make(size)) for size in (SMALL, FACTOR * SMALL))
        times = seconds(small), seconds(large)
        note = f"{times[0]:.2f} s, {times[1]:.2f} s"
        yield Figure(f"Time for {FACTOR}x, {name}", times[1] / times[0], ALLOWED, "x", note)
        if make is many_keys or read is rescued:
            peaks = megabytes(small), megabytes(large)
            note = f"{peaks[0]:.0f} MB, {peaks[1]:.0f} MB"
            yield Figure(f"Memory for {FACTOR}x, {name}", peaks[1] / peaks[0], ALLOWED, "x", note)
    yield from long_list()


def long_list():
    """In a real terminal, while another process is still reading the saves."""
    with TemporaryDirectory() as folder:
        library, long = Library(Path(folder)), bushy(1000)
        library.folder.mkdir()
        for n in range(1000):
            (library.folder / f"{n}.weald").write_bytes(long if n % 4 else b"bad")
        with Terminal(WEALD, folder) as terminal:
            terminal.wait_for("Settings")
            terminal.listen(1)  # the menu imports the games meanwhile
            before = cpu_seconds(terminal)
            terminal.send("o")
            terminal.until(lambda: "000 games" in terminal.screen.display[0])
            opening = cpu_seconds(terminal) - before
            moving = [cost_of(terminal, "down").seconds for _ in range(100)]
    yield in_b("Open a list of 1,000 saves", opening, 0.4)
    yield in_b("A key in that list, mean", mean(moving), 1 / 25)


def seconds(work):
    start = process_time()
    with suppress(Refusal):
        work()
    return process_time() - start


def megabytes(work):
    tracemalloc.start()
    seconds(work)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20
