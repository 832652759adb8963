"""The older factions and cards among enclaves, on Autumn (F39 to F50, F60)."""

import pytest

from engine.root.factions.eyrie.forecast import Verdict, outlook
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    alliance,
    birdsong,
    corvids,
    daylight,
    diaspora,
    duchy,
    evening,
    eyrie,
    hundreds,
    keepers,
    lizards,
    marquise,
    raiders,
    riverfolk,
    vagabond,
    warriors,
)

FROG, FROG2 = "settlers", "agitators"
"""Each costs one frog."""


def peaceful(*sites, **keys):
    return diaspora(peaceful_enclave=list(sites), **keys)


def militant(*sites, **keys):
    return diaspora(militant_enclave=list(sites), **keys)


def cards_of(play, verb):
    return {text.split()[-1] for text in play.legal(verb)}


MATCHES = [(diaspora(), {FOX}), (peaceful(8), {FOX, FROG}), (militant(8), {FROG})]


@pytest.mark.parametrize(("frogs", "cards"), MATCHES)
def test_f39_field_hospitals_go_by_the_current_suits(frogs, cards):
    cats = marquise(keep=1, warriors={8: 1}, hand=[FOX, FROG, MOUSE])
    play = daylight(raiders(warriors={8: 1}), cats, frogs, next_dice=[(1, 0)])
    assert cards_of(play("battle 8 marquise", "skip"), "spend") == cards


@pytest.mark.parametrize(("frogs", "cards"), MATCHES)
def test_f39_outrage_goes_by_the_current_suits(frogs, cards):
    cats = marquise(warriors={4: 1}, hand=[FOX, FROG, MOUSE])
    play = daylight(cats, alliance(sympathy=8), frogs)("march", "move 1 4 8")
    assert cards_of(play, "give") == cards


@pytest.mark.parametrize(("frogs", "cards"), MATCHES)
def test_f39_aid_goes_by_the_current_suits(frogs, cards):
    pawn = vagabond(place=8, hand=[FOX, FROG, MOUSE])
    play = daylight(pawn, marquise(warriors={8: 1}), frogs)
    assert cards_of(play, "aid") == cards


@pytest.mark.parametrize(
    ("frogs", "suits"), [(peaceful(8), {"fox", "frog"}), (militant(8), {"frog"})]
)
def test_f39_an_ambush_goes_by_the_current_suits(frogs, suits):
    cats = marquise(warriors={8: 1}, hand=["ambush_fox", "ambush_frog"])
    play = daylight(raiders(warriors={8: 1}), cats, frogs)("battle 8 marquise")
    assert cards_of(play, "ambush") == {f"ambush_{suit}" for suit in suits}


@pytest.mark.parametrize(("frogs", "is_fox"), [(peaceful(8), True), (militant(8), False)])
def test_f39_only_a_militant_enclave_hides_a_clearing_from_rules_that_name_its_suit(frogs, is_fox):
    pawn = vagabond(place=8, items=["boot", "tea"], quests=["errand_fox"])
    assert bool(daylight(pawn, frogs).legal("quest")) == is_fox

    cats = marquise(warriors={1: 1, 6: 1, 8: 1}, dominance="dominance_fox")
    assert bool(birdsong(cats, eyrie(), frogs).state.outcome) == is_fox

    cats = marquise(workshop=[1, 6, 12], hand=["favor_of_the_foxes"])
    play = daylight(cats, eyrie(warriors={8: 1}), frogs)("craft favor_of_the_foxes")
    assert (not play.eyrie.warriors[8]) == is_fox

    play = birdsong(lizards(acolytes=2, outcast="fox"), marquise(warriors={8: 1}), frogs)
    assert bool(play.legal("convert")) == is_fox

    rats = hundreds(mob=7, warlord=2, next_mob_rolls=["fox"])
    play = birdsong(rats, frogs)
    assert (8 in play.hundreds.sites["mob"] or any("8" in it for it in play.legal())) == is_fox


def test_f39_a_frog_card_in_the_decree_needs_an_enclave_and_is_no_bird():
    birds = eyrie(leader="commander", score=5, roost=[3, 8], decree={"recruit": [FROG]})
    play = daylight(birds, peaceful(8))
    assert warriors(play.eyrie) == {8: 1}
    assert daylight(birds, peaceful(4)).eyrie.score == 3


def test_f39_the_eyrie_pick_between_a_clearings_two_suits():
    birds = eyrie(leader="commander", roost=[8, 1], decree={"recruit": [FOX, FROG]})
    play = daylight(birds, peaceful(8))("recruit 8")
    assert play.legal() == {"resolve fox", "resolve frog"}
    view = play.table.view("eyrie")
    assert view.question.obvious(view.known, view.me) is None


def test_f71_the_forecast_does_not_call_lost_what_negotiations_could_keep():
    birds = eyrie(leader="builder", roost=12, decree={"recruit": [FOX]}, hand=[MOUSE])
    known = daylight(birds, militant(12, warriors={12: 3})).table.view("eyrie").known
    assert outlook(known, known.players["eyrie"]).verdict is not Verdict.LOST


def test_f3_a_crafting_piece_pays_with_one_of_its_clearings_suits():
    hand = ["anvil", FROG]
    for frogs, cards in ((peaceful(8), set(hand)), (militant(8), {FROG})):
        assert cards_of(daylight(marquise(workshop=8, hand=hand), frogs), "craft") == cards


def test_c47_a_piece_that_has_crafted_stays_used_when_its_enclave_turns():
    play = daylight(alliance(sympathy=8, hand=[FROG, "anvil"]), militant(8))
    play(f"craft {FROG}", "negotiate 8")
    assert play.state.suits[8] == "fox/frog"
    assert not play.legal("craft")


