"""What the Eyrie are told of turmoil. Autumn's 3 is a rabbit, beside 6 (fox), 7 and 11 (mice)."""

import pytest

from engine.log import Setup
from engine.root.factions.eyrie import forecast
from engine.root.factions.eyrie.forecast import Verdict, outlook
from engine.root.factions.eyrie.search.failure import Lack
from engine.root.game import Options
from engine.session.table import Table
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    BIRD2,
    FOX,
    FOX2,
    MOUSE,
    MOUSE2,
    RABBIT,
    birdsong,
    corvids,
    daylight,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    new_game,
    riverfolk,
    vagabond,
)

KEPT, DICE, LOST = Verdict.KEPT, Verdict.DICE, Verdict.LOST
SPARE = "anvil"
"""A card in hand stops play as Daylight opens, since it might be crafted."""


def birds(leader="builder", roost=3, warriors=None, hand=(SPARE,), crafted=(), **decree):
    warriors = {3: 3} if warriors is None else warriors
    keys = {"warriors": warriors, "hand": hand, "crafted": crafted, "decree": decree}
    return eyrie(leader=leader, roost=roost, **keys)


def seen(play, seat="eyrie"):
    known = play.table.view(seat).known
    return outlook(known, known.players["eyrie"])


def told(play, seat="eyrie"):
    found = seen(play, seat)
    return (found.verdict, *found.failure) if found.failure else found.verdict


def alerts(play):
    view = play.table.view("eyrie")
    return list(view.known.faction(view.me).alerts(view.known, view.me))


def warning(play, move):
    return play.table.view("eyrie").warning(ROOT.parse(move, play.table.legal("eyrie")))


def warned(play, verb=""):
    return {move for move in play.legal(verb) if warning(play, move)}


def test_e12_a_plain_despots_first_turn_is_safe():
    play = new_game("marquise", "eyrie")
    play("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
    play("leader despot")
    assert (told(play), told(play, "marquise"), alerts(play)) == (KEPT, KEPT, [])


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        (birds(recruit=[FOX]), {}, ("recruit", "fox", Lack.ROOST)),
        (birds(warriors={3: 19}, recruit=[RABBIT]), {}, ("recruit", "bird", Lack.SUPPLY)),
        (birds("charismatic", warriors={3: 19}), {}, ("recruit", "bird", Lack.SUPPLY)),
        (birds("charismatic", move=[FOX]), {}, ("move", "fox", Lack.MOVER)),
        (birds(battle=[FOX]), {"warriors": {7: 1, 8: 1}}, ("battle", "fox", Lack.ENEMY)),
        (birds(battle=[FOX, FOX2]), {"wood": [6]}, ("battle", "fox", Lack.FIGHT)),
        (birds(build=[FOX]), {"sawmill": [6]}, ("build", "fox", Lack.RULE)),
        (birds(build=[FOX]), {"warriors": {6: 5}}, ("build", "fox", Lack.RULE)),
        (birds(roost=[3, 1, 6, 8, 12], build=[FOX]), {}, ("build", "fox", Lack.ROOM)),
        (birds("despot", roost=[1, 2, 3, 4, 5, 7, 8]), {}, ("build", "bird", Lack.TRACK)),
    ],
)
def test_e13_the_card_that_must_fail_is_named_with_its_cause(mine, theirs, expected):
    assert told(daylight(mine, marquise(**theirs))) == (LOST, *expected)


def test_e18_a_card_that_another_unblocks_is_safe():
    assert told(daylight(birds(move=[FOX]), marquise())) == KEPT


def test_e6_e12_a_recruit_that_wins_a_tie_is_counted():
    assert told(daylight(birds(build=[FOX]), marquise(warriors={6: 4}))) == KEPT


@pytest.mark.parametrize(("warriors", "expected"), [(1, DICE), (2, DICE), (3, KEPT)])
def test_c35_e12_a_battle_may_cost_the_rule_that_build_needs(warriors, expected):
    """Two cats deal 2 hits at most, and take as many as they deal."""
    mine = birds("despot", warriors={3: warriors}, battle=[FOX])
    assert seen(daylight(mine, marquise(warriors={6: 2}))).verdict == expected


@pytest.mark.parametrize(("guards", "expected"), [({}, KEPT), ({6: 1}, DICE)])
def test_c38_e12_a_battle_may_free_a_slot(guards, expected):
    play = daylight(birds("despot", battle=[FOX]), marquise(sawmill=[6], warriors=guards))
    assert seen(play).verdict == expected


def test_e12_a_battle_may_leave_no_enemy_for_the_next():
    play = daylight(birds(battle=[FOX, FOX2]), marquise(warriors={6: 1}))
    assert alerts(play) == [
        "Only the dice can keep the Decree: Battle for fox may find nobody left to fight."
    ]


