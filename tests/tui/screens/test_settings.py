"""The settings and the keys, on their screens and in their file."""

from saves.disk import home
from tests.tui.driving import at_app
from tests.tui.screens.looking import lit, turn_wheel
from tui.terminal.look import Look


async def test_a_key_is_remapped_on_the_screen_and_kept_in_the_file():
    async with at_app() as player:
        await player.choose("Settings")
        await player.press("right", "right", "tab")
        for command, key in ("undo ", "z"), ("redo ", "q"):
            await player.choose(command)
            await player.press(key, "enter")
    text = (home() / "settings.toml").read_text()
    assert 'theme = "light"' in text
    assert text.endswith('[keys]\nundo = "z"\nredo = "q"\nquit = "r"\n')
    async with at_app("maiden") as player:
        assert "z undo" in await player.play("dusk")
        assert "Night" in await player.press("u")
        assert "r quit" in await player.press("z")
        assert player.moves == []
        assert "z  Undo" in await player.press("?", "right", "right")


async def test_a_wrong_setting_is_named_and_the_file_is_left_alone():
    (home() / "settings.toml").write_text(text := 'theme = "solarized"')
    async with at_app("maiden", pace=None) as player:
        assert "a value for 'theme'" in player.words
        await player.press("+")
        assert player.profile.settings.pace == "quick"
    assert (home() / "settings.toml").read_text() == text


async def test_a_key_in_use_is_only_taken_after_that_is_said():
    async with at_app() as player:
        await player.choose("Settings")
        await player.press("tab")
        await player.choose("undo ")
        assert "A key is one letter or sign" in await player.press("5")
        assert "r is in use: Redo" in await player.press("r")
        assert "That would move to u." in player.screen
        await player.press("escape")
        assert player.profile.keymap.moved == {}
        await player.press("enter", "r", "enter", "down", "enter", ";")
        assert player.profile.settings.keys == {"undo": "r", "redo": "u", "hint": ";"}
        await player.press("delete")
        assert player.profile.keymap.moved == {}


async def test_signs_and_letters_of_any_alphabet_work_as_keys():
    keys = {
        "undo": ",",
        "redo": "{",
        "menu": "[",
        "log": "É",
        "help": "ж",
        "news": "`",
        "look": "€",
    }
    lines = (f'{name} = "{key}"' for name, key in keys.items())
    (home() / "settings.toml").write_text("\n".join(["[keys]", *lines]), "utf-8")
    async with at_app("maiden", size=(120, 40)) as player:
        footer = (await player.play("dusk")).splitlines()[-1]
        assert [it for it in (", undo", "{ redo", "ж help") if it not in footer] == []
        assert "You are looking" in await player.press("€")
        await player.press("enter", ",")
        assert player.moves == []
        await player.press("{")
        assert player.moves == ["dusk"]
        assert (await player.press("é")).startswith("Log")
        assert "Leave it first, with [." in await player.press("É", "o", "x")
        assert "Saved games" in await player.press("escape", "[")
        await player.press("down", "down", "down", "Ж", "end")
        assert "and ` tells what happened" in player.words


async def test_advice_names_a_key_that_has_just_been_moved():
    async with at_app() as player:
        await player.choose("Settings")
        assert "+ and - change it" in await player.press("down", "down", "down")
        await player.press("tab")
        await player.choose("faster ")
        assert "= and - change it" in await player.press("=", "escape")


def colours(player):
    return {
        it.style.color.number for row in player.strips for it in row if it.style and it.style.color
    }


async def test_theme_colours_and_glyphs_change_at_once_here_and_on_the_screen_beneath():
    async with at_app() as player:
        await player.choose("Settings")
        dark = colours(player)
        await player.press("right", "right")
        assert colours(player) & dark <= {241}  # a grey that both have
        await player.press("down", "right", "right")
        assert max(colours(player)) < 16
        await player.press("right")
        assert not colours(player)
        assert (await player.press("down", "left")).isascii()
        assert "Saved games" in await player.press("enter")
        assert player.screen.isascii()
        assert not colours(player)


async def test_the_keys_are_reached_by_clicks_and_the_wheel_and_the_cursor_needs_no_colour():
    async with at_app(look=Look(0, ascii_only=True)) as player:
        for text in ("Settings", "Remap keys"):
            await player.click(text)
        assert [row.split()[0] for row in lit(player)] == ["up"]
        await turn_wheel(player, 5)
        assert "Press the new key for quit" in await player.click("Quit. Each")
