"""The worked examples, read from the page that players read."""

import re
from pathlib import Path

import pytest

from engine.maiden.dead_end import is_dead_end
from tests.engine.maiden.positions import GAME, Position

RULES = (Path(__file__).parents[3] / "docs/rules/maiden.md").read_text("utf-8")
EXAMPLES = re.findall(
    r"\*\*\d+\. (.+)\*\* It is (day|night), and the (\w+) is blocked\.[^`]+```\n([^`]+)```", RULES
)
REFUSED_BY = {
    2: "F8 F7 F9 F9 F8",
    4: "F27",
    5: "F17 F15 F19 F14",
    6: "F13 F20",
    7: "F28",
    10: "F19",
}
"""The rules that an example's illegal moves break, in order."""


def opened(number):
    """An example's position, and its lines as (move, result)."""
    title, time, blocked, block = EXAMPLES[number - 1]
    (_, ring), *lines = [(line[:21].strip(), line[21:]) for line in block.splitlines()]
    day = 12 if "turn 12" in title else 1
    options = {"one_step": "one step" in title, "rooted": "rooted" in title}
    game = Position(ring, blocked.lower(), day=day, **options)
    return game.play("dusk") if time == "night" else game, lines


@pytest.mark.parametrize("number", range(1, 11), ids="E{}".format)
def test_worked_example(number):
    game, lines = opened(number)
    broken = iter(REFUSED_BY.get(number, "").split())
    for move, result in lines:
        if result.startswith("illegal"):
            assert f"({next(broken)})" in game.refusal(move)
            assert GAME.parse(move) not in GAME.legal(game.state)
            continue
        if move:
            game.play(move)
        if result.startswith("dead end"):
            assert is_dead_end(game.state.ring, rooted=False)
        elif result.startswith(("night", "won", "lost")):
            assert game.state.phase == result.split()[0]
        else:
            assert game.ring.split() == result.split()


def test_e8_could_have_been_won():
    game, _ = opened(8)
    assert game.play("flame 7 9", "dusk", "divergence 1 5 9").state.phase == "won"


def test_every_rule_is_on_the_page_and_named_by_a_test():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", tests))
    ids = sorted(re.findall(r"<sub>F(\d+)</sub>", RULES.partition("## Sources")[0]), key=int)
    assert ids == [str(number) for number in range(1, 29)]
    assert [each for each in ids if f"_f{each}_" not in names] == []
