"""Saves that players may hold. Add to frozen/, and never change what is there."""

import json
import tomllib
from pathlib import Path
from typing import get_args, get_origin

import pytest

from engine.game import Refusal
from engine.log import Entry, Supposed
from engine.registry import GAMES, VIEW_AS_JSON
from saves.file import replay
from saves.format import FORMAT, decode
from saves.settings import Settings, read_settings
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
    table, expected = replay(path).table, POSITIONS[path.stem.replace("format2", "format1")]
    living = [node for node in table.history.nodes if not node.deleted]
    nodes = [table.history.cursor, *(node for node in living if not node.children)]
    if "marks" in expected:
        marked = (it for it in living if it.note or not it.children)
        assert [[it.number, it.line, it.branch.name, it.note] for it in marked] == expected["marks"]
    for node, position in zip(nodes, [expected["cursor"], *expected["ends"]], strict=True):
        table.history.jump(node)
        view = VIEW_AS_JSON[table.game.name](table.view(table.viewer))
        assert part_of(view, position) == position


@pytest.mark.parametrize("name", GAMES)
def test_the_present_format_and_revision_are_frozen_with_every_kind_of_line(name):
    saves = FROZEN.glob(f"format{FORMAT}-{name}{GAMES[name].revision}[.-]*")
    kinds = {type(entry) for path in saves for entry in replay(path).table.log}
    assert kinds == {get_origin(kind) or kind for kind in get_args(Entry)} | {Supposed}


def test_the_frozen_settings_read_as_written():
    written = Settings(pace="quick", colours="basic", glyphs="ascii")
    assert read_settings(FROZEN / "settings.toml") == written


@pytest.mark.parametrize(("game", "flag"), [("sorrow", "cards"), ("root", "position")])
def test_a_frozen_typed_file_sets_up_the_game_that_was_saved_from_it(game, flag):
    setup = PRESENTERS[game].setup({flag: str(FROZEN / f"{flag}.toml")}, {}, 1)
    assert setup.options == replay(FROZEN / f"format1-{game}1-explored.weald").table.setup.options


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from objects_in(each)


def explored(game):
    return FROZEN / f"format{FORMAT}-{game}1-explored.weald"


def written(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_key_is_refused_wherever_it_is(game):
    lines = [json.loads(line) for line in explored(game).read_bytes().splitlines()]
    for holder in {(it.get("line"), it.get("type"), *it): it for it in objects_in(lines)}.values():
        holder["stray"] = "human"
        with pytest.raises(Refusal, match=r"Unknown key 'stray'|unknown key 'stray'|seats are"):
            decode(written(lines))
        del holder["stray"]


def shouted(value, key=""):
    if isinstance(value, dict):
        return {name.upper(): shouted(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [shouted(each) for each in value]
    return value.upper() if isinstance(value, str) and key not in ("text", "name") else value


@pytest.mark.parametrize("game", GAMES)
def test_a_save_in_capitals_replays_to_the_same_positions_and_notes(game):
    def positions(table):
        as_text, history = PRESENTERS[game].as_text, table.history
        decisions = (it for it in history.nodes if it.actor in table.players)
        views = (table.game.view(history.state_at(it), it.actor) for it in decisions)
        return [as_text(view) for view in views], [it.note for it in history.nodes]

    lines = [shouted(json.loads(line)) for line in explored(game).read_bytes().splitlines()]
    assert positions(decode(written(lines)).table) == positions(replay(explored(game)).table)
