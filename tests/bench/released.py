"""The code of the first release, run beside today's."""

import json
import sys
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen, check_output, run
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parents[2]
RELEASED = "15dd75b"

# It keeps games of its own in step with ours: a seed gives both the same cards and dice.
BOTS = """
import json, sys
from itertools import count
from engine.bots import decided, decision
from engine.chance import Chance
from engine.game import CHANCE
from engine.registry import GAMES

root, games = GAMES["root"], {}


def game(seed, board, levels):
    state, chance = root.start(root.options_type(map=board)), Chance(seed)
    for depth in count():
        if (seat := root.actor(state)) == CHANCE:
            event = root.roll(state, chance)
        elif text := (yield):
            event = root.parse(text)
        else:
            event = decided(decision(root, state, levels[seat], chance, depth))[0].move
            print(root.spell(event), flush=True)
        root.apply(state, event)


for line in sys.stdin:
    match json.loads(line):
        case [seed, board, levels]:
            games[seed] = game(seed, board, levels)
            next(games[seed])
        case [seed, text]:
            games[seed].send(text)
        case [seed]:
            del games[seed]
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

    def __init__(self, seed, board, levels):
        self._process, self._seed = _bots(), seed
        self._send(board, levels)

    def tell(self, text):
        """Another seat's move."""
        self._send(text)

    def move(self):
        self._send(None)
        self._process.stdin.flush()
        return self._process.stdout.readline().strip()

    def leave(self):
        self._send()

    def _send(self, *words):
        print(json.dumps([self._seed, *words]), file=self._process.stdin)


@cache
def _bots():
    return running(BOTS, released_code().name)
