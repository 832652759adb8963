"""Rootlog: the forms that the notation gives, and whole games read back onto a plain board."""

import re
from pathlib import Path

import pytest

from engine.effects import Effect
from engine.log import Promoted, Setup, Shown
from engine.root.factions.vagabond.rootlog import NAMED_CHARACTERS
from engine.root.game import Options
from engine.root.model.actions import Dice
from engine.root.model.cards import PRINTINGS
from engine.root.model.effects import Deed
from engine.root.position import read_position
from engine.session.table import Table
from saves.rootlog.letters import DECKS, SEATS, card_name
from saves.rootlog.writer import RootlogWriter
from tests.engine.root.playing import ROOT, Play, daylight
from tests.saves.rootlog_games import (
    LETTERS,
    MIXES,
    as_played,
    as_read,
    bot_game,
    game_at_any_table,
    lettered_table,
    rootlog_of,
)
from tests.saves.rootlog_reader import STARTING_ITEMS, Board

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.search(r"```toml\n(.*?)```", (DOCS / "root-positions.md").read_text("utf-8"), re.S)[1]
EYRIE = '[eyrie]\nleader = "despot"\nroost = [3]\nwarriors = { 3 = 2, 5 = 3 }\n'
MARQUISE = "[marquise]\nkeep = 1\nwarriors = { 5 = 3 }\n"
LIZARDS = '[lizards]\noutcast = "rabbit"\nwarriors = { 5 = 2 }\n'
EXPANDED = """
turn = "riverfolk"
discard = ["bake_sale"]
[marquise]
keep = 1
hand = ["anvil"]
warriors = { 1 = 3, 5 = 2, 10 = 2 }
sawmill = [1]
[vagabond]
character = "scoundrel"
place = 9
scorched = 9
score = 12
dominance = "dominance_fox"
coalition = "vagabond2"
relationships = { lizards = "hostile" }
[vagabond2]
character = "ronin"
place = 5
items = ["boot", "torch-exhausted", "sword", "bag-damaged"]
score = 10
dominance = "dominance_bird"
coalition = "riverfolk"
relationships = { marquise = "allied" }
[lizards]
outcast = "mouse"
hated = true
acolytes = 3
hand = ["cobbler"]
lost_souls = ["codebreakers"]
warriors = { 3 = 4, 11 = 1 }
rabbit_garden = [3]
[riverfolk]
hand = ["sappers"]
items = ["tea"]
warriors = { 5 = 2, 10 = 1 }
rabbit_post = [5]
posts_lost = ["rabbit"]
payments = ["lizards"]
funds = ["marquise", "riverfolk"]
committed = ["riverfolk"]
prices = { cards = 3, mercenaries = 1 }
"""


def lines(play):
    """Without the quests that chance turns up."""
    text = re.sub(r"(?m)(/[FMR]#[a-z]+->Q)+$|[FMR]#[a-z]+->Q/", "", rootlog_of(play.table))
    return [it for it in text.splitlines() if re.match(r"[A-Z]:\S", it)]


def turns(play):
    """The lines after the setups."""
    return lines(play)[len(play.state.players) :]


def random_table(position, seed):
    options = Options(tuple(read_position(position).players), position=position)
    return Table(Setup(ROOT, options, dict.fromkeys(options.factions, "random"), seed))


GAMES_READ_BACK = 32


def vagabond(table, rest="", top="", character="thief"):
    table = f'[vagabond]\ncharacter = "{character}"\n{table}'
    return daylight(f'turn = "vagabond"\n{top}\n{MARQUISE}{rest}\n{table}')


@pytest.mark.parametrize("seed", range(GAMES_READ_BACK))
def test_a_plain_board_ends_as_a_random_game_did(seed):
    table = game_at_any_table(seed)
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


@pytest.mark.parametrize("seed", [0, 6, 9, 14, 31])
def test_a_plain_board_ends_as_a_game_with_normal_bots_did(seed):
    table = bot_game(seed)
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


