"""A Rootlog on the analysis screen, by keys."""

from random import Random

import pytest

from engine.game import Refusal
from saves.library import Library
from saves.rootlog.record import Record
from tests.bench.fuzz import muddled
from tests.saves.test_rootlog_reading import LAKE, MOUNTAIN, log
from tests.tui.driving import at_app
from tui.profile import Profile
from tui.screens.recorded.cursor import RecordCursor, Row


@pytest.fixture
def library(weald_home):
    """With the evaluation off, which only one test waits for."""
    library = Library(weald_home)
    library.folder.mkdir()
    library.settings_file.write_text('evaluation = "off"')
    (library.folder / "lake.rootlog").write_text(LAKE)
    return library


def test_the_cursor_reaches_every_action_both_ways():
    cursor = RecordCursor(record := Record(MOUNTAIN))
    lines = enumerate((*record.setups, *record.turns), 1)
    every = [Row(line, step) for line, it in lines for step in range(len(it.steps))]
    cursor.go_to_start()
    assert [cursor.step_action(1) or cursor.row for _ in every] == every
    assert [cursor.step_action(-1) or cursor.row for _ in every] == [*every[-2::-1], Row(0)]


def test_play_goes_on_from_the_turn_that_begins_or_is_under_way():
    cursor = RecordCursor(record := Record(MOUNTAIN), turn=3)
    assert (cursor.turn_to_play, cursor.state) == (3, record.start_of(3))
    cursor.step_action(1)
    assert cursor.turn_to_play == 3
    cursor.step_turn(1)
    assert cursor.turn_to_play == 4
    cursor.go_to_end()
    assert cursor.turn_to_play == 12
    cursor.go_to_start()
    assert cursor.turn_to_play == 1


async def test_it_opens_from_the_saved_games_and_steps_by_turn_and_action(library):
    async with at_app() as player:
        await player.choose("Saved games")
        assert "Rootlog · 15 turns · unfinished · Petra" in player.words
        assert "Analysis · round 3" in await player.press("enter")
        await player.press("home", *"]" * 8)
        assert "Turn 2: Alliance" in player.words
        assert "A quiet start." in player.words
        assert not player.board.known.players["vagabond"].clearing
        assert "Vagabond went to 10." in await player.press("right")
        assert player.board.known.players["vagabond"].clearing == 10
        await player.press("]", "]")
        assert "Line 24:" in player.words
        assert "Line 36: '2F#$->': No card is left" in await player.press("n")
        assert "Prices" in await player.press("n", "b")
        assert "Saved games" in await player.press("backspace", "backspace")


async def test_playing_on_as_another_seat_says_what_was_guessed_and_mended(library):
    async with at_app(file=library.folder / "lake.rootlog", size=(120, 40)) as player:
        assert "Play on from turn 15 · round 3 · Vagabond" in await player.press("up", "enter")
        await player.press("right", "down", "left", "enter")
        assert "The Lizards lost 1 rabbit garden in 2: no slot is free for it." in player.words
        assert "Cards in hand that the record never names are dealt" in player.words
        await player.press("enter")
        table = player.table
        assert (table.humans, table.players["vagabond"]) == (["lizards"], "easy")
        assert table.to_act == "lizards"


async def test_the_evaluation_charts_every_turn_and_offers_the_best_ones(library):
    (path := library.folder / "short.rootlog").write_text(log("C:++28", "E:++", who="CE"))
    async with at_app(file=path, size=(120, 40)) as player:
        assert "Win chance" not in player.words
        await player.press("e")
        assert "Next: Marquise, with dealt cards" in player.words
        marquise, eyrie = player.app.screen._judge.chances[-1].values()
        assert marquise > eyrie


async def test_a_best_turn_is_played_out_above_the_record_and_kept_only_on_request(library):
    (path := library.folder / "short.rootlog").write_text(log("C:++", "E:++", who="CE"))
    async with at_app(file=path, size=(120, 40)) as player:
        await player.press("1")
        assert "Press e for the best turns." in player.words
        await player.press("e", "1")
        assert "a hint's side line" in player.words
        await player.press("backspace")
        assert "Next: Marquise" in player.words
        assert not [*library.folder.glob("*.weald")]
        await player.press("1", "enter")
        assert "Cards in hand that the record never names are dealt" in player.words
        assert player.table.humans == ["marquise"]
        assert player.table.history.cursor.shown
        assert len([*library.folder.glob("*.weald")]) == 1


async def test_names_and_comments_stay_text(library):
    text = log("C:++/[b]x // [red]so[/red] \x1b[2J {undo}").replace("Somebody", "[@click=q]me")
    (path := library.folder / "[b]odd.rootlog").write_text(text)
    async with at_app(file=path, size=(120, 40)) as player:
        assert all(it in player.words for it in ("[red]so[/red] ?[2J {undo}", "[b]odd", "'[b]x'"))
        assert "Marquise [@click=q]me" in await player.press("n")
        assert "You take over from [@click=q]me." in await player.press("n", "enter")


async def test_a_comment_is_told_apart_from_the_deeds_that_follow_it(library):
    (path := library.folder / "said.rootlog").write_text(log("C:++ // a bold opening by the cats"))
    async with at_app(file=path, size=(120, 40)) as player:
        assert '"a bold opening by the cats"' in player.words.split("Marquise scored")[0]


async def test_a_muddled_record_can_be_drawn(library):
    (path := library.folder / "muddled.rootlog").write_text(muddled(MOUNTAIN, Random(5), 80))
    async with at_app(file=path) as player:
        for keys in (["b", "right", "backspace"], ["o", "up", "left", "b", "right", "backspace"]):
            assert "Analysis" in await player.press(*keys)


async def test_open_hands_show_what_the_record_tells(library):
    text = log("E:(2F+R)#E->$_b/#->E/M#^", "C:++", who="CE")  # the Decree cannot be kept
    (path := library.folder / "hands.rootlog").write_text(text)
    async with at_app(file=path, size=(120, 40)) as player:
        assert "Hand mouse" not in await player.press("up", "b")
        assert "Hand mouse" in await player.press("backspace", "o", "left", "b")


async def test_any_file_opens_by_its_path_and_a_bad_one_is_refused(library, tmp_path):
    (tmp_path / "junk.rootlog").write_text("hello")
    (tmp_path / "game.txt").write_text(MOUNTAIN)
    async with at_app(size=(120, 40)) as player:
        await player.choose("Saved games")
        for name, seen in (("junk.rootlog", "not a Rootlog"), ("game.txt", "The Keepers and")):
            await player.press("o")
            player.app.focused.fill(str(tmp_path / name))
            await player.press("enter")
            assert seen in player.words


async def test_a_player_who_may_name_no_files_is_not_asked_for_one(library, monkeypatch):
    monkeypatch.setattr(Profile, "reads_files", False)
    async with at_app() as player:
        await player.choose("Saved games")
        assert "File:" not in await player.press("o")


def test_a_record_keeps_its_ending_in_the_library_and_is_never_the_game_to_continue(library):
    assert library.latest() is None
    renamed = library.rename(library.folder / "lake.rootlog", "final")
    assert library.copy(renamed).name == "final (2).rootlog"
    library.delete(renamed)
    assert library.bring_back() == library.folder / "final.rootlog"
    with pytest.raises(Refusal, match="saved already"):
        library.copy(renamed, "final")
