"""The Exiles and Partisans deck on the screen."""

from random import Random

import pytest

from engine.root.decks.exiles.moves import EVENTS, Mislead
from engine.root.model.actions import Move
from engine.root.model.cards import CARDS
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import in_position, play_any, position_file, prompt
from tests.tui.root.walking import onward_from, walk_every_path
from tui import rulebook
from tui.registry import PRESENTERS
from tui.root import report, texts
from tui.root.aloud import RootAloud
from tui.root.map_words import means_of

EVERY_CARD = """
cards = "exiles"
round = 5
turn = "{seat}"
discard = ["ambush_fox", "ambush_bird"]

[marquise]
score = 9
hand = ["anvil", "birdy_bindle", "bake_sale"]
items = ["boot", "tea"]
exhausted_items = ["tea"]
warriors = {{ 1 = 3, 5 = 2, 9 = 1, 12 = 3 }}
keep = 1
sawmill = [1]
workshop = [5, 9]
coffin = 4
{marquise}

[eyrie]
score = 7
hand = ["investments"]
crafted = ["coffin_makers", "boat_builders"]
warriors = {{ 3 = 4, 7 = 3, 12 = 2 }}
roost = [3, 7]
coffin = 2

[alliance]
hand = ["sword"]
crafted = ["soup_kitchens"]
sympathy = [4, 9]

[vagabond]
hand = ["foxfolk_steel"]
place = 12
{vagabond}

[lizards]
hand = ["root_tea_fox", "arms_trader"]
items = ["bag"]
warriors = {{ 2 = 4, 10 = 1 }}
mouse_garden = [2]
{lizards}
"""
POWERS = """crafted = [
  "saboteurs", "false_orders", "swap_meet", "eyrie_emigre", "propaganda_bureau", "informants",
  "league_of_adventurous_mice", "charm_offensive", "fox_partisans", "tunnels",
]"""
HUMANS = dict.fromkeys(("marquise", "eyrie", "alliance", "vagabond", "lizards"), "human")


def every_card(seat="marquise"):
    holders = dict.fromkeys(("marquise", "vagabond", "lizards"), "") | {seat: POWERS}
    return EVERY_CARD.format(seat=seat, **holders)


def table_with(text):
    table = Table(PRESENTERS["root"].setup({"position": position_file(text)}, HUMANS, 0))
    table.advance()
    return table


def test_every_move_of_the_deck_is_reached_by_keys_and_its_words_fit():
    met = set()
    for seed, seat in enumerate(("marquise", "vagabond", "lizards") * 2):
        for table in onward_from(table_with(every_card(seat)), 22, seed):
            met |= set(walk_every_path(table))
    assert met >= set(EVENTS)


def test_every_card_has_a_text_that_fits_a_line():
    assert max(len(texts.card_effect(card)) for card in CARDS) <= 80


def test_help_has_the_page_of_the_deck_in_play_and_the_menus_has_all():
    root, view = PRESENTERS["root"], table_with(every_card()).view(None)
    standard = root.game.view(root.game.start(root.game.options_type()), None)
    pages = [
        {"Cards", "Exiles", "Squires"} & set(rulebook.sections(root, it))
        for it in (view, standard, None)
    ]
    assert pages == [{"Exiles"}, {"Cards"}, {"Cards", "Exiles", "Squires"}]


def test_the_text_of_a_position_tells_of_coffins_exhausted_items_and_rivers():
    text = " ".join(report.as_text(table_with(every_card()).view(None)))
    assert "Of those, exhausted: 1 tea. On Coffin Makers: 4 warriors." in text
    assert "rivers to 4 and 11" in text


async def test_false_orders_moves_the_enemy_and_the_boards_show_the_cards_state():
    async with in_position(every_card(), HUMANS) as player:
        await player.play("skip")
        await player.play("mislead eyrie")
        assert "No warrior of the Eyrie in 5" in await player.press("5")
        await player.press("3", "enter", "6")
        assert "Then Eyrie rules 3 and 6." in prompt(player)
        await player.press("enter")
        assert player.moves[-1] == "move 2 3 6"
        boards = await player.press("tab")
        assert "Coffins E2 M4" in boards
        assert "Exhausted tea" in boards


@pytest.mark.slow
async def test_a_game_with_the_deck_is_played_by_keys():
    players, random = {"marquise": "human", "eyrie": "normal"}, Random(1)
    async with at_app("root", players=players, deck="exiles") as player:
        for _ in range(25):
            await play_any(player, random)
        assert player.table.view(None).known.round > 1


def test_line_mode_names_the_card_behind_a_verb_and_a_forced_moves_one_size():
    table, aloud = table_with(every_card()), RootAloud()
    table.play("marquise", table.game.parse("skip"))
    tricks = [it for it in table.legal("marquise") if isinstance(it, Mislead)]
    assert aloud.outline(table.view("marquise"), tricks).startswith("This uses False Orders.")
    table.play("marquise", Mislead("eyrie"))
    view, moves = table.view("marquise"), table.legal("marquise")
    assert " 2 warriors from 3, to 6, 7 or 11." in aloud.outline(view, moves)
    assert "Up to" not in aloud.outline(view, moves)
    assert aloud.outlook(view, table.game.parse("move 2 3 6")) == ""


def test_ep13_a_move_through_tunnels_is_called_a_shortcut():
    known = table_with(every_card()).view(None).known
    assert means_of(known, known.players["marquise"], Move(1, 5, 9)) == "shortcut"
    assert means_of(known, known.players["eyrie"], Move(1, 7, 11)) == "river"
