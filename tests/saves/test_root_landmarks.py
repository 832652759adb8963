"""Games with landmarks, exported and rescued."""

import pytest

from engine.bots import decided
from engine.game import Refusal
from engine.log import Setup
from engine.root.game import Options
from engine.root.position import read_position
from engine.session.table import Table
from saves.format import encode
from saves.rescue import rescued
from saves.rootlog.play_on import play_on
from saves.rootlog.record import Record
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import daylight, eyrie, idle_cats
from tests.saves.rootlog_games import rootlog_of

SEATS = ("marquise", "eyrie", "alliance")


def played(*pool, moves=40, **options):
    options = Options(SEATS, landmarks=len(pool), landmark_pool=pool, **options)
    table = Table(Setup(ROOT, options, dict.fromkeys(ROOT.seats(options), "random"), 1))
    table.paced = True
    table.advance()
    for _ in range(moves):
        if table.to_act:
            table.follow(decided(table.bot_decision()))
    return table


@pytest.mark.parametrize("pool", [("ferry", "tower"), ("treetop", "forge")])
def test_a_rootlog_names_them_and_can_be_played_on_from(pool):
    table = played(*pool, advanced=True)
    record = Record(text := rootlog_of(table))
    (header,) = (it for it in text.splitlines() if it.startswith("Landmarks: "))
    assert all(f"{name}->" in header for name in pool)
    assert not record.slips
    position, _ = play_on(record, record.starts, 0)
    assert read_position(position).landmarks.keys() == set(pool)


def test_a_rootlog_from_a_position_names_them_beside_the_maps_own():
    play = daylight(idle_cats(), eyrie(), map="lake", landmarks={"ferry": 12, "tower": 5})
    text = rootlog_of(play.table)
    assert "Landmarks: ferry->1/tower->5\n" in text
    assert "r1->12" in text


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"landmarks": {"black_market": 1}}, "the Black Market"),
        ({"map": "lake", "landmarks": {"ferry": False}}, "the Lake without its ferry"),
    ],
)
def test_a_rootlog_is_refused_for_what_it_cannot_tell(keys, why):
    with pytest.raises(Refusal, match=f"Rootlog has no letters for {why}"):
        rootlog_of(daylight(idle_cats(), eyrie(), **keys).table)


def test_a_save_with_no_header_is_rescued_with_its_landmarks():
    table = played("black_market", "forge", moves=12)
    found = rescued(encode(table).partition(b"\n")[2]).table
    assert (found.setup.options.landmarks, found.log) == (2, table.log)
