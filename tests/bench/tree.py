"""Getting about in a history of 10,000 moves, and of 100,000."""

from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from tui.pages.play import PlayPage
from tui.shell import SMALLEST, Shell

from engine.bots import HUMAN
from engine.log import Setup
from engine.registry import GAMES
from engine.session.table import Table
from saves.library import Library
from tests.bench.figure import Figure, p95
from tests.engine.bluff import BLUFF, Options
from tui.keys import Key

SIZES = (10_000, 100_000)
TRIES = 300
WALK = ("up", "down", "left", "right", "[", "]", "pageup", "pagedown", "end", "f")


def tree():
    """Real games are short, so their trees are bushy. A toy game gives one unbroken line."""
    for size, game in product(SIZES, [*GAMES.values(), BLUFF]):
        is_toy, random = game is BLUFF, Random(1)
        table = grown(game, Options(rounds=size) if is_toy else game.options_type(), random, size)
        case = f"{size:,} moves, p95, {'one line' if is_toy else game.name}"
        steps = step_times(table, random)
        note = ", ".join(f"{step} {ms:.2f}" for step, ms in steps.items())
        yield Figure(f"Undo or jump, {case}", max(steps.values()), 10, "ms", note)
        if not is_toy:
            yield Figure(f"Lines screen, {case}", p95(key_times(table, random)), 16, "ms")


def step_times(table, random):
    places = [node for node in table.history.nodes if node.moves and node.actor in table.humans]
    times = {"undo": [], "redo": [], "jump": []}
    for node in random.sample(places, TRIES):
        times["jump"].append(timed(table, table.jump, node))
        times["undo"].append(timed(table, table.undo))
        times["redo"].append(timed(table, table.redo))
    return {step: p95(each) for step, each in times.items()}


def key_times(table, random):
    """Milliseconds from a key, the first of which opens the screen, to a drawn canvas."""
    with TemporaryDirectory() as folder:
        shell = Shell(Library(Path(folder)))
        shell.push(PlayPage(shell, table))
        times = []
        for name in ["t", *random.choices(WALK, k=TRIES)]:
            start = perf_counter()
            shell.press(Key(name))
            shell.draw(*SMALLEST)
            times.append(1000 * (perf_counter() - start))
    return times


def grown(game, options, random, size):
    """Random play, which goes back to some earlier position whenever the game ends."""
    table = Table(Setup(game, options, dict.fromkeys(game.seats(options), HUMAN), seed=1))
    table.advance()
    nodes, moves = table.history.nodes, 0
    while moves < size:
        if seat := table.to_act:
            known = len(nodes)
            table.play(seat, random.choice(table.legal(seat)))
            moves += len(nodes) > known
        else:
            table.jump(random.choice(nodes))
    return table


def timed(table, step, *arguments):
    """Milliseconds for a step and for the view after it, which is when the state is rebuilt."""
    start = perf_counter()
    step(*arguments)
    table.view(table.viewer)
    return 1000 * (perf_counter() - start)
