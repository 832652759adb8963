"""A guided look at three landmarks."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_TABLE = """
phase = "daylight"
landmarks = { black_market = 1, treetop = 2, forge = 8 }
black_market = ["anvil", "sappers", "cobbler"]
treetop = ["roost"]
next_cards = ["ambush_fox"]
next_dice = [[2, 0]]
[marquise]
keep = 1
sawmill = 1
workshop = 8
warriors = { 1 = 1, 2 = 3, 8 = 1 }
hand = ["bake_sale"]
[eyrie]
roost = [2, 3]
warriors = { 2 = 1, 3 = 5 }
"""

LANDMARKS_LESSON = Lesson(
    "Root: landmarks",
    "The Market, the Forge and the Treetop",
    Options(("marquise", "eyrie"), position=_TABLE),
    (
        Stage(
            "A landmark (⌂) is nobody's, and anybody may use it. The Black Market, in 1, has three "
            "cards face down. Once a turn, with a piece there, you may trade a card for one of "
            "them. That does not use an action.",
            "At the Black Market, take from stall 1. You leave Bake Sale.",
            ("trade 1 bake_sale",),
        ),
        Stage(
            "You got an Anvil, which makes a hammer. The Legendary Forge, in 8, keeps the hammer "
            "and three other items. Only a player with a piece there can craft them, and that "
            "player also scores 1 more point and draws a card.",
            "Craft Anvil.",
            ("craft anvil",),
        ),
        Stage(
            "The Elder Treetop gives clearing 2 one more slot, which the map marks with ⌂. The "
            "Eyrie have their roost (n) in it. Removing a building from that slot scores 2 points "
            "instead of 1.",
            "Battle the Eyrie in 2.",
            ("battle 2 eyrie",),
        ),
    ),
    "There are nine landmarks, and a game has one or two if you ask for them in New game. The last "
    "players place them before anybody sets up. Press {look} and point at one to read about it.",
    "marquise",
)
