"""Guided looks at the Lake and the Mountain."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_TABLE = """
phase = "daylight"
suits = [
    "fox", "fox", "mouse", "rabbit", "mouse", "fox",
    "mouse", "rabbit", "fox", "mouse", "rabbit", "rabbit",
]
next_cards = ["anvil"]
[marquise]
keep = 1
sawmill = 1
warriors = { 1 = 4, 9 = 3 }
hand = ["bake_sale"]
[eyrie]
"""
_SEATS = ("marquise", "eyrie")

LAKE_LESSON = Lesson(
    "Root: the Lake",
    "The ferry",
    Options(_SEATS, "lake", position=f'map = "lake"{_TABLE}roost = [2, 7]\nwarriors = {{ 2 = 6 }}'),
    (
        Stage(
            "Clearings 1, 10, 11 and 12 lie on the lake. The ferry (◡) is moored at 1. Once a "
            "turn, a move from its clearing may end in any of the other three. As with any move, "
            "you must rule one end.",
            "March 3 warriors from 1 to 10.",
            ("march", "move 3 1 10"),
        ),
        Stage(
            "The ferry came with you, and the crossing drew you a card. It is grey now, because "
            "it has crossed this turn. It will wait at 10 for whoever wants it next, so think "
            "about where you leave it. Your march has a second move, which must go by a path.",
            "Move 1 warrior from 10 to 7.",
            ("move 1 10 7",),
        ),
        Stage(
            "By paths alone, 7 is three moves from your keep. With the ferry it took one march, "
            "and the Eyrie have left their roost (n) there unguarded.",
            "Battle the Eyrie in 7.",
            ("battle 7 eyrie",),
        ),
    ),
    "The ferry joins no clearings, so wood and sympathy cannot cross by it. On this map, corner 1 "
    "is opposite 2, and 3 is opposite 4.",
    "marquise",
)

MOUNTAIN_LESSON = Lesson(
    "Root: the Mountain",
    "Closed paths and the tower",
    Options(
        _SEATS, "mountain", position=f'map = "mountain"{_TABLE}roost = 3\nwarriors = {{ 3 = 6 }}'
    ),
    (
        Stage(
            "A broken line with a ╳ is a closed path, which nobody can use. Once in your Daylight, "
            "you may spend any card to open one, if you have a piece at one end. That scores 1 "
            "point, and does not use an action.",
            "Open the path from 9 to 5, with Bake Sale.",
            ("open 9 5 bake_sale",),
        ),
        Stage(
            "That path is now open to everybody, for good. The tower (Ψ) stands in clearing 10, "
            "the pass. Whoever rules the pass at the end of their own Evening scores 1 point.",
            "March 2 warriors from 9 to 10, then end the march.",
            ("march", "move 2 9 10", "done"),
        ),
    ),
    "You rule the pass, so this turn will end with another point. So will each later turn, until a "
    "rival takes it from you.",
    "marquise",
)
