"""What a newcomer needs from the screen, and from a position that is read aloud."""

import io
from contextlib import closing
from random import Random

from engine.session.table import Table
from saves.file import SaveFile
from tests.saves.tables import new_table
from tests.tui.driving import at_app
from tui.cli.move import play_input
from tui.registry import PRESENTERS
from tui.terminal.filter import in_ascii


def spoken(game, deal):
    table = Table(PRESENTERS[game].setup({"deal": deal}, {}, 1))
    table.advance()
    return " ".join(PRESENTERS[game].in_words(table.view("player")))


async def test_roots_footer_offers_a_hint_at_80_columns():
    async with at_app("root") as player:
        assert "i hint" in player.screen.splitlines()[-1]


async def test_a_refused_hint_is_forgotten_once_the_bots_are_done():
    async with at_app("root", players={"marquise": "random", "eyrie": "human"}) as player:
        player.app.change_settings(pace="slow")
        player.waits = False
        player.app.start_game(player.table.setup)
        assert "Hints are for" in await player.press("i")
        player.waits = True
        assert "Hints are for" not in await player.press("enter")


async def test_a_position_in_mid_battle_can_be_compared():
    async with at_app("root", players={"marquise": "human", "eyrie": "human"}) as player:
        table, random = player.table, Random(1)
        while not table.history.state.battle:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))
        player.app.show_game()
        await player.press("enter", "t", "c", "home", "c")
        assert type(player.app.screen).__name__ == "CompareScreen"


def test_sympathy_and_a_change_differ_in_ascii():
    assert in_ascii("♥") != in_ascii("•")


def test_a_deck_is_spelt_out_without_its_secrets():
    said = spoken("sorrow", "(4) T T (1) (2) (3) 5u C (6) (7) (8) (9) (10) (11) (12) (13) X S")
    assert said == (
        "Place 0, Magpie 4. Places 1 to 2, alive Tree. Places 3 to 5, unseen. "
        "Place 6, Magpie 5, used. Place 7, cursed Tree. Places 8 to 15, unseen. "
        "Place 16, destroyed Tree. Place 17, the Spectre."
    )


def test_a_ring_is_spelt_out():
    said = spoken("maiden", "Rb Rf* -- Yc Rc Gc Gl Gb Yf Yl Vf Vl")
    assert said.startswith("At 1, red bird, 2 steps. At 2, red flame, 1 step. At 3, dormant. ")


def test_help_is_answered_among_typed_moves(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"Help\n"))))
    with closing(SaveFile.create(tmp_path / "game.weald", new_table())) as save:
        play_input(save, as_json=False)
    assert "Type one of the moves listed" in capsys.readouterr().out.splitlines()[-1]


async def test_a_list_does_not_name_enter_again_where_its_screen_takes_that_key():
    async with at_app("root") as player:
        await player.press("tab")
        assert (await player.click("Cards")).splitlines()[-1].count("enter") == 1
