"""A guided first turn as the Eyrie."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "eyrie",
    "The Decree, and roosts",
    "Battle and Build had one clearing each, so they ran by themselves. With two roosts you score "
    "1 point every Evening. A ! marks a Decree card in trouble: red if turmoil is certain, gold if "
    "dice or later play will decide. An ambush is never foreseen.",
    Stage(
        "The Eyrie score for their roosts (n), but obey a Decree. Each Birdsong you add one or two "
        "cards to its columns. Each Daylight you must do every card's action in a clearing of its "
        "suit. Birds fit any. You recruit at roosts, and yours is in a rabbit clearing.",
        "Add the rabbit card to Recruit, then the bird to Battle.",
        ("decree recruit bake_sale", "decree battle sappers"),
    ),
    Stage(
        "The columns go in order: Recruit, Move, Battle, Build. Your leader put birds in Move and "
        "Build. If any card cannot be done, you fall into turmoil: you lose the Decree, the leader "
        "and a point for each bird. Weald warns you before a choice that would bring it.",
        "Recruit in 3.",
        ("recruit 3",),
    ),
    Stage(
        "A Move card names the suit that you leave. To build you must rule a clearing with a free "
        "slot and no roost, and the Eyrie rule on a tie. 7 has a slot and an enemy to battle. One "
        "warrior might fall there, which is a gamble. Four will rule it whatever the dice.",
        "Move 4 warriors from 3 to 7.",
        ("move 4 3 7",),
    ),
)
