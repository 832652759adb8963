"""Playing at a shared table: secrets, turns, undo, stand-ins, faults and restarts.

The rules of agreement are tested without screens, in tests/engine/session/test_shared.py.
"""

import errno
import shutil

import pytest

from engine.game import Refusal
from engine.session.table import Table
from saves.results import results_of
from tests.tui.driving import key_event
from tests.tui.ssh.company import (
    ALL_BUT_WON,
    CODE,
    SEED,
    TWO_BOTS,
    fight,
    lay_table,
    person,
    remarks,
    serving,
)
from tui.screens.analysis.screen import AnalysisScreen
from tui.ssh.lobby import LobbyScreen
from tui.ssh.table_registry import ROOT

SECRETS = {"ann": "Birdy Bindle", "bob": "Investments", "cat": "Sappers", "dan": "Foxfolk Steel"}
ANN, BOB, CAT, DAN = map(person, SECRETS)


# Secrets


@pytest.mark.parametrize("name", [*SECRETS, "eve"])
async def test_each_seat_sees_only_its_own_cards_and_a_watcher_none(name):
    lay_table()
    async with serving() as company:
        (visitor,) = await company.seated(name, size=(120, 50))
        shown = await visitor.everything()
        assert [who for who in SECRETS if SECRETS[who] in shown] == [name] * (name != "eve")
        assert str(SEED) not in shown
        assert (CODE in shown) == (name != "eve")
        app = visitor.app
        moves = [it.title for it in app.get_system_commands(app.screen) if "Play:" in it.title]
        assert bool(moves) == (name == "ann")


async def test_lines_hints_review_and_the_save_stay_shut_during_the_game():
    lay_table()
    async with serving() as company:
        (ann,) = await company.seated("ann")
        for key in "tivsr":
            assert "when the game is over" in await ann.press(key)
        assert ann.profile.library.games() == []


async def test_a_watcher_can_change_nothing():
    lay_table()
    async with serving() as company:
        fight(company)
        company.shared.undo(ANN)
        (eve,), before = await company.seated("eve"), company.cursor
        for key in "ubyn":
            assert "You are watching" in await eve.press(key)
        await eve.press("enter", ":", "x", "x")
        assert (company.cursor, len(company.shared.people)) == (before, 4)
        assert company.shared.proposal


async def test_help_and_the_palette_list_the_keys_that_the_footer_has_no_room_for():
    lay_table()
    async with serving() as company:
        (ann,) = await company.seated("ann")
        titles = " ".join(it.title for it in ann.app.get_system_commands(ann.app.screen))
        assert all(f"({key})" in titles for key in "cpubynmx")
        await ann.resize(120, 50)
        assert "take your seat back" in await ann.press("?", "right")


# Turns and talk


async def test_whoever_must_decide_is_rung_and_told_and_the_rest_see_who():
    lay_table()
    async with serving() as company:
        everybody = ann, bob, cat = await company.seated("ann", "bob", "cat")
        assert "YOUR DECISION" in ann.screen
        assert "m lobby  c chat" in ann.screen
        await ann.move("battle 12 eyrie")
        assert [await it.was_rung() for it in everybody] == [False, True, False]
        assert "YOUR DECISION" in bob.screen
        for other in (ann, cat):
            assert "Waiting for the Eyrie (bob)." in other.screen
            assert "YOUR DECISION" not in other.screen
        await cat.write("c", "hurry")
        assert not await bob.was_rung()


async def test_a_key_pressed_as_the_table_moves_on_is_not_used():
    lay_table()
    async with serving() as company:
        (bob,) = await company.seated("bob")
        with bob.app._context():
            for _ in range(3):
                bob.app.typeahead.add(key_event("enter"))
        company.play("ann", "battle 12 eyrie")
        asked = company.cursor
        assert "that key was not used" in await bob.look()
        assert company.cursor is asked
        await bob.press("enter")
        assert company.cursor is not asked


async def test_a_yes_is_not_given_to_a_question_that_has_just_replaced_another():
    lay_table()
    async with serving() as company:
        fight(company)
        shared = company.shared
        shared.undo(BOB)
        (cat,) = await company.seated("cat")
        with cat.app._context():
            cat.app.typeahead.add(key_event("y"))
        shared.vote(BOB, agrees=False)
        shared.undo(ANN)
        assert "ann asks to" in await cat.look()
        assert shared.is_asking(CAT)


