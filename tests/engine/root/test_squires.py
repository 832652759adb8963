"""The Squires and Disciples deck: its make-up, and the cards that act outside battle."""

from collections import Counter

import pytest

from engine.root.decks.squires import SQUIRES
from engine.root.decks.standard import STANDARD
from engine.root.model.cards import CARDS, SUIT
from engine.root.public import as_json
from tests.engine.root.invariants import check
from tests.engine.root.scenes import (
    alliance,
    corvids,
    duchy,
    eyrie,
    hundreds,
    idle_cats,
    keepers,
    lizards,
    marquise,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)
from tests.engine.root.squires_scenes import (
    BIRD,
    FOX,
    FOX2,
    MOUSE,
    RABBIT,
    asked,
    birdsong,
    daylight,
    evening,
)

OWN = {
    "sky_couriers": ("bird", 2, "any"),
    "feather_rufflers": ("bird", 2, "any any"),
    "spy_network": ("bird", 1, "any"),
    "silver_tongue": ("bird", 1, "any any"),
    "shadow_council": ("bird", 1, "any any"),
    "fox_squires": ("fox", 1, "fox"),
    "rabbit_squires": ("rabbit", 1, "rabbit"),
    "mouse_squires": ("mouse", 1, "mouse"),
    "friend_of_the_foxes": ("fox", 1, "fox any"),
    "friend_of_the_rabbits": ("rabbit", 1, "rabbit any"),
    "friend_of_the_mice": ("mouse", 1, "mouse any"),
    "apprentice": ("fox", 1, "fox"),
    "bold_leadership": ("fox", 1, "fox"),
    "supply_train": ("fox", 1, "fox"),
    "tactician": ("fox", 1, "fox any"),
    "hidden_warrens": ("rabbit", 1, "rabbit any"),
    "lookouts": ("rabbit", 1, "rabbit any"),
    "riversteads": ("rabbit", 1, "rabbit any"),
    "standard_bearer": ("rabbit", 1, "rabbit"),
    "the_faithful": ("rabbit", 1, "rabbit"),
    "brazen_demagogue": ("mouse", 1, "mouse"),
    "mice_in_a_bush": ("mouse", 1, "mouse"),
    "raiding_party": ("mouse", 1, "mouse"),
}


def test_sq1_the_deck_has_54_cards():
    suits = Counter(SUIT[card] for card in SQUIRES.cards(4))
    assert suits == {"bird": 14, "fox": 14, "rabbit": 13, "mouse": 13}
    assert len(SQUIRES.cards(2)) == 50


def test_sq2_sq4_only_items_ambushes_and_dominance_are_shared():
    shared = Counter(SQUIRES.cards(4)) & Counter(STANDARD.cards(4))
    kinds = Counter(CARDS[card].kind for card in shared.elements())
    assert kinds == {"item": 20, "ambush": 5, "dominance": 4}
    own = Counter(SQUIRES.cards(4)) - shared
    assert {it: (SUIT[it], n, " ".join(CARDS[it].cost)) for it, n in own.items()} == OWN


def test_sq3_a_card_scores_nothing_works_at_once_and_is_held_only_once():
    hand = ["fox_squires", "sky_couriers"]
    me = marquise(hand=hand, crafted=["sky_couriers"], workshop=[1, 5], warriors={1: 1})
    play = daylight(me, eyrie())("craft fox_squires")
    assert (play.marquise.score, play.legal("use")) == (0, {"use fox_squires"})
    assert "C49" in play.refusal("craft sky_couriers")


# When crafted


def test_sq6_feather_rufflers_places_two_beside_any_piece_and_is_discarded():
    me = marquise(hand=["feather_rufflers"], workshop=[1, 5], wood=[9])
    play = daylight(me, eyrie())("craft feather_rufflers")
    assert targets(play, "place") == {1, 5, 9}
    assert "SQ6" in play.refusal("place warrior 2")
    play("place warrior 9")
    assert (warriors(play.marquise), play.state.discards) == ({9: 2}, ("feather_rufflers",))


def test_sq37_feather_rufflers_places_what_it_can_and_is_not_offered_for_none():
    def cats(count):
        return marquise(hand=["feather_rufflers"], workshop=[1, 5], warriors={1: count})

    play = daylight(cats(24), eyrie())("craft feather_rufflers", "place warrior 5")
    assert warriors(play.marquise) == {1: 24, 5: 1}
    assert "SQ37" in daylight(cats(25), eyrie()).refusal("craft feather_rufflers")
    me = vagabond(place=1, hand=["feather_rufflers", FOX], crafted=["apprentice"])
    assert birdsong(me, marquise()).legal() == {f"craft {FOX}"}


