"""The shared rules name no faction. The import contracts hold that for code, and this for words."""

import re
from pathlib import Path

import pytest

import engine.root
from engine.root.factions import FACTIONS, STOCKS, pieces
from tests.engine.root.scenes import alliance, birdsong, marquise

ABOVE_THE_FACTIONS = {"forecast", "public", "warnings"}
"""These describe each faction's position to a player or a script, and hold no rules."""
FILES = sorted(Path(engine.root.__file__).parent.glob("*.py"))
CORE = [file for file in FILES if file.stem not in ABOVE_THE_FACTIONS]


@pytest.mark.parametrize("file", CORE, ids=lambda file: file.name)
def test_the_core_names_no_faction_and_none_of_their_pieces(file):
    names = "|".join((*FACTIONS, *STOCKS))
    assert re.findall(rf"(?<![\w-])(?:{names})\b", file.read_text("utf-8"), re.IGNORECASE) == []


def test_each_faction_words_its_own_pieces():
    said = [pieces(2, piece) for piece in ("warrior", "sawmill", "wood", "sympathy")]
    assert said == ["2 warriors", "2 sawmills", "2 wood", "2 sympathy"]
    rebels = alliance(sympathy=8, supporters=["anvil", "armorers"], hand=["sword"])
    play = birdsong(rebels, marquise(wood=[8, 8]))("revolt 8")
    assert "Marquise lost 2 wood in 8." in play.log()
