"""The Lost City and the three towns, on Autumn."""

import pytest

from engine.game import Refusal
from engine.root.factions.eyrie.forecast import Verdict, outlook
from engine.root.factions.vagabond.quests import quests_here
from engine.root.game import Options
from engine.root.model.suits import most_pairs, still_activated
from engine.root.public import as_json
from tests.engine.root.playing import ROOT, Play
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    alliance,
    birdsong,
    corvids,
    daylight,
    duchy,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    keepers,
    lizards,
    marquise,
    prompt,
    raiders,
    riverfolk,
    targets,
    vagabond,
    warriors,
)

CITY = {"landmarks": {"lost_city": 10}}
"""Its own suit is rabbit."""
BURROW = {"landmarks": {"foxburrow": 1}}
HOLD = {"landmarks": {"mousehold": 2}}
TOWN = {"landmarks": {"rabbittown": 4}}


def verdict(play):
    known = play.table.view("eyrie").known
    return outlook(known, known.players["eyrie"]).verdict


def test_lm19_the_city_has_three_suits_and_keeps_its_own():
    play = daylight(idle_cats(), eyrie(), **CITY)
    assert play.state.suits[10] == "fox/rabbit/mouse"
    clearing = as_json(play.table.view(None))["clearings"]["10"]
    assert (clearing["suit"], clearing["suits"]) == ("rabbit", ("fox", "rabbit", "mouse"))


def test_json_has_no_suits_key_where_no_rule_changes_one():
    play = daylight(idle_cats(), eyrie())
    assert "suits" not in as_json(play.table.view(None))["clearings"]["10"]


def test_lm36_two_workshops_at_the_city_pay_for_either_card_but_not_both():
    cats = marquise(workshop=[11, 11], hand=[FOX, RABBIT])
    play = daylight(cats, eyrie(), landmarks={"lost_city": 11})
    assert play.legal("craft") == {f"craft {FOX}", f"craft {RABBIT}"}
    assert not play(f"craft {FOX}").legal("craft")


def test_lm19_a_plain_piece_is_used_before_one_with_more_suits():
    play = daylight(marquise(workshop=[1, 10], hand=["anvil", "smugglers_trail"]), eyrie(), **CITY)
    assert play("craft anvil").marquise.activated == ("fox",)


def test_lm19_the_crafter_picks_between_pieces_of_different_suits():
    cats = marquise(workshop=[5, 2], hand=["anvil", MOUSE])
    play = daylight(cats, eyrie(), landmarks={"lost_city": 5, "foxburrow": 2})
    assert play("craft anvil").marquise.activated == ("fox/mouse",)
    cats = marquise(workshop=[3, 2], hand=["a_visit_to_friends", MOUSE])
    play = daylight(cats, eyrie(), landmarks={"foxburrow": 3, "rabbittown": 2})
    assert play("craft a_visit_to_friends").legal() == {
        "activate fox/rabbit",
        "activate rabbit/mouse",
    }
    assert play("activate mouse/rabbit").marquise.activated == ("rabbit/mouse",)


def test_lm19_a_garden_at_the_city_crafts_in_any_suit_but_only_as_the_outcast():
    for outcast, crafts in (("mouse", {"craft anvil"}), ("fox", set())):
        cult = lizards(mouse_garden=10, outcast=outcast, hand=["anvil"])
        assert evening(cult, idle_cats(), **CITY).legal("craft") == crafts


def test_lm20_any_ambush_fits_and_any_other_answers_it():
    birds = raiders(warriors={10: 3}, hand=["ambush_fox"])
    play = daylight(birds, marquise(warriors={10: 1}, hand=["ambush_mouse"]), **CITY)
    play("battle 10 marquise", "ambush ambush_mouse")
    assert any("ambush_fox" in it for it in play.legal())


def test_lm20_any_card_serves_for_outrage():
    cats = marquise(warriors={1: 1}, hand=[FOX, MOUSE])
    play = daylight(cats, alliance(sympathy=10), **CITY)("march", "move 1 1 10")
    assert play.legal() == {f"give {FOX}", f"give {MOUSE}"}


def test_lm20_the_cult_builds_a_garden_of_any_suit():
    play = daylight(lizards(warriors={10: 1}, hand=[FOX]), idle_cats(), **CITY)(f"build 10 {FOX}")
    assert len(play.legal("place")) == 3
    assert "a fox, rabbit or mouse garden" in play.refusal("place fox_garden 1")
    assert play("place mouse_garden 10").lizards.sites["mouse_garden"] == (10,)


def test_lm37_the_city_backs_one_card_of_a_sway():
    for held, can_sway in (({10: 2}, False), ({10: 1, 1: 1}, True)):
        play = daylight(duchy(warriors=held, hand=[FOX, MOUSE]), idle_cats(), **CITY)("done")
        assert bool(play.legal("sway")) == can_sway


