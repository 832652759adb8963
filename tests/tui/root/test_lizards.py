"""The Cult on the screen, and a whole game of six seats."""

from random import Random

import pytest

from engine.root.factions.lizards.moves import EVENTS, ScoreAs
from engine.root.model.actions import Attack, Move, Place
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    SIX,
    crowd,
    fast_forward,
    in_crowd,
    in_position,
    lift_curtain,
    play,
    play_any,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import SIX_HUMANS, onward_from, table_in, walk_every_path
from tui.registry import PRESENTERS
from tui.root import pages

HATED = crowd("lizards", "birdsong").replace('["bake_sale", "cobbler"]', "[]")


def test_every_move_of_the_cult_is_reached_by_keys_and_previewed():
    new = Table(PRESENTERS["root"].setup({}, SIX_HUMANS, 1))
    new.advance()
    games = [onward_from(new, 400)]
    for seed, text in enumerate([crowd("lizards", "birdsong"), HATED] * 2):
        games.append(onward_from(table_in(text), 12, seed))
    met = set()
    for table in (table for game in games for table in game if table.to_act == "lizards"):
        previews = walk_every_path(table)
        met |= set(previews)
        for said in (it for kind in EVENTS for it in previews.get(kind, ())):
            assert said
            assert "Point with" not in said
    assert met >= {*EVENTS, Move, Attack, Place} - {ScoreAs}  # that takes a Friend in play


async def test_a_ritual_takes_four_keys_and_a_lone_card_is_not_asked_for():
    async with in_crowd("lizards") as player:
        assert "A warrior in 6, 8 or 12." in await player.press("2", "enter")
        assert "Then you have 1 here, and you rule, with a free slot." in await player.press(
            "1", "8"
        )
        await player.press("enter")
        await player.press("4", "enter")
        assert player.moves == ["recruit 8 anvil", "sacrifice armorers"]
        assert "Revealed fox bird" in side_panel(player)
        assert "× Sacrifice no bird" in side_panel(player)
        assert "3 cards left" in prompt(player)


async def test_a_garden_says_what_it_brings_and_a_wrong_suit_why_not():
    async with in_crowd("lizards") as player:
        await player.press("1", "1", "enter")
        assert "Build with mouse Investments: where?" in prompt(player)
        assert "With 2 mouse gardens you can score 2, and draw one more card." in prompt(player)
        assert "8 is not a mouse clearing" in await player.press("8")
        await player.press("7", "enter")
        assert "gg" in drawn(player, 7)[0]


async def test_scoring_foretells_the_outcast_and_one_garden_is_asked_twice():
    async with in_position(HATED.replace("birdsong", "daylight"), SIX_HUMANS) as player:
        assert "Next turn fox, Hated" in side_panel(player)
        assert "Costs 1 card. You score 2. The next Outcast would be rabbit." in (
            await player.press("3", "enter")
        )
        await player.press("enter")
        assert "Lost Souls rabbit Next turn rabbit" in side_panel(player)
        assert "One garden scores nothing" in await player.press("3", "enter", "enter")
        assert player.moves == ["score command_warren"]
        assert "Rabbit ■■··· scored" in await player.press("tab", "end")
        assert "Lost Souls rabbit Command Warren" in " ".join((await player.press("tab")).split())


async def test_conspiracies_show_their_price_and_a_crusade_may_battle_on_arrival():
    async with in_position(
        HATED.replace("12 = 2 }", "12 = 5 }").replace("9 = 1,", "9 = 1, 10 = 1,"), SIX_HUMANS
    ) as player:
        assert "1 Crusade: move (1) 2 Crusade: battle (1) 3 Convert (1) 4 Sanctify (2)" in (
            side_panel(player)
        )
        await play(player, "move 2 12 10")
        assert "Crusade: battle in 10" in prompt(player)
        assert "No battle" in side_panel(player)
        await play(player, "skip")
        assert "Convert in 6: whose warrior?" in await player.press("3", "6", "enter")
        assert "Marquise loses 1 warrior." in prompt(player)
        assert "Then you have 1 here, and Eyrie rules." in player.words


async def test_ending_daylight_with_a_card_to_reveal_is_asked_twice():
    async with in_crowd("lizards") as player:
        assert "You could still reveal a card" in await player.press("5", "enter")
        assert player.moves == []


async def test_the_log_says_that_fallen_defenders_become_acolytes():
    async with in_crowd("marquise") as player:
        await play(player, "battle 12 lizards")
        await lift_curtain(player)
        await player.press("enter")
        assert "Lizards lost 2 warriors in 12, to the acolytes." in await player.press("w", "d")


def test_a_rival_reads_the_revealed_cards_and_not_the_rest_of_the_hand():
    known = table_in(crowd("lizards"), "recruit 7 sword").view("eyrie").known
    entries = [f"{it.pile}: {it.title}" for it in pages._entries(known, "eyrie")]
    assert {"Revealed: mouse Sword", "Lost Souls: rabbit Cobbler"} <= set(entries)
    assert "Investments" not in " ".join(entries)


@pytest.mark.slow
async def test_a_game_of_six_seats_is_played_by_keys_to_its_end():
    """Three bots who try to win keep it short, and only one move in ten goes through the keys."""
    random, people = Random(3), ("vagabond", "vagabond2", "lizards")
    players = dict.fromkeys(SIX, "easy") | dict.fromkeys(people, "human")
    async with at_app("root", players=players, seed=3) as player:
        while player.table.outcome is None:
            await play_any(player, random)
            if player.table.outcome is None:
                await fast_forward(player, random, 9)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert "MEAVWL" in player.screen
        verbs = {move.split()[0] for move in player.moves}
        assert verbs >= {"character", "outcast", "recruit", "walk"}
