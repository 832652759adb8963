"""The Keepers in Rootlog, by example and by reading whole games back."""

import pytest

from tests.engine.root.playing import random_game
from tests.engine.root.scenes import FOX, birdsong, daylight, evening, keepers, marquise, raiders
from tests.saves.rootlog_games import as_played, as_read, rootlog_of

WEST = "4_9_12"


def last_line(play, letter="K"):
    return [it for it in rootlog_of(play.table).splitlines() if it.startswith(f"{letter}:")][-1]


def test_encamping_and_decamping_name_both_sides():
    me = keepers(warriors={9: 1}, tablet_jewelry_waystation=5, forests={})
    play = birdsong(me, marquise())("encamp 9 jewelry figure", "decamp 5 tablet jewelry")
    assert last_line(play) == "K:w9->/b_j_f->9/b_t_j5->/w->5"


def test_a_relic_is_delved_turned_up_carried_and_recovered():
    retinue = {"delve": ["retainer"], "recover": ["retainer", FOX]}
    relics = {"forests": {WEST: ["figure"]}, "next_relics": ["figure_2"]}
    me = keepers(warriors={9: 1}, figure_tablet_waystation=1, retinue=retinue, **relics)
    play = daylight(me, marquise())(f"delve 9 {WEST} figure", "move 1 9 1", "carry figure_2")
    assert last_line(play("recover 1 figure_2")) == (
        "K:t_f4_9_12->9/t9^t_2_f/#faith$_2->/w9->1/t_2_f9->1/t_2_f1->$/++2/F#foxfolksteel$_3->"
    )


def test_cards_join_and_leave_numbered_columns():
    def gathering(move):
        return last_line(evening(keepers(hand=[FOX, "sword"], forests={}), marquise())(move))

    assert gathering(f"gather delve {FOX}") == "K:F#foxfolksteelK->$_2"
    assert gathering("shift move recover retainer").startswith("K:#faith$_1->$_3/")


def test_an_enemy_removes_a_relic_and_puts_it_in_a_forest():
    play = daylight(raiders(warriors={1: 1}), keepers(tablet_3=1, forests={}), next_dice=[(0, 0)])
    play("battle 1 keepers", f"rebury {WEST}")
    assert last_line(play, "E").startswith("E:XK1(0,0)/Kt_3_t1->/++2/Kt_3_t->4_9_12/")


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_reads_back_to_their_final_position(seed):
    table = random_game(seed, ("marquise", "eyrie", "keepers"))
    assert as_read(rootlog_of(table)) == as_played(table.history.state)
