"""The network with its trained weights, for play.

Every number in it is a whole number of small units. They are held in floats, which multiply far
faster, and are exact below 2**53. So no sum depends on its order, and machines agree to the bit.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from typing import Final, NamedTuple

import numpy as np

from engine.root.bots.batch import Array, Batch, Vocabulary, batch_of
from engine.root.bots.encoder import Observation, observe
from engine.root.bots.network import LAYERS, Network
from engine.root.model.actions import Action
from engine.root.model.view import View

UNIT: Final = 2**10
"""What stands for 1 in the table, the biases and all that flows through the network."""
WEIGHT_UNIT: Final = 2**12
CAUTION: Final = 0.9
"""The network is a little too sure of who will win. This share of its log odds fits its results."""
FUTILITY: Final = 100
"""What a futile move loses from its rating, which puts it out of every level's reach."""


class Judgement(NamedTuple):
    ratings: list[float]
    """For each legal move, the log of its odds against the favourite's: 0 or less."""
    prospect: float
    """How much `merit` the seat has still to gain."""
    odds: list[float]
    """Clockwise from the observer, the log of each seat's odds of winning."""

    @property
    def chances(self) -> list[float]:
        odds = [exp(CAUTION * (it - max(self.odds))) for it in self.odds]
        # Rounded, because `exp` may differ in its last bit between platforms.
        return [round(it / sum(odds), 6) for it in odds]


class Trained(Network):
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.vocabulary = Vocabulary(arrays["features"].tobytes().decode().split())
        self._table = arrays["table"]
        self._layers = {
            name: (arrays[name] / WEIGHT_UNIT, arrays[f"{name}.bias"].astype(np.float64))
            for name in LAYERS
        }

    def bags(self, batch: Batch) -> Array:
        rows = self._table.take(batch.rows, 0).astype(np.int32)
        return np.add.reduceat(rows, batch.starts, dtype=np.int32).astype(np.float64)

    def layer(self, name: str, inputs: Array) -> Array:
        weights, bias = self._layers[name]
        outputs = inputs.reshape(-1, len(weights)) @ weights  # far quicker than many small products
        np.rint(outputs, out=outputs)
        outputs += bias
        return outputs.reshape(*inputs.shape[:-1], len(bias))

    def take(self, rows: Array, numbers: Array) -> Array:
        return rows.take(numbers, 0)

    def relu(self, values: Array) -> Array:
        return np.maximum(values, 0)

    def judge(self, observations: Sequence[Observation]) -> list[Judgement]:
        if not observations:
            return []
        output = self.output(batch_of(observations, self.vocabulary))
        ratings = iter((output.ratings / UNIT**2).tolist())
        prospects, odds = (output.prospects / UNIT).tolist(), (output.odds / UNIT).tolist()
        found = []
        for seen, prospect, row in zip(observations, prospects, odds, strict=True):
            own = [next(ratings) - FUTILITY * it for it in seen.is_futile]
            best = max(own, default=0)
            found.append(Judgement([it - best for it in own], prospect, row[: len(seen.seats)]))
        return found


@cache
def network() -> Trained:
    with files(__package__).joinpath("weights.npz").open("rb") as file:
        return Trained(np.load(file))


def judgement_of(view: View, legal: Sequence[Action]) -> Judgement:
    assert view.me
    return network().judge([observe(view.known, view.me, legal)])[0]
