"""Playing many games of training side by side, so that the network judges in batches."""

import gc
from collections import defaultdict
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
import torch

from engine.root.bots.batch import Vocabulary, batch_of
from engine.root.bots.planner import CONCEIVABLE
from tests.tuning.league import LEARNER, PAST, Game
from tests.tuning.lessons import LESSON, lessons_from
from tests.tuning.torch_network import TorchNetwork, as_tensors, log_softmax

SIDE_BY_SIDE = 96


class Harvest(NamedTuple):
    lessons: list
    unknown: set
    results: list
    """Of every seat, as `Game.results` gives them."""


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
    lessons = lessons_from([it for game in ended for it in game.credited()], vocabulary, random)
    return Harvest(lessons, vocabulary.unknown, [it for game in ended for it in game.results()])
