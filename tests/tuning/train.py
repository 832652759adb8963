"""Train Root's network by self-play, with PPO. See docs/bots.md."""

import multiprocessing
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean
from time import monotonic

import click
import torch

from tests.tuning import self_play
from tests.tuning.league import FIRST_SEED, LEARNER, PAST, Plan
from tests.tuning.learner import Learner

GAMES_A_BATCH = 64
BATCHES_A_REPORT = 10
"""A checkpoint is written as often, and joins the league."""
LEAGUE = 12
GAMES_A_REVIVAL = 100 * GAMES_A_BATCH


def report(learner, seconds, results, losses):
    rounds = fmean(it[-1] for it in results)
    means = " ".join(f"{name} {fmean(it[name] for it in losses):.3f}" for name in losses[0])
    click.echo(f"{learner.games:,} games, {seconds:.0f} s, {rounds:.1f} rounds a game; {means}")
    grouped = defaultdict(lambda: defaultdict(list))
    for who, kind, score, has_won, rounds in results:
        grouped[who][kind].append((score / max(rounds, 1), has_won))
    for who, kinds in sorted(grouped.items()):
        each = ((kind, *map(fmean, zip(*it, strict=True))) for kind, it in sorted(kinds.items()))
        said = "  ".join(f"{kind[:4]} {pace:.1f} {won:3.0%}" for kind, pace, won in each)
        click.echo(f"  {who:<9}{said}")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--games", type=int, required=True, help="Stop when it has played so many in all.")
@click.option("--jobs", default=2, help="Processes that play, beside the one that learns.")
@click.option("--rate", nargs=2, default=(5e-4, 5e-5), help="Of learning: at first, and at last.")
@click.option("--entropy", default=0.01, help="The reward for varied play.")
@click.option("--epochs", default=2, help="How often each game is studied.")
@click.option("--past", default=0.2, help="The share of games against an older self.")
@click.option("--released", default=0.0, help="The share against the first release's `normal`.")
@click.option("--base", default=0.22, help="The share of games that are the plain base game.")
@click.option("--detours", default=0.03, help="The share of moves that only explore.")
@click.option("--favour", "favoured", multiple=True, help="A faction to seat about twice as often.")
@click.option(
    "--novice", "novices", multiple=True, help="A faction to push into trying every move."
)
@click.option("--fresh", is_flag=True, help="Start from nothing, not from Weald's own weights.")
def train(folder, games, jobs, rate, entropy, epochs, fresh, **how):
    """Go on from the latest checkpoint in FOLDER, if it has any.

    Each report gives, for each faction, its points a round and its share of wins.
    """
    torch.set_num_threads(1)
    folder.mkdir(parents=True, exist_ok=True)
    learner, league, random = Learner(), deque(maxlen=LEAGUE), Random(0)
    if not fresh:
        learner.load_published()
    for path in sorted(folder.glob("*.pt"))[-LEAGUE:]:
        learner.load(path)
        league.append(learner.weights())
    first, began, results, losses = learner.games, monotonic(), [], []
    seeds = count(FIRST_SEED + first, GAMES_A_BATCH)
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:

        def more_games():
            now = learner.weights()
            plan = Plan(next(seeds), GAMES_A_BATCH, **how)
            weights = {LEARNER: now, PAST: random.choice(league or [now])}
            return pool.submit(self_play.play, plan, learner.features, weights)

        if not learner.features:
            learner.meet(more_games().result().unknown)
        pending = deque(more_games() for _ in range(jobs))
        while learner.games < games:
            harvest = pending.popleft().result()
            pending.append(more_games())
            pace = rate[0] + (rate[1] - rate[0]) * (learner.games - first) / (games - first)
            if learner.games % GAMES_A_REVIVAL == 0 and learner.games < games / 2:
                learner.revive(harvest.lessons)
            for _ in range(epochs):
                random.shuffle(harvest.lessons)
                losses += (learner.study(it, pace, entropy) for it in harvest.lessons)
            learner.meet(harvest.unknown)
            learner.games += GAMES_A_BATCH
            results += harvest.results
            if learner.games % (GAMES_A_BATCH * BATCHES_A_REPORT) == 0 or learner.games >= games:
                learner.save(folder / f"{learner.games:08}.pt")
                league.append(learner.weights())
                report(learner, monotonic() - began, results, losses)
                results, losses = [], []
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    train()
