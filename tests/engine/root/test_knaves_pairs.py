"""The Knaves beside other factions, cards and maps (N48, N53, N55 to N61)."""

from functools import partial

from tests.engine.root.invariants import check
from tests.engine.root.knaves_scenes import FAR, NORTH, WEST, band, ends
from tests.engine.root.scenes import (
    MOUSE,
    alliance,
    birdsong,
    corvids,
    council,
    daylight,
    diaspora,
    evening,
    hundreds,
    idle_cats,
    keepers,
    lizards,
    told,
    warriors,
)

EXILES = {"cards": "exiles"}


def test_n48_a_card_moves_any_of_them_and_asks_which_captains_go():
    outlaws = band(skunks=1, others={"tinker": 9, "ranger": FAR}, crafted=["cobbler"])
    play = evening(outlaws, idle_cats())
    assert {"move 3 9 4", f"hide 2 9 {WEST}", f"sally 1 {FAR} 11"} <= play.legal()
    assert play(f"hide 2 9 {WEST}").legal() == {"along thief", "along tinker"}
    me = play("along tinker", "done").knaves
    assert (me.posts["tinker"], me.lurking, warriors(me)) == (WEST, {WEST: 1}, {9: 1})


def test_n44_n48_false_orders_move_captains_too():
    cats = idle_cats(crafted=["false_orders"])
    play = birdsong(cats, band(), **EXILES)("mislead knaves", "move 1 9 4")
    assert play.knaves.posts["thief"] == 4
    check(play.state)


def test_n44_n51_n54_a_captain_causes_outrage_and_a_skunk_placed_does_not():
    rebels = alliance(sympathy=9)
    play = daylight(band(at=WEST, gained=["tea"], hand=[MOUSE]), rebels, idle_cats())("run 1 9")
    assert play.alliance.supporters == (MOUSE,)
    assert len(play("revel").alliance.supporters) == 1


def test_n55_n64_a_prisoner_is_not_removed_but_the_others_are():
    cats = idle_cats(keep=1, warriors={9: 3}, hand=[MOUSE])
    play = daylight(band(skunks=1), cats, next_dice=[(2, 0)])
    play("battle 9 marquise", "skip", f"imprison marquise {WEST}", f"spend {MOUSE}")
    assert (warriors(play.marquise), play.marquise.supply) == ({1: 1, 9: 1}, 22)
    play = daylight(band(skunks=1), lizards(warriors={9: 3}), idle_cats(), next_dice=[(2, 0)])
    assert play("battle 9 lizards", f"imprison lizards {WEST}").lizards.acolytes == 1


def test_n56_the_warlord_is_removed_and_not_taken():
    play = daylight(
        band(skunks=1), hundreds(warlord=9, warriors={9: 1}, mood="rowdy"), next_dice=[(2, 0)]
    )
    play("assault 9 hundreds", f"imprison hundreds {WEST}")
    assert (play.hundreds.warlord, play.knaves.prisons) == (0, {WEST: "hundreds"})


def test_n51_n56_a_snare_holds_all_but_corvids():
    def snared():
        crows = corvids(snare=9, warriors={9: 2})
        return daylight(band(), crows, idle_cats(warriors={9: 1}, hand=[]), next_dice=[(1, 1)])

    assert "snare" in snared().refusal(f"run 1 {WEST}")
    me = snared()("nab 9 marquise").knaves
    assert (me.posts["thief"], me.prisons) == (0, {})
    assert ends(snared()("battle 9 corvids"), "imprison") == {NORTH, WEST}


def test_n58_a_prisoner_is_not_on_the_map_for_its_owner():
    held = band(prisoners={WEST: "keepers", NORTH: "hundreds"})
    assert birdsong(keepers(forests={}), held, hundreds()).legal("encamp")
    play = birdsong(hundreds(), held, keepers(forests={}))
    assert len(play.legal("place")) == 12


def test_n59_the_stash_is_no_box_and_nor_is_the_hoard():
    rats = hundreds(warlord=9, warriors={9: 1}, hoard=["tea"], mood="rowdy")
    assert daylight(band(), rats).legal("filch") == set()
    play = daylight(rats, band(gained=["coins"]), next_dice=[(0, 0)])("battle 9 knaves")
    assert told(play, "dice showed")
    league = band(crafted=["league_of_adventurous_mice"], gained=["coins"])
    assert daylight(league, idle_cats(), **EXILES).legal("venture") == set()


def test_n60_a_captain_cannot_be_converted_or_talked_round():
    outlaws = band(warriors={11: 1})
    cult = lizards(outcast="mouse", acolytes=3, warriors={2: 1})
    assert birdsong(cult, outlaws, idle_cats()).legal("convert") == {"convert 11 knaves"}
    cats = idle_cats(crafted=["propaganda_bureau"])
    assert daylight(cats, outlaws, **EXILES).legal("propaganda") == {"propaganda 11 knaves"}


def test_n61_the_coffins_take_prisoners_sent_home_and_no_captain():
    cats = partial(idle_cats, crafted=["coffin_makers"])
    outlaws = band(at="fallen", retired=["tinker", "ranger"], prisoners={WEST: "marquise"})
    assert birdsong(outlaws, cats(), **EXILES)(f"forest {WEST}").state.coffin == ("marquise",)
    play = daylight(cats(warriors={9: 2}), band(skunks=1), next_dice=[(2, 0)], **EXILES)
    assert (play("battle 9 knaves").state.coffin, play.knaves.absent) == (("knaves",), 1)


