"""A guided turn as the second of two Vagabonds, who is the Adventurer."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "vagabond2"
phase = "daylight"
round = 2
[marquise]
keep = 1
sawmill = [1, 12]
recruiter = 9
wood = [12, 12]
warriors = { 1 = 2, 5 = 1, 9 = 1, 10 = 1, 12 = 3 }
[eyrie]
roost = 3
warriors = { 3 = 5, 7 = 1 }
[vagabond]
character = "arbiter"
place = 6
quests = ["errand_fox", "guard_duty_mouse", "expel_bandits_rabbit"]
[vagabond.ruin_items]
6 = ["bag", "boot"]
10 = ["bag", "hammer"]
11 = ["hammer", "sword"]
12 = ["boot", "sword"]
[vagabond2]
character = "adventurer"
place = 11
items = ["boot", "torch", "hammer", "tea"]
hand = ["codebreakers"]
"""

LESSON = Lesson(
    "Root: two Vagabonds",
    "Shared ruins, and the Adventurer",
    Options(("marquise", "eyrie", "vagabond", "vagabond2"), position=_POSITION),
    (
        Stage(
            "You are the second Vagabond (W). You share the quests with the first (V), and each "
            "ruin holds two items (#2). Exploring shows you both, and you take one. You may never "
            "hold two ruin items of one kind.",
            "Explore, and take the sword.",
            ("explore", "take sword"),
        ),
        Stage(
            "Only you know that a hammer is left in 11. Your board remembers it, and {look} shows "
            "it there. Two Vagabonds have no relationship: they can battle and aid each other, "
            "but neither scores for it.",
            "Move to 12.",
            ("walk 12",),
        ),
        Stage(
            "Each character has an ability. The Errand takes a tea and a boot, and your boot is "
            "spent. But once a turn the Adventurer can improvise: any item stands in for one of "
            "the two, and is damaged.",
            "Improvise the Errand, with the sword standing in. Take either reward.",
            ("improvise errand_fox", "damage sword", "reward"),
        ),
    ),
    "There are twelve characters. Your rival is the Arbiter, who scores by lending his swords to a "
    "defender. Others glide across the map, start other people's battles, or burn a clearing for "
    "good. Tab shows each in play, under Cards.",
    "vagabond2",
)
