"""How well the solo solvers play, and how long a hint takes. It runs for several minutes."""

from math import sqrt
from statistics import mean, stdev
from time import process_time

from engine.bots import HARD, BotRequest, decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES
from tests.bench.bare import bare_seconds
from tests.bench.figure import Figure

SORROW, MAIDEN = GAMES["sorrow"], GAMES["maiden"]
Z = 1.96
"""Standard errors on each side of a 95% interval."""


def solo():
    """None of these seeds was used for tuning."""
    for part in (standard, extreme, usual, rooted):
        yield from part()


def standard():
    trial = Trial("Standard", SORROW, SORROW.options_type("standard"), range(20_000, 20_100))
    yield trial.win_rate(97)
    yield trial.mean_of_wins("score", 10, at_least=True)
    yield from trial.waits()


def extreme():
    trial = Trial("Extreme", SORROW, SORROW.options_type("extreme"), range(20_000, 20_080))
    yield trial.win_rate(60, trial.means("score"))
    yield from trial.waits()


def usual():
    trial = Trial("Maiden", MAIDEN, MAIDEN.options_type(), range(10_000, 10_300))
    yield trial.win_rate(99)
    yield trial.mean_of_wins("day", 5.5)
    yield from trial.waits()


def rooted():
    trial = Trial("Rooted Maiden", MAIDEN, MAIDEN.options_type(rooted=True), range(20_000, 20_080))
    yield trial.win_rate(99, trial.means("day"))
    yield from trial.waits()


class Trial:
    """Each bot's games of one variant. A figure is `hard`'s, with the others in its note."""

    def __init__(self, name, game, options, seeds):
        self.name, self.game, self.options, self.seeds = name, game, options, seeds
        self.hints, self.wins, before = [], {}, bare_seconds()
        for who in (HARD, "normal", "easy"):  # so that a timed hint builds any table
            ends = (self.play(who, seed, self.hints if who == HARD else []) for seed in seeds)
            self.wins[who] = [game.view(it, "player") for it in ends if game.outcome(it).winners]
        self.bare = mean([before, bare_seconds()])

    def play(self, who, seed, hints):
        """The end of the game that `weald simulate` would play. Hints' times join the list."""
        game = self.game
        chance, state, plan, depth = Chance(seed), game.start(self.options), (), 0
        while seat := game.actor(state):
            if seat == CHANCE:
                event = game.roll(state, chance)
            else:
                question = decision(game, state, who, chance, depth, plan)
                plan = timed(hints if isinstance(question, BotRequest) else [], decided, question)
                event = plan[0].move
            game.apply(state, event)
            depth += 1
        return state

    def win_rate(self, target, *notes):
        games = len(self.seeds)
        shares = ", ".join(f"{who} {share(len(wins), games)}" for who, wins in self.wins.items())
        rate, note = 100 * len(self.wins[HARD]) / games, "; ".join([shares, *notes])
        return Figure(f"{self.name}: hard wins", rate, target, "%", note, at_least=True)

    def mean_of_wins(self, field, target, at_least=False):
        what = f"{self.name}: mean {field} of hard's wins"
        value = mean(getattr(view, field) for view in self.wins[HARD])
        return Figure(what, value, target, "", self.means(field), at_least)

    def means(self, field):
        values = {who: [getattr(view, field) for view in wins] for who, wins in self.wins.items()}
        spreads = (f"{who} {spread(each)}" for who, each in values.items() if len(each) > 1)
        return f"mean {field} of a win: {', '.join(spreads)}"

    def waits(self):
        hints, bare = self.hints, self.bare
        note = f"mean {mean(hints) / bare:.2f} B of {len(hints)}; B is {1000 * bare:.0f} ms"
        yield Figure(f"{self.name}: slowest hint", max(hints) / bare, 5, "B", note)


def timed(times, work, *arguments):
    start = process_time()
    result = work(*arguments)
    times.append(process_time() - start)
    return result


def share(wins, games):
    """With Wilson's interval, which holds near 100%."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return f"{wins}/{games} ({middle - margin:.1%} to {middle + margin:.1%})"


def spread(values):
    return f"{mean(values):.2f} ± {Z * stdev(values) / sqrt(len(values)):.2f}"
