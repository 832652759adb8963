"""Tunes the policies' tastes by self-play: `python -m tests.tuning.tastes ROUNDS GAMES JOBS`.

In each game every taste of every faction is nudged up or down at random. After a round of games,
each moves the way that went with better results. One game in five is against random players, so
that a bot does not come to rely on sensible rivals. The new values are written into the source.
"""

import inspect
import re
import sys
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean

from engine.bots import decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES
from engine.root.factions import BASE_FACTIONS, FACTIONS
from engine.root.game import Options

ROOT = GAMES["root"]
NUDGE, RATE, LARGEST_STEP = 1.35, 7.0, 0.35
FIRST_SEED = 1_000_000
"""Published figures use seeds below this."""


def positions(seed, players):
    """Every state of one game, as one object that changes."""
    chance = Chance(seed)
    state = ROOT.start(Options(tuple(players), ("autumn", "winter")[seed % 2]))
    for depth in range(5000):
        yield state
        if state.actor is None:
            return
        if state.actor == CHANCE:
            ROOT.apply(state, ROOT.roll(state, chance))
        else:
            plan = decided(decision(ROOT, state, players[state.actor], chance, depth))
            ROOT.apply(state, plan[0].move)


POLICIES = {seat: FACTIONS[seat].part("policy").POLICY for seat in BASE_FACTIONS}


def tastes_of(policy):
    return {name: it for name, it in vars(policy).items() if name.isupper() and it}


def trial(tastes, seed):
    """For each tuned seat, which way its tastes were nudged and how well it did."""
    random = Random(seed)
    tuned = [random.choice(list(tastes))] if seed % 5 == 0 else list(tastes)
    signs = {seat: {name: random.choice((-1, 1)) for name in tastes[seat]} for seat in tuned}
    for seat in tuned:
        for name, value in tastes[seat].items():
            setattr(POLICIES[seat], name, value * NUDGE ** signs[seat][name])
    *_, end = positions(seed, {seat: "normal" if seat in tuned else "random" for seat in tastes})
    results = []
    for seat in tuned:
        me = end.players[seat]
        margin = min(me.score, 30) - max(min(it.score, 30) for it in end.others(me))
        won = bool(end.outcome) and seat in end.outcome.winners
        results.append((seat, len(tuned), signs[seat], 0.6 * won + 0.03 * margin))
    return results


def improve(tastes, results):
    for seat, values in tastes.items():
        mine = [result for result in results if result[0] == seat]
        usual = {kind: mean(it[3] for it in mine if it[1] == kind) for kind in (1, len(tastes))}
        for name in values:
            slope = mean(signs[name] * (reward - usual[kind]) for _, kind, signs, reward in mine)
            values[name] *= 1 + max(-LARGEST_STEP, min(LARGEST_STEP, RATE * slope))


def write(tastes):
    for seat, values in tastes.items():
        path = Path(inspect.getfile(POLICIES[seat]))
        source = path.read_text()
        for name, value in values.items():
            line = f"    {name} = {float(f'{value:.2g}')}"
            source = re.sub(rf"^    {name} = .*$", line, source, flags=re.MULTILINE)
        path.write_text(source)


def main(rounds, games, jobs):
    tastes = {seat: tastes_of(policy) for seat, policy in POLICIES.items()}
    first = FIRST_SEED + Random(str(tastes)).randrange(10**9)
    with Pool(jobs) as pool:
        for number in range(rounds):
            seeds = range(first + number * games, first + (number + 1) * games)
            played = pool.starmap(trial, ((tastes, seed) for seed in seeds))
            improve(tastes, [result for game in played for result in game])
            print(f"round {number + 1} of {rounds}", flush=True)
    write(tastes)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
