"""A guided turn as the Council."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "council"
round = 3
next_dice = [[3, 2]]
[marquise]
keep = 1
sawmill = [1, 12]
workshop = 5
recruiter = 10
warriors = { 1 = 2, 5 = 1, 10 = 1, 12 = 2 }
[eyrie]
roost = [3, 7]
warriors = { 3 = 4, 7 = 3 }
[council]
score = 1
warriors = { 4 = 3, 7 = 1 }
closed_assembly = 7
loyalists = 4
hand = ["protection_racket", "investments"]
"""

LESSON = Lesson(
    "Root: the Twilight Council",
    "Assemblies, Loyalists and Banish",
    Options(("marquise", "eyrie", "council"), position=_POSITION),
    (
        Stage(
            "The Council (T) score for assemblies beside enemy buildings and tokens. In Birdsong, "
            "each card that you reveal allows one action where it matches. A new assembly may "
            "bring your Loyalists. You keep its card only if you then rule the clearing.",
            "Assemble in 12 with the fox card, and place all 4 Loyalists.",
            ("assemble 12", "reveal protection_racket", "deploy 4 12"),
        ),
        Stage(
            "An assembly starts Closed (ø). Your warriors beside one also help any rival who is "
            "attacked there by another. You can recruit in any clearing that a card matches, even "
            "one where you have nothing.",
            "Recruit in 7 with the mouse card.",
            ("recruit 7",),
        ),
        Stage(
            "In Evening each revealed card comes back, and may act at an assembly of its suit. "
            "Banish is a battle in which their die cannot hurt you. The warriors that you hit are "
            "not removed: you drive them to a clearing of your choice.",
            "Banish the Marquise from 12, and drive her warriors to 9.",
            ("banish 12 marquise", "drive 9"),
        ),
        Stage(
            "At the end of your turn, each assembly that you rule turns to govern (Ω). The Eyrie "
            "rule 7, but you can Agitate there. That spends the card, gains you a Loyalist, and "
            "makes the assembly govern.",
            "Agitate in 7.",
            ("agitate 7",),
        ),
    ),
    "Both assemblies will now govern beside an enemy building, and score 2. Rivals cannot place, "
    "remove or craft there, except in battle. They may entreat an assembly to close it, and you "
    "then gain a Loyalist or place yours there. A revealed bird can Empower, for a point.",
    "council",
)
