"""Turns, battles and whole games, by key presses alone."""

from random import Random

import pytest

from engine.root.factions.marquise.moves import March
from engine.root.model.cards import CARDS, HIDDEN
from engine.root.model.effects import TurnBegan
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    HOT_SEAT,
    SEATS,
    SKIRMISH,
    against_bots,
    fast_forward,
    in_position,
    lift_curtain,
    play,
    play_any,
    play_at_random,
    prompt,
    side_panel,
)


def state(player):
    return player.table.history.state


@pytest.mark.parametrize("seat", SEATS)
async def test_setup_and_a_turn(seat):
    random, phases = Random(1), set()
    async with at_app("root", players=against_bots(seat)) as player:
        while (
            sum(isinstance(it, TurnBegan) and it.seat == seat for it in player.table.story(seat))
            < 2
        ):
            phases.add(state(player).phase)
            await play_any(player, random)
    assert "daylight" in phases
    assert ("setup" in phases) == (seat != "alliance")


async def test_a_whole_hot_seat_game_ends_on_its_chart():
    random = Random(2)
    async with at_app("root", players=HOT_SEAT, seed=2) as player:
        play_at_random(player.table, random, 10_000)
        player.table.jump(list(player.table.history.cursor.lineage())[30])
        await fast_forward(player, random, 0)
        while player.table.outcome is None:
            onward = player.table.history.cursor.onward
            is_march = isinstance(onward.event, March)
            await play(player, (onward.onward if is_march else onward).event)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert "30 │" in player.screen
        assert f"won by the {player.table.outcome.winners[0].capitalize()}" in await player.press(
            "enter"
        )


async def test_a_battle_shows_its_odds_and_then_each_step():
    async with in_position(SKIRMISH) as player:
        await player.press("5", "1", "2", "enter")
        # The higher of two dice of 0 to 3 is 3 in 7 rolls of 16, and the lower in 1.
        odds = "die high low cap 12 11 0 hits 6% 44% 1 hit 19% 31% 2 hits 31% 19% 3 hits 44% 6%"
        assert odds in side_panel(player)
        assert "deal 2.1 hits and take 0.9" in prompt(player)
        assert "Pass the keyboard to the Eyrie" in await player.press("enter")
        assert odds in side_panel(player), "the defender sees the odds too"
        await play(player, "ambush ambush_bird", "ambush ambush_fox")
        assert "die [3] [2] cap 12 11 hits 3 2" in side_panel(player)
        assert "E ambushes, loses 3 warriors" in side_panel(player)
        assert "M foils the ambush, loses 2 warriors" in side_panel(player)
        assert "Field Hospitals" in prompt(player)
        await play(player, "spend anvil")
        assert state(player).players["marquise"].warriors[1] == 3 + 2


async def test_undo_takes_back_a_whole_action():
    async with in_position(SKIRMISH, against_bots("marquise")) as player:
        before = state(player).copy()
        await play(player, "move 2 1 5", "move 1 5 2")
        after = state(player).copy()
        assert after.players["marquise"].warriors[2] == 1
        await player.press("u")
        assert state(player) == before
        await player.press("r")
        assert state(player) == after


async def test_backspace_steps_back_through_picks_and_then_questions():
    async with in_position(SKIRMISH) as player:
        start, seen = player.table.history.cursor, []
        for keys in ["4", "enter"], ["1", "enter"], ["5", "enter"]:
            seen.append(prompt(player).split("\n")[0])
            await player.press(*keys)
        assert "March from 1 to 5: how many" in prompt(player)
        for question in reversed(seen):
            assert question in await player.press("backspace")
        await play(player, "move 2 1 5")
        assert "second move" in prompt(player)
        assert "the first of two moves" in await player.press("backspace")
        await player.press("backspace")
        assert player.table.history.cursor is start


