"""Make a checkpoint the weights that Weald plays by. See docs/bots.md."""

from pathlib import Path

import click
import numpy as np

from engine.log import Setup
from engine.root.bots.batch import Vocabulary, batch_of
from engine.root.bots.encoder import observe
from engine.root.bots.trained import UNIT, Trained
from engine.root.game import Options
from tests.bench.matches import ROOT, positions
from tests.tuning.learner import WEIGHTS, Learner
from tests.tuning.torch_network import as_tensors

WORST_ROUNDING = 0.2


def rounding_error(learner, arrays):
    """The most that whole numbers change any move's rating, over one game."""
    setup = Setup(ROOT, Options(), dict.fromkeys(Options().factions, "random"), 0)
    asked = (it for it in positions(setup) if it.options)
    seen = [observe(it, it.players[it.actor], it.options) for it in asked]
    batch = batch_of(seen, Vocabulary(learner.features))
    exact = learner.network(as_tensors(batch)).ratings.detach().numpy()
    return abs(Trained(arrays).output(batch).ratings / UNIT**2 - exact).max()


@click.command()
@click.argument("checkpoint", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--blend", is_flag=True, help="Average it with the weights that it started from.")
def publish(checkpoint, blend):
    learner = Learner()
    learner.load(checkpoint)
    if blend:
        earlier = Learner()
        earlier.load_published()
        if learner.features[: len(earlier.features)] != earlier.features:
            raise click.ClickException("It did not start from Weald's own weights: omit --blend.")
        learner.blend_with(earlier)
    arrays = learner.published()
    if (error := rounding_error(learner, arrays)) > WORST_ROUNDING:
        raise click.ClickException(f"Rounding changes a rating by {error:.2f}.")
    np.savez_compressed(WEIGHTS, **arrays)
    size = WEIGHTS.stat().st_size
    click.echo(f"{len(learner.features):,} features, {size:,} bytes, rounded by {error:.3f}")


if __name__ == "__main__":
    publish()
