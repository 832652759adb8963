import errno
import fcntl
import os
import threading
from contextlib import closing

import pytest

from engine.game import Refusal
from engine.log import Noted
from saves import syncer
from saves.disk import read_typed, write_whole
from saves.file import SaveFile, load, rescue, write_new
from saves.format import decode, encode
from saves.library import Library
from tests.saves.tables import new_table, play
from tui.cli.commands import main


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


@pytest.mark.parametrize("how", ["in place", "by rename"])
def test_a_copy_of_the_same_size_and_date_is_not_mixed_with_this_game(path, how):
    theirs = new_table()
    theirs.play("player", theirs.game.parse("leaf 2 8"))
    with closing(SaveFile.open(path)) as save:
        save.table.play("player", theirs.game.parse("leaf 1 7"))
        before, copy = path.stat(), path if how == "in place" else path.with_name("copy")
        copy.write_bytes(encode(theirs))
        os.utime(copy, ns=(before.st_atime_ns, before.st_mtime_ns))
        copy.replace(path)
        assert path.stat().st_size == before.st_size
        save.table.play("player", theirs.game.parse("dusk"))
    assert save.failure == "Another program has changed the file"
    assert path.read_bytes() == encode(theirs)


def test_a_file_that_was_only_saved_again_by_an_editor_is_no_conflict(path):
    with closing(SaveFile.open(path)) as save:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n").decode().encode("utf-16"))
        play(save.table)
    assert (save.failure, path.read_bytes()) == (None, encode(save.table))


def test_both_games_outlive_a_conflict(weald_home):
    library, theirs = Library(weald_home), new_table(seed=8)
    for leave in (library.close, lambda save: library.save_as(save, "mine").close()):
        save = library.add(new_table())
        save.path.write_bytes(encode(theirs))
        play(save.table)
        before = {it.path for it in library.games()}
        leave(save)
        (spare,) = {it.path for it in library.games()} - before
        assert (spare.read_bytes(), save.path.read_bytes()) == (encode(save.table), encode(theirs))


class Disk:
    """Notes what is synced, and by which thread. It fails while it is told to."""

    def __init__(self, monkeypatch):
        self.synced, self.fails, self.was_asked = [], False, threading.Event()
        monkeypatch.setattr(os, "fsync", self._sync)

    def _sync(self, file):
        self.synced.append((os.fstat(file).st_ino, threading.current_thread()))
        self.was_asked.set()
        if self.fails:
            raise OSError(errno.EIO, "Input/output error")


def test_appends_are_synced_within_a_second_by_another_thread(path, monkeypatch):
    disk = Disk(monkeypatch)
    with closing(SaveFile.open(path)) as save:
        for _ in range(2):
            play(save.table)
            assert disk.was_asked.wait(20)
            disk.was_asked.clear()
    assert [inode for inode, _ in disk.synced] == [path.stat().st_ino] * 2
    assert threading.current_thread() not in [thread for _, thread in disk.synced]
    assert syncer.DELAY_SECONDS < 1


def test_closing_does_not_leave_a_sync_for_later(path, monkeypatch):
    disk = Disk(monkeypatch)
    monkeypatch.setattr(syncer, "DELAY_SECONDS", 60)
    with closing(SaveFile.open(path)) as save:
        play(save.table)
    assert disk.synced == [(path.stat().st_ino, threading.current_thread())]


def test_a_failed_sync_is_reported_and_the_next_move_writes_the_file_afresh(path, monkeypatch):
    disk, told = Disk(monkeypatch), threading.Event()
    monkeypatch.setattr(syncer, "DELAY_SECONDS", 0)
    with closing(SaveFile.open(path)) as save:
        disk.fails, save.on_late_failure = True, told.set
        play(save.table)
        assert told.wait(20)
        assert save.failure == "The disk did not confirm the last moves: Input/output error"
        disk.fails, inode = False, path.stat().st_ino
        play(save.table)
    assert (save.failure, path.read_bytes()) == (None, encode(save.table))
    assert path.stat().st_ino != inode


def test_the_move_command_reports_a_failed_sync(path, monkeypatch, capsys):
    Disk(monkeypatch).fails = True
    assert main(["move", str(path), "dusk"]) == 1
    assert "did not confirm the last moves" in capsys.readouterr().err


def test_a_folder_is_synced_after_each_change_of_a_name_in_it(weald_home, monkeypatch):
    disk, library = Disk(monkeypatch), Library(weald_home)
    (save := library.add(new_table())).close()
    assert weald_home.stat().st_ino in dict(disk.synced)  # where its folder was made
    for change in (
        lambda: write_whole(save.path, b"{}"),
        lambda: library.copy(save.path),
        lambda: library.delete(library.rename(save.path, "other")),
        library.bring_back,
    ):
        disk.synced.clear()
        change()
        assert library.folder.stat().st_ino in dict(disk.synced[-2:])


def test_a_save_that_cannot_be_locked_is_not_opened(path, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", flock)
    with pytest.raises(Refusal, match=r"could not be locked: No locks available\. Set WEALD_HOME"):
        SaveFile.open(path)


@pytest.mark.parametrize(
    "note",
    [
        "a\xa0b",
        "森\u3000木",
        "👩\u200d🌾 ❤\ufe0f",
        "می\u200cخواهم",
        "🏴\U000e0067\U000e007f",
        "\U0001fae8",
    ],
)
def test_a_note_keeps_every_space_joiner_and_emoji(path, note):
    with closing(SaveFile.open(path)) as save:
        save.table.edit(Noted(2, note))
    for data in (path.read_bytes(), path.read_bytes().replace(b'"note"', b'"NOTE"')):
        assert decode(data).table.history.nodes[2].note == note


@pytest.mark.parametrize("note", ["\x1b[2J", "a\nb", "\x9b", "a\u2028b", "\u202eflip"])
def test_a_note_holds_nothing_that_a_terminal_would_obey(note):
    with pytest.raises(Refusal, match="one line of plain text"):
        new_table().edit(Noted(2, note))


def test_a_note_saved_in_a_legacy_encoding_is_named_and_costs_only_its_line(path):
    path.write_bytes(
        path.read_bytes() + '{"line":"note","node":2,"text":"été"}\n'.encode("latin-1")
    )
    with pytest.raises(Refusal, match=r"Line 4 is damaged\. It is not UTF-8"):
        load(path)
    assert rescue(path).lost == 1
