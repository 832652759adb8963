"""Playing on from a recorded turn, and reading our own exports back."""

from random import Random

import pytest

from engine.game import Refusal
from engine.root.factions import KINDS
from engine.root.model.cards import SUIT
from engine.root.position import read_position
from saves.recorded import notes_of
from saves.rootlog.letters import MAPS, SEATS
from saves.rootlog.new_game import new_game
from saves.rootlog.play_on import play_on
from saves.rootlog.record import Record
from tests.saves.rootlog_games import game_at_any_table, rootlog_of
from tests.saves.round_trip import differences, differences_when_terse, play_on_from, public
from tests.saves.test_rootlog_reading import LAKE, MOUNTAIN, log

SEEDS = (0, 1, 3, 4, 6, 9, 13, 22)


@pytest.fixture(scope="module")
def games():
    return {seed: game_at_any_table(seed, moves=400) for seed in SEEDS}


def test_the_games_have_every_faction_map_deck_and_setup(games):
    states = [it.history.state for it in games.values()]
    assert {me.kind for it in states for me in it.players.values()} == set(KINDS) & set(
        SEATS.values()
    )
    assert {it.map.name for it in states} == set(MAPS)
    assert {it.deck_type.name for it in states} == {"standard", "exiles"}
    options = [it.setup.options for it in games.values()]
    assert len({(it.is_advanced, bool(it.drafters)) for it in options}) == 3


@pytest.mark.parametrize("seed", SEEDS)
def test_an_export_reads_back_to_the_same_public_position_at_every_turn(games, seed):
    table = games[seed]
    assert differences(table, rootlog_of(table, next(iter(table.players)))) == []


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_so_does_the_board_of_one_that_says_no_more_than_people_do(games, seed):
    assert differences_when_terse(games[seed], rootlog_of(games[seed])) == []


def test_a_wrong_export_would_be_noticed(games):
    text = rootlog_of(games[0]).replace("/++/", "/++2/", 1)
    assert {key for _, (_, key), *_ in differences(games[0], text)} == {"score"}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_position_to_play_on_from_is_the_one_that_was_read(games, seed):
    record = Record(rootlog_of(games[seed]))
    position, notes = play_on(record, record.starts, seed)
    read = record.shown(record.start_of(record.starts))
    dealt = ("hand", "supporters", "face_down", "plot_supply")
    assert public(read_position(position), dealt) == public(read, dealt)
    assert all("dealt" in it or it.startswith("Each fits") for it in notes), notes


@pytest.mark.parametrize("text", [LAKE, MOUNTAIN], ids=["lake", "mountain"])
def test_every_turn_can_be_played_on_from(text):
    record = Record(text)
    for turn in range(1, record.starts + 1):
        play_on_from(record, turn, Random(turn), moves=8)


def test_a_game_that_was_played_on_reads_back_too():
    table = play_on_from(Record(LAKE), 9, Random(1), moves=150)
    unsaid = ("order", "round", "payments", "committed")  # of the position that it begins in
    assert differences(table, rootlog_of(table, "vagabond"), unsaid) == []


def test_hands_are_dealt_to_fit_what_is_played_later_and_otherwise_by_the_seed():
    record = Record(log("C:++", "E:++", "C:Z%h/M#C->", who="CE"))
    hands = {
        read_position(play_on(record, 1, it).position).players["marquise"].hand for it in range(5)
    }
    assert len(hands) > 1
    assert all("anvil" in it and "mouse" in map(SUIT.get, it) for it in hands)
    assert play_on(record, 1, 3) == play_on(record, 1, 3)


def test_the_notes_give_away_no_card_or_plot():
    record = Record(log("P:t->6+7", "C:++", "P:t6^t_s/Z%h", who="CP"))
    assert play_on(record, 2, 0).notes == [
        "Cards in hand that the record never names are dealt: Marquise 3 and Corvids 2.",
        "Each fits what the record shows of it, earlier or later, such as its suit.",
        "The record never shows what is plotted in 7, so that is dealt.",
    ]


@pytest.mark.parametrize(
    ("who", "turn", "note"),
    [
        (
            "CE",
            "C:21w->6",
            "The Marquise had more warriors than the box, and lost 2 from clearing 6.",
        ),
        ("CE", "C:9t->1", "The Marquise lost 1 wood in 1: the box has no more."),
        ("CE", "E:b->5/b->5", "The Eyrie lost 1 roost in 5: no slot is free for it."),
        ("CA", "A:t->1", "The Alliance lost 1 sympathy in 1: the rules allow none there."),
        ("CA", "A:3#A->$", "With no base, the Alliance lost 1 supporter too many."),
        ("CE", "E:$_->", "The Eyrie had no leader, and now have the"),
        ("CE", "C:Zcoffin\nE:Zcoffin", "The deck has no further Coffin Makers (rabbit)"),
        ("CE", "C:++31\nE:++\nWinner: C", "The Marquise had 31 points, which become 29."),
        ("CE", "E:--3", "The Eyrie had -3 points, which become 0."),
        ("CEV", "V:B#domV->$/++->C$", "The rules allow no such coalition"),
        ("CVG", "G:p->9/%r->9", "Clearing 9 has pieces in it, so it is not scorched after all."),
        ("CE", "C:h_E->$4", "Play goes on without the hirelings."),
    ],
)
def test_what_the_rules_do_not_allow_is_mended_and_told(who, turn, note):
    record = Record(log(turn, who=who))
    table = play_on_from(record, record.starts, Random(0), moves=5)
    notes = notes_of(table.setup.options.position)
    assert any(it.startswith(note) for it in notes), notes


def test_a_warlord_outlasts_a_scorching():
    record = Record(log("G:p->4/%r->4/(4Hw+Hb)4->", who="CVGH"))
    assert read_position(play_on(record, 2, 0).position).players["vagabond2"].scorched == 4


def test_a_person_takes_the_seat_to_move_unless_others_are_named():
    record = Record(log("C:++", who="CEA"))
    assert new_game(record, 1, {}, {}, 1).players["marquise"] == "human"
    players = new_game(record, 1, {}, {"alliance": "human", "eyrie": "hard"}, 1).players
    assert players == {"marquise": "normal", "eyrie": "hard", "alliance": "human"}
    with pytest.raises(Refusal, match="seats are marquise, eyrie and alliance"):
        new_game(record, 1, {}, {"duchy": "human"}, 1)
