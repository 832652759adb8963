import pytest

from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    BIRD3,
    FOX,
    FOX2,
    FOX3,
    MOUSE,
    MOUSE2,
    MOUSE3,
    RABBIT,
    RABBIT2,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    marquise,
    new_game,
    prompt,
    targets,
    told,
    vagabond,
    warriors,
)

FIVE = [MOUSE, MOUSE2, MOUSE3, RABBIT, RABBIT2]
TEN_CLEARINGS = [1, 5, 2, 6, 3, 7, 8, 4, 9, 12]
"""Each is next to the one before."""


def test_a1_a5_setup_is_three_supporters_and_an_empty_map():
    rebels = new_game("marquise", "eyrie", "alliance")(
        "place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5", "leader despot"
    ).alliance
    assert (len(rebels.supporters), len(rebels.hand), rebels.officers) == (3, 3, 0)
    assert (rebels.supply, rebels.left("sympathy"), rebels.left("base")) == (10, 10, 3)


@pytest.mark.parametrize(
    ("placed", "cost", "points"),
    list(
        zip(range(10), [1, 1, 1, 2, 2, 2, 3, 3, 3, 3], [0, 1, 1, 1, 2, 2, 3, 4, 4, 4], strict=True)
    ),
)
def test_a2_a12_sympathy_costs_and_scores_by_its_track(placed, cost, points):
    birds = [BIRD, BIRD2, BIRD3, "armorers"]
    play = birdsong(alliance(sympathy=TEN_CLEARINGS[:placed], supporters=birds), marquise())
    play(f"spread {TEN_CLEARINGS[placed]}", *[f"spend {card}" for card in birds[:cost]])
    assert (len(play.alliance.supporters), play.alliance.score) == (4 - cost, points)
    assert play.alliance.left("sympathy") == 9 - placed


@pytest.mark.parametrize("bases", range(4))
def test_a3_a18_each_base_draws_a_card(bases):
    assert len(evening(alliance(base=[1, 2, 3][:bases]), idle_cats()).alliance.hand) == 1 + bases


def test_a18_they_discard_down_to_five_not_counting_supporters():
    play = evening(alliance(hand=FIVE, supporters=[FOX]), idle_cats())(f"discard {MOUSE}")
    assert (len(play.alliance.hand), play.to_act) == (5, "marquise")


def test_a4_a12_sympathy_spreads_next_door_one_to_a_clearing():
    play = birdsong(alliance(sympathy=[1, 5], supporters=[BIRD]), marquise())
    assert targets(play, "spread") == {2, 9, 10}
    assert "(A4)" in play.refusal("spread 5")
    assert "not next to" in play.refusal("spread 12")


def test_a12_a20_a_token_must_be_left():
    keys = {"sympathy": TEN_CLEARINGS, "warriors": {11: 1}, "officers": 1}
    play = birdsong(alliance(supporters=[BIRD, BIRD2, BIRD3], **keys), marquise())
    assert "All your sympathy" in play.refusal("spread 11")
    assert "All your sympathy" in evening(alliance(**keys), marquise()).refusal("organize 11")


def test_a6_they_take_the_higher_die_only_in_defence():
    cats, rebels = marquise(warriors={8: 4}), alliance(warriors={8: 4}, officers=2)
    play = daylight(cats, rebels, next_dice=[(3, 1)])("battle 8 alliance")
    assert (play.marquise.warriors[8], play.alliance.warriors[8]) == (1, 3)
    play = evening(rebels, cats, next_dice=[(3, 1)])("battle 8 marquise")
    assert (play.marquise.warriors[8], play.alliance.warriors[8]) == (1, 3)


def test_a7_supporters_and_the_hand_do_not_stand_in_for_each_other():
    rebels = alliance(sympathy=1, base=1, supporters=["anvil"], hand=[RABBIT])
    play = birdsong(rebels, marquise())
    assert play.legal() == {"done"}
    assert play("done").legal() == {f"mobilize {RABBIT}", "done"}
    thief = daylight(vagabond(place=1), alliance(sympathy=1, supporters=[FOX]))
    assert not thief.legal("steal")


