"""The speed of Root's engine, which the bots rest on, and of opening long saves."""

import gc
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from timeit import repeat

from engine.bots import RANDOM
from engine.log import Setup
from engine.registry import GAMES
from engine.session.table import Table
from saves.file import load, write_new
from tests.bench.app import in_b
from tests.bench.figure import Figure
from tests.bench.released import PROJECT, RELEASED, released_code, running
from tests.saves.tables import grown

ROOT = GAMES["root"]
OPTIONS = ROOT.options_type()
PLAYOUTS = """
import sys
from time import process_time
from engine.log import Setup
from engine.playout import play_out
from engine.registry import GAMES

root = GAMES["root"]
options = root.options_type()
for seed in sys.stdin:
    start = process_time()
    play_out(Setup(root, options, dict.fromkeys(options.factions, "random"), int(seed)))
    print(process_time() - start, flush=True)
"""
PLAYED = 600
COPIES = 2000
OPENINGS = 7


def setup(seed):
    return Setup(ROOT, OPTIONS, dict.fromkeys(OPTIONS.factions, RANDOM), seed)


def engine():
    """A process for each commit plays the same games in turn, so a slow spell slows both.

    The first is not counted, because it imports the factions.
    """
    with running(PLAYOUTS, PROJECT) as ours, running(PLAYOUTS, released_code().name) as theirs:
        _, *games = [(timed(ours, seed), timed(theirs, seed)) for seed in range(1 + PLAYED)]
    now, then = (PLAYED / sum(seconds) for seconds in zip(*games, strict=True))
    what, note = f"Random Root games, against {RELEASED}", f"{now:.0f} a CPU-second; was {then:.0f}"
    yield Figure(what, now / then, 0.9, "x", note, at_least=True)
    times = [copy_time(halfway(seed)) for seed in range(9)]
    yield Figure("Copy a mid-game Root state", median(times), 30, "µs")


def timed(process, seed):
    print(seed, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def halfway(seed):
    table = Table(setup(seed))
    table.advance()
    history = table.history
    history.jump(history.nodes[len(history.nodes) // 2])
    return history.state


def copy_time(state):
    seconds = repeat(lambda: ROOT.copy(state), timer=process_time, number=COPIES, repeat=5)
    return 1e6 * median(seconds) / COPIES


def saves():
    """Runs are interleaved, so that a busy spell slows both."""
    with TemporaryDirectory() as folder:
        paths = {moves: Path(folder, f"{moves}.weald") for moves in (10_000, 100_000)}
        for moves, path in paths.items():
            write_new(path, grown(ROOT, OPTIONS, Random(1), moves))
        runs = [[open_time(path) for path in paths.values()] for _ in range(OPENINGS)]
    short, long = map(median, zip(*runs, strict=True))
    yield in_b("Open a 10,000-move Root save", short, 2.5)
    yield Figure(
        "Open a 100,000-move Root save, against that", long / short, 12, "x", f"{long:.2f} s"
    )


def open_time(path):
    """CPU-seconds to read a save, replay all its lines and take a view."""
    gc.collect()
    start = process_time()
    table = load(path).table
    table.view(table.viewer)
    return process_time() - start
