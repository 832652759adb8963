"""The turn clock on the screens, and over a restart. Its rules are in test_shared.py."""

import os
import time

import pytest

from tests.tui.ssh.company import CODE, TWO_BOTS, fight, lay_table, person, serving

DAY = 24 * 60


async def test_a_clock_is_chosen_with_the_table_and_shown_to_all():
    async with serving() as company:
        ann, eve = await company.visit("ann"), await company.visit("eve")
        await ann.lobby()
        assert "5 minutes a turn" in await ann.press("n", "up", "up", "right", "right", "enter")
        await eve.lobby()
        assert "Clock: 5 minutes a turn" in eve.words
        await eve.press("enter")
        assert "Clock: 5 minutes a turn" in eve.words
        assert "5 minutes a turn · watching" in await eve.press("left", "enter")


async def test_an_idle_player_is_replaced_when_time_is_up_and_takes_the_seat_back_by_a_key():
    lay_table(clock=5, **TWO_BOTS)
    async with serving() as company:
        ann, bob = await company.seated("ann", "bob")
        company.clock.let_pass(3)
        before = await bob.press("p")
        assert "The Marquise has 2 minutes left." in bob.words
        company.clock.let_pass(1)
        assert (await bob.look(), len(company.clock.alarms)) == (before, 1)
        company.clock.let_pass(1)
        assert [await it.was_rung() for it in (ann, bob)] == [True, True]
        assert "OUT OF TIME" in ann.screen
        assert "who is out of time.\nb seats a bot" in bob.screen
        assert company.clock.alarms == {}
        company._bots._pause = 3600  # so that the stand-in is still to act
        await bob.press("b")
        assert await ann.was_rung()
        assert "b takes your seat back" in ann.screen
        assert not ann.board.scene.legal
        assert "YOUR DECISION" in await ann.press("b")
        assert ann.board.scene.legal


async def test_a_vote_that_a_connected_person_never_answers_ends_by_itself():
    lay_table(vagabond="easy")
    async with serving() as company:
        company.attend("ann")
        (cat,) = await company.seated("cat")
        company.shared.propose_bot(person("ann"))
        assert "No answer within 2 minutes counts as yes" in await cat.look()
        company.clock.let_pass(2)
        assert "A bot stands in for the Eyrie" in await cat.look()


async def test_the_bell_rings_in_the_lobby_once_for_each_turn():
    lay_table()
    async with serving() as company:
        bob = await company.visit("bob")
        await bob.lobby()
        assert not await bob.was_rung()
        company.play("ann", "battle 12 eyrie")
        assert await bob.was_rung()
        company.shared.say(person("ann"), "well?")
        assert not await bob.was_rung()


@pytest.mark.parametrize(
    ("clock", "down", "left"),
    [(3 * DAY, DAY, "2 days"), (3 * DAY, 4 * DAY, "10 minutes"), (2, 30, "2 minutes")],
)
async def test_a_restart_keeps_the_clock_but_leaves_time_to_come_back(clock, down, left):
    lay_table(clock=clock)
    async with serving() as company:
        fight(company)
        company.shared.undo(person("ann"))
    async with serving(minutes_later=down) as company:
        assert company.shared.time_left() == f"The Marquise has {left} left."
        assert (company.shared.proposal, len(company.clock.alarms)) == (None, 1)


@pytest.mark.parametrize(("moved", "left"), [(2 * DAY, "1 day"), (0, "3 days")])
async def test_after_a_restart_the_clock_counts_from_the_last_move_and_not_chat(moved, left):
    lay_table(clock=3 * DAY)
    async with serving() as company:
        company.shared.register.clock_started -= 2 * DAY * 60
        company.shared.say(person("bob"), "well?")
    os.utime(company.store.save_path(CODE), (then := time.time() - moved * 60, then))
    async with serving() as company:
        assert company.shared.time_left() == f"The Marquise has {left} left."
