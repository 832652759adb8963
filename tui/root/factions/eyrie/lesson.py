"""A guided first turn as the Eyrie."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "eyrie",
    "The Decree, and roosts",
    "The Battle and Build cards each had one possible clearing, so they ran by themselves. "
    "Two roosts score 1 every Evening, and more score more. Add only what you can keep up: a "
    "red ! marks a card that is at risk.",
    Stage(
        "The Eyrie score their roosts, but obey a Decree that only grows. Each Birdsong you "
        "add one or two cards; each Daylight you must carry out every card, in a clearing of "
        "its suit. Your leader has put wild birds in Move and Build. Your roost (n) is in a "
        "rabbit clearing.",
        "Add the rabbit card to Recruit, then the bird to Battle.",
        ("decree recruit bake_sale", "decree battle sappers"),
    ),
    Stage(
        "The columns go in order: Recruit, Move, Battle, Build. If one card cannot be carried "
        "out, you fall into turmoil and lose the whole Decree, your leader and a point for "
        "each bird.",
        "Recruit in 3.",
        ("recruit 3",),
    ),
    Stage(
        "Move where you can both battle and build. Clearing 7 has an enemy and free slots.",
        "Move 4 warriors from 3 to 7.",
        ("move 4 3 7",),
    ),
)
