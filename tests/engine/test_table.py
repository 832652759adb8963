"""The table: whose decision it is, what each seat learns, undo and redo, and the log."""

from random import Random

import pytest

from engine.bots import HUMAN, RANDOM, STALL
from engine.chance import MAX_SEED
from engine.effects import Secret, seen_by
from engine.game import CHANCE, Refusal
from engine.log import Jumped, Played, Setup
from engine.playout import play_out
from engine.session.table import Table
from tests.engine.bluff import (
    BLUFF,
    NORTH,
    SOUTH,
    Bid,
    Call,
    Draw,
    Fold,
    Options,
    Said,
    bluff_table,
)


def play(table, *moves):
    for move in moves:
        table.play(table.to_act, move)
    return table.history.cursor


def restored(setup, log):
    table = Table(setup)
    for entry in log:
        table.restore(entry)
    return table


def shape(table):
    """All that a table remembers, in a form that compares between tables."""
    history = table.history
    nodes = [
        (n.event, n.line, n.parent and n.parent.number, n.onward and n.onward.number)
        for n in history.nodes
    ]
    return nodes, history.cursor.number, BLUFF.copy(history.state), list(table.log)


def sentences(effects):
    return [effect.sentence() for effect in effects]


# Seats


@pytest.mark.parametrize(
    ("players", "seed", "reason"),
    [
        ({NORTH: HUMAN}, 0, "seats are north and south"),
        ({NORTH: HUMAN, SOUTH: HUMAN, "east": HUMAN}, 0, "seats are north and south"),
        ({NORTH: HUMAN, SOUTH: "owl"}, 0, "not 'owl'"),
        ({NORTH: HUMAN, SOUTH: HUMAN}, -1, "A seed is"),
        ({NORTH: HUMAN, SOUTH: HUMAN}, MAX_SEED + 1, "A seed is"),
    ],
)
def test_a_bad_setup_is_refused(players, seed, reason):
    with pytest.raises(Refusal, match=reason):
        Table(Setup(BLUFF, Options(), players, seed))


@pytest.mark.parametrize("seed", [0, MAX_SEED])
def test_the_first_and_last_seeds_play(seed):
    assert bluff_table(seed=seed).to_act == NORTH


@pytest.mark.parametrize("intruder", [NORTH, "east", CHANCE, None])
def test_a_decision_out_of_turn_belongs_to_its_seat_alone(intruder):
    table = bluff_table()
    play(table, Bid(1))
    assert table.legal(SOUTH) == [Call(), Fold()]
    assert not table.legal(intruder)
    before = shape(table)
    with pytest.raises(Refusal, match="not your decision"):
        table.play(intruder, Call())
    assert shape(table) == before


def test_nobody_can_choose_for_chance():
    table = Table(bluff_table().setup)
    with pytest.raises(Refusal, match="not your decision"):
        table.play(CHANCE, Draw(100))


def test_a_finished_game_takes_no_move_but_can_be_undone():
    table = bluff_table(rounds=1)
    play(table, Bid(1), Fold())
    assert table.outcome.winners == (NORTH,)
    with pytest.raises(Refusal, match="The game is over"):
        table.play(NORTH, Bid(1))
    table.undo()
    assert (table.outcome, table.to_act) == (None, SOUTH)


def test_bots_and_chance_play_until_a_human_is_asked():
    table = bluff_table(RANDOM)
    play(table, Bid(1))
    assert [node.actor for node in table.history.nodes[1:]] == [NORTH, SOUTH, CHANCE, SOUTH, NORTH]


def test_bots_give_up_on_an_endless_game():
    table = bluff_table(RANDOM, north=RANDOM, rounds=STALL)
    assert (table.outcome, table.history.cursor.depth) == (None, STALL)
    result = play_out(table.setup)
    assert (result.outcome, result.decisions) == (None, table.history.cursor.moves)


# What a seat learns


def test_the_viewer_is_the_human_to_act_else_a_lone_human_else_nobody():
    shared, alone = bluff_table(rounds=1), bluff_table(RANDOM, rounds=1)
    play(shared, Bid(1))
    assert shared.viewer == SOUTH
    play(shared, Fold())
    assert shared.viewer is None
    play(alone, Bid(1))
    assert (alone.to_act, alone.viewer) == (None, NORTH)
    assert bluff_table(RANDOM, north=RANDOM).viewer is None


def test_a_secret_is_in_its_holders_view_and_story_only():
    table = bluff_table()
    card = table.history.state.card
    play(table, Bid(2))
    assert [table.view(seat).card for seat in (NORTH, SOUTH, None)] == [card, None, None]
    assert sentences(table.story(NORTH)) == ["north bids 2", f"north draws {card}"]
    for seat in (SOUTH, None):
        assert sentences(table.story(seat)) == ["north bids 2", "north draws"]


def test_a_secret_with_no_public_side_leaves_no_trace():
    effects = [Secret((NORTH,), Said("psst")), Said("hello")]
    assert sentences(seen_by(NORTH, effects)) == ["psst", "hello"]
    assert sentences(seen_by(SOUTH, effects)) == ["hello"]


def test_news_runs_from_the_seats_own_last_move():
    table = bluff_table()
    assert sentences(table.news(SOUTH)) == ["north draws"]
    play(table, Bid(2), Fold())
    assert sentences(table.news(NORTH)) == ["north bids 2", "south folds", "south draws"]
    assert sentences(table.news(SOUTH)) == ["south folds", f"south draws {table.view(SOUTH).card}"]


