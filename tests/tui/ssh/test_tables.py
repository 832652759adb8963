"""Playing at a shared table: secrets, turns, undo, stand-ins, faults and restarts."""

import errno
import shutil

import pytest
from tui.pages.review import ReviewPage
from tui.ssh.hall import ROOT

from engine.session.table import Table
from saves.results import results_of
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.ssh.company import (
    ALL_BUT_WON,
    CODE,
    SEED,
    Visitor,
    bots_done,
    lay_table,
    seated,
    serving,
)
from tui.ssh.lobby import LobbyPage

TWO_BOTS = {"alliance": "easy", "vagabond": "easy"}
SECRETS = {"ann": "Birdy Bindle", "bob": "Investments", "cat": "Sappers", "dan": "Foxfolk Steel"}


def cursor(hall):
    return hall.rooms[CODE].table.history.cursor


def fight(ann, bob):
    """Two people act, so that only agreement can take it back."""
    ann.move("battle 12 eyrie")
    bob.move("ambush ambush_bird")


# Secrets


async def test_each_seat_sees_only_its_own_cards_and_a_watcher_none():
    lay_table()
    async with serving() as hall:
        names = [*SECRETS, "eve"]
        for name, visitor in zip(names, seated(hall, *names), strict=True):
            shown = visitor.everything()
            assert [who for who in SECRETS if SECRETS[who] in shown] == [name] * (name != "eve")
            assert str(SEED) not in shown
            assert (CODE in shown) == (name != "eve")


@pytest.mark.parametrize("key", "tivsr")
async def test_lines_hints_review_and_the_save_stay_shut_during_the_game(key):
    lay_table()
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        assert "when the game is over" in ann.press(key)
        assert ann.shell.library.games() == []


async def test_a_watcher_can_change_nothing():
    lay_table()
    async with serving() as hall:
        ann, bob, eve = seated(hall, "ann", "bob", "eve")
        fight(ann, bob)
        ann.press("u")
        room, before = hall.rooms[CODE], cursor(hall)
        for key in "ubyn":
            assert "You are watching" in eve.press(key)
        eve.press("enter", ":", "x", "x")
        assert (cursor(hall), len(room.people)) == (before, 4)
        assert room.proposal


# Turns and talk


async def test_whoever_must_decide_is_rung_and_told_and_the_rest_see_who():
    lay_table()
    async with serving() as hall:
        ann, bob, cat = seated(hall, "ann", "bob", "cat")
        assert "YOUR DECISION" in ann.screen
        ann.move("battle 12 eyrie")
        assert [it.was_rung() for it in (ann, bob, cat)] == [False, True, False]
        assert "YOUR DECISION" in bob.look()
        for other in (ann, cat):
            assert "Waiting for the Eyrie (bob)." in other.look()
            assert "YOUR DECISION" not in other.screen


async def test_the_longest_chat_is_plain_and_leaves_the_prompt_in_sight():
    lay_table()
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        hall.rooms[CODE].say(ann.shell.person, "\x1b[2J[b]" + "w " * 74 + "end")
        assert "ann: ?[2J[b]w" in bob.look()
        assert "Waiting for the Marquise" in bob.screen
        assert "end" in bob.press("g").split()
        assert "at most 160" in ann.write("c", "w" * 161)


async def test_the_limit_on_chat_outlasts_a_connection_and_covers_questions():
    lay_table()
    async with serving(chats_a_minute=1) as hall:
        ann, bob = seated(hall, "ann", "bob")
        fight(ann, bob)
        ann.write("c", "hi")
        ann.drop()
        ann = Visitor(hall, "ann")
        assert "1 thing a minute" in ann.press("u")
        assert hall.rooms[CODE].proposal is None
        assert "1 thing a minute" in ann.write("c", "more")


# Undo


async def test_undo_is_free_while_nothing_has_come_of_the_action():
    lay_table()
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        start = cursor(hall)
        ann.move("hire birdy_bindle")
        ann.press("u")
        assert cursor(hall) is start
        assert "Marquise took back 1 move." in bob.press("g")


@pytest.mark.parametrize(
    ("crafted", "moves"), [("codebreakers", ["spy eyrie"]), ("tax_collector", ["tax 5", "skip"])]
)
async def test_undo_needs_agreement_once_a_card_is_seen(crafted, moves):
    position = SKIRMISH.replace("keep = 1", f'keep = 1\ncrafted = ["{crafted}"]')
    lay_table(position)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.move(*moves)
        after = cursor(hall)
        assert "Waiting for bob, cat and dan to agree" in ann.press("u")
        assert cursor(hall) is after


