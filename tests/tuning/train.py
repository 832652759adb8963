"""Train Root's network by self-play, with PPO. See docs/bots.md."""

import multiprocessing
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean
from time import monotonic

import click
import torch

from tests.tuning import self_play
from tests.tuning.self_play import FIRST_SEED, LEARNER, PAST, Plan
from tests.tuning.torch_network import MOST_FEATURES, TorchNetwork, as_tensors, log_softmax

GAMES_A_BATCH = 64
CLIP = 0.2
BATCHES_A_REPORT = 10
"""A checkpoint is written as often, and joins the league."""
LEAGUE = 12


class Learner:
    def __init__(self):
        torch.manual_seed(0)
        self.network = TorchNetwork()
        self.optimiser = torch.optim.Adam(self.network.parameters(), betas=(0.9, 0.99), fused=True)
        self.features, self.games = (), 0

    def save(self, path):
        parts = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save(parts | {"features": self.features, "games": self.games}, path.with_suffix(".new"))
        path.with_suffix(".new").replace(path)

    def load(self, path):
        saved = torch.load(path)
        self.network.load_state_dict(saved["network"])
        self.optimiser.load_state_dict(saved["optimiser"])
        self.features, self.games = saved["features"], saved["games"]

    def weights(self):
        return {name: it.numpy().copy() for name, it in self.network.state_dict().items()}

    def meet(self, unknown):
        """New features take the next rows. Late ones start at nothing, so as to change no move."""
        new = sorted(unknown - {*self.features})[: MOST_FEATURES - len(self.features)]
        if self.features:
            first = len(self.features) + 1
            self.network.table.data[first : first + len(new)] *= 0.1
        self.features += tuple(new)

    def study(self, lesson, *, rate, entropy, imitation):
        batch = as_tensors(lesson.batch)
        choices, is_taught, before, advantages, prospects, wins = map(torch.from_numpy, lesson[1:])
        output, count = self.network(batch), len(choices)
        log_chances = log_softmax(output.ratings, batch.owners, count)
        chosen, is_own = log_chances[choices], (choices >= 0) & ~is_taught
        advantages = (advantages - advantages[is_own].mean()) / (advantages[is_own].std() + 1e-6)
        ratios = ((chosen - before) * is_own).exp()
        gains = torch.minimum(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
        odds = output.odds.masked_fill(batch.is_seated == 0, -30).log_softmax(1)
        losses = {
            "policy": -(gains * is_own).mean(),
            "imitation": -(chosen * is_taught).mean(),
            "entropy": -(log_chances.exp() * log_chances).sum() / count,
            "prospect": (output.prospects - prospects).square().mean(),
            "odds": -(odds * wins).sum() / count,
        }
        weights = {"imitation": imitation, "entropy": -entropy, "prospect": 2.0, "odds": 0.1}
        self.optimiser.zero_grad()
        sum(weights.get(name, 1.0) * loss for name, loss in losses.items()).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.step()
        clipped = ((ratios - 1).abs() > CLIP).float().mean()
        return {name: loss.item() for name, loss in losses.items()} | {"clipped": clipped.item()}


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
        click.echo(f"  {who:<8}{said}")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--games", type=int, required=True, help="Stop when it has played so many in all.")
@click.option("--jobs", default=2, help="Processes that play, beside the one that learns.")
@click.option("--rate", nargs=2, default=(1e-3, 1e-4), help="Of learning: at first, and at last.")
@click.option("--entropy", default=0.02, help="The reward for varied play.")
@click.option("--epochs", default=2, help="How often each game is studied.")
@click.option("--past", default=0.2, help="The share of games against an older self.")
@click.option("--taught", default=0.0, help="The share of games with hand-written policies.")
@click.option("--imitation", default=0.0, help="How hard to copy those policies.")
def train(folder, games, jobs, rate, entropy, epochs, past, taught, imitation):
    """Go on from the latest checkpoint in FOLDER, or start one.

    Each report gives, for each faction, its points a round and its share of wins.
    """
    torch.set_num_threads(1)
    folder.mkdir(parents=True, exist_ok=True)
    learner, league, random = Learner(), deque(maxlen=LEAGUE), Random(0)
    for path in sorted(folder.glob("*.pt"))[-LEAGUE:]:
        learner.load(path)
        league.append(learner.weights())
    first = asked = learner.games
    began, results, losses = monotonic(), [], []
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        pending = deque()
        while learner.games < games:
            while len(pending) < jobs:
                now = learner.weights()
                plan = Plan(FIRST_SEED + asked, GAMES_A_BATCH, past, taught, imitation)
                weights = {LEARNER: now, PAST: random.choice(league or [now])}
                pending.append(pool.submit(self_play.play, plan, learner.features, weights))
                asked += GAMES_A_BATCH
            if not results and not losses and not learner.features:
                learner.meet(pending.popleft().result().unknown)
                continue
            harvest = pending.popleft().result()
            now = learner.weights()
            plan = Plan(FIRST_SEED + asked, GAMES_A_BATCH, past, taught, imitation)
            weights = {LEARNER: now, PAST: random.choice(league or [now])}
            pending.append(pool.submit(self_play.play, plan, learner.features, weights))
            asked += GAMES_A_BATCH
            done = (learner.games - first) / (games - first)
            settings = {"entropy": entropy, "imitation": imitation}
            for _ in range(epochs):
                random.shuffle(harvest.lessons)
                for lesson in harvest.lessons:
                    now = rate[0] + done * (rate[1] - rate[0])
                    losses.append(learner.study(lesson, rate=now, **settings))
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
