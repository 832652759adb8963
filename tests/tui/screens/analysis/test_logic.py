"""The rows, the cursor, the edits and the comparison, with no app."""

from random import Random

import pytest

from engine.game import Refusal
from engine.registry import GAMES
from tests.tui.screens.analysis.trees import branch_out, table_of, two_lines
from tests.tui.solo_games import WINS
from tui.registry import PRESENTERS
from tui.screens.analysis.cursor import LineCursor
from tui.screens.analysis.editor import LineEditor
from tui.screens.analysis.outline import Outline
from tui.screens.analysis.telling import Teller


def studied(table):
    teller = Teller(table, PRESENTERS[table.game.name], table.viewer)
    cursor = LineCursor(table.history, Outline(teller.is_told))
    return teller, cursor, LineEditor(table, cursor, lambda: None)


@pytest.mark.parametrize("game", GAMES)
def test_the_rows_hold_every_position_once_and_read_the_same_up_as_down(game):
    branch_out(table := table_of(game), lines=12)
    nodes, outline = table.history.nodes, Outline(lambda node: bool(node.effects))
    outline.opened = outline.turn(nodes[len(nodes) // 2]).first
    rows = [top := outline.row(nodes[1]), *outline.onwards(top, down=True)]
    assert sorted(it.number for row in rows for it in row.nodes()) == list(range(1, len(nodes)))
    assert list(outline.onwards(rows[-1], down=False)) == rows[-2::-1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_steps_and_edits_keeps_the_cursor_on_a_listed_row(game, seed):
    branch_out(table := table_of(game))
    (teller, cursor, editor), random = studied(table), Random(seed)
    steps = [
        *(cursor.go_to_start, cursor.go_to_end, cursor.open_turn, cursor.fold, cursor.fold_all),
        *(editor.promote, editor.delete, editor.undelete, editor.undelete),
        *[lambda: cursor.walk(random.choice((-15, -1, -1, 1, 1, 15)))] * 5,
        *[lambda: cursor.step_move(random.choice((-1, 1)))] * 5,
        lambda: cursor.step_turn(random.choice((-1, 1))),
    ]
    for _ in range(150):
        try:
            random.choice(steps)()
        except Refusal:
            continue
        top = cursor.outline.row(table.history.nodes[0].children[0])
        assert cursor.row.holds(cursor.node)
        assert not cursor.node.deleted
        assert cursor.row in cursor.outline.around(top, 999)
        assert list(teller.in_full(cursor.row))


def test_a_row_is_told_in_the_logs_words():
    teller, cursor, _ = studied(table_of("maiden", *WINS["maiden"][:2]))
    assert teller.title(cursor.node) == "Day 1"
    assert teller.summary(cursor.row) == "Comb: swap 4 and 5"


def test_a_root_row_counts_the_points_of_the_seat_that_moved():
    branch_out(table := table_of("root"), lines=1, moves=25)
    teller, cursor, _ = studied(table)
    rows = cursor.outline.around(cursor.row, 999)
    scores = sum(it.score for it in table.history.state.players.values())
    assert 0 < sum(map(teller.points, rows)) <= scores


def test_a_note_anywhere_in_the_row_is_the_one_that_is_edited():
    _, cursor, editor = studied(table_of("maiden", *WINS["maiden"][:2]))
    cursor.step_move(-1)
    editor.note(" early ")
    noted = cursor.node
    cursor.go_to_end()
    editor.note("edited")
    assert (noted.note, cursor.node.note) == ("edited", "")


def test_an_edit_that_the_save_has_no_room_for_changes_nothing():
    def refuse():
        raise Refusal("Full.")

    _, side = two_lines(table := table_of("maiden"))
    with pytest.raises(Refusal, match="Full"):
        LineEditor(table, studied(table)[1], refuse).delete()
    assert not side.deleted


def test_a_window_of_rows_looks_at_no_more_of_a_big_tree_than_of_a_small_one(monkeypatch):
    branch_out(table := table_of("maiden"), lines=200)
    _, cursor, _ = studied(table)
    rows, row = [], cursor.outline.row
    monkeypatch.setattr(cursor.outline, "row", lambda node: rows.append(node) or row(node))
    assert len(cursor.outline.around(cursor.row, 10)) == 10
    assert len(rows) <= 20
