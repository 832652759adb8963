"""The app as a player meets it, in a real terminal. Times are the app's CPU time, in B."""

from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.bare import BARE, bare_seconds, cpu_seconds, first_frame_seconds
from tests.bench.figure import Figure
from tests.terminal import WEALD, Terminal


class Script(NamedTuple):
    """Keys by name. Those of `cursor` only point. Enter, repeated, plays the game."""

    cursor: str
    setup: tuple[str, ...] = ()


class Cost(NamedTuple):
    size: int
    seconds: float


MID_GAME = (
    *("--position", str(Path(__file__).with_name("mid-game.toml")), "--open-hands"),
    *(f"--seat={seat}=human" for seat in ("marquise", "eyrie", "alliance", "vagabond")),
)
SCRIPTS = {
    "sorrow": Script("right left down down up up"),
    "maiden": Script("right right right left"),
    # Enter takes turns between the list and the map, so the cursor moves in both.
    "root": Script("down down up up", MID_GAME),
}
SIZES = {(80, 24): 1, (120, 40): 1.8}
"""How many times the budget each terminal is allowed."""

# From the menu or a game: the keys that lead up to a screen, and the key that opens it.
SCREENS = {
    "new game": (None, "down down", "enter", 0.4),
    "learn": (None, "down down down", "enter", 0.4),
    "saved games": (None, "", "o", 0.4),
    "records": (None, "up up", "enter", 0.4),
    "settings": (None, "up", "enter", 0.4),
    "the move prompt": ("root", "", ":", 0.4),
    "faction boards": ("root", "", "tab", 0.4),
    "the log": ("root", "", "g", 0.4),
    "help": ("root", "", "?", 1),
    "analysis": ("root", "", "t", 1),
}

STARTS = 7
MOVES = 30
MOVES_A_GAME = 10
KEYS_A_GAME = 60
IDLE_SECONDS = 3


def board(game, seed=1):
    return (*WEALD, "play", game, "--seed", str(seed), *SCRIPTS[game].setup)


@contextmanager
def opened(command, size=(80, 24)):
    """The terminal once its footer is drawn, and the program's own home."""
    with (
        TemporaryDirectory() as home,
        Terminal(command, home, columns=size[0], rows=size[1]) as terminal,
    ):
        terminal.wait_for("quit", row=-1)
        terminal.listen(0.3)
        yield terminal, Path(home)


def cost_of(terminal, key, linger=0.0):
    before = cpu_seconds(terminal)
    size = terminal.press(key, wait=0.2).size + terminal.listen(linger).size
    return Cost(size, cpu_seconds(terminal) - before)


def in_b(what, seconds, budget, bare=None):
    return Figure(what, seconds / (bare or bare_seconds()), budget, "B", f"{1000 * seconds:.1f} ms")


def start():
    """Runs are interleaved, so that a busy spell slows the yardstick too."""
    commands = {"bare": BARE, "menu": WEALD} | {game: board(game) for game in SCRIPTS}
    runs = [[first_frame_seconds(it) for it in commands.values()] for _ in range(STARTS)]
    bare, *others = map(median, zip(*runs, strict=True))
    for name, seconds in zip(list(commands)[1:], others, strict=True):
        note = f"{1000 * seconds:.0f} ms; B is {1000 * bare:.0f} ms"
        budget = 1.7 if name == "menu" else 2.3
        yield Figure(f"First frame, {name}", seconds / bare, budget, "B", note)


def keys():
    for size, allowance in SIZES.items():
        for game in SCRIPTS:
            cursor, moves, where = [], [], f"{game}, {size[0]}x{size[1]}"
            for seed in count(1):
                with opened(board(game, seed), size) as (terminal, home):
                    play(terminal, home, SCRIPTS[game], cursor, moves)
                if len(moves) >= MOVES:
                    break
            yield from figures(f"Cursor key, {where}", cursor, allowance / 25, allowance * 1500)
            yield from figures(f"Move, {where}", moves, allowance / 6, allowance * 8000)


def figures(what, costs, in_bs, size, bare=None):
    yield in_b(what, mean(it.seconds for it in costs), in_bs, bare)
    sizes = [it.size for it in costs]
    yield Figure(what, round(mean(sizes)), size, "bytes", f"worst {max(sizes):,} of {len(sizes)}")


def play(terminal, home, script, cursor, moves):
    """Collect repaints. An Enter counts as a move only if it reached the save."""
    made = 0
    for _ in range(KEYS_A_GAME):
        pointed = [cost_of(terminal, arrow) for arrow in script.cursor.split()]
        before, cost = saved_bytes(home), cost_of(terminal, "enter")
        cursor += [it for it in pointed if it.size]
        if "See the board" in terminal.text or made == MOVES_A_GAME:
            break
        if saved_bytes(home) > before:
            moves += [cost] * bool(before)  # the first move makes the file, and waits for the disk
            made += 1
    assert made, f"The script made no move. The screen shows:\n{terminal.text}"


def saved_bytes(home):
    return sum(save.stat().st_size for save in home.rglob("*.weald"))


def screens():
    """Each is opened for the first time in its process, with any imports that it needs.

    A shared machine swings between a fast and a slow pace. Two medians may each fall in a different
    one, so these are means.
    """
    for name, (game, before, key, budget) in SCREENS.items():
        costs, bare = [], []
        for _ in range(STARTS):
            with opened(board(game) if game else WEALD) as (terminal, _):
                for earlier in before.split():
                    terminal.press(earlier)
                costs.append(cost_of(terminal, key, linger=0.5).seconds)
            bare.append(bare_seconds(1))
        yield in_b(f"Open {name}", mean(costs), budget, mean(bare))
    with opened(WEALD) as (terminal, _):
        costs = [cost_of(terminal, "down") for _ in range(30)]
    yield from figures("List key, the menu", costs, 1 / 25, 1500)


def rest():
    """What a game costs while the player thinks, some keys into it."""
    for game in SCRIPTS:
        with opened(board(game)) as (terminal, home):
            play(terminal, home, SCRIPTS[game], [], [])
            terminal.listen(0.3)
            idle = terminal.listen(IDLE_SECONDS).size
            yield Figure(f"Idle, {game}", idle, 0, "bytes", f"in {IDLE_SECONDS} s")
            yield Figure(f"Memory, {game}", round(terminal.resident_bytes() / 1e6, 1), 80, "MB")
    bots = (f"--seat={seat}=normal" for seat in ("marquise", "eyrie", "alliance", "vagabond"))
    with opened((*WEALD, "play", "root", "--seed", "1", *bots)) as (terminal, _):
        terminal.press("enter")  # skips the pauses
        terminal.wait_for("See the board")
        megabytes = round(terminal.resident_bytes() / 1e6, 1)
        yield Figure("Memory, after a whole game of four normal bots", megabytes, 80, "MB")
