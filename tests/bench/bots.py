"""The strength of Root's bots, on seeds that training never uses. See docs/figures.md."""

import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from random import Random
from statistics import fmean, median

from engine.chance import Chance
from engine.log import Setup
from engine.root.bots.forced_win import ForcedWin
from engine.root.bots.trained import judgement_of
from engine.root.decks import DECKS
from engine.root.factions import BASE_FACTIONS, FACTIONS, KINDS
from engine.root.game import Options, setup_fault
from engine.root.maps import MAPS
from engine.root.rules.draft import NUMBERS
from tests.bench.app import bare_seconds
from tests.bench.figure import Figure
from tests.bench.matches import OLD, ROOT, played, positions, turn_starts
from tui.cli.simulate import confidence_interval
from tui.worker_pool import prepare_worker

FIRST_SEED = 500_000
RELEASED_NORMAL = {"marquise": 17, "eyrie": 33, "alliance": 34, "vagabond": 20}
"""The share of 600 games that each won, in a match of four released `normal` bots."""
BINS = 10
PROOF = 4_000
"""How many positions the search for a forced win may rate."""


@cache
def pool():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return ProcessPoolExecutor(int(os.environ.get("JOBS", 2)), get_context("spawn"), prepare_worker)


def base_game(seed, _seat):
    return Options(map=("autumn", "winter")[seed % 2])


def any_game(seed, seat, kinds=KINDS):
    """Four factions that may be played together, with the advanced setup on any map and deck."""
    random = Random(seed)
    while True:
        seats = {seat, *random.sample(kinds, 3)}
        mix = tuple(it for it in FACTIONS if it in seats)
        options = Options(mix, advanced=True, **surroundings(random))
        if len(mix) == 4 and not setup_fault(options):
            return options


def surroundings(random):
    return {"map": random.choice([*MAPS]), "deck": random.choice([*DECKS])}


def drafted(seed):
    options = Options(KINDS, drafters=4, **surroundings(Random(seed)))
    return Setup(ROOT, options, dict.fromkeys(NUMBERS[:4], "normal"), seed)


def match(who, rivals, games, seats=BASE_FACTIONS, table=base_game):
    """For each of the seats, the records of `who` playing it so many times."""
    found = {seat: series(who, rivals, range(games), seat, seats, table) for seat in seats}
    return {seat: [*records] for seat, records in found.items()}


def series(who, rivals, numbers, seat, seats, table):
    """Starts these games of a match. Each of the seats has seeds of its own."""
    setups = []
    for number in numbers:
        options = table(seed := FIRST_SEED + seats.index(seat) * 10_000 + number, seat)
        players = dict.fromkeys(options.factions, rivals) | {seat: who}
        setups.append(Setup(ROOT, options, players, seed))
    return pool().map(played, setups)


def share(what, records, budget, *, at_least=True):
    results = [seat in it.winners for seat, each in records.items() for it in each]
    low, high = confidence_interval(sum(results), len(results))
    note = f"{sum(results)} of {len(results)}; {low:.0%} to {high:.0%}"
    return Figure(what, 100 * fmean(results), budget, "%", note, at_least)


def shares(what, records, together, each):
    yield share(what, records, together)
    for seat, own in records.items():
        yield share(f"  {seat}", {seat: own}, each[seat])


def thinking(records):
    bare = bare_seconds()
    for seat, each in records.items():
        seconds = sum(it.seconds[seat] for it in each) / sum(it.turns[seat] for it in each)
        yield Figure(f"  {seat}: CPU for a turn", seconds / bare, 10, "B", f"{seconds:.2f} s")


def normal(games=300):
    records = match("normal", f"{OLD}normal", games)
    yield from shares("normal against released normal", records, 35, RELEASED_NORMAL)
    records = match("normal", "random", games // 3, KINDS, any_game)
    yield from shares("normal against random", records, 90, dict.fromkeys(KINDS, 90))
    yield share("normal against easy", match("normal", "easy", games // 6), 45)
    yield share("easy against random", match("easy", "random", games // 6), 50)


def draft(games=1000):
    """Whoever is to play is also asked everybody's chances, at the start of each turn."""
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    records, forecasts = zip(*pool().map(forecast, seeds, chunksize=10), strict=True)
    for kind in KINDS:
        own = {kind: [it for it in records if kind in it.seats]}
        yield share(f"drafted {kind}, at least", own, 12)
        yield share(f"drafted {kind}, at most", own, 40, at_least=False)
    rounds = median(it.rounds for it in records)
    yield Figure("Median rounds, at least", rounds, 6, "", at_least=True)
    yield Figure("Median rounds, at most", rounds, 10, "")
    bins = defaultdict(list)
    for chance, has_won in (it for each in forecasts for it in each):
        bins[min(int(chance * BINS), BINS - 1)].append((chance, has_won))
    for _, pairs in sorted(bins.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        note = f"won {won:.1%} of {len(pairs):,}"
        yield Figure(f"Error in a chance of {said:.1%}", 100 * abs(said - won), 5, "points", note)


def forecast(seed):
    said = []

    def ask(state):
        view = ROOT.view(state, ROOT.actor(state))
        chances = judgement_of(view, state.options).chances
        said.extend(zip(chances, (it.seat for it in state.clockwise()), strict=True))

    record = played(drafted(seed), ask)
    return record, [(chance, seat in record.winners) for chance, seat in said]


def hard(games=40):
    records = match("hard", f"{OLD}normal", games)
    yield from shares("hard against released normal", records, 72, defaultdict(int))
    yield from thinking(records)


def hardest(games=100):
    records = match("hard", f"{OLD}hard", games)
    yield from shares("hard against released hard", records, 40, defaultdict(int))


def factions(games=24, most=72, target=35):
    """A faction plays on to `most` games if its first leave the target in doubt, either way."""
    records = match("hard", "normal", games, KINDS, any_game)
    yield share("hard against normal", records, target)
    yield from thinking(records)
    for seat, own in records.items():
        low, high = confidence_interval(sum(seat in it.winners for it in own), games)
        if low < target / 100 < high:
            own += series("hard", "normal", range(games, most), seat, KINDS, any_game)
        yield share(f"hard {seat} against normal", {seat: own}, target)


def wins(games=200):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    taken = [it for each in pool().map(forced_wins, seeds) for it in each]
    low, high = confidence_interval(sum(taken), len(taken))
    note = f"{sum(taken)} of {len(taken)}; {low:.0%} to {high:.0%}"
    yield Figure("Forced wins that hard takes", 100 * fmean(taken), 99, "%", note, at_least=True)


def forced_wins(seed):
    """For each turn that is proved a win at its start, whether `hard` wins it."""
    setup, taken = drafted(seed), []
    for state in turn_starts(positions(setup)):
        seat, stream = ROOT.actor(state), Chance(seed).stream("proof")
        if state.players[state.current].score < 22:
            continue
        if ForcedWin(ROOT.view(state, seat), stream).sought_move(PROOF):
            trial = Setup(ROOT, setup.options, setup.players | {seat: "hard"}, seed)
            turn = positions(trial, state=state.copy())
            end = next(it for it in turn if it.outcome or it.turns != state.turns)
            taken.append(bool(end.outcome) and state.current in end.outcome.winners)
    return taken
