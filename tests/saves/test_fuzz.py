"""A sample of `make bench ONLY=fuzz`."""

import pytest

from tests.bench.fuzz import READERS, outcomes


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input_gives_a_game_or_a_clear_refusal(reader, tmp_path):
    inputs = 40 if reader == "Rootlogs" else 120  # each is played on from twice
    assert set(outcomes(reader, range(inputs), tmp_path)) == {"game", "refusal"}
