"""Games of One for Sorrow started from a deck in the rules' notation."""

import re

from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import write_deck
from engine.sorrow.events import Deal
from engine.sorrow.game import Options, Sorrow, difficulty_of

GAME = Sorrow()


def filled(sketch):
    """A whole deck: `...` stands for the missing Magpies, face down, then any missing T and S."""
    named = set(map(int, re.findall(r"\d+", sketch)))
    rest = [f"({number})" for number in range(1, 14) if number not in named]
    rest += [] if re.search("[TCX]", sketch) else ["T"]
    rest += [] if "S" in sketch else ["S"]
    return sketch.replace("...", " ".join(rest))


class Position:
    def __init__(self, sketch, cards=HOUSE):
        deal = filled(sketch)
        self.state = GAME.start(Options(difficulty_of(deal, cards), deal, cards))
        self.effects = list(GAME.apply(self.state, Deal(deal)))

    def play(self, *moves):
        for text in moves:
            assert self.refusal(text) is None
            assert text in self.legal
            self.effects += GAME.apply(self.state, GAME.parse(text))
        return self

    def refusal(self, text):
        return GAME.objection(self.state, GAME.parse(text))

    def top(self, count):
        return write_deck(self.state.deck[:count])

    def bottom(self, count):
        return write_deck(self.state.deck[-count:])

    @property
    def deck(self):
        return write_deck(self.state.deck)

    @property
    def phase(self):
        return self.state.phase

    @property
    def legal(self):
        return [GAME.spell(move) for move in GAME.legal(self.state)]

    @property
    def view(self):
        return GAME.view(self.state, "player")
