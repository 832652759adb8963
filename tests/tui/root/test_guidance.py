"""What the screen tells a player before a choice and after it."""

import pytest
from tui.canvas import Canvas
from tui.root.inks import FLAG
from tui.text import inked

from engine.root.maps import CLEARINGS, MAPS
from engine.root.position import read_position
from tests.tui.root.keyboard import SKIRMISH, against_bots, in_position, play, prompt, words
from tui.root.battle import Panel, draw_panel
from tui.root.chart import score_chart
from tui.root.factions import checklist_rows
from tui.root.plan import plan_for

PAIR = {"marquise": "human", "eyrie": "human"}

# The Builder's viziers recruit and move. The only enemy in a mouse clearing is in 7.
DECREE = """
turn = "eyrie"
phase = "{phase}"
[marquise]
keep = 1
warriors = {{ 6 = 1, 7 = 1 }}
[eyrie]
roost = 3
warriors = {{ 3 = 3 }}
leader = "builder"
hand = ["birdy_bindle", "anvil"]
decree = {{ battle = ["sword"] }}
"""

# The Marquise's last action is a battle, and she has no card with which to go on.
LAST_ACTION = """
phase = "daylight"
next_dice = [[3, 1]]
[marquise]
keep = 1
recruiter = 1
warriors = { 1 = 1, 2 = 3 }
[eyrie]
roost = [2, 3]
warriors = { 3 = 4 }
"""


@pytest.mark.parametrize("area", [(56, 18), (86, 24)], ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_the_battle_panel_never_covers_its_clearing(name, area):
    plan = plan_for(name, *area)
    for clearing in CLEARINGS:
        canvas, (_, top) = Canvas(*plan.size), plan.corner(clearing)
        tall = Panel("Title", clearing, [["x" * 53]] * 12)
        draw_panel(canvas, tall, range(top, top + plan.box[1]))
        assert "Title" in str(canvas)
        assert {canvas.cells[y][x] for x, y in plan.cells_of(clearing)} == {" "}


def test_the_odds_take_five_rows_and_leave_the_clearing_in_view():
    with in_position(SKIRMISH) as player:
        rows = player.press("5", "1", "2", "enter").splitlines()
    assert "Odds in 12" in rows[1]
    assert "An ambush would deal 2 hits first" in rows[5]
    assert "M12E11A10V" in rows[11]


def test_a_battle_that_ends_the_turn_still_shows_its_result():
    with in_position(LAST_ACTION, {"marquise": "human", "eyrie": "random"}) as player:
        play(player, "muster", "move 1 1 5", "done")
        player.waits = False
        play(player, "battle 2 eyrie")
        assert player.table.to_act == "eyrie"
        assert "Eyrie [1] 0 0 1 roost" in words(player)
        assert "Marquise +1 defenseless, scores 1" in words(player)


def test_a_bots_move_is_lit_on_the_map():
    text = DECREE.format(phase="daylight").replace('turn = "eyrie"', "")
    text = text.replace('battle = ["sword"]', 'move = ["sappers"]')
    with in_position(text, PAIR | {"eyrie": "normal"}) as player:
        player.waits = False
        play(player, "done")
        screens = (player.wait(1) for _ in range(10))
        screen = next(it for it in screens if "Eyrie moved" in it)
    assert screen.count("┗") >= 2


def test_a_battle_card_with_no_enemy_is_flagged():
    with in_position(DECREE.format(phase="daylight"), PAIR) as player:
        assert "Battle mouse!" in words(player)


def test_a_decree_that_is_carried_out_is_not_flagged():
    known = read_position(DECREE.format(phase="daylight"))
    known.current, known.phase, known.players["eyrie"].column = "eyrie", "daylight", None
    assert [FLAG in row for row in checklist_rows(known, 22)] == [False] * 5


def test_a_move_into_turmoil_is_foretold_and_asked_twice():
    with in_position(DECREE.format(phase="daylight"), PAIR) as player:
        play(player, "recruit 3")
        assert "turmoil" not in player.press("7")
        assert "the Decree fails at Battle for mouse: turmoil" in player.press("6")
        assert "This move leads to turmoil" in player.press("enter", "enter")
        assert player.moves == ["recruit 3"]
        assert "Turmoil!" in player.press("enter")
        assert "▸ A new leader" in player.screen


def test_a_recruit_card_that_must_fail_is_named_and_asked_twice():
    with in_position(DECREE.format(phase="birdsong"), PAIR) as player:
        player.press("enter")
        assert "Add Anvil (fox) to the Decree" in prompt(player), "birds are listed last"
        assert "Every turn, recruit in a fox clearing" in prompt(player)
        assert "turmoil follows" in player.press("enter")
        assert player.moves == []


def test_the_question_names_what_has_been_picked():
    with in_position(SKIRMISH) as player:
        assert "Build a workshop: where?" in player.press("2", "2")


def test_pointing_at_an_origin_says_where_it_leads():
    with in_position(SKIRMISH) as player:
        assert "From here 3 warriors can go to 5, 9 or 10." in player.press("4", "1")


def test_a_revolt_that_is_out_says_why():
    text = SKIRMISH.replace('phase = "daylight"', 'turn = "alliance"').replace("[4, 9, 12]", "[]")
    with in_position(text) as player:
        assert "× Revolt" in player.screen
        assert "2 supporters" in player.press("1")


def test_a_long_menu_leaves_room_for_all_the_vagabonds_items():
    items = """items = ["boot", "torch", "tea", "crossbow", "hammer", "sword-exhausted",
        "coins-exhausted", "bag-exhausted", "boot-exhausted", "sword-damaged"]"""
    with in_position(SKIRMISH.replace("round = 4", 'turn = "vagabond"') + items) as player:
        assert "End Daylight" in player.screen
        assert "Damaged sword" in player.screen


def test_the_same_deed_twice_is_one_sentence():
    text = SKIRMISH.replace("round = 4", 'turn = "alliance"')
    with in_position(text.replace('["cobbler"]', '["cobbler", "sword"]')) as player:
        play(player, "mobilize cobbler", "mobilize sword")
        assert "Alliance mobilized a card (×2)." in player.press("w")


@pytest.mark.parametrize(("height", "shown"), [(39, []), (40, [0]), (45, [0, 1])])
def test_the_hand_grows_into_framed_cards(height, shown):
    parts = ["│fox → hammer +2", "│Can be crafted for"]
    with in_position(SKIRMISH, against_bots("marquise"), size=(120, height)) as player:
        assert "Anvil" in player.screen
        assert [index for index, part in enumerate(parts) if part in player.screen] == shown


@pytest.mark.parametrize("rounds", [1, 7, 13, 60])
def test_the_chart_ends_on_the_final_scores_however_long_the_game(rounds):
    known = read_position(SKIRMISH)
    known.round, known.past_scores = rounds, ((1, 1, 1, 1),) * (rounds - 1)
    known.players["eyrie"].score = 30
    rows = ["".join(inked(span)[0] for span in line) for line in score_chart(known)]
    assert [row[-4:] for row in rows[:7]] == [
        " █  ",
        " █  ",
        " █  ",
        " █  ",
        "▄█ ▄",
        "██▄█",
        "MEAV",
    ]
    assert rows[7].split()[-1] == str(rounds)
    assert max(map(len, rows)) <= 70
