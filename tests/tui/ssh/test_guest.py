"""What each player has of their own on a server."""

from tests.tui.ssh.company import Visitor, lay_table, seated, serving
from tui.registry import PRESENTERS

MAIDEN = PRESENTERS["maiden"]


def start_solo(visitor):
    visitor.choose(MAIDEN.game.title)
    return visitor.press("enter")


def play_once(visitor):
    table = visitor.table
    visitor.move(table.game.spell(table.legal(table.to_act)[0]))


async def test_saves_records_and_settings_are_ones_own_and_outlive_the_server():
    async with serving() as hall:
        ann, bob = Visitor(hall, "ann"), Visitor(hall, "bob")
        ann.choose("Settings")
        ann.press("right", "enter")
        chosen = ann.shell.settings
        start_solo(ann)
        play_once(ann)
        moves = ann.moves
        assert "None yet" in bob.choose("Saved games")
        assert Visitor(hall, "cat").shell.settings != chosen
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        assert (ann.moves, ann.shell.settings) == (moves, chosen)
        for visitor, count in ((ann, 1), (Visitor(hall, "bob"), 0)):
            visitor.choose("Records")
            assert f"{count} save" in visitor.screen


async def test_somebody_who_left_from_the_menu_comes_back_to_it():
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        start_solo(ann)
        ann.press("m")
        ann.drop()
        assert "▸ Continue" in Visitor(hall, "ann").screen


async def test_a_table_calls_somebody_who_is_elsewhere_or_has_just_come_in():
    lay_table()
    async with serving() as hall:
        ann, bob = seated(hall, "ann", "bob")
        start_solo(bob)
        ann.move("battle 12 eyrie")
        assert bob.was_rung()
        assert "ann's table is waiting for you" in bob.look()
        bob.drop()
        assert "ann's table is waiting for you" in Visitor(hall, "bob").screen


async def test_no_way_of_making_a_save_passes_the_limit():
    async with serving(saves_each=1) as hall:
        ann, refusal = Visitor(hall, "ann"), "This server keeps 1 game for you"
        start_solo(ann)
        ann.choose("Saved games")
        ann.press("x")
        start_solo(ann)
        play_once(ann)
        ann.press("t")
        assert refusal in ann.press("s")
        assert refusal in start_solo(ann)
        ann.choose("Saved games")
        assert refusal in ann.press("c")
        assert refusal in ann.press("u")
        assert len(ann.shell.library.games()) == 1


async def test_ones_own_game_stops_at_the_limit_on_steps():
    async with serving(log_entries=12) as hall:
        ann = Visitor(hall, "ann")
        start_solo(ann)
        play_once(ann)
        assert "keeps 12 steps" in ann.press(*"ur" * 12)
        assert len(ann.table.log) == 12
        ann.shell.change_settings(keys={"menu": "e"})
        assert "▸ Continue" in ann.press("e")


async def test_no_page_takes_a_path_and_no_message_gives_one(weald_home):
    async with serving() as hall:
        ann = Visitor(hall, "ann")
        assert "Position file" not in ann.choose("Root")
        start_solo(ann)
        assert "cannot hold" in ann.write("s", "../../bob")
        path = ann.shell.save.path
        ann.drop()
        path.write_text("spoilt")
        ann.shell.library.settings_file.write_text("spoilt")
        ann = Visitor(hall, "ann")
        screens = [ann.screen, ann.choose("Saved games"), ann.press("enter")]
        assert "settings.toml" in screens[0]
        assert f"{path.name}:" in screens[2]
        assert not any(weald_home.name in it or "players/" in it for it in screens)
