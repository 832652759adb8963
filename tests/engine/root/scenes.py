"""Positions short enough to sit inside a test: keywords in, a TOML position played out.

`daylight(marquise(keep=1), eyrie(), next_dice=[(3, 1)])` opens the Daylight of the first faction
named. The map is Autumn: foxes 1, 6, 8, 12; rabbits 3, 4, 5, 10; mice 2, 7, 9, 11.
"""

import json
from functools import partial

from engine.root.decks.standard import STANDARD
from engine.root.game import Options
from tests.engine.root.playing import Play

FOX, FOX2, FOX3 = "foxfolk_steel", "protection_racket", "stand_and_deliver"
RABBIT, RABBIT2 = "bake_sale", "cobbler"
MOUSE, MOUSE2, MOUSE3 = "investments", "sword", "scouting_party"
BIRD, BIRD2, BIRD3 = "arms_trader", "brutal_tactics", "royal_claim"
"""Cards that matter for their suit alone: none can be crafted with a single piece."""


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(it)}" for key, it in value.items()) + "}"
    return json.dumps(value)


def _table(seat, **keys):
    return seat, keys


def _scene(phase, *tables, **table):
    keys = {"phase": phase, "order": [seat for seat, _ in tables], **table, **dict(tables)}
    return Play("\n".join(f"{key} = {_toml(value)}" for key, value in keys.items()))


marquise = partial(_table, "marquise")
eyrie = partial(_table, "eyrie")
alliance = partial(_table, "alliance")
vagabond = partial(_table, "vagabond")
vagabond2 = partial(_table, "vagabond2")
lizards = partial(_table, "lizards")
riverfolk = partial(_table, "riverfolk")
duchy = partial(_table, "duchy")
corvids = partial(_table, "corvids")
hundreds = partial(_table, "hundreds")
keepers = partial(_table, "keepers")
council = partial(_table, "council")
diaspora = partial(_table, "diaspora")
knaves = partial(_table, "knaves")

birdsong = partial(_scene, "birdsong")
daylight = partial(_scene, "daylight")
evening = partial(_scene, "evening")

raiders = partial(eyrie, leader="builder", roost=3, crafted=["command_warren"])
"""An Eyrie that may battle as Daylight opens, with no leader's effect, and then waits at Move."""

idle_cats = partial(marquise, hand=["ambush_mouse"])
"""A Marquise whose card stops play in her Daylight, so that the turn before can be examined."""


def new_game(*factions, seed=0):
    return Play(options=Options(factions, low_reach=True), seed=seed)


def warriors(player):
    return {clearing: count for clearing, count in enumerate(player.warriors) if count}


def everything_but(*cards):
    """A hand that leaves a two-player game with no deck and no discards."""
    return [card for card in STANDARD.cards(2) if card not in cards]


def targets(play, verb):
    """The clearings that the legal moves with one verb end in."""
    return {int(text.split()[-1]) for text in play.legal(verb)}


def prompt(play):
    return play.table.view(None).prompt


def told(play, words, seat=None):
    """How many sentences of a seat's log hold these words."""
    return sum(words in sentence for sentence in play.log(seat))


def in_turmoil(play):
    return told(play, "fell into turmoil") == 1
