"""What docs/python.md promises of a `Match`, its files and its refusals."""

import json

import pytest

from tui.api import Match, Refusal
from tui.cli.commands import main


@pytest.fixture
def path(tmp_path):
    match = Match.new("maiden", seed=7)
    match.play("leaf 1 7")
    match.save(path := tmp_path / "game.weald")
    return path


@pytest.mark.parametrize("game", ["sorrow", "maiden", "root"])
def test_a_match_is_what_the_commands_make_and_show(game, tmp_path, capsys):
    match, ours, theirs = Match.new(game, seed=5), tmp_path / "ours", tmp_path / "theirs"
    move = match.position()["legal"][-1]
    after = match.play(move)
    match.save(str(ours))
    main(["new", game, str(theirs), "--seed=5"])
    main(["move", str(theirs), move, "--json"])
    assert after == match.position() == json.loads(capsys.readouterr().out)
    assert ours.read_bytes() == theirs.read_bytes()


def test_later_moves_are_not_written_to_a_loaded_file_nor_saved_over_it(path):
    before, match = path.read_bytes(), Match.load(path)
    match.play("dusk")
    with pytest.raises(Refusal, match="exists already"):
        match.save(path)
    assert path.read_bytes() == before


def test_a_last_line_that_was_cut_short_is_left_out(path):
    path.write_bytes(path.read_bytes()[:-5])
    assert Match.load(path).position() == Match.new("maiden", seed=7).position()


@pytest.mark.parametrize("move", ["dance", "sleep", "redo", "seat player cat", "seat eyrie easy"])
def test_a_refusal_leaves_the_match_unchanged(path, move):
    match = Match.load(path)
    before = match.position()
    with pytest.raises(Refusal):
        match.play(move)
    match.save(again := path.with_name("again"))
    assert (match.position(), again.read_bytes()) == (before, path.read_bytes())


@pytest.mark.parametrize("seed", [-1, 2**64])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(Refusal, match="from 0 to 18446744073709551615"):
        Match.new("maiden", seed=seed)
