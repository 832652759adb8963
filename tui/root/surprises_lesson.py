"""A guided look at what rivals can do to you, and what your cards can do about it."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_UNDER_ATTACK = """
order = ["alliance", "marquise", "eyrie"]
phase = "evening"
next_dice = [[3, 0], [2, 2]]
next_cards = ["cobbler", "armorers", "dominance_fox"]
[marquise]
keep = 1
warriors = { 1 = 1, 2 = 3, 5 = 1, 9 = 2 }
hand = ["ambush_bird", "sword", "investments", "codebreakers", "anvil", "bake_sale"]
[eyrie]
roost = 2
warriors = { 2 = 3 }
[alliance]
base = 10
sympathy = [9, 10]
officers = 1
warriors = { 5 = 2, 10 = 1 }
"""

SURPRISES_LESSON = Lesson(
    "Root: cards and surprises",
    "Ambushes, Outrage and dominance",
    Options(("marquise", "eyrie", "alliance"), position=_UNDER_ATTACK),
    (
        Stage(
            "You are sometimes asked to act on a rival's turn. The Alliance attack you in 5, and "
            "an Ambush deals them 2 hits before the roll. It must match the clearing: have its "
            "suit, or be a bird, which matches all. An attacker can cancel it with another.",
            "Play your bird Ambush.",
            ("ambush ambush_bird",),
        ),
        Stage(
            "Both fell, and now it is your turn. Sympathy (♥) lets the Alliance revolt, which "
            "clears out your pieces. Attack it first. When they defend they take the higher die, "
            "but with no warrior in 9 they are defenseless: you deal an extra hit.",
            "Battle the Alliance in 9.",
            ("battle 9 alliance",),
        ),
        Stage(
            "That scored 1, at a price. Removing sympathy, or moving warriors to it, causes "
            "Outrage: you must give the Alliance a matching card. If you hold none, they see your "
            "hand and draw from the deck.",
            "Give any mouse card.",
            ("give",),
        ),
        Stage(
            "Most cards have two uses: craft one for what it says, or spend it for its suit "
            "alone. When the Marquise loses warriors, her Field Hospitals let her spend a "
            "matching card to put them at her keep (♜) instead.",
            "Battle the Eyrie in 2, then spend a mouse card to save your warriors.",
            ("battle 2 eyrie", "spend"),
        ),
        Stage(
            "One action is left, and then comes Evening, when you draw a card. Everybody must "
            "discard down to five cards in their Evening, so there is little point in hoarding "
            "them.",
            "Build a recruiter in 1.",
            ("build recruiter 1",),
        ),
    ),
    "You drew a Dominance card. With 10 points you may play it, and stop scoring. You then win if "
    "you rule three fox clearings as your turn begins. Watch for a rival who plays one.",
    "marquise",
    opening=("battle 5 marquise",),
)