def test_c8_e12_a_roost_lost_in_battle_can_be_built_again():
    mine = birds("despot", [1, 2, 3, 4, 5, 7, 8], {3: 2}, battle=[BIRD])
    assert told(daylight(mine, marquise(warriors={3: 2}))) == (DICE, "build", "bird", Lack.TRACK)


def test_m5_no_roost_goes_beside_the_keep():
    mine = birds("despot", 5, {5: 3}, build=[FOX], move=[BIRD])
    assert seen(daylight(mine, marquise(keep=1, sawmill=[6, 12]))).verdict == LOST
    assert seen(daylight(mine, marquise(keep=2, sawmill=[6, 12]))).verdict == KEPT


def test_l7_a_garden_rules_whatever_the_count():
    mine = birds(build=[MOUSE])
    assert seen(daylight(mine, lizards(mouse_garden=[7, 11]))).verdict == LOST
    assert seen(daylight(mine, lizards(mouse_garden=[11]))).verdict == KEPT


def test_vx9_nobody_moves_into_a_scorched_clearing():
    burner = vagabond(character="scoundrel", place=6)
    play = daylight(burner, birds(battle=[FOX]), marquise())
    assert told(play) == KEPT
    assert told(play("scorch")) == (LOST, "battle", "fox", Lack.ENEMY)


def test_o15_riverboats_count_while_they_are_on_sale():
    mine = birds("charismatic", 7, {7: 3}, hand=[MOUSE])
    scene = mine, riverfolk(), marquise(warriors={4: 1})
    assert told(birdsong(*scene)) == KEPT
    assert told(birdsong(*scene)("riverboats")) == KEPT
    assert told(birdsong(*scene)("done")) == (LOST, "battle", "bird", Lack.ENEMY)


def test_o16_mercenaries_rule_for_the_buyer():
    mine = birds(hand=[RABBIT], build=[FOX])
    scene = mine, riverfolk(warriors={8: 1}), marquise(sawmill=[6, 12], warriors={7: 9, 11: 9})
    assert told(birdsong(*scene)) == KEPT
    assert told(birdsong(*scene)("mercenaries")) == KEPT
    assert seen(birdsong(*scene)("done")).verdict == LOST


def test_sd8_e24_tax_collector_can_refill_the_supply():
    play = daylight(birds(warriors={3: 20}, crafted=["tax_collector"]), marquise())
    assert told(play) == KEPT
    assert warning(play, "turmoil") == "A card, crafted or used first, can still keep the Decree."


def test_e11_a_favor_that_can_be_crafted_counts():
    mine = birds(roost=[2, 9, 11], warriors={3: 1}, hand=["favor_of_the_mice"], build=[MOUSE])
    play = daylight(mine, marquise(warriors={7: 9}))
    assert told(play) == KEPT
    assert warned(play) == {"recruit 2", "recruit 9", "recruit 11"}


def test_c12_a_rival_is_told_the_same_whatever_the_eyrie_hold():
    def scene(card):
        mine = birds(roost=[2, 9, 11], warriors={3: 1}, hand=[card], build=[MOUSE])
        return daylight(mine, marquise(warriors={7: 9}))

    with_favor, without = scene("favor_of_the_mice"), scene(SPARE)
    assert seen(without).is_certain
    assert seen(with_favor, "marquise") == seen(without, "marquise")
    assert not seen(without, "marquise").is_certain


def test_c29_an_unseen_ambush_is_left_out_but_an_open_one_is_not():
    mine = birds("despot", warriors={3: 2}, battle=[FOX])
    assert told(daylight(mine, marquise(warriors={6: 1}, hand=["ambush_fox"]))) == KEPT
    assert told(daylight(mine, riverfolk(warriors={6: 1}))) == KEPT
    assert seen(daylight(mine, riverfolk(warriors={6: 1}, hand=["ambush_fox"]))).verdict == DICE


def test_e9_an_added_move_can_save_the_decree():
    play = birdsong(birds(hand=[BIRD, RABBIT], battle=[FOX]), marquise(warriors={8: 1}))
    assert (told(play), alerts(play)) == (KEPT, [])
    assert not seen(play, "marquise").is_certain
    assert warning(play, f"decree recruit {RABBIT}") is None, "the bird can still go to Move"
    play(f"decree recruit {RABBIT}")
    assert play.legal() - warned(play) == {f"decree move {BIRD}"}
    assert warning(play, "done") == "Turmoil: Battle for fox finds no enemy in reach."


def test_e9_a_lost_decree_blames_its_own_card_and_warns_of_no_addition():
    play = birdsong(birds(hand=[FOX, MOUSE], build=[BIRD], battle=[BIRD2]), marquise())
    assert alerts(play) == ["Turmoil is certain: Battle for bird finds no enemy in reach."]
    assert warned(play) == set()


