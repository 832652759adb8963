"""Bots' turns, seats changing hands, and hints, at the keyboard."""

import asyncio
import os
import time
from functools import partial

import pytest
from tui.jobs import Job, Worker

from engine.log import Hinted
from saves.disk import home
from saves.file import load
from tests.tui.driving import at_app, at_shell, typed
from tui.registry import PRESENTERS

TWO = {"marquise": "human", "eyrie": "normal"}


def end_turn(player):
    """Plays until the Marquise's turn ends and a bot is to act."""
    player.waits = False
    while not (player.table.is_bots_turn and player.table.history.state.round):
        if player.table.is_bots_turn:
            player.wait()
        else:
            here, move = player.table.history.cursor, player.table.legal("marquise")[-1]
            player.press(":", *typed(player.table.game.spell(move)), "enter")
            if player.table.history.cursor is here:
                player.press("enter")  # a warning


def test_a_bots_turn_is_shown_action_by_action_at_the_set_pace():
    with at_shell("root", players=TWO) as player:
        end_turn(player)
        assert "Eyrie (normal) is playing." in player.screen
        screens, pauses = set(), set()
        while job := player.shell.job:
            pauses.add(job.pause)
            screens.add(player.wait(1))
        assert len(screens) > 3
        assert max(pauses) == 0.8


def test_enter_skips_the_pauses_until_the_next_decision():
    with at_shell("root", players=TWO) as player:
        end_turn(player)
        player.press("enter")
        while job := player.shell.job:
            assert job.pause == 0
            player.wait(1)
        end_turn(player)
        player.wait(1)
        assert player.shell.job.pause > 0


def test_the_pace_is_kept_for_next_time():
    with at_shell("root", players=TWO) as player:
        assert "pace is quick" in player.press("+")
    with at_shell() as player:
        assert player.shell.settings.pace == "quick"


def test_a_bad_settings_file_is_named_and_left_alone():
    (path := home() / "settings.toml").parent.mkdir(parents=True, exist_ok=True)
    path.write_text('pase = "slow"')
    with at_shell("root", players=TWO) as player:
        assert "pase" in player.screen
        assert "pase" in player.press("+")
    assert path.read_text() == 'pase = "slow"'


def test_undo_goes_past_the_bots_replies_and_redo_brings_them_back():
    with at_shell("root", players=TWO) as player:
        end_turn(player)
        player.wait()
        history = player.table.history
        replied, nodes = history.cursor, len(history.nodes)
        player.press("u")
        assert (player.table.to_act, history.state.current) == ("marquise", "marquise")
        assert history.cursor.depth < replied.depth - 3
        player.press("r")
        assert (history.cursor, len(history.nodes)) == (replied, nodes)


def test_undo_drops_the_move_being_thought_about():
    with at_shell("root", players=TWO) as player:
        end_turn(player)
        job = player.shell.job
        player.press("u")
        here = player.table.history.cursor
        player.shell.finish(job, job.work())
        assert player.table.history.cursor is here


def test_a_seat_changes_hands_in_mid_game_and_the_save_knows():
    with at_shell("root", players=TWO) as player:
        end_turn(player)
        player.press("p", "down", "right", "right", "enter")
        assert "Pass the keyboard to the Eyrie" in player.screen
        assert load(player.shell.save.path).table.humans == ["marquise", "eyrie"]
        player.press("p", "right", "down", "right", "enter")
        player.wait()
        assert player.table.outcome


async def test_the_app_thinks_in_another_process_and_keys_go_on_working():
    players = {"marquise": "hard", "eyrie": "human"}
    async with at_app("root", players=players) as player:
        assert "How to play" in await player.press("?")
        await player.press("escape", "enter")
        while player.table.is_bots_turn:
            await asyncio.sleep(0.02)
        assert "Choose a leader" in await player.press()


async def test_cancelled_work_ends_its_process_and_the_next_gets_a_new_one():
    worker = Worker()
    whose = Job(os.getpid, print, is_long=True)
    first = await worker.run(whose)
    endless = asyncio.create_task(worker.run(Job(partial(time.sleep, 600), print, is_long=True)))
    await asyncio.sleep(0.05)
    endless.cancel()
    second = await worker.run(whose)
    await worker.close()
    assert len({os.getpid(), first, second}) == 3
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_hint_is_lit_and_enter_plays_it(game):
    with at_shell(game) as player:
        for _ in range(12):
            (step, *_), here = player.table.hint()(), player.table.history.cursor
            assert "Hint " in player.press("i")
            kept = player.shell.page._coach.advice[0].move
            player.press("enter")
            if player.table.history.cursor is here:
                player.press("enter")  # a warning
            assert here.onward.event == kept
            assert step.move in player.table.game.legal(player.table.history.state_at(here))
        assert any(isinstance(it, Hinted) for it in load(player.shell.save.path).table.log)


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_key_never_waits_for_a_hint_and_cancels_it(game):
    with at_shell(game) as player:
        player.waits = False
        player.wait()
        assert "Thinking" in player.press("i")
        assert player.shell.job.is_long
        assert "Thinking" not in player.press("down")
        assert player.shell.job is None
        assert not any(isinstance(it, Hinted) for it in player.table.log)


@pytest.mark.parametrize("game", PRESENTERS)
def test_show_me_plays_a_side_line_and_backspace_returns(game):
    with at_shell(game) as player:
        here = player.table.history.cursor
        screen = player.press("i", "i")
        assert player.table.history.cursor.moves > here.moves
        assert "side line" in screen
        player.press("backspace")
        assert player.table.history.cursor is here
        own = next(it for it in player.table.legal(here.actor) if it != here.onward.event)
        player.table.play(here.actor, own)
        for table in (player.table, load(player.shell.save.path, paced=True).table):
            first, second = table.history.nodes[here.number].children
            assert (first.event, first.line, second.line) == (own, 0, 1)


def test_redo_at_a_fork_follows_the_branch_just_left_and_offers_the_others():
    with at_shell("maiden") as player:
        first, second, third = player.table.legal("player")[:3]
        for move in (first, second, third):
            player.play(move)
            player.press("u")
        assert "branch 3 of 3" in player.press("r")
        assert player.table.history.cursor.event == third
        assert "branch 1 of 3" in player.press("n")
        assert player.table.history.cursor.event == first
