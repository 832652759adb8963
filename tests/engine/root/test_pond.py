"""The Pond, and what the backs of frog cards give away."""

import pytest

from engine.chance import Chance
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.model.actions import Drawn, TopBack
from engine.root.model.cards import SUIT
from engine.root.model.view import view_of
from engine.root.model.zones import DECK, Where, hand_of
from engine.root.news import news
from engine.root.rules.hands import Draw
from engine.root.what_if import PossibleDraws
from tests.engine.root import invariants
from tests.engine.root.diaspora_scenes import frogs, pond
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    RABBIT,
    RABBIT2,
    alliance,
    daylight,
    evening,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    told,
    vagabond,
)

FIVE = [FOX, FOX2, MOUSE, RABBIT, BIRD]


def test_f4_f6_f61_a_discarded_frog_card_lands_on_top_and_never_among_the_lost_souls():
    me = frogs(hand=["ambush_frog"], pond=["settlers"], warriors={1: 1})
    play = daylight(me, lizards(), marquise())("provoke 7")
    assert pond(play) == ["ambush_frog", "settlers"]
    assert (play.lizards.lost_souls, play.state.discards) == ((), ())


def test_f6_field_hospitals_spends_a_frog_card_to_the_pond():
    cats = marquise(keep=1, warriors={7: 2}, hand=["settlers"])
    play = daylight(cats, frogs((), 7, warriors={7: 3}), next_dice=[(1, 1)])
    assert pond(play("battle 7 diaspora", "spend settlers")) == ["settlers"]


def test_f7_f37_only_the_first_card_of_a_draw_may_be_the_ponds_and_all_see_it():
    play = evening(
        frogs([1, 2], pond=["militias", "settlers", "militias"]), idle_cats(), next_cards=[FOX]
    )
    assert play.legal() == {"pond militias", "skip"}
    assert play.refusal("pond settlers").endswith("that is Militias (frog) (F7).")
    play("pond militias")
    assert (play.diaspora.hand, pond(play)) == ((FOX, "militias"), ["settlers", "militias"])
    assert told(play, "Diaspora drew Militias (frog) from the Pond.") == 1


def test_f7_the_pond_may_be_declined():
    play = evening(frogs([1, 2], pond=["settlers"]), idle_cats(), next_cards=[FOX, MOUSE])("skip")
    assert (play.diaspora.hand, pond(play)) == ((FOX, MOUSE), ["settlers"])


def test_f58_outrage_may_add_the_ponds_card_to_the_supporters():
    cats = marquise(warriors={1: 1})
    play = daylight(cats, alliance(sympathy=5), frogs(pond=["settlers"]))("march", "move 1 1 5")
    assert play.to_act == "alliance"
    assert (play("pond settlers").alliance.supporters, pond(play)) == (("settlers",), [])


def test_f8_a_reshuffle_takes_in_the_pond():
    play = evening(frogs(), idle_cats(), deck=[FOX])
    assert len(pond(play)) == 13
    play("skip")
    assert (pond(play), play.state.discards, len(play.state.deck)) == ([], (), 50 + 13 - 2)


def test_f59_with_no_deck_and_no_discards_the_pond_alone_is_shuffled():
    everything = daylight(frogs(warriors={1: 1}), marquise()).state.deck
    everything.remove("settlers")
    play = daylight(frogs(hand=["settlers"]), marquise(hand=everything))("provoke 7")
    assert (play.state.deck, pond(play), play.state.top_is_marked) == (["settlers"], [], True)


def test_f59_their_owner_orders_frog_cards_that_are_discarded_together():
    decree = {"recruit": ["settlers", "stewards"], "move": [FOX, "advocates"]}
    play = daylight(eyrie(leader="despot", roost=1, decree=decree), frogs(pond=["militias"]))
    assert play.legal() == {"top settlers", "top stewards", "top advocates"}
    play("top stewards", "top settlers")
    assert pond(play) == ["stewards", "settlers", "advocates", "militias"]
    assert play.state.discards == (FOX,)
    assert play.legal("leader")


def test_f59_the_order_is_asked_before_anything_else_is_discarded():
    supporters = ["settlers", "stewards", FOX, FOX2, FOX3, RABBIT, RABBIT2, "root_tea_rabbit"]
    rebels = alliance(base=7, supporters=supporters)
    play = daylight(marquise(warriors={7: 2}), rebels, frogs(7), next_dice=[(0, 0)])
    play("battle 7 alliance", "top settlers")
    assert pond(play) == ["settlers", "stewards"]
    assert play.legal("discard")


def test_f47_neither_the_tinker_nor_informants_reach_the_pond():
    table = {"discard": ["ambush_mouse"]}
    lily = frogs(7, pond=["settlers", "ambush_frog"])
    play = daylight(vagabond(character="tinker", place=7), lily, marquise(), **table)
    assert play.legal("labor") == {"labor ambush_mouse"}
    play = evening(marquise(crafted=["informants"]), lily, cards="exiles", **table)
    assert play.legal() == {"inform ambush_mouse", "skip"}
    assert play("skip").legal() == {"pond ambush_frog", "skip"}


def test_f32_the_frog_ambush_needs_a_frog_clearing():
    def attacked(clearing):
        me = frogs((), 7, warriors={7: 1, 11: 1}, hand=["ambush_frog"])
        return daylight(marquise(warriors={7: 3, 11: 3}), me)(f"battle {clearing} diaspora")

    assert attacked(11).legal() == {"skip"}
    assert told(attacked(7)("ambush ambush_frog"), "Marquise lost 2 warriors in 7") == 1


