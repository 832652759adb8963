"""The app as a player meets it: in a real 80x24 terminal, from key press to last byte."""

import json
import subprocess
import sys
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.figure import Figure, p95
from tests.terminal import PROJECT, WEALD, Terminal


class Script(NamedTuple):
    """Keys by name. Those of `cursor` only point; those of `moves`, repeated, play the game."""

    cursor: str
    moves: str
    setup: tuple[str, ...] = ()


MID_GAME = (
    *("--position", str(Path(__file__).with_name("mid-game.toml"))),
    *(f"--seat={seat}=human" for seat in ("marquise", "eyrie", "alliance", "vagabond")),
)

# One for each game that has a board.
SCRIPTS = {
    "sorrow": Script(cursor="down down down up", moves="enter"),
    "maiden": Script(cursor="right right right left", moves="enter"),
    # Enter takes turns between the menu and the map, so the cursor moves in both.
    "root": Script(cursor="down down up up", moves="enter", setup=MID_GAME),
}

BARE = (sys.executable, "-m", "tests.bench.bare")
STARTS = 9
MOVES = 40
MOVES_A_GAME = 10
KEYS_A_GAME = 100
IDLE_SECONDS = 3


def board(game, seed=1):
    return (*WEALD, "play", game, "--seed", str(seed), *SCRIPTS[game].setup)


@contextmanager
def opened(command):
    """The terminal once its footer is drawn, the seconds that took, and the program's own home."""
    with TemporaryDirectory() as home, Terminal(command, home) as terminal:
        yield terminal, terminal.wait_for("quit", row=-1), Path(home)


def start():
    """Runs are interleaved, so that a busy spell slows the yardstick too."""
    commands = {"bare": BARE, "menu": WEALD} | {game: board(game) for game in SCRIPTS}
    times = {name: [] for name in commands}
    for _ in range(STARTS):
        for name, command in commands.items():
            with opened(command) as (_, seconds, _):
                times[name].append(1000 * seconds)
    bare = median(times.pop("bare"))
    for name, each in times.items():
        note = f"{median(each):.0f} ms, bare {bare:.0f} ms"
        yield Figure(f"Start to first frame, {name}", median(each) / bare, 1.5, "x", note)


def keys():
    for game in SCRIPTS:
        cursor, moves = [], []
        for seed in count(1):
            with opened(board(game, seed)) as (terminal, _, home):
                terminal.listen(0.3)
                play(terminal, home, SCRIPTS[game], cursor, moves)
            if len(moves) >= MOVES:
                break
        yield latency(f"Key to repaint, p95, {game} cursor", cursor)
        yield latency(f"Key to repaint, p95, {game} move", moves)
        sizes = [output.size for output in cursor]
        note = f"worst {max(sizes):,}"
        yield Figure(f"Bytes for a cursor move, mean, {game}", round(mean(sizes)), 2000, "B", note)


def play(terminal, home, script, cursor, moves):
    """Collect repaints. A key counts as a move only if it reached the save."""
    made = 0
    for key in islice(cycle(script.moves.split()), KEYS_A_GAME):
        pointed = (terminal.press(arrow, wait=0.1) for arrow in script.cursor.split())
        repaints = [output for output in pointed if output.size]
        before = saved_bytes(home)
        output = terminal.press(key)
        cursor += repaints
        if saved_bytes(home) > before:
            moves.append(output)
            made += 1
            if made == MOVES_A_GAME or is_over(home):
                break
    assert made, f"The script made no move. The screen shows:\n{terminal.text}"


def saved_bytes(home):
    return sum(save.stat().st_size for save in home.rglob("*.weald"))


def is_over(home):
    (save,) = home.rglob("*.weald")
    shown = subprocess.check_output([*WEALD, "show", save, "--json"], cwd=PROJECT)
    return json.loads(shown)["status"] == "over"


def latency(what, outputs):
    times = [1000 * output.seconds for output in outputs]
    return Figure(what, p95(times), 16, "ms", f"median {median(times):.1f} of {len(times)}")


def rest():
    """What a game costs while the player thinks, some keys into it."""
    for game in SCRIPTS:
        with opened(board(game)) as (terminal, _, home):
            play(terminal, home, SCRIPTS[game], [], [])
            terminal.listen(0.3)
            idle = terminal.listen(IDLE_SECONDS).size
            yield Figure(f"Bytes when idle, {game}", idle, 0, "B", f"in {IDLE_SECONDS} s")
            yield Figure(f"Memory, {game}", round(terminal.resident_bytes() / 1e6, 1), 80, "MB")
