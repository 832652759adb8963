"""Rootlog: the forms that the notation gives, and whole games read back onto a plain board."""

import re
from pathlib import Path

import pytest

from engine.log import Promoted, Setup, Shown
from engine.root.game import Options
from engine.root.model.actions import Dice
from engine.root.model.cards import CARDS
from engine.session.table import Table
from saves.rootlog.letters import card_name
from tests.engine.root.playing import ROOT, Play, daylight
from tests.saves.rootlog_games import as_played, as_read, bot_game, rootlog_of
from tests.saves.rootlog_reader import Board

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.search(r"```toml\n(.*?)```", (DOCS / "root-positions.md").read_text("utf-8"), re.S)[1]
EYRIE = '[eyrie]\nleader = "despot"\nroost = [3]\nwarriors = { 3 = 2, 5 = 3 }\n'
MARQUISE = "[marquise]\nkeep = 1\nwarriors = { 5 = 3 }\n"


def turns(play):
    """The lines after the setups."""
    lines = [it for it in rootlog_of(play.table).splitlines() if re.match(r"[CEAV]:\S", it)]
    return lines[len(play.state.players) :]


def vagabond(table, rest="", top=""):
    return daylight(
        f'turn = "vagabond"\n{top}\n{MARQUISE}{rest}\n[vagabond]\ncharacter = "thief"\n{table}'
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_plain_board_ends_as_a_random_game_did(seed):
    table = bot_game(seed, ("random",))
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


@pytest.mark.parametrize("seed", [0, 13, 21, 34])
def test_a_plain_board_ends_as_a_game_with_normal_bots_did(seed):
    table = bot_game(seed)
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


@pytest.mark.parametrize("seed", [0, 5])
def test_a_game_may_stop_anywhere(seed):
    whole = bot_game(seed, ("random",))
    nodes = whole.history.nodes
    for node in (it for it in nodes[1:30] + nodes[30:300:7] if not it.mid_action or it.depth < 20):
        part = whole.copy_to(node)
        assert as_read(rootlog_of(part)) == as_played(part.history.state)


@pytest.mark.parametrize("action", ["C:w->1/2w1->", "C:t_k1->2", "C:#C->", "C:--", "C:march"])
def test_the_reader_refuses_what_cannot_be(action):
    with pytest.raises(ValueError, match=r"not there|Cannot read"):
        Board(f"C: someone\n{action}")


@pytest.mark.parametrize("seed", range(6))
def test_a_position_is_laid_out_by_the_setup_lines(seed):
    options = Options(position=EXAMPLE)
    table = Table(Setup(ROOT, options, dict.fromkeys(options.factions, "random"), seed))
    assert as_read(rootlog_of(table)) == as_played(table.history.state)
    table.advance()
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


def test_a_faction_with_nothing_still_has_a_setup_line():
    assert Board(rootlog_of(Play(f"[marquise]\n{EYRIE}").table)).order[:2] == ["C", "E"]


def test_the_header_names_the_map_and_only_winter_s_suits():
    autumn, winter = bot_game(0, ("random",)), bot_game(1, ("random",))
    assert rootlog_of(autumn).startswith("Map: Fall\nDeck: Standard\nC: random bot\nE: random")
    suits = winter.history.state.suits
    header = Board(rootlog_of(winter)).header
    assert header["Map"] == "Winter"
    assert header["Clearings"].split(", ") == [f"{suits[n][0].upper()}{n}" for n in range(1, 13)]


def test_setups_come_first_and_then_the_turn_order():
    table = bot_game(0, ("random",))
    order = [{"marquise": "C"}.get(it, it[0].upper()) for it in table.history.state.order]
    assert Board(rootlog_of(table)).order[:12] == [*"CEAV", *order, *order]


def test_card_names_are_short_or_the_title_in_lower_case():
    cards = ("ambush_fox", "dominance_bird", "sappers", "smugglers_trail", "favor_of_the_mice")
    assert [*map(card_name, cards)] == ["F#@", "B#dom", "B#sap", "R#smugglerstrail", "M#favor"]
    assert all(re.fullmatch(r"[BFMR]#(@|[a-z]*)", card_name(card)) for card in CARDS)


def test_a_battle_carries_both_ambushes_and_the_dice():
    play = daylight(
        f'next_dice = [[1, 2]]\n{MARQUISE}hand = ["ambush_bird"]\n{EYRIE}hand = ["ambush_rabbit"]'
    )
    play("battle 5 eyrie", "ambush ambush_rabbit", "ambush ambush_bird")
    assert turns(play)[0] == "C:XE5R@B@(2,1)/w5->/2Ew5->"


def test_the_defending_alliance_is_written_with_the_high_die():
    play = daylight(f"next_dice = [[3, 0]]\n{MARQUISE}[alliance]\nwarriors = {{ 5 = 1 }}")
    assert turns(play("battle 5 alliance"))[0].startswith("C:XA5(0,3)/w5->")


def test_field_hospitals_is_a_discard_and_a_move():
    play = daylight(f'next_dice = [[2, 2]]\n{MARQUISE}hand = ["sappers"]\n{EYRIE}')
    play("battle 5 eyrie", "spend sappers")
    assert turns(play)[0] == "C:XE5(2,2)/2Ew5->/B#sapC->/2w5->1"


def test_turmoil_is_its_cost_a_purge_and_a_leader():
    play = daylight(f'turn = "eyrie"\n{MARQUISE}[eyrie]\nleader = "despot"\nscore = 5\nroost = [3]')
    assert turns(play("leader commander"))[0].startswith("E:--2/$_->/#commander->$")


def test_items_are_exhausted_leave_their_tracks_and_come_from_ruins():
    play = vagabond(
        'place = 12\nitems = ["boot", "torch", "tea", "sword"]\nquests = ["errand_fox"]\n'
        'ruin_items = { 6 = "boot", 10 = "hammer", 11 = "sword", 12 = "bag" }'
    )
    play("explore", "quest errand_fox", "reward points")
    assert turns(play)[0].startswith("V:%r->e/%b12->$/%bs->t/++/%f->e/%tt->s+e/F#Q->$/++/")


def test_an_evening_s_rest_mends_everything():
    play = vagabond('place = "3_6_11"\nitems = ["torch-exhausted-damaged", "tea-damaged"]')
    assert turns(play)[0].startswith("V:%_d->s+r/%ts->t/")


def test_dominance_moves_the_score_marker_to_its_own_board():
    rest = f'score = 10\nhand = ["dominance_fox"]\n{EYRIE}[alliance]'
    assert turns(daylight(MARQUISE + rest)("dominate dominance_fox"))[0] == "C:F#domC->$/++->$"


def test_a_coalition_moves_it_to_the_partner_s_and_both_win():
    play = vagabond(
        'place = 12\nscore = 10\nhand = ["dominance_bird"]\nitems = []',
        rest=f"score = 29\n{EYRIE}score = 29\n[alliance]\nscore = 28\n"
        'supporters = ["anvil", "tax_collector"]\nsympathy = [2, 3, 4, 7]',
        top='order = ["vagabond", "alliance", "marquise", "eyrie"]',
    )
    play("dominate dominance_bird")
    assert turns(play)[0].startswith("V:B#domV->$/++->A$")
    play("spread 6")
    assert rootlog_of(play.table).endswith("\nWinner: AV")


def test_an_unfinished_game_names_only_the_cards_that_the_seat_saw():
    table = Play(options=Options(("marquise", "eyrie"))).table
    mine, theirs = (table.history.state.players[seat].hand for seat in table.players)
    assert all(card_name(card) + "->C" in rootlog_of(table) for card in mine)
    assert "\nE:3#->E" in rootlog_of(table)
    assert all(card_name(card) + "->E" in rootlog_of(table, "eyrie") for card in theirs)
    assert "\nC:3#->C" in rootlog_of(table, "eyrie")
    assert "Winner" not in rootlog_of(table)


def test_a_position_keeps_its_secrets_too():
    text = rootlog_of(Play(EXAMPLE).table)
    assert "F#anvil->C" in text
    assert not re.search("investments|codeb|tax|royal|foxfolk|travelgear|sap|cob", text)


def test_only_the_main_line_is_written_and_a_what_if_is_marked():
    play = daylight(f"next_dice = [[1, 0]]\n{MARQUISE}{EYRIE}")("battle 5 eyrie")
    table, before = play.table, rootlog_of(play.table)
    table.suppose(table.history.cursor.parent, Dice((3, 3)))
    assert rootlog_of(table) == before
    table.edit(Promoted(table.history.cursor.number))
    assert "XE5(3,3)" in rootlog_of(table)
    assert "// What if" in rootlog_of(table)
    assert "// What if" not in before


def test_a_hint_s_plan_is_not_part_of_the_game():
    play = daylight(MARQUISE + EYRIE)
    before, node = rootlog_of(play.table), play.table.history.cursor
    play("battle 5 eyrie").table.edit(Shown(node.children[0].number))
    assert rootlog_of(play.table) == before