def test_a7_c12_others_see_only_how_many_supporters_there_are():
    one, other = (
        birdsong(alliance(sympathy=1, supporters=[it]), marquise()) for it in (FOX, RABBIT)
    )
    assert (one.legal(), other.legal()) == ({"done"}, {"spread 5", "spread 10", "done"})
    assert one.table.view("marquise") == other.table.view("marquise")
    assert one.table.view("alliance").me.supporters == (FOX,)


@pytest.mark.parametrize(("base", "kept"), [([], False), ([1], True)])
def test_a8_a15_a27_a_sixth_supporter_needs_a_base(base, kept):
    play = daylight(alliance(base=base, supporters=FIVE, hand=[FOX, FOX2]), marquise())
    assert ("discarded" in prompt(play)) != kept
    play(f"mobilize {FOX}")
    assert (FOX in play.alliance.supporters, FOX in play.state.discards) == (kept, not kept)
    assert play.alliance.hand == (FOX2,)


def test_a15_c13_a_mobilized_card_is_secret():
    play = daylight(alliance(hand=["anvil", FOX]), marquise())("mobilize anvil")
    assert (told(play, "Anvil", "alliance"), told(play, "Anvil", "marquise")) == (1, 0)


def trespass(hand, supporters=()):
    rebels = alliance(sympathy=[5, 2], supporters=supporters)
    play = daylight(marquise(warriors={1: 3}, hand=hand), rebels, eyrie(), next_cards=["anvil"])
    return play("march", "move 3 1 5")


def test_a9_c13_the_offender_picks_a_matching_card_in_secret():
    play = trespass([RABBIT, BIRD, FOX])
    assert play.legal() == {f"give {RABBIT}", f"give {BIRD}"}
    assert "does not match rabbit" in play.refusal(f"give {FOX}")
    play(f"give {RABBIT}")
    assert play.alliance.supporters == (RABBIT,)
    assert [told(play, "Bake Sale", it) for it in ("marquise", "alliance", "eyrie")] == [1, 1, 0]


def test_a9_c13_with_no_match_they_see_the_hand_and_draw():
    play = trespass([FOX])
    assert (play.alliance.supporters, play.marquise.hand) == (("anvil",), (FOX,))
    assert [told(play, "Foxfolk Steel", it) for it in ("alliance", "eyrie")] == [1, 0]
    assert [told(play, "Anvil", it) for it in ("alliance", "marquise")] == [1, 0]


def test_a27_outrage_costs_the_card_even_with_the_pile_full():
    play = trespass([BIRD], FIVE)
    assert (play.marquise.hand, play.state.discards) == ((), (BIRD,))


def test_a25_each_move_of_a_march_is_one_outrage():
    play = trespass([RABBIT, MOUSE])(f"give {RABBIT}")
    assert play.alliance.supporters == (RABBIT,)
    play("move 3 5 2")
    assert play.alliance.supporters == (RABBIT, MOUSE)


def test_a25_a26_a_favor_is_one_outrage_for_each_token():
    cats = marquise(workshop=[8, 8, 6], hand=["favor_of_the_foxes"])
    play = daylight(cats, alliance(sympathy=[1, 6, 8, 12, 5]))("craft favor_of_the_foxes")
    play("next outrage 12", "next outrage 1", "next outrage 6")
    assert (len(play.alliance.supporters), play.alliance.sites["sympathy"]) == (4, (5,))


def test_a26_placing_and_leaving_cause_no_outrage():
    play = daylight(marquise(recruiter=5, hand=[RABBIT]), alliance(sympathy=5))
    play("muster", "build sawmill 5", "march", "move 1 5 1", "done")
    assert not told(play, "Outrage")


def test_a26_their_own_warriors_cause_none_even_behind_the_vagabond():
    friend = vagabond(place=1, relationships={"alliance": "allied"})
    play = daylight(friend, alliance(sympathy=5, warriors={1: 1}))("walk 5", "bring 1 alliance")
    assert (warriors(play.alliance), told(play, "Outrage")) == ({5: 1}, 0)


def test_a26_a_defender_who_removes_sympathy_causes_outrage():
    rebels = alliance(sympathy=8, warriors={8: 1}, officers=2)
    play = evening(rebels, marquise(warriors={8: 3}, hand=[FOX]), next_dice=[(2, 2)])
    play("battle 8 marquise", "skip")
    assert play.alliance.supporters == (FOX,)