def test_lm21_a_revolt_takes_mixed_supporters_and_counts_by_the_chosen_base():
    rebels = alliance(sympathy=[1, 6, 10], supporters=[FOX, MOUSE])
    play = birdsong(rebels, idle_cats(), **CITY)("revolt 10")
    assert play.legal() == {"base fox", "base rabbit", "base mouse"}
    play("base fox")
    assert play.alliance.bases(play.state) == [(10, "fox")]
    assert warriors(play.alliance) == {10: 3}


def test_lm21_with_no_free_slot_the_rest_of_a_revolt_happens():
    rebels = alliance(sympathy=10, base=10, base_suits=["fox"], supporters=[FOX, FOX2])
    play = birdsong(rebels, idle_cats(), **CITY)("revolt 10")
    assert play.legal() == {"base rabbit", "base mouse"}
    play("base mouse")
    assert (play.alliance.bases(play.state), play.alliance.officers) == ([(10, "fox")], 1)
    assert warriors(play.alliance) == {10: 1}


def test_lm21_the_own_suit_of_the_city_can_still_have_its_base_elsewhere():
    rebels = alliance(sympathy=[1, 3], base=10, base_suits=["fox"], supporters=[BIRD, BIRD2])
    assert birdsong(rebels, idle_cats(), **CITY).legal("revolt") == {"revolt 3"}


def test_lm21_a_lost_base_costs_every_suit_and_its_owner_says_which_it_was():
    rebels = alliance(base=[11, 11], base_suits=["fox", "rabbit"], supporters=[FOX, MOUSE, BIRD])
    table = {"landmarks": {"lost_city": 11}, "next_dice": [(0, 0)]}
    play = daylight(raiders(warriors={11: 2}), rebels, **table)("battle 11 alliance")
    assert (play.to_act, play.legal()) == ("alliance", {"base fox", "base rabbit"})
    play("base fox")
    assert (play.alliance.bases(play.state), play.alliance.supporters) == ([(11, "rabbit")], ())


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"base": 1, "base_suits": ["mouse"]}, "is fox, not mouse"),
        ({"base": [1, 10], "base_suits": ["fox"]}, "one suit for each"),
        ({"base": [10, 1], "base_suits": ["fox", "fox"]}, "only one of each suit"),
        ({"base": 10, "base_suits": ["frog"]}, "not a base's suit"),
    ],
)
def test_a_position_with_impossible_bases_is_refused(keys, complaint):
    with pytest.raises(Refusal, match=complaint):
        daylight(alliance(**keys), marquise(), **CITY)


def test_lm22_the_city_counts_towards_any_dominance():
    cats = marquise(warriors={1: 1, 6: 1, 10: 1}, dominance="dominance_fox")
    assert birdsong(cats, eyrie(), alliance(), **CITY).state.outcome.winners == ("marquise",)


def test_lm22_every_favor_hits_the_city():
    cats = marquise(workshop=[1, 6, 8], hand=["favor_of_the_foxes"])
    play = daylight(cats, eyrie(warriors={10: 2, 5: 1}), **CITY)("craft favor_of_the_foxes")
    assert warriors(play.eyrie) == {5: 1}


def test_lm22_every_corvid_recruit_reaches_the_city():
    play = birdsong(corvids(hand=[MOUSE]), idle_cats(), **CITY)(f"recruit mouse {MOUSE}")
    assert set(warriors(play.corvids)) == {2, 7, 9, 10, 11}


def test_lm22_the_city_is_always_an_outcast_clearing():
    play = birdsong(lizards(acolytes=2, outcast="mouse"), marquise(warriors={10: 1}), **CITY)
    assert play.legal("convert") == {"convert 10 marquise"}


def test_lm22_the_city_takes_any_trade_post():
    otters = riverfolk(warriors={10: 1}, funds=["riverfolk"] * 3)
    play = daylight(otters, idle_cats(), **CITY)("post 10", "place fox_post 10")
    assert (play.riverfolk.sites["fox_post"], play.riverfolk.score) == ((10,), 2)
    assert warriors(play.riverfolk) == {10: 2}


def test_lm22_the_city_suits_any_quest():
    quests = ["errand_fox", "give_a_speech_rabbit", "escort_mouse"]
    play = daylight(vagabond(place=10, character="thief", quests=quests), idle_cats(), **CITY)
    assert [it.id for it in quests_here(play.state, play.vagabond)] == quests


