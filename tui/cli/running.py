"""Opening the app from the command line, and turning whatever stops a command into a status."""

import sys
from collections.abc import Callable
from pathlib import Path

from engine.game import Refusal
from saves.disk import home
from saves.library import Library
from tui.cli.output import abandon_output, complain, prepare_streams
from tui.cli.verify import with_advice
from tui.profile import Profile
from tui.startup import ending_on_interrupt, importing

DONE, REFUSED, WRONG_USAGE = 0, 1, 2


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def own_profile() -> Profile:
    if not has_terminal():
        raise Refusal("The app needs a terminal. Without one, use weald new, show and move.")
    return Profile(Library(home()))


def run_app(profile: Profile, file: Path | None = None, turn: int | None = None) -> int:
    with ending_on_interrupt():  # until the app takes the terminal, and the signal with it
        with importing():
            from tui.terminal.local import run  # the only way to Textual, which is slow to import

        return run(profile, file, turn)


def status_of(command: Callable[[], int]) -> int:
    prepare_streams()
    try:
        return command()
    except Refusal as refusal:
        complain(with_advice(refusal))
        return REFUSED
    except OSError as error:  # files name themselves in a Refusal, so this is mostly the output
        complain(f"Could not go on: {error.strerror or error}.")
        abandon_output()
        return REFUSED


def main() -> int:
    """Plain `weald`. It needs no command, and so no game's options."""
    return status_of(lambda: run_app(own_profile()))
