"""The ranges and defaults in docs/root-positions.md."""

import pytest

from engine.game import Refusal
from engine.root.position import read_position
from tests.engine.root.playing import Play
from tests.engine.root.test_position import position


@pytest.mark.parametrize(
    ("line", "read", "least", "most"),
    [
        ("round = %d", lambda it: it.round, 1, 999),
        ("marquise.score = %d", lambda it: it.players["marquise"].score, 0, 29),
        ("vagabond.score = %d", lambda it: it.players["vagabond"].score, 0, 29),
        ("marquise.keep = %d", lambda it: it.players["marquise"].sites["keep"][0], 1, 4),
        ("eyrie.roost = %d", lambda it: it.players["eyrie"].sites["roost"][0], 1, 12),
        ("vagabond.place = %d", lambda it: it.players["vagabond"].clearing, 1, 12),
    ],
    ids=lambda value: value.split()[0] if isinstance(value, str) else "",
)
def test_both_ends_of_a_range_are_taken_and_one_past_either_is_refused(line, read, least, most):
    assert [read(read_position(position(line % it))) for it in (least, most)] == [least, most]
    for outside in (least - 1, most + 1):
        with pytest.raises(Refusal, match=line.split()[0].replace(".", ".*")):
            read_position(position(line % outside))


def test_a_die_shows_0_to_3():
    armies = ["marquise.warriors = { 5 = 3 }", "eyrie.warriors = { 5 = 3 }", 'phase = "daylight"']
    play = Play(position("next_dice = [[0, 3]]", *armies))("battle 5 eyrie")
    assert "The dice showed 3 and 0." in play.log()
    for roll in ("[-1, 3]", "[0, 4]", "[1]", "[1, 1, 1]"):
        with pytest.raises(Refusal, match="next_dice"):
            read_position(position(f"next_dice = [{roll}]"))


def test_a_faction_with_no_keys_has_nothing_but_its_defaults():
    state = read_position(position())
    marquise, eyrie, alliance, vagabond = state.players.values()
    assert [(it.score, list(it.hand)) for it in state.players.values()] == [(0, [])] * 4
    assert (state.round, list(state.discards), list(state.available)) == (1, [], [])
    assert (marquise.sites["keep"], eyrie.sites["roost"], alliance.officers) == ((), (), 0)
    assert {1, 2, 5} <= set(map(int, vagabond.forest.split("_")))
    assert sorted(vagabond.pack) == ["boot", "sword", "tea", "torch"]


def test_the_turn_is_that_of_the_first_in_order():
    text = position('order = ["eyrie", "marquise"]', seats=("marquise", "eyrie"))
    assert read_position(text).current == "eyrie"


def test_play_starts_at_the_beginning_of_the_named_phase():
    def wood(phase):
        return Play(position(f'phase = "{phase}"', "marquise.sawmill = 1")).marquise.sites["wood"]

    assert (wood("birdsong"), wood("daylight")) == ((1,), ())


def test_two_bases_in_winter_need_the_suits():
    assert read_position(position('map = "winter"', "alliance.base = 1")).map.name == "winter"
    with pytest.raises(Refusal, match="suits"):
        read_position(position('map = "winter"', "alliance.base = [1, 2]"))


def test_a_position_has_no_reach_check():
    assert Play(position(seats=("alliance", "vagabond"))).table.humans == ["alliance", "vagabond"]
