"""The menu, and the forms that start a game and seat its players."""

from engine.root.game import Options
from tests.tui.driving import at_app
from tests.tui.screens.looking import lit, paste
from tui.terminal.look import Look
from tui.widgets.footer import KeyFooter


async def test_the_new_game_page_passes_on_options_and_seed():
    async with at_app() as player:
        await player.press(
            "down", "enter", "down", "down", "space", *["down"] * 3, "4", "2", "enter"
        )
        setup = player.table.setup
        assert (setup.options.one_step, setup.options.rooted, setup.seed) == (False, True, 42)


async def test_only_the_cursor_is_lit_even_with_no_colour():
    async with at_app(look=Look(0, ascii_only=True)) as player:
        assert [row[:14] for row in lit(player)] == ["One for Sorrow"]
        assert "[hard]" in await player.press("enter", "down", "right")
        assert [row.split()[0] for row in lit(player)] == ["hard"]
        await player.press("up")
        assert lit(player) == ["[ Start ]"]
        await player.press("up", *"42", "left")
        assert lit(player) == ["2"]


async def test_a_bad_setting_says_why_and_starts_nothing():
    async with at_app() as player:
        await player.press("enter")
        for rows_up, text, reason in [
            (1, "many", "A seed is a whole number"),
            (0, "9" * 20, "A seed is a whole number"),
            (2, "1 2 q", "not a card"),
            (1, "no.toml", "no.toml"),
        ]:
            await player.press(*["up"] * rows_up)
            await paste(player, text)
            assert reason in " ".join((await player.press("enter")).splitlines()[-6:])
            await player.press("ctrl+u")
        assert player.table is None
        assert player.profile.library.games() == []


async def test_the_last_choices_are_offered_again_after_a_restart_but_not_the_seed():
    async with at_app() as player:
        await player.choose("Root")
        await player.press(*["down"] * 3, "left", *["up"] * 4, "5", "enter")
        players = player.table.players
    async with at_app() as player:
        await player.choose("Root")
        assert "Seed random" in player.words
        await player.press("enter")
        assert player.table.players == players
        assert players["eyrie"] == "easy"


async def test_a_game_left_before_any_move_is_not_kept():
    async with at_app() as player:
        assert "Continue" not in await player.press("down", "enter", "enter", "i", "m")
        assert player.profile.library.games() == []
        await player.press("down", "enter", "enter")
        await player.play("dusk")
        assert "Continue" in await player.press("m")
        assert "Night" in await player.press("enter")


async def test_the_footer_names_the_keys_and_is_not_rebuilt_from_row_to_row():
    async with at_app() as player:
        footer = (await player.choose("Root")).splitlines()[-1]
        assert "enter start" in footer
        assert "←→ change" in footer
        keys = list(player.app.screen.query_one(KeyFooter).children)
        await player.press("down", "right", "j", "l", "tab")
        assert list(player.app.screen.query_one(KeyFooter).children) == keys
        assert "enter start" in await player.press(*["up"] * 4)


async def test_a_rows_values_are_listed_and_picked_by_keys():
    async with at_app() as player:
        await player.press("enter", "down", "space", "j", "down", "enter")
        assert player.table is None
        assert "[very-hard]" in await player.press("space", "down", "escape")


async def test_a_field_edits_like_any_other_and_ctrl_c_only_leaves_the_form():
    async with at_app() as player:
        await player.press("enter", "up", *"q13", "left", "2", "home", "delete", "end", "4")
        assert "Seed 1234" in player.words
        assert "Saved games" in await player.press("ctrl+c")


async def test_tab_completes_a_files_path_and_then_moves_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "mine.toml").write_text('[[magpie]]\nnumber = 6\nname = "Brass"')
    async with at_app() as player:
        await player.press("enter", "down", "down", "s", "tab", "tab", "tab")
        assert "Card file sets/mine.toml" in player.words
        assert player.app.focused.name == "deal"
        await player.press("enter")
        assert player.table.setup.options.cards


async def test_a_game_is_set_up_by_clicks():
    async with at_app() as player:
        for text in ("One for Sorrow", "standard", "extreme", "Start"):
            await player.click(text)
        assert player.table.setup.options.difficulty == "extreme"


async def test_a_seat_is_handed_to_another_player():
    async with at_app("root") as player:
        assert "enter apply" in await player.press("p")
        await player.press("down", "left", "enter")
        assert player.table.players["eyrie"] == "easy"


async def test_enter_alone_starts_the_base_game_and_every_row_is_in_view():
    async with at_app() as player:
        await player.choose("Root")
        assert all(it.label in player.screen for it in player.app.screen.form.rows.values())
        assert "Preset base game" in player.words
        await player.press("enter")
        assert player.table.setup.options == Options()


async def test_presets_fill_in_the_rest():
    async with at_app() as player:
        await player.choose("Root")
        await player.press("down", "right")
        assert "Eyrie easy" in player.words
        assert "Reach 10 + 7 = 17, and 2 players need 17." in await player.press("right")
        assert "Marquise" not in await player.press("right")
        assert "[tournament]" in player.screen
        await player.press("enter")
        options = player.table.setup.options
        assert (options.drafters, options.deck, player.table.humans) == (4, "exiles", ["1"])


async def test_a_mix_that_cannot_be_played_says_why_and_starts_nothing():
    async with at_app() as player:
        await player.choose("Root")
        assert "Starts everywhere." in await player.press("down", "down", "left")
        assert "have reach 15, and 3 players need 18." in player.screen
        assert "Preset custom" in player.words
        await player.press("enter")
        assert player.table is None
