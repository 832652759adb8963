"""What docs/saves.md and docs/review-and-records.md say of a save's text, place and standing."""

import json
import os
import re
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from engine.game import Refusal
from engine.log import Deleted, Kept, Named, Noted, Undeleted
from saves.daily import daily_seed
from saves.disk import home, sweep
from saves.file import SaveFile, load, write_new
from saves.format import decode, encode
from saves.library import Library
from saves.results import results_of
from saves.summary import summary_of
from tests.saves.tables import new_table
from tests.saves.test_records import lost, played, started, tally_of, won
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.solo_games import PATH_STRANDS, WINS
from tui.registry import PRESENTERS

PAGE = (Path(__file__).parents[2] / "docs" / "saves.md").read_text("utf-8")
TWO_PEOPLE = {"marquise": "human", "eyrie": "human"}


def lines_of(table):
    return [json.loads(line) for line in encode(table).splitlines()]


# The text of a save


def test_the_pages_example_is_what_that_play_writes():
    table = played(new_table("maiden", 7), ["leaf 1 7"])
    table.undo()
    table.play_own("player", table.game.parse("dusk"))
    assert encode(table).decode() == re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1]


def test_a_root_move_is_stored_by_the_words_of_its_form(tmp_path):
    (path := tmp_path / "table.toml").write_text(SKIRMISH)
    table = started("root", position=str(path))
    played(table, ["march", "move 3 1 5"])
    header, *_, last = lines_of(table)
    assert last["event"] == {"type": "move", "count": 3, "origin": 1, "destination": 5}
    assert header["options"]["position"] == SKIRMISH


def test_a_move_can_be_edited_by_hand_once_the_checks_after_it_are_deleted():
    data = encode(played(new_table(), ["leaf 1 7", "dusk", "sleep"]))
    assert len(re.findall(rb'"check":"[0-9a-f]{8}"', data)) == 1
    edited = decode(re.sub(rb',"check":"\w+"', b"", data).replace(b"[1,7]", b"[2,8]")).table
    assert encode(edited) == encode(played(new_table(), ["leaf 2 8", "dusk", "sleep"]))


def test_empty_text_rubs_out_a_name_and_a_note():
    table = new_table()
    for text in ("ash", ""):
        table.edit(Named(2, text))
        table.edit(Noted(2, text))
        node = decode(encode(table)).table.history.nodes[2]
        assert (node.branch.name, node.note) == (text, text)


def test_a_deletion_cannot_be_undone_once_its_move_is_played_again():
    table = played(new_table(), ["dusk"])
    table.edit(Deleted(3))
    assert decode(encode(table)).table.history.last_deleted.number == 3
    reopened = decode(encode(played(table, ["dusk"]))).table
    assert (reopened.history.cursor.number, reopened.history.last_deleted) == (4, None)
    with pytest.raises(Refusal, match="not a deletion that can be undone"):
        reopened.edit(Undeleted(3))


