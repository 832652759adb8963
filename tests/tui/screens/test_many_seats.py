"""The forms of a game that has more seats than usually play."""

import pytest

from engine.root.options import RootOptionBuilder
from engine.session.options import Option
from tests.tui.driving import at_app
from tests.tui.screens.looking import lit, turn_wheel
from tests.tui.ssh.company import serving
from tui.registry import PRESENTERS

USUAL = ("marquise", "eyrie", "alliance", "vagabond")
OTHERS = ("second wanderer", "lord of the thousands", *(f"guest {it}" for it in "abcdefgh"))
REACH = "Reach 10 + 7 + 3 + 5 = 25"


@pytest.fixture(params=[7, 14])
def others(request, monkeypatch):
    """The seats that are added, along with a switch. They count for nothing."""
    seats, check = OTHERS[: request.param - len(USUAL)], RootOptionBuilder.check_seats
    switch = Option("spare", "Spare switch", "It does nothing.", "switch")
    monkeypatch.setattr(RootOptionBuilder, "seats", (*USUAL, *seats))
    monkeypatch.setattr(RootOptionBuilder, "offered", (*RootOptionBuilder.offered, switch))
    monkeypatch.setattr(
        RootOptionBuilder,
        "check_seats",
        lambda self, choices, named: check(self, choices, [it for it in named if it in USUAL]),
    )
    return seats


def lit_row(player):
    """The whole of the one row that has the cursor, with its spacing evened out."""
    (row,) = (
        row
        for row in player.strips
        if any(it.style and it.style.reverse and it.text.strip(" ▁▂▃▄▅▆▇") for it in row)
    )
    return " ".join("".join(it.text for it in row).split())


async def walk(player, key, rows, button):
    """From the button, through every row and back to it."""
    values = player.app.screen.form.values()
    for row in rows:
        await player.press(key)
        assert lit_row(player).startswith(f"{row.label} {values[row.name]}")
        assert all(it in player.words for it in (button, REACH, row.advice))
    await player.press(key)
    assert lit(player) == [button]


def test_the_usual_seats_are_those_of_the_default_options(others):
    assert PRESENTERS["root"].builder.usual_seats == USUAL
    assert PRESENTERS["sorrow"].builder.usual_seats == PRESENTERS["sorrow"].builder.seats


@pytest.mark.parametrize("last", [{}, {"eyrie": "easy", OTHERS[0]: "no such bot"}])
async def test_the_other_seats_start_out_whatever_was_remembered_before_them(others, last):
    async with at_app() as player:
        player.profile.remember_choices("root", last)
        await player.choose("Root")
        values = player.app.screen.form.values()
        assert {values[it] for it in others} == {"out"}
        await player.press("enter")
        usual = ("human", last.get("eyrie", "normal"), "normal", "normal")
        assert player.table.players == dict(zip(USUAL, usual, strict=True))


async def test_a_remembered_seat_keeps_its_player(others):
    async with at_app() as player:
        player.profile.remember_choices("root", {"vagabond": "out", others[0]: "hard"})
        await player.choose("Root")
        assert "Vagabond out ▼" in player.words
        assert "Second wanderer hard ▼" in player.words


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_every_row_is_reached_with_the_button_reach_and_advice_in_view(others, size):
    async with at_app(size=size) as player:
        await player.choose("Root")
        rows = list(player.app.screen.form.rows.values())
        await walk(player, "down", rows, "[ Start ]")
        await walk(player, "up", rows[::-1], "[ Start ]")


async def test_a_row_far_down_lists_its_values_beneath_itself(others):
    async with at_app() as player:
        await player.choose("Root")
        screen = await player.press(*["down"] * (len(USUAL) + len(others)), "space")
        label = others[-1].capitalize()
        assert next(it for it in screen.splitlines() if "▲" in it).strip().startswith(label)
        assert "▲" not in await player.press("up", "enter")
        assert lit_row(player).startswith(f"{label} hard")
        await player.press("space", "up", "escape", "left")
        assert lit_row(player).startswith(f"{label} normal")


async def test_a_click_finds_its_row_after_the_wheel_and_another_puts_the_list_away(others):
    async with at_app() as player:
        await player.choose("Root")
        await turn_wheel(player, 10)
        await player.click("autumn")
        assert "Map winter" in " ".join((await player.click("winter")).split())
        assert "▲" in await player.click("winter")
        assert "▲" not in await player.click("random")
        assert player.app.focused.name == "seed"


async def test_the_cursor_stays_in_view_when_the_window_shrinks(others):
    async with at_app(size=(120, 40)) as player:
        await player.choose("Root")
        await player.press("up")
        await player.resize(80, 24)
        assert lit_row(player).startswith("Seed")


async def test_a_new_table_opens_on_its_first_row_with_the_other_seats_out(others):
    async with serving() as company:
        ann = await company.visit("ann")
        await ann.lobby()
        await ann.press("n")
        assert lit_row(ann).startswith("Marquise me")
        await ann.press("up")
        await walk(ann, "down", ann.app.screen.form.rows.values(), "[ Open it ]")
        assert "Waiting for players" in await ann.press("enter")
        (shared,) = company.open.values()
        assert tuple(shared.table.players) == USUAL
