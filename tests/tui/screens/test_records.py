"""The records, and the daily deal."""

from datetime import date
from random import Random

import pytest

from tests.tui.driving import at_app
from tests.tui.root.keyboard import HOT_SEAT, play_any
from tests.tui.solo_games import GAMES, PATH_STRANDS, WINS
from tui.screens import new_game, records

TO_RECORDS = ("up", "up", "enter")
DAILY_ON = ("up", "up", "right")


@pytest.fixture(autouse=True)
def today(monkeypatch):
    for page in (new_game, records):
        monkeypatch.setattr(page, "utc_today", lambda: date(2026, 3, 1))


def figures(screen, label):
    row = next(row for row in screen.splitlines() if label in row)
    return [word for word in row.split(label)[1].split() if word.isdigit()]


async def test_a_win_and_a_custom_game_are_listed_apart(weald_home):
    async with at_app("maiden", deal=PATH_STRANDS) as player:
        await player.play("dusk", "path 1 7")
    async with at_app("maiden") as player:
        for move in WINS["maiden"]:
            player.table.play("player", player.table.game.parse(move))
        (weald_home / "saves" / "bad.weald").write_text("no save")
        assert "No finished games yet" in await player.press("m", *TO_RECORDS)
        screen = await player.press("right")
    days = str(WINS["maiden"].count("sleep") + 1)
    assert figures(screen, "Standard") == ["1", "1", "1", days, days]
    assert figures(screen.replace("custom", ""), "Own deal") == ["1", "0", "0"]
    assert "Own deal custom" in " ".join(screen.split())
    assert "2 saves · 1 bad file skipped" in screen


@pytest.mark.parametrize("place", range(len(GAMES)))
async def test_the_daily_deal_takes_its_seed_from_the_date_and_is_listed(place):
    async with at_app() as player:
        assert "The deal of 2026-03-01" in await player.press(*["down"] * place, "enter", *DAILY_ON)
        await player.press("enter")
        table = player.table
        assert (table.game.name, table.setup.seed) == (GAMES[place], 20260301)
        table.note_hint()
        while table.to_act:
            table.play(table.to_act, table.legal(table.to_act)[-1])
        screen = await player.press("m", *TO_RECORDS, *["right"] * place)
        assert figures(await player.resize(60, 20), "daily") == ["1", "0", "0"]
        assert player.app.focused.max_scroll_x == 0
    assert figures(screen, "daily") == ["1", "0", "0"]
    assert "2026-03-01" in screen
    assert "Not clean: 1 with hints." in screen


async def test_the_daily_deal_takes_no_seed_and_root_has_none():
    async with at_app() as player:
        assert "takes no seed" in await player.press("enter", *DAILY_ON, "down", "5", "enter")
        screen = await player.press("escape", "down", "down", "enter")
    assert "New game · Root" in screen
    assert "Daily" not in screen


async def test_a_game_in_play_is_counted_under_its_tab():
    async with at_app("maiden") as player:
        await player.play("dusk")
        assert "still in play" not in await player.press("m", *TO_RECORDS)
        assert "1 still in play" in await player.click("The Maiden")


async def test_a_game_with_several_people_in_it_is_one_game_in_play():
    async with at_app("root", players=HOT_SEAT) as player:
        await play_any(player, Random(1))
        await player.press("m", *TO_RECORDS)
        assert "1 still in play" in await player.press("left")


async def test_a_click_anywhere_on_an_empty_table_does_nothing():
    async with at_app() as player:
        before = await player.press(*TO_RECORDS)
        assert await player.click_at(30, player.app.focused.region.y) == before
