"""A guided turn as the Knaves."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "knaves"
round = 2
next_dice = [[2, 1]]
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 10
items = ["coins"]
warriors = { 1 = 2, 5 = 1, 9 = 2, 10 = 1, 12 = 1 }
[knaves]
captains = { thief = "4_9_12", ranger = "3_6_11", vagrant = 7 }
retired = ["vagrant"]
face_down = ["tea", "coins"]
warriors = { 7 = 1 }
forests = { 4_9_12 = 1, 3_6_11 = 1 }
prisoners = { 3_7_11_12 = "marquise" }
acclaim = 7
hand = ["investments"]
"""

LESSON = Lesson(
    "Root: the Knaves",
    "Captains, Prisoners and acclaim",
    Options(("marquise", "knaves"), position=_POSITION),
    (
        Stage(
            "You have three Captains (♞), and one acts each turn. The Vagrant has had his. The "
            "Thief waits with a Skunk in the forest between 4, 9 and 12, where nobody can attack.",
            "Ready the Thief.",
            ("ready thief",),
        ),
        Stage(
            "He has four actions. Each item in your Stash pays for a special one, whoever brought "
            "it. With the crossbow he leaves a forest, battles, and ignores the first hit.",
            "Skirmish in 9, and take the Skunk.",
            ("skirmish 9 marquise", "run 2 9"),
        ),
        Stage(
            "When your Captain attacks, one warrior that you hit becomes a Prisoner, shown as (M). "
            "Each forest holds one. After the battle he wins an acclaim (☆) in the clearing.",
            "Hold the Prisoner in the forest between 4, 9 and 12.",
            ("imprison marquise 4_9_12",),
        ),
        Stage(
            "You rule 9 now, so you can take a path from it. Once a turn he may Filch a crafted "
            "item from an enemy who has a piece in his clearing.",
            "Move both to 12, and filch her coins. Then stay.",
            ("run 2 12", "filch marquise coins", "skip"),
        ),
        Stage(
            "An item that you gain can be used at once. Coins, tea and hammers win acclaim without "
            "a fight, and a Gift of coins also draws a card.",
            "Use your last action for a Gift.",
            ("gift",),
        ),
    ),
    "Each Evening you score 1 for every two Prisoners, and 1 for every two acclaim: 2 points now. "
    "Once all three Captains have acted, your items turn face up again, but the enemy with the "
    "most Prisoners may free some.",
    "knaves",
)
