"""Saves that players may hold. Add to frozen/, and never change what is there."""

import tomllib
from pathlib import Path

import pytest

from engine.registry import GAMES
from saves.file import replay
from saves.format import FORMAT
from tui.registry import PRESENTERS

FROZEN = Path(__file__).parent / "frozen"
POSITIONS = tomllib.loads((FROZEN / "positions.toml").read_text("utf-8"))


def part_of(view, pattern):
    """What a view holds under the keys of a pattern, at any depth."""
    if isinstance(pattern, dict):
        return {key: part_of(view[key], pattern[key]) for key in pattern}
    return list(view) if isinstance(view, tuple) else view


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.weald")), ids=lambda path: path.stem)
def test_a_frozen_save_replays_to_its_positions(path):
    table, expected = replay(path).table, POSITIONS[path.stem]
    nodes = [table.history.cursor, *(node for node in table.history.nodes if not node.children)]
    for node, position in zip(nodes, [expected["cursor"], *expected["ends"]], strict=True):
        table.history.jump(node)
        view = PRESENTERS[table.game.name].as_json(table.view(table.viewer))
        assert part_of(view, position) == position


@pytest.mark.parametrize("name", GAMES)
def test_the_present_format_and_revision_are_frozen(name):
    assert (FROZEN / f"format{FORMAT}-{name}{GAMES[name].revision}.weald").is_file()
