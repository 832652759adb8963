"""Root from a position written in TOML, played by move text."""

from functools import cache

import pytest

from engine.bots import RANDOM
from engine.game import Refusal
from engine.log import Setup
from engine.registry import GAMES
from engine.root.game import Options
from engine.root.position import read_position
from engine.session.table import Table

ROOT = GAMES["root"]
SIX = ("marquise", "eyrie", "alliance", "vagabond", "riverfolk", "lizards")


class Play:
    """Every seat is human. `play.eyrie` is that faction's player as it now stands."""

    def __init__(self, position="", seed=0, options=None):
        if options is None:
            laid_out = read_position(position)
            options = Options(tuple(laid_out.players), laid_out.map.name, position=position)
        self.table = Table(Setup(ROOT, options, dict.fromkeys(options.factions, "human"), seed))
        self.table.advance()

    def __getattr__(self, seat):
        return self.state.players[seat]

    def __call__(self, *moves):
        for move in moves:
            self.table.play(self.to_act, ROOT.parse(move, self.table.legal(self.to_act)))
        return self

    @property
    def state(self):
        return self.table.history.state

    @property
    def to_act(self):
        return self.table.to_act

    def legal(self, verb=""):
        """The texts of the legal moves, or of those with one verb."""
        texts = map(ROOT.spell, self.table.legal(self.to_act))
        return {text for text in texts if verb in ("", text.split()[0])}

    def refusal(self, move):
        with pytest.raises(Refusal) as caught:
            self(move)
        return str(caught.value)

    def log(self, seat=None):
        return [effect.sentence() for effect in self.table.story(seat) if effect.sentence()][::-1]


def daylight(position, seed=0):
    """A position that opens in the Daylight of its first faction."""
    return Play(f'phase = "daylight"\n{position}', seed)


@cache
def random_game(seed, seats=SIX):
    table = Table(Setup(ROOT, Options(seats, low_reach=True), dict.fromkeys(seats, RANDOM), seed))
    table.advance()
    return table
