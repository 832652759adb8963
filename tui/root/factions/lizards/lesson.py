"""A guided turn as the Cult."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "lizards"
round = 2
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = { 1 = 2, 5 = 1, 9 = 1, 10 = 1, 12 = 1 }
[eyrie]
roost = [2, 6]
warriors = { 2 = 4, 6 = 2 }
[lizards]
rabbit_garden = 3
warriors = { 3 = 4, 7 = 1, 11 = 1 }
outcast = "fox"
acolytes = 3
lost_souls = ["bake_sale", "cobbler", "anvil"]
hand = ["command_warren", "sword", "investments", "armorers"]
"""

LESSON = Lesson(
    "Root: the Lizard Cult",
    "The Outcast, gardens and rituals",
    Options(("marquise", "eyrie", "lizards"), position=_POSITION),
    (
        Stage(
            "All that anyone discards joins the Lost Souls. Each Birdsong their commonest suit "
            "becomes the Outcast: now rabbit. In its clearings the Cult (L) spends acolytes to "
            "move, battle, or replace enemy pieces.",
            "Sanctify the workshop in 5.",
            ("sanctify 5 workshop",),
        ),
        Stage(
            "A garden (g) rules its clearing, whoever else is there. In Daylight each card "
            "performs one ritual. Most only reveal it, and it comes back in Evening. Recruit puts "
            "a warrior in any clearing of the card's suit.",
            "Recruit in 11 with the Sword, a mouse card.",
            ("recruit 11 sword",),
        ),
        Stage(
            "Build puts a garden in a matching clearing that you rule. Guard your gardens: each "
            "that is removed costs you a card at random.",
            "Build a garden in 11 with your other mouse card.",
            ("build 11 investments",),
        ),
        Stage(
            "Score is the one ritual that spends its card. It takes two gardens of the suit, and "
            "you have two in rabbit clearings. Each suit scores once a turn.",
            "Score with the rabbit card.",
            ("score command_warren",),
        ),
        Stage(
            "In a ritual a bird matches nothing. It can only be sacrificed, for an acolyte. Your "
            "warriors who fall defending become acolytes too.",
            "Sacrifice the bird card.",
            ("sacrifice armorers",),
        ),
    ),
    "In Evening the revealed cards come back, and your gardens of the Outcast's suit can craft. "
    "If the Lost Souls bring no new Outcast, the old one is Hated, and each conspiracy costs one "
    "less. The panel foretells the next turn's.",
    "lizards",
)
