"""The scenes of `scenes.py`, with the Squires and Disciples deck."""

from functools import partial

from tests.engine.root import scenes

birdsong = partial(scenes.birdsong, cards="squires")
daylight = partial(scenes.daylight, cards="squires")
evening = partial(scenes.evening, cards="squires")

FOX, FOX2 = "foxfolk_steel", "protection_racket"
RABBIT, MOUSE, MOUSE2, BIRD = "bake_sale", "investments", "sword", "arms_trader"
"""Cards that matter for their suit alone: none can be crafted with a single piece."""


def asked(play):
    return play.to_act, type(play.state.stack[-1]).__name__
