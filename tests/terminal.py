"""A program in a real pseudo-terminal, with its screen read through pyte."""

import os
import pty
import select
import subprocess
import sys
import termios
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import pyte

PROJECT = Path(__file__).parent.parent
WEALD = (sys.executable, "-m", "tui")

KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "backspace": "\x7f",
}

QUIET = 0.05
"""Seconds of silence after which a repaint is taken to be complete."""
PATIENCE = 20


class Output(NamedTuple):
    size: int
    seconds: float
    """From the cause to the last byte."""


class Terminal:
    """Use it in a `with` block, which ends the program if it is still running."""

    def __init__(self, command, home, *, columns=80, rows=24, **environment):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._pty, child_end = pty.openpty()
        termios.tcsetwinsize(child_end, (rows, columns))
        # Built from nothing, so that the caller's COLORTERM, NO_COLOR or COLUMNS change no result.
        environment = {
            "PATH": os.environ.get("PATH", os.defpath),
            "TERM": "xterm-256color",
            "PYTHONUTF8": "1",
            "WEALD_HOME": str(home),
            **environment,
        }
        self._started = perf_counter()
        self.process = subprocess.Popen(
            command, cwd=PROJECT, env=environment, preexec_fn=lambda: os.login_tty(child_end)
        )
        os.close(child_end)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        os.close(self._pty)
        self.process.wait()

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def wait_for(self, text, row=None):
        """Read until the text is on screen. Returns the seconds from the start until it was."""
        seen = None
        while seen is None:
            burst = self._burst(PATIENCE)
            if not burst:
                raise AssertionError(f"{text!r} never appeared. The screen shows:\n{self.text}")
            for moment, chunk in burst:
                self._stream.feed(chunk)
                if seen is None and text in (
                    self.text if row is None else self.screen.display[row]
                ):
                    seen = moment
        return seen - self._started

    def press(self, key, wait=0.5):
        """Send a key by its name in `KEYS`, or any text, and read the repaint."""
        pressed = perf_counter()
        os.write(self._pty, KEYS.get(key, key).encode())
        return self._show(self._burst(wait), pressed)

    def listen(self, seconds):
        """Read whatever the program writes unasked."""
        start, chunks = perf_counter(), []
        while chunk := self._read(start + seconds - perf_counter()):
            chunks.append((perf_counter(), chunk))
        return self._show(chunks, start)

    def wait_for_exit(self):
        """Read to the end of the output, and return the exit status."""
        self.listen(PATIENCE)
        return self.process.wait(PATIENCE)

    def resident_bytes(self):
        status = Path(f"/proc/{self.process.pid}/status")
        if status.exists():
            return 1024 * int(status.read_text().partition("VmRSS:")[2].split()[0])
        return 1024 * int(
            subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        )

    def _burst(self, wait):
        """Timed chunks up to the next silence. Parsing them comes later: it is slow."""
        chunks, deadline = [], perf_counter() + PATIENCE
        while perf_counter() < deadline and (chunk := self._read(QUIET if chunks else wait)):
            chunks.append((perf_counter(), chunk))
        return chunks

    def _read(self, wait):
        if wait <= 0 or not select.select([self._pty], [], [], wait)[0]:
            return b""
        try:
            return os.read(self._pty, 65536)
        except OSError:  # how Linux says that the program has closed its terminal
            return b""

    def _show(self, chunks, since):
        data = b"".join(chunk for _, chunk in chunks)
        self._stream.feed(data)
        return Output(len(data), chunks[-1][0] - since if chunks else 0.0)
