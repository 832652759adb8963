"""The strength of Root's bots, through `weald simulate`, on seeds that tuning never uses."""

import json
import subprocess

from engine.root.factions import BASE_FACTIONS
from tests.bench.figure import Figure
from tests.terminal import WEALD
from tui.cli.simulate import confidence_interval

FIRST_SEED = 500_000


def simulate(players, games, first_seed):
    """One report for each map, each of half the games."""
    seats = [f"--seat={seat}={who}" for seat, who in players.items()]
    for half, board in enumerate(("autumn", "winter")):
        size = [f"--games={games // 2}", f"--seed={first_seed + half * games // 2}", "--jobs=2"]
        command = [*WEALD, "simulate", "root", *seats, *size, f"--map={board}", "--json"]
        yield json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def match(who, rivals, games):
    """For each faction, the reports of `who` playing it."""
    return {
        seat: list(
            simulate(
                dict.fromkeys(BASE_FACTIONS, rivals) | {seat: who}, games, FIRST_SEED + n * games
            )
        )
        for n, seat in enumerate(BASE_FACTIONS)
    }


def share(what, reports, budget, *, at_least=True):
    wins = sum(report["wins"][seat] for seat, each in reports.items() for report in each)
    games = sum(report["games"] for each in reports.values() for report in each)
    low, high = confidence_interval(wins, games)
    note = f"{wins} of {games}; {low:.0%} to {high:.0%}"
    return Figure(what, 100 * wins / games, budget, "%", note, at_least)


def strength():
    for seat, reports in match("normal", "random", 400).items():
        yield share(f"normal {seat} against random", {seat: reports}, 90)
    yield share("normal against easy", match("normal", "easy", 200), 45)
    even = list(simulate(dict.fromkeys(BASE_FACTIONS, "normal"), 600, FIRST_SEED))
    for seat in BASE_FACTIONS:
        yield share(f"four normal: {seat}, at least", {seat: even}, 10)
        yield share(f"four normal: {seat}, at most", {seat: even}, 45, at_least=False)
    yield Figure("four normal: median rounds", max(it["median_rounds"] for it in even), 12, "")
    hard = match("hard", "normal", 100)
    yield share("hard against normal", hard, 40)
    for seat, reports in hard.items():
        turns = sum(it["games"] * (it["median_rounds"] - 0.5) for it in reports)
        seconds = sum(it["cpu_seconds"] for it in reports)
        wins = f"won {sum(it['wins'][seat] for it in reports)} of 100"
        yield Figure(f"hard {seat}: CPU for a turn", seconds / turns, 2, "s", wins)