@pytest.mark.parametrize("character", NAMED_CHARACTERS)
def test_a_plain_board_follows_each_character_among_the_expansion_s_factions(character):
    position = (
        f'{MARQUISE}[vagabond]\nplace = 5\ncharacter = "{character}"\n[vagabond2]\nplace = 5\n'
        f"{LIZARDS}rabbit_garden = [3]\n[riverfolk]\nwarriors = {{ 5 = 2 }}"
    )
    table = random_table(position, 0)
    table.advance()
    assert as_read(rootlog_of(table)) == as_played(table.history.state)


def test_the_reader_and_the_mixes_leave_out_no_seat_or_character():
    named = [it for it in map(lettered_table, range(GAMES_READ_BACK)) if not it.drafters]
    assert {it for table in named for it in table.factions} == set(SEATS.values()) == set(LETTERS)
    assert set(STARTING_ITEMS) == set(NAMED_CHARACTERS)


@pytest.mark.parametrize("seed", [0, 9, 12])
def test_a_game_may_stop_anywhere(seed):
    whole = bot_game(seed, ("random",))
    nodes = whole.history.nodes
    for node in (it for it in nodes[1:30] + nodes[30:300:7] if not it.mid_action or it.depth < 20):
        part = whole.copy_to(node)
        assert as_read(rootlog_of(part)) == as_played(part.history.state)


@pytest.mark.parametrize(
    "action",
    [
        "C:w->1/2w1->",
        "C:t_k1->2",
        "C:#C->",
        "C:--",
        "C:march",
        "C:w->L$",
        "C:$_h->2",
        "O:w->$/$_f->2",
        "L:#->L/F#^/M#^",
        "G:w->1",
        "G:#thief->$/%sV$->d",
    ],
)
def test_the_reader_refuses_what_cannot_be(action):
    with pytest.raises(ValueError, match=r"not there|Cannot read"):
        Board(f"{action[0]}: someone\n{action}")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("position", [EXAMPLE, EXPANDED], ids=["base", "expanded"])
def test_a_position_is_laid_out_by_the_setup_lines(position, seed):
    table = random_table(position, seed)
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
    lettered = [it.id for deck in DECKS for it in PRINTINGS[deck]]
    cards = ("ambush_fox", "dominance_bird", "sappers", "smugglers_trail", "favor_of_the_mice")
    assert [*map(card_name, cards)] == ["F#@", "B#dom", "B#sap", "R#smugglerstrail", "M#favor"]
    assert all(re.fullmatch(r"[BFMR]#(@|[a-z]*)", card_name(card)) for card in lettered)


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


class Omen(Effect, frozen=True):
    pass


class Feat(Deed, frozen=True):
    pass


@pytest.mark.parametrize("effect", [Omen(), *map(Feat, LETTERS)], ids=["nobody", *LETTERS])
def test_an_unknown_effect_is_an_error(effect):
    seat = getattr(effect, "seat", "marquise")
    state = read_position("\n".join(f"[{it}]" for it in {seat, "marquise", "vagabond"}))
    with pytest.raises(TypeError, match=f"no way to write {type(effect).__name__}"):
        RootlogWriter(state, lambda seat: True).follow([effect], state)


# The Riverfolk


def test_the_riverfolk_s_setup_has_their_payments_and_every_price():
    play = Play(options=Options(("marquise", "riverfolk", "lizards"), low_reach=True))
    while play.to_act != "riverfolk":
        play(min(play.legal()))
    play(*["place warrior 11"] * 4, "price cards 3", "done")
    assert lines(play)[2].endswith("/4w->11/3w->$/$_->2/$_h->3")


def test_a_card_is_paid_for_and_then_handed_over():
    play = Play(f'{MARQUISE}[riverfolk]\nhand = ["sappers"]\nprices = {{ cards = 3 }}')
    assert turns(play("buy sappers"))[0].startswith("C:3w->O$/B#sapO->C")


def test_a_vagabond_pays_with_items_and_their_own_warriors():
    play = Play(
        'turn = "vagabond"\n[vagabond]\nitems = ["boot", "torch"]\n[riverfolk]\nhand = ["sappers"]'
    )
    assert turns(play("buy sappers"))[0].startswith("V:2Ow->O$/B#sapO->V/%f->e/%r->e")


