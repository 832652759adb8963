"""Starting quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Imports make a great many objects and no garbage, so collecting them only wastes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
