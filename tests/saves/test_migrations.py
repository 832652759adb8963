"""The migration path, with versions made up for the purpose."""

from contextlib import closing

import pytest

from engine.game import Refusal
from saves import migrations
from saves.file import SaveFile
from saves.format import Damaged, decode, encode
from tests.saves.tables import branched_table, play

SAVE = encode(branched_table())
# Format 0 said "kind" for "line". Revision -1 called dusk "twilight", and revision 0 "evening".
OLD = (
    SAVE.replace(b'"weald":1', b'"weald":0')
    .replace(b'"line"', b'"kind"')
    .replace(b'"revision":1', b'"revision":-1')
    .replace(b'"dusk"', b'"twilight"')
)


def from_format_0(rows):
    (number, header), *entries = rows
    yield number, header | {"weald": 1}
    for number, entry in entries:
        yield number, {"line": entry.pop("kind"), **entry}


def renaming(old, new):
    def step(rows):
        rows[0][1]["revision"] += 1
        for number, row in rows:
            yield (
                number,
                row | {"event": {"type": new}} if row.get("event") == {"type": old} else row,
            )

    return step


@pytest.fixture
def steps(monkeypatch):
    monkeypatch.setitem(migrations.FORMATS, 0, from_format_0)
    monkeypatch.setitem(migrations.REVISIONS, ("maiden", -1), renaming("twilight", "evening"))
    monkeypatch.setitem(migrations.REVISIONS, ("maiden", 0), renaming("evening", "dusk"))


def test_an_old_save_goes_through_each_step_in_turn(steps):
    assert b"twilight" in OLD
    assert encode(decode(OLD).table) == SAVE


def test_an_old_file_is_rewritten_by_the_next_move_and_not_before(steps, tmp_path):
    (path := tmp_path / "old.weald").write_bytes(OLD)
    with closing(SaveFile.open(path)) as save:
        assert path.read_bytes() == OLD
        play(save.table)
    assert path.read_bytes() == encode(save.table)


def test_damage_in_an_old_save_is_told_by_the_files_own_line(steps):
    assert decode(OLD + b'{"kind":"cur').torn
    with pytest.raises(Damaged, match="Line 3 is damaged"):
        decode(OLD.replace(b"\n", b"\n\n{\n", 1))
    with pytest.raises(Refusal, match="older Weald, and too damaged"):
        decode(OLD + b"{}\n")


@pytest.mark.parametrize(
    ("now", "then", "reason"),
    [
        (b'"weald":1', b'"weald":2', "format 2, and this Weald reads format 1. Install a newer"),
        (b'"weald":1', b'"weald":0', r"format 0, and this Weald reads format 1\.$"),
        (b'"revision":1', b'"revision":2,"new":0', "revision 2 .* has revision 1. Install a newer"),
        (b'"revision":1', b'"revision":0', r"revision 0 .* has revision 1\.$"),
    ],
)
def test_a_version_with_no_way_here_is_refused_naming_both(now, then, reason):
    with pytest.raises(Refusal, match=reason):
        decode(SAVE.replace(now, then))
