"""Turns, battles and whole games, by key presses alone."""

from random import Random

import pytest

from engine.root.components import CARDS, HIDDEN
from engine.root.effects import TurnBegan
from tests.tui.driving import at_shell, typed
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
    prompt,
    words,
)
from tui.keys import COMMANDS


def state(player):
    return player.table.history.state


@pytest.mark.parametrize("seat", SEATS)
def test_setup_and_a_turn(seat):
    random, phases = Random(1), set()
    with at_shell("root", players=against_bots(seat)) as player:
        while (
            sum(isinstance(it, TurnBegan) and it.seat == seat for it in player.table.story(seat))
            < 2
        ):
            phases.add(state(player).phase)
            play_any(player, random)
    assert "daylight" in phases
    assert ("setup" in phases) == (seat != "alliance")


def test_a_whole_hot_seat_game_ends_on_its_chart():
    random = Random(2)
    with at_shell("root", players=HOT_SEAT, seed=2) as player:
        while player.table.outcome is None:
            play_any(player, random, drawn=False)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert "30 │" in player.screen
        assert f"won by the {player.table.outcome.winners[0].capitalize()}" in player.press("enter")


def test_a_battle_shows_its_odds_and_then_each_step():
    with in_position(SKIRMISH) as player:
        player.press("5", "1", "2", "enter")
        # The higher of two dice of 0 to 3 is 3 in 7 rolls of 16, and the lower in 1.
        assert "Marquise high 12 6% 19% 31% 44%" in words(player)
        assert "Eyrie low 11 44% 31% 19% 6%" in words(player)
        assert "deal 2.1 hits and take 0.9" in prompt(player)
        assert "Pass the keyboard to the Eyrie" in player.press("enter")
        assert "Marquise high 12" in words(player), "the defender sees the odds too"
        play(player, "ambush ambush_bird", "ambush ambush_fox")
        for row in "Eyrie ambushes", "Marquise foils", "[3] 12 3 2 warriors", "[2] 11 2 3 warriors":
            assert row in words(player)
        assert "Field Hospitals" in prompt(player)
        play(player, "spend anvil")
        assert state(player).players["marquise"].warriors[1] == 3 + 2


def test_undo_takes_back_a_whole_action():
    with in_position(SKIRMISH, against_bots("marquise")) as player:
        before = state(player).copy()
        play(player, "move 2 1 5", "move 1 5 2")
        after = state(player).copy()
        assert after.players["marquise"].warriors[2] == 1
        player.press("u")
        assert state(player) == before
        player.press("r")
        assert state(player) == after


def test_backspace_steps_back_through_picks_and_then_questions():
    with in_position(SKIRMISH) as player:
        start, seen = player.table.history.cursor, []
        for keys in ["4"], ["1", "enter"], ["5", "enter"]:
            seen.append(prompt(player).split("\n")[0])
            player.press(*keys)
        assert "March from 1 to 5: how many" in prompt(player)
        for question in reversed(seen):
            assert question in player.press("backspace")
        play(player, "move 2 1 5")
        assert "second move" in prompt(player)
        assert "the first of two moves" in player.press("backspace")
        player.press("backspace")
        assert player.table.history.cursor is start


def test_a_lone_warrior_is_not_asked_how_many():
    with in_position(SKIRMISH) as player:
        player.press("4", "9", "enter", "1", "enter")
        assert player.moves == ["march", "move 1 9 1"]


def test_what_is_out_says_why():
    with in_position(SKIRMISH) as player:
        assert "You have no warriors in 2." in player.press("4", "2")
        play(player, "move 2 1 5", "done")
        assert any("× Craft" in row and "too late" in row for row in player.screen.splitlines())
        assert "Crafting closed" in player.press("1")
        assert "Craft first" not in player.screen


@pytest.mark.parametrize("behind_curtain", [True, False])
def test_the_news_is_all_since_the_last_turn(behind_curtain):
    with in_position(SKIRMISH) as player:
        play(player, "move 2 1 5", "done", "done")
        assert "Pass the keyboard to the Eyrie" in player.screen
        if not behind_curtain:
            lift_curtain(player)
        board = player.screen
        assert board.split("│")[0].count("•") == 2
        assert "Marquise moved 2 warriors from 1 to 5." in player.press("w")
        assert player.press("w") == board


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


def test_no_screen_shows_one_seat_the_cards_of_another():
    random, looked_for = Random(4), 0
    with at_shell("root", players=HOT_SEAT, size=(120, 40)) as player:
        fast_forward(player, random, 40)
        for _ in range(70):
            holder = player.shell.page.board.scene.seat
            if random.random() < 0.4:
                player.press(random.choice("uur"))
            else:
                play_any(player, random, drawn=False)
                holder = player.shell.page.board.scene.seat
            seat = player.shell.page.board.scene.seat
            assert seat in (None, holder), "the keyboard changed hands with no curtain"
            assert seat in (None, player.table.to_act)
            screens = " ".join(player.press("tab") for _ in range(5))
            hidden = secrets(player, seat)
            looked_for += len(hidden)
            assert not [name for name in hidden if name in screens]
    assert looked_for > 100


def test_undo_into_another_seats_turn_draws_the_curtain():
    with in_position(SKIRMISH) as player:
        play(player, "done")
        lift_curtain(player)
        assert "Investments" in player.screen
        assert "Pass the keyboard to the Marquise" in player.press("u")
        assert "Investments" not in player.screen
        assert "Anvil" not in player.screen
        assert "Anvil" in player.press("enter")


def test_open_hands_show_every_card_and_no_curtain():
    with in_position(SKIRMISH, **{"open-hands": "on"}) as player:
        assert "Pass the keyboard" not in play(player, "done")
        cards = player.press("tab", "tab") + player.press("pagedown")
        assert all(name in cards for name in ("Anvil", "Investments", "Sappers", "Foxfolk Steel"))


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_and_sizes_never_crash(seed):
    leaving = ("quit", "menu", "open", "save", "type", "help")
    keys = [name for name, command in COMMANDS.items() if command not in leaving]
    keys += [*["enter"] * 25, *["up", "down", "escape"] * 3, *"0123456789x木"]
    sizes = [(80, 24), (81, 25), (100, 30), (116, 39), (160, 50), (200, 24), (80, 60)]
    random = Random(seed)
    players = HOT_SEAT if seed else {"marquise": "human", "eyrie": "random"}
    with at_shell("root", players=players, seed=seed, map=("autumn", "winter")[seed % 2]) as player:
        fast_forward(player, random, 60 * seed)
        before = len(player.table.history.nodes)
        for _ in range(400):
            if random.random() < 0.05:
                player.resize(*random.choice(sizes))
            player.press(random.choice(keys))
        assert len(player.table.history.nodes) > before


def test_a_defender_with_no_ambush_is_still_asked_behind_the_curtain():
    with in_position(SKIRMISH.replace('"ambush_bird", ', "")) as player:
        assert "keyboard to the Eyrie" in player.press(":", *typed("battle 12 eyrie"), "enter")
        player.press("enter")
        assert "ambush" in prompt(player).lower()
        assert player.table.to_act == "eyrie"
        assert "keyboard to the Eyrie" not in player.press("enter")
