"""Clearings of several suits on the screen, and the landmarks that make them."""

import pytest

from engine.root.factions.alliance.moves import Base
from engine.root.landmarks.mousehold import Shelter
from engine.root.landmarks.rabbittown import Rouse
from engine.root.model.actions import Activate, Attack, Place, Skip
from engine.root.position import read_position
from engine.session.table import Table
from tests.tui.root.keyboard import in_position, position_file
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import walk_every_path
from tui.registry import PRESENTERS
from tui.root import report, styles
from tui.widgets.text import line

HUMANS = dict.fromkeys(("lizards", "marquise", "alliance"), "human")
TOWNS = """
order = ["lizards", "marquise", "alliance"]
next_dice = [[1, 1]]
landmarks = { lost_city = 11, foxburrow = 10, mousehold = 5, rabbittown = 2 }
[lizards]
warriors = { 11 = 2, 3 = 1 }
hand = ["cobbler", "anvil", "sappers"]
[marquise]
warriors = { 2 = 1 }
workshop = [10, 2]
hand = ["a_visit_to_friends"]
[alliance]
sympathy = [11, 2]
supporters = ["bake_sale", "investments", "armorers"]
"""


@pytest.mark.parametrize(
    ("suits", "tags"),
    [
        ("rabbit", ["rabbit", "rab"]),
        ("frog", ["frog", "frog"]),
        ("mouse/frog", ["mouse/frog", "mou/frog", "mou/"]),
        ("fox/rabbit/mouse", ["fox/rabbit/mouse", "fox/rab/mou", "all"]),
        (
            "fox/rabbit/mouse/frog",
            ["fox/rabbit/mouse/frog", "fox/rab/mou/frog", "all/frog", "all/"],
        ),
    ],
)
def test_a_heading_shrinks_but_never_passes_several_suits_off_as_one(suits, tags):
    assert [line(it).plain for it in styles.suit_tags(suits)] == tags


@pytest.mark.parametrize(
    ("turn", "moves", "kind", "said"),
    [
        ("lizards daylight", [], Rouse, "Only its suit counts"),
        ("lizards daylight", ["build 11 anvil"], Place, "garden"),
        ("lizards daylight", ["rouse cobbler"], Attack, "On average"),
        ("lizards daylight", ["rouse cobbler", "battle 2 marquise", "skip"], Shelter, "1 warrior"),
        ("lizards daylight", ["rouse cobbler", "battle 2 marquise", "skip"], Skip, "your supply"),
        ("marquise daylight", ["craft a_visit_to_friends"], Activate, "fox or rabbit again"),
        ("alliance birdsong", ["revolt 11"], Base, "It brings 2 warriors"),
    ],
)
def test_each_question_is_reached_by_keys_and_previewed(turn, moves, kind, said):
    text = 'turn = "{}"\nphase = "{}"'.format(*turn.split()) + TOWNS
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, HUMANS, 0))
    table.advance()
    for move in moves:
        table.play(table.to_act, table.game.parse(move, table.legal(table.to_act)))
    assert any(said in it for it in walk_every_path(table)[kind])


def test_line_mode_names_each_suit_and_the_one_that_is_covered():
    known = read_position("[marquise]\n[diaspora]\npeaceful_enclave = 7\nmilitant_enclave = 8")
    assert report.clearing(known, 7).startswith("Clearing 7, mouse and frog, ruled")
    assert report.clearing(known, 8).startswith("Clearing 8, frog, which covers fox, ruled")


async def test_the_smallest_map_heads_each_clearing_with_its_suits():
    async with in_position(f'phase = "daylight"{TOWNS}', HUMANS) as player:
        assert "11 all" in drawn(player, 11)[0]
        assert "10 fox/" in drawn(player, 10)[0]
        assert "place 2 warriors in 2, and battle there" in await player.press("up", "up")
        assert "Clearing 11, fox/rabbit/mouse" in await player.press("e", "1", "1")