def test_sq7_spy_network_trades_a_card_for_a_crafted_one_and_joins_the_deck():
    me = marquise(hand=["spy_network", FOX, MOUSE], workshop=[1])
    play = daylight(me, eyrie(crafted=["lookouts", "tactician"]), alliance())
    play("craft spy_network", "infiltrate eyrie lookouts")
    assert play.legal() == {f"give {FOX}", f"give {MOUSE}"}
    play(f"give {FOX}")
    assert (play.marquise.hand, play.marquise.crafted) == ((MOUSE, "lookouts"), ())
    assert (play.eyrie.hand, play.eyrie.crafted) == ((FOX,), ("tactician",))
    assert ("spy_network" in play.state.deck, play.state.discards) == (True, ())
    assert (told(play, "Foxfolk", "eyrie"), told(play, "Foxfolk", "alliance")) == (1, 0)
    check(play.state)


@pytest.mark.parametrize(
    ("hand", "theirs"),
    [([], {"crafted": ["lookouts"]}), ([FOX], {"items": ["tea"], "dominance": "dominance_fox"})],
)
def test_sq24_spy_network_needs_a_card_to_give_and_a_persistent_one_to_take(hand, theirs):
    me = marquise(hand=["spy_network", *hand], workshop=[1])
    assert "SQ24" in daylight(me, eyrie(**theirs), alliance()).refusal("craft spy_network")


# As Birdsong starts


def test_sq5_sq40_sky_couriers_draws_one_more_than_is_spent():
    play = birdsong(marquise(crafted=["sky_couriers"], hand=[FOX, MOUSE, BIRD]), eyrie())
    play("use sky_couriers")
    assert "SQ5" in play.refusal("done")
    play(f"spend {FOX}", f"spend {MOUSE}", "done")
    assert (len(play.marquise.hand), play.marquise.crafted) == (4, ())
    assert play.state.discards == (FOX, MOUSE, "sky_couriers")


def test_sq5_sky_couriers_can_be_kept_and_is_not_offered_later_in_birdsong():
    play = birdsong(marquise(crafted=["sky_couriers"], hand=[FOX]), eyrie())("done")
    assert (play.state.phase, play.marquise.crafted) == ("daylight", ("sky_couriers",))


def council(hand, *others, **table):
    others = others or (
        eyrie(warriors={8: 2}, leader="builder"),
        alliance(sympathy=[8], supporters=[]),
    )
    return birdsong(marquise(crafted=["shadow_council"], hand=hand), *others, **table)


def test_sq9_sq25_sq26_shadow_council_forces_a_battle_that_is_the_attackers_own():
    play = council([FOX, MOUSE], next_dice=[(1, 0)])
    assert play.legal() == {"scheme 8 eyrie alliance"}
    assert "SQ26" in play.refusal("scheme 8 alliance eyrie")
    assert "SQ9" in play.refusal("scheme 5 eyrie alliance")
    play("scheme 8 eyrie alliance", f"spend {FOX}")
    assert (play.eyrie.score, play.marquise.score, told(play, "Eyrie caused Outrage")) == (1, 0, 1)
    assert (play.marquise.hand, play.marquise.crafted) == ((MOUSE, "shadow_council"), ())


def test_sq25_with_no_card_for_any_battle_shadow_council_comes_back_unpaid():
    play = council([MOUSE])
    assert (play.state.phase, play.marquise.hand) == ("daylight", (MOUSE, "shadow_council"))


def test_sq39_standard_bearer_follows_a_forced_attack():
    birds = eyrie(warriors={8: 2}, crafted=["standard_bearer"])
    play = council([FOX], birds, lizards(warriors={8: 2}), next_dice=[(0, 0)])
    play("scheme 8 eyrie lizards")
    assert (play.to_act, play.legal()) == ("eyrie", {"battle 8 lizards", "skip"})


def test_sq12_apprentice_must_craft_for_free_and_is_discarded():
    me = marquise(crafted=["apprentice"], hand=[RABBIT, MOUSE, "ambush_fox"])
    play = birdsong(me, eyrie())
    assert play.legal() == {f"craft {RABBIT}", f"craft {MOUSE}"}
    assert "C50" in play.refusal("craft ambush_fox")
    play(f"craft {RABBIT}")
    assert (play.marquise.score, play.marquise.items, play.marquise.crafted) == (3, ("coins",), ())