async def test_a_lone_warrior_is_not_asked_how_many():
    async with in_position(SKIRMISH) as player:
        await player.press("4", "9", "enter", "1", "enter")
        assert player.moves == ["march", "move 1 9 1"]


async def test_what_is_out_says_why():
    async with in_position(SKIRMISH) as player:
        assert "You have no warriors in 2." in await player.press("4", "2")
        await play(player, "move 2 1 5", "done")
        assert any("× Craft" in row and "too late" in row for row in player.screen.splitlines())
        assert "Crafting closed" in await player.press("1")
        assert "Craft first" not in player.screen


@pytest.mark.parametrize("behind_curtain", [True, False])
async def test_the_news_is_all_since_the_last_turn(behind_curtain):
    async with in_position(SKIRMISH) as player:
        await play(player, "move 2 1 5", "done", "done")
        assert "Pass the keyboard to the Eyrie" in player.screen
        if not behind_curtain:
            await lift_curtain(player)
        board = player.screen
        assert board.count("•") == 2
        assert "Marquise: moved 2 from 1 to 5" in await player.press("w")
        assert "Marquise moved 2 warriors from 1 to 5." in await player.press("d")
        assert await player.press("w") == board


def secrets(player, seat):
    """Names of cards that others hold, and that no card this seat has ever seen bears."""
    table = player.table
    held = [
        card
        for other in state(player).players.values()
        if other.seat != seat
        for card in (*other.hand, *getattr(other, "supporters", ()))
    ]
    seen = " ".join(effect.sentence() for effect in table.story(seat)) + repr(table.view(seat))
    own = {CARDS[card].name for card in CARDS if card != HIDDEN and f"'{card}'" in seen}
    return {name for card in held if (name := CARDS[card].name) not in seen} - own - {"Ambush!"}


async def test_no_screen_shows_one_seat_the_cards_of_another():
    random, looked_for = Random(4), 0
    async with at_app("root", players=HOT_SEAT, size=(120, 40)) as player:
        await fast_forward(player, random, 40)
        for turn in range(25):
            holder = player.board.scene.seat
            if random.random() < 0.4:
                await player.press(random.choice("uur"))
            else:
                await play_any(player, random)
                holder = player.board.scene.seat
            seat = player.board.scene.seat
            assert seat in (None, holder), "the keyboard changed hands with no curtain"
            assert seat in (None, player.table.to_act)
            screens = player.screen
            if turn % 5 == 0:
                screens += " ".join(
                    [await player.press(it) for it in ("tab", "tab", "tab", "enter")]
                )
            hidden = secrets(player, seat)
            looked_for += len(hidden)
            assert not [name for name in hidden if name in screens]
    assert looked_for > 30


async def test_undo_into_another_seats_turn_draws_the_curtain():
    async with in_position(SKIRMISH) as player:
        await play(player, "done")
        await lift_curtain(player)
        assert "Investments" in player.screen
        assert "Pass the keyboard to the Marquise" in await player.press("u")
        assert "Investments" not in player.screen
        assert "Anvil" not in player.screen
        assert "Anvil" in await player.press("enter")


async def test_open_hands_show_every_card_and_no_curtain():
    async with in_position(SKIRMISH, **{"open-hands": "on"}) as player:
        assert "Pass the keyboard" not in await play(player, "done")
        cards = await player.press("tab", "tab") + await player.press("pagedown")
        assert all(name in cards for name in ("Anvil", "Investments", "Sappers", "Foxfolk Steel"))


async def test_a_defender_with_no_ambush_is_still_asked_behind_the_curtain():
    async with in_position(SKIRMISH.replace('"ambush_bird", ', "")) as player:
        assert "keyboard to the Eyrie" in await player.press(":", *"battle 12 eyrie", "enter")
        await player.press("enter")
        assert "ambush" in prompt(player).lower()
        assert player.table.to_act == "eyrie"
        assert "keyboard to the Eyrie" not in await player.press("enter")
