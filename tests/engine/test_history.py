"""The history tree: side lines, jumps and snapshots."""

import sys
from random import Random

import pytest

from engine.chance import Chance
from engine.game import CHANCE, Refusal
from engine.history import SNAPSHOT_EVERY, History
from tests.engine.bluff import BLUFF, NORTH, SOUTH, Bid, Bluff, Call, Draw, Fold, Options

ROUND = (Draw(60), Bid(2), Call())


def played(*events, rounds=4, game=BLUFF):
    history = History(game, Options(rounds))
    for event in events:
        history.play(event)
    return history


def folded(node, rounds):
    """The state at a node, worked out the slow way."""
    state = BLUFF.start(Options(rounds))
    for earlier in list(node.lineage())[-2::-1]:
        BLUFF.apply(state, earlier.event)
    return state


def test_nodes_know_their_depth_their_moves_and_who_acts_next():
    assert [(n.number, n.depth, n.moves, n.actor, n.mid_action) for n in played(*ROUND).nodes] == [
        (0, 0, 0, CHANCE, False),
        (1, 1, 0, NORTH, False),
        (2, 2, 1, SOUTH, True),
        (3, 3, 2, CHANCE, False),
    ]


def test_a_different_move_starts_a_side_line_and_keeps_the_old_one():
    history = played(*ROUND)
    _, drawn, bid, called = history.nodes
    history.jump(drawn)
    other_bid, other_call = history.play(Bid(3)), history.play(Call())
    history.jump(bid)
    fold = history.play(Fold())
    assert drawn.children == [bid, other_bid]
    assert [node.line for node in (called, other_bid, other_call, fold)] == [0, 1, 1, 2]
    assert history.lines == 3
    scores = [history.state_at(node).scores[NORTH] for node in (called, other_call, fold)]
    assert scores == [2, 3, 1]


def test_a_repeated_move_reuses_its_node():
    history = played(*ROUND)
    nodes = list(history.nodes)
    history.jump(nodes[0])
    assert [history.play(event) for event in ROUND] == nodes[1:]
    assert (history.nodes, history.lines) == (nodes, 1)
    assert history.state == folded(nodes[-1], 4)


def test_the_way_onward_is_the_branch_last_visited():
    history = played(*ROUND)
    _, drawn, bid, called = history.nodes
    history.jump(drawn)
    other_bid = history.play(Bid(3))
    history.jump(drawn)
    assert drawn.onward is other_bid
    history.jump(called)
    history.jump(drawn)
    assert drawn.onward is bid


@pytest.mark.parametrize(
    ("events", "reason"), [(ROUND[:2], "Call or fold"), (ROUND, "The game is over")]
)
def test_a_refused_event_changes_nothing(events, reason):
    history = played(*events, rounds=1)
    with pytest.raises(Refusal, match=reason):
        history.play(Bid(1))
    assert history.cursor is history.nodes[-1]
    assert len(history.nodes) == len(events) + 1
    assert history.state == folded(history.cursor, 1)


def test_a_fault_in_the_rules_leaves_no_half_move():
    class Faulty(Bluff):
        def apply(self, state, event):
            effects = super().apply(state, event)
            if event == Call():
                raise ZeroDivisionError
            return effects

    history = played(*ROUND[:2], game=Faulty())
    with pytest.raises(ZeroDivisionError):
        history.play(Call())
    assert history.cursor.event == Bid(2)
    assert history.state == folded(history.cursor, 4)


def test_any_jump_in_a_bushy_tree_gives_the_state_of_a_replay():
    random, history = Random(0), played(rounds=1000)
    for _ in range(40):
        for _ in range(random.randrange(2 * SNAPSHOT_EVERY)):
            legal = BLUFF.legal(history.state)
            history.play(random.choice(legal) if legal else BLUFF.roll(history.state, Chance(0)))
        history.jump(random.choice(history.nodes))
    assert history.lines > 10
    for node in random.sample(history.nodes, 200):
        history.jump(node)
        assert history.state == folded(node, 1000)
        assert all(step.parent.onward is step for step in node.lineage() if step.parent)


def test_snapshots_bound_the_events_replayed_for_a_jump(monkeypatch):
    history, applied = played(*ROUND * 100, rounds=100, game=Bluff()), []
    monkeypatch.setattr(history.game, "apply", lambda state, event: applied.append(event))
    for node in history.nodes:
        applied.clear()
        history.state_at(node)
        assert len(applied) < SNAPSHOT_EVERY


def test_changing_a_fresh_state_spoils_no_snapshot():
    history = played(*ROUND * SNAPSHOT_EVERY, rounds=100)
    for node in history.nodes:
        history.state_at(node).scores[NORTH] = -1
    assert all(history.state_at(node) == folded(node, 100) for node in history.nodes)


def test_a_line_far_deeper_than_the_stack_can_be_walked_and_printed():
    rounds = 4 * sys.getrecursionlimit()
    history = played(*ROUND * rounds, rounds=rounds)
    end = history.cursor
    history.jump(history.nodes[1])
    history.play(Bid(1))
    history.jump(end)
    assert history.state.scores == {NORTH: rounds, SOUTH: rounds}
    assert len(list(end.lineage())) == len(ROUND) * rounds + 1
    assert str(end.number) in repr(end)
