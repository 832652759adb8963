"""The analysis screen's lines, Compare and What if, by keys."""

from random import Random

import pytest

from engine.effects import Secret, seen_by
from engine.game import CHANCE
from engine.registry import GAMES
from tests.tui.driving import at_app
from tests.tui.screens.analysis.trees import (
    branch_out,
    catch_up,
    play,
    saved,
    seated,
    two_lines,
    wander,
)
from tests.tui.screens.pointer import wheel
from tests.tui.solo_games import WINS
from tui.terminal.look import Look


@pytest.fixture
async def forked():
    """A player in the Maiden, with the ends of the main line and of the side line in play."""
    async with at_app("maiden") as player:
        ends = two_lines(player.table)
        await catch_up(player)
        yield player, *ends


@pytest.mark.parametrize(
    ("game", "size"), [("sorrow", (80, 23)), ("maiden", (120, 40)), ("root", (60, 20))]
)
async def test_any_run_of_keys_keeps_the_cursor_in_view_and_the_save_in_step(game, size):
    keys = ["up", "down", "left", "right"] * 2 + [*"[]fzmxuu", "space", "home", "end", "tab"]
    async with seated(game, size=size) as player:
        branch_out(player.table)
        await catch_up(player)
        random, history = Random(size[0]), player.table.history
        await player.press("t")
        cursor, rows = player.app.screen.cursor, player.app.focused
        for _ in range(15):
            screen = await player.press(random.choice(keys))
            assert f"move {cursor.node.moves}" in screen.splitlines()[0]
            assert rows.highlighted_option.prompt.plain.strip() in screen
        assert [(it.line, it.deleted) for it in saved(player).nodes[: len(history.nodes)]] == [
            (it.line, it.deleted) for it in history.nodes
        ]


@pytest.mark.parametrize("game", GAMES)
async def test_the_board_follows_the_cursor_back_to_the_first_event(game):
    async with seated(game, **({"map": "winter"} if game == "root" else {})) as player:
        branch_out(player.table, lines=1, moves=4)
        await catch_up(player)
        cursor, boards = player.table.history.cursor, set()
        await player.press("t")
        while player.app.screen.cursor.node.depth > 2:
            screen = await player.press("left")
            boards.add(tuple(row[:55] for row in screen.splitlines()[1:18]))
        assert len(boards) >= 2
        await player.press("left", "left", "escape")
        assert player.table.history.cursor is cursor


async def test_the_whole_stack_is_in_view_under_tmux():
    async with at_app("sorrow", size=(80, 23)) as player:
        assert "↓17" in await player.press("t")


async def test_a_won_line_shows_its_ending_and_any_turn_can_be_played_from():
    async with at_app("maiden") as player:
        play(player.table, *WINS["maiden"])
        await catch_up(player)
        assert f"won, day {player.table.view(None).day}" in await player.press("t")
        assert "day 2 of 12 · Day" in await player.press("home", "]", "enter")
        assert player.moves == WINS["maiden"][: len(player.moves)]
        await player.press("t", "end", "enter")
        assert player.moves == WINS["maiden"]


async def test_a_turn_opens_to_its_moves_and_a_side_line_folds(forked):
    player, *_ = forked
    assert "… 1 move" in await player.press("t", "tab", "f")
    assert "1 swap; Crossroads" in await player.press("f", "down")
    assert "… 1 move" not in player.screen
    assert "· Dusk" in await player.press("space")
    assert "… 1 move" in await player.press("z")
    assert "Only side lines fold" in await player.press("f")


async def test_a_line_is_made_main_named_and_noted_and_all_of_it_is_saved(forked):
    player, main, side = forked
    assert "main line" in (await player.press("t", "m")).splitlines()[0]
    await player.answer("a", "keeps red")
    assert '"quiet move"' in await player.answer("n", "quiet move")
    assert "move 1 · keeps red" in await player.press("escape")
    nodes = saved(player).nodes
    kept = nodes[side.number]
    assert (kept.line, kept.branch.name, kept.note) == (0, "keeps red", "quiet move")
    assert nodes[main.number].line == 1
    await player.press("t", "n", *["backspace"] * 4, *"day", "enter")
    assert saved(player).nodes[side.number].note == "quiet day"
    assert "quiet day" not in await player.press("n", "ctrl+u", "enter")
    assert "24 characters at most" in await player.answer("a", "x" * 16)


