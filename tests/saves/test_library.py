import os
from contextlib import closing

import pytest

from engine.game import Refusal
from saves.file import load
from saves.library import Library
from tests.saves.tables import new_table, play


@pytest.fixture
def library(weald_home):
    return Library(weald_home)


def names(library):
    return sorted(listed.path.stem for listed in library.games())


def test_the_latest_game_is_the_one_remembered_or_else_the_newest(library):
    assert library.latest() is None
    with closing(library.add(new_table())) as old, closing(library.add(new_table())) as new:
        os.utime(old.path, (0, 0))
    assert library.latest() == new.path != old.path
    library.remember(old.path)
    assert library.latest() == old.path
    old.path.unlink()
    assert library.latest() == new.path


def test_naming_drops_an_automatic_name_and_keeps_a_chosen_one(library):
    first = library.save_as(library.add(new_table()), " my  first.weald")
    with closing(library.save_as(first, "second")) as second:
        play(second.table)
    assert names(library) == ["my first", "second"]
    assert [load(it.path).table.history.cursor.moves for it in (first, second)] == [0, 1]


@pytest.mark.parametrize("name", ["", "../up", ".hidden", "a\x1bb", "x" * 61, "taken"])
def test_a_bad_name_leaves_the_game_saving_where_it_was(library, name):
    library.save_as(library.add(new_table()), "taken").close()
    with closing(library.add(new_table())) as save:
        with pytest.raises(Refusal):
            library.save_as(save, name)
        play(save.table)
    assert names(library) == [save.path.stem, "taken"]
    assert load(save.path).table.history.cursor.moves == 1


def test_the_longest_name_in_emoji_can_be_copied_deleted_and_brought_back(weald_home):
    library = Library(weald_home)
    (save := library.add(new_table(), "🌲" * 60)).close()
    assert len(library.copy(save.path).stem) == 60
    library.delete(save.path)
    assert library.bring_back().stem.startswith("🌲" * 50)


def test_a_chosen_name_that_looks_like_a_date_is_not_taken_for_an_automatic_one(weald_home):
    library = Library(weald_home)
    save = library.add(new_table(), "club-2026-03-01-1")
    library.save_as(save, "second").close()
    assert save.path.exists()
