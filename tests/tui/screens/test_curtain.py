"""The curtain between people who share a keyboard."""

import pytest

from tests.tui.driving import at_app
from tui.root.styles import short_title

PEOPLE = {"marquise": "human", "eyrie": "human"}
POSITION = """
order = ["marquise", "eyrie"]
turn = "marquise"
phase = "daylight"
round = 3

[marquise]
hand = ["cobbler", "sappers"]
warriors = { 1 = 3 }
keep = 1

[eyrie]
hand = ["codebreakers", "investments"]
warriors = { 3 = 4 }
roost = [3]
leader = "despot"
"""
CALL = "Pass the keyboard to the "


@pytest.fixture
async def player(tmp_path):
    """The Marquise has ended a turn, and the Eyrie is awaited."""
    (path := tmp_path / "position.toml").write_text(POSITION)
    async with at_app("root", players=PEOPLE, position=str(path)) as player:
        assert f"{CALL}Marquise" in player.screen
        assert "Cobbler" in await player.press("enter")
        player.app.typed_moves.append("craft cobbler")
        while player.table.to_act == "marquise":
            await player.play(player.board.scene.legal[-1])
        assert f"{CALL}Eyrie" in player.screen
        yield player


def cards_shown(player):
    hands = {seat: it.hand for seat, it in player.table.history.state.players.items()}
    words = player.words
    return {seat for seat in hands if any(short_title(it) in words for it in hands[seat])}


async def test_no_screen_behind_it_shows_anybodys_cards(player):
    for keys, shown in [
        (["tab", "tab"], "Cards"),
        (["w"], "News"),
        (["g"], "Log"),
        (["down"], "You are looking"),
    ]:
        assert shown in await player.press(*keys)
        assert not cards_shown(player)
        assert f"{CALL}Eyrie" in await player.press("escape")
        assert not cards_shown(player)
    assert "You are looking" in await player.press("e")
    assert "Analysis" in await player.press("enter", "t")
    for key in ("up", "space", "left", "b", "escape", "c", "end", "c", "escape", "w"):
        await player.press(key)
        assert not cards_shown(player)


async def test_a_click_on_its_words_shows_one_hand_and_analysis_shows_no_other(player):
    assert CALL in await player.click_at(10, 5)
    assert CALL not in await player.click(CALL)
    assert cards_shown(player) == {"eyrie"}
    assert not player.app.typed_moves
    for key in ("t", "up", "b", "tab", "tab"):
        await player.press(key)
        assert cards_shown(player) <= {"eyrie"}


async def test_undo_into_anothers_decision_brings_it_down_and_refusals_show_on_it(player):
    assert "nothing to redo" in await player.press("r")
    assert "Hints are for" in await player.press("i")
    assert "Hands are hidden" in await player.press("backspace")
    assert f"{CALL}Marquise" in await player.press("enter", "u")
    assert not cards_shown(player)
    assert f"{CALL}Eyrie" in await player.press("r")
    assert "Continue" in await player.press("m")


async def test_open_hands_do_without_it():
    async with at_app("root", players=PEOPLE, **{"open-hands": True}) as player:
        assert CALL not in player.screen
        assert player.board.scene.legal
