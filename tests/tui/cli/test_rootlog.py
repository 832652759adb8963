"""The commands on a Rootlog, called in this process."""

from pathlib import Path

import pytest

from saves.file import load
from tests.saves.test_rootlog_reading import LAKE, MOUNTAIN
from tests.tui.cli.test_commands import Ran
from tui.cli import commands as cli


@pytest.fixture
def weald(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("lake.rootlog").write_text(LAKE)
    Path("over.rootlog").write_text(MOUNTAIN)
    return lambda command: Ran(cli.main(command.split()), *capsys.readouterr())


def test_show_gives_the_end_in_the_shape_of_a_save(weald):
    weald("new root game")
    [saved], [shown] = weald("show game --json").objects, weald("show over.rootlog --json").objects
    assert shown.keys() > saved.keys()
    assert shown["view"].keys() == saved["view"].keys()
    assert (shown["status"], shown["to_act"]) == ("over", None)
    assert (shown["winners"], shown["turns"]) == (["keepers", "vagabond"], 12)
    assert (shown["view"]["factions"]["keepers"]["score"], shown["players"]["eyrie"]) == (30, "Eve")


def test_show_gives_the_start_of_a_turn_with_the_warnings_so_far(weald):
    ran = weald("show lake.rootlog --turn 5 --json")
    [shown] = ran.objects
    assert (ran.status, shown["to_act"], shown["view"]["round"]) == (0, "riverfolk", 1)
    assert shown["warnings"] == [{"line": 24, "trouble": "'b_r->2': Clearing 2 has no free slot."}]
    assert ran.err == "weald: lake.rootlog: Line 24: 'b_r->2': Clearing 2 has no free slot.\n"
    text = weald("show lake.rootlog --turn 7").out
    assert "Round 2, Marquise, Birdsong" in text
    assert "Riverfolk: played by Otto van Dam." in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_is_known_by_what_it_holds(weald, encoding):
    Path("game.txt").write_text(LAKE.replace("quiet", "naïve"), encoding, newline="\r\n")
    assert weald("show game.txt --json").out == weald("show lake.rootlog --json").out


def test_new_plays_on_and_says_what_it_guessed(weald):
    ran = weald("new root game --rootlog lake.rootlog --turn 8 --seat corvids=human --seed 4")
    assert ran.status == 0
    assert "The Lizards lost 1 rabbit garden in 2: no slot is free for it." in ran.out
    table = load(Path("game")).table
    assert (table.humans, table.to_act, table.setup.seed) == (["corvids"], "corvids", 4)
    Path("lake.rootlog").unlink()
    assert weald("verify game").status == 0


@pytest.mark.parametrize("command", ["analyse", "export", "move"])
def test_a_command_for_saves_says_what_a_record_is_for(weald, command):
    ran = weald(f"{command} lake.rootlog")
    assert (ran.status, ran.out) == (1, "")
    assert "This is a Rootlog, not a save. Study it with 'weald open'" in ran.err


def test_an_unfinished_record_goes_on_from_its_end(weald):
    weald("new root game --rootlog lake.rootlog")
    assert load(Path("game")).table.humans == ["lizards"]


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("show over.rootlog --turn 13", 1, "over.rootlog: This record has 12 turns"),
        ("open over.rootlog --turn 13", 1, "so there is no turn 13"),
        ("show over.rootlog --turn 0", 2, "--turn"),
        ("show over.rootlog --as lizards", 2, "not a seat in this game"),
        ("show junk.rootlog", 1, "junk.rootlog: This is not a Rootlog"),
        ("open junk.rootlog", 1, "This is not a Rootlog"),
        ("show huge.rootlog", 1, "larger than the limit of 1 MB"),
        ("show none.rootlog", 1, "No such file"),
        ("new root game --rootlog over.rootlog", 2, "give --turn, from 1 to 12"),
        ("new root game --turn 3", 2, "--turn goes with --rootlog"),
        ("new maiden game --rootlog lake.rootlog", 2, "an option of root"),
        ("new root game --rootlog lake.rootlog --draft", 2, "takes no --draft"),
        ("new root game --rootlog lake.rootlog --map winter", 1, "set on the lake map"),
        ("play root --rootlog lake.rootlog --turn 99", 1, "no turn 99"),
    ],
)
def test_refusals(weald, command, status, cause):
    Path("junk.rootlog").write_bytes(bytes(range(256)))
    Path("huge.rootlog").write_text(LAKE + "\n" * (1 << 20))
    ran = weald(command)
    assert (ran.status, ran.out, ran.err.count("\n")) == (status, "", 1)
    assert cause in ran.err
    assert not Path("game").exists()
