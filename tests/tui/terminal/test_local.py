"""The app as a process, in a real pseudo-terminal."""

import os
import re
import resource
import shlex
import signal
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.terminal import PATIENCE, WEALD, Terminal

ALTERNATE_SCREEN, CURSOR, WRAPPING, CLICKS, MOTION = 1049, 25, 7, 1000, 1003
WEIGHTS, SIXTEEN = {0, 1, 2, 3, 4, 7}, {*range(30, 38), *range(90, 98)}
CTRL_C, CTRL_P, CTRL_Z = "\x03", "\x10", "\x1a"
SORROW = ("play", "sorrow", "--seed", "7")
MAIDEN = ("play", "maiden", "--seed", "7")
MENU = "An unofficial fan project"


@pytest.fixture
def weald(weald_home):
    """Starts the app, and waits until it is drawn."""

    @contextmanager
    def start(*arguments, command=WEALD, **how):
        with Terminal([*command, *arguments], weald_home, **how) as terminal:
            terminal.until("? help")
            yield terminal

    return start


def after(code):
    """The command, with something done to it first."""
    return sys.executable, "-c", f"{code}\nfrom tui.__main__ import main\nraise SystemExit(main())"


def in_shell(redirection):
    return "sh", "-c", f'exec "$@" {redirection}', "sh", *WEALD


def is_restored(terminal):
    usual = {CURSOR, WRAPPING}
    return terminal.echoes and all(on == (mode in usual) for mode, on in terminal.modes.items())


def last_words(terminal):
    """What was printed after the app gave the screen back."""
    printed = terminal.received.rpartition(b"\x1b[?1049l")[2]
    return re.sub(rb"\x1b\[[?<\d;]*[a-z]|\x1b\].*?\x07", b"", printed).decode().strip()


def graphics(terminal):
    """The parameters of each sequence that set a colour or a weight."""
    return {it.decode() for it in re.findall(rb"\x1b\[([\d;:]*)m", terminal.received)}


def codes(terminal):
    return {int(code or 0) for it in graphics(terminal) for code in re.split("[;:]", it)}


def place_of(terminal, text):
    """As a mouse report gives it."""
    y = next(n for n, row in enumerate(terminal.screen.display) if text in row)
    return f"{terminal.screen.display[y].index(text) + 1};{y + 1}"


def tour(terminal):
    """From the menu to each board and back."""
    for row in range(3):
        terminal.send(*["down"] * row, "enter")
        terminal.until("Seed")
        terminal.send("enter")
        terminal.until("move 0")
        terminal.send("m")
        terminal.until(MENU)


# Input


def test_bytes_that_spell_no_key_are_ignored_and_the_next_key_works(weald):
    with weald(*MAIDEN) as terminal:
        for odd in (b"\xe9", b"\x1b[MC\x850", b"\xff\xfe\x80", b"\x1b[99999999999u"):
            terminal.press(odd, wait=0.2)
            terminal.send(":")
            terminal.until("Move:")
            terminal.send(b"du\xe9sk")
            terminal.until("Move: dusk")
            terminal.send(CTRL_C)
            terminal.until(lambda: "Move:" not in terminal.text)
        terminal.send("q")
        assert (terminal.wait_for_exit(), last_words(terminal)) == (0, "")
        assert is_restored(terminal)


def test_the_mouse_clicks_reports_no_motion_and_obeys_its_setting(weald):
    with weald() as terminal:
        assert (terminal.modes[CLICKS], terminal.modes[MOTION]) == (True, False)
        place = place_of(terminal, "Settings")
        terminal.send(f"\x1b[<0;{place}M\x1b[<0;{place}m")
        terminal.until("Glyphs")
        terminal.send(*["down"] * 4, "left")
        terminal.until(lambda: not terminal.modes[CLICKS])
    with weald() as terminal:
        assert (terminal.modes[CLICKS], terminal.modes[MOTION]) == (False, False)
        terminal.send("up", "enter", *["down"] * 4, "left")
        terminal.until(lambda: terminal.modes[CLICKS])
        assert not terminal.modes[MOTION]


# Output


def test_it_draws_on_the_terminal_when_errors_go_to_a_file(weald, tmp_path):
    with weald(command=in_shell(f"2>{shlex.quote(str(tmp_path / 'log'))}")) as terminal:
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    assert (tmp_path / "log").read_bytes() == b""


