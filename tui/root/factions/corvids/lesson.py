"""A guided turn as the Corvids."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "corvids"
round = 3
[marquise]
keep = 1
sawmill = [1, 9]
workshop = 5
recruiter = 10
warriors = { 1 = 2, 5 = 1, 9 = 2, 10 = 1 }
[eyrie]
roost = [3, 7]
warriors = { 3 = 4, 7 = 3 }
[corvids]
score = 1
warriors = { 2 = 1, 6 = 1, 9 = 1 }
extortion = 2
face_down = { 9 = "bomb", 4 = "raid" }
hand = ["protection_racket", "investments"]
"""

LESSON = Lesson(
    "Root: the Corvid Conspiracy",
    "Plots, flips and tricks",
    Options(("marquise", "eyrie", "corvids"), position=_POSITION),
    (
        Stage(
            "The Corvids (C) lay plots face down. Rivals see only ?, and you also see the sign "
            "of its type. In Birdsong you may flip a plot beside your warrior, and score 1 for "
            "each plot that is then face up. A bomb (¤) also removes every enemy piece there.",
            "Flip the bomb in 9.",
            ("flip 9",),
        ),
        Stage(
            "That scored 2 for the bomb and your face-up extortion (¢), and more for what it "
            "removed. Last in Birdsong, one card recruits a warrior in every clearing of its suit.",
            "Recruit with the fox card.",
            ("recruit fox protection_racket",),
        ),
        Stage(
            "Daylight gives three actions. A plot costs one warrior, and each further plot that "
            "turn costs one more. Leave a warrior to flip it. A face-up snare (§) stops enemies "
            "placing pieces in its clearing, or moving out.",
            "Plot a snare in 6.",
            ("plot 6 snare",),
        ),
        Stage(
            "A rival beside a face-down plot may expose it by guessing its type, and a wrong guess "
            "gives you a card. Keep them guessing with a trick, which swaps two plots. A raid (») "
            "brings warriors all around when an enemy's attack removes it.",
            "Trick: swap the plots in 4 and 6.",
            ("trick 4 6",),
        ),
        Stage(
            "You can move without ruling either end. Your snare in 4 will need a warrior to flip "
            "it.",
            "Move the warrior from 8 to 4.",
            ("move 1 8 4",),
        ),
    ),
    "In Evening you draw a card, and one more for each face-up extortion. Or you may exert: give "
    "up the draw for a fourth action. When you defend beside a face-down plot, you deal an extra "
    "hit. Plots that stay face up make every later flip worth more.",
    "corvids",
)
