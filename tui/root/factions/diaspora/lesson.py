"""A guided turn as the Diaspora."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "diaspora"
round = 3
next_dice = [[2, 0]]
[marquise]
keep = 1
sawmill = [1, 9]
workshop = 9
recruiter = 10
warriors = { 1 = 2, 5 = 1, 9 = 2, 10 = 2 }
[eyrie]
roost = [3, 6]
warriors = { 3 = 4, 6 = 2 }
[diaspora]
score = 3
warriors = { 4 = 2, 7 = 3, 11 = 2 }
peaceful_enclave = 7
militant_enclave = 4
hand = ["investments", "scouting_party"]
pond = ["stewards"]
"""

LESSON = Lesson(
    "Root: the Lilypad Diaspora",
    "Enclaves, in peace and in arms",
    Options(("marquise", "eyrie", "diaspora"), position=_POSITION),
    (
        Stage(
            "The Diaspora (F) score with Peaceful enclaves (◔), and recruit at Militant ones (†). "
            "Any enclave makes its clearing frog, and a Militant one covers its own suit. In "
            "Birdsong you rally a warrior at each Militant enclave, or else make peace there.",
            "Rally.",
            ("rally",),
        ),
        Stage(
            "Daylight gives three actions. To settle, name a clearing and move in from any of its "
            "neighbours. Rivers are paths for you. Then battle there, or place a Peaceful enclave "
            "if you rule it.",
            "Settle in 11: move in 1 warrior from 7, then place an enclave.",
            ("settle 11", "move 1 7 11", "place peaceful_enclave 11"),
        ),
        Stage(
            "One action can gather warriors from several sides, with one move from each "
            "neighbour. Both 4 and 7 are next to 8.",
            "Settle in 8: move in 1 from 4 and 1 from 7, then place an enclave.",
            ("settle 8", "move 1 4 8", "move 1 7 8", "place peaceful_enclave 8"),
        ),
        Stage(
            "Provoking puts a Militant enclave on the river or beside your warrior, with no need "
            "to rule. Every Militant enclave then gains a warrior. It costs a random card, and in "
            "Evening you must battle at each Militant enclave where there is an enemy.",
            "Provoke in 5.",
            ("provoke 5",),
        ),
        Stage(
            "Evening has come, and you have fought in 5. Now one card scores 1 for each Peaceful "
            "enclave in a clearing of its suit. Both 7 and 11 are mouse.",
            "Integrate with your mouse card.",
            ("integrate",),
        ),
        Stage(
            "You bring 14 frog cards to the deck, for everybody. Discarded ones lie face up in "
            "the Pond, and anybody who draws may take its top card as their first.",
            "Draw Stewards from the Pond.",
            ("pond stewards",),
        ),
    ),
    "More Peaceful enclaves bring more points and more cards, but they are easily upset. If an "
    "enemy attacks one, every Peaceful enclave beside a piece of theirs turns Militant. Enemies "
    "may negotiate to turn one back, and pay its ruler a card.",
    "diaspora",
)
