"""The Council on the screen, and a rival who entreats them."""

from random import Random

import pytest

from engine.root.factions.council.moves import EVENTS, DriveToForest, EmpowerDie
from engine.root.model.actions import Attack, Place
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    fast_forward,
    in_position,
    lift_curtain,
    play,
    play_any,
    position_file,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import walk_every_path
from tui.registry import PRESENTERS
from tui.root.factions.council.aloud import ALOUD
from tui.root.narrator import RootNarrator

SEATS = dict.fromkeys(("marquise", "eyrie", "duchy", "council"), "human")
IN_SESSION = """
turn = "{turn}"
phase = "{phase}"
round = 4
next_dice = [[2, 1], [1, 0]]
[marquise]
keep = 1
sawmill = [1, 9]
workshop = 12
warriors = {{ 1 = 2, 9 = 1, 12 = 1 }}
hand = ["anvil"]
[eyrie]
leader = "builder"
roost = 3
warriors = {{ 3 = 4, 12 = 3 }}
[duchy]
tunnel = 12
warriors = {{ 12 = 2 }}
[council]
score = 6
warriors = {{ 3 = 5, 4 = 5, 9 = 4, 12 = 2 }}
governing_assembly = [3, 9]
closed_assembly = 12
loyalists = 2
hand = ["foxfolk_steel", "protection_racket", "investments", "sappers"]
"""
TURN = (
    *("release", "assemble 6", "reveal protection_racket", "deploy 1 6"),
    *("recruit 12", "reveal foxfolk_steel", "recruit 4", "reveal sappers", "recruit 9"),
    *("banish 12 duchy", "recall foxfolk_steel", "drive burrow"),
    *("empower 9", "loyalists 1", "agitate 9", "done", "done", "adjourn 6"),
)


def in_session(turn="council", phase="birdsong"):
    return IN_SESSION.format(turn=turn, phase=phase)


def table_in(text):
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, SEATS, 0))
    table.advance()
    return table


def test_every_move_of_theirs_and_of_entreating_is_reached_by_keys_and_previewed():
    met = set()
    for turn, moves in (("council", TURN), ("marquise", ("entreat 9", "deploy 2 9"))):
        table = table_in(in_session(turn))
        for move in moves:
            previews = walk_every_path(table)
            met |= set(previews)
            for kind in previews.keys() & EVENTS:
                assert all(said and "Point with" not in said for said in previews[kind]), kind
            table.play(table.to_act, table.game.parse(move, table.legal(table.to_act)))
    assert set(EVENTS) - met == {DriveToForest, EmpowerDie}


def said_of(table, move):
    seat = table.to_act
    return RootNarrator().move(table.view(seat), table.game.parse(move, table.legal(seat)))


@pytest.mark.parametrize(("motion", "verb"), [("agitate 12", "Spend"), ("banish 12 duchy", "Take")])
def test_t21_a_card_for_agitate_is_said_to_be_spent(motion, verb):
    table = table_in(in_session())
    for move in (*TURN[:9], motion):
        table.play("council", table.game.parse(move, table.legal("council")))
    assert said_of(table, "recall foxfolk_steel").startswith(verb)


@pytest.mark.parametrize(("seat", "counts"), [("council", (4, 2)), ("keepers", (4, 4))])
def test_a_move_of_setup_is_said_with_all_its_warriors(seat, counts):
    table = Table(
        PRESENTERS["root"].setup({}, dict.fromkeys(("marquise", "eyrie", seat), "human"), 0)
    )
    table.advance()
    said = []
    while table.view(None).known.phase == "setup":
        move = table.legal(table.to_act)[0]
        if table.to_act == seat and isinstance(move, Place):
            said.append(said_of(table, table.game.spell(move)).partition(" in ")[0])
        table.play(table.to_act, move)
    assert said == [f"Place {count} warriors" for count in counts]


async def test_t7_t8_a_rival_sees_the_assembly_and_what_entreating_risks():
    async with in_position(in_session("marquise"), SEATS) as player:
        assert ("Ω" in "".join(drawn(player, 9)), "ø" in "".join(drawn(player, 12))) == (True, True)
        assert "before your sawmills make wood" in prompt(player)
        await player.press("enter", "9")
        assert "place 2 warriors here" in prompt(player)
        await play(player, "entreat 9")
        await lift_curtain(player)
        assert "You were entreated in 9" in prompt(player)
        assert "ø" in "".join(drawn(player, 9))


async def test_t9_the_battle_s_record_counts_peacekeepers_with_the_defence():
    async with in_position(in_session("marquise", "daylight"), SEATS) as player:
        await play(player, "battle 12 duchy")
        assert "cap 1 4" in " ".join(side_panel(player).split())


def test_line_mode_reads_their_board():
    known = table_in(in_session()).view(None).known
    said = " ".join(ALOUD.board(known, known.players["council"]))
    assert "Governing assemblies in 3 and 9. Closed assemblies in 12." in said
    assert "Oversee would score 2 points. Inspire would draw 1 card." in said


async def test_a_game_with_the_council_is_played_to_its_end():
    random, seats = Random(3), dict.fromkeys(("marquise", "riverfolk", "council"), "human")
    async with at_app("root", players=seats) as player:
        while await fast_forward(player, random, 70):
            await play_any(player, random)
        assert player.table.outcome


def test_a_battle_s_preview_keeps_its_warning_within_a_row():
    text = """
        turn = "council"
        [duchy]
        market = 12
        ministers = ["captain"]
        [marquise]
        [council]
        hand = ["anvil"]
        warriors = { 12 = 2 }
    """
    players = dict.fromkeys(("duchy", "marquise", "council"), "human")
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, players, 0))
    table.advance()
    (said,) = walk_every_path(table)[Attack]
    assert said.endswith("costs them a minister.")
