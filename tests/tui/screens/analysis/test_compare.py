"""Comparing two positions: what counts as a difference, and the screen."""

from random import Random

import pytest

from engine.registry import GAMES
from engine.session.table import Table
from engine.sorrow.deck import read_deck
from tests.tui.driving import at_app
from tests.tui.screens.analysis.test_what_if import skirmish
from tests.tui.screens.analysis.trees import branch_out, play, table_of
from tests.tui.screens.pointer import wheel
from tests.tui.solo_games import WINS
from tui.facts import Fact
from tui.registry import PRESENTERS
from tui.scene import scene_at
from tui.screens.analysis.differences import MARK, cells, differences
from tui.sorrow.alignment import aligned, changed

DECK = read_deck("5 T 7 2 12 T 9 1 13 T 4 10 3 8 T 11 6 S")


def compared(table, one, other, seat="player", *, open_hands=False):
    scenes = (scene_at(table, it, seat, open_hands=open_hands) for it in (one, other))
    facts = differences(list(PRESENTERS[table.game.name].facts(*scenes)))
    return {f"{it.group} {it.label}".strip(): (it.one, it.other) for it in facts}


def after(table, *moves, **how):
    before = table.history.cursor
    play(table, *moves)
    return compared(table, before, table.history.cursor, **how)


def test_one_fly_changes_only_the_top_card():
    table = table_of("sorrow", WINS["sorrow"][0])
    assert after(table, "fly 2") == {"On top": (["4 Boy"], ["alive Tree"])}


def test_a_fly_through_a_run_does_not_cut_it():
    deal = "9 8 7 6 T (1) (2) T (3) (4) T (5) (10) T (11) (12) (13) S"
    table = Table(PRESENTERS["sorrow"].setup({"deal": deal}, {}, 7))
    table.advance()
    found = after(table, *["skip"] * (table.view(None).phase == "ability"), "fly 2")
    assert found.keys() == {"On top"}


def test_no_turning_of_the_ring_moves_a_card_and_a_swap_moves_two():
    swapped = [DECK[0], DECK[1], DECK[10], *DECK[3:10], DECK[2], *DECK[11:]]
    for top in range(len(DECK)):
        assert not list(changed(DECK, DECK[top:] + DECK[:top]))
        turned = swapped[top:] + swapped[:top]
        assert list(changed(DECK, turned)) == [2, 10]
        assert {*aligned(DECK, turned)} == {it[::-1] for it in aligned(turned, DECK)}


def test_the_maidens_swap_is_two_trees_and_what_it_lines_up():
    found = after(table_of("maiden"), "comb 4 5")
    assert found.keys() == {"Lined up", "Used today", "Trees Yellow leaf", "Trees Red comb"}
    assert "Crossroads 2-5-8-11" in found["Lined up"][1]


def test_roots_battle_is_told_in_points_and_pieces():
    found = after(skirmish(), "battle 9 alliance", "skip", seat="marquise")
    assert [sorted({*a} ^ {*b}) for a, b in (found["Points"], found["The map Clearing 9"])] == [
        ["Marquise 10", "Marquise 9"],
        ["Alliance: sympathy"],
    ]
    assert not [it for it in found if "Clearing " in it and "9" not in it]


@pytest.mark.parametrize(("open_hands", "hand"), [(False, ["1 card"]), (True, ["Anvil (fox)"])])
def test_a_rivals_hand_is_only_counted_unless_hands_are_open(open_hands, hand):
    moves = "hire birdy_bindle", "battle 12 eyrie", "ambush ambush_bird", "ambush ambush_fox"
    found = after(skirmish(), *moves, seat="eyrie", open_hands=open_hands)
    assert found["Marquise Hand"][1] == hand


@pytest.mark.parametrize("game", GAMES)
def test_any_two_positions_compare_and_none_differs_from_itself(game):
    branch_out(table := table_of(game))
    nodes, random = table.history.nodes[1:], Random(1)
    for one, other in [(nodes[0], nodes[-1]), *(random.sample(nodes, 2) for _ in range(10))]:
        assert compared(table, one, other, None).keys() == compared(table, other, one, None).keys()
        assert not compared(table, one, one, None)


def test_a_pile_is_compared_by_what_it_holds():
    sides = cells(Fact("Hand", ("a", "a", "b"), ("b", "a", "c"), is_key=True))
    marked = [[it.plain[at.start : at.end] for at in it.spans if at.style == MARK] for it in sides]
    assert marked == [["a"], ["c"]]


async def test_it_opens_on_a_marked_board_and_plays_from_either():
    async with at_app("maiden") as player:
        await player.play("comb 4 5")
        assert "This is A" in await player.press("t", "c", "c")
        before, later = await player.press("left", "c"), await player.press("left")
        assert before.count("•") == later.count("•") == 2
        assert before.splitlines()[3:] != later.splitlines()[3:]
        assert "• Red comb" in await player.press("tab")
        await player.resize(120, 40)
        assert (await player.press("tab")).count("╭12") == 2
        await player.press("right", "enter")
        assert player.moves == []


async def test_the_table_scrolls_and_the_labels_take_clicks():
    async with at_app("sorrow", size=(80, 20)) as player:
        await player.play(*WINS["sorrow"][:1])
        assert "Runs " in await player.press("t", "c", "home", "c", "tab")
        await player.press("down")
        await player.pilot.wait_for_scheduled_animations()
        assert "Runs " not in await player.look()
        assert "Runs " in await wheel(player, "Face up", -1)
        assert "[A]" in await player.click("move 1")
        await player.click("move 1")
        assert "One for Sorrow · " in player.screen
        assert len(player.moves) == 1