@pytest.mark.parametrize(
    ("environment", "is_ascii", "colours"),
    [
        ("TERM=xterm LANG=C", True, SIXTEEN),
        ("TERM=linux LANG=C.UTF-8", True, SIXTEEN),
        ("TERM=vt100 LANG=C.UTF-8", True, set()),
        ("NO_COLOR=1 LANG=C.UTF-8 COLORTERM=truecolor", False, set()),
    ],
    ids=["xterm in the C locale", "linux", "vt100", "NO_COLOR"],
)
def test_a_terminal_gets_only_what_it_can_draw(weald, environment, is_ascii, colours):
    with weald(PYTHONUTF8=None, **dict(it.split("=") for it in environment.split())) as terminal:
        tour(terminal)
    assert terminal.received.isascii() == is_ascii
    used = codes(terminal) - WEIGHTS
    assert used <= colours
    assert bool(used) == bool(colours)


def test_a_light_background_gets_the_light_theme(weald, weald_home):
    def colours(**environment):
        with weald(**environment) as terminal:
            return set(re.findall(r"38;5;\d+", " ".join(graphics(terminal))))

    detected, dark = colours(COLORFGBG="0;15"), colours(COLORFGBG="15;0")
    (weald_home / "settings.toml").write_text('theme = "light"')
    assert dark != detected == colours()


@pytest.mark.parametrize("game", ["sorrow", "maiden", "root"])
def test_a_game_plays_at_80_by_23(weald, game):
    with weald("play", game, "--seed", "7", rows=23) as terminal:
        assert "? help" in terminal.screen.display[22]
        terminal.send(*["enter"] * 4)
        terminal.until(lambda: re.search("move [1-9]", terminal.text))


def test_nothing_is_sent_while_idle(weald):
    with weald(*MAIDEN) as terminal:
        for keys, shown in ((), "move 0"), ((":",), "Move:"), ((CTRL_C, CTRL_P), "Type part"):
            terminal.send(*keys)
            terminal.until(shown)
            terminal.until(lambda: not terminal.listen(1.1).size)  # a cursor blinks in a second


# Ending


FAULT = """
import tui.screens.{}
def fault(*arguments):
    hidden_hand = "am" + "bush"
    raise ValueError("planted")
tui.screens.{} = fault
"""


@pytest.mark.parametrize(
    ("target", "keys"),
    [
        ("play.PlayScreen.action_undo", "u"),
        ("play.PlayScreen.compose", ""),
        ("play.PlayScreen._hint", "i"),
        ("ask.AskDialog.action_answer", ":\r"),
    ],
    ids=["in an action", "at the start", "in a worker", "on a priority key"],
)
def test_a_crash_is_one_line_and_a_report_in_a_file(weald_home, target, keys):
    command = after(FAULT.format(target.partition(".")[0], target))
    with Terminal([*command, *MAIDEN], weald_home) as terminal:
        if keys:
            terminal.until("? help")
            terminal.send(keys)
        assert terminal.wait_for_exit() == 1
        assert is_restored(terminal)
    assert re.fullmatch(r"weald: Weald hit a fault.*fault\.txt\.", last_words(terminal))
    assert not re.search(b"Traceback|ambush|planted", terminal.received)
    assert "planted" in (weald_home / "fault.txt").read_text("utf-8")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda it: it.name)
def test_a_signal_restores_the_terminal(weald, number):
    with weald(*SORROW) as terminal:
        assert terminal.modes[ALTERNATE_SCREEN]
        assert not terminal.echoes
        terminal.process.send_signal(number)
        assert (terminal.wait_for_exit(), last_words(terminal)) == (128 + number, "")
        assert is_restored(terminal)


INTERRUPT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupts:
    def __del__(self):  # the worst place: Python prints what is raised here, and goes on
        signal.raise_signal(signal.SIGINT)
def watch(frame, event, argument):
    if frame.f_code.co_qualname == {1!r} and frame.f_globals["__name__"] == {0!r}:
        sys.settrace(None)
        Interrupts()
