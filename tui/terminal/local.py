"""Running the app at this process's own terminal."""

import asyncio
import gc
import io
import os
import select
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread

from rich.console import Console
from textual.binding import Binding

from engine.game import Refusal
from tui.app import WealdApp
from tui.profile import Profile
from tui.startup import importing
from tui.terminal.look import look_of
from tui.worker_pool import WorkerPool

_SIGNALLED = 128
"""A shell reports a process that a signal ended as this plus the signal's number."""
_CRASHED = 1
_PARTING_SECONDS = 5
"""For a last write, once the terminal has gone."""


class LocalApp(WealdApp):
    BINDINGS = [Binding("ctrl+z", "suspend_process", show=False, priority=True)]  # noqa: RUF012

    def on_load(self) -> None:
        """A signal ends the app in good order, which puts the terminal back as it was."""
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):
                loop.add_signal_handler(number, self.exit, None, _SIGNALLED + number)
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGHUP, _hang_up, self.profile)


def _hang_up(profile: Profile) -> None:
    """There is no terminal left to put back, and writing to it could block."""
    profile.close()
    os._exit(_SIGNALLED + signal.SIGHUP)


def run(profile: Profile, file: Path | None = None, turn: int | None = None) -> int:
    """Returns the exit status. Raises `Refusal` after a fault."""
    if profile.table:
        with importing():  # which is quicker here than once the app is running
            import_module("tui.screens.play")
            import_module("tui.boards").board_of(profile.table.game.name)
    gc.set_threshold(20_000)  # or the objects of each new screen are gone through many times
    pool = WorkerPool(2)  # a second, so that work no longer wanted does not hold up the next
    app = LocalApp(profile, look_of(own_environment()), pool.run, file, turn)
    # Textual's report prints local variables, and so the other seats' hands: not on the screen.
    app.error_console = Console(file=(report := io.StringIO()), width=100, color_system=None)
    if sys.platform != "win32":
        from tui.terminal.driver import LocalDriver

        app.driver_class = LocalDriver
        Thread(target=_die_on_hang_up, daemon=True).start()
    try:
        app.run()
    finally:
        profile.close()
        pool.close()
    if report.getvalue() or app.return_code == _CRASHED:
        path = profile.library.settings_file.with_name("fault.txt")
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(report.getvalue(), "utf-8", "replace")
        raise Refusal(f"Weald hit a fault of its own. Your moves are saved; see {path}.")
    if profile.parting_news:
        raise Refusal(profile.parting_news)
    return app.return_code or 0


def own_environment() -> Mapping[str, str]:
    """As the terminal set it. In the C locale Python adds an LC_CTYPE that claims UTF-8."""
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del environment["LC_CTYPE"]
    return environment


def _die_on_hang_up() -> None:
    """With no controlling terminal no SIGHUP comes, and Textual would spin."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(flags & select.POLLHUP for _, flags in watch.poll()):  # else it cannot be polled
        os.kill(os.getpid(), signal.SIGHUP)
        time.sleep(_PARTING_SECONDS)
        os._exit(_SIGNALLED + signal.SIGHUP)
