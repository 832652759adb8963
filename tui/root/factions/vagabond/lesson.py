"""A guided first turn as the Vagabond."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "vagabond",
    "Items, ruins, aid and quests",
    "Each Birdsong you refresh three items, and two more for each tea that is ready. Hits "
    "damage items, and a night in a forest mends them. Remove a faction's warrior and it turns "
    "Hostile: then its pieces score for you in battle.",
    Stage(
        "The Vagabond is one pawn (V) who rules nothing, and pays for actions by exhausting "
        "items. Each Birdsong he may slip one step for free. Ruins (#) hide more items.",
        "Slip to 11.",
        ("slip 11",),
    ),
    Stage("A torch explores a ruin, for its item and a point.", "Explore.", ("explore",)),
    Stage(
        "Aid gives a matching card to a faction in your clearing, and exhausts any item. It "
        "improves your relationship, which scores, and lets you take an item they crafted.",
        "Aid the Marquise with the mouse card, exhausting your sword.",
        ("aid marquise codebreakers", "exhaust sword"),
    ),
    Stage(
        "A boot moves you, and you found a second. The Errand is a quest for a fox clearing: "
        "it takes a tea and a boot, and pays points or two cards.",
        "Move to 12, complete the Errand, and take either reward.",
        ("walk 12", "quest errand_fox", "reward"),
    ),
)
