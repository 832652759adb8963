"""Where a player's settings put each key."""

import re
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

import tui
from tui.keys import ALL_COMMANDS, COMMANDS, Keymap


@pytest.mark.parametrize(
    ("changes", "others"),
    [
        ({"undo": "z"}, {"fold_all": "u"}),
        ({"undo": "r", "redo": "u"}, {"reverse": "u"}),
        ({"Undo": "X"}, {"delete": "u", "leave": "u"}),
        (
            {"hint": "z", "redo": "f", "lines": "r"},
            {"reverse": "f", "fold": "t", "fold_all": "i"},
        ),
        (
            {"hint": "z", "lines": "f", "redo": "t"},
            {"reverse": "t", "fold": "r", "fold_all": "i"},
        ),
    ],
)
def test_a_screens_letter_goes_where_the_first_release_put_it(changes, others):
    assert (
        Keymap(changes).moved == {it.lower(): key.lower() for it, key in changes.items()} | others
    )


def test_a_command_added_since_the_first_release_moves_aside():
    assert Keymap({"undo": "e"}).moved == {"undo": "e", "look": "u", "evaluate": "u"}


def test_no_run_of_changes_puts_together_two_commands_that_were_apart():
    random, keymap = Random(1), Keymap({})
    for _ in range(500):
        command, key = random.choice(list(COMMANDS)), random.choice(ascii_lowercase + ",{[é?")
        keymap = Keymap(keymap.with_key(command, key))
        assert keymap.keys[command] == key
        pairs = {(it.key, keymap.keys[name]) for name, it in ALL_COMMANDS.items()}
        assert len(pairs) == len(dict(pairs)) == len(set(keymap.keys.values()))


def test_prose_takes_a_brace_for_a_key():
    assert Keymap({"undo": "{"}).fill("Press {undo} or {redo}.") == "Press { or r."


def test_no_sentence_names_a_letter_that_can_be_moved():
    named = re.compile(r"""\b[Pp]ress ['`]?[b-z:?/+]['`]?[ .,"]|[;.] [b-z] [a-z]+s """)
    sources = Path(tui.__file__).parent.rglob("*.py")
    assert [it for path in sources for it in named.findall(path.read_text("utf-8"))] == []
