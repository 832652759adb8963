"""Getting about in a history of 10,000 moves, and of 100,000."""

import re
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

from engine.registry import GAMES
from saves.library import Library
from tests.bench.app import IDLE_SECONDS, cost_of, figures, in_b, opened
from tests.bench.bare import bare_seconds
from tests.bench.figure import Figure, p95
from tests.engine.bluff import BLUFF, Options
from tests.saves.tables import grown
from tests.terminal import WEALD

SIZES = (10_000, 100_000)
TRIES = 300
KEYS = 60
WALK = ("up", "down", "left", "right", "[", "]")


def tree():
    """Real games are short, so their trees are bushy. A toy game gives one unbroken line."""
    for size, game in product(SIZES, [*GAMES.values(), BLUFF]):
        is_toy, random = game is BLUFF, Random(1)
        table = grown(game, Options(rounds=size) if is_toy else game.options_type(), random, size)
        case = f"{size:,} moves, {'one line' if is_toy else game.name}"
        yield in_b(f"Undo or jump, p95, {case}", max(step_seconds(table, random)), 1 / 20)
        if not is_toy and size == SIZES[0]:
            yield from analysis(table, random, case)


def step_seconds(table, random):
    places = [node for node in table.history.nodes if node.moves and node.actor in table.humans]
    times = [
        (timed(table, table.jump, node), timed(table, table.undo), timed(table, table.redo))
        for node in random.sample(places, TRIES)
    ]
    return map(p95, zip(*times, strict=True))


def analysis(table, random, case):
    """In a real terminal. Each of these keys moves the board as well as the list."""
    with TemporaryDirectory() as folder:
        save = Library(Path(folder)).add(table)
        save.close()
        with opened((*WEALD, "open", str(save.path))) as (terminal, _):
            opening = cost_of(terminal, "t", linger=1)
            assert "Analysis" in terminal.text
            costs, bare = timed_walk(terminal, random, KEYS)
            finding = cost_of(terminal, "/", linger=1)
            assert "Lines and notes" in terminal.text
            first, *later = (cost_of(terminal, key, linger=2) for key in "won")
            terminal.press("escape")
            terminal.until(lambda: "Lines and notes" not in terminal.text)
            start_evaluating(terminal)
            evaluating, evaluating_bare = timed_walk(terminal, random, KEYS // 2, is_evaluated=True)
            terminal.until(partial(is_filled_in, terminal))
            terminal.listen(0.5)
            idle = terminal.listen(IDLE_SECONDS).size
    yield in_b(f"Open analysis, {case}", opening.seconds, 1)
    yield from figures(f"Analysis key, {case}", costs, 1 / 25, 1500, bare)
    yield in_b(f"Open the list of lines, {case}", finding.seconds, 1)
    yield in_b(f"Read every line for a search, {case}", first.seconds, 5)
    yield in_b(f"A later letter of a search, {case}", max(it.seconds for it in later), 1)
    yield from figures(f"Evaluated key, {case}", evaluating, 1 / 25, 1500, evaluating_bare)
    yield Figure(f"Idle once evaluated, {case}", idle, 0, "bytes", f"in {IDLE_SECONDS} s")


def start_evaluating(terminal):
    terminal.press("v")
    terminal.listen(0.5)
    if "Review now?" in terminal.text:
        terminal.press("enter")


def is_filled_in(terminal):
    is_busy = re.search(r"Thinking|so far|review \d", terminal.text)
    return "Win chance" in terminal.text and not is_busy


def timed_walk(terminal, random, keys, *, is_evaluated=False):
    """With B as it was along the way. Any evaluation fills in between keys, and is not counted."""
    costs, bare = [], []
    for number, key in enumerate(random.choices(WALK, k=keys)):
        if is_evaluated:
            terminal.listen(0.2)
            terminal.until(partial(is_filled_in, terminal))
        costs.append(cost_of(terminal, key))
        bare += [bare_seconds(1)] if number % (keys // 5) == 0 else []
    return costs, mean(bare)


def timed(table, step, *arguments):
    """Seconds for a step and for the view after it, which is when the state is rebuilt."""
    start = process_time()
    step(*arguments)
    table.view(table.viewer)
    return process_time() - start