def test_sq12_sq33_sq34_with_nothing_to_craft_the_hand_is_shown_to_all():
    hand = ["anvil", "ambush_fox", "sky_couriers"]
    me = marquise(crafted=["apprentice", "sky_couriers"], hand=hand)
    play = birdsong(me, eyrie(items=["hammer"]), alliance())
    assert "not optional" in play.refusal("done")
    play("use apprentice", "done")
    assert "apprentice" in play.marquise.crafted
    assert play.eyrie.glimpses == play.alliance.glimpses == (("marquise", play.marquise.hand),)
    assert told(play, "Anvil") == 1


def test_sq33_apprentice_keeps_the_factions_result_and_its_card_is_in_time():
    birds = eyrie(crafted=["apprentice"], hand=[RABBIT, "ambush_fox"], leader="despot", roost=3)
    assert birdsong(birds, marquise())(f"craft {RABBIT}").eyrie.score == 1
    me = marquise(crafted=["apprentice"], hand=["riversteads"], warriors={7: 1})
    assert told(birdsong(me, eyrie()), "used Riversteads") == 1


def test_sq33_a_card_can_be_bought_before_apprentice_acts():
    play = birdsong(marquise(crafted=["apprentice"]), riverfolk(hand=[RABBIT]))
    play("first riverfolk", f"buy {RABBIT}")
    assert play.marquise.score == 3


def test_sq16_hidden_warrens_joins_clearings_of_a_suit_without_rule():
    me = marquise(crafted=["hidden_warrens"], warriors={1: 2})
    play = birdsong(me, eyrie(warriors={1: 3}))("use hidden_warrens")
    assert targets(play, "move") == {6, 8, 12}
    assert "SQ16" in play.refusal("move 1 1 5")
    play("move 2 1 6")
    assert (warriors(play.marquise), play.marquise.hand) == ({6: 2}, ("hidden_warrens",))
    assert targets(play("march"), "move") == {2, 3, 11}


def test_sq16_sq38_a_vagabond_goes_underground_for_no_boot():
    me = vagabond(crafted=["hidden_warrens"], place=1, items=["boot"])
    play = birdsong(me, marquise())("use hidden_warrens", "walk 6")
    assert (play.vagabond.clearing, play.vagabond.pack) == (6, ("boot",))


def test_sq38_hidden_warrens_does_not_beat_a_snare():
    me = marquise(crafted=["hidden_warrens"], warriors={1: 2}, hand=[FOX])
    assert birdsong(me, corvids(snare=[1])).state.phase == "daylight"


@pytest.mark.parametrize(("army", "cards"), [({4: 1, 7: 3, 1: 1}, 2), ({1: 1}, 0)])
def test_sq18_riversteads_draws_for_each_river_clearing_and_is_discarded(army, cards):
    play = birdsong(marquise(crafted=["riversteads"], warriors=army, hand=[FOX]), eyrie())
    assert (len(play.marquise.hand) - 1, play.state.discards) == (cards, ("riversteads",))


# Between actions


def test_sq10_squires_give_one_move_or_battle_in_their_suit_for_a_card():
    me = marquise(crafted=["fox_squires"], hand=[FOX, MOUSE, BIRD], warriors={1: 1, 5: 1})
    play = daylight(me, lizards(warriors={5: 1}))("use fox_squires")
    assert play.legal() == {f"spend {FOX}", f"spend {BIRD}", "spend fox_squires"}
    play(f"spend {FOX}")
    assert play.legal() == {"move 1 1 5", "move 1 1 9", "move 1 1 10"}
    assert "SQ10" in play.refusal("battle 5 lizards")
    play("move 1 1 9")
    assert (play.marquise.actions_left, play.marquise.crafted) == (3, ("fox_squires",))
    assert "SQ10" in play.refusal("use fox_squires")


def test_sq10_sq38_squires_pay_with_themselves_and_cost_a_vagabond_no_sword():
    me = vagabond(crafted=["fox_squires"], place=1, items=["sword"])
    play = daylight(me, marquise(warriors={1: 1}), next_dice=[(0, 0)])
    play("use fox_squires", "battle 1 marquise")
    assert (play.vagabond.pack, play.state.discards) == (("sword",), ("fox_squires",))