async def test_undo_needs_agreement_once_a_lost_base_has_shown_supporters():
    position = SKIRMISH.replace("sympathy = [4, 9, 12]", "base = [2]").replace("12 = 10", "2 = 1")
    position = position.replace('"anvil"', '"favor_of_the_mice"').replace("recruiter = [9]", "")
    position = position.replace("workshop = [5]", "workshop = [9, 11, 11]")
    lay_table(position.replace("7 = 3, ", ""))
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.move("craft favor_of_the_mice")
        assert "Sappers" in ann.everything()
        assert "to agree" in ann.press("u")


async def test_undo_past_anothers_move_takes_every_person_and_is_logged():
    lay_table(vagabond="easy")
    async with serving(chat_kept=3) as hall:
        ann, bob, cat = seated(hall, "ann", "bob", "cat")
        start = cursor(hall)
        fight(ann, bob)
        ann.move("ambush ambush_fox")
        ann.press("u")
        assert cat.was_rung()
        assert "YOUR ANSWER" in cat.look()
        assert "Nobody is asking you" in ann.press("y")
        bob.press("y")
        assert cursor(hall) is not start
        cat.press("y")
        assert cursor(hall) is start
        for _ in range(4):
            ann.write("c", "sorry")
        assert "by agreement" in bob.press("g")


async def test_one_no_ends_a_question_and_another_cannot_take_its_place():
    lay_table(**TWO_BOTS)
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        fight(ann, bob)
        before = cursor(hall)
        bob.press("u")
        assert "open already" in ann.press("u")
        assert "Answer the question first" in ann.write(":", "skip")
        ann.press("escape", "n")
        assert "ann said no" in bob.look()
        assert (cursor(hall), hall.rooms[CODE].proposal) == (before, None)


async def test_how_far_an_undo_goes_does_not_tell_who_had_no_ambush():
    lay_table(SKIRMISH.replace('"ambush_bird", ', ""))
    async with serving() as hall:
        ann, bob, *others = seated(hall, "ann", "bob", "cat", "dan")
        ann.move("battle 12 eyrie")
        asked = cursor(hall)
        bob.move("skip")
        bob.press("u")
        for visitor in (ann, *others):
            visitor.press("y")
        assert cursor(hall) is asked


async def test_bots_wait_for_an_answer_that_the_asker_can_withdraw():
    lay_table(eyrie="easy", vagabond="easy")
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        while hall.rooms[CODE].table.to_act == "marquise":
            ann.move("done")
        ann.press("u")
        asked = cursor(hall)
        await bots_done(hall)
        assert "Waiting for cat to agree" in ann.look()
        assert cursor(hall) is asked
        ann.press("n")
        await bots_done(hall)
        assert cursor(hall) is not asked


# Absence


async def test_a_bot_stands_in_by_agreement_until_the_player_is_back():
    lay_table(vagabond="easy")
    async with serving() as hall:
        ann, bob, cat = seated(hall, "ann", "bob", "cat")
        table = hall.rooms[CODE].table
        assert "No seat needs a bot" in ann.press("b")
        ann.move("battle 12 eyrie")
        bob.drop()
        assert "Eyrie (bob), who is away" in ann.look()
        ann.press("b")
        assert table.players["eyrie"] == "human"
        cat.press("y")
        await bots_done(hall)
        assert table.to_act != "eyrie"
        assert "Investments" in Visitor(hall, "bob").screen
        assert table.players["eyrie"] == "human"


async def test_somebody_who_comes_back_to_the_menu_is_told_of_their_stand_in():
    lay_table(**TWO_BOTS)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.press("b")
        assert "ann's table has a bot in your seat" in Visitor(hall, "bob").screen


async def test_coming_back_ends_the_question_of_a_stand_in():
    lay_table()
    async with serving() as hall:
        ann, bob, *_ = seated(hall, "ann", "bob", "cat", "dan")
        bob.drop()
        assert "Waiting for cat and dan to agree" in ann.press("b")
        Visitor(hall, "bob")
        assert hall.rooms[CODE].proposal is None


async def test_a_stand_in_is_no_way_round_agreeing_to_an_undo():
    lay_table(**TWO_BOTS)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.press("b")
        ann.move("battle 12 eyrie")
        await bots_done(hall)
        after = cursor(hall)
        assert "Waiting for bob to agree" in ann.press("u")
        assert cursor(hall) is after


async def test_bots_do_not_finish_an_absent_players_game_alone():
    lay_table(**TWO_BOTS)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        start = cursor(hall)
        ann.press("b", "x", "x")
        await bots_done(hall)
        assert cursor(hall) is start
        (bob,) = seated(hall, "bob")
        await bots_done(hall)
        assert "YOUR DECISION" in bob.look()


