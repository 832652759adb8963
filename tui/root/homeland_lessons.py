"""Guided looks at the Gorge and the Marsh."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_TABLE = """
phase = "daylight"
suits = [
    "fox", "fox", "mouse", "rabbit", "mouse", "fox",
    "mouse", "rabbit", "fox", "mouse", "rabbit", "rabbit",
]
[marquise]
keep = 1
sawmill = 1
warriors = { 1 = 4, 10 = 2 }
hand = ["bake_sale"]
[eyrie]
roost = [3, 12]
warriors = { 3 = 6 }
"""
_SEATS = ("marquise", "eyrie")

GORGE_LESSON = Lesson(
    "Root: the Gorge",
    "The dam, the tunnel and the bridge",
    Options(_SEATS, "gorge", position='map = "gorge"' + _TABLE),
    (
        Stage(
            "A double line is a path that runs above the others. The dam joins 10 to 6, and the "
            "bridge joins 9 to 7. Each is one move, like any path.",
            "March 2 warriors along the dam, from 10 to 6.",
            ("march", "move 2 10 6"),
        ),
        Stage(
            "Paths that cross do not join, so you could not have turned off the dam into 11 or "
            "12. The way to the floor of the gorge is from 1 or 5.",
            "Use the second move to take 3 warriors from 1 to 11.",
            ("move 3 1 11",),
        ),
        Stage(
            "From 11, a tunnel runs under the dam to 12, where the Eyrie have left a roost (n) "
            "unguarded.",
            "March 3 warriors from 11 to 12, then end the march.",
            ("march", "move 3 11 12", "done"),
        ),
        Stage(
            "From 12, two paths lead on under the bridge, to 8 and to 3. So the Eyrie's army in 3 "
            "is next door, but nobody on the bridge or the dam can reach you in one move.",
            "Battle the Eyrie in 12.",
            ("battle 12 eyrie",),
        ),
    ),
    "The dam and the tunnel part the forests beside them, as other paths do. The bridge parts "
    "none: a forest runs on beneath it.",
    "marquise",
)

MARSH_LESSON = Lesson(
    "Root: the Marsh",
    "Floods, and room for six",
    Options(_SEATS, "marsh", position='map = "marsh"\nflooded = [6, 11, 13]' + _TABLE),
    (
        Stage(
            "With four players or fewer, three of the Marsh's fifteen clearings are flooded (∼) "
            "for the whole game. Nothing can stop in a flood, but a path runs on across it. With "
            "11 under water, 1 and 14 are neighbours.",
            "March 3 warriors from 1 to 14.",
            ("march", "move 3 1 14"),
        ),
        Stage(
            "The dotted line from 15 ends in the water, so it leads nowhere. Across the flood at "
            "13 the path forks, and each of 3, 12 and 14 is one move from the other two.",
            "Use the second move to take 3 warriors from 14 to 12.",
            ("move 3 14 12",),
        ),
        Stage(
            "The floods make short cuts. On the dry map this would have taken three moves, and "
            "the Eyrie did not expect you: their roost (n) is unguarded.",
            "Battle the Eyrie in 12.",
            ("battle 12 eyrie",),
        ),
    ),
    "Chance picks the floods for each game: 6 or 8, 10 or 11, and 12 or 13. With five or six "
    "players nothing floods, and Foxburrow, Mousehold and Rabbittown stand on the map.",
    "marquise",
)
