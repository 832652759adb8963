"""A guided turn as the Hundreds."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "hundreds"
round = 2
next_dice = [[2, 0]]
[marquise]
keep = 1
sawmill = [1, 11]
workshop = 5
recruiter = 12
warriors = { 1 = 2, 5 = 1, 9 = 1, 10 = 1, 11 = 1, 12 = 1 }
[hundreds]
stronghold = 3
warlord = 3
mob = 11
mood = "rowdy"
warriors = { 3 = 3, 7 = 1 }
hand = ["investments", "foxfolk_steel"]
ruin_items = { 6 = "hammer", 10 = "bag", 11 = "boot", 12 = "sword" }
next_mob_rolls = ["rabbit"]
"""

LESSON = Lesson(
    "Root: the Hundreds",
    "Mobs, moods and the warlord",
    Options(("marquise", "hundreds"), position=_POSITION),
    (
        Stage(
            "In Birdsong your mob (¡) in 11 razed a sawmill, dug a boot out of the ruin, and "
            "spread to 3. Then your warlord (♚) and stronghold (h) recruited. Each turn he takes "
            "a new mood, but each item in your Hoard rules one out.",
            "Choose Wrathful, for an extra hit when he attacks.",
            ("mood wrathful",),
        ),
        Stage(
            "Items make you stronger: the boot raised your Command to 2. Each command is a move, "
            "a battle or a build. A stronghold costs a matching card, and recruits every turn.",
            "Build a stronghold in 7.",
            ("build stronghold 7", "spend investments"),
        ),
        Stage(
            "You score by oppressing: each Evening, count the clearings that you rule with no "
            "enemy piece there. One or two give 1 point, and three give 2. Nobody is in 6.",
            "Move 1 warrior from 3 to 6.",
            ("move 1 3 6",),
        ),
        Stage(
            "After the commands, the warlord advances once for each point of Prowess. An advance "
            "is a move with him, and then a battle where he stands.",
            "Lead all 5 to 11, and battle the Marquise.",
            ("lead 5 3 11", "battle 11 marquise"),
        ),
        Stage(
            "In Evening, a card incites a mob in a matching clearing where you have a warrior. It "
            "razes in your next Birdsong, unless an enemy removes it first. 6 has a ruin.",
            "Incite a mob in 6.",
            ("incite 6",),
        ),
    ),
    "You oppress four clearings, for 2 points. Items also come from crafting, in place of the "
    "card's points, and from looting in battle. Only a battle can remove the warlord, and then you "
    "anoint another.",
    "hundreds",
)
