"""A player's settings, memory and open game, with no app."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from engine.game import Refusal
from engine.session.table import Table
from saves.file import load
from saves.library import Library
from saves.settings import Settings
from tests.saves.tables import play
from tui.profile import Profile
from tui.registry import PRESENTERS

FROZEN = Path(__file__).parents[2] / "saves" / "frozen"


@pytest.fixture
def library(weald_home):
    return Library(weald_home)


def test_a_released_settings_file_holds_and_takes_a_change(library):
    shutil.copyfile(FROZEN / "settings.toml", library.settings_file)
    Profile(library).change_settings(mouse="off", keys={"undo": '"', "redo": "\\"})
    assert Profile(library).settings == Settings(
        "auto", "basic", "ascii", "quick", "off", {"undo": '"', "redo": "\\"}
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[keys]\nundo = "r"', "both undo and redo"),
        ('[keys]\nundoo = "z"', "Did you mean 'undo'"),
        ('[keys]\nundo = "ctrl+z"', "one letter or sign"),
        ('theme = "solarized"', "a value for 'theme'"),
    ],
)
def test_a_wrong_setting_is_named_and_the_file_is_left_alone(library, text, expected):
    library.settings_file.write_text(text)
    profile = Profile(library)
    assert expected in profile.settings_trouble
    with pytest.raises(Refusal, match=expected):
        profile.change_settings(pace="slow")
    assert (profile.settings.pace, library.settings_file.read_text()) == ("slow", text)


def test_a_settings_file_that_is_mended_while_playing_keeps_what_it_says(library):
    library.settings_file.write_text('theme = "ligt"')
    profile = Profile(library)
    with pytest.raises(Refusal, match="Did you mean 'light'"):
        profile.change_settings(pace="slow")
    library.settings_file.write_text('theme = "light"')
    profile.change_settings(pace="quick")
    assert Profile(library).settings == Settings(theme="light", pace="quick")


@pytest.mark.parametrize("data", [b'{"lessons": ["a"', b'{"lessons": 1}', b"\xff", b"[" * 9999])
def test_a_spoilt_memory_file_is_set_aside(library, data):
    library.memory_file.write_bytes(data)
    Profile(library).remember_lesson("b")
    assert Profile(library).memory.lessons == ["b"]
    assert library.memory_file.with_name("memory.bad").read_bytes() == data


def test_two_programs_do_not_lose_each_others_memory(library):
    first, second = Profile(library), Profile(library)
    first.remember_lesson("a")
    second.remember_choices("root", {"map": "winter"})
    first.remember_lesson("b")
    memory = Profile(library).memory
    assert (memory.lessons, memory.new_games) == (["a", "b"], {"root": {"map": "winter"}})


def test_memory_that_cannot_be_stored_lasts_for_the_visit(weald_home):
    (weald_home / "file").touch()
    (profile := Profile(Library(weald_home / "file"))).remember_lesson("a")
    assert profile.memory.lessons == ["a"]


def test_a_game_is_kept_from_a_persons_first_move_with_the_bots_moves_before_it(library):
    table = Table(PRESENTERS["root"].setup({}, {"marquise": "random", "eyrie": "human"}, 7))
    with closing(Profile(library)) as profile:
        profile.start(table)
        while table.is_bots_turn:
            play(table)
        table.note_hint()
        assert library.games() == []
        play(table)
        assert load(profile.save.path).table.log == table.log
