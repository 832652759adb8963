"""How often the review calls a turn a mistake: seldom for `hard`, and often for `random`."""

from statistics import mean
from time import process_time

from engine.bots import HARD, RANDOM, decided
from engine.log import Setup
from engine.registry import GAMES
from engine.review import MARKS, Analyst, mark_of
from engine.session.table import Table
from tests.bench.bare import bare_seconds
from tests.bench.figure import Figure

SEEDS = {"sorrow": range(30_000, 30_004), "maiden": range(30_000, 30_012), "root": range(3)}
LEAST_FOUND = {"sorrow": 10, "maiden": 75, "root": 40}
"""In Sorrow, most single turns can be made good later."""


def review(names=GAMES):
    """Each turn of `hard`'s games is also played at random, so both meet the same positions."""
    for name in names:
        costs, seconds = {HARD: [], RANDOM: []}, []
        for seed in SEEDS[name]:
            for who, work in appraisals(GAMES[name], seed):
                start = process_time()
                costs[who].append(work().cost)
                seconds.append(process_time() - start)
        yield marked(f"{name}: hard's turns marked", costs[HARD], 10)
        yield marked(f"{name}: random turns marked", costs[RANDOM], LEAST_FOUND[name], True)
        bare = bare_seconds()
        note = f"slowest {max(seconds) / bare:.1f} B; B is {1000 * bare:.0f} ms"
        yield Figure(f"{name}: judge a turn, mean", mean(seconds) / bare, 5, "B", note)


def appraisals(game, seed):
    options = game.options_type()
    table = Table(Setup(game, options, dict.fromkeys(game.seats(options), HARD), seed))
    table.advance()
    analyst, end = Analyst(table, table.players), table.history.cursor
    table.paced = True
    for turn in analyst.turns(end):
        yield HARD, analyst.appraisal(turn, end)
        if turn.decisions:
            thrown = at_random(table, turn)
            yield RANDOM, analyst.appraisal(analyst.turns(thrown)[-1], thrown)


def at_random(table, turn):
    """The end of a line that plays this turn at random."""
    history, start = table.history, turn.decisions[0][0]
    table.players = dict.fromkeys(table.players, "normal") | {turn.seat: RANDOM}
    table.jump(start)
    number = table.game.turn(history.state)
    while table.to_act and table.game.turn(history.state) == number:
        table.follow(decided(table.bot_decision()))
    return history.cursor


def marked(what, costs, budget, at_least=False):
    marks = [mark_of(it) for it in costs]
    note = ", ".join(f"{marks.count(it)} {it}" for it in MARKS.values())
    share = 100 * mean(map(bool, marks))
    return Figure(what, share, budget, "%", f"{note} of {len(marks)}", at_least)
