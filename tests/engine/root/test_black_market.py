"""The Black Market, and who knows its cards."""

from functools import partial

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.foresight import foresee, in_words
from engine.root.landmarks.black_market import Trade, wares
from engine.root.model.cards import DOMINANCE, HIDDEN, SUIT
from engine.root.model.frames import advance
from engine.root.model.zones import DECK, STALLS
from engine.root.position import read_position, write_position
from engine.root.public import as_json
from engine.root.rules.hands import Draw
from engine.root.what_if import PossibleDraws
from engine.session.undoing import undoing
from saves.visibility import Visibility
from tests.engine.root import scenes
from tests.engine.root.invariants import ROOT, check_cards
from tests.engine.root.scenes import (
    alliance,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    riverfolk,
    told,
    vagabond,
)
from tests.engine.root.test_landmark_setup import THREE, dealt
from tests.engine.root.test_secrets import told_apart_by

WARES = ["sword", "sappers", "cobbler"]
SEATS = (*THREE, None)
daylight = partial(scenes.daylight, landmarks={"black_market": 1}, black_market=WARES)
birdsong = partial(scenes.birdsong, landmarks={"black_market": 1}, black_market=WARES)


def at_market(hand=("anvil", "ambush_fox"), **keys):
    birds = eyrie(leader="despot", roost=3, warriors={1: 1}, hand=["bake_sale"])
    return daylight(marquise(warriors={1: 2}, hand=hand), birds, alliance(), **keys)


def seen_by(play, seat):
    return wares(play.table.view(seat).known)


def test_lm10_lm12_setup_lays_three_cards_of_the_deck_face_down():
    for seed in range(6):
        play = dealt("black_market", factions=THREE[:2], seed=seed)("landmark black_market 3")
        assert (len(wares(play.state)), len(play.state.deck)) == (3, 50 - 3 - 6)
        assert DOMINANCE.isdisjoint(wares(play.state))
        assert seen_by(play, play.state.order[-1]) == (HIDDEN,) * 3
        assert told(play, "stocked with 3 cards, face down") == 1


def test_lm10_lm11_the_card_given_takes_the_place_of_the_one_picked():
    play = at_market()("trade 2 anvil")
    assert (play.marquise.hand, play.marquise.actions_left) == (("ambush_fox", "sappers"), 3)
    assert wares(play.state) == ("sword", "anvil", "cobbler")


def test_lm10_it_takes_a_piece_there_and_a_pawn_or_a_token_will_do():
    play = daylight(idle_cats(warriors={5: 1}), eyrie())
    assert "no piece at the Black Market, in 1" in play.refusal("trade 1 ambush_mouse")
    assert daylight(idle_cats(wood=1), eyrie()).legal("trade")
    assert daylight(vagabond(place=1, hand=["anvil"]), eyrie()).legal("trade")
    assert "stalls run from 1 to 3" in at_market().refusal("trade 4 anvil")
    assert "do not hold" in at_market().refusal("trade 1 sword")


def test_lm40_one_trade_a_turn_and_no_pile_changes_size():
    play = birdsong(eyrie(leader="despot", roost=1, hand=["anvil", "bake_sale"]), idle_cats(wood=1))
    deck = len(play.state.deck)
    play("trade 1 anvil")
    assert (len(play.state.deck), play.state.discards, len(play.eyrie.hand)) == (deck, (), 2)
    assert "only once a turn" in play.refusal("trade 2 sword")
    play("decree build sword", "done")
    assert not play.legal("trade")
    while play.to_act == "eyrie":
        play(min(play.legal()))
    assert play.legal("trade")


def test_lm12_a_card_left_there_is_no_discard():
    cats = marquise(warriors={1: 1}, hand=["dominance_fox", "anvil"])
    play = daylight(cats, eyrie(), lizards())("trade 3 dominance_fox")
    assert (play.state.available, play.lizards.lost_souls) == ((), ())


def test_lm12_its_cards_are_never_reshuffled():
    play = at_market(deck=["armorers"])("done")
    assert told(play, "shuffled") == 1
    assert wares(play.state) == tuple(WARES)


def test_lm12_birdsong_does_not_stop_for_a_trade_that_daylight_offers_too():
    play = birdsong(riverfolk(warriors={1: 1}, hand=["anvil"]), eyrie())
    assert (play.state.phase, bool(play.legal("trade"))) == ("daylight", True)


def test_lm12_p20_corvids_who_exert_to_reach_it_can_trade():
    crows = scenes.corvids(warriors={5: 1}, hand=["anvil"])
    play = scenes.evening(crows, idle_cats(), landmarks={"black_market": 1}, black_market=WARES)
    assert play("move 1 5 1", "trade 1 anvil").corvids.hand == ("sword",)


