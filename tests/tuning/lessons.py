"""Turning the decisions of finished games into what PPO learns from."""

from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from engine.root.bots.batch import Batch, batch_of
from engine.root.bots.encoder import Observation

TRACE = 0.92
"""How much of a decision's surprise is credited to the decision before it (GAE's lambda)."""
LESSON = 512
"""Decisions in one step of learning."""
RUN = 8
"""Neighbouring moments share most of their bags, so this many stay in one lesson."""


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


def credit(moments, last_merit, winners):
    """Work out how much better than expected each of one seat's moments turned out."""
    later, prospect, advantage = last_merit, 0.0, 0.0
    for moment in reversed(moments):
        discount = moment.discount
        surprise = discount * (later - moment.merit + prospect) - moment.prospect - moment.toll
        moment.advantage = surprise + discount * TRACE * advantage
        later, prospect, advantage = moment.merit, moment.prospect, moment.misjudgement
        moment.winners = [place for place, it in enumerate(moment.order) if it in winners]


def lessons_from(histories, vocabulary, random):
    """Each history is one seat's moments in one game."""
    runs = [it[start : start + RUN] for it in histories for start in range(0, len(it), RUN)]
    random.shuffle(runs)
    piles = max(1, round(sum(map(len, runs)) / LESSON))
    return [_lesson([*chain(*runs[pile::piles])], vocabulary) for pile in range(piles)]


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