async def test_keys_typed_ahead_of_ones_own_moves_hold_good():
    lay_table()
    async with serving() as company:
        (ann,), start = await company.seated("ann"), company.cursor
        with ann.app._context():
            for key in (*":hire birdy_bindle", "enter", "u"):
                ann.app.typeahead.add(key_event(key))
        assert "Marquise took back 1 move." in await ann.look()
        assert company.cursor is start


async def test_a_line_of_chat_can_be_finished_while_the_table_moves():
    lay_table()
    async with serving() as company:
        (bob,) = await company.seated("bob")
        await bob.press("c", "o", "h")
        company.play("ann", "battle 12 eyrie")
        company.shared.say(ANN, "take that")
        assert await bob.was_rung()
        assert "YOUR DECISION" in bob.screen
        assert "Say: oh" in bob.words
        assert "bob: oh!" in await bob.press("!", "enter")
        assert "mbush?" in bob.screen


async def test_the_longest_chat_is_plain_and_leaves_the_prompt_in_sight():
    lay_table()
    async with serving() as company:
        (bob,) = await company.seated("bob")
        company.shared.say(ANN, "\x1b[2J[b]" + "w " * 74 + "end")
        assert "ann: ?[2J[b]w" in await bob.look()
        assert "Waiting for the Marquise" in bob.screen
        assert "end" in (await bob.press("g")).split()
        await bob.press("escape")
        assert "at most 160" in await bob.write("c", "w" * 161)


async def test_the_limit_on_chat_outlasts_a_connection_and_covers_questions():
    lay_table()
    async with serving(chats_a_minute=1) as company:
        fight(company)
        (ann,) = await company.seated("ann")
        await ann.write("c", "hi")
        await ann.drop()
        ann = await company.visit("ann")
        assert "1 thing a minute" in await ann.press("u")
        assert company.shared.proposal is None
        assert "1 thing a minute" in await ann.write("c", "more")


# Undo


async def test_an_undo_is_asked_for_refused_and_agreed_by_keys():
    lay_table(**TWO_BOTS)
    async with serving() as company:
        start = company.cursor
        fight(company)
        ann, bob = await company.seated("ann", "bob")
        assert "Waiting for bob to agree" in await ann.press("u")
        assert await bob.was_rung()
        assert "YOUR ANSWER" in bob.screen
        await bob.press("n")
        assert "bob said no" in await ann.look()
        await ann.press("u")
        assert await bob.was_rung()
        assert "by agreement" in await bob.press("y")
        assert company.cursor is start


async def test_bots_wait_for_an_answer_that_the_asker_can_withdraw():
    lay_table(eyrie="easy", vagabond="easy")
    async with serving() as company:
        shared = company.shared
        while shared.table.to_act == "marquise":
            company.play("ann", "done")
        shared.undo(ANN)
        asked = company.cursor
        await company.bots_done()
        assert (company.cursor, shared.undecided()) == (asked, "cat")
        shared.vote(ANN, agrees=False)
        await company.bots_done()
        assert company.cursor is not asked


# Absence


async def test_a_bot_stands_in_by_agreement_until_the_player_is_back():
    lay_table(vagabond="easy")
    async with serving() as company:
        company.attend("cat")
        ann, bob = await company.seated("ann", "bob")
        table = company.shared.table
        assert "No seat needs a bot" in await ann.press("b")
        await ann.move("battle 12 eyrie")
        await bob.drop()
        assert "Eyrie (bob), who is away" in await ann.look()
        await ann.press("b")
        assert table.players["eyrie"] == "human"
        company.shared.vote(CAT, agrees=True)
        await company.bots_done()
        assert table.to_act != "eyrie"
        bob = await company.visit("bob")
        assert bob.board.scene.seat == "eyrie"
        assert "Invest" in bob.screen
        assert table.players["eyrie"] == "human"


async def test_somebody_who_comes_back_to_the_menu_is_told_of_their_stand_in():
    lay_table(**TWO_BOTS)
    async with serving() as company:
        company.attend("ann")
        company.shared.propose_bot(ANN)
        assert "ann's table has a bot in your seat" in (await company.visit("bob")).words


async def test_bots_do_not_finish_an_absent_players_game_alone():
    lay_table(**TWO_BOTS)
    async with serving() as company:
        start = company.cursor
        company.attend("ann")
        company.shared.propose_bot(ANN)
        company.shared.leave(ANN)
        await company.bots_done()
        assert company.cursor is start
        (bob,) = await company.seated("bob")
        await company.bots_done()
        assert "YOUR DECISION" in await bob.look()


