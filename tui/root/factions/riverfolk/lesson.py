"""A guided turn as the Riverfolk, after two rivals have bought from them."""

from engine.root.game import Options
from tui.lesson import Lesson, Stage

_POSITION = """
turn = "riverfolk"
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = { 1 = 1, 2 = 1, 5 = 1, 8 = 1, 9 = 1, 10 = 1, 12 = 1 }
hand = ["anvil", "birdy_bindle"]
[eyrie]
roost = 3
warriors = { 3 = 6 }
leader = "despot"
hand = ["bake_sale", "tax_collector"]
[riverfolk]
warriors = { 4 = 1, 11 = 3 }
payments = ["marquise", "marquise", "eyrie", "eyrie", "riverfolk", "riverfolk", "riverfolk"]
hand = ["travel_gear_fox", "sappers"]
"""

LESSON = Lesson(
    "Root: the Riverfolk",
    "Funds, trade posts and prices",
    Options(("marquise", "eyrie", "riverfolk"), position=_POSITION),
    (
        Stage(
            "The Riverfolk (R) sell to their rivals, who pay in warriors. Each Birdsong these "
            "become your funds, and funds pay for every action. A trade post (@) scores 2. It "
            "spends 2 funds of whoever rules its clearing, who gets those warriors back.",
            "Put a trade post in 10, which the Marquise rules.",
            ("post 10",),
        ),
        Stage(
            "Other actions only commit a fund, which comes back next turn. Each post that you "
            "have placed lets you craft with its suit once a turn, and 10 is a rabbit clearing. "
            "When asked whose fund to use, Enter takes one that you can spare.",
            "Craft Travel Gear, with any fund.",
            ("craft travel_gear_fox", "fund"),
        ),
        Stage(
            "A lost post takes half of your funds with it, so guard it. You are swimmers: the "
            "river (≈) is a path for you, and needs no rule at either end.",
            "Move 2 warriors from 11 to 10, with any fund.",
            ("move 2 11 10", "fund"),
        ),
        Stage(
            "You draw nothing in Evening, so draw now: your hand is open, and for sale. Then "
            "stop. While you have a post, every 2 funds left unused score 1 next Birdsong.",
            "Draw a card, then end Daylight with 2 funds kept.",
            ("draw", "fund", "done"),
        ),
        Stage(
            "As their turn begins, a rival may buy a card of yours, riverboats to use the "
            "river, or your warriors as mercenaries. You cannot refuse, but you set each price, "
            "from 1 to 4. If nobody pays, you gain just 2 funds.",
            "Raise the price of cards to 3.",
            ("price cards 3",),
        ),
    ),
    "That is their trade: be worth buying from, and turn the payments into posts and dividends. "
    "A rival may buy once a turn, and once more for each post beside their pieces. Tab shows "
    "your prices, funds and posts.",
    "riverfolk",
)
