"""Past each limit of docs/limits.md comes a refusal, with little memory or time spent on it."""

import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from engine import effort
from engine.decoding import read_toml
from engine.log import Promoted, Shown
from saves import file, format
from saves.format import Damaged, decode, encode
from saves.rescue import rescued
from tests.bench.growth import edited, wide_fork
from tests.saves.tables import new_table, play

SAVE = encode(new_table())
CAPPED = """
import resource, shlex, sys
resource.setrlimit(resource.RLIMIT_AS, (400 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)
from tui.cli.commands import main
for command in sys.stdin:
    print(main(shlex.split(command)))
"""
TYPED = [
    ("#\n" * 600_000, "limit of 1 MB"),
    ("a = '" + "\u0301\u0316" * 200_000 + "'", "Line 1 is longer than the limit of 10,000"),
    ("".join(f"k{n}{'.a' * 4000} = 1\n" for n in range(100)), "Line 1: It is nested too deeply"),
    ("a = " + "[\n" * 400_000, "nested too deeply"),
    ("a = " + "[" * 18 + "]" * 18, "limit is 16 levels"),
    ("".join(f"k{n}=1\n" for n in range(40_000)) + "K39999=1", "'k39999' is given twice"),
]
SAVES = [
    (SAVE + b"\n" * 20_000_000, "limit of 1,000,000 lines"),
    (b" " * 5_000_000 + SAVE, "first line is over the limit of 4 MB"),
    (SAVE + b"[" * 5_000_000 + b"\n", "Line 4 is damaged. It is longer than the limit of 10,000"),
    (SAVE + b'{"event":' + b"[" * 9_000 + b"\n", "Line 4 is damaged"),
    (SAVE + b'{"line":"note","node":1,"text":"' + b"x" * 151 + b'"}\n', "150 characters at most"),
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_every_limit_is_refused_under_a_cap_on_memory_and_time(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(1 << 32)
    cases = {"verify huge": "limit of 64 MB"}
    for n, (data, reason) in enumerate(SAVES):
        (tmp_path / f"{n}.weald").write_bytes(data)
        cases[f"verify {n}.weald"] = reason
    for n, (text, reason) in enumerate(TYPED):
        (tmp_path / f"{n}.toml").write_text(text, "utf-8")
        cases[f"new {'sorrow x --cards' if n % 2 else 'root x --position'} {n}.toml"] = reason
    (tmp_path / "good").write_bytes(SAVE)
    for command in ("move good", "new maiden x --deal", "new sorrow x --deal"):
        cases[f"{command} {'9' * 10_001}"] = "limit of 10,000 characters"
    command = [sys.executable, "-c", CAPPED]
    ran = subprocess.run(
        command, input="\n".join(cases), cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert ran.stdout.split() == ["1"] * len(cases)
    for complaint, reason in zip(ran.stderr.splitlines(), cases.values(), strict=True):
        assert reason in complaint


def test_prose_with_many_full_stops_is_no_deep_key():
    assert read_toml(f'text = "{"Fly on. " * 30}"', dict)["text"].count(".") == 30


@pytest.mark.parametrize(
    "save",
    [wide_fork, partial(edited, edits=[Promoted(200)]), partial(edited, edits=[Shown(1)])],
    ids=["wide fork", "promotions", "shown"],
)
def test_a_save_that_would_take_quadratic_time_is_refused_and_can_be_rescued(save, monkeypatch):
    whole = decode(data := save(300)).table
    monkeypatch.setattr(effort, "FREE_STEPS", 1000)
    monkeypatch.setattr(effort, "STEPS_A_LINE", 20)
    with pytest.raises(Damaged, match="limit on replay work"):
        decode(data)
    kept = decode(encode(rescued(data).table)).table.log
    assert 0 < len(kept) < len(whole.log)
    assert kept == whole.log[: len(kept)]


def test_a_game_that_outgrows_a_save_is_told_so_and_its_file_still_opens(tmp_path, monkeypatch):
    with closing(file.SaveFile.create(tmp_path / "long", new_table())) as save:
        monkeypatch.setattr(format, "MOST_LINES", len(save.table.log) + 1)
        play(save.table)
    assert "outgrown" in save.failure
    assert save.path.read_bytes() == SAVE


def test_whole_tree_edits_are_stopped_after_little_marking(monkeypatch):
    monkeypatch.setattr(effort, "FREE_STEPS", 0)
    data = edited(300, [Shown(1)])
    edits = sum(isinstance(it, Shown) for it in rescued(data).table.log)
    assert 0 < edits <= 15  # each line of play pays for marking its position ten times


def test_a_fork_is_refused_at_about_3000_wide():
    assert len(decode(wide_fork(3000)).table.history.nodes[0].children) == 3000
    with pytest.raises(Damaged, match="limit on replay work"):
        decode(wide_fork(3500))
