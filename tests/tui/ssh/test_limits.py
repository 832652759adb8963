"""The server's allowances, and the figures that the manual gives for its limits."""

import os
import re

import pytest

from engine.game import Refusal
from engine.session.turn_clock import GRACE_MINUTES
from tests.terminal import PROJECT
from tests.tui.ssh.company import StillClock, lay_table, person, serving
from tests.tui.ssh.hosting import until
from tui.registry import PRESENTERS
from tui.ssh.limits import Allowances, Limits
from tui.ssh.thinking import server_pool
from tui.worker_pool import Urgent

LIMITS = Limits()


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("hosting", f"{LIMITS.tables}; {LIMITS.tables_each} |"),
        ("hosting", f"lies idle | {LIMITS.idle_days} |"),
        ("hosting", f"each player | {LIMITS.saves_each}"),
        ("hosting", f"in a game | {LIMITS.log_entries:,} |"),
        ("hosting", f"{LIMITS.chat_length} characters a line; {LIMITS.chats_a_minute} lines a"),
        ("hosting", f"for a table | {LIMITS.chat_kept} |"),
        ("hosting", f"{LIMITS.thinking_seconds_a_minute} s a minute"),
        ("shared-tables", f"{LIMITS.megabytes_each} MB"),
        ("shared-tables", f"no move for {LIMITS.patience_minutes} minutes"),
        ("shared-tables", f"After {LIMITS.answer_minutes} minutes"),
        ("shared-tables", f"at least {GRACE_MINUTES} minutes"),
    ],
)
def test_the_manual_gives_the_limits_that_the_server_has(page, words):
    assert words in re.sub(r"\s+", " ", (PROJECT / "docs" / f"{page}.md").read_text("utf-8"))


def test_an_allowance_is_forgotten_once_it_is_full_again_and_nobody_holds_it():
    clock = StillClock()
    allowances = Allowances(30, 60, clock.now)
    held = allowances["connected"]
    for visitor in range(100):
        allowances[str(visitor)].take(1)
    allowances["debtor"].charge(90)
    assert len(allowances) == 102
    clock.let_pass(1)
    assert allowances["debtor"].charge(0) == 60
    assert len(allowances) == 2
    held.charge(60)  # as by work that ends after its player has left
    del held
    assert allowances["connected"].charge(0) == 60


async def test_a_server_remembers_no_visitor_whose_allowances_are_full():
    async with serving() as company:
        for name in ("ann", "bob", "cat"):
            company.clock.let_pass(1)
            company.let_speak(person(name))
            company.share_for(name, print)
        assert (len(company._talking), len(company._thinking)) == (1, 0)


async def test_twenty_lines_a_minute_count_sitting_down_too():
    lay_table()
    async with serving() as company:
        shared, eve = company.shared, person("eve")
        shared.register.seats["eyrie"] = None
        for _ in range(20):
            company.let_speak(eve)
        with pytest.raises(Refusal, match="20 things a minute"):
            shared.sit(eve, "eyrie")
        company.clock.let_pass(1)
        shared.sit(eve, "eyrie")
        assert shared.seat_of(eve) == "eyrie"


async def test_a_table_over_the_limit_on_thinking_waits_and_the_log_says_so(caplog):
    caplog.set_level("INFO", "weald")
    lay_table(marquise="hard")
    async with serving() as company:
        company._thinking[company.shared.register.code].charge(3600)
        start = company.cursor
        await until(lambda: "ann's table is at the limit on thinking" in caplog.text)
        assert company.cursor is start


async def test_a_hint_is_urgent_work():
    async with serving() as company:
        ann, asked = await company.visit("ann"), []

        async def think(work):
            asked.append(type(work))
            return work()

        ann.app.think = think
        await ann.go(ann.app.start_game, PRESENTERS["maiden"].setup({}, {}, 7))
        assert "Hint" in await ann.press("i")
        assert asked == [Urgent]


@pytest.mark.parametrize(("cores", "workers"), [(None, 1), (1, 1), (2, 1), (4, 3), (64, 4)])
def test_thinking_leaves_a_core_for_the_keys(monkeypatch, cores, workers):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    assert server_pool()._size == workers
