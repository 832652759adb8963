"""A sample of `make bench ONLY=monkey`."""

from random import Random

import pytest
from tui.pages.learn import LearnPage

from tests.bench.monkey import SCREENS, SERVER_SCREENS, brawl, rampage


@pytest.mark.parametrize("name", SCREENS)
def test_random_keys_and_resizes_break_nothing(name):
    screen = SCREENS[name]
    faults, _ = rampage(screen._replace(games=screen.games[-1:]), 60, Random(name))
    assert faults == []


@pytest.mark.parametrize("name", SERVER_SCREENS)
def test_random_keys_from_several_people_break_nothing_on_a_server(name):
    assert brawl(SERVER_SCREENS[name], 100, Random(name)) == []


def test_a_page_that_cannot_be_left_is_a_fault(monkeypatch):
    monkeypatch.setattr(LearnPage, "press", lambda page, key: None)
    faults, _ = rampage(SCREENS["learn"], 5, Random(1))
    assert "No way out of LearnPage" in faults[0]
