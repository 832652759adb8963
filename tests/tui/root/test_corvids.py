"""The Corvids on the screen, and what the other seats are not shown."""

from random import Random

import pytest

from engine.root.factions.corvids.moves import EVENTS
from engine.root.model.actions import Attack, Move, Place
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    fast_forward,
    in_position,
    play,
    play_any,
    position_file,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import onward_from, walk_every_path
from tui.cli.telling import Teller
from tui.registry import PRESENTERS
from tui.root.factions.corvids.aloud import ALOUD

SEATS = dict.fromkeys(("marquise", "eyrie", "corvids"), "human")
PLOTTING = """
turn = "{turn}"
phase = "{phase}"
round = 4
[marquise]
keep = 1
sawmill = [1, 9]
workshop = 5
wood = [9, 9]
warriors = {{ 1 = 2, 5 = 1, 9 = 2, 12 = 2 }}
hand = ["foxfolk_steel", "sword", "armorers"]
[eyrie]
roost = [3, 7]
warriors = {{ 3 = 4, 7 = 3, 12 = 1 }}
hand = ["cobbler"]
[corvids]
score = 6
warriors = {{ 2 = 1, 6 = 3, 9 = 1, 11 = 2, 12 = 1 }}
extortion = 2
snare = 7
face_down = {{ 4 = "raid", 9 = "bomb", 12 = "extortion" }}
hand = ["anvil", "investments", "sappers"]
"""


def plotting(turn="corvids", phase="daylight"):
    return PLOTTING.format(turn=turn, phase=phase)


def table_with(choices, seed=0):
    table = Table(PRESENTERS["root"].setup(choices, SEATS, seed))
    table.advance()
    return table


def test_every_move_of_theirs_and_of_exposure_is_reached_by_keys_and_previewed():
    games = [onward_from(table_with({}), 12)]
    for seed, turn in enumerate([("corvids", "birdsong"), ("corvids", "daylight")]):
        games.append(onward_from(table_with({"position": position_file(plotting(*turn))}), 8, seed))
    exposing = table_with({"position": position_file(plotting("marquise"))})
    met = set(walk_every_path(exposing))
    exposing.play("marquise", exposing.game.parse("expose 12 raid"))
    for table in (table for game in (*games, [exposing]) for table in game):
        previews = walk_every_path(table)
        met |= set(previews)
        for kind in previews.keys() & EVENTS:
            assert all(said and "Point with" not in said for said in previews[kind]), kind
    assert met >= {*EVENTS, Move, Attack, Place}


async def test_p39_only_the_corvids_see_their_plots_on_the_map_and_in_the_log():
    async with in_position(plotting(), SEATS) as player:
        assert "?¤" in "".join(drawn(player, 9))
        await play(player, "plot 6 snare")
        assert "face-down snare in 6" in side_panel(player)
        assert "?§" in "".join(drawn(player, 6))
        await play(player, "done", "done")
        await player.press("enter")
        assert player.board.scene.seat == "marquise"
        assert all("?" in "".join(drawn(player, it)) for it in (4, 6, 9, 12))
        assert not {*"¤§»¢"} & {*"".join(row for it in (4, 6, 9, 12) for row in drawn(player, it))}
        for keys in (["w"], ["escape", "tab"]):
            await player.press(*keys)
            assert not any(it in player.words for it in ("bomb", "raid", "down snare"))


async def test_a_wrong_guess_is_remembered_and_warned_of():
    async with in_position(plotting("marquise"), SEATS) as player:
        await play(player, "expose 12 raid", "show foxfolk_steel")
        assert "Plot in 12: no raid" in side_panel(player)
        await player.press("8", "enter", "1", "2")
        assert "It may be a bomb, a snare or an extortion." in prompt(player)
        assert "what is your guess?" in await player.press("enter")


def test_line_mode_says_what_a_plot_does_and_what_is_in_the_supply():
    def teller(phase):
        return Teller(table_with({"position": position_file(plotting(phase=phase))}), "corvids")

    def said(phase, move):
        told = teller(phase)
        return told.in_words(told.read(move))

    assert "you take a card from the Marquise and Eyrie" in said("birdsong", "flip 12")
    assert "it stops enemies placing" in said("daylight", "plot 6 snare")
    assert "Then 4 has a bomb, and 9 a raid." in said("daylight", "trick 4 9")
    assert said("evening", "done").startswith("Draw 2 cards")
    known = teller("daylight").view.known
    assert "Plots in supply: 1 bomb, 1 snare and 1 raid." in ALOUD.board(
        known, known.players["corvids"]
    )


@pytest.mark.slow
async def test_a_game_with_the_corvids_is_played_to_its_end():
    random = Random(0)
    async with at_app("root", players=SEATS, seed=2) as player:
        while await fast_forward(player, random, 250):
            await play_any(player, random)
        assert "won" in player.screen