def stormed(hand=(), **keys):
    cats = marquise(warriors={8: 3}, hand=hand)
    return daylight(cats, alliance(**keys), next_dice=[(3, 3)])("battle 8 alliance")


@pytest.mark.parametrize(("officers", "left"), [(0, 0), (1, 0), (3, 1), (4, 2)])
def test_a10_a_lost_base_takes_its_supporters_and_half_the_officers(officers, left):
    rebels = stormed(
        base=[8, 3], supporters=[FOX, BIRD, "codebreakers", *FIVE], officers=officers
    ).alliance
    assert sorted(rebels.supporters) == sorted(["codebreakers", *FIVE])
    assert (rebels.officers, rebels.supply, rebels.left("base")) == (left, 10 - left, 2)


def test_a10_with_no_base_left_they_choose_five_supporters_to_keep():
    play = stormed(base=8, supporters=[FOX, "codebreakers", *FIVE])
    assert (play.to_act, len(play.legal("discard"))) == ("alliance", 6)
    assert "(A10)" in play.refusal(f"discard {FOX}")
    play("discard codebreakers")
    assert sorted(play.alliance.supporters) == sorted(FIVE)


def test_a11_a23_a_revolt_clears_the_clearing_and_founds_a_base():
    rebels = alliance(sympathy=[12, 8, 7], supporters=[FOX, BIRD, MOUSE])
    cats = marquise(warriors={12: 3, 8: 1}, sawmill=12, wood=[12, 12])
    play = birdsong(rebels, cats, eyrie(warriors={12: 1}))
    assert targets(play, "revolt") == {7, 8, 12}
    assert "not sympathetic" in play.refusal("revolt 1")
    play("revolt 12", f"spend {FOX}", f"spend {BIRD}")
    assert (warriors(play.marquise), play.marquise.holdings, play.eyrie.troops) == ({8: 1}, 0, 0)
    assert (play.alliance.score, play.alliance.sites["base"]) == (3, (12,))
    assert (warriors(play.alliance), play.alliance.officers, play.alliance.supply) == (
        {12: 2},
        1,
        7,
    )
    assert (play.state.ruins >> 12 & 1, play.state.free_slots[12]) == (1, 0)
    assert "you have 1" in play.refusal("revolt 7")


def test_a11_a21_they_revolt_again_only_in_another_suit():
    rebels = alliance(sympathy=[12, 8, 7], supporters=[FOX, FOX2, BIRD, BIRD2])
    play = birdsong(rebels, marquise())("revolt 8", f"spend {FOX}", f"spend {FOX2}")
    assert "(A21)" in play.refusal("revolt 12")
    assert play("revolt 7").alliance.sites["base"] == (7, 8)


@pytest.mark.parametrize(("cats", "birds", "cost"), [(2, 2, 1), (3, 0, 2), (3, 3, 2)])
def test_a13_three_warriors_of_one_other_player_add_one(cats, birds, cost):
    rebels = alliance(warriors={8: 3}, supporters=[FOX, FOX2, FOX3])
    play = birdsong(rebels, marquise(warriors={8: cats}), eyrie(warriors={8: birds}))
    play("spread 8", *[f"spend {card}" for card in (FOX, FOX2)[:cost]])
    assert (play.alliance.sites["sympathy"], len(play.alliance.supporters)) == ((8,), 3 - cost)


def test_a14_new_sympathy_crafts_the_same_turn():
    play = birdsong(alliance(supporters=[FOX], hand=["anvil", MOUSE]), marquise())
    play("spread 8", f"mobilize {MOUSE}", "craft anvil")
    assert play.alliance.items == ("hammer",)


def test_a16_training_takes_a_card_matching_a_base():
    play = daylight(alliance(base=8, hand=[FOX, BIRD, MOUSE]), marquise())
    assert play.legal("train") == {f"train {FOX}", f"train {BIRD}"}
    play(f"train {FOX}", f"train {BIRD}")
    assert (play.alliance.officers, play.alliance.supply, play.state.discards) == (
        2,
        8,
        (FOX, BIRD),
    )
    assert not daylight(alliance(hand=[BIRD]), marquise()).legal("train")


