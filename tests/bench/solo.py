"""How well the solo solvers play, and how long a hint takes. It runs for several minutes."""

from statistics import mean
from time import process_time

from engine.bots import HARD, BotRequest, decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.log import Setup
from engine.playout import play_out
from engine.registry import GAMES
from tests.bench.figure import Figure

SEEDS = range(10_000, 10_300)
"""The solvers were tuned on seeds below 1,000."""
APPRAISED = 5


def solo():
    sorrow, maiden = GAMES["sorrow"], GAMES["maiden"]
    hints = []
    for difficulty, target in (("standard", 97), ("extreme", 40)):
        days = won_in(sorrow, sorrow.options_type(difficulty), hints)
        yield win_rate(f"Sorrow on {difficulty.capitalize()}", days, target)
    yield from waits("Sorrow", sorrow, hints)
    hints = []
    days = won_in(maiden, maiden.options_type(), hints)
    yield win_rate("Maiden", days, 99)
    note = ", ".join(f"{who} {mean(days[who]):.2f}" for who in ("normal", "easy"))
    yield Figure("Maiden: mean days of hard's wins", mean(days[HARD]), 5.5, "", note)
    yield from waits("Maiden", maiden, hints)


def won_in(game, options, hints):
    """For each bot, the length of each game that it won. Adds the time of each hint to `hints`."""
    lengths = {HARD: [n for seed in SEEDS if (n := hard_game(game, options, seed, hints))]}
    for who in ("normal", "easy"):
        results = (play_out(Setup(game, options, {"player": who}, seed)) for seed in SEEDS)
        lengths[who] = [each.rounds for each in results if each.outcome and each.outcome.winners]
    return lengths


def hard_game(game, options, seed, hints, appraisals=None):
    """The length of the game that `weald simulate` would play, or None if it is lost."""
    chance, state, plan, depth = Chance(seed), game.start(options), (), 0
    while seat := game.actor(state):
        if seat == CHANCE:
            event = game.roll(state, chance)
        else:
            question = decision(game, state, HARD, chance, depth, plan)
            plan = timed(hints if isinstance(question, BotRequest) else [], decided, question)
            event = plan[0].move
            if appraisals is not None:
                view, legal = game.view(state, seat), game.legal(state)
                timed(appraisals, game.appraise, view, legal, event, chance.stream("review", depth))
        game.apply(state, event)
        depth += 1
    return game.round(state) if game.outcome(state).winners else None


def timed(times, work, *arguments):
    start = process_time()
    result = work(*arguments)
    times.append(process_time() - start)
    return result


def win_rate(name, lengths, target):
    rates = {who: 100 * len(wins) / len(SEEDS) for who, wins in lengths.items()}
    note = f"normal {rates['normal']:.1f}%, easy {rates['easy']:.1f}%"
    return Figure(f"{name}: hard wins", rates[HARD], target, "%", note, at_least=True)


def waits(name, game, hints):
    yield Figure(f"{name}: slowest hint", max(hints), 1, "s", f"mean {mean(hints):.3f} s")
    appraisals = []
    for seed in SEEDS[:APPRAISED]:
        hard_game(game, game.options_type(), seed, [], appraisals)
    yield Figure(f"{name}: appraise a move, mean", 1000 * mean(appraisals), 30, "ms")
