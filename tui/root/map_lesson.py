"""A guided look at the signs on Root's map."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_WOODLAND = """
phase = "daylight"
next_dice = [[1, 1]]
[marquise]
keep = 1
sawmill = 1
wood = [1, 1]
warriors = { 1 = 3, 9 = 2, 10 = 1 }
hand = ["anvil", "bake_sale"]
[eyrie]
roost = 2
warriors = { 2 = 4 }
[alliance]
sympathy = 9
[vagabond]
place = "2_6_10_11_12"
"""

MAP_LESSON = Lesson(
    "Root: reading the map",
    "What every sign means",
    Options(position=_WOODLAND),
    (
        Stage(
            "Each box is a clearing, with its number and its suit: fox, rabbit or mouse. Lines "
            "are paths. M3 is three of your Marquise warriors, and E4 four of the Eyrie's. ▲M "
            "means that the Marquise rules there. While you pick, ○ marks what is on offer.",
            "March 2 warriors from 1 to 5, then end the march.",
            ("march", "move 2 1 5", "done"),
        ),
        Stage(
            "A • marks a clearing that has just changed. A clearing's top edge shows its slots. "
            "□ is a free one. A small letter is a building, such as your sawmill (s) or the "
            "Eyrie's roost (n). # is a ruin, which fills a slot until the Vagabond explores it.",
            "Build a sawmill in one of the free slots of 5.",
            ("build sawmill 5",),
        ),
        Stage(
            "Tokens need no slot, and lie on the lower edge: your keep (♜), wood (≡) and the "
            "Alliance's sympathy (♥). ♣ is a forest, where only the Vagabond (V) can go. Press "
            "{look} to point at any clearing and read it in words. Shift-Tab lists every sign.",
            "Battle the Alliance in 9, to remove its sympathy.",
            ("battle 9 alliance",),
        ),
    ),
    "Your hand lies beneath the map. Each card shows its suit and name, what crafting it gives (+2 "
    "is 2 points), and what that costs. The scores head the panel, over the steps of your turn. "
    "Tab opens the faction boards, and {help} explains any question.",
    "marquise",
)
