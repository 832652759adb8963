"""A program in a real pseudo-terminal, with its screen read through pyte."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import tty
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
    """Use it in a `with` block, which ends the program if it is still running.

    A variable given as None is left out of the program's environment.
    """

    def __init__(self, command, home, *, columns=80, rows=24, **environment):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.received = b""
        """Every byte that the program has written."""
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
        environment = {name: value for name, value in environment.items() if value is not None}
        self._started = perf_counter()
        self.process = subprocess.Popen(
            command, cwd=PROJECT, env=environment, preexec_fn=lambda: os.login_tty(child_end)
        )
        os.close(child_end)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.hang_up()
        self.process.wait()

    def hang_up(self):
        if self._pty is not None:
            os.close(self._pty)
            self._pty = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._pty, (rows, columns))

    @property
    def modes(self):
        """The private modes that the program has set or reset, by number."""
        changes = re.findall(rb"\x1b\[\?(\d+)([hl])", self.received)
        return {int(number): change == b"h" for number, change in changes}

    @property
    def echoes(self):
        """Whether it shows what is typed and hands it over by the line, as a shell expects."""
        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        return termios.tcgetattr(self._pty)[tty.LFLAG] & wanted == wanted

    @property
    def text(self):
        if self.screen.dirty:  # pyte is slow to spell a screen out
            self._text = "\n".join(row.rstrip() for row in self.screen.display)
            self.screen.dirty.clear()
        return self._text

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

    def until(self, condition):
        """Read until a function holds, or a text is on screen, which may be so already."""
        holds = condition if callable(condition) else lambda: condition in self.text
        deadline = perf_counter() + PATIENCE
        while not holds():
            assert perf_counter() < deadline, f"No {condition!r}. The screen shows:\n{self.text}"
            self.listen(QUIET)

    def send(self, *keys):
        """Each is a key's name in `KEYS`, any text, or bytes."""
        for key in keys:
            os.write(self._pty, key if isinstance(key, bytes) else KEYS.get(key, key).encode())

    def press(self, key, wait=0.5):
        """Send a key, and read the repaint."""
        pressed = perf_counter()
        self.send(key)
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
            chunk = os.read(self._pty, 65536)
        except OSError:  # how Linux says that the program has closed its terminal
            return b""
        self.received += chunk
        return chunk

    def _show(self, chunks, since):
        data = b"".join(chunk for _, chunk in chunks)
        self._stream.feed(data)
        return Output(len(data), chunks[-1][0] - since if chunks else 0.0)
