"""Fits the weights of the outlook to self-play: `python -m tests.tuning.outlook GAMES JOBS`.

Some seats are `easy`, so that the games also hold the mistakes that a search must tell apart.
"""

import sys
from collections import defaultdict
from math import exp
from multiprocessing import Pool
from pathlib import Path
from random import Random

from engine.root.bots import outlook
from engine.root.bots.instincts import INSTINCTS
from tests.tuning.tastes import FIRST_SEED, positions

RATES = (0.004, 0.002, 0.001, 0.0003)
"""One for each pass of gradient descent."""
HEADING = "# The weights of outlook.py's measures. Written by `python -m tests.tuning.outlook`.\n"


def samples(seed):
    """The measures at the start of each turn of one game, with its winner."""
    random, measured, turn = Random(seed), [], 0
    players = {seat: random.choice(("normal", "normal", "easy")) for seat in INSTINCTS}
    for state in positions(seed, players):
        if state.turns != turn and not state.outcome:
            turn = state.turns
            measured.append(outlook.all_measures(state))
    return [(each, state.outcome.winners[0]) for each in measured if state.outcome]


def fit(data):
    weights = {seat: defaultdict(float) for seat in INSTINCTS}
    for rate in RATES:
        Random(0).shuffle(data)
        hits = 0
        for measured, winner in data:
            odds = {
                seat: exp(sum(weights[seat][name] * value for name, value in each.items()))
                for seat, each in measured.items()
            }
            total = sum(odds.values())
            hits += max(odds, key=odds.get) == winner
            for seat, each in measured.items():
                step, mine = rate * ((seat == winner) - odds[seat] / total), weights[seat]
                for name, value in each.items():
                    mine[name] += step * value
        print(f"named the winner at {hits / len(data):.1%} of {len(data)} turns", flush=True)
    return weights


def main(games, jobs):
    with Pool(jobs) as pool:
        played = pool.map(samples, range(FIRST_SEED, FIRST_SEED + games))
    tables = (
        f"\n[{seat}]\n" + "".join(f"{name} = {it:.3f}\n" for name, it in sorted(weights.items()))
        for seat, weights in fit([sample for game in played for sample in game]).items()
    )
    Path(outlook.__file__).with_suffix(".toml").write_text(HEADING + "".join(tables))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
