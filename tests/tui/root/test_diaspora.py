"""The Diaspora and the frog cards on the screen."""

from random import Random

from engine.root.factions.diaspora.moves import EVENTS, Arm
from engine.root.landmarks.black_market import Trade
from engine.root.model.actions import Attack, Drawn, Move, Place, TopBack
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    fast_forward,
    in_position,
    lift_curtain,
    play,
    play_any,
    position_file,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import walk_every_path
from tui.cli.telling import Teller
from tui.registry import PRESENTERS
from tui.root.factions.diaspora.aloud import ALOUD
from tui.root.factions.diaspora.panel import LOOKS
from tui.root.labels import label
from tui.root.picker import RootPicker
from tui.root.steps import Row
from tui.scene import scene_now
from tui.widgets.text import line

SEATS = dict.fromkeys(("marquise", "eyrie", "diaspora"), "human")
RIVERSIDE = """
turn = "{turn}"
phase = "{phase}"
round = 4
next_dice = [[1, 0], [0, 0]]
next_cards = ["militias"]
[marquise]
keep = 1
sawmill = 1
workshop = [9, 10]
warriors = {{ 1 = 2, 5 = 2, 9 = 2, 10 = 3, 12 = 2 }}
hand = ["settlers", "agitators", "militias", "assimilationists", "sword"]
crafted = ["advocates", "mouse_laborers"]
[eyrie]
leader = "despot"
roost = 3
warriors = {{ 3 = 4, 12 = 1 }}
decree = {{ recruit = ["rabbit_laborers", "companions"] }}
[diaspora]
score = 6
warriors = {{ 4 = 1, 7 = 3, 10 = 1, 11 = 2, 12 = 3 }}
peaceful_enclave = [7, 10, 11]
militant_enclave = [4, 12]
hand = ["birdy_bindle", "investments", "ambush_frog"]
pond = ["frog_partisans", "stewards"]
"""
SCENES = [
    ("diaspora", "birdsong"),
    ("diaspora", "daylight"),
    ("diaspora", "daylight", "settle 11"),
    ("diaspora", "daylight", "settle 8", "move 1 7 8"),
    ("diaspora", "evening"),
    ("diaspora", "evening", "battle 12 eyrie"),
    ("diaspora", "evening", "battle 12 eyrie", "done"),
    ("marquise", "birdsong"),
    ("marquise", "daylight"),
    ("marquise", "daylight", "negotiate 12"),
    ("marquise", "daylight", "craft settlers"),
    ("marquise", "daylight", "craft agitators"),
    ("marquise", "daylight", "craft militias"),
    ("marquise", "evening"),
    ("eyrie", "daylight"),
]


def riverside(turn="diaspora", phase="daylight"):
    return RIVERSIDE.format(turn=turn, phase=phase)


def table_at(turn, phase, *moves, text=None):
    choices = {"position": position_file(text or riverside(turn, phase))}
    table = Table(PRESENTERS["root"].setup(choices, SEATS, 0))
    table.advance()
    for move in moves:
        table.play(table.to_act, table.game.parse(move, table.legal(table.to_act)))
    return table


def tables():
    yield from (table_at(*scene) for scene in SCENES)
    two_to_remove = riverside("marquise").replace("[7, 10, 11]", "[5, 10, 11]")
    yield table_at("", "", "craft assimilationists", text=two_to_remove)


def test_every_move_of_theirs_and_of_a_frog_card_is_reached_by_keys_and_previewed():
    met = set()
    for table in tables():
        previews = walk_every_path(table)
        met |= set(previews)
        for kind in previews.keys() & EVENTS:
            assert all("Point with" not in said for said in previews[kind]), kind
    assert met >= {*EVENTS, Move, Attack, Place}


def test_an_attacker_is_told_which_enclaves_may_turn():
    previews = walk_every_path(table_at("marquise", "daylight"))[Attack]
    assert sum(said.endswith("Then 10 may turn Militant.") for said in previews) == 1


async def test_an_enclave_that_takes_fright_changes_its_sign_and_its_clearings_suit():
    async with in_position(riverside("marquise"), SEATS) as player:
        assert "◔" in "".join(drawn(player, 10))
        await play(player, "battle 10 diaspora", "skip")
        await lift_curtain(player)
        assert "†" in "".join(drawn(player, 10))
        assert "10 frog" in "".join(drawn(player, 10))


def test_line_mode_tells_of_the_pond_and_of_the_frog_cards_backs():
    teller = Teller(table_at("diaspora", "daylight"), "diaspora")
    assert "move in from 7, 10 and 12" in teller.in_words(teller.read("settle 11"))
    said = " ".join(PRESENTERS["root"].as_text(teller.view))
    assert "The Pond, top first: frog Stewards and Frog Partisans." in said
    assert "The deck's top card is a frog card. 4 frog cards in the Marquise's hand." in said


async def test_a_game_with_the_diaspora_is_played_to_its_end():
    random = Random(0)
    async with at_app("root", players=SEATS, seed=2) as player:
        while await fast_forward(player, random, 400):
            await play_any(player, random)
        assert "won" in player.screen


def test_a_frog_card_left_at_the_black_market_shows_its_back():
    text = "landmarks = { black_market = 1 }" + riverside("marquise")
    view = table_at("", "", "trade 2 settlers", text=text).view("eyrie")
    me = view.known.players["diaspora"]
    assert "1 frog card in stall 2." in ALOUD.board(view.known, me)
    assert "stall 2" in line(*LOOKS["diaspora"].board(view.known, me, 40)).plain
    assert me.board_json(view.known)["frog_backs"]["table"]["stall_2"] == 1


def test_f18_an_enclave_is_placed_with_no_second_pick_of_its_clearing():
    table = table_at("diaspora", "daylight", "settle 8", "move 1 7 8")
    assert RootPicker(scene_now(table, "diaspora")).select() == (Place("peaceful_enclave", 8),)


def test_f50_the_preview_of_militias_keeps_a_landmarks_suit():
    text = "landmarks = { foxburrow = 6 }" + riverside("marquise")
    said = walk_every_path(table_at("", "", "craft militias", text=text))[Arm]
    assert {"It will be fox and frog.", "It will be frog, and no longer fox."} <= said


def test_f38_a_what_if_passes_over_the_back_of_the_deck():
    table = table_at("diaspora", "evening", "battle 12 eyrie", "done", "skip")
    reader = PRESENTERS["root"].luck(table, "diaspora", open_hands=False)
    nodes = [*table.history.cursor.lineage()]
    assert [reader.count(it) for it in nodes if isinstance(it.event, TopBack)] == [0, 0]
    assert [reader.count(it) for it in nodes if isinstance(it.event, Drawn)] == [1, 1]


def test_the_row_of_a_stall_has_room_for_a_frog_cards_back():
    text = "landmarks = { black_market = 1 }" + riverside("marquise")
    view = table_at("", "", "trade 2 settlers", text=text).view("eyrie")
    assert line(label(view, Trade, Row("stall", 2), 21)).plain == "2 Marquise (frog)"
