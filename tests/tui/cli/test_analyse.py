"""`weald analyse`."""

from pathlib import Path

import pytest

from saves.file import write_new
from tests.engine.root.test_appraisal import finish_turn, marching
from tests.tui.cli.test_commands import weald  # noqa: F401
from tests.tui.screens.analysis.trees import table_of
from tests.tui.solo_games import WINS

pytestmark = pytest.mark.usefixtures("weald")


@pytest.fixture
def analyse(request):
    def analyse(table, *options):
        path = Path(f"game{len([*Path().iterdir()])}")
        write_new(path, table)
        before = path.read_bytes()
        ran = request.getfixturevalue("weald")("analyse", str(path), *options)
        assert path.read_bytes() == before
        return ran

    return analyse


def test_json_has_an_object_for_each_turn_as_far_as_redo_would_go(analyse):
    table = table_of("maiden", "dusk", "sleep", "dusk")
    table.undo()
    ran = analyse(table, "--json")
    first, second = ran.objects
    assert (ran.status, ran.err, second["round"]) == (0, "", 2)
    assert (first["round"], first["seat"], first["played"]) == (1, "player", "No pattern")
    assert 0.06 <= first["cost"] <= 1
    assert 0 < first["chances"]["player"] < 1
    assert first["best"].endswith("steps")


def test_the_text_marks_a_mistake_and_counts_them(analyse):
    out = analyse(table_of("maiden", "dusk", "sleep")).out
    assert out.startswith("Day 1: No pattern\n    Win chance: 9")
    assert "    Better: " in out
    assert out.endswith(" in 1 turn.\n")
    assert analyse(table_of("maiden")).out == "There is no turn to review yet.\n"


def test_a_bar_goes_to_a_terminal_on_standard_error(analyse, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    ran = analyse(table_of("maiden", *WINS["maiden"][:5]), "--json")
    assert ("1/1" in ran.err, len(ran.objects)) == (True, 1)


def test_an_unfinished_game_tells_nothing_of_a_rivals_hand(analyse):
    one, other = (finish_turn(marching(it).table) for it in ("anvil", "armorers"))
    (turn,) = analyse(one, "--json").objects
    assert (turn["seat"], turn["judged"], turn["best"]) == ("marquise", False, None)
    own = analyse(one, "--as", "marquise", "--json")
    assert own.objects[0]["best"] != own.objects[0]["played"]
    assert own == analyse(other, "--as", "marquise", "--json")
