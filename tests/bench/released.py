"""The code of the first release, run beside today's."""

import json
import sys
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen, check_output, run
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parents[2]
RELEASED = "15dd75b"

# It keeps a game of its own in step with ours: the seed gives both the same cards and dice.
BOTS = """
import json, sys
from engine.bots import decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES

root = GAMES["root"]
for line in sys.stdin:
    seed, board, levels = json.loads(line)
    state, chance, depth = root.start(root.options_type(map=board)), Chance(seed), 0
    while seat := root.actor(state):
        if seat == CHANCE:
            event = root.roll(state, chance)
        elif seat in levels:
            event = decided(decision(root, state, levels[seat], chance, depth))[0].move
            print(root.spell(event), flush=True)
        else:
            event = root.parse(input())
        root.apply(state, event)
        depth += 1
"""


@cache
def released_code():
    """A folder that lasts as long as this process."""
    folder = TemporaryDirectory()
    archive = check_output(["git", "archive", RELEASED, "engine"], cwd=PROJECT)
    run(["tar", "-x", "-C", folder.name], input=archive, check=True)
    return folder


def running(program, folder):
    return Popen([sys.executable, "-c", program], cwd=folder, stdin=PIPE, stdout=PIPE, text=True)


class ReleasedBots:
    """Some of the seats in one base game."""

    def __init__(self, setup, levels):
        self._process = _bots()
        self.tell(json.dumps([setup.seed, setup.options.map, levels]))

    def tell(self, text):
        print(text, file=self._process.stdin, flush=True)

    def move(self):
        return self._process.stdout.readline().strip()


@cache
def _bots():
    return running(BOTS, released_code().name)