def test_e10_a_new_roost_is_counted_on_and_must_suit_the_decree():
    play = birdsong(birds(roost=[], warriors={}, hand=[BIRD], recruit=[FOX]), marquise())
    assert told(play) == KEPT
    play(f"decree move {BIRD}")
    assert play.legal() - warned(play) == {f"place roost {it}" for it in (1, 6, 8, 12)}


def test_sd5_robbing_is_not_warned_of():
    play = birdsong(birds(crafted=["stand_and_deliver"]), idle_cats())
    assert warning(play, "rob marquise") is None


@pytest.mark.parametrize(("score", "is_certain"), [(28, True), (29, False)])
def test_c52_sd4_turmoil_is_not_certain_if_they_can_win_first(score, is_certain):
    mine = eyrie(
        roost=3, score=score, hand=[FOX], crafted=["royal_claim"], decree={"recruit": [FOX2]}
    )
    found = seen(birdsong(mine, marquise()))
    assert (found.verdict, found.is_certain) == (LOST, is_certain)


def test_between_turns_it_speaks_of_the_map_as_it_stands():
    play = daylight(idle_cats(), birds(recruit=[FOX]))
    assert alerts(play) == ["As things stand, Recruit for fox finds no roost to recruit at."]
    assert seen(play) == seen(play, "marquise")


def test_e12_only_the_orders_that_make_things_worse_are_warned_of():
    mine = birds(roost=[3, 1], warriors={3: 2}, battle=[FOX], build=[BIRD])
    play = daylight(mine, marquise(warriors={6: 2}))
    assert warned(play, "recruit") == {"recruit 1"}
    play("recruit 3")
    assert play.legal("move") - warned(play) == {"move 3 3 6"}
    assert warning(play, "move 2 3 6") == "A gamble: Build for bird may find no free site you rule."
    assert warning(play, "move 3 3 7") == "Turmoil: Battle for fox finds no enemy in reach."


def test_e12_a_battle_that_risks_the_only_site_is_warned_of():
    mine = birds("charismatic", warriors={3: 1, 6: 1}, build=[FOX])
    play = daylight(mine, marquise(warriors={3: 1, 6: 1}))("recruit 3")
    assert (play.legal("battle"), warned(play)) == (
        {"battle 3 marquise", "battle 6 marquise"},
        {"battle 6 marquise"},
    )


def test_e12_the_suited_card_is_the_obvious_one_to_fulfil():
    mine = birds(roost=[3, 7], recruit=[RABBIT])
    play = daylight(mine, marquise())("recruit 3")
    assert play.legal() == {"resolve rabbit", "resolve bird"}
    assert ROOT.spell(ROOT.obvious(play.state)) == "resolve rabbit"


def test_a_search_that_is_too_long_says_nothing(monkeypatch):
    play = daylight(birds(battle=[MOUSE, MOUSE2]), marquise(warriors={7: 1}))
    assert seen(play).verdict == DICE
    monkeypatch.setattr(forecast, "MOST_STEPS", 20)
    monkeypatch.setattr(forecast, "_searched", forecast._searched.__wrapped__)
    assert (seen(play).verdict, alerts(play), warned(play)) == (None, [], set())


@pytest.mark.parametrize("level", ["random", "normal"])
def test_bots_never_search(level, monkeypatch):
    monkeypatch.setattr(forecast, "_searched", None)
    options = Options(("marquise", "eyrie"))
    table = Table(Setup(ROOT, options, dict.fromkeys(options.factions, level), 1))
    table.advance()
    assert table.outcome


def test_p11_nothing_is_said_while_a_raid_could_bring_an_enemy_to_battle():
    me = birds("commander", warriors={3: 2, 7: 1}, battle=[FOX])
    for plots in ({"raid": 7}, {"face_down": {7: "raid"}}, {"face_down": {7: "bomb"}}):
        assert told(daylight(me, corvids(**plots))) is None
    assert told(daylight(me, corvids(extortion=7))) == (LOST, "battle", "fox", Lack.ENEMY)


def test_p27_a_snare_is_counted_on():
    assert told(daylight(birds(), corvids(snare=3))) == (LOST, "recruit", "bird", Lack.ROOST)


@pytest.mark.parametrize("card", ["league_of_adventurous_mice", "propaganda_bureau"])
def test_ep10_ep17_no_alarm_is_raised_while_a_card_might_keep_the_decree(card):
    seat, keys = birds("commander", crafted=[card])
    play = daylight((seat, keys | {"items": ["tea"]}), marquise(warriors={8: 1}), cards="exiles")
    assert seen(play).alert is None
    assert play.table.view("eyrie").warning(ROOT.parse("move 1 3 6")) is None


def test_ep17_a_league_with_no_item_is_no_hope():
    me = birds("commander", hand=[FOX], crafted=["league_of_adventurous_mice"])
    assert seen(daylight(me, marquise(warriors={4: 1}), cards="exiles")).is_certain
