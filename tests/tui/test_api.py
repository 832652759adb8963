"""The public Python interface, and the example in its page."""

import re
from pathlib import Path

import pytest

from tui.api import Match, Refusal

PAGE = Path(__file__).parents[2] / "docs" / "python.md"
RING = "Rb Rf Vb Yc Rc Gc Gl Gb Yf Yl Vf Vl"


def test_the_example_bot_beats_a_random_eyrie(capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out == "Winner: marquise\n"


def test_a_match_is_played_saved_and_loaded(tmp_path):
    match = Match.new("maiden", seed=3, deal=RING, one_step=True, rooted=False)
    assert match.play("flame 1 2")["view"]["ring"].startswith("Rf Rb")
    match.save(tmp_path / "game.weald")
    again = Match.load(tmp_path / "game.weald")
    assert again.position() == match.position()
    assert again.play("undo")["view"]["ring"] == RING


def test_none_is_the_default_and_seats_are_spelt_as_on_the_command_line(tmp_path):
    Match.new("maiden", seed=3).save(plain := tmp_path / "plain")
    spelt_out = Match.new("Maiden", seed=3, seats={"Player": "HUMAN"}, deal=None, rooted=None)
    spelt_out.save(tmp_path / "spelt out")
    assert (tmp_path / "spelt out").read_bytes() == plain.read_bytes()


def test_a_position_holds_only_what_the_seat_may_see():
    hands = Match.new("root", seed=1).position("eyrie")["view"]["factions"]
    assert len(hands["eyrie"]["hand"]) == 3
    assert hands["marquise"]["hand"] is None


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: Match.new("chess"), "not a game"),
        (lambda: Match.new("sorrow", rooted=True), "not a setting"),
        (lambda: Match.new("sorrow", difficulty="easy"), "not a difficulty"),
        (lambda: Match.new("root", seats={"eyrie": "human"}), "2 to 6"),
        (lambda: Match.new("maiden", seed=1.5), "A seed is an int"),
        (lambda: Match.new("maiden", rooted="no"), "True or False"),
        (lambda: Match.new("root", seats={"marquise": "human", "eyre": "easy"}), "'eyrie'"),
        (lambda: Match.new("maiden").position(""), "not a seat"),
        (lambda: Match.new("maiden").play("sleep"), "still day"),
        (lambda: Match.load("nowhere.weald"), "No such file"),
    ],
)
def test_what_cannot_be_done_is_refused(call, reason):
    with pytest.raises(Refusal, match=reason):
        call()


def test_a_path_that_no_system_takes_is_refused():
    for deed in (Match.load, Match.new("maiden").save):
        with pytest.raises(Refusal, match="NUL"):
            deed("a\0b")