def test_f33_as_a_counter_it_goes_to_the_bottom():
    me = frogs((), 7, warriors={7: 1}, hand=["ambush_bird"], pond=["settlers"])
    play = daylight(marquise(warriors={7: 3}, hand=["ambush_frog"]), me, next_dice=[(0, 0)])
    play("battle 7 diaspora", "ambush ambush_bird", "ambush ambush_frog")
    assert pond(play) == ["settlers", "ambush_frog"]


def test_f33_f72_a_draw_an_ambush_and_a_hand_limit():
    me = frogs([7, 11], warriors={7: 2}, hand=["ambush_frog"], pond=["militias", "settlers"])
    cats = marquise(warriors={7: 2}, hand=["stewards", *FIVE[1:]])
    play = evening(me, cats, lizards(), next_cards=[FOX])("done", "pond settlers")
    assert play.diaspora.hand == ("ambush_frog", FOX, "settlers")
    play("battle 7 diaspora", "ambush ambush_frog", "skip", "done", "skip", "discard stewards")
    assert (pond(play), play.lizards.lost_souls) == (["stewards", "militias", "ambush_frog"], ())


def test_f62_frog_dominance_is_available_at_once_for_a_frog_or_bird_card():
    me = frogs(hand=["dominance_frog"], warriors={1: 1})
    play = daylight(me, marquise(hand=[FOX, BIRD, "settlers"]), lizards())("provoke 7")
    assert (play.state.available, play.lizards.lost_souls, pond(play)) == (
        ("dominance_frog",),
        (),
        [],
    )
    play("done", "claim dominance_frog")
    assert play.legal() == {f"spend {BIRD}", "spend settlers"}


# Card backs


def backs_scene(top=FOX):
    rivals = marquise(hand=["settlers", "militias", MOUSE]), alliance(supporters=["stewards", BIRD])
    return daylight(frogs(warriors={1: 1}, hand=[RABBIT]), *rivals, next_cards=[top])


PILES = hand_of("marquise"), Where("supporters", "alliance"), hand_of("diaspora")


@pytest.mark.parametrize(("top", "is_frog"), [(FOX, False), ("advocates", True)])
def test_f38_everybody_counts_the_frog_cards_and_sees_the_back_of_the_deck(top, is_frog):
    known = backs_scene(top).table.view(None).known
    assert ([known.marked_in(it) for it in PILES], known.top_is_marked) == ([2, 1, 0], is_frog)
    assert known.players["marquise"].hand == ("?",) * 3


def test_f38_every_draw_has_the_back_that_was_shown():
    options = ROOT.options_type(("marquise", "eyrie", "diaspora"))
    shown = set()

    def check(state):
        if state.round and state.actor in state.players and state.stack[-1].opens_action:
            assert state.top_is_marked is not None
        if state.stack and isinstance(state.stack[-1], Draw) and state.top_is_marked is not None:
            drawn = ROOT.roll(state, Chance(state.draws))
            assert (SUIT[drawn.card] == "frog") == state.top_is_marked
            wrong = [it for it in state.deck if (SUIT[it] == "frog") != state.top_is_marked]
            assert all(ROOT.objection(state, Drawn(it)) for it in wrong[:1])
            shown.add(TopBack(state.top_is_marked))

    invariants.play(options, 0, invariants.Coverage(), check)
    assert len(shown) == 2


@pytest.mark.parametrize("seed", range(5))
def test_f38_a_guess_at_the_hidden_cards_keeps_to_their_backs(seed):
    view = backs_scene().table.view("diaspora")
    guess = sample_hidden(view, Chance(seed).stream("guess"))
    invariants.check_cards(guess)
    assert view_of(guess, "diaspora") == view


@pytest.mark.parametrize("source", [DECK, *PILES[:1]])
def test_f38_a_what_if_keeps_to_their_backs(source):
    play = backs_scene("advocates")
    draws = PossibleDraws(play.table.view("diaspora").known, source, [])
    suits = {SUIT[card] for card in draws.cards()}
    assert suits == ({"frog"} if source == DECK else {"frog", "fox", "rabbit", "mouse", "bird"})
    drawn = draws.drawing("companions", Chance(0).stream("what if"))
    dealt = {seat: sorted(SUIT[it] == "frog" for it in cards) for seat, _, cards in drawn.redealt}
    assert dealt == {"marquise": [False, True, True], "alliance": [False, True]}


def test_f38_the_news_tells_of_a_frog_back_and_of_nothing_more():
    drawn = ["settlers", FOX, "militias"]
    play = evening(frogs([1, 2, 3, 4]), idle_cats(), next_cards=drawn)
    assert told(play, "Diaspora drew a frog card.", "marquise") == 2
    assert told(play, "Diaspora drew a card.", "marquise") == 1
    lines = [it.text for it in news(play.table.story("marquise"), "marquise")]
    assert "Diaspora: drew 2 frog cards and 1 other card" in lines


def test_f38_a_frog_back_is_seen_as_it_changes_hands():
    cats = marquise(warriors={7: 1}, hand=["settlers"])
    play = daylight(cats, frogs((), 7, warriors={7: 2}), lizards())("negotiate 7")
    assert told(play, "Marquise gave a frog card to the Diaspora.", "lizards") == 1
