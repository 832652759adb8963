"""What the screen tells a player before a choice and after it."""

import asyncio

import pytest

from engine.root.model.actions import DONE, Move
from engine.root.position import read_position
from tests.engine.root.playing import Play
from tests.tui.root.keyboard import SKIRMISH, in_position, play, prompt, side_panel
from tui.root.battle import BattlePanel
from tui.root.chart import score_chart
from tui.root.clearing import Clearing
from tui.root.faction_panel import checklist_rows
from tui.root.factions import look_of
from tui.root.factions.eyrie.lesson import LESSON
from tui.widgets.text import line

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


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 40), (200, 55)], ids=str)
async def test_the_battle_is_whole_and_covers_no_clearing(size):
    async with in_position(SKIRMISH, size=size) as player:
        await player.press("5", "1", "2", "enter")
        screen = player.app.screen
        battle = screen.query_one(BattlePanel).region
        assert all(it in player.screen for it in ("Odds in 12", "3 hits", "An ambush would"))
        assert not [it for it in screen.query(Clearing) if it.region.overlaps(battle)]


async def test_a_battle_that_ends_the_turn_still_shows_its_result():
    async with in_position(
        LAST_ACTION, {"marquise": "human", "eyrie": "random"}, pace="slow"
    ) as player:
        await play(player, "muster", "move 1 1 5", "done")
        player.waits = False
        await play(player, "battle 2 eyrie")
        assert player.table.to_act == "eyrie"
        assert "E loses 1 roost" in side_panel(player)
        assert "M +1 defenseless, scores 1" in side_panel(player)


async def test_a_bots_move_is_lit_on_the_map():
    text = DECREE.format(phase="daylight").replace('turn = "eyrie"', "")
    text = text.replace('battle = ["sword"]', 'move = ["sappers"]')
    async with in_position(text, PAIR | {"eyrie": "normal"}, pace="quick") as player:
        player.waits = False
        await play(player, "done")
        async with asyncio.timeout(30):
            while "Eyrie: moved" not in prompt(player):
                await asyncio.sleep(0.02)
        assert player.screen.count("┗") >= 2


async def test_a_card_that_must_fail_is_flagged_with_its_cause():
    async with in_position(DECREE.format(phase="daylight").replace(", 7 = 1", ""), PAIR) as player:
        assert "Battle mouse!" in player.words
        assert "Turmoil is certain: no enemy in reach" in side_panel(player)


def board_rows(text):
    known = Play(text).table.view("eyrie").known
    return [line(row).plain for row in look_of("eyrie").board(known, known.players["eyrie"], 25)]


def test_a_card_that_a_move_will_provide_for_is_not_flagged():
    rows = board_rows(DECREE.format(phase="daylight"))
    assert (rows[-1], [row for row in rows if "!" in row]) == ("Turmoil -2", [])


def test_the_panel_tells_a_gamble_from_a_threat_between_turns():
    text = DECREE.format(phase="daylight").replace('["sword"]', '["sword", "investments"]')
    assert board_rows(text)[-1] == "Turmoil -2 on bad dice: nobody left to fight"
    between_turns = text.replace('turn = "eyrie"', "")
    assert board_rows(between_turns)[-1] == "Turmoil -2 threatens: nobody left to fight"


def test_a_decree_that_is_carried_out_is_not_flagged():
    known = read_position(DECREE.format(phase="daylight"))
    known.current, known.phase, known.players["eyrie"].column = "eyrie", "daylight", None
    assert ["!" in row.plain for row in checklist_rows(known, 22)] == [False] * 6


async def test_a_move_into_turmoil_is_foretold_and_asked_twice():
    async with in_position(DECREE.format(phase="daylight"), PAIR) as player:
        await play(player, "recruit 3")
        assert "turmoil" not in await player.press("7")
        assert "Battle for mouse finds no enemy in reach: turmoil" in await player.press(
            "right", "6"
        )
        assert "Turmoil: Battle for mouse finds no enemy in reach." in await player.press(
            "enter", "enter"
        )
        assert player.moves == ["recruit 3"]
        assert "Turmoil!" in await player.press("enter")
        assert "▸ A new leader" in player.screen


async def test_a_recruit_card_that_must_fail_is_named_and_asked_twice():
    async with in_position(DECREE.format(phase="birdsong"), PAIR) as player:
        await player.press("enter")
        assert "Add Anvil (fox) to the Decree" in prompt(player), "birds are listed last"
        assert "Turmoil: Recruit for fox finds no roost to recruit at." in prompt(player)
        assert "Enter again to do it." in await player.press("enter")
        assert player.moves == []


async def test_one_card_goes_to_the_decree_in_four_keys():
    async with in_position(DECREE.format(phase="birdsong"), PAIR) as player:
        await player.press("2", "2")
        assert "move from any clearing. You can keep the Decree this turn." in prompt(player)
        await player.press("enter", "enter")
        assert player.moves == ["decree move birdy_bindle", "done"]


def test_the_eyries_lesson_is_right_about_the_gamble():
    lesson = Play(options=LESSON.options)(*LESSON.stages[0].moves, *LESSON.stages[1].moves)
    view = lesson.table.view("eyrie")
    assert view.warning(Move(1, 3, 7)).startswith("A gamble: Build for bird")
    assert view.warning(Move(4, 3, 7)) is None


async def test_the_question_names_what_has_been_picked():
    async with in_position(SKIRMISH) as player:
        assert "Build a workshop: where?" in await player.press("2", "2", "enter")


async def test_pointing_at_an_origin_says_where_it_leads():
    async with in_position(SKIRMISH) as player:
        assert "From here 3 warriors can go to 5, 9 or 10." in await player.press("4", "1")


async def test_a_revolt_that_is_out_says_why():
    text = SKIRMISH.replace('phase = "daylight"', 'turn = "alliance"').replace("[4, 9, 12]", "[]")
    async with in_position(text) as player:
        assert "× Revolt" in player.screen
        assert "2 supporters" in await player.press("1")


async def test_a_long_menu_leaves_room_for_all_the_vagabonds_items():
    items = """items = ["boot", "torch", "tea", "crossbow", "hammer", "sword-exhausted",
        "coins-exhausted", "bag-exhausted", "boot-exhausted", "sword-damaged"]"""
    async with in_position(SKIRMISH.replace("round = 4", 'turn = "vagabond"') + items) as player:
        assert "End Daylight" in player.screen
        assert "Damaged sword" in player.screen


async def test_the_same_deed_twice_is_one_sentence():
    text = SKIRMISH.replace("round = 4", 'turn = "alliance"')
    async with in_position(text.replace('["cobbler"]', '["cobbler", "sword"]')) as player:
        await play(player, "mobilize cobbler", "mobilize sword")
        assert "Alliance: mobilized 2 cards" in await player.press("w")


@pytest.mark.parametrize("rounds", [1, 7, 13, 60])
def test_the_chart_ends_on_the_final_scores_however_long_the_game(rounds):
    known = read_position(SKIRMISH)
    known.round, known.past_scores = rounds, ((1, 1, 1, 1),) * (rounds - 1)
    known.players["eyrie"].score = 30
    rows = [line.plain for line in score_chart(known)]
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


async def test_a_hint_names_a_choice_to_stop_as_its_row_does():
    async with in_position(DECREE.format(phase="birdsong"), PAIR) as player:
        await play(player, "decree recruit anvil")
        assert "Add no more" in player.screen
        assert player.board.move_words(DONE) == "Add no more"
