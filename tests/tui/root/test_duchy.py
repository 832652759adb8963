"""The Duchy on the screen, and a whole game with it."""

from random import Random

import pytest

from engine.root.factions.duchy.moves import EVENTS
from engine.root.model.actions import Attack, Claim, Done, Move
from engine.root.position import read_position
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import in_position, play, play_any, position_file, prompt, side_panel
from tests.tui.root.walking import onward_from, walk_every_path
from tui.cli.telling import Teller
from tui.registry import PRESENTERS
from tui.root.aloud import RootAloud
from tui.root.picker import RootPicker
from tui.root.steps import Verb
from tui.scene import scene_now

HUMANS = dict.fromkeys(("marquise", "duchy"), "human")
COURT = """
turn = "duchy"
next_dice = [[3, 3]]
[marquise]
warriors = { 1 = 3, 5 = 2, 8 = 1, 12 = 3 }
keep = 1
[duchy]
burrow = 3
tunnel = [3, 11]
citadel = 12
ministers = ["foremole", "marshal", "brigadier", "banker", "mayor"]
warriors = { 3 = 2, 6 = 2, 7 = 2, 11 = 2, 12 = 1 }
hand = ["anvil", "protection_racket", "bake_sale", "sword", "armorers"]
"""


def court(*moves, text=COURT):
    humans = dict.fromkeys(read_position(text).players, "human")
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, humans, 0))
    table.advance()
    for move in moves:
        table.play("duchy", table.game.parse(move, table.legal("duchy")))
    return table


def test_every_move_of_the_duchy_is_reached_by_keys_and_previewed():
    starts = [
        court(),
        court("dig 8 anvil", "move 1 burrow 8", "dig 2 sword"),
        court("battle 12 marquise"),
        court("done", "minister banker"),
        court("done", "minister mayor"),
        court("done", "done"),
        court("done", "done", "sway earl"),
    ]
    met = set()
    for table in (table for start in starts for table in onward_from(start, 6)):
        if table.to_act == "duchy":
            previews = walk_every_path(table)
            met |= set(previews)
            for said in (it for kind in EVENTS for it in previews.get(kind, ())):
                assert said
                assert "Point with" not in said
    assert met >= {*EVENTS, Move, Attack}


async def test_the_ferry_is_named_beside_the_burrow():
    lake = """map = "lake"
        turn = "duchy"
        landmarks = { ferry = 1 }
        marquise = {}
        duchy = { tunnel = 1, warriors = { 1 = 3 }, burrow = 1 }"""
    async with in_position(lake, HUMANS) as player:
        await player.click("Move")
        told = await player.press("enter", "1")
        assert "can go to 5, 9 or the Burrow, or by ferry to 10, 11 or 12." in told


async def test_the_burrow_is_place_0_in_any_move():
    async with in_position(COURT, HUMANS) as player:
        assert "0 Burrow D5 ∩ 3, 11" in side_panel(player)
        assert "can go to 6, 7, 11 or the Burrow." in await player.press("3", "enter")
        assert "▸0 Burrow" in await player.press("0")
        assert "Move from the Burrow: to where?" in await player.press("enter")
        assert "No tunnel joins 5 and the Burrow." in await player.press("5")
        await player.press("3", "4")
        assert "Then you rule 3, and the Burrow holds 1." in prompt(player)
        await player.press("enter", "3", "7")
        assert "cannot pick the Burrow" in await player.press("0")
        await player.press("backspace", "3", "enter")
        await player.click("0 Burrow")
        await player.click("0 Burrow")
        await player.press("enter")
        assert player.moves == ["move 4 burrow 3", "move 6 3 burrow"]
        assert "0 Burrow D7" in side_panel(player)


async def test_a_rival_sees_the_burrow_and_can_look_at_it():
    async with in_position(COURT.replace('turn = "duchy"', ""), HUMANS) as player:
        assert "0 Burrow D3 ∩ 3, 11" in side_panel(player)
        await player.press("e", "0")
        assert "D 3 warriors · Tunnels to 3 and 11" in prompt(player)


async def test_ministers_keep_their_numbers_and_a_sway_takes_few_keys():
    short_hand = COURT.replace('"anvil", "protection_racket", ', "")
    async with in_position(short_hand, HUMANS) as player:
        await play(player, "done", "minister marshal", "move 1 6 2")
        assert "1 Foremole × Marshal done 3 Brigadier" in side_panel(player)
        await player.press("6", "enter")
        assert "1 Captain 2 cards +1 2 End Daylight" in side_panel(player)
        await player.press("enter", "enter", "enter")
        assert player.moves[-3:] == ["sway captain", "reveal bake_sale", "reveal sword"]


async def test_a_sway_says_when_it_costs_a_bird_and_a_lord_scores_unasked():
    text = COURT.replace('"anvil", ', "").replace('["foremole", "marshal", ', '["earl"]  #')
    async with in_position(text, HUMANS) as player:
        await play(player, "done")
        assert player.moves == ["done", "minister earl"]
        assert "You lose 1 bird. Each turn: Score 2 if all three tunnels" in prompt(player)


def test_line_mode_tells_of_moves_through_a_tunnel():
    table = court()
    moves = [it for it in table.legal("duchy") if table.game.spell(it).startswith("move")]
    said = RootAloud().outline(table.view("duchy"), moves)
    assert said.endswith("Up to 5 from burrow, to 3 or 11. You can go to burrow from 3 or 11.")


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [
        ((), "done", "End the Assembly"),
        ((), "dig 8 anvil", "Up to 4 warriors come up."),
        ((), "build market 7 armorers", "A revealed bird is discarded"),
        (("done",), "done", "End Parliament"),
        (("done",), "minister banker", "Spend cards of one suit"),
        (("done", "done"), "sway earl", "Each turn: Score 1 for each citadel"),
    ],
)
def test_line_mode_says_what_each_choice_brings(before, move, words):
    teller = Teller(court(*before), "duchy")
    assert words in teller.in_words(teller.read(move))


def test_a_minister_who_can_only_move_asks_from_where():
    picker = RootPicker(scene_now(court("done", "minister marshal"), "duchy"))
    assert picker.question() == "Marshal: move from where?"


def test_with_only_free_actions_left_the_cursor_starts_on_going_on():
    text = COURT.replace("[marquise]", 'available = ["dominance_fox"]\n[eyrie]\n[marquise]')
    table = court("done", "done", "sway captain", "reveal sword", "reveal bake_sale", text=text)
    picker = RootPicker(scene_now(table, "duchy"))
    assert (picker.options, picker.cursor) == ([Verb(Claim), Verb(Done)], Verb(Done))


@pytest.mark.slow
async def test_a_whole_game_is_played_by_keys():
    random, players = Random(1), {"marquise": "random", "eyrie": "random", "duchy": "human"}
    async with at_app("root", players=players, seed=3) as player:
        while player.table.outcome is None:
            await play_any(player, random)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert {move.split()[0] for move in player.moves} >= {"dig", "sway", "minister"}
