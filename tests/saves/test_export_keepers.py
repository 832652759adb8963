"""The Keepers in Rootlog, by example and by reading whole games back."""

import re
from collections import Counter

import pytest

from engine.root.factions.keepers.board import DUTIES
from tests.engine.root.playing import random_game
from tests.engine.root.scenes import FOX, birdsong, daylight, evening, keepers, marquise, raiders
from tests.saves.rootlog_games import rootlog_of

WEST = "4_9_12"
PLACE = r"\d+(?:_\d+)*|\$|"
PIECE = re.compile(rf"(\d*)([A-Z]?)(w|b_[ftj]_[ftj]|t_(?:\d_)?[ftj])({PLACE})->([\d_+]*|[A-Z]?\$)")
FLIP = re.compile(r"t(\d+)\^(t_\d_([ftj]))")
CARD = re.compile(r"(\d*)[BFMR]?#(?:@|[a-z]*)(?:K|\$_(\d))?->(?:\$_(\d))?")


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


def read_back(text):
    """Their pieces by place, and the size of each column, from the notation alone."""
    pieces, columns = Counter(), Counter()
    for mover, actions in re.findall(r"^([A-Z]):(\S+)$", text, re.MULTILINE):
        for action in actions.split("/"):
            if (move := PIECE.fullmatch(action)) and (move[2] or mover) == "K":
                for end in move[5].split("+"):
                    pieces[move[3], move[4]] -= int(move[1] or 1) * bool(move[4])
                    pieces[move[3], end] += int(move[1] or 1) * bool(end)
            elif flip := FLIP.fullmatch(action):
                pieces[f"t_{flip[3]}", flip[1]] -= 1
                pieces[flip[2], flip[1]] += 1
            elif card := CARD.fullmatch(action):
                columns[card[2]] -= int(card[1] or 1) * bool(card[2])
                columns[card[3]] += int(card[1] or 1) * bool(card[3])
            assert not -pieces + -columns, f"{action} takes what is not there"
    return +pieces, +columns


def written(piece):
    first, *rest = piece.split("_")
    if "waystation" in rest:
        return f"b_{first[0]}_{rest[0][0]}"
    return "_".join(("t", *rest, first[0]))


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_reads_back_to_their_final_position(seed):
    table = random_game(seed, ("marquise", "eyrie", "keepers"))
    me = table.history.state.players["keepers"]
    pieces = Counter({("w", str(it)): count for it, count in enumerate(me.warriors)})
    pieces.update((written(piece), str(it)) for piece, sites in me.sites.items() for it in sites)
    pieces.update((written(relic), forest) for forest, relic in me.forests)
    pieces.update((written(relic), "$") for relic in me.recovered)
    columns = Counter({str(n): len(me.column(duty)) for n, duty in enumerate(DUTIES, 1)})
    assert read_back(rootlog_of(table)) == (+pieces, +columns)
