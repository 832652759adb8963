"""In sampled positions, every legal move is within reach of the keys, and every word is in view."""

from contextlib import suppress
from random import Random

import pytest

from engine.game import Refusal
from engine.root.factions.eyrie.board import LEADERS
from engine.root.factions.marquise.moves import March
from engine.root.factions.vagabond.characters import CHARACTERS
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.maps import MAPS
from engine.root.model.cards import CARDS
from engine.root.rules.move import moves
from tests.sampling import sampled
from tests.tui.driving import at_app
from tests.tui.root.keyboard import HOT_SEAT, SEATS, fast_forward, random_positions, spelt_by
from tui.root import texts
from tui.root.factions.eyrie.words import leader_text
from tui.root.factions.vagabond.words import character_text, quest_text
from tui.root.picker import RootPicker
from tui.root.plan import plan_for
from tui.scene import scene_now
from tui.widgets.choices import ChoiceList
from tui.widgets.text import Panel, line


def steer_to(picker, step, spots, random):
    """By arrows alone: down a list, and about the map as a player's eye would not."""
    for _ in range(800):
        if picker.lit == step:
            return
        picker.steer(
            random.choice(["up", "down", "left", "right"]) if picker.on_map else "down", spots
        )
    raise AssertionError(f"The arrows do not reach {step}.")


@pytest.mark.parametrize("name", sampled(MAPS, "autumn", "lake", "marsh"))
def test_every_legal_move_is_reached_by_keys(name):
    seats, spots, random = set(), plan_for(name, 56, 17).spots, Random(0)
    for table in random_positions(name, seed=len(name), stride=8):
        scene, reached = scene_now(table, table.to_act), set()
        picker = RootPicker(scene)
        for path, move in picker.paths.items():
            while picker.back() is None:
                pass
            while True:
                steer_to(picker, path[len(picker.chosen)], spots, random)
                assert max(len(picker.question()), line(picker.detail()).cell_length) <= 80
                if answer := picker.select():
                    break
            assert answer == spelt_by(path, move)
            reached.add(answer)
        legal = {(move,) for move in scene.legal}
        if (March(),) in legal:
            legal.remove((March(),))
            legal |= {(March(), move) for move in moves(scene.view.known, scene.view.me)}
        assert reached == legal
        seats.add(scene.seat)
    assert seats == set(SEATS)


@pytest.mark.parametrize("name", MAPS)
def test_any_clearings_number_either_points_or_says_why(name):
    pointed = refused = 0
    for table in random_positions(name, seed=3, stride=4):
        picker = RootPicker(scene_now(table, table.to_act))
        while not picker.on_map and picker.move is None:
            picker.select()
        for number in range(MAPS[name].last_clearing + 1) if picker.on_map else ():
            refused += number not in picker.options
            with suppress(*[Refusal] * (number not in picker.options)):
                picker.point_at_number(number)
                assert picker.cursor == number
                pointed += 1
    assert min(pointed, refused) > 20


@pytest.mark.parametrize(("name", "size"), [("autumn", (80, 23)), ("winter", (120, 40))], ids=str)
async def test_nothing_in_the_side_panel_is_cut_off(name, size):
    random, settings = Random(size[0]), {"open-hands": "on", "map": name, "size": size}
    async with at_app("root", players=HOT_SEAT, seed=size[0], **settings) as player:
        for _ in range(25):
            if not await fast_forward(player, random, random.randint(1, 25)):
                break
            side = player.board.query_one(".side")
            for panel in side.query(Panel):
                rows = panel.content.split()
                assert max(row.cell_length for row in rows) <= side.size.width, player.screen
                assert panel.region.bottom <= side.region.bottom, player.screen
            choices = side.query_one(ChoiceList)
            for option in choices.options:
                assert option.prompt.cell_length <= side.size.width, player.screen
            assert choices.size.height >= min(10, choices.option_count), player.screen


def test_every_text_fits_the_prompt():
    told = [*map(texts.card_effect, CARDS), *map(leader_text, LEADERS)]
    told += [*map(character_text, CHARACTERS), *map(quest_text, QUESTS)]
    assert not [text for text in told if len(text) > 80]
