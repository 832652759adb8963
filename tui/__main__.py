"""Where `weald` starts."""

import sys

from tui.startup import importing


def main() -> int:
    with importing():
        from tui import cli
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
