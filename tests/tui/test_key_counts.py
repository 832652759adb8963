"""The manual's tables of keys: each row makes its moves, and leaves no question open."""

import re
from pathlib import Path

import pytest

from tests.tui.solo_games import deck_with_on_top
from tests.tui.typist import Typist

DOCS = Path(__file__).parents[2] / "docs"
SEATS = ("marquise", "eyrie", "alliance", "vagabond", "lizards", "riverfolk")

WOODLAND = """
turn = "{turn}"
phase = "{phase}"
round = 4
next_dice = [[0, 0]]

[marquise]
hand = ["anvil", "root_tea_rabbit", "birdy_bindle"]
warriors = {{ 1 = 3, 5 = 4, 9 = 2, 10 = 1, 12 = 2 }}
keep = 1
sawmill = [1]
workshop = [5, 12]
recruiter = [9]
wood = [1, 1]

[eyrie]
warriors = {{ 2 = 1, 3 = 4, 7 = 3, 12 = 1 }}
hand = ["smugglers_trail", "stand_and_deliver"]
roost = [3, 7]
leader = "commander"

[alliance]
hand = ["cobbler", "bake_sale"]
supporters = ["codebreakers", "sappers", "sword"]
sympathy = [4]

[vagabond]
hand = ["foxfolk_steel", "tax_collector"]
character = "thief"
place = 12

[lizards]
hand = ["command_warren", "investments", "armorers", "travel_gear_fox"]
warriors = {{ 8 = 2, 11 = 2 }}
mouse_garden = [11]
outcast = "fox"

[riverfolk]
warriors = {{ 4 = 1, 7 = 1, 11 = 1 }}
funds = ["marquise", "marquise", "marquise"]
"""


def root(turn, phase="daylight", *moves):
    return Typist.in_position(WOODLAND.format(turn=turn, phase=phase), SEATS).given(*moves)


def birdsong(turn):
    """Having bought nothing from the Riverfolk."""
    return root(turn, "birdsong", "done")


def sorrow(top, *moves):
    return Typist("sorrow", deal=deck_with_on_top(top)).given(*moves)


def maiden(*moves):
    return Typist("maiden").given(*moves)


# What each row of the manual starts from, and the moves that its keys are to make.
ACTIONS = {
    "Marquise: craft the one card that fits": (root, ["marquise"], "craft anvil"),
    "Marquise: build a recruiter in 9": (root, ["marquise"], "build recruiter 9"),
    "Marquise: recruit": (root, ["marquise"], "muster"),
    "Marquise: march 3 warriors from 5 to 2": (root, ["marquise"], "march, move 3 5 2, done"),
    "Marquise: battle one of two foes in 12": (root, ["marquise"], "battle 12 vagabond"),
    "Marquise: spend her one bird for an action": (root, ["marquise"], "hire birdy_bindle"),
    "Eyrie: add one card to the Decree": (birdsong, ["eyrie"], "decree move smugglers_trail, done"),
    "Eyrie: move 2 warriors from 7 to 8": (root, ["eyrie"], "move 2 7 8"),
    "Eyrie: battle the only foe in 8": (
        root,
        ["eyrie", "daylight", "move 3 7 8"],
        "battle 8 lizards",
    ),
    "Alliance: spread sympathy to 9, choosing a supporter": (
        birdsong,
        ["alliance"],
        "spread 9, spend codebreakers",
    ),
    "Alliance: mobilize a card": (root, ["alliance"], "mobilize cobbler"),
    "Vagabond: slip to 9": (birdsong, ["vagabond"], "slip 9"),
    "Vagabond: move to 9": (root, ["vagabond"], "walk 9"),
    "Vagabond: explore": (root, ["vagabond"], "explore"),
    "Vagabond: aid, choosing faction, card and item": (
        root,
        ["vagabond"],
        "aid eyrie tax_collector, exhaust tea",
    ),
    "Cult: recruit in 7": (root, ["lizards"], "recruit 7 investments"),
    "Cult: sacrifice their one bird": (root, ["lizards"], "sacrifice armorers"),
    "Riverfolk: a trade post in 9": (root, ["riverfolk"], "post 9"),
    "Riverfolk: draw a card": (root, ["riverfolk"], "draw"),
    "Anyone: buy nothing from the Riverfolk": (root, ["marquise", "birdsong"], "done"),
    "Anyone: end Daylight, if no warning is due": (root, ["alliance"], "done"),
    "Sorrow: fly 4": (sorrow, [12, "skip"], "fly 4"),
    "Sorrow: skip an ability": (sorrow, [12], "skip"),
    "Sorrow: use an ability on the card at 3": (sorrow, [2], "use 3"),
    "Sorrow: swap the cards at 3 and 5": (sorrow, [12], "use 3 5"),
    "Sorrow: reorder the top three": (sorrow, [3], "use 1 0 2"),
    "Maiden: swap 2 with its opposite, by Leaf": (maiden, [], "leaf 2 8"),
    "Maiden: swap 4 and 8 by the next object": (maiden, [], "bird 4 8"),
    "Maiden: go on to the night": (maiden, [], "dusk"),
    "Maiden: play the pattern through 8": (maiden, ["dusk"], "divergence 4 8 12"),
}


def rows_of_the_manual():
    pages = (DOCS / name for name in ("playing.md", "playing-root.md"))
    text = "".join(page.read_text("utf-8") for page in pages)
    rows = re.findall(r"^\| (\w+: [^|]+) \| ([^|]+) \| (\d+) \|$", text, re.MULTILINE)
    return {action: (keys.replace("`", ""), int(count)) for action, keys, count in rows}


def test_every_row_of_the_manual_is_tried():
    assert rows_of_the_manual().keys() == ACTIONS.keys()


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_takes_the_keys_that_the_manual_gives(action):
    (begin, arguments, moves), (keys, count) = ACTIONS[action], rows_of_the_manual()[action]
    typist = begin(*arguments)
    typist.press(keys)
    assert ", ".join(typist.made) == moves
    assert len(keys.split()) == count
    if begin in (root, birdsong) and not moves.startswith("battle"):  # a defender may be asked
        assert not typist.table.history.cursor.mid_action