def test_mercenaries_fall_as_the_riverfolk_s_warriors():
    play = Play(f"next_dice = [[3, 2]]\n{MARQUISE}{EYRIE}[riverfolk]\nwarriors = {{ 5 = 1 }}")
    play("mercenaries", "battle 5 eyrie")
    assert turns(play)[0] == "C:2w->O$/XE5(3,2)/Ow5->/w5->/3Ew5->"


def test_funds_are_written_when_spent_or_left_but_not_when_committed():
    play = daylight(
        f'turn = "riverfolk"\nnext_cards = ["sappers"]\n{MARQUISE}[riverfolk]\n'
        'funds = ["marquise", "marquise", "riverfolk", "riverfolk", "riverfolk"]'
    )
    play("post 5", "draw", "done", "price riverboats 4", "done")
    assert turns(play)[0] == "O:2Cw$->/t_r->5/w->5/++2/B#sap->O/$_r->4/$_f->2"


def test_an_export_is_a_discard_and_a_payment():
    play = daylight(
        f'turn = "riverfolk"\n{MARQUISE}[riverfolk]\nhand = ["smugglers_trail"]\n'
        'mouse_post = [11]\nfunds = ["riverfolk", "riverfolk"]'
    )
    assert turns(play("export smugglers_trail")) == ["O:R#smugglerstrailO->/w->$"]


def test_funds_are_stated_once_after_a_loss_on_another_s_turn():
    play = daylight(
        f"next_dice = [[0, 0]]\n{MARQUISE}[riverfolk]\nrabbit_post = [5]\n"
        'funds = ["marquise", "marquise", "riverfolk"]'
    )
    play("battle 5 riverfolk", "fund riverfolk")
    assert turns(play)[0] == "C:XO5(0,0)/Ot_r5->/++/OwO$->/wO$->/$_f->1"


# The Cult


def test_a_cult_s_turn_is_the_outcast_acolytes_spent_and_cards_revealed():
    play = Play(
        f'turn = "lizards"\n{MARQUISE}{LIZARDS}acolytes = 1\nhand = ["anvil", "sappers"]\n'
        'lost_souls = ["cobbler"]'
    )
    play("convert 5 marquise", "recruit 6 anvil", "sacrifice sappers")
    assert turns(play)[0].startswith("L:$_ho->R/w$->/Cw5->/w->5/F#anvil^/w->6/B#sap^/w->$/")


def test_a_new_outcast_is_not_hated_and_lost_souls_leave_unwritten():
    play = Play(f'turn = "lizards"\n{MARQUISE}{LIZARDS}lost_souls = ["anvil"]\nhand = ["sappers"]')
    assert turns(play) == ["L:$_o->F"]


def test_revenge_is_a_move_to_the_cult_s_board():
    play = daylight(f"next_dice = [[2, 0]]\n{MARQUISE}{LIZARDS}")
    assert turns(play("battle 5 lizards"))[0] == "C:XL5(2,0)/2Lw5->L$"


def test_a_lost_garden_costs_a_discard():
    play = daylight(
        f'next_dice = [[0, 0]]\n{MARQUISE}[lizards]\nrabbit_garden = [5]\nhand = ["anvil"]'
    )
    assert turns(play("battle 5 lizards", "skip"))[0] == "C:XL5(0,0)/Lb_r5->/++/F#anvilL->"


# More Vagabonds


def test_an_instigated_battle_names_its_attacker():
    play = vagabond("place = 5", EYRIE, "next_dice = [[2, 1]]", "vagrant")
    play("instigate eyrie marquise")
    assert turns(play)[0] == "V:%r->e/EXC5(2,1)/Ew5->/2Cw5->"


def test_scorched_earth_leaves_the_torch_in_the_clearing():
    play = vagabond("place = 5", character="scoundrel")
    assert turns(play("scorch"))[0] == "V:%rs->5/3Cw5->/$_C->h"


def test_an_improvised_item_is_exhausted_and_damaged():
    play = vagabond('place = 12\nquests = ["errand_fox"]', character="adventurer")
    play("improvise errand_fox", "damage hammer", "reward points")
    assert turns(play)[0] == "V:%f->e/%h->e/%hs->d/F#Q->$/++"
    assert "/F#errand->Q/F#Q->$/" in rootlog_of(play.table)


