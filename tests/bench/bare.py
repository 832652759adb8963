"""B, the unit of every budget for time: what a bare Textual app takes to draw its first frame."""

import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

BARE = (sys.executable, "-m", "tests.bench.bare_app")


def cpu_seconds(terminal):
    """All that the program's threads have used, ended ones too. The clock's number is Linux's."""
    return time.clock_gettime(~terminal.process.pid << 3 | 2)


def first_frame_seconds(command, **options):
    """CPU time until the footer is drawn and the program falls silent."""
    with TemporaryDirectory() as home, Terminal(command, home, **options) as terminal:
        terminal.wait_for("quit", row=-1)
        return cpu_seconds(terminal)


def bare_seconds(runs=3):
    """Taken afresh beside each figure, as a shared machine's speed drifts by the minute."""
    return median(first_frame_seconds(BARE) for _ in range(runs))
