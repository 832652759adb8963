"""Bots' turns, seats changing hands, and hints, at the keyboard."""

import asyncio
from types import SimpleNamespace

import pytest

from engine.log import Hinted
from saves.disk import home
from saves.file import load
from tests.tui.driving import at_app
from tests.tui.screens.gate import Gate
from tests.tui.screens.pointer import wheel
from tui.registry import PRESENTERS
from tui.screens import pacer, play

TWO = {"marquise": "human", "eyrie": "normal"}


class Pauses:
    """Stands in for the play screen's sleep. A pause lasts until `end` is called."""

    def __init__(self):
        self.lengths, self.current = [], None

    async def sleep(self, seconds):
        if seconds:
            self.lengths.append(seconds)
            self.current = asyncio.get_running_loop().create_future()
            await self.current

    async def reached(self, player):
        """Whether a pause begins before the screen's work is done."""
        while not (self.current and not self.current.done()):
            if all(it.is_finished for it in player.app.workers):
                return False
            await asyncio.sleep(0.001)
        await player.look()
        return True

    def end(self):
        self.current.set_result(None)


@pytest.fixture
def pauses(monkeypatch):
    pauses = Pauses()
    stand_in = SimpleNamespace(**vars(asyncio) | {"sleep": pauses.sleep})
    for module in (play, pacer):
        monkeypatch.setattr(module, "asyncio", stand_in)
    return pauses


async def end_turn(player, pauses):
    """Plays until the Marquise's turn has ended, and the Eyrie's bot pauses."""
    table, player.waits = player.table, False
    while True:
        if not await pauses.reached(player):
            await player.play(table.legal("marquise")[-1])
        elif table.history.state.round:
            return
        else:
            pauses.end()


def against_a_bot():
    return at_app("root", players=TWO, pace=None)


async def test_a_bots_turn_is_shown_action_by_action_at_the_set_pace(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        assert "Eyrie (normal) is playing." in player.screen
        screens = set()
        while await pauses.reached(player):
            screens.add(player.screen)
            pauses.end()
        assert len(screens) >= 3
        assert set(pauses.lengths) == {0.8}


async def test_a_bots_last_action_is_shown_for_as_long_as_the_others(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        while await pauses.reached(player) and player.table.to_act == "eyrie":
            pauses.end()
        assert player.table.to_act == "marquise"
        playing, deed = player.screen.splitlines()[-3:-1]
        assert playing.startswith("Eyrie (normal) is playing.")
        assert deed.startswith("Eyrie: ")
        assert not player.board.scene.legal
        pauses.end()
        assert not await pauses.reached(player)
        assert player.board.scene.legal


async def test_enter_skips_the_pauses_until_the_next_decision(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        await player.press("enter")
        assert not await pauses.reached(player)
        assert player.table.to_act == "marquise"
        await end_turn(player, pauses)


async def test_the_bots_wait_while_another_screen_is_open(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        assert "Hints are for" in await player.press("i")
        await player.press("t")
        assert not await pauses.reached(player)
        await player.press("escape")
        assert await pauses.reached(player)


async def test_the_pace_is_kept_for_next_time():
    async with against_a_bot() as player:
        assert "pace is quick" in await player.press("+")
    async with at_app(pace=None) as player:
        assert player.profile.settings.pace == "quick"


async def test_a_bad_settings_file_is_named_and_left_alone():
    (path := home() / "settings.toml").write_text('pase = "slow"')
    async with at_app("root", players=TWO) as player:
        assert "pase" in player.screen
        assert "pase" in await player.press("+")
    assert path.read_text() == 'pase = "slow"'


async def test_undo_goes_past_the_bots_replies_and_redo_brings_them_back(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        player.waits = True
        await player.press("enter")
        history = player.table.history
        replied, nodes = history.cursor, len(history.nodes)
        await player.press("u")
        assert (player.table.to_act, history.state.current) == ("marquise", "marquise")
        assert history.cursor.depth < replied.depth - 3
        await player.press("r")
        assert (history.cursor, len(history.nodes)) == (replied, nodes)


async def test_undo_drops_the_move_being_thought_about(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        nodes = len(player.table.history.nodes)
        await player.press("u")
        assert not await pauses.reached(player)
        assert (player.table.to_act, len(player.table.history.nodes)) == ("marquise", nodes)


async def test_a_seat_changes_hands_in_mid_game_and_the_save_knows(pauses):
    async with against_a_bot() as player:
        await end_turn(player, pauses)
        assert "Pass the keyboard to the Eyrie" in await player.press(
            "p", "down", "right", "right", "enter"
        )
        assert load(player.profile.save.path).table.humans == ["marquise", "eyrie"]
        await player.press("+", "+")
        player.waits = True
        await player.press("p", "right", "down", "right", "enter")
        assert player.table.outcome


async def test_keys_go_on_working_while_a_hard_bot_thinks():
    async with at_app("root", players={"marquise": "human", "eyrie": "hard"}) as player:
        gate = Gate(player)
        while not gate.waiting:
            if player.board.scene.legal:
                await player.play(player.board.scene.legal[-1])
            await player.look()
        assert "Eyrie (hard) is playing" in player.screen
        assert "How to play" in await player.press("?")
        await player.press("escape")
        here = player.table.history.cursor
        await gate.let()
        assert player.table.history.cursor is not here


@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_hint_is_lit_and_enter_plays_it(game):
    async with at_app(game) as player:
        for _ in range(3):
            here = player.table.history.cursor
            await player.press("i")
            assert "Hint " in player.words
            assert "Enter plays it; i plays" in player.words
            advised = player.app.screen._coach.advice[0].move
            await player.press("enter")
            if player.table.history.cursor is here:
                await player.press("enter")  # a warning
            assert here.onward.event == advised
        assert any(isinstance(it, Hinted) for it in load(player.profile.save.path).table.log)


@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_key_never_waits_for_a_hint_and_cancels_it(game):
    async with at_app(game) as player:
        gate = Gate(player)
        assert "Thinking" in await player.press("i")
        assert gate.waiting
        assert "Thinking" not in await player.press("down")
        assert not gate.waiting
        assert not any(isinstance(it, Hinted) for it in player.table.log)


async def test_the_mouse_puts_a_hint_away_too():
    async with at_app("sorrow", size=(120, 40)) as player:
        assert "Enter plays it; i plays the plan out." in await player.press("i")
        assert "Enter plays it" not in await wheel(player, "??", 1)


@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_second_hint_plays_a_side_line_and_backspace_returns(game):
    async with at_app(game) as player:
        here = player.table.history.cursor
        screen = await player.press("i", "i")
        assert player.table.history.cursor.moves > here.moves
        assert "side line" in screen
        await player.press("backspace")
        assert player.table.history.cursor is here
        own = next(it for it in player.table.legal(here.actor) if it != here.onward.event)
        player.table.play(here.actor, own)
        for table in (player.table, load(player.profile.save.path, paced=True).table):
            first, second = table.history.nodes[here.number].children
            assert (first.event, first.line, second.line) == (own, 0, 1)


async def test_any_key_stops_a_plan_and_does_nothing_else(pauses):
    async with at_app("maiden", pace=None) as player:
        here = player.table.history.cursor
        await player.press("i")
        player.waits = False
        assert "Any key stops it" in await player.press("i")
        assert await pauses.reached(player)
        pauses.end()
        assert await pauses.reached(player)
        assert "That was the plan" in await player.press("u")
        assert not await pauses.reached(player)
        assert len(player.moves) == 1
        await player.press("backspace")
        assert player.table.history.cursor is here