def test_the_story_forgets_what_was_undone():
    table = bluff_table()
    play(table, Bid(2))
    table.undo()
    play(table, Bid(3))
    assert sentences(table.story(None)) == ["north bids 3", "north draws"]


# Undo and redo


@pytest.mark.parametrize("step", ["undo", "redo"])
def test_a_new_game_has_nothing_to_undo_or_redo(step):
    table = bluff_table(north=RANDOM)
    before = shape(table)
    with pytest.raises(Refusal, match=f"nothing to {step}"):
        getattr(table, step)()
    assert shape(table) == before


def test_undo_and_redo_step_over_bots_and_chance():
    table = bluff_table(RANDOM)
    start, end = table.history.cursor, play(table, Bid(1))
    table.undo()
    assert table.history.cursor is start
    table.redo()
    assert table.history.cursor is end


def test_a_whole_action_is_undone_and_redone_at_once():
    table = bluff_table()
    start, answering, end = table.history.cursor, play(table, Bid(1)), play(table, Call())
    table.undo(whole_action=True)
    assert table.history.cursor is start
    table.redo(whole_action=True)
    assert table.history.cursor is end
    table.undo()
    assert table.history.cursor is answering


def test_redo_follows_the_branch_just_left():
    table = bluff_table(RANDOM)
    for move in (Bid(1), Bid(2), Bid(1), Bid(3)):
        end = play(table, move)
        table.undo()
        table.redo()
        assert table.history.cursor is end
        table.undo()
    assert table.history.lines == 3


@pytest.mark.parametrize("seed", range(5))
def test_undo_and_another_move_roll_nothing_again(seed):
    table, replies = bluff_table(RANDOM, seed=seed), set()
    for move in table.legal(NORTH):
        bot_bid, draw, bot_answer, *_ = play(table, move).lineage()
        replies.add((bot_answer.event, draw.event, bot_bid.event))
        table.undo()
    assert len(replies) == 1


def test_a_jump_to_where_a_bot_acts_runs_on_along_the_same_line():
    table = bluff_table(RANDOM)
    end = play(table, Bid(1))
    table.jump(table.history.nodes[2])
    assert table.history.cursor is table.history.nodes[-1] is end


# The log


def test_the_log_holds_new_events_once_and_cursor_moves_otherwise():
    table = bluff_table()
    play(table, Bid(1))
    table.undo()
    play(table, Bid(2))
    table.undo()
    play(table, Bid(1))
    assert table.log[1:] == [
        Played(2, 1, Bid(1)),
        Jumped(1),
        Played(3, 1, Bid(2)),
        Jumped(1),
        Jumped(2),
    ]


def test_the_sink_gets_the_whole_log_once_for_each_change_and_not_for_a_refusal():
    table, stored = bluff_table(RANDOM), []
    table.sink = lambda log: stored.append(list(log))
    for change in (lambda: play(table, Bid(1)), table.undo, table.redo):
        change()
        assert stored == [table.log]
        stored.clear()
    with pytest.raises(Refusal):
        play(table, Bid(1))
    assert stored == []


def test_a_move_outlives_a_failing_sink_and_is_stored_with_the_next():
    def full_disk(log):
        raise OSError("No space left")

    table, stored = bluff_table(), []
    table.sink = full_disk
    with pytest.raises(OSError, match="No space"):
        play(table, Bid(1))
    table.sink = stored.extend
    play(table, Call())
    assert shape(restored(table.setup, stored)) == shape(table)


@pytest.mark.parametrize("seed", range(5))
def test_restoring_a_log_rebuilds_the_tree_the_cursor_and_the_way_onward(seed):
    table, random = bluff_table(RANDOM, rounds=6, seed=seed), Random(seed)
    for _ in range(150):
        cursor, luck = table.history.cursor, random.random()
        if luck < 0.1:
            table.jump(random.choice(table.history.nodes))
        elif luck < 0.3 and cursor.onward:
            table.redo()
        elif not table.to_act or (luck < 0.5 and cursor.moves):
            table.undo()
        else:
            play(table, random.choice(table.legal(NORTH)))
    assert table.history.lines > 5
    assert shape(restored(table.setup, table.log)) == shape(table)


def test_a_log_cut_off_among_the_bots_plays_on_to_the_same_position():
    table = bluff_table(RANDOM)
    play(table, Bid(1))
    for kept in range(2, len(table.log)):
        cut = restored(table.setup, table.log[:kept])
        cut.advance()
        assert shape(cut) == shape(table)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Jumped(3), "position 3"),
        (Jumped(-1), "position -1"),
        (Played(3, 7, Call()), "position 7"),
        (Played(3, 2, Bid(1)), "Call or fold"),
        (Played(3, 1, Call()), "Bid 1, 2 or 3"),
        (Played(4, 2, Call()), "out of sequence"),
        (Played(2, 1, Bid(1)), "out of sequence"),
        (Played(3, 1, Bid(1)), "out of sequence"),
    ],
)
def test_a_bad_entry_is_refused_and_leaves_the_game_as_it_was(entry, reason):
    table = bluff_table()
    play(table, Bid(1))
    before = shape(table)
    with pytest.raises(Refusal, match=reason):
        table.restore(entry)
    assert shape(table) == before
