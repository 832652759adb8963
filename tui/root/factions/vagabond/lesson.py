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
        "The Vagabond is one pawn (V) who rules nothing. Each action exhausts an item, which is "
        "then spent until a later turn refreshes it. The panel lists your items. Each Birdsong you "
        "may also slip one step for free. Ruins (#) hide more items.",
        "Slip to 11.",
        ("slip 11",),
    ),
    Stage(
        "Each item has its action: a boot moves, a sword battles, a crossbow strikes, and a "
        "hammer crafts or repairs. A torch explores a ruin, for its item and a point.",
        "Explore.",
        ("explore",),
    ),
    Stage(
        "To aid a faction in your clearing, give it a card of the clearing's suit, or a bird, and "
        "exhaust any item. That improves your relationship, which scores, and lets you take an "
        "item that it has crafted.",
        "Aid the Marquise with the mouse card, exhausting your sword.",
        ("aid marquise codebreakers", "exhaust sword"),
    ),
    Stage(
        "The ruin held a second boot. Three quests are always open, and Tab lists them. The Errand "
        "is one for a fox clearing: it exhausts a tea and a boot, and pays points or two cards. "
        "Your other boot will take you there.",
        "Move to 12, complete the Errand, and take either reward.",
        ("walk 12", "quest errand_fox", "reward"),
    ),
)
