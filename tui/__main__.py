"""Where `weald` starts."""

import sys

INTERRUPTED = 130


def main() -> int:
    try:  # imports are most of the start, so that is where an early Ctrl-C lands
        from tui.startup import ending_on_interrupt, importing

        with ending_on_interrupt(), importing():
            from tui.cli import commands
        return commands.main()
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
