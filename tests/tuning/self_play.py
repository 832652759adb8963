"""Games between the network and its league, played side by side and turned into lessons."""

import gc
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from engine.chance import Chance
from engine.game import CHANCE
from engine.root.bots.batch import Batch, Vocabulary, batch_of
from engine.root.bots.encoder import Observation, from_the_left, observe
from engine.root.bots.merit import has_won, merit
from engine.root.bots.planner import CONCEIVABLE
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
from tests.tuning.torch_network import TorchNetwork, as_tensors, log_softmax

ROOT = Root()
FIRST_SEED = 1_000_000
"""Published figures use lower ones."""
LAST_ROUND = 16
"""A game that lasts longer is given up, and nobody wins it."""
DISCOUNT = 0.95
"""For each of a seat's turns."""
TRACE = 0.92
"""How much of a decision's surprise is credited to the decision before it (GAE's lambda)."""
TOLL = 0.017
"""In merit, for each warrior paid to a rival. One more purchase costs a buyer little while all the
others buy too, so without a shared restraint the seller wins two games in three."""
ALLOWANCE = 0.04
"""In merit, paid to a novice each turn for each clearing with a building or token of theirs, and
again if they rule it. Every faction scores by those, but may take too long to find out how."""
SIDE_BY_SIDE = 96
LESSON = 512
"""Decisions in one step of learning."""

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


@dataclass(slots=True)
class Moment:
    """A decision, or the end of a turn, which is only judged."""

    observation: Observation
    merit: float
    order: list
    """The table's seats, in the order of the observation's."""
    is_novice: bool
    discount: float = 1.0
    toll: float = 0.0
    choice: int = -1
    log_chance: float = 0.0
    prospect: float = 0.0
    is_detour: bool = False
    """Whether the move was picked only to see where it leads, as the planner would try it."""
    advantage: float = 0.0
    winners: list = field(default_factory=list)

    @property
    def misjudgement(self):
        """Of its prospect. A detour says nothing of what the seat's own move would have gained."""
        return 0.0 if self.is_detour else self.advantage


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

    def credit(self):
        """Work out how much better than expected each decision turned out."""
        state = self.state
        winners = [self.seat_of(it) for it in state.outcome.winners] if state.outcome else []
        if self.released:  # wins against weaker rivals would make its chances too hopeful
            winners = []
        for seat, moments in self.moments.items():
            later = merit(state, state.players[state.role(seat)])
            prospect = advantage = 0.0
            for moment in reversed(moments):
                discount = moment.discount
                surprise = discount * (later - moment.merit + prospect) - moment.prospect
                surprise -= moment.toll
                moment.advantage = surprise + discount * TRACE * advantage
                later, prospect, advantage = moment.merit, moment.prospect, moment.misjudgement
                moment.winners = [place for place, it in enumerate(moment.order) if it in winners]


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


class Lesson(NamedTuple):
    batch: Batch
    choices: np.ndarray
    """For each observation, the move made, by its place among all the batch's; or -1."""
    log_chances: np.ndarray
    advantages: np.ndarray
    prospects: np.ndarray
    """As they turned out."""
    wins: np.ndarray
    reminders: np.ndarray
    """For each move of a novice, one over the number of its choices. Otherwise 0."""


class Harvest(NamedTuple):
    lessons: list
    unknown: set
    results: list
    """For each seat: who played, its faction, its score, whether it won, and the rounds."""


@cache
def _networks():
    torch.set_num_threads(1)
    gc.disable()  # nothing here makes cycles, and the caches are slow to search for them
    return {LEARNER: TorchNetwork(), PAST: TorchNetwork()}


_vocabulary = lru_cache(1)(Vocabulary)


@torch.inference_mode()
def _decide(network, vocabulary, moments, random, detours=0.0):
    """Judge each moment, and draw a move for each that awaits one."""
    batch = as_tensors(batch_of([it.observation for it in moments], vocabulary))
    output = network(batch)
    log_chances = log_softmax(output.ratings, batch.owners, len(moments)).numpy()
    raced = (log_chances + random.gumbel(size=len(log_chances))).tolist()
    start = 0
    for moment, prospect in zip(moments, output.prospects.tolist(), strict=True):
        moment.prospect, end = prospect, start + len(moment.observation.moves)
        if end > start:
            own = raced[start:end]
            moment.choice = own.index(max(own))
            if random.random() < detours and (rare := _seldom_tried(log_chances[start:end])):
                moment.choice, moment.is_detour = rare[random.integers(len(rare))], True
            moment.log_chance = float(log_chances[start + moment.choice])
        start = end


