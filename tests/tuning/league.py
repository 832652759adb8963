"""One game of training: who sits at its table, how it is steered, and what is noted of it."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from engine.chance import Chance
from engine.game import CHANCE
from engine.root.bots.encoder import from_the_left, observe
from engine.root.bots.merit import has_won, merit
from engine.root.decks import DECKS
from engine.root.factions import FACTIONS, KINDS
from engine.root.factions.duchy.moves import Erect
from engine.root.factions.knaves.moves import Appoint
from engine.root.factions.vagabond.moves import Become, Quest
from engine.root.game import Options, Root, setup_fault
from engine.root.maps import BASE_MAPS, MAPS
from engine.root.model.actions import Build, Dominate
from engine.root.model.frames import advance
from engine.root.model.regions import size
from engine.root.model.zones import Holds, zones_of
from tests.bench.released import ReleasedBots
from tests.tuning.lessons import Moment, credit

ROOT = Root()
FIRST_SEED = 1_000_000
"""Published figures use lower ones."""
LAST_ROUND = 16
"""A game that lasts longer is given up, and nobody wins it."""
DISCOUNT = 0.95
"""For each of a seat's turns."""
TOLL = 0.017
"""In merit, for each warrior paid to a rival. One more purchase costs a buyer little while all the
others buy too, so without a shared restraint the seller wins two games in three."""
ALLOWANCE = 0.04
"""In merit, paid to a novice each turn for each clearing with a building or token of theirs, and
again if they rule it. Every faction scores by those, but may take too long to find out how."""

LEARNER, PAST, RANDOM, RELEASED = "learner", "past", "random", "released"
WITH_RANDOM = 0.03
"""The share of games against random moves, which show it what good players never would."""
WITH_LANDMARKS = 0.25
WITH_DOMINANCE = 0.08
"""The share of games in which a seat is made to go for dominance, so that all learn to meet it."""
WITH_LOTS = 0.7
"""The share in which characters and Captains are drawn by lot, as a draft deals them. Left to
choose, the network takes its favourite every time, and never learns the others."""
WITH_HABIT, HABIT = 0.2, 2
"""The share of seats that must make a neglected kind of move, and how many times. Such a move
pays only if the later play suits it, so one detour never shows its worth."""


class Plan(NamedTuple):
    """How one batch of games is to be played."""

    first_seed: int
    games: int
    past: float
    """The share of games in which an older network has half of the seats."""
    released: float
    """The share against the first release's hand-written `normal` bots."""
    base: float
    """The share of the others that are the plain base game."""
    detours: float
    """The share of the learner's decisions."""
    favoured: tuple
    novices: tuple


def base_game(random):
    return Options(map=random.choice(sorted(BASE_MAPS)))


def table_for(random, plan):
    """Mostly four seats, with the base game and the favoured seats more often than their share."""
    if random.random() < plan.base:
        return base_game(random)
    players = random.choices((2, 3, 4, 5, 6), (4, 10, 77, 6, 3))[0]
    rest = {"map": random.choice([*MAPS]), "deck": random.choice([*DECKS])}
    if random.random() < WITH_LANDMARKS:
        rest["landmarks"] = random.choice((1, 2))
    if random.random() < 0.15:
        return Options(KINDS, drafters=players, **rest)
    while True:
        seats = random.sample([*FACTIONS, *plan.favoured], players)
        factions, is_advanced = tuple(it for it in FACTIONS if it in seats), random.random() < 0.5
        options = Options(factions, low_reach=True, advanced=is_advanced, **rest)
        if len(factions) == players and not setup_fault(options):
            return options


def _takings(players):
    """The warriors that they hold as money."""
    return sum(len(getattr(it, name)) for it in players for name in _purses(type(it)))


@cache
def _purses(board):
    return [name for name, zone in zones_of(board).items() if zone.holds is Holds.ANY_WARRIORS]


def _footing(me):
    return size(me.holdings) + size(me.holdings & me.ruled)


def _is_bid(move):
    return isinstance(move, Dominate)


def _is_neglected(move):
    is_for_warriors = isinstance(move, Build | Erect) and move.piece in ("recruiter", "citadel")
    return is_for_warriors or isinstance(move, Quest)