def test_lm8_lm11_only_the_trader_sees_the_two_cards():
    given = [at_market(hand=[it, "ambush_fox"])(f"trade 1 {it}") for it in ("anvil", "armorers")]
    assert told_apart_by(*given, SEATS) == {"marquise"}
    other = ["armorers", *WARES[1:]]
    assert told_apart_by(at_market(), at_market(black_market=other), SEATS) == set()
    taken = [it("trade 1 anvil") for it in (at_market(), at_market(black_market=other))]
    assert told_apart_by(*taken, SEATS) == {"marquise"}
    assert "Marquise left a card in stall 1 of the Black Market." in taken[0].log("eyrie")
    assert "Marquise took Sword (mouse) from stall 1 of the Black Market." in taken[0].log(
        "marquise"
    )


def test_lm11_a_player_knows_the_card_they_left_until_somebody_trades_it():
    play = at_market()("trade 2 anvil", "done")
    assert seen_by(play, "marquise") == (HIDDEN, "anvil", HIDDEN)
    stalls = as_json(play.table.view("eyrie"))["at_landmarks"]["black_market"]
    assert stalls[1] == {"card": None, "left_by": "marquise"}
    play("trade 2 bake_sale")
    assert seen_by(play, "marquise") == (HIDDEN,) * 3
    assert seen_by(play, "eyrie") == (HIDDEN, "bake_sale", HIDDEN)


def test_lm11_everybody_knows_a_card_from_an_open_hand():
    play = daylight(riverfolk(warriors={1: 1}, hand=["anvil"]), eyrie())("trade 3 anvil")
    assert seen_by(play, None) == (HIDDEN, HIDDEN, "anvil")
    assert not undoing(play.table, "riverfolk", whole_action=True).is_free


def test_lm11_f38_everybody_can_tell_a_frog_card_there_by_its_back():
    frogs = "diaspora", {"warriors": {1: 1}, "hand": ["settlers", "anvil"]}
    view = daylight(frogs, marquise())("trade 2 settlers").table.view("marquise")
    assert [view.known.marked_in(it) for it in STALLS] == [0, 1, 0]
    sample = sample_hidden(view, Chance(0).stream("guess"))
    assert [SUIT[it] == "frog" for it in wares(sample)] == [False, True, False]


def test_a_preview_never_names_the_card_that_would_be_taken():
    foresight = foresee(at_market().table.view("marquise"), [Trade(1, "anvil")])
    assert [it.cause.is_blind for it in foresight.deeds] == [False]
    assert in_words(foresight) == ""


def test_a_sample_keeps_the_known_card_and_guesses_the_others():
    view = at_market()("trade 2 anvil").table.view("marquise")
    samples = [sample_hidden(view, Chance(seed).stream("guess")) for seed in range(5)]
    for sample in samples:
        check_cards(sample)
    assert {wares(it)[1] for it in samples} == {"anvil"}
    assert len({wares(it)[0] for it in samples}) > 1


def test_a_what_if_can_draw_a_card_that_lies_there_unseen_but_not_one_that_is_known():
    play = at_market()("trade 2 anvil")
    state = play.state.copy()
    state.then(Draw("marquise", 1))
    draws = PossibleDraws(ROOT.view(state, "marquise").known, DECK, ())
    assert "anvil" not in draws.cards()
    drawn = draws.drawing("bake_sale", Chance(0).stream("what if"))
    assert {zone for _, zone, _ in drawn.redealt} == {"stall_1", "stall_3", "hand"}
    assert ROOT.objection(state, drawn) is None
    advance(state, drawn)
    check_cards(state)
    assert wares(state)[1] == "anvil"
    assert wares(state) != wares(play.state)


def test_only_an_export_that_sees_all_names_the_stock():
    play = dealt("black_market")("landmark black_market 3")
    effects = [it for node in play.table.history.cursor.lineage() for it in node.effects]
    for visibility, is_named in ((Visibility("marquise"), False), (Visibility(None, True), True)):
        (stocked,) = (it for it in visibility.seen(effects) if "stocked" in it.sentence())
        assert ("3 cards" not in stocked.sentence()) == is_named


def test_a_position_keeps_its_cards_or_has_them_dealt():
    assert wares(read_position(write_position(at_market().state))) == tuple(WARES)
    play = at_market(black_market=[], next_cards=["sword"])
    assert (len(wares(play.state)), play.state.next_cards) == (3, ("sword",))
    with pytest.raises(Refusal, match="black_market: The Black Market holds 3 cards"):
        at_market(black_market=["sword"])
    with pytest.raises(Refusal, match="black_market: The Black Market is not in this position"):
        at_market(landmarks={})
