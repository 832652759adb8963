"""Landmarks as a player places, sees, reads and uses them."""

import pytest

from engine.root.game import Root
from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.black_market import Trade
from engine.root.landmarks.treetop import Slot
from engine.root.model.actions import DONE
from engine.root.position import read_position
from tests.engine.root.playing import Play
from tests.engine.root.test_landmark_setup import dealt
from tests.tui.driving import at_app
from tests.tui.root.keyboard import lift_curtain, prompt, side_panel
from tests.tui.root.test_map import drawn
from tests.tui.root.test_rivers import PLAIN
from tests.tui.root.walking import walk_every_path
from tui.root import map_words, places, report
from tui.root.aloud import RootAloud
from tui.root.landmarks.black_market import WORDS
from tui.root.landmarks.looks import LOOKS
from tui.root.picker import RootPicker
from tui.root.steps import Row
from tui.scene import scene_now
from tui.terminal.filter import in_ascii
from tui.widgets.text import line

TABLE = """
phase = "daylight"
landmarks = { black_market = 1, treetop = 2, forge = 8 }
black_market = ["anvil", "sappers", "cobbler"]
treetop = ["roost"]
[marquise]
warriors = { 1 = 1, 2 = 3 }
wood = [2]
hand = ["bake_sale", "sword"]
[eyrie]
leader = "despot"
roost = 2
warriors = { 1 = 1 }
hand = ["armorers", "investments"]
"""


async def test_new_game_asks_how_many_and_then_which():
    async with at_app() as player:
        assert "Deal from" not in await player.choose("Root")
        assert "Deal from" in await player.press(*["up"] * 6, "right")
        await player.press("down", *"forge")
        await player.press("enter")
        options = player.table.setup.options
        assert (options.landmarks, options.landmark_pool) == (1, ("forge",))


async def test_landmarks_are_placed_by_keys_before_a_draft_and_drawn_in_ascii():
    players, pool = dict.fromkeys("123", "human"), {"landmark-pool": "treetop, black market"}
    async with at_app("root", players=players, draft="on", look=PLAIN, **pool) as player:
        await lift_curtain(player)
        assert "Black Market" in side_panel(player)
        await player.play("landmark treetop 2")
        await lift_curtain(player)
        assert "__[_" in drawn(player, 2)[0]
        assert "[Treetop" in drawn(player, 2)[-1]
        assert "Place the Black Market: where?" in prompt(player)
        await player.play("landmark black_market 4")
        await lift_curtain(player)
        assert "Pick a faction" in prompt(player)


def test_every_landmark_has_a_look_that_fits_and_a_sign_of_its_own():
    known = read_position(TABLE)
    assert LOOKS.keys() == set(LANDMARKS)
    assert len({"".join(map(in_ascii, it.sign)) for it in LOOKS.values()}) == len(LOOKS)
    assert [it for it in LANDMARKS if len(map_words.use_of(known, it)) > 148] == []
    legend = {it.plain for it in places.legend(known)}
    assert legend >= {"⌂bm Black Market", "⌂et Treetop", "⌂□ top slot", "⌂lf Forge"}


def preview(play, move):
    picker = RootPicker(scene_now(play.table, play.to_act))
    picker.point_at([Root().parse(move)])
    return line(picker.detail()).plain


def test_a_clearing_says_what_placing_one_there_would_bring():
    assert "Here it keeps 2 bags and 2 tea." in preview(dealt("forge"), "landmark forge 9")
    assert "It serves 4, 5, 7, 10 and 11." in preview(dealt("ferry"), "landmark ferry 4")
    play = dealt("ferry", "forge", board="mountain", map_landmark="dropped")
    play.state.landmarks = {"black_market": 8}  # beside 4, which leaves the ferry 2 and 10
    assert preview(play, "landmark forge 11") == "That leaves no room for the ferry."


def test_the_river_is_shown_for_the_ferry_and_while_it_is_placed():
    assert not map_words.uses_rivers(dealt("tower").state)
    play = dealt("ferry")
    assert map_words.uses_rivers(play.state)
    assert "rivers to 7" in report.clearing(play("landmark ferry 4").state, 4)


def test_every_trade_and_slot_is_reached_by_keys_and_previewed():
    play = Play(TABLE)
    assert any("face down" in it for it in walk_every_path(play.table)[Trade])
    play = Play(TABLE.replace('treetop = ["roost"]', ""))("build sawmill 2")
    assert any("1 more point" in it for it in walk_every_path(play.table)[Slot])


def test_a_clearing_tells_each_seat_what_it_knows_of_the_stalls():
    play = Play(TABLE)("trade 2 sword")

    def read(seat):
        return [it.plain for it in places.spelt_out(play.table.view(seat).known, 1)[-4:]]

    assert read("marquise") == [
        "Black Market: used this turn",
        "Stall 1: unseen",
        "Stall 2: mouse Sword",
        "Stall 3: unseen",
    ]
    assert read("eyrie")[2] == "Stall 2: left by Marquise"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Black Market", "Stall 3: unseen."),
        ("treetop", "It holds the Eyrie's roost."),
        ("forge", "It has 1 crossbow, 1 hammer and 2 swords."),
        ("landmarks", "The Elder Treetop is in 2."),
        ("hammer", "Hammer, an item. Left to craft: 1, at the Legendary Forge."),
    ],
)
def test_line_mode_can_look_at_each(name, said):
    subjects = RootAloud().subjects(Play(TABLE).table.view("marquise"))
    assert said in next(it[1] for it in subjects if name in it[0])


def test_lm11_a_stall_is_labelled_with_who_left_its_card():
    play = Play(TABLE)("trade 2 sword", "done")
    view = play.table.view("eyrie")
    assert WORDS.label(view, view.me, Row("stall", 2), 23).plain == "2 Left by Marquise"


def test_with_no_action_left_the_cursor_does_not_rest_on_spending_a_card():
    play = Play("""
        phase = "daylight"
        landmarks = { rabbittown = 3 }
        order = ["knaves", "eyrie"]
        [knaves]
        captains = { thief = 3, tinker = 3, ranger = 3 }
        hand = ["bake_sale"]
        actions_left = 0
        [eyrie]
        """)
    picker = RootPicker(scene_now(play.table, "knaves"))
    assert play.legal() == {"rouse bake_sale", "done"}
    assert picker.move == DONE
