"""The Hundreds on the screen."""

from itertools import islice
from random import Random

import pytest

from engine.root.factions.hundreds.moves import EVENTS, Adopt, Destroy, MobDie
from engine.root.model.actions import Attack, Build, Lose, Move, Place, Take
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.root.keyboard import (
    in_position,
    play,
    play_any,
    position_file,
    prompt,
    side_panel,
)
from tests.tui.root.walking import onward_from, walk_every_path
from tui.registry import PRESENTERS
from tui.root.factions.hundreds.aloud import ALOUD
from tui.root.previews import preview
from tui.root.steps import Row, Verb
from tui.widgets.text import line

PEOPLE = dict.fromkeys(("marquise", "hundreds"), "human")

RAID = """
turn = "hundreds"
phase = "{phase}"
next_dice = [[2, 1], [1, 1]]

[marquise]
keep = 1
sawmill = [1, 11]
recruiter = 12
wood = [11, 12]
items = ["tea", "boot"]
warriors = {{ 1 = 2, 3 = 1, 11 = 2, 12 = 1 }}

[hundreds]
stronghold = 3
warlord = 3
mob = [11, 12]
mood = "{mood}"
hoard = ["bag", "bag", "coins", "coins"]
warriors = {{ 3 = 4, 7 = 1 }}
hand = ["investments", "armorers", "travel_gear_fox"]
"""

OPENINGS = [
    ("birdsong", "rowdy", ()),
    ("daylight", "rowdy", ("craft travel_gear_fox", "take boot")),
    ("daylight", "bitter", ("battle 3 marquise", "loot", "done", "lose warrior")),
    ("daylight", "relentless", ("done", "lead 5 3 11", "battle 11 marquise", "skip")),
    ("daylight", "grandiose", ()),
    ("evening", "jubilant", ("incite 3",)),
]


def decisions(phase, mood, moves):
    """The table before each of these moves, and for a while after them."""
    position = position_file(RAID.format(phase=phase, mood=mood))
    table = Table(PRESENTERS["root"].setup({"position": position}, PEOPLE, 0))
    table.advance()
    for move in moves:
        yield table
        table.play(table.to_act, table.game.parse(move, table.legal(table.to_act)))
    yield from onward_from(table, 8)


def test_every_move_of_the_hundreds_is_reached_by_keys_and_previewed():
    met, own = set(), {*EVENTS, Take, Lose, Build} - {MobDie}
    for table in (it for opening in OPENINGS for it in decisions(*opening)):
        if table.to_act == "hundreds":
            previews = walk_every_path(table)
            met |= set(previews)
            said = [it for kind in own for it in previews.get(kind, ())]
            assert [it for it in said if not it or "Point with" in it] == []
    assert met >= {*own, Attack, Place}


def test_line_mode_says_what_a_mood_or_an_item_does():
    *_, table = islice(decisions("daylight", "rowdy", ("craft travel_gear_fox",)), 2)
    known = table.view("hundreds").known
    me = known.players["hundreds"]
    assert ALOUD.advice(known, me, Adopt("wrathful")).startswith("Deal an extra hit")
    assert ALOUD.advice(known, me, Take("boot")).startswith("Your Command track is full")
    assert ALOUD.advice(known, me, Destroy("boot")) == "It leaves the game."


def test_a_move_is_previewed_with_what_it_does_to_oppression():
    view = next(decisions("daylight", "rowdy", ())).view("hundreds")
    said = preview(view, (Verb(Move), 3, 6, Row("count", 1)), [Move(1, 3, 6)])
    assert line(said).plain == "Then you rule 3 and 6. You oppress 2, for +1."


async def test_the_warlord_is_marked_and_advances_and_the_panel_follows():
    async with in_position(RAID.format(phase="daylight", mood="wrathful"), PEOPLE) as player:
        assert "Warlord in 3 Wrathful Oppress 1 clearing +1" in side_panel(player)
        await play(player, "done")
        assert "counting him?" in await player.press("enter", "1", "1", "enter")
        await player.press("3", "enter")
        assert player.moves[-1] == "lead 3 3 11"
        assert "♚ ≡1 ¡" in player.screen
        assert "Battle in 11, as part of this advance?" in prompt(player)


@pytest.mark.slow
async def test_a_whole_game_is_played_by_keys():
    random, players = Random(1), {"marquise": "random", "hundreds": "human"}
    async with at_app("root", players=players, seed=1) as player:
        while player.table.outcome is None:
            await play_any(player, random)
        assert player.table.outcome.reason in " ".join(player.screen.replace("┃", " ").split())
        assert {move.split()[0] for move in player.moves} >= {"mood", "lead", "incite"}
