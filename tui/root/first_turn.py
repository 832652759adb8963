"""The position from which each faction's lesson starts."""

from engine.game import Seat
from engine.root.game import Options
from engine.words import seat_title
from tui.lesson import Lesson, Stage

_OPENING = """
turn = "{seat}"
next_dice = [[2, 0]]
[marquise]
keep = 1
sawmill = 1
workshop = 5
recruiter = 9
warriors = {{ 1 = 1, 2 = 1, 4 = 1, 5 = 1, 6 = 1, 7 = 1, 8 = 1, 9 = 1, 10 = 1, 11 = 1, 12 = 1 }}
hand = ["travel_gear_fox", "anvil", "birdy_bindle"]
[eyrie]
roost = 3
warriors = {{ 3 = 6 }}
leader = "despot"
hand = ["bake_sale", "sappers", "tax_collector"]
[alliance]
supporters = ["root_tea_mouse", "investments", "protection_racket"]
hand = ["root_tea_fox", "sword", "cobbler"]
[vagabond]
place = "2_6_10_11_12"
hand = ["codebreakers", "armorers", "command_warren"]
quests = ["errand_fox", "guard_duty_mouse", "expel_bandits_rabbit"]
ruin_items = {{ 6 = "bag", 10 = "hammer", 11 = "boot", 12 = "sword" }}
"""


def first_turn(seat: Seat, blurb: str, closing: str, *stages: Stage) -> Lesson:
    options = Options(position=_OPENING.format(seat=seat))
    return Lesson(f"Root: the {seat_title(seat)}", blurb, options, stages, closing, seat)
