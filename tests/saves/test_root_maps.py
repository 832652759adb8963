"""Games on the Lake and the Mountain, exported and rescued."""

from functools import cache

import pytest

from engine.log import Setup
from engine.root.game import Options
from engine.root.maps.closed_paths import still_closed
from engine.session.table import Table
from saves.format import encode
from saves.rescue import rescued
from tests.engine.root.playing import ROOT, daylight
from tests.saves.rootlog_games import LETTERED, as_played, as_read, rootlog_of
from tests.saves.rootlog_reader import Board


@cache
def game_on(name):
    seats = {"marquise": "random", "eyrie": "normal", "vagabond": "random"}
    table = Table(Setup(ROOT, Options(tuple(seats), name), seats, 3, LETTERED))
    table.advance()
    return table


@pytest.mark.parametrize("name", ["lake", "mountain"])
def test_a_rootlog_follows_the_ferry_and_the_opened_paths(name):
    table = game_on(name)
    state, text = table.history.state, rootlog_of(table)
    board = Board(text)
    assert as_read(text) == as_played(state)
    assert board.header["Map"] == name.capitalize()
    assert ("/r1->" in text, bool(board.opened)) == (name == "lake", name == "mountain")
    assert board.ferry == state.landmarks.get("ferry", 1)
    assert sorted([*board.opened, *still_closed(state)]) == list(state.map.closed_paths)


def test_a_rootlog_from_a_position_first_moves_the_ferry_and_opens_the_paths():
    seats = 'marquise = {hand = ["anvil"]}\neyrie = {}'
    lake = daylight(f'map = "lake"\nlandmarks = {{ferry = 12}}\n{seats}')
    mountain = daylight(f'map = "mountain"\nopened = [[9, 5]]\n{seats}')
    assert "C:r1->12/" in rootlog_of(lake.table)
    assert "C:5_9->/" in rootlog_of(mountain.table)


@pytest.mark.parametrize("name", ["winter", "lake", "mountain"])
def test_a_save_with_no_header_is_rescued_on_the_map_that_its_moves_fit(name):
    table = game_on(name)
    found = rescued(encode(table).partition(b"\n")[2])
    assert (found.table.setup.options.map, found.table.log) == (name, table.log)


def test_a_map_that_can_still_be_read_in_a_broken_header_is_believed():
    table = Table(
        Setup(ROOT, Options(map="mountain"), dict.fromkeys(Options().factions, "human"), 3)
    )
    table.advance()
    found = rescued(encode(table).replace(b'"low_reach":false', b'"low_reach":', 1))
    assert found.table.setup.options.map == "mountain"
