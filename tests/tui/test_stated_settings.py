"""The values in docs/settings.md, and the environment in docs/command-line.md."""

import re
from pathlib import Path

import pytest

from saves.library import Library
from saves.settings import PACES
from tui.profile import Profile
from tui.terminal.look import Look, look_of

PAGE = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
VALUES = {
    key: re.findall(r"`([\w-]+)`", values)
    for key, values in re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|", PAGE)
}


@pytest.fixture
def profile_with(weald_home):
    def read(text):
        (weald_home / "settings.toml").write_text(text, "utf-8")
        return Profile(Library(weald_home))

    return read


@pytest.mark.parametrize("key", ["theme", "colours", "glyphs", "pace", "mouse"])
def test_each_listed_value_is_taken_and_the_first_is_the_default(key, profile_with):
    assert getattr(profile_with("").settings, key) == VALUES[key][0]
    for value in VALUES[key]:
        profile = profile_with(f'{key} = "{value}"')
        assert (profile.settings_trouble, getattr(profile.settings, key)) == (None, value)
    assert f"'{key}'" in profile_with(f'{key} = "other"').settings_trouble


def test_the_seconds_of_each_pace():
    assert [PACES[it] for it in ("steady", "slow", "quick", "instant")] == [0.8, 1.6, 0.3, 0]


def test_with_the_pages_example_z_undoes_and_u_folds_all(profile_with):
    keys = profile_with(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]).keymap.keys
    assert (keys["undo"], keys["fold_all"]) == ("z", "u")


def test_each_listed_command_can_be_moved(profile_with):
    commands = re.findall(r"`(\w+)`", re.search(r"The commands\sare ([^.]*)", PAGE)[1])
    moved = [profile_with(f'keys.{it} = "Ж"').keymap.holders("ж") for it in commands]
    assert [holders[:1] for holders in moved] == [[it] for it in commands]
    assert len(commands) == 23


@pytest.mark.parametrize("key", [" ", "0", "9", r"\t", r"\r", r"\b", r"\u001b", "up", ""])
def test_no_command_can_be_put_on_a_key_that_does_not_move(key, profile_with):
    profile = profile_with(f'pace = "slow"\nkeys.undo = "{key}"')
    assert "one letter or sign" in profile.settings_trouble
    assert (profile.keymap.keys["undo"], profile.settings.pace) == ("u", "steady")


def test_a_change_keeps_the_files_other_values_but_not_its_comments(profile_with, weald_home):
    profile_with('# mine\ntheme = "light"\nkeys.undo = "z"').change_settings(pace="slow")
    text = (weald_home / "settings.toml").read_text()
    kept = profile_with(text).settings
    assert (kept.theme, kept.keys, kept.pace) == ("light", {"undo": "z"}, "slow")
    assert "mine" not in text


@pytest.mark.parametrize("term", ["xterm-direct", "alacritty", "xterm-ghostty", "foot", "wezterm"])
def test_each_named_terminal_gets_256_colours(term):
    assert look_of({"TERM": term}) == Look(256)


def test_the_light_backgrounds_are_7_and_9_to_15():
    light = [it for it in range(18) if look_of({"COLORFGBG": f"0;{it}"}).theme == "light"]
    assert light == [7, 9, 10, 11, 12, 13, 14, 15]


def test_an_empty_variable_counts_as_unset():
    assert look_of({"TERM": "xterm", "COLORTERM": "", "WEALD_ASCII": ""}) == Look(16)


@pytest.mark.parametrize(("colours", "count"), [("full", 256), ("basic", 16), ("none", 0)])
def test_each_setting_of_colours_overrules_any_terminal(colours, count, profile_with):
    settings = profile_with(f'colours = "{colours}"').settings
    terms = ("xterm-256color", "xterm", "dumb")
    assert {look_of({"TERM": it}).under(settings).colours for it in terms} == {count}
