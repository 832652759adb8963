"""The scenes of `scenes.py`, with the Exiles and Partisans deck."""

from functools import partial

from tests.engine.root import scenes

birdsong = partial(scenes.birdsong, cards="exiles")
daylight = partial(scenes.daylight, cards="exiles")
evening = partial(scenes.evening, cards="exiles")

FOX, RABBIT, MOUSE, BIRD = "foxfolk_steel", "bake_sale", "investments", "arms_trader"
"""Cards that matter for their suit alone."""

LEAGUE, BUREAU = "league_of_adventurous_mice", "propaganda_bureau"
EMIGRE, COFFINS = "eyrie_emigre", "coffin_makers"