def test_a17_each_officer_gives_one_operation_and_stays():
    rebels = alliance(base=8, sympathy=8, warriors={8: 1}, officers=4)
    play = evening(rebels, idle_cats(warriors={7: 1}), next_dice=[(0, 0)])
    assert targets(play, "recruit") == {8}
    play("recruit 8", "move 2 8 7", "battle 7 marquise", "skip", "organize 7")
    assert (warriors(play.alliance), play.alliance.sites["sympathy"]) == ({7: 1}, (7, 8))
    assert (play.alliance.officers, play.alliance.supply, play.to_act) == (4, 5, "marquise")


def test_a19_a_spread_ends_revolts_and_counts_for_the_next_spread():
    rebels = alliance(sympathy=[1, 9], supporters=[FOX, FOX2, RABBIT, MOUSE, MOUSE2])
    play = birdsong(rebels, marquise())("spread 5", f"spend {RABBIT}")
    assert "(A19)" in play.refusal("revolt 1")
    play("spread 2", f"spend {MOUSE}", f"spend {MOUSE2}")
    assert play.alliance.sites["sympathy"] == (1, 2, 5, 9)


def test_a20_organize_is_free_and_ignores_distance_and_martial_law():
    rebels = alliance(sympathy=1, warriors={1: 1, 7: 1}, officers=2, supporters=[MOUSE])
    play = evening(rebels, marquise(warriors={7: 3}))
    assert targets(play, "organize") == {7}
    play("organize 7")
    assert (play.alliance.score, play.alliance.supporters) == (1, (MOUSE,))


@pytest.mark.parametrize(
    ("supply", "placed", "officers"), [(0, 0, 0), (1, 1, 0), (2, 2, 0), (3, 2, 1)]
)
def test_a22_a_short_supply_serves_the_clearing_first(supply, placed, officers):
    rebels = alliance(
        sympathy=[8, 1], warriors={3: 10 - supply}, supporters=[FOX, FOX2], hand=[BIRD]
    )
    play = birdsong(rebels, marquise())("revolt 8")
    assert (play.alliance.warriors[8], play.alliance.officers) == (placed, officers)
    assert (play.alliance.sites["base"], play.legal("train")) == ((8,), set())


def test_a22_recruit_needs_a_warrior_in_supply():
    assert not evening(alliance(base=8, warriors={8: 9}, officers=1), marquise()).legal("recruit")


def test_a24_lost_sympathy_lowers_the_track_and_leaves_the_base():
    rebels = alliance(base=8, sympathy=[8, 7, 3], supporters=[RABBIT])
    play = daylight(marquise(warriors={8: 1}, hand=[FOX, MOUSE]), rebels, next_dice=[(0, 0)])
    play("battle 8 alliance", "lose sympathy", f"give {FOX}", "done")
    assert play.alliance.sites == {"base": (8,), "sympathy": (3, 7)}
    play("spread 8", f"spend {FOX}")
    assert (play.alliance.score, play.alliance.supporters) == (1, (RABBIT,))


@pytest.mark.parametrize(
    ("first", "supporters", "saved"),
    [("base", [], True), ("outrage", [], False), ("base", FIVE, False)],
)
def test_a28_they_order_a_lost_base_and_outrage(first, supporters, saved):
    play = stormed([FOX], base=8, sympathy=8, supporters=supporters)
    assert (play.to_act, play.legal()) == ("alliance", {"next base 8", "next outrage 8"})
    assert (FOX in play(f"next {first} 8").alliance.supporters) == saved


def test_a28_after_a_favor_the_current_player_orders_them():
    cats = marquise(workshop=[8, 8, 6], hand=["favor_of_the_foxes"])
    play = daylight(cats, alliance(base=1, sympathy=1))("craft favor_of_the_foxes")
    assert (play.to_act, play.legal()) == ("marquise", {"next base 1", "next outrage 1"})


def test_a29_guerrilla_war_holds_with_no_warrior():
    play = daylight(marquise(warriors={8: 3}), alliance(base=8, sympathy=8), next_dice=[(3, 0)])
    play("battle 8 alliance", "lose sympathy")
    assert (play.alliance.sites["base"], play.marquise.warriors[8]) == ((8,), 3)


def test_a30_officers_lost_in_the_evening_cut_it_short():
    rebels = alliance(base=8, warriors={8: 1, 3: 1}, officers=3)
    play = evening(rebels, marquise(warriors={8: 3}), next_dice=[(2, 2)])("battle 8 marquise")
    assert (play.alliance.officers, play.to_act) == (1, "marquise")