def test_sq38_a_vagabond_still_pays_the_boot_for_hostile_warriors():
    hostile = {"marquise": "hostile"}
    me = vagabond(crafted=["fox_squires"], place=1, items=["boot", "torch"], relationships=hostile)
    play = daylight(me, marquise(warriors={5: 1}))("use fox_squires", "walk 5")
    assert "boot-exhausted" in play.vagabond.pack


def test_sq38_a_granted_move_does_not_fulfil_the_decree():
    me = eyrie(crafted=["rabbit_squires"], leader="despot", roost=3, warriors={3: 3})
    play = daylight(me, marquise())("use rabbit_squires", "move 1 3 7")
    assert (play.eyrie.column, play.eyrie.unresolved) == ("move", ("bird",))


def tongue(*others, **keys):
    me = marquise(crafted=["silver_tongue"], hand=[MOUSE], warriors={2: 1}, **keys)
    return daylight(me, *others)


def test_sq8_sq31_silver_tongue_rules_for_one_action_even_against_a_garden():
    play = tongue(lizards(mouse_garden=[2], warriors={2: 3}), wood=[2])
    assert (play.legal("build"), play.legal("persuade")) == (set(), {"persuade 2"})
    play("persuade 2", f"spend {MOUSE}")
    assert play.state.rulers[2] == "marquise"
    check(play.state)
    play("build sawmill 2")
    assert (play.state.rulers[2], play.marquise.sites["sawmill"]) == ("lizards", (2,))
    assert "SQ31" in play.refusal("persuade 2")


def test_sq8_silver_tongue_works_when_it_is_spent_itself():
    play = tongue(eyrie(warriors={2: 3}))("persuade 2", "spend silver_tongue", "march")
    assert (targets(play, "move"), play.marquise.crafted) == ({5, 6, 10}, ())


def marching(crafted, birds, **keys):
    me = marquise(crafted=["silver_tongue", *crafted], hand=[RABBIT], warriors={1: 1})
    return daylight(me, eyrie(warriors=birds), **keys)("march", "move 1 1 5")


def test_sq8_silver_tongue_cuts_into_a_march_only_where_it_opens_a_move():
    play = marching([], {5: 2})
    assert play.legal() == {"persuade 5", "skip"}
    assert targets(play("persuade 5", f"spend {RABBIT}"), "move") == {1, 2}
    assert play("done").state.rulers[5] == "eyrie"
    assert not play.legal("persuade")
    assert not marching([], {}).legal("persuade")


@pytest.mark.parametrize("others", [[], ["raiding_party"]])
def test_sq8_sq14_silver_tongue_serves_supply_train_or_else_the_rest_of_the_march(others):
    play = marching(["supply_train", *others], {5: 2})("persuade 5", f"spend {RABBIT}")
    assert targets(play, "move") == {1, 2}
    play = marching(["supply_train", *others], {5: 2})("skip")
    assert play(*["skip"] * len(others)).legal() == {"persuade 5", "skip"}


def test_sq8_lm26_silver_tongue_takes_the_towers_point():
    me = marquise(crafted=["silver_tongue"], warriors={6: 1})
    play = evening(me, eyrie(warriors={6: 2}), landmarks={"tower": 6})
    play("persuade 6", "spend silver_tongue")
    assert (play.marquise.score, play.state.rulers[6]) == (1, "eyrie")


def test_sq31_rule_that_is_not_used_ends_with_the_phase():
    play = tongue(eyrie(warriors={2: 3}, hand=[FOX]))("persuade 2", f"spend {MOUSE}", "done")
    assert (play.to_act, play.state.rulers[2]) == ("eyrie", "eyrie")


def test_sq8_silver_tongue_does_not_stop_an_idle_birdsong():
    me = duchy(crafted=["silver_tongue"], warriors={2: 1}, hand=[FOX])
    assert birdsong(me, eyrie(warriors={2: 3})).state.phase == "daylight"


# After a move


def test_sq23_sq41_raiding_party_cuts_into_a_march():
    me = marquise(crafted=["raiding_party"], warriors={1: 3})
    play = daylight(me, eyrie(warriors={5: 1, 9: 1}), next_dice=[(1, 0)])("march", "move 2 1 5")
    assert play.legal() == {"battle 5 eyrie", "skip"}
    assert "SQ23" in play.refusal("battle 9 eyrie")
    play("battle 5 eyrie", "move 1 1 9")
    assert (warriors(play.eyrie), warriors(play.marquise)) == ({9: 1}, {5: 2, 9: 1})
    assert (play.marquise.actions_left, play.marquise.hand) == (2, ("raiding_party",))


