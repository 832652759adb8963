"""A faction is one folder. The import contracts hold that for code, and these tests for words."""

import re
from pathlib import Path

import pytest

from engine.root.factions import FACTIONS, KINDS
from engine.root.model.rule import Rule
from engine.root.model.rulebook import HOOKS
from tests.engine.root.scenes import alliance, birdsong, marquise

REPOSITORY = Path(__file__).parents[3]
THE_LIST = "engine/root/factions/__init__.py"
SHARED = sorted(
    name
    for folder in ("engine", "saves")
    for file in (REPOSITORY / folder).rglob("*.py")
    if not re.search(r"/factions/\w+/", name := file.relative_to(REPOSITORY).as_posix())
    and name != THE_LIST
)
PIECES = {piece for faction in FACTIONS.values() for piece in faction.board.stocks} - {"base"}
"""That word has other uses, as in the base game."""


def test_shared_code_names_no_faction():
    named = re.compile(rf"(?<!Shadow )\b(?:{'|'.join(KINDS)})\b", re.IGNORECASE)  # that is a card
    assert [it for it in SHARED if named.search((REPOSITORY / it).read_text("utf-8"))] == []


def test_shared_code_names_no_piece_of_a_faction():
    named = re.compile(rf"[\"'](?:{'|'.join(PIECES)})[\"']")
    of_root = (it for it in SHARED if "root" in it)
    assert [it for it in of_root if named.search((REPOSITORY / it).read_text("utf-8"))] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_faction_s_screen_code_imports_its_own_rules_and_no_other_s(kind):
    files = (REPOSITORY / "tui" / "root" / "factions" / kind).glob("*.py")
    code = "".join(file.read_text("utf-8") for file in files)
    assert set(re.findall(r"from engine\.root\.factions\.(\w+)", code)) == {kind}


def test_a_rule_is_asked_only_about_what_it_overrides():
    rules = birdsong(marquise(), alliance()).state.rules
    assert [rule.seat for rule in rules.after_move] == ["alliance"]
    assert [rule.seat for rule in rules.triggers] == ["marquise", "alliance"]
    assert rules.extra_paths == rules.after_roll == ()


def test_every_hook_that_a_rule_overrides_is_dispatched_or_called_by_name():
    """A hook that the rulebook did not list would never run."""
    called_on_the_rule_itself = {"holder", "use", "use_in_battle", "warning", "when_crafted"}
    called_on_the_rule_itself |= {"take_captives", "lift_bans", "item_fault", "hand_over"}
    called_on_the_rule_itself |= {"use_disguise"}
    hooks = {name for name, it in vars(Rule).items() if callable(it) and name[0] != "_"}
    assert hooks - called_on_the_rule_itself == set(HOOKS)


def test_each_faction_words_its_own_pieces():
    rebels = alliance(sympathy=8, supporters=["anvil", "armorers"], hand=["sword"])
    play = birdsong(rebels, marquise(wood=[8, 8]))("revolt 8")
    said = [str(play.marquise.some(piece, 2)) for piece in ("warrior", "sawmill", "wood")]
    assert said == ["2 warriors", "2 sawmills", "2 wood"]
    assert "Marquise lost 2 wood in 8." in play.log()