async def test_notes_and_names_are_never_markup(forked):
    player, *_ = forked
    await player.press("t")
    await player.answer("a", "[/][b]$x")
    assert (await player.answer("n", "[@click=q]n")).count('"[@click=q]n"') == 2
    assert "[/][b]$x" in await player.press("b")
    assert "[/][b]$x" in await player.press("escape", "c", "down", "c")
    assert "[/][b]$x" in await player.press("escape", "escape")


async def test_help_opens_on_the_keys_of_the_lines():
    async with at_app("maiden", size=(80, 40)) as player:
        assert "Make this line the main line" in await player.press("t", "?")


async def test_a_position_is_looked_at_in_full_without_moving_the_game():
    async with seated("root") as player:
        wander(player.table, 30, Random(1))
        await catch_up(player)
        cursor = player.table.history.cursor
        assert "only looking" in await player.press("t", "up", "up", "b")
        assert "Sawmill" in await player.press("tab")
        assert "Analysis" in await player.press("backspace", "backspace")
        assert player.table.history.cursor is cursor


async def test_a_command_put_on_one_of_the_screens_letters_wins_and_the_letter_moves_aside(forked):
    player, _, side = forked
    player.app.call_later(player.app.change_settings, keys={"up": "x"})
    assert "k delete" in await player.press("t", "tab")
    await player.press("x")
    assert player.app.screen.cursor.node is not side
    assert not side.deleted
    await player.press("down", "k")
    assert side.deleted


async def test_deleting_the_line_in_play_steps_out_of_it_and_can_be_undone_after_reopening(forked):
    player, _, side = forked
    assert "Deleted 1 move" in await player.press("t", "x")
    assert "move 0 · main line" in await player.press("escape")
    await player.press("m", "enter")
    assert "2 lines" in await player.press("t", "u")
    assert "no deletion" in await player.press("u")
    await player.press("enter")
    assert player.table.history.cursor.number == side.number


async def test_a_click_points_at_a_row_the_wheel_walks_and_a_second_click_plays(forked):
    player, main, side = forked
    await player.press("t", "tab")
    cursor = player.app.screen.cursor
    await player.click("1 swap; Crossroads")
    assert cursor.node is main
    await wheel(player, "1 swap; Crossroads", -1)
    assert cursor.node is side
    await wheel(player, "1 swap; Crossroads", 1)
    await player.click("1 swap; Crossroads")
    assert player.table.history.cursor is main


async def test_a_new_saved_game_starts_from_the_cursor_and_leaves_the_old_one(forked):
    player, *_ = forked
    old = player.profile.save.path
    before = old.read_bytes()
    assert "new saved game" in await player.press("t", "down", "left", "s")
    assert player.moves == WINS["maiden"][:2]
    assert (saved(player).lines, old.read_bytes()) == (1, before)
    assert player.profile.save.path != old


def deeds(effects):
    """As a row tells them, without their subjects."""
    return {it.sentence().rstrip(".").partition(" ")[2] for it in effects}


async def test_root_shows_no_card_that_another_seat_drew():
    async with seated("root", size=(170, 24)) as player:
        branch_out(player.table, lines=1, moves=12)
        await catch_up(player)
        history = player.table.history
        secrets = [it for node in history.nodes for it in node.effects if isinstance(it, Secret)]
        hidden = deeds(it.full for it in secrets) - deeds(seen_by("eyrie", secrets))
        assert hidden
        await player.press("t", "tab")
        screens, cursor = [player.words], player.app.screen.cursor
        while cursor.node.depth > 1 and len(screens) < 16:
            await player.press("left" if len(screens) < 10 else "up")
            screens.append(player.words)
            if cursor.node.parent.actor == CHANCE:
                screens.append(await player.press("w"))
                await player.press("escape")
        assert not [secret for secret in hidden if secret.lower() in "\n".join(screens).lower()]


async def test_every_glyph_has_an_ascii_stand_in():
    async with at_app("maiden", size=(120, 40), look=Look(0, True)) as player:
        two_lines(player.table)
        await catch_up(player)
        await player.press("t", "n", "a", "enter")
        for key in ("f", "w", "escape", "c", "down", "c", "tab", "escape", "/", "escape", "v"):
            *rows, _ = (await player.press(key)).splitlines()
            assert all(row.isascii() and "?" not in row.replace("now?", "") for row in rows)
