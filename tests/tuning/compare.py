"""Whether new weights have made any faction weaker. See docs/bots.md."""

from collections import defaultdict
from functools import cache, partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import click
import numpy as np

from engine.log import Setup
from engine.root.bots.network import LAYERS
from engine.root.bots.trained import Trained, network
from engine.root.factions import KINDS
from tests.bench.bots import FIRST_SEED, any_game, pool
from tests.bench.matches import ROOT, positions


@cache
def minds(path):
    """What the network holds with the older weights, and with Weald's own."""
    idle = {}  # for any layers that have been added since
    for name, shape in LAYERS.items():
        idle |= {name: np.zeros(shape), f"{name}.bias": np.zeros(shape[1])}
    with np.load(path) as arrays:
        return vars(Trained(idle | dict(arrays))), vars(network()).copy()


def last_state(setup, path, newcomer):
    """Every seat but one plays by the older weights."""
    for state in positions(setup):
        vars(network()).update(minds(path)[state.actor == newcomer])
    return state


def trial(path, kinds, seed):
    """For each faction of one table, its result with the older weights and with Weald's."""
    options = any_game(seed, kinds[seed % len(kinds)], kinds)
    setup = Setup(ROOT, options, dict.fromkeys(options.factions, "normal"), seed)
    before = last_state(setup, path, newcomer="")
    return {
        seat: [seat in it.outcome.winners for it in (before, last_state(setup, path, seat))]
        for seat in options.factions
    }


def report(name, pairs):
    before, after = map(fmean, zip(*pairs, strict=True))
    margin = 1.96 * stdev(new - old for old, new in pairs) / sqrt(len(pairs))
    change = f"{100 * (after - before):+.1f} points, give or take {100 * margin:.1f}"
    click.echo(f"{name:<10}{len(pairs):>6,} games  {before:4.0%} to {after:4.0%}  {change}")


@click.command()
@click.argument("older", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--tables", default=500, help="Each is played five times.")
@click.option("--without", type=click.Choice(KINDS), multiple=True, help="A faction to leave out.")
def compare(older, tables, without):
    """Give each seat in turn Weald's weights, at a table of `normal` bots with OLDER ones."""
    kinds = [it for it in KINDS if it not in without]
    seeds, results = range(FIRST_SEED, FIRST_SEED + tables), defaultdict(list)
    for each in pool().map(partial(trial, older, kinds), seeds, chunksize=5):
        for seat, pair in each.items():
            results[seat].append(pair)
    for kind in kinds:
        report(kind, results[kind])
    report("together", [pair for pairs in results.values() for pair in pairs])


if __name__ == "__main__":
    compare()
