"""A guided first turn as the Alliance."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "alliance",
    "Supporters and sympathy",
    "Next Birdsong, two mouse supporters can revolt in 11: every enemy piece there goes, and you "
    "gain a base, warriors and an officer. Each officer is one Evening action: move, battle, "
    "recruit, or turn a warrior into sympathy. Train, in Daylight, adds officers.",
    Stage(
        "The Alliance start with nothing on the map, and score by spreading sympathy (♥). You pay "
        "with supporters, a secret pile of cards apart from your hand. They must have the "
        "clearing's suit, or be birds. The first token can go anywhere but the keep (♜).",
        "Spread sympathy to 11, with a mouse supporter.",
        ("spread 11", "spend"),
    ),
    Stage(
        "Later tokens go next to one that you have, and cost more as you spread, or where a rival "
        "has three warriors. Whoever moves warriors into sympathy, or removes it, causes Outrage "
        "and must give your supporters a card.",
        "Spread sympathy to 12, then end Birdsong.",
        ("spread 12", "done"),
    ),
    Stage(
        "Sympathy also crafts. Root Tea needs a piece in a mouse clearing, and you have 11.",
        "Craft Root Tea.",
        ("craft root_tea_fox",),
    ),
    Stage(
        "Mobilizing turns a card in your hand into a supporter. A revolt takes two that match "
        "a sympathetic clearing, and you have one mouse.",
        "Mobilize the Sword, a mouse card.",
        ("mobilize sword",),
    ),
)
