"""A guided turn as the Keepers."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "keepers"
round = 2
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = { 1 = 2, 5 = 1, 9 = 1, 10 = 1, 12 = 1 }
[keepers]
warriors = { 3 = 4, 7 = 3 }
hand = ["investments", "command_warren"]
next_relics = ["tablet_3"]
retinue = { move = ["retainer"], delve = ["retainer"], recover = ["retainer", "anvil"] }
[keepers.forests]
1_2_5_10 = ["figure", "jewelry", "jewelry"]
1_9_10_12 = ["figure", "tablet"]
2_6_10_11_12 = ["jewelry", "tablet"]
3_6_11 = ["figure"]
3_7_11_12 = ["tablet"]
4_7_8_12 = ["jewelry"]
4_9_12 = ["figure", "tablet"]
"""

LESSON = Lesson(
    "Root: the Keepers in Iron",
    "Relics, waystations and the Retinue",
    Options(("marquise", "keepers"), position=_POSITION),
    (
        Stage(
            "The Keepers (K) score relics from the forests: figures ◆, tablets ▮ and jewelry ◊. "
            "Each must reach a waystation (y) that shows its type. In Birdsong a warrior can "
            "become one. A tablet lies next to 7.",
            "Encamp in 7, with tablet up and figure beneath.",
            ("encamp 7 tablet figure",),
        ),
        Stage(
            "A card that matches a waystation recruits two warriors there. But do not crowd: in "
            "Evening, each clearing with four or more loses one.",
            "Recruit in 7, and then end Birdsong.",
            ("recruit 7", "done"),
        ),
        Stage(
            "In Daylight each card of your Retinue gives one action in a clearing of its suit. "
            "You start with a bird in each of three columns. The first is Move. It pays to rule "
            "the clearings around a forest.",
            "Move 2 warriors from 3 to 11.",
            ("move 2 3 11",),
        ),
        Stage(
            "The second column battles any enemy there, then delves. A relic is worth 1, 2 or 3, "
            "and if you rule fewer clearings than that around its forest, you lose the card. You "
            "rule 3, 7 and 11, so you are safe.",
            "Delve the tablet into 7.",
            ("delve 7 3_7_11_12 tablet",),
        ),
        Stage(
            "The third column moves again, or recovers: you score the relic's value. Now it is "
            "clearings of this suit that count. You rule only two mouse clearings, so 3 points "
            "will cost you the bird.",
            "Recover the tablet.",
            ("recover 7 tablet_3",),
        ),
        Stage(
            "In Evening you may add any cards from your hand to the Retinue, up to ten in all. "
            "You will lose cards as you score, so keep adding them.",
            "Add your rabbit card to Move or Recover.",
            ("gather recover command_warren",),
        ),
    ),
    "Each waystation draws you one more card, and each set of the three types scores 2 more. A "
    "warrior who moves can carry a relic, and beside one he ignores a battle's first hit. Guard "
    "them: an enemy scores 2 for a relic, and puts it in any forest.",
    "keepers",
)
