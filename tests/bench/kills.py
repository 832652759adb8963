"""Killing a process that is saving, at random moments, and looking at what it leaves."""

import os
import signal
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine.bots import HUMAN
from engine.game import Refusal
from engine.log import Setup
from engine.registry import GAMES
from engine.session.table import Table
from saves.file import SaveFile
from tests.bench.figure import Figure

KILLS = 500
WAYS = ("append", "rewrite", "create")
LONGEST_LIFE = 0.008
FAULTS = {
    "lost": "Kills that lost a move shown as made",
    "unreadable": "Kills that left a bad file",
    "litter": "Temporary files left after reopening",
}


def kills():
    with TemporaryDirectory() as folder, patch.dict(os.environ, WEALD_HOME=folder):
        seen = kill_writers(Path(folder), KILLS, Random(1))
    notes = {
        "lost": f"{KILLS} kills, {seen['shown']:,} log lines shown",
        "unreadable": f"{seen['torn']} torn last lines",
        "litter": f"{seen['drafts']} kills fell inside a whole-file write",
    }
    for fault, what in FAULTS.items():
        yield Figure(what, seen[fault], 0, "", notes[fault])


def kill_writers(folder, count, random):
    seen = Counter()
    for number in range(count):
        game, way = random.choice(list(GAMES.values())), WAYS[number % len(WAYS)]
        (here := folder / str(number)).mkdir()
        shown = kill_writer(here, game, number, way, random.uniform(0, LONGEST_LIFE))
        seen["drafts"] += any(here.glob(".*"))
        expected = new_table(game, number)
        for name, length in shown.items():
            seen["shown"] += length
            seen["lost"] += not (here / name).exists()
        for path in sorted(here.glob("*.weald")):
            seen.update(inspect(path, expected, shown.get(path.name, 0)))
        seen["litter"] += len(list(here.glob(".*")))
    return seen


def inspect(path, expected, shown):
    """The file must open, lock and all, and begin with the same game played without a kill."""
    try:
        with closing(SaveFile.open(path)) as save:
            while len(expected.log) < shown:
                step(expected)
            return {"torn": save.torn, "lost": save.table.log[:shown] != expected.log[:shown]}
    except Refusal:
        return {"unreadable": 1}


def kill_writer(folder, game, seed, way, life):
    """Returns, for each file, the length of the log when the writer last said it was saved."""
    hear, tell = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(hear)  # so that an orphan dies of a broken pipe
            write_for_ever(folder, new_table(game, seed), way, tell)
        finally:
            os._exit(1)
    os.close(tell)
    with os.fdopen(hear) as pipe:
        try:
            reports = [pipe.readline()]
            time.sleep(life)
        finally:
            os.kill(child, signal.SIGKILL)
            _, status = os.waitpid(child, 0)
        reports += pipe
    assert os.WIFSIGNALED(status), "the writer failed by itself"
    return {name: int(length) for name, length in map(str.split, reports)}


def write_for_ever(folder, table, way, tell):
    save = SaveFile.create(folder / "first.weald", table)
    while not save.failure:
        os.write(tell, f"{save.path.name} {len(table.log)}\n".encode())
        if way == "rewrite":
            with save.path.open("ab") as file:  # a file touched by another is written afresh
                file.write(b"\n")
        step(table)
        if way == "create":
            save.close()
            save = SaveFile.create(folder / f"{len(table.log)}.weald", table)


def new_table(game, seed):
    options = game.options_type()
    table = Table(Setup(game, options, dict.fromkeys(game.seats(options), HUMAN), seed))
    table.advance()
    return table


def step(table):
    if seat := table.to_act:
        table.play(seat, Random(len(table.log)).choice(table.legal(seat)))
    else:
        table.undo()
