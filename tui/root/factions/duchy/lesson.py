"""A guided turn as the Duchy."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "duchy"
round = 2
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = { 1 = 2, 5 = 1, 8 = 1, 9 = 1, 10 = 1, 12 = 1 }
[duchy]
score = 1
tunnel = 3
burrow = 3
ministers = ["marshal"]
warriors = { 3 = 2, 6 = 2, 7 = 2, 11 = 2 }
hand = ["foxfolk_steel", "protection_racket", "bake_sale", "sword", "investments"]
"""

LESSON = Lesson(
    "Root: the Underground Duchy",
    "The Burrow, tunnels and ministers",
    Options(("marquise", "duchy"), position=_POSITION),
    (
        Stage(
            "The Duchy (D) gather in the Burrow, a place beside the map. Daylight opens "
            "with two actions. Dig spends a card to open a tunnel (∩) in any clearing of its suit, "
            "and up to 4 warriors come up from the Burrow.",
            "Dig in 8 with Protection Racket, and bring up 3.",
            ("dig 8 protection_racket", "move 3 burrow 8"),
        ),
        Stage(
            "Build only reveals its card, which comes back in Evening. A market (m) draws you more "
            "cards, and a citadel (c) brings more warriors. Guard them: losing a building costs "
            "you your best minister.",
            "Build a market in 7 with the Sword, a mouse card.",
            ("build market 7 sword",),
        ),
        Stage(
            "Next comes Parliament, where each of your ministers may act once. The Marshal gives a "
            "move. Every clearing with a tunnel is next to the Burrow. It is at the top of the "
            "side panel, and its number is 0.",
            "Call on the Marshal, and move 1 from the Burrow to 3.",
            ("minister marshal", "move 1 burrow 3"),
        ),
        Stage(
            "Last, you may sway a new minister by revealing 2, 3 or 4 cards. Each needs its own "
            "clearing of its suit with a piece of yours. Your fox, rabbit and mouse are enough for "
            "a noble, which scores 2.",
            "Sway the Brigadier.",
            ("sway brigadier",),
        ),
    ),
    "From your next turn the Brigadier gives two moves or two battles. Lords take 4 cards, and "
    "score for you in every turn. In Evening the revealed cards come back, except for birds, and "
    "your buildings can craft.",
    "duchy",
)