async def test_the_last_to_leave_closes_the_table_for_its_watchers_too():
    lay_table(eyrie="easy", **TWO_BOTS)
    async with serving() as company:
        ann, eve = await company.seated("ann", "eve")
        assert "Press x again" in await ann.press("x", "down", "x")
        await eve.press("c")
        await ann.press("x")
        assert "ann's table has closed" in await eve.look()
        assert list((company.store.folder / "tables").iterdir()) == []


# The end


async def test_the_end_is_shown_to_all_and_opens_one_copy_with_every_hand():
    lay_table(ALL_BUT_WON)
    async with serving() as company:
        ann, bob, eve = await company.seated("ann", "bob", "eve")
        assert "You win" in await ann.move("craft anvil")
        assert await bob.was_rung()
        assert "You lose" in bob.screen
        assert "Game over" in await eve.look()
        assert f"Seed {SEED}" in eve.screen
        # The buttons lead on whatever the player's keys.
        await bob.go(lambda: bob.app.change_settings(keys={"review": "g", "log": "v"}))
        await bob.press("right", "enter")
        assert isinstance(bob.app.screen, AnalysisScreen)
        assert bob.table.viewer == "eyrie"
        (result,) = results_of(bob.table, ROOT)
        assert result.variant.startswith("Eyrie")
        assert [it.figure for it in result.endings] == [None]
        assert bob.table.outcome == company.shared.table.outcome
        await bob.go(bob.app.open_copy, company.shared, "")
        assert [it.path.stem for it in bob.profile.library.games()] == [f"table-{CODE}"]
        assert "undo" not in ann.screen
        assert "The game is over" in await ann.press("enter", "u")
        await eve.press("left", "enter")
        assert isinstance(eve.app.screen, LobbyScreen)


async def test_everybody_seated_gets_a_copy_once_even_if_away_or_at_the_limit_on_saves():
    lay_table(ALL_BUT_WON)
    async with serving(saves_each=0) as company:
        await company.seated("eve")
        company.play("ann", "craft anvil")
        (copy,) = company.library_of(BOB).games()
        assert copy.path.stem == f"table-{CODE}"
        copy.path.unlink()
        company.shared.say(ANN, "good game")
        with pytest.raises(Refusal, match="keeps 0 games"):
            company.check_room_to_sit(ANN)
    async with serving() as company:
        libraries = map(company.library_of, (ANN, BOB, person("eve")))
        assert [len(it.games()) for it in libraries] == [1, 0, 0]


async def test_a_table_at_the_limit_on_steps_is_over_and_can_be_reviewed():
    lay_table()
    async with serving(log_entries=20) as company:
        (ann,), shared = await company.seated("ann"), company.shared
        while not shared.is_over:
            company.play("ann", "hire birdy_bindle")
            if not shared.is_over:
                shared.undo(ANN)
        assert "ends a game at 20 steps" in await ann.look()
        await ann.press("u")
        assert len(shared.table.log) == 20
        await ann.press("v")
        assert len(ann.table.log) < 20


# Faults and restarts


async def test_a_bots_fault_costs_one_legal_move(monkeypatch):
    lay_table(eyrie="easy")
    monkeypatch.setattr(Table, "bot_decision", lambda _: 1 / 0)
    async with serving() as company:
        company.play("ann", "battle 12 eyrie")
        await company.bots_done()
        assert company.shared.table.to_act != "eyrie"
        assert "A bot hit a fault" in remarks(company)


async def test_a_full_disk_is_shown_and_made_good(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    lay_table()
    async with serving() as company:
        (ann,) = await company.seated("ann")
        with monkeypatch.context() as patch:
            for name in ("file.append", "file.write_whole", "server_store.write_whole"):
                patch.setattr(f"saves.{name}", full)
            fight(company)
            assert "NOT SAVED: No space left on device" in await ann.write("c", "oh dear")
            assert str(company.store.folder) not in ann.screen
        depth = company.cursor.depth
    async with serving() as company:
        assert company.cursor.depth == depth
        assert "ann: oh dear" in remarks(company)


async def test_a_kill_loses_neither_moves_nor_seats_nor_talk(monkeypatch, tmp_path):
    lay_table()
    async with serving() as company:
        await (await company.visit("bob")).join()
        company.play("ann", "battle 12 eyrie")
        company.shared.say(ANN, "your go")
        shutil.copytree(company.store.folder, tmp_path / "server")  # with nothing closed
    monkeypatch.setenv("WEALD_HOME", str(tmp_path))
    async with serving() as company:
        bob = await company.visit("bob")
        assert await bob.was_rung()
        assert "YOUR DECISION" in bob.screen
        assert "ann: your go" in await bob.press("g")