def test_sq14_supply_train_moves_into_or_out_of_the_destination():
    me = marquise(crafted=["supply_train"], warriors={1: 1, 2: 1, 3: 1})
    play = daylight(me, eyrie())("march", "move 1 1 5")
    assert play.legal() == {"move 1 5 1", "move 1 5 2", "move 1 2 5", "skip"}
    assert "SQ14" in play.refusal("move 1 3 7")
    play("move 1 2 5")
    assert (asked(play), play.marquise.hand) == (("marquise", "MarchMove"), ("supply_train",))


def test_sq39_each_follows_the_others_move_and_only_after_outrage():
    me = marquise(crafted=["supply_train", "raiding_party"], warriors={1: 2}, hand=[RABBIT, BIRD])
    play = daylight(me, alliance(sympathy=[5]), eyrie(warriors={2: 1}))("march", "move 2 1 5")
    play(f"give {RABBIT}", "move 2 5 2")
    assert play.legal() == {"battle 2 eyrie", "skip"}


@pytest.mark.parametrize(
    ("me", "moves"),
    [
        (vagabond(place=1, items=["boot"]), ["walk 5"]),
        (vagabond(place=1, items=["torch"], character="harrier"), ["glide 5"]),
        (hundreds(warlord=1), ["lead 1 1 5"]),
        (duchy(burrow=1, tunnel=[5]), ["move 1 burrow 5"]),
        (keepers(warriors={1: 1}, figure_3=1), ["move 1 1 5", "carry figure_3"]),
    ],
)
def test_sq39_raiding_party_follows_every_way_of_moving(me, moves):
    seat, keys = me
    play = daylight((seat, keys | {"crafted": ["raiding_party"]}), marquise(warriors={5: 1}))
    assert play(*moves).legal() == {"battle 5 marquise", "skip"}


def test_sq39_supply_train_follows_a_move_into_the_burrow():
    me = duchy(crafted=["supply_train"], warriors={5: 1}, tunnel=[5, 3])
    play = daylight(me, marquise())("move 1 5 burrow")
    assert play.legal() == {"move 1 burrow 3", "move 1 burrow 5", "skip"}


# As Evening ends

AVAILABLE = {"available": ["dominance_fox", "dominance_bird"]}


def demagogue(me=marquise, table=AVAILABLE, **keys):
    birds = eyrie(hand=[FOX2, MOUSE], leader="builder", roost=3)
    return evening(me(crafted=["brazen_demagogue"], **keys), birds, alliance(), **table)


def test_sq21_sq28_the_demagogue_activates_at_any_score_and_scoring_goes_on():
    play = demagogue(score=2)("claim dominance_fox", "dominate dominance_fox")
    state, me = play.state.copy(), play.marquise
    assert (me.dominance, me.crafted, state.available) == ("dominance_fox", (), ("dominance_bird",))
    assert as_json(play.table.view(None))["factions"]["marquise"]["score"] == 2
    state.score(state.players["marquise"], 28, "testing")
    assert state.decided


def test_sq21_the_demagogues_card_still_wins_by_rule():
    me = marquise(dominance="dominance_fox", keeps_score=True, warriors={1: 1, 6: 1, 8: 1})
    assert birdsong(me, eyrie(), alliance()).state.outcome.winners == ("marquise",)


def test_sq28_a_card_that_is_not_activated_stays_even_as_a_sixth():
    hand = ["anvil", FOX, RABBIT, BIRD]
    play = demagogue(hand=hand)("claim dominance_fox", "skip")
    assert (len(play.marquise.hand), play.marquise.dominance) == (6, None)


@pytest.mark.parametrize(
    ("me", "keys"), [(vagabond, {"place": 1}), (marquise, {"dominance": "dominance_mouse"})]
)
def test_sq28_a_vagabond_or_a_holder_of_dominance_only_takes_the_card(me, keys):
    play = demagogue(me, **keys)("claim dominance_fox")
    assert (play.to_act, "dominance_fox" in play.state.players[me()[0]].hand) == ("eyrie", True)


def test_sq27_sq28_with_none_available_the_demagogue_is_discarded():
    play = evening(eyrie(crafted=["brazen_demagogue"]), idle_cats())
    assert (play.eyrie.crafted, play.state.discards) == ((), ("brazen_demagogue",))
