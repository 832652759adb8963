"""The Keepers on the screen, and their relics in the forests."""

import pytest

from engine.root.factions.keepers.moves import EVENTS
from engine.root.factions.keepers.pieces import RELICS
from engine.root.maps import MAPS
from engine.root.model.actions import Action, Attack, Move, Place, Recruit
from engine.session.table import Table
from tests.tui.root.keyboard import (
    in_position,
    lift_curtain,
    play,
    position_file,
    prompt,
    side_panel,
)
from tests.tui.root.test_map import drawn
from tests.tui.root.walking import onward_from, walk_every_path
from tui.registry import PRESENTERS
from tui.root import report
from tui.root.factions.keepers.signs import relic_look
from tui.root.forest import laid_out
from tui.root.plan import plan_for

HUMANS = dict.fromkeys(("marquise", "vagabond", "keepers"), "human")
EXPEDITION = """
turn = "{turn}"
phase = "{phase}"
round = 4
next_dice = [[1, 0]]

[marquise]
score = {score}
keep = 1
hand = ["ambush_mouse"]
warriors = {{ 1 = 2, 9 = 2, 12 = 1 }}

[vagabond]
place = "4_7_8_12"

[keepers]
score = {score}
hand = ["investments", "command_warren"]
warriors = {{ 3 = 4, 7 = 3, 12 = 3 }}
figure_tablet_waystation = 7
figure_1 = 7
figure_3 = 7
jewelry_1 = 9
next_relics = ["tablet_3"]
retinue = {{ move = ["retainer"], delve = ["retainer", "anvil"], recover = ["sword", "armorers"] }}
forests = {{ 4_7_8_12 = ["tablet", "jewelry_3", "figure"], 3_7_11_12 = ["tablet"] }}
"""


def expedition(phase, turn="keepers", score=5):
    return EXPEDITION.format(phase=phase, turn=turn, score=score)


def table_at(options, seed=0):
    table = Table(PRESENTERS["root"].setup(options, HUMANS, seed))
    table.advance()
    return table


def test_every_move_of_theirs_is_reached_by_keys_and_previewed():
    games = [onward_from(table_at({}), 40)]
    for seed, phase in enumerate(["birdsong", "daylight", "daylight", "daylight", "evening"] * 2):
        table = table_at({"position": position_file(expedition(phase))}, seed)
        games.append(onward_from(table, 8, seed))
    raid = table_at({"position": position_file(expedition("daylight", "marquise"))})
    for move in ("battle 9 keepers", "skip"):
        raid.play(raid.to_act, raid.game.parse(move))
    met, own = set(), [it for it in EVENTS if issubclass(it, Action)]
    tables = (table for game in games for table in game if table.to_act == "keepers")
    for previews in map(walk_every_path, (it for some in (tables, [raid]) for it in some)):
        met |= set(previews)
        for said in (it for kind in (*own, Recruit) for it in previews.get(kind, ())):
            assert said
            assert "Point with" not in said
    assert met >= {*own, Move, Attack, Place, Recruit}


@pytest.mark.parametrize("area", [(56, 17), (86, 23)], ids=str)
@pytest.mark.parametrize("name", MAPS)
def test_every_forest_shows_four_face_up_relics_beside_two_vagabonds(name, area):
    plan, looks = plan_for(name, *area, uses_rivers=True), tuple(map(relic_look, RELICS))
    water = set().union(*plan.rivers.values())
    for forest in MAPS[name].forests:
        texts = [text for _, text in laid_out(plan, forest, 3, looks[:4])]
        assert [text[-1] for text in texts] == list("1233"), forest
        every = laid_out(plan, forest, 3, looks)
        assert len(every) == len(RELICS) or every[-1][1] == "…"
        cells = [(x + it, y) for (x, y), text in every for it in range(len(text))]
        assert len(set(cells)) == len(cells)
        assert set(cells) <= plan.ground(forest) - water - plan.fixtures - {plan.spots[forest]}


async def test_a_delve_gives_its_odds_and_a_recovery_names_the_card_that_it_loses():
    async with in_position(expedition("daylight"), HUMANS) as player:
        assert all(sign in "".join(player.screen.splitlines()[13:16]) for sign in ("♣V", "◊3"))
        assert "y◆" in drawn(player, 7)[0]
        assert "◆1 ◆3" in drawn(player, 7)[2]
        await player.press("0", "enter", "2", "enter", "7", "enter")
        assert "Worth 1, 2, 3 or 3. You rule 3 around it, so you keep the card." in prompt(player)
        assert "safe with none of these relics" in await player.press("tab")
        await player.press("enter", "3")
        assert "You rule 2 around it: a 2 in 4 chance to lose the card." in prompt(player)
        await player.press("enter")
        news = player.board.news()[0].text
        assert news == "Keepers: delved a tablet worth 3 into 7, lost a Faithful Retainer"
        assert "◆23 ▮123 ◊23" in side_panel(player)
        await player.press("0", "enter", "1", "enter", "7", "enter", "2")
        said = " ".join(prompt(player).split())
        assert "You rule 1 mouse clearing: too few. You lose Sword from the Retinue" in said


async def test_a_rival_who_removes_a_relic_points_at_a_forest():
    async with in_position(expedition("daylight", "marquise"), HUMANS) as player:
        await play(player, "battle 9 keepers", "skip")
        await lift_curtain(player)
        assert "You removed a jewelry worth 1. Put it in which forest?" in prompt(player)
        assert "K loses 1 jewelry worth 1" in side_panel(player)
        assert "Point at a forest" in await player.press("5")


async def test_one_card_recovers_two_relics_to_win():
    async with in_position(expedition("birdsong", score=28), HUMANS) as player:
        await play(player, "done", "done", "done", "recover 7 figure_1", "recover 7 figure_3")
        assert "The Keepers in Iron won with 32 points" in player.screen


def test_line_mode_tells_of_the_retinue_the_waystations_and_each_relic():
    table = table_at({"position": position_file(expedition("daylight"))})
    text = " ".join(report.as_text(table.view("marquise")))
    assert "Retinue, Move: 1 bird. Yet to act: 1 bird." in text
    assert "A figure waystation in 7, with tablet beneath." in text
    assert "In forest 4 7 8 12: a face-down figure, a jewelry worth 3 and a face-down" in text
    assert "A face-down figure is worth 2 or 3." in text
