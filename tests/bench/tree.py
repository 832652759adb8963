"""Getting about in a history of 10,000 moves."""

from random import Random
from statistics import median
from time import perf_counter

from engine.bots import HUMAN
from engine.log import Setup
from engine.registry import GAMES
from engine.table import Table
from tests.bench.figure import Figure, p95
from tests.engine.bluff import BLUFF, Options

MOVES = 10_000
TRIES = 300


def tree():
    """Real games are short, so their trees are bushy. A toy game gives one unbroken line."""
    cases = [(name, game, game.options_type()) for name, game in GAMES.items()]
    for name, game, options in [*cases, ("one line", BLUFF, Options(rounds=MOVES))]:
        random = Random(1)
        table = grown(game, options, random)
        places = [node for node in table.history.nodes if node.moves and node.actor in table.humans]
        times = {"undo": [], "redo": [], "jump": []}
        for node in random.sample(places, TRIES):
            times["jump"].append(timed(table, table.jump, node))
            times["undo"].append(timed(table, table.undo))
            times["redo"].append(timed(table, table.redo))
        for step, each in times.items():
            what = f"{step.capitalize()}, {MOVES:,} moves, p95, {name}"
            yield Figure(what, p95(each), 10, "ms", f"median {median(each):.2f}")


def grown(game, options, random, size=MOVES):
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
