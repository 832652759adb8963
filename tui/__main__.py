"""Where `weald` starts."""

import os
import sys
from importlib import import_module

INTERRUPTED = 130


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the bots' sums are too small to share out
    try:  # imports are most of the start, so that is where an early Ctrl-C lands
        from tui.startup import ending_on_interrupt, importing

        with ending_on_interrupt(), importing():
            module = import_module("tui.cli.commands" if sys.argv[1:] else "tui.cli.running")
        return int(module.main())
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
