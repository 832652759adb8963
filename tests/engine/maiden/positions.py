"""Games of The Maiden in the Forest started from a ring in the rules' notation."""

from engine.maiden.events import Dawn, Deal
from engine.maiden.game import Maiden, Options
from engine.maiden.ring import write_ring

GAME = Maiden()

CODES = ["Rb", "Rf", "Rc", "Yl", "Yf", "Yc", "Gl", "Gb", "Gc", "Vl", "Vb", "Vf"]
"""F2."""


def matches(one, other):
    """F3, on the notation alone."""
    return one[0] == other[0] or one[1] == other[1]


def ring_of(trees):
    """A ring that is dormant but for these trees, given by hour."""
    return " ".join(trees.get(hour, "--") for hour in range(1, 13))


class Position:
    def __init__(self, ring, blocked="leaf", *, day=1, **options):
        ring = ring_of(ring) if isinstance(ring, dict) else ring
        self.state = GAME.start(Options(deal=ring, **options))
        GAME.apply(self.state, Deal(write_ring(self.state.ring)))
        for _ in range(day - 1):
            self.dawn(blocked).play("dusk", "sleep")
        self.dawn(blocked)

    def dawn(self, blocked):
        assert GAME.objection(self.state, Dawn(blocked)) is None
        GAME.apply(self.state, Dawn(blocked))
        return self

    def play(self, *moves):
        for text in moves:
            assert self.refusal(text) is None
            assert GAME.parse(text) in GAME.legal(self.state)
            GAME.apply(self.state, GAME.parse(text))
        return self

    def refusal(self, text):
        return GAME.objection(self.state, GAME.parse(text))

    def offered(self, name):
        """The hours of the legal moves of one object or pattern."""
        moves = (GAME.spell(move).split() for move in GAME.legal(self.state))
        return {tuple(map(int, hours)) for first, *hours in moves if first == name}

    @property
    def ring(self):
        return write_ring(self.state.ring)