def test_f40_no_revolt_is_possible_under_a_militant_enclave():
    play = birdsong(alliance(sympathy=8, supporters=[FROG, FROG2, BIRD]), militant(8))
    assert "no base matches" in play.refusal("revolt 8")


def test_f40_f41_a_revolt_mixes_suits_and_counts_once_the_enclaves_have_turned():
    """It removes the enclave in 8, so the one in 6 turns Militant, and 6 is no longer a fox."""
    rebels = alliance(sympathy=[1, 6, 8], supporters=[FOX, FROG])
    play = birdsong(rebels, peaceful(6, 8))("revolt 8")
    assert (play.alliance.bases(play.state), play.state.suits[6]) == ([(8, "fox")], "frog")
    assert warriors(play.alliance) == {8: 2}


@pytest.mark.parametrize(("frogs", "kept"), [(peaceful(8), {MOUSE}), (militant(8), {MOUSE, FOX})])
def test_f40_a_lost_base_costs_the_supporters_that_match_its_clearing_now(frogs, kept):
    rebels = alliance(base=8, supporters=[FOX, FROG, MOUSE, BIRD])
    play = daylight(raiders(warriors={8: 1}), rebels, frogs, next_dice=[(0, 0)])
    assert set(play("battle 8 alliance").alliance.supporters) == kept


def test_f40_a_base_under_a_militant_enclave_is_still_on_the_map():
    rebels = alliance(base=8, sympathy=1, supporters=[FOX, FOX2])
    assert "fox base is on the map" in birdsong(rebels, militant(8)).refusal("revolt 1")


def test_f42_f43_a_frog_card_recruits_at_any_enclave_and_builds_at_a_peaceful_one():
    frogs = diaspora(peaceful_enclave=8, militant_enclave=7)
    play = daylight(lizards(warriors={7: 1, 8: 1}, hand=[FROG, MOUSE]), frogs)
    assert {it for it in play.legal("recruit") if FROG in it} == {
        f"recruit 7 {FROG}",
        f"recruit 8 {FROG}",
    }
    assert play.legal("build") == {f"build 8 {FROG}"}
    assert "no garden matches" in play.refusal(f"build 7 {FROG}")
    assert "no frog gardens" in play.refusal(f"score {FROG}")
    assert play(f"build 8 {FROG}").lizards.sites["fox_garden"] == (8,)


@pytest.mark.parametrize(("outcast", "cards"), [("fox", {FROG}), ("mouse", set())])
def test_f42_a_garden_of_the_outcast_pays_with_its_clearings_suits(outcast, cards):
    cult = lizards(fox_garden=8, outcast=outcast, hand=["anvil", FROG])
    play = evening(cult, militant(8, hand=[MOUSE]))
    assert cards_of(play, "craft") == cards


def test_f43_gardens_under_a_militant_enclave_still_score():
    play = daylight(lizards(fox_garden=[8, 8], hand=[FOX]), militant(8))
    assert play(f"score {FOX}").lizards.score == 2


def test_f44_a_post_takes_a_peaceful_clearings_own_suit_and_pays_no_frog():
    otters = riverfolk(warriors={7: 1, 8: 1}, funds=["riverfolk"] * 4, hand=[FROG])
    play = daylight(otters, diaspora(peaceful_enclave=8, militant_enclave=7))
    assert "no post matches" in play.refusal("post 7")
    assert play("post 8").riverfolk.sites["fox_post"] == (8,)
    assert not play.legal("craft")


@pytest.mark.parametrize("card", [FROG, BIRD])
def test_f47_the_corvids_recruit_in_every_enclave_clearing(card):
    play = birdsong(corvids(hand=[card]), diaspora(peaceful_enclave=8, militant_enclave=7))
    assert warriors(play(f"recruit frog {card}").corvids) == {7: 1, 8: 1}


def test_f47_frog_cannot_be_named_in_a_game_without_it():
    play = birdsong(corvids(hand=[BIRD]), marquise())
    assert "no frog clearing" in play.refusal(f"recruit frog {BIRD}")


def test_f47_a_clearing_of_two_suits_backs_one_card_of_a_sway():
    for held, can_sway in (({8: 2}, False), ({8: 1, 1: 1}, True)):
        play = daylight(duchy(warriors=held, hand=[FOX, FROG]), peaceful(8))("done")
        assert bool(play.legal("sway")) == can_sway


@pytest.mark.parametrize(("frogs", "is_kept"), [(peaceful(7, 8), True), (peaceful(7), False)])
def test_f48_a_recovery_counts_the_ruled_clearings_that_share_a_suit(frogs, is_kept):
    site = {"figure_tablet_waystation": 8, "figure_3": 8, "warriors": {1: 1, 7: 1}}
    knights = keepers(forests={}, retinue={"recover": [FOX]}, **site)
    play = daylight(knights, frogs)("recover 8 figure_3")
    assert (FOX not in play.state.discards) == is_kept


def test_f50_lm23_a_militant_enclave_covers_no_suit_that_a_landmark_adds():
    landmarks = {"foxburrow": 8, "mousehold": 1, "lost_city": 10}
    suits = daylight(marquise(), militant(1, 8, 10), landmarks=landmarks).state.suits
    assert (suits[8], suits[1], suits[10]) == ("fox/frog", "mouse/frog", "fox/rabbit/mouse/frog")


def test_f60_an_enclave_removed_in_the_same_batch_no_longer_counts():
    cats = marquise(keep=1, warriors={8: 1}, hand=[FOX2, FROG])
    rebels = alliance(sympathy=8, supporters=[FOX, BIRD])
    play = birdsong(rebels, cats, peaceful(8))("revolt 8")
    while play.to_act == "alliance":
        play(min(play.legal("next")))
    assert cards_of(play, "spend") == {FOX2}