async def test_the_last_to_leave_closes_the_table_for_its_watchers_too():
    lay_table(eyrie="easy", **TWO_BOTS)
    async with serving() as hall:
        ann, eve = seated(hall, "ann", "eve")
        assert "Press x again" in ann.press("x")
        ann.press("x")
        assert "ann's table has closed" in eve.look()
        assert list((hall.store.folder / "tables").iterdir()) == []


# The end


async def test_the_end_is_shown_to_all_and_opens_one_copy_with_every_hand():
    lay_table(ALL_BUT_WON)
    async with serving() as hall:
        ann, bob, eve = seated(hall, "ann", "bob", "eve")
        assert "You win" in ann.move("craft anvil")
        assert bob.was_rung()
        assert "You lose" in bob.look()
        assert "Game over" in eve.look()
        assert f"Seed {SEED}" in eve.screen
        assert "Review" in bob.press("right", "enter")
        assert bob.table.viewer == "eyrie"
        (result,) = results_of(bob.table, ROOT)
        assert result.variant.startswith("Eyrie")
        assert [it.figure for it in result.endings] == [None]
        assert bob.table.outcome == hall.rooms[CODE].table.outcome
        bob.join()
        bob.press("t")
        assert [it.path.stem for it in bob.shell.library.games()] == [f"table-{CODE}"]
        assert "The game is over" in ann.press("u")


async def test_everybody_seated_gets_a_copy_once_even_if_away_or_at_the_limit_on_saves():
    lay_table(ALL_BUT_WON)
    async with serving(saves_each=0) as hall:
        ann, eve = seated(hall, "ann", "eve")
        ann.move("craft anvil")
        bob = Visitor(hall, "bob")
        assert f"table-{CODE}" in bob.choose("Saved games")
        bob.press("x")
        ann.write("c", "good game")
        assert "keeps 0 games" in ann.open_table()
    async with serving():
        assert [len(it.shell.library.games()) for it in (ann, bob, eve)] == [1, 0, 0]


async def test_the_end_screen_leads_on_whatever_the_players_keys():
    lay_table(ALL_BUT_WON)
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        ann.move("craft anvil")
        ann.press("left", "enter")
        assert isinstance(ann.shell.page, LobbyPage)
        bob.shell.change_settings(keys={"review": "g", "log": "v"})
        bob.press("right", "enter")
        assert isinstance(bob.shell.page, ReviewPage)


async def test_a_table_at_the_limit_on_steps_is_over_and_can_be_reviewed():
    lay_table()
    async with serving(log_entries=20) as hall:
        (ann,) = seated(hall, "ann")
        while not hall.rooms[CODE].is_over:
            ann.move("hire birdy_bindle")
            ann.press("u")
        ann.press("u")
        assert "ends a game at 20 steps" in ann.screen
        assert len(hall.rooms[CODE].table.log) == 20
        ann.press("v")
        assert len(ann.table.log) < 20


# Faults and restarts


async def test_a_bots_fault_costs_one_legal_move(monkeypatch):
    lay_table(eyrie="easy")
    monkeypatch.setattr(Table, "bot_decision", lambda _: 1 / 0)
    async with serving() as hall:
        (ann,) = seated(hall, "ann")
        ann.move("battle 12 eyrie")
        await bots_done(hall)
        assert hall.rooms[CODE].table.to_act != "eyrie"
        assert "A bot hit a fault" in ann.press("g")


async def test_a_full_disk_is_shown_and_made_good(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    lay_table()
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        with monkeypatch.context() as patch:
            for name in (
                "saves.file.append",
                "saves.file.write_whole",
                "tui.ssh.store.write_whole",
            ):
                patch.setattr(name, full)
            fight(ann, bob)
            assert "NOT SAVED: No space left on device" in ann.write("c", "oh dear")
            assert str(hall.store.folder) not in ann.screen
        depth = cursor(hall).depth
    async with serving() as hall:
        assert cursor(hall).depth == depth
        assert "ann: oh dear" in Visitor(hall, "bob").press("g")


async def test_a_kill_loses_neither_moves_nor_seats_nor_talk(monkeypatch, tmp_path):
    lay_table()
    async with serving() as hall:
        ann, _ = seated(hall, "ann", "bob")
        ann.move("battle 12 eyrie")
        ann.write("c", "your go")
        shutil.copytree(hall.store.folder, tmp_path / "server")  # as it is, with nothing closed
    monkeypatch.setenv("WEALD_HOME", str(tmp_path))
    async with serving() as hall:
        bob = Visitor(hall, "bob")
        assert bob.was_rung()
        assert "YOUR DECISION" in bob.screen
        assert "ann: your go" in bob.press("g")
