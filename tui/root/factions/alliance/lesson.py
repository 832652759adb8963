"""A guided first turn as the Alliance."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "alliance",
    "Supporters and sympathy",
    "Next Birdsong, two mouse supporters can revolt in 11: every enemy piece there goes, and "
    "you gain a base, warriors and an officer. Officers act in Evening, and can turn warriors "
    "into more sympathy.",
    Stage(
        "The Alliance start with nothing on the map, and score by spreading sympathy (♥). It "
        "is paid for with supporters, a secret pile of cards that count only for their suit. "
        "The first token can go anywhere but the keep.",
        "Spread sympathy to 11, with a mouse supporter.",
        ("spread 11", "spend"),
    ),
    Stage(
        "Later tokens go next to one that you have. Whoever moves warriors into sympathy, or "
        "removes it, causes Outrage and must give your supporters a card.",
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
