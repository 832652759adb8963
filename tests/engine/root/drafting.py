"""Drafts and advanced setups in which the test, and not the seed, deals the seats and the pool.

The map is Autumn unless one is named. Its edge runs 1, 5, 2, 6, 3, 7, 8, 4, 9. Inside it, 10
adjoins 1, 2 and 12; 11 adjoins 3, 6 and 12; and 12 also adjoins 4, 7 and 9.
"""

from functools import cache

from engine.bots import RANDOM
from engine.chance import Chance
from engine.game import CHANCE
from engine.log import Played, Setup
from engine.root.factions import FACTIONS, KINDS
from engine.root.game import Options
from engine.root.model.actions import Pooled, Seating
from engine.root.rules.advanced_setup import KeepThree
from engine.root.rules.draft import NUMBERS, Pick
from engine.session.table import Table
from tests.engine.root.playing import ROOT, Play


class Rigged(Play):
    def __init__(self, options, *outcomes):
        """Each outcome is used as soon as chance could give it."""
        people = dict.fromkeys(ROOT.seats(options), "human")
        self.table = table = Table(Setup(ROOT, options, people, 0))
        waiting = list(outcomes)
        while table.to_act == CHANCE:
            fits = waiting and not ROOT.objection(self.state, waiting[0])
            event = waiting.pop(0) if fits else ROOT.roll(self.state, Chance(0))
            table.restore(Played(len(table.history.nodes), table.history.cursor.number, event))
        assert not waiting

    def set_up(self, *moves):
        """Make these moves, and then any that finish that faction's setup."""
        seat = self.to_act
        self(*moves)
        while self.to_act == seat and not isinstance(self.state.stack[-1], Pick | KeepThree):
            self(min(self.legal()))
        return self

    @property
    def pool(self):
        return [card.name for card in self.state.pool.offered]


def draft(*cards, among=KINDS, **options):
    """One seat fewer than cards, in the order of their numbers. A card may be `vagabond thief`."""
    players, pool = len(cards) - 1, [Pooled(*it.split()) for it in cards]
    return Rigged(Options(among, drafters=players, **options), Seating(NUMBERS[:players]), *pool)


def advanced(*factions, **options):
    """They set up in the order given, so the last takes the first turn."""
    seats = tuple(it for it in FACTIONS if it in factions)
    return Rigged(Options(seats, advanced=True, low_reach=True, **options), Seating(factions[::-1]))


def dealt(players, seed, among=KINDS, **options):
    return Play(options=Options(among, drafters=players, **options), seed=seed)


@cache
def random_draft(seed, players=4, among=KINDS):
    """A whole game."""
    options = Options(among, advanced=True, drafters=players)
    table = Table(Setup(ROOT, options, dict.fromkeys(NUMBERS[:players], RANDOM), seed))
    table.advance()
    return table
