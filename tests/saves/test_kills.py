"""A sample of `make bench ONLY=kills`, and the moments that it seldom hits."""

import os
from contextlib import closing
from random import Random

import pytest

from saves.file import SaveFile, write_new
from tests.bench.kills import FAULTS, kill_writers
from tests.saves.tables import new_table

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="the writers are forked"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning"),
]


def test_a_killed_writer_loses_no_move_that_it_showed(tmp_path):
    seen = kill_writers(tmp_path, 18, Random(2))
    assert seen["shown"] >= 18
    assert {fault: seen[fault] for fault in FAULTS} == dict.fromkeys(FAULTS, 0)


def test_death_before_a_new_save_is_whole_leaves_no_save_and_its_draft_is_swept(tmp_path):
    if not (child := os.fork()):
        try:
            os.fsync = lambda _: os._exit(0)
            write_new(tmp_path / "new.weald", new_table())
        finally:
            os._exit(1)
    os.waitpid(child, 0)
    assert [path.suffix for path in tmp_path.iterdir()] == [".tmp"]
    (living := tmp_path / f".weald-{os.getpid()}-1.tmp").touch()
    with closing(SaveFile.create(tmp_path / "new.weald", new_table())) as save:
        assert set(tmp_path.iterdir()) == {save.path, living}
