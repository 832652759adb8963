"""Fits the weights of `win_chance` to self-play: `python -m tests.tuning.win_chance GAMES JOBS`.

Some seats are `easy`, so that the games also hold the mistakes that a search must tell apart. Who
won is a noisy teacher, so each turn also learns from the estimates for the turns after it.
"""

import inspect
import sys
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np

from engine.root.bots.win_chance import all_measures
from engine.root.factions import BASE_FACTIONS, FACTIONS
from tests.tuning.tastes import FIRST_SEED, positions

NEWTON_STEPS = 12
CARRY = 0.8
"""How much of a turn's target is the next turn's target, and not its estimate: TD's lambda."""
SHRINKAGE = 10.0
HEADING = (
    "# What each measure adds to the chance of winning. Written"
    " by `python -m tests.tuning.win_chance`.\n"
)


def samples(seed):
    """For each seat, its measures by name over the turns of one game; and the winner."""
    random, measured, turn = Random(seed), [], 0
    players = {seat: random.choice(("normal", "normal", "easy")) for seat in BASE_FACTIONS}
    for state in positions(seed, players):
        if state.turns != turn and not state.outcome:
            turn = state.turns
            measured.append(all_measures(state))
    columns = {seat: {} for seat in BASE_FACTIONS}
    for row, each in enumerate(measured):
        for seat, measures in each.items():
            for name, value in measures.items():
                columns[seat].setdefault(name, np.zeros(len(measured), np.float32))[row] = value
    winners = state.outcome.winners if state.outcome else ()
    return columns, next((seat for seat in measured[-1] if seat in winners), None), len(measured)


def design(games, seat):
    """The names of a seat's measures, and a row of them for each turn of each game."""
    names = sorted({name for columns, _, _ in games for name in columns[seat]})
    blocks = (
        np.column_stack([columns[seat].get(name, np.zeros(turns)) for name in names])
        for columns, _, turns in games
    )
    return names, np.vstack(list(blocks))


def fit(games):
    names, rows = zip(*(design(games, seat) for seat in BASE_FACTIONS), strict=True)
    can_win = np.column_stack([it.any(axis=1) for it in rows])
    won = np.array(
        [[it == winner for it in BASE_FACTIONS] for _, winner, n in games for _ in range(n)]
    )
    turns_left = np.concatenate([np.arange(turns)[::-1] for _, _, turns in games])
    cuts, seats = np.cumsum([len(it) for it in names]), range(len(rows))
    weights = np.zeros(cuts[-1])
    for _ in range(NEWTON_STEPS):
        strengths = np.column_stack(list(map(np.dot, rows, np.split(weights, cuts[:-1]))))
        odds = np.exp(strengths) * can_win
        chances, targets = odds / odds.sum(axis=1, keepdims=True), won.astype(float)
        for left in range(1, turns_left.max() + 1):
            (now,) = np.where(turns_left == left)
            targets[now] = CARRY * targets[now + 1] + (1 - CARRY) * chances[now + 1]
        slope = np.concatenate([rows[a].T @ (targets - chances)[:, a] for a in seats])
        curve = np.block(
            [
                [rows[a].T * chances[:, a] * ((a == b) - chances[:, b]) @ rows[b] for b in seats]
                for a in seats
            ]
        )
        curve += SHRINKAGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope - SHRINKAGE * weights)
        print(f"log loss {-np.log(chances[won] + 1e-9).mean():.4f}", flush=True)
    return zip(BASE_FACTIONS, map(zip, names, np.split(weights, cuts[:-1])), strict=True)


def main(games, jobs):
    with Pool(jobs) as pool:
        played = pool.map(samples, range(FIRST_SEED, FIRST_SEED + games))
    for seat, weights in fit([game for game in played if game[1]]):
        rows = "".join(f"{name} = {it:.3f}\n" for name, it in weights if it)
        Path(inspect.getfile(FACTIONS[seat])).with_name("weights.toml").write_text(HEADING + rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
