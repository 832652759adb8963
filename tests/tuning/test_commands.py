"""`train` and `publish`, run as docs/bots.md says. They need the `tuning` extra."""

import sys
from subprocess import check_output

import numpy as np
import pytest
from click.testing import CliRunner

from tests.bench.released import PROJECT

pytestmark = pytest.mark.slow


@pytest.fixture
def learner():
    pytest.importorskip("torch")
    from tests.tuning.learner import Learner

    return Learner()


@pytest.fixture
def publish(learner, tmp_path, monkeypatch):
    """It publishes `learner` to weights.npz in a folder of the test's own."""
    from tests.tuning import publish

    def run(*flags):
        learner.save(checkpoint := tmp_path / "1.pt")
        return CliRunner().invoke(publish.publish, [str(checkpoint), *flags])

    monkeypatch.setattr(publish, "WEIGHTS", tmp_path / "weights.npz")
    return run


def train(folder, games):
    command = ["-m", "tests.tuning.train", folder, "--games", str(games), "--jobs", "1"]
    return check_output([sys.executable, *command], cwd=PROJECT, text=True)


def test_training_shows_progress_and_goes_on_from_its_last_checkpoint(learner, tmp_path):
    assert train(tmp_path, 64).startswith("64 games")
    learner.load(first := tmp_path / "00000064.pt")
    before, written = learner.weights(), first.stat().st_mtime_ns
    said = train(tmp_path, 128)
    assert said.startswith("128 games")
    assert "marq" in said
    assert first.stat().st_mtime_ns == written
    learner.load(tmp_path / "00000128.pt")
    assert learner.games == 128
    assert not np.array_equal(learner.weights()["table"], before["table"])


@pytest.mark.parametrize("flags", [(), ("--blend",)])
def test_wealds_own_weights_are_published_unchanged(learner, publish, tmp_path, flags):
    learner.load_published()
    assert publish(*flags).exit_code == 0
    own = PROJECT / "engine/root/bots/weights.npz"
    with np.load(tmp_path / "weights.npz") as new, np.load(own) as old:
        np.testing.assert_equal(dict(new), dict(old))


def test_a_network_that_began_from_nothing_is_not_blended(learner, publish, tmp_path):
    learner.meet({"marquise", "eyrie"})
    result = publish("--blend")
    assert result.exit_code == 1
    assert "did not start from Weald's own weights" in result.output
    assert not (tmp_path / "weights.npz").exists()