sys.settrace(watch)
"""


@pytest.mark.parametrize(
    "moment",
    [
        "click <module>",
        "textual.app <module>",
        "textual.app App.run_async",
        "tui.terminal.driver LocalDriver.start_application_mode",
        "tui.app WealdApp.on_mount",
    ],
)
def test_an_interrupt_during_the_start_prints_nothing(weald_home, moment):
    with Terminal([*after(INTERRUPT.format(*moment.split())), *SORROW], weald_home) as terminal:
        assert (terminal.wait_for_exit(), last_words(terminal)) == (130, "")
        assert is_restored(terminal)


def test_ctrl_z_suspends_and_fg_draws_the_screen_again(weald_home):
    shell = ["bash", "--norc", "--noprofile", "--noediting", "-b", "-i"]
    with Terminal(shell, weald_home, PS1="shell> ", HISTFILE="") as terminal:
        terminal.send(shlex.join([*WEALD, *MAIDEN]), "enter")
        terminal.until("? help")
        for detour in ("", "bg\r"):
            terminal.send(CTRL_Z)
            terminal.until(lambda: last_words(terminal).endswith("shell>") and terminal.echoes)
            assert "Stopped" in last_words(terminal)
            assert is_restored(terminal)
            if detour:
                terminal.send(detour)
                terminal.until(lambda: last_words(terminal).count("Stopped") == 2)
            terminal.screen.reset()
            terminal.send("fg\r")
            terminal.until(lambda: "move 0" in terminal.text and "? help" in terminal.text)
            assert (terminal.modes[CLICKS], terminal.modes[MOTION]) == (True, False)
        terminal.send(":dusk\r")
        terminal.until("move 1")
        terminal.send("q")
        terminal.until(lambda: last_words(terminal).endswith("shell>"))
        assert last_words(terminal) == "shell>"
        assert is_restored(terminal)


def test_a_hang_up_ends_it_even_if_no_signal_comes(weald):
    deaf = after("import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    with weald(command=deaf) as terminal:
        terminal.hang_up()
        assert terminal.process.wait(PATIENCE) == 128 + signal.SIGHUP


# Workers


def running_in(session):
    """The command lines of the live processes that the app leads, by process id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == session:
                found[int(folder.name)] = (folder / "cmdline").read_bytes()
    return {pid: line for pid, line in found.items() if line}  # one that has ended has none


def has_worker(terminal):
    return any(b"spawn_main" in line for line in running_in(terminal.process.pid).values())


needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="it lists processes from /proc")


@needs_proc
def test_a_hint_comes_from_another_process_which_ends_silently_with_the_app(weald):
    with weald(*SORROW) as terminal:
        terminal.send("i")
        terminal.until("Hint ")
        assert has_worker(terminal)
        terminal.send("q")
        assert (terminal.wait_for_exit(), last_words(terminal)) == (0, "")
        terminal.until(lambda: not running_in(terminal.process.pid))


@needs_proc
@pytest.mark.parametrize("end", ["quit", "SIGTERM", "SIGKILL", "hang-up"])
def test_no_worker_outlives_the_app(weald, end):
    with weald(*SORROW) as terminal:
        terminal.send("i")
        terminal.until(lambda: has_worker(terminal))
        if end == "quit":
            terminal.send("q")
        elif end == "hang-up":
            terminal.hang_up()
        else:
            terminal.process.send_signal(getattr(signal, end))
        if end in ("quit", "SIGTERM"):
            terminal.wait_for_exit()
            assert last_words(terminal) == ""
        terminal.process.wait(PATIENCE)
        for _ in range(20 * PATIENCE):
            if not running_in(terminal.process.pid):
                break
            time.sleep(0.05)
        assert running_in(terminal.process.pid) == {}


@pytest.mark.parametrize("leaving", ["quit", "sigterm", "hang up"])
def test_moves_that_a_full_disk_held_back_get_a_last_write(weald, weald_home, leaving):
    with weald(*MAIDEN) as terminal:
        terminal.send(":leaf 1 7\r")
        terminal.until("move 1")
        (save,), process = weald_home.glob("saves/*"), terminal.process
        limit = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (save.stat().st_size, limit[1]))
        terminal.send(":dusk\r")
        terminal.until("NOT SAVED")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limit)
        {
            "quit": lambda: terminal.send("q"),
            "sigterm": process.terminate,
            "hang up": terminal.hang_up,
        }[leaving]()
        process.wait(PATIENCE) if leaving == "hang up" else terminal.wait_for_exit()
    assert b"dusk" in save.read_bytes()


def test_leaving_a_file_that_another_program_changed_says_where_the_game_went(weald, weald_home):
    with weald(*MAIDEN) as terminal:
        terminal.send(":leaf 1 7\r")
        terminal.until("move 1")
        (save,) = weald_home.glob("saves/*")
        save.write_bytes(theirs := save.read_bytes().replace(b"[1,7]", b"[2,8]"))
        terminal.send(":dusk\r")
        terminal.until("NOT SAVED")
        terminal.send("qq")
        assert terminal.wait_for_exit() == 1
    (spare,) = weald_home.glob("saves/* unsaved.weald")
    assert f"All of it is in {spare}" in last_words(terminal)
    assert (b"dusk" in spare.read_bytes(), save.read_bytes()) == (True, theirs)
