"""Make a checkpoint the weights that Weald plays by. See docs/bots.md."""

from pathlib import Path

import click
import numpy as np

from engine.root.bots import trained
from engine.root.bots.trained import UNIT, WEIGHT_UNIT
from tests.tuning.learner import Learner

WEIGHTS = Path(trained.__file__).with_name("weights.npz")


def whole(tensor, unit):
    numbers = (tensor.detach().numpy() * unit).round()
    assert abs(numbers).max() < 2**15, "a weight is too large for its unit"
    return numbers.astype(np.int16)


@click.command()
@click.argument("checkpoint", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def publish(checkpoint):
    learner = Learner()
    learner.load(checkpoint)
    features, network = learner.features, learner.network
    arrays = {
        "features": np.frombuffer(" ".join(features).encode(), np.uint8),
        "table": whole(network.table[: 1 + len(features)], UNIT),
    }
    for name, layer in network.named.items():
        arrays[name] = whole(layer.weight.T, WEIGHT_UNIT)
        arrays[f"{name}.bias"] = whole(layer.bias, UNIT)
    np.savez_compressed(WEIGHTS, **arrays)
    click.echo(f"{len(features):,} features, {WEIGHTS.stat().st_size:,} bytes")


if __name__ == "__main__":
    publish()
