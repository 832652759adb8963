"""A sample of `make bench ONLY=monkey`."""

from random import Random

import pytest

from tests.bench.monkey import PLACES, brawl, rampage
from tui.screens.learn import LearnScreen

SAMPLE = ["sorrow", "maiden", "hot seat", "lines", "saved games"]


@pytest.mark.parametrize("name", SAMPLE)
def test_random_keys_clicks_and_resizes_break_nothing(name):
    faults, _ = rampage(PLACES[name], 12, Random(name))
    assert not faults, faults[0]


def test_random_keys_from_several_people_break_nothing_at_a_shared_table():
    faults, _ = brawl("SeatScreen", 12, Random(1))
    assert not faults, faults[0]


@pytest.mark.parametrize(
    ("action", "fault"),
    [(lambda screen: None, "No way out of LearnScreen"), (lambda screen: 1 / 0, "ZeroDivision")],
    ids=["dead end", "crash"],
)
def test_a_planted_fault_is_found(monkeypatch, action, fault):
    monkeypatch.setattr(LearnScreen, "action_back", action)
    faults, _ = rampage(PLACES["learn"], 1, Random(1))
    assert fault in faults[0]
