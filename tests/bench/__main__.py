"""Measure Weald against its budgets: python -m tests.bench [NAME ...]"""

import os
import platform
import sys
from importlib import import_module

from engine.words import listing
from tests.bench.figure import HEADING

# Each part's module and function. A module is imported only if one of its parts is run.
USUAL = {
    "start": "app.start",
    "keys": "app.keys",
    "screens": "app.screens",
    "rest": "app.rest",
    "tree": "tree.tree",
    "root": "root.engine",
    "saves": "root.saves",
    "ssh": "ssh.crowd",
}
BENCHMARKS = USUAL | {
    "soak": "soak.soak",
    "rootlog": "rootlog.rootlog",
    "solo": "solo.solo",
    "review": "review.review",
    "normal": "bots.normal",
    "draft": "bots.draft",
    "hard": "bots.hard",
    "hardest": "bots.hardest",
    "factions": "bots.factions",
    "wins": "bots.wins",
    "kills": "kills.kills",
    "monkey": "monkey.monkey",
    "fuzz": "fuzz.fuzz",
    "growth": "growth.growth",
    "visits": "visits.visits",
}


def main(names):
    """Exits with 1 if a budget is missed, and with 2 on an unknown name."""
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(f"No benchmark {listing(unknown)}: try {listing(BENCHMARKS, 'or')}.", file=sys.stderr)
        return 2
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n\n{HEADING}")
    missed = False
    for name in names or USUAL:
        module, _, function = BENCHMARKS[name].partition(".")
        for figure in getattr(import_module(f"tests.bench.{module}"), function)():
            print(figure.row(), flush=True)
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
