"""What each player has of their own on a server."""

from tests.tui.ssh.company import lay_table, person, serving
from tui.registry import PRESENTERS
from tui.screens.menu import MenuScreen
from tui.ssh.profile import GuestProfile

MAIDEN = PRESENTERS["maiden"]


async def start_solo(visitor):
    app = visitor.app
    return await visitor.go(app.attempt, app.start_game, MAIDEN.setup({}, {}, 7))


async def play_once(visitor):
    await visitor.play(visitor.table.legal(visitor.table.to_act)[0])


async def test_saves_records_and_settings_are_ones_own_and_outlive_the_server():
    async with serving() as company:
        ann, bob = await company.visit("ann"), await company.visit("bob")
        await ann.choose("Settings")
        await ann.press("right", "enter")
        chosen = ann.profile.settings
        await start_solo(ann)
        await play_once(ann)
        moves = ann.moves
        assert "None yet" in await bob.choose("Saved games")
        assert "0 saves" in await bob.from_menu("Records")
        assert GuestProfile(company, person("cat")).settings != chosen
    async with serving() as company:
        ann = await company.visit("ann")
        assert (ann.moves, ann.profile.settings) == (moves, chosen)
        assert "1 save" in await ann.from_menu("Records")
        await ann.drop()
        # Somebody who left from the menu comes back to it.
        assert "Continue" in (await company.visit("ann")).screen


async def test_somebody_who_left_a_game_before_its_first_move_comes_back_to_the_menu():
    async with serving() as company:
        ann = await company.visit("ann")
        await start_solo(ann)
        await play_once(ann)
        await start_solo(ann)
        await ann.drop()
        assert isinstance((await company.visit("ann")).app.screen, MenuScreen)


async def test_a_table_calls_somebody_who_is_elsewhere_or_has_just_come_in():
    lay_table()
    async with serving() as company:
        bob = await company.visit("bob")
        await start_solo(bob)
        company.play("ann", "battle 12 eyrie")
        assert await bob.was_rung()
        assert "ann's table is waiting for you" in bob.screen
        await bob.drop()
        assert "ann's table is waiting for you" in (await company.visit("bob")).screen


async def test_no_way_of_making_a_save_passes_the_limit():
    async with serving(saves_each=1) as company:
        ann, refusal = await company.visit("ann"), "This server keeps 1 game for you"
        await start_solo(ann)
        await play_once(ann)
        await ann.from_menu("Saved games")
        await ann.press("x")
        await start_solo(ann)
        await play_once(ann)
        assert refusal in await ann.write("s", "another")
        await ann.press("escape", "t")
        assert "This server keeps 1" in await ann.press("s")
        await ann.from_menu(MAIDEN.game.title)
        assert refusal in await ann.press("enter")
        await ann.from_menu("Saved games")
        assert refusal in await ann.press("c")
        assert refusal in await ann.press("u")
        assert len(ann.profile.library.games()) == 1


async def test_ones_own_game_stops_at_the_limit_on_steps():
    async with serving(log_entries=8) as company:
        ann = await company.visit("ann")
        await start_solo(ann)
        await play_once(ann)
        assert "keeps 8 steps" in await ann.press(*"ur" * 4)
        assert len(ann.table.log) == 8
        await ann.go(lambda: ann.app.change_settings(keys={"menu": "e"}))
        assert "Press e for the menu" in await ann.press("u")
        assert "Continue" in await ann.press("e")


async def test_no_screen_takes_or_completes_a_path_and_no_message_gives_one(weald_home, tmp_path):
    (tmp_path / "private.txt").touch()
    async with serving() as company:
        ann = await company.visit("ann")
        for presenter in PRESENTERS.values():
            assert " file" not in await ann.choose(presenter.game.title)
            assert not any(it.suggester for it in ann.app.screen.query("Input"))
            await ann.press("escape")
        await start_solo(ann)
        await play_once(ann)
        for name in "../../bob", f"{tmp_path}/priv":
            assert "A name " in await ann.write("s", name)
            assert "private" not in await ann.press("tab")
            await ann.press("escape")
        assert [it.name for it in tmp_path.iterdir()] == ["private.txt"]
        path = ann.profile.save.path
        await ann.drop()
        path.write_text("spoilt")
        ann.profile.library.settings_file.write_text("spoilt")
        ann = await company.visit("ann")
        screens = [ann.screen, await ann.choose("Saved games"), await ann.press("enter")]
        assert "settings.toml" in screens[0]
        assert f"{path.name}:" in screens[2]
        assert not any(weald_home.name in it or "players/" in it for it in screens)
