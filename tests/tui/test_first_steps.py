"""What a newcomer needs from the screen, and from a position that is read aloud."""

import io
from random import Random

from tui.palette import in_ascii

from engine.session.table import Table
from tests.tui.driving import at_shell
from tests.tui.test_learning import open_from_menu
from tui.cli.move import play_input
from tui.registry import PRESENTERS


def spoken(game, deal):
    table = Table(PRESENTERS[game].setup({"deal": deal}, {}, 1))
    table.advance()
    return " ".join(PRESENTERS[game].in_words(table.view("player")))


def test_a_lessons_card_leaves_every_tree_in_view():
    with at_shell() as player:
        open_from_menu(player, "Learn")
        screen = open_from_menu(player, "The Maiden")
        assert "Read the lesson" in screen
        assert "5 red" in screen
        assert "7 green" in screen


def test_roots_footer_offers_a_hint_at_80_columns():
    with at_shell("root") as player:
        assert "i hint" in player.screen.splitlines()[-1]


def test_a_refused_hint_is_forgotten_once_the_bots_are_done():
    with at_shell("root", players={"marquise": "random", "eyrie": "human"}) as player:
        player.shell.start(player.table.setup)
        player.waits = False
        assert "Hints are for" in player.press("i")
        assert "Hints are for" not in player.wait()


def test_help_marks_the_side_that_has_more_sections():
    with at_shell("root") as player:
        first = player.press("?").splitlines()[0]
        last = player.press("left").splitlines()[0]
        assert ("◂" in first, "▸" in first) == (False, True)
        assert ("◂" in last, "▸" in last) == (True, False)


def test_a_position_in_mid_battle_can_be_compared():
    with at_shell("root", players={"marquise": "human", "eyrie": "human"}) as player:
        table, random = player.table, Random(1)
        while not table.history.state.battle:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))
        player.shell.page.arrive()
        player.press("t", "c", "home", "c")
        assert type(player.shell.page).__name__ == "ComparePage"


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


def test_help_is_answered_among_typed_moves(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"Help\n"))))
    with at_shell("maiden") as player:
        play_input(player.shell.save, as_json=False)
    assert "Type one of the moves listed" in capsys.readouterr().out.splitlines()[-1]