def test_lm22_the_eyrie_pick_the_card_and_the_forecast_tries_each():
    decree = {"build": [FOX, MOUSE]}
    birds = eyrie(leader="commander", roost=3, warriors={3: 2, 10: 1, 8: 1, 5: 1}, decree=decree)
    play = daylight(birds, marquise(wood=5), **CITY)
    assert verdict(play) is Verdict.KEPT
    play("move 1 3 7", "build roost 10")
    assert play.legal() == {"resolve fox", "resolve mouse"}
    assert play.table.view("eyrie").question.obvious(play.state, play.eyrie) is None


def test_lm22_recovering_at_the_city_counts_each_ruled_clearing_once():
    play = daylight(keepers(warriors={10: 1, 1: 1, 2: 1, 3: 1}), idle_cats(), **CITY)
    assert (play.keepers.ruled & play.state.suited_like(10)).bit_count() == 4
    assert (play.keepers.ruled & play.state.suited_like(1)).bit_count() == 2


def set_up_around_the_city(seat):
    """The City is in 4, a corner, and the Marquise have set up across the map."""
    options = Options(
        ("marquise", seat, "keepers"), low_reach=True, landmarks=1, landmark_pool=("lost_city",)
    )
    play = Play(options=options)("landmark lost_city 4", "place keep 2")
    while play.to_act != seat:
        play(min(play.legal()))
    return play


def test_lm20_l10_the_cult_may_start_at_the_city_with_any_garden():
    legal = set_up_around_the_city("lizards").legal()
    assert legal == {f"place {suit}_garden 4" for suit in ("fox", "rabbit", "mouse")}


def test_lm19_p12_the_city_stands_for_whichever_suit_the_corvids_leave_it():
    play = set_up_around_the_city("corvids")("place warrior 4", "place warrior 3")
    assert prompt(play) == "Place your last warrior in a fox or mouse clearing."
    assert targets(play, "place") == {1, 4, 6, 7, 8, 9, 11, 12}
    assert play("place warrior 1").to_act == "keepers"


def test_lm27_a_town_in_another_suit_gives_two():
    assert daylight(idle_cats(), eyrie(), landmarks={"foxburrow": 2}).state.suits[2] == "fox/mouse"


def test_lm28_ms15_foxburrow_joins_each_fox_clearing_both_ways_and_no_two_others():
    play = daylight(marquise(warriors={6: 1}), eyrie(), **BURROW)("march")
    assert targets(play, "move") == {1, 2, 3, 11}
    assert targets(play("move 1 6 1"), "move") == {5, 9, 10, 6, 8, 12}
    assert "Foxburrow joins only fox" in play.refusal("move 1 1 2")
    assert warriors(play("move 1 1 8").marquise) == {8: 1}


def test_lm28_it_needs_rule_and_gives_no_other_adjacency():
    play = daylight(marquise(warriors={6: 1, 2: 2}), eyrie(warriors={6: 2, 1: 1}), **BURROW)
    assert "rule neither" in play("march").refusal("move 1 6 1")
    play = birdsong(alliance(sympathy=1, supporters=[FOX, FOX2]), idle_cats(), **BURROW)
    assert not play.legal("spread")


def test_lm28_the_forecast_may_use_foxburrow_twice():
    decree = {"move": [FOX]}
    birds = eyrie(leader="commander", roost=3, warriors={6: 2}, decree=decree)
    assert verdict(daylight(birds, marquise(wood=8), **BURROW)) is Verdict.KEPT
    assert verdict(daylight(birds, marquise(wood=4), **BURROW)) is Verdict.LOST


def test_lm29_lm38_ms16_losses_in_another_mouse_clearing_may_go_to_mousehold():
    table = {**HOLD, "next_dice": [(2, 2)]}
    play = daylight(raiders(warriors={7: 3}), marquise(warriors={7: 2}), **table)
    play("battle 7 marquise")
    assert (play.to_act, prompt(play)) == ("eyrie", "Mousehold: place 2 fallen warriors in 2?")
    assert warriors(play("shelter").eyrie) == {7: 1, 2: 2}
    assert play.to_act == "marquise"
    assert warriors(play("skip").marquise) == {}


@pytest.mark.parametrize("clearing", [2, 1])
def test_lm38_losses_at_mousehold_or_in_another_suit_are_not_saved(clearing):
    table = {**HOLD, "next_dice": [(1, 1)]}
    play = daylight(raiders(warriors={clearing: 3}), marquise(warriors={clearing: 2}), **table)
    assert not play(f"battle {clearing} marquise").legal("shelter")


@pytest.mark.parametrize(("moves", "saved"), [(["shelter"], 2), (["skip", f"spend {MOUSE}"], 1)])
def test_lm30_the_fallen_go_to_mousehold_or_the_keep_and_never_both(moves, saved):
    cats = marquise(keep=1, warriors={7: 1}, hand=[MOUSE])
    play = daylight(raiders(warriors={7: 1}), cats, **HOLD, next_dice=[(1, 0)])
    play("battle 7 marquise", "skip", *moves)
    assert (warriors(play.marquise), play.state.battle) == ({saved: 1}, None)