# Where saves live


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms have other folders")
@pytest.mark.parametrize(
    ("variables", "folder"),
    [
        ({}, "/home/ann/.local/share/weald"),
        ({"XDG_DATA_HOME": "/data"}, "/data/weald"),
        ({"XDG_DATA_HOME": "/data", "WEALD_HOME": "/games"}, "/games"),
    ],
)
def test_the_saves_folder_on_linux(variables, folder, monkeypatch):
    for name in ("WEALD_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name, value in (variables | {"HOME": "/home/ann"}).items():
        monkeypatch.setenv(name, value)
    assert Library(home()).folder == Path(folder, "saves")


def test_a_new_game_is_named_for_its_game_and_date(weald_home):
    before = date.today()
    with closing(Library(weald_home).add(new_table("sorrow"))) as save:
        assert save.path.parent == weald_home / "saves"
        assert save.path.name in {f"sorrow-{day}-1.weald" for day in (before, date.today())}


def test_saving_at_a_folder_keeps_the_name_and_never_replaces_a_file(weald_home, tmp_path):
    library = Library(weald_home)
    there = library.save_as(library.save_as(library.add(new_table()), "ash"), tmp_path)
    there.close()
    assert there.path == tmp_path / "ash.weald"
    with closing(library.add(new_table(seed=8))) as other:
        with pytest.raises(Refusal, match="exists already"):
            library.save_as(other, tmp_path / "ash")
        played(other.table, ["dusk"])
    assert load(there.path).table.setup.seed == 7
    assert load(other.path).table.history.cursor.moves == 1


def test_moves_that_a_file_lacks_go_into_name_unsaved(weald_home, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    save = SaveFile.create(folder / "ash.weald", new_table())
    folder.rename(tmp_path / "unplugged")
    played(save.table, ["dusk"])
    told, spare = Library(weald_home).close(save), weald_home / "saves" / "ash unsaved.weald"
    assert str(spare) in told
    assert load(spare).table.log == save.table.log


def test_a_lock_left_by_a_killed_process_binds_nobody_and_goes(weald_home, tmp_path):
    write_new(path := tmp_path / "game.weald", new_table())
    with closing(SaveFile.open(path)):
        [lock] = (weald_home / "locks").iterdir()
        assert lock.read_bytes() == b""
    lock.touch()
    SaveFile.open(path).close()
    assert not lock.exists()


@pytest.mark.parametrize(("age", "stays"), [(3600, True), (3601, False)])
def test_a_temporary_file_whose_writer_may_be_alive_goes_after_an_hour(
    age, stays, tmp_path, monkeypatch
):
    (draft := tmp_path / f".weald-{os.getpid()}-1.tmp").touch()
    os.utime(draft, (0, 0))
    monkeypatch.setattr("time.time", lambda: age)
    sweep(tmp_path)
    assert draft.exists() == stays


# The list of saved games, and the records


@pytest.mark.parametrize(
    ("status", "table"),
    [
        ("playing", lambda: started("maiden")),
        ("dead end", lambda: played(started("maiden", deal=PATH_STRANDS), ["dusk", "path 1 7"])),
        ("won", lambda: won("maiden")),
        ("lost", lambda: lost(started("maiden"))),
        ("over", lambda: started("maiden", players={"player": "random"})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_status_of_a_save_that_replays(status, table):
    assert summary_of(table(), PRESENTERS["maiden"]).status == status


def test_the_daily_deal_of_1_march_2026_has_that_dates_digits():
    assert daily_seed(date(2026, 3, 1)) == 20260301


def test_a_game_is_won_if_any_line_is_and_a_later_loss_does_not_spoil_it():
    table = won("maiden")
    table.jump(table.history.nodes[2])
    assert tally_of(lost(table))[:3] == (1, 1, 1)


def test_a_deleted_line_that_held_a_draw_still_spoils_a_win():
    table = played(started("maiden"), ["dusk", "sleep"])
    table.edit(Deleted(3))
    found = tally_of(played(table, WINS["maiden"]))
    assert (found.wins, found.clean_wins, found.aids) == (1, 0, {"undo": 1})


def test_a_game_started_from_a_position_in_another_is_not_clean():
    first = played(started("maiden"), WINS["maiden"][:1])
    found = tally_of(played(first.copy_to(first.history.cursor), WINS["maiden"][1:]))
    assert (found.wins, found.clean_wins, found.aids) == (1, 0, {"replay": 1})


def test_of_a_shared_game_only_ones_own_seat_counts():
    def variants(seat):
        table = started("root", players=TWO_PEOPLE)
        table.restore(Kept(seat))
        return [it.variant for it in results_of(table, PRESENTERS["root"])]

    assert (variants("eyrie"), variants(None)) == (["Eyrie v human M"], [])


@pytest.mark.parametrize(
    ("game", "flag", "value", "is_custom"),
    [
        ("sorrow", "cards", "spectre.fly = [2]", True),
        ("sorrow", "difficulty", "hard", False),
        ("maiden", "deal", PATH_STRANDS, True),
        ("maiden", "rooted", "on", False),
        ("root", "position", "[marquise]\n[eyrie]", True),
        ("root", "open-hands", "on", True),
        ("root", "map", "winter", False),
    ],
)
def test_ones_own_deal_cards_or_position_or_open_hands_make_a_game_custom(
    game, flag, value, is_custom, tmp_path
):
    if flag in ("cards", "position"):
        (path := tmp_path / "own.toml").write_text(value)
        value = str(path)
    [result] = results_of(started(game, **{flag: value}), PRESENTERS[game])
    assert result.is_custom == is_custom
