"""The command as a process: its pipes, its locale, its workers and a disk that fills."""

import io
import json
import os
import resource
import signal
import subprocess
import sys
import time
from datetime import UTC, date, datetime
from pathlib import Path
from subprocess import PIPE

import pytest

from saves.file import write_new
from tests.saves.tables import new_table
from tests.terminal import Terminal
from tui.cli.typed import input_lines

WEALD = [sys.executable, "-m", "tui"]


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.chdir(tmp_path)
    write_new(Path("game"), new_table())
    return Path("game")


def weald(command, **how):
    how = {"stdin": subprocess.DEVNULL, "stdout": PIPE, "stderr": PIPE} | how
    return subprocess.run([*WEALD, *command.split()], timeout=60, **how)


def room_for(size):
    """No file may grow past this size, as if the disk were full."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_each_line_is_answered_and_saved_before_the_next_is_sent(game):
    with subprocess.Popen([*WEALD, "move", "game", "--json"], stdin=PIPE, stdout=PIPE) as process:
        for move, phase in ((b"dusk", "night"), (b"sleep", "day")):
            process.stdin.write(move + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["view"]["phase"] == phase
            assert move in game.read_bytes()
    assert process.returncode == 0


def test_a_first_line_of_one_character_is_answered_at_once(game):
    with subprocess.Popen([*WEALD, "move", game], stdin=PIPE, stdout=PIPE) as process:
        process.stdin.write(b"?\n")
        process.stdin.flush()
        assert any(b"Type one of the moves" in line for line in process.stdout)


def test_a_reader_that_has_gone_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ran = weald("show game", stdout=writing)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_closed_input_is_empty_input():
    ran = weald("move game --json", preexec_fn=lambda: os.close(0))
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")


def test_output_that_cannot_be_written_gets_one_line():
    with Path("out").open("wb") as out:
        ran = weald("show game", stdout=out, preexec_fn=room_for(0))
    assert (ran.returncode, ran.stderr) == (1, b"weald: Could not go on: File too large.\n")


def test_what_the_locale_cannot_spell_is_a_question_mark(game):
    game.rename("é")
    ran = weald("verify é", env=os.environ | {"PYTHONIOENCODING": "koi8-r"})
    assert (ran.returncode, ran.stdout[:5]) == (0, b"?: ok")


def test_a_move_that_does_not_fit_on_the_disk_leaves_no_part_behind(game):
    before = game.read_bytes()
    ran = weald("move game dusk", preexec_fn=room_for(len(before) + 10))
    assert (ran.returncode, ran.stdout, game.read_bytes()) == (1, b"", before)
    assert ran.stderr == b"weald: game: The move could not be saved: File too large.\n"


@pytest.mark.parametrize(
    "command", ["new sorrow x", "simulate sorrow --games 40 --jobs 2 --save-dir ."]
)
def test_a_save_that_does_not_fit_on_the_disk_is_not_made(game, command):
    ran = weald(command, preexec_fn=room_for(100))
    assert (ran.returncode, ran.stderr.count(b"\n"), list(Path().iterdir())) == (1, 1, [game])
    assert b"File too large" in ran.stderr


def test_the_report_is_the_same_for_any_number_of_jobs():
    one, two = (
        json.loads(weald(f"simulate sorrow --games 20 --seed 1 --json --jobs {jobs}").stdout)
        for jobs in (1, 2)
    )
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0}


def test_an_interrupt_stops_every_worker_quietly():
    command = [*WEALD, "simulate", "sorrow", "--games=20000", "--jobs=2", "--save-dir=out"]
    with subprocess.Popen(
        command,
        stderr=PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and len(list(Path().glob("out/*.weald"))) < 20:
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == (b"", 130)


def workers_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_to_the_parent_alone_ends_workers_in_the_middle_of_long_games(number):
    """Each worker is given 50 games of hard bots, which would take half an hour."""
    seats = [f"--seat={it}=hard" for it in ("marquise", "eyrie", "alliance", "vagabond")]
    with subprocess.Popen(
        [*WEALD, "simulate", "root", "--games=1000", "--jobs=2", *seats],
        stderr=PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and len(workers_of(process)) < 2:
            time.sleep(0.01)
        time.sleep(0.3)
        process.send_signal(number)
        # The workers hold the pipe too, so it closes only when the last has gone.
        assert process.communicate(timeout=60)[1].strip() == b""
    assert process.returncode == (130 if number == signal.SIGINT else -number)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_moves_are_read_from_any_editors_file(game, encoding, ending, monkeypatch):
    text = "\ufeff" * (encoding == "utf-16-be") + ending.join(["leaf 1 7", "x" * 30_000, "dusk"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))
    assert list(input_lines()) == ["leaf 1 7", "x" * 10_001, "dusk"]


def test_simulate_shows_its_progress_only_to_a_terminal(weald_home):
    with Terminal([*WEALD, "simulate", "maiden", "--games=3"], weald_home) as terminal:
        assert terminal.wait_for_exit() == 0
    assert b"3/3" in terminal.received
    assert weald("simulate maiden --games=3").stderr == b""


def test_the_daily_deal_changes_at_midnight_utc_wherever_the_player_is():
    """One of these zones is always on another date than UTC."""
    program = "from saves.daily import utc_today; print(utc_today())"
    for zone in ("EAST-14", "WEST+12"):
        before = datetime.now(UTC).date()
        day = subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"TZ": zone}
        )
        assert date.fromisoformat(day.decode().strip()) in (before, datetime.now(UTC).date())
