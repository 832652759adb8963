"""Starting quickly, and stopping quietly if that is interrupted."""

import gc
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130


@contextmanager
def importing() -> Iterator[None]:
    """Imports make a great many objects and no garbage, so collecting them only wastes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def ending_on_interrupt() -> Iterator[None]:
    """For work that leaves nothing to tidy up.

    Python prints a `KeyboardInterrupt` that lands in a finaliser, and turns one that lands in the
    making of a class into another error.
    """
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