class Game:
    def __init__(self, seed, plan):
        random = Random(seed)
        has_released = random.random() < plan.released
        options = base_game(random) if has_released else table_for(random, plan)
        self.chance, self.state = Chance(seed), ROOT.start(options)
        self.state.is_watched, self.novices = False, plan.novices
        seats = ROOT.seats(options)
        self.players = dict.fromkeys(seats, LEARNER)
        self.released = None
        if has_released:
            rivals = random.sample(seats, random.choice((2, 3)))
            self.players |= dict.fromkeys(rivals, RELEASED)
            self.released = ReleasedBots(seed, options.map, dict.fromkeys(rivals, "normal"))
        elif random.random() < plan.past:
            self.players |= dict.fromkeys(random.sample(seats, len(seats) // 2), PAST)
        elif random.random() < WITH_RANDOM:
            self.players |= dict.fromkeys(random.sample(seats, len(seats) - 1), RANDOM)
        self.random, self.wants_dominance = random, random.random() < WITH_DOMINANCE
        self.has_lots = not has_released and random.random() < WITH_LOTS
        self.habits = {it: HABIT * (random.random() < WITH_HABIT) for it in seats}
        self.allowed = []
        """The moves that the network is being asked about."""
        self.unjudged = []
        """Moments that nobody has to wait for."""
        self.moments = defaultdict(list)

    def seat_of(self, role):
        return self.state.numbers.get(role, role)

    def note(self, me, legal=()):
        state = self.state
        order = [self.seat_of(it.seat) for it in from_the_left(state, me)]
        moment = Moment(observe(state, me, legal), merit(state, me), order, me.kind in self.novices)
        self.moments[order[0]].append(moment)
        return moment

    def ask(self):
        state, seat = self.state, self.seat_of(self.state.actor)
        self.allowed = state.options
        if self.habits[seat] and (neglected := [*filter(_is_neglected, state.options)]):
            self.allowed = neglected
            self.habits[seat] -= 1
        return self.note(state.players[state.actor], self.allowed)

    def choose(self, moment):
        state = self.state
        rivals = state.others(state.players[state.actor])
        before = _takings(rivals)
        self.step(self.allowed[moment.choice])
        moment.toll = TOLL * max(0, _takings(rivals) - before)

    def step(self, event):
        state = self.state
        turns, current = state.turns, state.current
        if self.released and self.players.get(state.actor) == LEARNER:
            self.released.tell(ROOT.spell(event))
        advance(state, event)
        if state.turns == turns or not state.actor:
            return
        for role in dict.fromkeys((current, self.random.choice(state.order))):
            if self.is_learnt(self.seat_of(role)):
                self.unjudged.append(moment := self.note(state.players[role]))
                if role == current:
                    moment.discount = DISCOUNT
                    moment.toll = -ALLOWANCE * _footing(state.players[role]) * moment.is_novice

    def is_learnt(self, seat):
        return self.players[seat] == LEARNER

    def run_on(self):
        """As far as a network's next decision. Returns who makes it, or None at the end."""
        state = self.state
        while state.actor and state.round <= LAST_ROUND:
            if state.actor == CHANCE:
                event = ROOT.roll(state, self.chance)
            elif self.released and self.players[state.actor] == RELEASED:
                event = ROOT.parse(self.released.move(), state.options)
            elif len(state.options) == 1:
                event = state.options[0]
            elif self.has_lots and isinstance(state.options[0], Become | Appoint):
                event = self.random.choice(state.options)
            elif self.wants_dominance and (bids := [*filter(_is_bid, state.options)]):
                event, self.wants_dominance = bids[0], False
            elif (who := self.players[self.seat_of(state.actor)]) == RANDOM:
                event = self.random.choice(state.options)
            else:
                return who
            self.step(event)
        if self.released:
            self.released.leave()
        return None

    def credited(self):
        """Once it is over: the moments of each seat that learns, with how they turned out."""
        state = self.state
        # Wins against weaker rivals would make its chances too hopeful.
        winners = state.outcome.winners if state.outcome and not self.released else ()
        for seat, moments in self.moments.items():
            if self.is_learnt(seat):
                last_merit = merit(state, state.players[state.role(seat)])
                credit(moments, last_merit, [*map(self.seat_of, winners)])
                yield moments

    def results(self):
        """For each seat: who played, its faction, its score, whether it won, and the rounds."""
        state = self.state
        for role, me in state.players.items():
            who = self.players[self.seat_of(role)]
            who = "versus" if self.released and who == LEARNER else who
            yield who, me.kind, me.score, has_won(state, role), state.round
