"""A guided first turn as the Eyrie."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "eyrie",
    "The Decree, and roosts",
    "Battle and Build each had one possible clearing, so they ran by themselves. Two roosts score "
    "1 each Evening. If a card is in trouble, a ! marks it and the panel says why: red if turmoil "
    "is certain, gold if dice or later play will decide. An ambush is never foreseen.",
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
        "each bird. Weald looks ahead for you, and asks twice before a choice that would bring "
        "turmoil when another would not.",
        "Recruit in 3.",
        ("recruit 3",),
    ),
    Stage(
        "Move where you can both battle and build. Clearing 7 has an enemy and free slots. One "
        "warrior there might fall and leave you no site to build on, so Weald would warn you of "
        "a gamble. Four will rule it whatever the dice.",
        "Move 4 warriors from 3 to 7.",
        ("move 4 3 7",),
    ),
)