def test_n52_master_engravers_scores_for_a_filch():
    outlaws = band("ronin", at=12, hand=["anvil"], crafted=["master_engravers"])
    assert daylight(outlaws, idle_cats(), **EXILES)("craft anvil").knaves.score == 1


def test_n57_a_peacekeeper_can_be_the_prisoner():
    bats = council(closed_assembly=9, warriors={9: 2})
    cats = idle_cats(warriors={9: 1}, hand=[])
    play = daylight(band(skunks=1), cats, bats, next_dice=[(2, 0)])("battle 9 marquise")
    assert {it.split()[1] for it in play.legal()} == {"marquise", "council"}
    play(f"imprison council {WEST}")
    assert (warriors(play.council), play.marquise.supply) == ({9: 1}, 25)
    check(play.state)


def test_n51_a_governing_assembly_bars_a_revel_and_a_filched_craft_but_no_spoils():
    outlaws = band("ronin", gained=["tea"], hand=["armorers"])
    play = daylight(
        outlaws, council(governing_assembly=9, warriors={9: 2}), idle_cats(), next_dice=[(1, 0)]
    )
    assert play.legal("revel") == play.legal("craft") == play.legal("serve") == set()
    me = play("battle 9 council", f"imprison council {WEST}").knaves
    assert (me.prisons, me.sites["acclaim"]) == ({WEST: "council"}, (9,))


def test_n6_a_banish_drives_skunks_first_and_may_use_a_forest():
    bats = council(closed_assembly=9, warriors={9: 3}, revealed=[MOUSE])
    outlaws = band(skunks=1, others={"tinker": 9, "ranger": FAR})
    play = evening(bats, outlaws, idle_cats(), next_dice=[(2, 0)])
    play("banish 9 knaves", "yield tinker", f"drive {WEST}")
    assert (play.knaves.party_at(WEST), warriors(play.knaves)) == ((("tinker",), 1), {9: 1})
    check(play.state)


def test_n53_an_acclaim_that_shares_a_suit_pays_with_any_of_its_own():
    def serve(at):
        outlaws = band("ronin", at=at, acclaim=[at, 9], hand=["anvil"])
        return daylight(outlaws, idle_cats(), landmarks={"foxburrow": 9})

    assert serve(2)("serve").legal("craft") == {"craft anvil"}
    assert serve(3).legal("serve") == set()


def test_n63_a_nab_s_move_comes_before_or_after_the_diaspora_s_fears():
    def nab():
        frogs = diaspora(peaceful_enclave=[9, 12], warriors={9: 1})
        play = daylight(band(), frogs, idle_cats(), next_dice=[(1, 0)])
        return play("nab 9 diaspora", f"imprison diaspora {WEST}")

    assert nab()("run 1 12").diaspora.sites["peaceful_enclave"] == ()
    play = nab()("skip", f"run 1 {NORTH}")
    assert (play.diaspora.sites["peaceful_enclave"], play.knaves.post) == ((12,), NORTH)


def test_n44_tax_collector_can_take_a_captain():
    taxed = partial(band, crafted=["tax_collector"])
    me = daylight(taxed(), idle_cats())("tax 9").knaves
    assert (me.posts["thief"], warriors(me), me.supply) == (0, {}, 10)
    play = daylight(taxed(skunks=1), idle_cats())("tax 9")
    assert play.legal() == {"yield thief", "skip"}
    assert play("skip").knaves.party_at(9) == (("thief",), 0)
    check(play.state)


def test_n44_false_orders_count_a_lone_captain_when_they_refuse():
    play = birdsong(idle_cats(crafted=["false_orders"]), band(), **EXILES)("mislead knaves")
    assert "Half of them go, rounded up: 1 warrior" in play.refusal("move 2 9 4")


def test_n48_sq16_hidden_warrens_need_no_ferry_and_end_with_the_move():
    outlaws = band(at=7, skunks=1, crafted=["hidden_warrens", "supply_train"])
    play = birdsong(outlaws, idle_cats(), cards="squires", landmarks={"ferry": 7})
    play("use hidden_warrens", "move 1 7 11", "along thief")
    assert play.legal() == {"ferry", "skip"}
    onward = {it for it in play("skip").legal() if it.startswith("move 1 11")}
    assert onward == {"move 1 11 3", "move 1 11 6", "move 1 11 12"}
    assert play.state.landmarks["ferry"] == 7


def test_n57_f35_a_warrior_who_helps_an_enclave_can_be_the_prisoner():
    frogs = diaspora(militant_enclave=9, warriors={9: 1})
    cats = idle_cats(warriors={9: 2}, dominance="dominance_frog", hand=[])
    play = daylight(band(skunks=1), frogs, cats, next_dice=[(2, 0)])("battle 9 diaspora")
    assert {it.split()[1] for it in play.legal()} == {"diaspora", "marquise"}
    play(f"imprison marquise {WEST}")
    assert (warriors(play.marquise), warriors(play.diaspora)) == ({9: 1}, {})
    assert play.knaves.prisons == {WEST: "marquise"}
    check(play.state)


def test_n24_a_serve_is_not_offered_to_spy_on_their_own_cards():
    outlaws = band(acclaim=9, hand=["spy_network", "ambush_fox"], crafted=["lookouts"])
    assert daylight(outlaws, idle_cats(), cards="squires").legal("serve") == set()