def test_the_arbiter_scores_on_another_s_turn():
    play = daylight(
        f'next_dice = [[0, 0]]\n{MARQUISE}{EYRIE}[vagabond]\ncharacter = "arbiter"\nplace = 5'
    )
    assert turns(play("battle 5 eyrie", "protector"))[0] == "C:XE5(0,0)/V++"


def test_on_the_other_vagabond_s_turn_an_item_says_whose_it_is():
    play = vagabond(
        'place = 12\n[vagabond2]\ncharacter = "ronin"\nplace = 12\nitems = ["sword"]',
        top="next_dice = [[1, 0]]",
    )
    play("battle 12 vagabond2", "swift", "damage boot")
    assert turns(play)[0] == "V:%s->e/XG12(1,0)/%sG$->e/%sG$->d/%fs->d"


@pytest.mark.parametrize("seat", ["vagabond", "marquise"])
def test_a_ruin_of_two_items_tells_only_of_the_one_taken(seat):
    ruins = '6 = "boot", 10 = "boot", 11 = "bag", 12 = ["hammer", "sword"]'
    play = vagabond(f"place = 12\nruin_items = {{ {ruins} }}\n[vagabond2]")
    assert rootlog_of(play("explore", "take hammer").table, seat).endswith("Q/%r->e/%h12->$/++")


def test_a_chain_of_coalitions_moves_each_marker_and_all_win():
    play = daylight(
        f'turn = "vagabond2"\n{MARQUISE}score = 29\n[eyrie]\nscore = 29\n[vagabond]\nscore = 10\n'
        'dominance = "dominance_fox"\ncoalition = "vagabond2"\n[vagabond2]\nscore = 10\n'
        'hand = ["dominance_bird"]\nitems = []\n[riverfolk]\nscore = 28\nrabbit_post = [10]\n'
        'funds = ["marquise", "marquise", "marquise", "marquise"]'
    )
    play("dominate dominance_bird")
    assert lines(play)[2].endswith("/F#dom->$/++->G$")
    assert turns(play)[0].startswith("G:B#domG->$/++->O$")
    assert rootlog_of(play.table).endswith("\nWinner: OGV")


# The expansion in positions and in a seat's view


def test_a_position_lays_out_the_expansion_s_boards():
    assert lines(Play(EXPANDED))[1:5] == [
        "V:#scoundrel->$/p->9/%rs->9/$_L->h/++12/F#dom->$/++->G$",
        "G:#ronin->$/p->5/%fs->/Z%b/%bs->t/%r->e/%bt->d/$_C->a/++10/B#dom->$/++->O$",
        "L:b_r->3/4w->3/w->11/3w->$/$_ho->M/M#codeb->/#->L",
        "O:t_r->5/2w->5/w->10/t_r->3/t_r3->/Lw->$/Cw->$/2w->$/$_h->3/$_r->2/$_m->1"
        "/Cw$->$/w$->$/$_f->2/Z%t/B#sap->O",
    ]


def test_a_position_in_the_riverfolk_s_birdsong_opens_with_one_turn_of_theirs():
    assert turns(Play(EXPANDED)) == ["O:++"]


def test_cards_that_a_position_has_revealed_are_named_to_everybody():
    play = daylight(
        f'turn = "lizards"\n{MARQUISE}{LIZARDS}revealed = ["anvil"]\nhand = ["sappers"]'
    )
    assert "/F#anvil->L/F#anvil^/#->L" in rootlog_of(play.table, "marquise")


def test_every_seat_sees_the_riverfolk_s_hand_and_its_own_and_no_other():
    text = rootlog_of(Play(EXPANDED).table, "lizards")
    assert all(it in text for it in ("B#sap->O", "R#cob->L", "/#->C"))
    assert "anvil" not in text


@pytest.mark.parametrize("seat", MIXES[9])
def test_a_seat_s_view_names_no_other_hidden_draw_and_gives_the_same_board(seat):
    whole = bot_game(9, ("random",))
    part = whole.copy_to(next(it for it in whole.history.nodes[250:] if not it.mid_action))
    text = rootlog_of(part, seat)
    assert as_read(text) == as_played(part.history.state)
    assert set(re.findall(r"[BFMR]#[@a-z]*->([A-PR-Z])(?!\$)", text)) == {LETTERS[seat], "O"}
