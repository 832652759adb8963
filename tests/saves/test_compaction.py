"""The app never writes a save that it would refuse to open."""

from contextlib import closing, suppress
from random import Random

import pytest

from engine import effort
from engine.game import Refusal
from engine.log import Adopted, Deleted, Jumped, Named, Noted, Played, Promoted, Shown, Undeleted
from engine.registry import GAMES
from engine.session.compaction import compacted
from engine.session.table import Table
from saves.file import SaveFile, load
from saves.format import decode, encode, encode_entries
from saves.rescue import rescued
from saves.results import results_of
from tests.saves.tables import grown, new_table, play
from tui.registry import PRESENTERS

MAIDEN = GAMES["maiden"]


def tree_of(table):
    """All that a player can see of it, but for the numbers of side lines."""
    history = table.history
    living = [
        (it.number, it.event, it.note, it.shown, it.line == 0, it.branch.name, len(it.children))
        for it in history.nodes[0].subtree()
    ]
    redone = [history.cursor]
    while redone[-1].onward:
        redone.append(redone[-1].onward)
    counts = history.lines, len(history.nodes)
    return living, [it.number for it in redone], counts, bool(history.settled)


@pytest.mark.slow
def test_deleting_and_restoring_a_big_line_again_and_again_leaves_a_save_that_opens(tmp_path):
    table = grown(MAIDEN, MAIDEN.options_type(), Random(1), 5300)
    line = table.history.nodes[3]
    assert len(table.history.nodes) > 6000
    with closing(SaveFile.create(tmp_path / "big.weald", table)) as save:
        first_log = table.log
        for _ in range(60):
            table.edit(Deleted(line.number))
            table.edit(Undeleted(line.number))
        table.jump(line)
        play(table, -1)
    assert table.log is not first_log
    assert save.failure is None
    assert tree_of(load(save.path).table) == tree_of(table)


def test_such_a_save_from_the_first_release_opens_whole_and_is_mended(tmp_path, monkeypatch):
    table = grown(MAIDEN, MAIDEN.options_type(), Random(1), 300)
    before, stored = encode(table), len(table.log)
    table.jump(table.history.nodes[2])
    play(table, -1)
    churn = encode_entries([Jumped(2), *[Deleted(3), Undeleted(3)] * 50])
    data = before + churn + encode_entries(table.log[stored:])
    monkeypatch.setattr(effort, "FREE_STEPS", 1000)
    (path := tmp_path / "old.weald").write_bytes(data)
    assert tree_of(rescued(data + b"rubble\n").table) == tree_of(table)
    with closing(SaveFile.open(path)) as save:
        assert tree_of(save.table) == tree_of(table)
        play(save.table)
    assert b"delete" not in path.read_bytes()


def explore(table, random):
    """One thing that a player might do. Few moves are tried, so some are played afresh."""
    node = random.choice([it for it in table.history.nodes if not it.deleted])
    gone, word = table.history.last_deleted, random.choice(["", "ash", "elm"])
    edits = [Deleted(node.number), Promoted(node.number)]
    edits += [Adopted(node.number)]
    edits += [Shown(node.number)] * (node is table.history.nodes[-1])  # a hint has just made it
    edits += [Named(node.number, word), Noted(node.number, word)]
    edits += [Undeleted(gone.number)] * 2 if gone else []
    with suppress(Refusal):
        match random.randrange(8):
            case 0 | 1 | 2 if seat := table.to_act:
                table.play_own(seat, table.legal(seat)[random.choice((0, 0, -1))])
            case 3:
                random.choice((table.jump, table.jump, table.explore))(node)
            case 4:
                random.choice((table.undo, table.note_hint))()
            case _ if node.moves:
                table.edit(random.choice(edits))


@pytest.mark.parametrize("seed", range(40))
def test_a_compacted_log_gives_the_same_tree_and_records(seed):
    random, table = Random(seed), new_table("sorrow" if seed % 2 else "maiden", seed)
    for _ in range(250):
        explore(table, random)
    twin, judge = Table(table.setup), PRESENTERS[table.game.name]
    for entry in compacted(table.log, table.history, twin.history):
        twin.restore(entry)
    assert tree_of(twin) == tree_of(table)
    assert results_of(twin, judge) == results_of(table, judge)
    assert [it for it in twin.log if isinstance(it, Played)] == [
        it for it in table.log if isinstance(it, Played)
    ]


@pytest.mark.parametrize("seed", range(2, 22))
def test_whatever_is_done_the_file_opens_to_what_was_shown(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "FREE_STEPS", 400)
    monkeypatch.setattr(effort, "STEPS_A_LINE", 6)
    random, table, logs = Random(seed), new_table("maiden", seed), []
    with closing(SaveFile.create(tmp_path / "game.weald", table)) as save:
        for step in range(300):
            explore(table, random)
            logs += [table.log] * (not logs or table.log is not logs[-1])
            if step % 10 == 0:
                reopened = decode(save.path.read_bytes()).table
                assert save.failure or tree_of(reopened)[0] == tree_of(table)[0]
    assert logs[1:]  # it was compacted


def test_a_refused_edit_earns_the_log_no_steps():
    table = new_table()
    with pytest.raises(Refusal):
        table.edit(Noted(1, "x" * 151))
    table.note_hint()
    assert table.effort.left <= decode(encode(table)).table.effort.left