def _seldom_tried(log_chances):
    """The places of the moves that the planner would consider, but for the favourite."""
    ratings = log_chances - log_chances.max()
    best = (-ratings).argsort()[1 : CONCEIVABLE.moves].tolist()
    return [it for it in best if ratings[it] > CONCEIVABLE.lowest_rating]


_under_way = []
"""This process's games. They go on from one batch to the next, so that there are always enough."""


def play(plan, features, weights):
    """`weights` has those of the learner and of one past self."""
    networks, vocabulary = _networks(), _vocabulary(features)
    for who, network in networks.items():
        network.load_state_dict({name: torch.from_numpy(it) for name, it in weights[who].items()})
    random, ended = np.random.default_rng(plan.first_seed), []
    seeds = count(plan.first_seed * SIDE_BY_SIDE)
    while len(ended) < plan.games:
        _under_way.extend(Game(next(seeds), plan) for _ in range(SIDE_BY_SIDE - len(_under_way)))
        asked = defaultdict(list)
        for game in _under_way:
            asked[game.run_on()].append(game)
        for game in asked.pop(None, ()):
            _under_way.remove(game)
            ended.append(game)
        if len(asked[PAST]) < SIDE_BY_SIDE // 4:  # a few at a time would be slow
            del asked[PAST]
        for who, games in asked.items():
            moments = [it.ask() for it in games]
            _decide(networks[who], vocabulary, moments, random, plan.detours * (who == LEARNER))
            for game, moment in zip(games, moments, strict=True):
                game.choose(moment)
    unjudged = [moment for game in ended for moment in game.unjudged]
    for start in range(0, len(unjudged), LESSON):
        _decide(networks[LEARNER], vocabulary, unjudged[start : start + LESSON], random)
    lessons = [_lesson(it, vocabulary) for it in _dealt(ended, random)]
    return Harvest(lessons, vocabulary.unknown, [it for game in ended for it in _results(game)])


def _dealt(games, random, run=8):
    """Neighbouring moments share most of their bags, so short runs of them stay together."""
    runs = []
    for game in games:
        game.credit()
        for seat, moments in game.moments.items():
            if game.is_learnt(seat):
                runs += (moments[start : start + run] for start in range(0, len(moments), run))
    random.shuffle(runs)
    piles = max(1, round(sum(map(len, runs)) / LESSON))
    return [[it for moments in runs[pile::piles] for it in moments] for pile in range(piles)]


def _lesson(moments, vocabulary):
    batch = batch_of([it.observation for it in moments], vocabulary)
    counts = np.array([len(it.observation.moves) for it in moments])
    choices = np.array([it.choice for it in moments])
    is_novice = np.array([it.is_novice for it in moments])
    wins = np.zeros(batch.seats.shape, np.float32)
    for row, moment in enumerate(moments):
        for place in moment.winners:
            wins[row, place] = 1 / len(moment.winners)
    return Lesson(
        batch,
        np.where(counts > 0, counts.cumsum() - counts + choices, -1),
        np.array([it.log_chance for it in moments], np.float32),
        _advantages(moments),
        np.array([it.prospect + it.misjudgement for it in moments], np.float32),
        wins,
        np.repeat(is_novice / counts.clip(1), counts).astype(np.float32),
    )


def _advantages(moments):
    """Most detours are bad. Unless they are judged among themselves, play grows ever narrower."""
    advantages = np.array([it.advantage for it in moments], np.float32)
    if (is_detour := np.array([it.is_detour for it in moments])).any():
        advantages[is_detour] -= advantages[is_detour].mean()
    return advantages


def _results(game):
    state = game.state
    for role, me in state.players.items():
        who = game.players[game.seat_of(role)]
        who = "versus" if game.released and who == LEARNER else who
        yield who, me.kind, me.score, has_won(state, role), state.round
