import asyncio
from datetime import date

import pytest
from tui.pages import new_game, records

from tests.tui.driving import at_app, at_shell
from tests.tui.solo_games import GAMES, PATH_STRANDS, WINS

TO_RECORDS = ("up", "up", "enter")
DAILY_ON = ("up", "up", "right")


@pytest.fixture(autouse=True)
def today(monkeypatch):
    for page in (new_game, records):
        monkeypatch.setattr(page, "utc_today", lambda: date(2026, 3, 1))


def figures(screen, label):
    row = next(row for row in screen.splitlines() if label in row)
    return [word for word in row.split(label)[1].split() if word.isdigit()]


def test_a_win_and_a_custom_game_are_listed_apart(weald_home):
    with at_shell("maiden", deal=PATH_STRANDS) as player:
        player.play("dusk", "path 1 7")
    with at_shell("maiden") as player:
        player.play(*WINS["maiden"])
        (weald_home / "saves" / "bad.weald").write_text("no save")
        assert "No finished games yet" in player.press("m", *TO_RECORDS)
        screen = player.press("right")
    days = str(WINS["maiden"].count("sleep") + 1)
    assert figures(screen, "Standard") == ["1", "1", "1", days, days]
    assert figures(screen.split("Custom games")[1], "Own deal") == ["1", "0", "0"]
    assert "2 saves · 1 bad file skipped" in screen


@pytest.mark.parametrize("place", range(len(GAMES)))
def test_the_daily_deal_takes_its_seed_from_the_date_and_is_listed(place):
    with at_shell() as player:
        assert "The deal of 2026-03-01" in player.press(*["down"] * place, "enter", *DAILY_ON)
        player.press("enter")
        table = player.table
        assert (table.game.name, table.setup.seed) == (GAMES[place], 20260301)
        table.note_hint()
        while table.to_act:
            table.play(table.to_act, table.legal(table.to_act)[-1])
        screen = player.press("m", *TO_RECORDS, *["right"] * place)
    assert figures(screen.split("Daily deals")[1], "2026-03-01") == ["1", "0", "0"]
    assert "Not clean: 1 with hints." in screen


def test_the_daily_deal_takes_no_seed_and_root_has_none():
    with at_shell() as player:
        assert "takes no seed" in player.press("enter", *DAILY_ON, "down", "5", "enter")
        screen = player.press("escape", "down", "down", "enter")
    assert "New game · Root" in screen
    assert "Daily" not in screen


async def test_the_app_reads_the_saves_in_its_other_process():
    async with at_app("maiden") as player:
        assert "Records" in await player.press("m", *TO_RECORDS, "right")
        async with asyncio.timeout(60):
            while player.shell.job:
                await player.pilot.pause(0.05)
        assert "1 still in play" in await player.press()
