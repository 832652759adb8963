"""The worked examples, read from the page that players read."""

import re
from pathlib import Path

import pytest

from tests.engine.sorrow.positions import Position

RULES = (Path(__file__).parents[3] / "docs/rules/sorrow.md").read_text("utf-8")
EXAMPLES = re.findall(r"before +(.+)\nchoice +(.+)\nafter +(.+)\nstatus +(.+)", RULES)


@pytest.mark.parametrize("number", range(1, 11), ids="E{}".format)
def test_worked_example(number):
    before, choice, after, status = EXAMPLES[number - 1]
    game = Position(before).play(*choice.split("; "))
    score = "" if game.view.score is None else f", score {game.view.score}"
    assert (game.deck, game.phase + score) == (after, status)


def test_e1_offers_the_numbers_of_the_seven_and_the_tree():
    assert Position(EXAMPLES[0][0]).legal == ["fly 1", "fly 3"]


def test_e7_is_lost_by_skipping():
    game = Position(EXAMPLES[6][0]).play("skip")
    assert game.legal == ["fly 3"]
    assert game.play("fly 3").phase == "lost-devil"


def test_e9_earns_its_rank():
    assert Position(EXAMPLES[8][0]).play("use 7").view.rank == "Warden of the Flock"


def test_e10_is_put_off_for_one_turn_by_flying_one():
    game = Position(EXAMPLES[9][0]).play("fly 1")
    assert game.phase == "fly"
    assert game.play("fly 1").phase == "lost-forest"


def test_every_rule_is_on_the_page_and_named_by_a_test():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", tests))
    ids = sorted(re.findall(r"<sub>S(\d+)</sub>", RULES.partition("## Sources")[0]), key=int)
    assert ids == [str(number) for number in range(1, 44)]
    assert [each for each in ids if f"_s{each}_" not in names] == []
