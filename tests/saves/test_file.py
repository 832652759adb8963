import os
from contextlib import closing

import pytest

from engine.game import Refusal
from saves.disk import read_typed
from saves.file import SaveFile, load, write_new
from saves.format import encode
from tests.saves.tables import new_table, play


@pytest.fixture
def path(tmp_path):
    write_new(path := tmp_path / "game.weald", new_table())
    return path


def test_each_change_is_appended_as_it_is_made(path):
    with closing(SaveFile.open(path)) as save:
        inode = path.stat().st_ino
        for change in (lambda: play(save.table), save.table.undo, save.table.redo):
            before = path.read_bytes()
            change()
            assert path.read_bytes().removeprefix(before).count(b"\n") == 1
            assert load(path).table.log == save.table.log
    assert path.stat().st_ino == inode
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data + b'{"line":"ev',
        lambda data: data[:-1],
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.decode().encode("utf-8-sig"),
    ],
    ids=["torn", "unended", "utf-16", "bom"],
)
def test_an_odd_file_is_mended_by_the_next_move_and_not_before(path, spoil):
    path.write_bytes(odd := spoil(path.read_bytes()))
    path.chmod(0o600)
    with closing(SaveFile.open(path)) as save:
        assert path.read_bytes() == odd
        play(save.table)
    assert path.read_bytes() == encode(save.table)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    path.write_bytes(before := path.read_bytes()[:-1])
    monkeypatch.setattr(os, "access", lambda *_: False)  # modes do not bind the superuser
    with closing(SaveFile.open(path)) as save:
        play(save.table)
    assert (save.failure, path.read_bytes()) == ("Permission denied", before)


def test_saving_catches_up_once_the_folder_is_back(path):
    with closing(SaveFile.open(path)) as save:
        path.unlink()
        path.parent.rmdir()
        play(save.table)
        assert save.failure
        path.parent.mkdir()
        play(save.table)
    assert (save.failure, path.read_bytes()) == (None, encode(save.table))


def test_a_save_is_open_once_by_any_name(path):
    (link := path.with_name("link")).symlink_to(path)
    with closing(SaveFile.open(path)), pytest.raises(Refusal, match="open in another"):
        SaveFile.open(link)
    SaveFile.open(link).close()


def test_a_save_opens_where_no_lock_can_be_kept(path, monkeypatch):
    monkeypatch.setenv("WEALD_HOME", str(path))
    with closing(SaveFile.open(path)) as save:
        play(save.table)
    assert load(path).table.history.cursor.moves == 1


def test_a_new_save_never_replaces_a_file(path):
    before = path.read_bytes()
    with pytest.raises(Refusal, match="exists already"):
        SaveFile.create(path, new_table(seed=8))
    assert path.read_bytes() == before
    SaveFile.open(path).close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["a = é\r\n", "a = é\r", "a =\xa0e\u0301\n"])
def test_typed_files_read_alike_from_any_editor(path, text, encoding):
    path.write_bytes(text.encode(encoding))
    assert read_typed(path) == "a = é\n"


def test_a_typed_file_in_a_legacy_encoding_names_the_line(path):
    path.write_bytes("a\né".encode("latin-1"))
    with pytest.raises(Refusal, match="Line 2 is not UTF-8"):
        read_typed(path)


def test_a_lock_is_gone_once_its_save_is_closed_but_not_by_closing_twice(path, weald_home):
    (first := SaveFile.open(path)).close()
    assert list((weald_home / "locks").iterdir()) == []
    with closing(SaveFile.open(path)):
        first.close()
        with pytest.raises(Refusal, match="open in another"):
            SaveFile.open(path)


def test_moves_made_by_a_player_whom_the_lock_does_not_bind_are_not_written_over(path, monkeypatch):
    with closing(SaveFile.open(path)) as ours:
        monkeypatch.setenv("WEALD_HOME", str(path.with_name("another home")))
        with closing(SaveFile.open(path)) as theirs:
            play(theirs.table)
        play(ours.table, -1)
    assert ours.failure == "Another program has changed the file"
    assert path.read_bytes() == encode(theirs.table)


def test_a_file_that_lost_its_end_during_play_is_written_afresh(path):
    with closing(SaveFile.open(path)) as save:
        path.write_bytes(path.read_bytes()[:-20])
        play(save.table)
    assert (save.failure, path.read_bytes()) == (None, encode(save.table))


def test_appends_are_synced_on_closing_and_not_at_each_move(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    with closing(SaveFile.open(path)) as save:
        play(save.table)
        assert synced == []
    assert synced == [len(encode(save.table))]
