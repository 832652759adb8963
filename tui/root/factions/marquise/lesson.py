"""A guided first turn as the Marquise."""

from tui.lesson import Stage
from tui.root.first_turn import first_turn

LESSON = first_turn(
    "marquise",
    "Wood, buildings and three actions",
    "That is her engine: wood in, buildings out. Later buildings cost and score more, and Tab "
    "shows how much. Keep your sawmills linked by clearings that you rule, and guard them. One "
    "March action makes up to two moves.",
    Stage(
        "The Marquise starts almost everywhere, and scores by building. Nobody else can place "
        "pieces at her keep (♜). In Birdsong each sawmill (s) made a wood (≡). Daylight opens with "
        "crafting, by workshops (w), which closes once you act.",
        "Craft Travel Gear.",
        ("craft travel_gear_fox",),
    ),
    Stage(
        "You have three actions. A building needs a free slot (□) in a clearing that you rule, "
        "and wood that can reach it through clearings that you rule. More sawmills, more wood.",
        "Build a sawmill in 10.",
        ("build sawmill 10",),
    ),
    Stage(
        "The wood is gone, but Overwork makes one more: spend a card that matches a sawmill's "
        "clearing. Clearing 1 is a fox clearing.",
        "Overwork in 1 with the Anvil, then build a recruiter in 5.",
        ("overwork 1", "spend anvil", "build recruiter 5"),
    ),
    Stage(
        "Your three actions are spent, but a bird card buys another. Recruit brings a warrior "
        "to every recruiter (r). In Evening you then draw a card.",
        "Spend the bird for an action, then recruit.",
        ("hire birdy_bindle", "muster"),
    ),
)
