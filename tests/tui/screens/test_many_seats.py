"""The forms of a game that has more seats than usually play."""

import pytest

from engine.root.factions import BASE_FACTIONS, FACTIONS
from tests.tui.driving import USUAL, at_app
from tests.tui.screens.looking import lit, turn_wheel
from tests.tui.ssh.company import serving
from tui.registry import PRESENTERS

REACH = "Reach 10 + 7 + 3 + 5 = 25"
SMALLEST = (60, 20)
"""Here the options stand beneath the seats, and the rows scroll."""


def lit_row(player):
    """The whole of the one row that has the cursor, with its spacing evened out."""
    (row,) = (
        row
        for row in player.strips
        if any(it.style and it.style.reverse and it.text.strip(" ▁▂▃▄▅▆▇") for it in row)
    )
    return " ".join("".join(it.text for it in row).split())


async def walk(player, button):
    """From the button, through every row and back to it."""
    screen = player.app.screen
    values = screen.form.values()
    for row in screen.form.rows.values():
        await player.press("down")
        assert f"{row.label} {values[row.name]}" in lit_row(player)
        assert all(it in player.words for it in (button, REACH))
        if player.app.size == USUAL:
            assert " ".join(screen.advice(row).split()) in player.words
    await player.press("down")
    assert lit(player) == [button]


def test_the_usual_seats_are_those_of_the_default_options():
    assert PRESENTERS["root"].builder.usual_seats == BASE_FACTIONS
    assert PRESENTERS["sorrow"].builder.usual_seats == PRESENTERS["sorrow"].builder.seats


async def test_seats_are_remembered_unless_they_make_no_sense():
    async with at_app() as player:
        last = {"vagabond": "out", "duchy": "hard", "keepers": "no such bot", "map": "desert"}
        player.profile.remember_choices("root", last)
        await player.choose("Root")
        await player.press("enter")
        others = {"eyrie": "normal", "alliance": "normal", "duchy": "hard"}
        assert player.table.players == {"marquise": "human", **others}


@pytest.mark.parametrize("size", [USUAL, SMALLEST])
async def test_every_row_is_reached_with_the_button_reach_and_advice_in_view(size):
    async with at_app(size=size) as player:
        await player.choose("Root")
        await walk(player, "[ Start ]")


async def test_a_row_far_down_lists_its_values_beneath_itself():
    async with at_app(size=SMALLEST) as player:
        await player.choose("Root")
        screen = await player.press(*["down"] * (1 + len(FACTIONS)), "space")
        label = [*FACTIONS][-1].capitalize()
        assert next(it for it in screen.splitlines() if "▲" in it).strip().startswith(label)
        assert "▲" not in await player.press("up", "enter")
        assert lit_row(player).startswith(f"{label} hard")
        await player.press("space", "up", "escape", "left")
        assert lit_row(player).startswith(f"{label} normal")


async def test_a_click_finds_its_row_after_the_wheel_and_another_puts_the_list_away():
    async with at_app(size=SMALLEST) as player:
        await player.choose("Root")
        await turn_wheel(player, 10)
        await player.click("autumn")
        assert "Map winter" in " ".join((await player.click("winter")).split())
        assert "▲" in await player.click("winter")
        assert "▲" not in await player.click("random")
        assert player.app.focused.name == "seed"


async def test_the_cursor_stays_in_view_when_the_window_shrinks():
    async with at_app() as player:
        await player.choose("Root")
        await player.press("up")
        await player.resize(*SMALLEST)
        assert lit_row(player).startswith("Seed")


async def test_a_new_table_opens_on_its_first_row_with_the_other_seats_out():
    async with serving() as company:
        ann = await company.visit("ann")
        await ann.lobby()
        await ann.press("n")
        assert lit_row(ann).startswith("Preset base game")
        await ann.press("up")
        await walk(ann, "[ Open it ]")
        assert "Waiting for players" in await ann.press("enter")
        (shared,) = company.open.values()
        assert tuple(shared.table.players) == BASE_FACTIONS