def test_lm30_the_sheltered_are_no_acolytes():
    play = daylight(raiders(warriors={7: 2}), lizards(warriors={7: 2}), **HOLD, next_dice=[(2, 0)])
    play("battle 7 lizards", "shelter")
    assert (warriors(play.lizards), play.lizards.acolytes, play.lizards.supply) == ({2: 2}, 0, 23)


def test_lm30_it_comes_before_coffin_makers_and_counts_an_ambush():
    cats = marquise(warriors={7: 2})
    birds = eyrie(warriors={7: 1}, crafted=["coffin_makers"], hand=["ambush_mouse"])
    play = daylight(cats, birds, **HOLD, cards="exiles")
    play("battle 7 eyrie", "ambush ambush_mouse", "shelter")
    assert (warriors(play.marquise), play.state.coffin) == ({2: 2}, ())


def test_lm30_it_is_closed_at_the_keep_and_to_the_warlord():
    table = {"next_dice": [(1, 1)], **HOLD}
    play = daylight(marquise(keep=2, warriors={7: 2}), eyrie(warriors={7: 1}), **table)
    assert not play("battle 7 eyrie", "skip").legal("shelter")
    play = daylight(raiders(warriors={7: 2}), hundreds(warlord=7), **HOLD, next_dice=[(2, 0)])
    assert not play("battle 7 hundreds").legal("shelter")
    assert not play.hundreds.figures


def test_lm31_lm39_ms17_rabbittown_places_a_warrior_for_each_other_rabbit_clearing():
    cult = lizards(warriors={3: 1, 4: 1}, rabbit_garden=5, hand=[RABBIT, BIRD, FOX])
    play = daylight(cult, marquise(warriors={4: 1}), **TOWN, next_dice=[(1, 0)])
    assert play.legal("rouse") == {f"rouse {RABBIT}", f"rouse {BIRD}"}
    assert "does not match rabbit" in play.refusal(f"rouse {FOX}")
    play(f"rouse {RABBIT}")
    assert (warriors(play.lizards), warriors(play.marquise)) == ({3: 1, 4: 3}, {})
    assert "this turn already" in play.refusal(f"rouse {BIRD}")


def test_lm31_the_battle_cannot_be_declined_and_is_only_for_daylight():
    cats = marquise(warriors={3: 1}, hand=[RABBIT])
    play = daylight(cats, eyrie(warriors={4: 1}), alliance(sympathy=4), **TOWN)(f"rouse {RABBIT}")
    assert play.legal() == {"battle 4 eyrie", "battle 4 alliance"}
    play = birdsong(alliance(supporters=[FOX], hand=[RABBIT]), marquise(), **TOWN)
    assert "your own Daylight" in play.refusal(f"rouse {RABBIT}")


def test_lm32_it_may_place_nobody_and_the_battle_is_then_skipped():
    play = daylight(marquise(warriors={1: 1}, hand=[RABBIT]), eyrie(warriors={4: 1}), **TOWN)
    assert "places nobody" in play.table.view("marquise").warning(ROOT.parse(f"rouse {RABBIT}", ()))
    play(f"rouse {RABBIT}")
    assert (play.to_act, warriors(play.marquise), play.state.rolls) == ("marquise", {1: 1}, 0)


def test_lm32_the_battle_fulfils_no_decree_card_and_costs_no_sword():
    birds = eyrie(leader="commander", roost=3, warriors={3: 1}, hand=[RABBIT, MOUSE2])
    play = daylight(birds, marquise(wood=4), **TOWN)(f"rouse {RABBIT}")
    assert (play.eyrie.score, play.eyrie.column) == (1, "move")
    pawn = vagabond(place=4, character="thief", hand=[RABBIT])
    play = daylight(pawn, marquise(wood=4), **TOWN)
    ready = play.vagabond.pack
    assert play(f"rouse {RABBIT}").state.rolls == 1
    assert play.vagabond.pack == ready


@pytest.mark.parametrize(
    ("cards", "places", "pairs"),
    [
        (["fox", "mouse"], ["fox/mouse"], 1),
        (["fox", "mouse"], ["fox/mouse", "fox"], 2),
        (["fox", "frog", "mouse"], ["fox/frog", "rabbit", "mouse"], 2),
        (["fox", "fox", "bird"], ["fox", "mouse", "mouse"], 2),
    ],
)
def test_each_card_needs_a_place_to_itself(cards, places, pairs):
    assert most_pairs(cards, places) == pairs


def test_a_used_crafting_piece_stays_used_when_its_suits_change():
    pieces = [("fox/frog", "fox/frog"), ("fox/frog", "frog")]
    assert still_activated(("fox/frog",), pieces) == ("frog",)
