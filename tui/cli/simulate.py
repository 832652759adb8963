"""Many games between bots: `weald simulate`."""

import os
import sys
import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import NormalDist, median
from typing import Any, TypeVar

import click

from engine.chance import MAX_SEED
from engine.game import Refusal
from engine.log import Setup
from engine.playout import Result, play_out
from engine.session.table import Table
from engine.words import counted
from saves.disk import concerning, sweep
from saves.file import write_new
from saves.library import SUFFIX

T = TypeVar("T")

MOST_GAMES = 10_000_000


def simulate(setup: Setup, games: int, jobs: int, save_dir: Path | None) -> dict[str, Any]:
    """Play games on consecutive seeds. The report is the same for any number of jobs."""
    Table(setup)  # refuse a bad deal once, before any folder is made or worker started
    seeds = range(setup.seed, setup.seed + games)
    if seeds[-1] > MAX_SEED:
        raise Refusal(f"These games would run past the last seed, {MAX_SEED}.")
    if save_dir:
        _prepare(save_dir, setup, seeds)
    wins, rounds = Counter[str](), []
    unfinished, decisions, cpu_seconds = 0, 0, 0.0
    with closing(_play_all(setup, seeds, jobs, save_dir)) as results:
        for result, seconds in _with_progress(results, games):
            wins.update(result.outcome.winners if result.outcome else ())
            rounds.append(result.rounds)
            unfinished += result.outcome is None
            decisions += result.decisions
            cpu_seconds += seconds
    return {
        "games": games,
        "wins": {seat: wins[seat] for seat in setup.players},
        "unfinished": unfinished,
        "median_rounds": median(rounds),
        "decisions": decisions,
        "cpu_seconds": round(cpu_seconds, 6),
    }


def report_lines(setup: Setup, report: dict[str, Any]) -> Iterator[str]:
    games = report["games"]
    yield f"{setup.game.title}: {counted(games, 'game')} from seed {setup.seed}"
    for seat, wins in report["wins"].items():
        low, high = confidence_interval(wins, games)
        share = f"{wins / games:.1%}; 95% interval {low:.1%} to {high:.1%}"
        yield f"  {seat} ({setup.players[seat]}) won {wins} ({share})"
    yield (
        f"{report['unfinished']} unfinished; median {report['median_rounds']:g} rounds; "
        f"{report['decisions']} decisions in {report['cpu_seconds']:.2f} s of CPU"
    )


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 100%."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def _with_progress(results: Iterable[T], games: int) -> Iterator[T]:
    """A bar on standard error, if a person is watching it."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(results, games, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield from bar


def _prepare(folder: Path, setup: Setup, seeds: range) -> None:
    with concerning(folder):
        if folder.exists() and not folder.is_dir():
            raise Refusal("This is a file, not a folder.")
        for seed in seeds:
            if os.path.lexists(path := _save_path(folder, setup, seed)):
                raise Refusal(f"It holds {path.name} already, which is left as it is.")
        folder.mkdir(parents=True, exist_ok=True)


def _save_path(folder: Path, setup: Setup, seed: int) -> Path:
    return folder / f"{setup.game.name}-{seed}{SUFFIX}"


def _play_all(
    setup: Setup, seeds: range, jobs: int, save_dir: Path | None
) -> Generator[tuple[Result, float]]:
    play = partial(_play_one, setup, save_dir)
    if jobs == 1:
        yield from map(play, seeds)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    from tui.worker_pool import end_workers, prepare_worker

    pool = ProcessPoolExecutor(min(jobs, len(seeds)), initializer=prepare_worker)
    try:
        # `pool.map` would cancel its futures, and Python 3.11 then trips over a killed worker.
        size = max(1, min(50, len(seeds) // (8 * jobs)))
        batches = (map(play, seeds[first : first + size]) for first in range(0, len(seeds), size))
        futures = deque(pool.submit(list, batch) for batch in batches)
        while futures:
            yield from futures.popleft().result()
    except BrokenExecutor:
        raise Refusal("A worker was killed before its games were done.") from None
    finally:
        end_workers(pool)
        if save_dir:
            sweep(save_dir)


def _play_one(setup: Setup, save_dir: Path | None, seed: int) -> tuple[Result, float]:
    setup, started = replace(setup, seed=seed), time.process_time()
    if save_dir:
        table = Table(setup)
        table.advance()
        write_new(_save_path(save_dir, setup, seed), table)
        history = table.history
        result = Result(table.outcome, setup.game.round(history.state), history.cursor.moves)
    else:
        result = play_out(setup)
    return result, time.process_time() - started
