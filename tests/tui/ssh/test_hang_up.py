"""The local app, when its terminal goes away as it does under an ordinary sshd."""

import os
import signal

import pytest

from saves.file import load
from tests.terminal import PATIENCE, WEALD, Terminal


def without_control(terminal):
    os.setsid()
    for stream in range(3):
        os.dup2(terminal, stream)


@pytest.mark.parametrize("is_controlling", [True, False])
def test_a_hang_up_ends_the_process_with_the_game_saved(tmp_path, monkeypatch, is_controlling):
    if not is_controlling:
        monkeypatch.setattr(os, "login_tty", without_control)
    with Terminal((*WEALD, "play", "sorrow", "--seed", "1"), tmp_path) as terminal:
        terminal.wait_for("move 0")
        terminal.press("enter", wait=0)
        terminal.wait_for("move 1")
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), terminal._pty)  # closes our end of the terminal
        assert terminal.process.wait(PATIENCE) in (-signal.SIGHUP, 128 + signal.SIGHUP)
    (save,) = tmp_path.rglob("*.weald")
    assert load(save)[0].history.cursor.moves == 1
