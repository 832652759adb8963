"""A sample of `make bench ONLY=monkey`."""

from random import Random

import pytest

from tests.bench.monkey import SCREENS, rampage
from tui.pages.learn import LearnPage


@pytest.mark.parametrize("name", SCREENS)
def test_random_keys_and_resizes_break_nothing(name):
    screen = SCREENS[name]
    faults, _ = rampage(screen._replace(games=screen.games[-1:]), 60, Random(name))
    assert faults == []


def test_a_page_that_cannot_be_left_is_a_fault(monkeypatch):
    monkeypatch.setattr(LearnPage, "press", lambda page, key: None)
    faults, _ = rampage(SCREENS["learn"], 5, Random(1))
    assert "No way out of LearnPage" in faults[0]
