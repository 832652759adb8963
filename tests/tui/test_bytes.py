"""What a key sends, in a real terminal. It guards the remedies for Textual's costly defaults."""

from statistics import mean

import pytest

from tests.bench.app import SCRIPTS, board, opened
from tests.terminal import WEALD


@pytest.mark.parametrize("game", SCRIPTS)
def test_a_cursor_key_and_a_move_stay_within_their_bytes(game):
    with opened(board(game)) as (terminal, _):
        cursor, enters = [], []
        for _ in range(4):
            cursor += [terminal.press(key).size for key in SCRIPTS[game].cursor.split()[:4]]
            enters.append(terminal.press("enter", wait=5).size)
        assert 0 < mean(cursor) <= 1500
        assert 0 < mean(enters) <= 8000


def test_a_change_of_focus_repaints_neither_the_screen_nor_the_footer():
    with opened(WEALD) as (terminal, _):
        terminal.press("up")
        terminal.press("enter")
        terminal.until("Remap keys")
        terminal.listen(0.5)
        assert 0 < mean(terminal.press("down", wait=5).size for _ in range(4)) <= 1500
