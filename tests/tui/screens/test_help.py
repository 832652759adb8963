"""Help where you are, its sections, and its search."""

import pytest

from engine.log import Setup
from engine.root.factions import BASE_FACTIONS, FACTIONS, KINDS
from engine.root.game import Options
from tests.bench.matches import positions
from tests.tui.driving import at_app
from tests.tui.root.keyboard import SIX
from tests.tui.screens.looking import turn_wheel
from tests.tui.solo_games import GAMES
from tui import rulebook
from tui.registry import PRESENTERS
from tui.root import labels
from tui.root.decks import DECK_WORDS
from tui.root.factions import words_of


def section(player):
    return player.app.screen.tabs.active_tab.label_text


@pytest.mark.parametrize("game", GAMES)
async def test_help_has_a_primer_the_keys_and_the_rules(game):
    async with at_app(game) as player:
        board = player.screen
        await player.press("?", "right")
        assert section(player) == "How to play"
        assert "Undo. Nothing that you undo is lost" in await player.press("right")
        first = await player.press(*["right"] * (2 if game == "sorrow" else 1))  # past its Cards
        assert section(player) == "Rules"
        for key in ("end", "home"):
            await player.press(key)
            await player.pilot.wait_for_scheduled_animations()
            assert (await player.look() == first) == (key == "home")
        assert await player.press("?") == board


@pytest.mark.parametrize(
    ("game", "keys", "expected"),
    [
        ("maiden", ["enter"], ["swap which tree?", "It matches:", "What each object can swap"]),
        ("sorrow", [], ["What the rules say"]),
        ("root", [], ["Place your keep", "Clearing 1, fox", "Marquise: Setting up"]),
    ],
)
async def test_help_opens_on_the_question_and_the_thing_under_the_cursor(game, keys, expected):
    async with at_app(game) as player:
        screen = await player.press(*keys, "?")
        assert section(player) == "Here"
        assert [text for text in expected if text not in screen] == []


def test_every_faction_in_root_has_a_page_and_cites_rules_that_exist():
    assert {kind.capitalize() for kind in KINDS} <= set(PRESENTERS["root"].rulebook)
    rules = rulebook.rules_of(PRESENTERS["root"])
    words = [labels._VERBS, labels._QUESTIONS]
    speakers = *map(words_of, FACTIONS), *DECK_WORDS.values()
    words += [table for it in speakers for table in (it.verbs, it.questions)]
    cited = {rule for table in words for it in table.values() for rule in it.rules.split()}
    assert cited <= set(rules)


def test_every_question_in_root_cites_a_rule():
    root = PRESENTERS["root"].game
    for seed, seats in enumerate([BASE_FACTIONS] * 4 + [SIX] * 2):
        for state in positions(Setup(root, Options(seats), dict.fromkeys(seats, "normal"), seed)):
            question = state.stack[-1] if state.options else None
            if question and type(question).__name__ not in ("Menu", "AddSecond"):
                view = root.view(state, root.actor(state))
                assert labels.cited(view, type(state.options[0])) or len(state.options) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [("field HOSPITALS", "Marquise: Field Hospitals."), ("c57", "two opposite corners")],
)
async def test_the_rules_are_searched_by_words_or_id(text, expected):
    async with at_app("root") as player:
        screen = await player.press("?", "/", *text, "enter")
        assert section(player) == "Found"
        assert expected in screen
        assert "No key or rule mentions '[b]zebra'" in await player.press("/", *"[b]zebra", "enter")


async def test_help_shows_the_cards_of_the_game_beneath_it(tmp_path):
    (cards := tmp_path / "mine.toml").write_text('[[magpie]]\nnumber = 12\nname = "[b]*Heaven*"')
    deal = "12 (4) T 13 5 (2) 9 (1) 7 8 S (10) 3u (11) 6"
    async with at_app("sorrow", cards=str(cards), deal=deal) as player:
        assert "Swapping two Magpies (12 [b]*Heaven*)" in await player.press("?")
        await player.press("escape", "g", "?", "left", "left")  # from the log, which has no board
        assert section(player) == "Cards"
        assert "uses a card file" in await player.look()
        assert "12 [b]*Heaven*" in await player.answer("/", "heaven")
        assert "No key or rule mentions" in await player.answer("/", "wealth")


async def test_help_marks_the_side_that_has_more_sections():
    async with at_app("root", size=(60, 20)) as player:
        first = (await player.press("?")).splitlines()[0]
        await player.press("left")
        await player.pilot.pause()  # the row scrolls on a timer
        await player.pilot.wait_for_scheduled_animations()
        last = (await player.look()).splitlines()[0]
        assert ("◂" in first, "▸" in first) == (False, True)
        assert ("◂" in last, "▸" in last) == (True, False)


async def test_the_search_finds_a_key_by_what_it_does_by_its_name_or_by_itself(weald_home):
    (weald_home / "settings.toml").write_text('[keys]\nundo = "z"')
    async with at_app("maiden") as player:
        await player.press("?")
        for text, row in [
            ("undo", "z  Undo."),
            ("Z", "z  Undo."),
            ("players", "p  Hand a seat"),
            ("fold all", "u  Fold or unfold all"),
            ("j", "Move the cursor"),
        ]:
            assert row in await player.answer("/", text)


async def test_help_and_the_log_follow_clicks_and_the_wheel():
    async with at_app("maiden", size=(80, 20)) as player:
        for move in ["dusk", "sleep"] * 11:
            player.table.play("player", player.table.game.parse(move))
        player.app.screen.arrive()
        assert "Day 1:" not in await player.press("g")
        assert "Day 1:" in await turn_wheel(player, -12)
        await player.press("g", "?")
        top = await player.click("Rules")
        assert section(player) == "Rules"
        assert await turn_wheel(player, 3) != top
