from functools import partial

import pytest

from engine.chance import Chance
from engine.game import Refusal
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.game import reach_of
from engine.root.model.cards import HIDDEN
from engine.root.model.zones import contents
from engine.root.public import as_json
from tests.engine.root.scenes import (
    FOX,
    MOUSE,
    alliance,
    birdsong,
    daylight,
    evening,
    eyrie,
    idle_cats,
    lizards,
    marquise,
    new_game,
    riverfolk,
    told,
    vagabond,
    vagabond2,
)

CATS_SET_UP = ("place keep 1", "place sawmill 1", "place workshop 5", "place recruiter 5")
SEATS = ("marquise", "eyrie", "vagabond", "vagabond2", None)
QUESTS = ["errand_fox", "logistics_help_fox", "escort_mouse"]

thief = partial(vagabond, character="thief", place=12)
ranger = partial(vagabond2, character="ranger", place=12)


def ruin(*items, first=thief, second=ranger, **keys):
    """The first Vagabond's Daylight, with both at the only ruin left."""
    return daylight(first(ruin_items={12: items}, **keys), second(), marquise(), ruins=[12])


def shown(play, seat):
    return as_json(play.table.view(None))["factions"][seat]


def told_apart_by(one, other):
    def seen(play, seat):
        view = play.table.view(seat)
        return view, as_json(view), play.log(seat)

    seats = (seat for seat in SEATS if seat is None or seat in one.state.players)
    return {seat for seat in seats if seen(one, seat) != seen(other, seat)}


def imagined_ruins(play, seat):
    """What a bot in this seat may take to lie under the ruins."""
    streams = (Chance(seed).stream("sample") for seed in range(40))
    return {tuple(contents(sample_hidden(play.table.view(seat), it).buried)) for it in streams}


# Setup


def set_up(*more_seats, seed=0):
    return new_game("marquise", "vagabond", "vagabond2", *more_seats, seed=seed)(*CATS_SET_UP)


def test_vx13_the_second_has_reach_2_and_needs_the_first():
    assert (reach_of("vagabond"), reach_of("vagabond2")) == (5, 2)
    with pytest.raises(Refusal, match="only beside the Vagabond"):
        new_game("marquise", "eyrie", "vagabond2")


def test_vx13_chance_says_who_sets_up_first():
    assert {set_up(seed=seed).to_act for seed in range(12)} == {"vagabond", "vagabond2"}


def test_vx13_they_take_different_characters_after_the_alliance_and_before_the_cult():
    play = set_up("alliance", "lizards")
    first = play.to_act
    assert len(play.alliance.supporters) == 3
    play("character ronin", "slip 3_6_11")
    assert ({first, play.to_act}, len(play.legal())) == ({"vagabond", "vagabond2"}, 11)
    assert "(VX13)" in play.refusal("character ronin")
    assert play.lizards.supply == 25
    assert play("character tinker", "slip 3_6_11").to_act == "lizards"


def test_vx14_vx15_setup_hides_eight_items_and_shows_three_quests():
    play = set_up()("character ronin", "slip 3_6_11", "character tinker", "slip 4_9_12")
    buried = play.state.buried
    assert {it: len(pile) for it, pile in enumerate(buried) if pile} == {6: 2, 10: 2, 11: 2, 12: 2}
    assert sorted(contents(buried)) == sorted(["bag", "boot", "hammer", "sword"] * 2)
    assert len(play.state.quests) == 3


def test_vx13_each_has_his_own_relationships():
    play = daylight(ranger(), thief(), marquise(warriors={12: 1}))("strike marquise")
    assert shown(play, "vagabond2")["relationships"] == {"marquise": "hostile"}
    assert shown(play, "vagabond")["relationships"] == {"marquise": "indifferent"}


def test_vx13_o13_the_second_pays_the_riverfolk_with_his_own_items():
    play = birdsong(ranger(), thief(), riverfolk(hand=[FOX], prices={"cards": 1}))
    play(f"buy {FOX}", "exhaust boot")
    assert (play.vagabond2.hand, play.riverfolk.payments) == ((FOX,), ("riverfolk",))
    assert play.vagabond.pack == ("boot", "sword", "tea", "torch")


def test_vx15_they_share_the_quests_and_count_their_own():
    first = thief(quests=QUESTS, completed=["fundraising_fox", "give_a_speech_fox"])
    play = daylight(ranger(items=["boot", "tea", "torch"]), first, marquise())
    play("quest errand_fox", "reward points")
    assert (play.vagabond2.score, play.vagabond2.completed) == (1, ("errand_fox",))
    quests = shown(play, "vagabond")["quests"]
    assert (quests, len(quests)) == (shown(play, "vagabond2")["quests"], 3)
    assert set(quests).isdisjoint({"errand_fox", "fundraising_fox", "give_a_speech_fox"})


# Ruins


def test_vx14_vx16_he_picks_one_of_two_and_the_ruin_goes_with_the_last():
    play = ruin("bag", "hammer")("explore")
    assert play.legal() == {"take bag", "take hammer"}
    assert "must take" in play.refusal("skip")
    assert "No sword is under" in play.refusal("take sword")
    here = as_json(play("take hammer").table.view(None))["clearings"]["12"]
    assert (here["ruin"], here["ruin_items"], here["free_slots"]) == (True, 1, 1)
    assert (play.vagabond.score, "hammer" in play.vagabond.pack) == (1, True)
    here = as_json(play("done", "done", "explore").table.view(None))["clearings"]["12"]
    assert (here["ruin"], here["ruin_items"], here["free_slots"]) == (False, 0, 2)
    assert (play.vagabond2.score, "bag" in play.vagabond2.pack) == (1, True)


def test_vx16_he_can_come_back_for_the_other():
    play = ruin("bag", "hammer")("explore", "take hammer")
    while play.state.round == 1 or play.state.phase != "daylight":
        play("done")
    assert shown(play("explore"), "vagabond")["found"] == ("bag", "hammer")
    assert play.vagabond.score == 2


def test_vx17_a_ruin_item_that_he_holds_bars_its_twin():
    play = ruin("bag", "hammer", items=["torch", "bag-damaged"], found=["bag"])("explore")
    assert play.legal() == {"take hammer"}
    assert "(VX17)" in play.refusal("take bag")


def test_vx17_starting_and_crafted_items_bar_nothing():
    play = ruin("bag", "sword", items=["torch", "sword", "bag"], found=[])("explore")
    assert play.legal() == {"take bag", "take sword"}


def test_vx17_finding_nothing_costs_the_torch_and_scores_nothing():
    play = ruin("bag", items=["torch", "boot", "bag"], found=["bag"])("explore")
    assert (play.vagabond.pack, play.vagabond.score) == (("bag", "boot", "torch-exhausted"), 0)
    assert play.state.buried[12] == ("bag",)
    assert [told(play, ": bag", seat) for seat in ("vagabond", "vagabond2", None)] == [1, 0, 0]


def test_vx17_of_two_alike_the_one_from_a_ruin_is_dropped():
    items = ["boot", "boot", "torch", "sword", "sword", "hammer", "crossbow"]
    first = thief(items=items, found=["boot", "sword"])
    play = evening(first, idle_cats(), ranger(), ruins=[12])("drop boot")
    assert (play.vagabond.pack.count("boot"), shown(play, "vagabond")["found"]) == (1, ("sword",))


# Who sees what


@pytest.mark.parametrize("left", ["boot", "hammer"], ids=["different", "alike"])
def test_vx30_only_he_who_looked_knows_the_item_left_behind(left):
    one, other = ruin("hammer", "bag"), ruin("hammer", left)
    assert told_apart_by(one, other) == set()
    for move in ("explore", "take hammer", "done"):
        assert told_apart_by(one(move), other(move)) == {"vagabond"}
    assert told(one, "found a hammer", "marquise") == 1
    assert one.table.view("vagabond2").known.buried[12] == (HIDDEN,)


def test_vx30_being_asked_does_not_show_that_one_item_is_barred():
    keys = {"items": ["torch", "boot", "bag"], "found": ["bag"]}
    one, other = (ruin("hammer", it, **keys)("explore") for it in ("bag", "sword"))
    assert told_apart_by(one, other) == {"vagabond"}


def test_vx30_a_bot_remembers_only_what_its_own_seat_saw():
    play = ruin("hammer", "bag")("explore", "take hammer")
    assert imagined_ruins(play, "vagabond") == {("bag",)}
    assert len(imagined_ruins(play, "vagabond2")) == 4
    assert play("done", "done", "explore").vagabond.peeks == ()


def test_vx30_a_bot_does_not_imagine_under_a_ruin_what_a_position_gave_him():
    play = daylight(thief(items=["torch", "bag"]), marquise(), ruins=[12])
    assert imagined_ruins(play, "vagabond") == {("boot",), ("hammer",), ("sword",)}


def test_vx30_a_hand_is_hidden_from_the_other_vagabond():
    one, other = (daylight(thief(), ranger(hand=[it]), marquise()) for it in (FOX, MOUSE))
    assert told_apart_by(one, other) == {"vagabond2"}


def test_vx30_the_json_has_the_same_keys_for_both():
    play = daylight(thief(), ranger(), marquise())
    assert shown(play, "vagabond").keys() == shown(play, "vagabond2").keys()
    assert shown(play, "vagabond2").keys() >= {
        *("score", "hand", "hand_size", "crafted", "dominance", "coalition", "character"),
        *("place", "items", "quests", "completed", "relationships", "found", "scorched"),
    }
    pieces = as_json(play.table.view(None))["clearings"]["12"]["pieces"]
    assert pieces == {"vagabond": {"pawn": 1}, "vagabond2": {"pawn": 1}}


# Meeting each other


def test_vx18_aid_passes_a_card_and_nothing_else():
    play = daylight(thief(hand=[FOX]), ranger(), marquise())(f"aid vagabond2 {FOX}", "exhaust tea")
    assert (play.vagabond2.hand, play.vagabond.score, play.legal("take")) == ((FOX,), 0, set())
    assert shown(play, "vagabond")["relationships"] == {"marquise": "indifferent"}


def test_vx18_a_strike_cannot_touch_a_pawn_but_a_theft_can():
    assert "(VX18)" in daylight(ranger(), thief(), marquise()).refusal("strike vagabond")
    play = daylight(thief(), ranger(hand=[FOX]), marquise())("steal vagabond2")
    assert play.vagabond.hand == (FOX,)


def test_vx18_vx28_their_battle_damages_items_and_scores_nothing():
    play = daylight(thief(), ranger(), marquise(), next_dice=[(3, 2)])("battle 12 vagabond2")
    assert play.to_act == "vagabond2"
    play("damage crossbow", "damage tea")
    assert play.vagabond2.pack == ("boot", "crossbow-damaged", "sword", "torch")
    assert play.vagabond.pack == ("boot", "sword-exhausted", "tea-damaged", "torch")
    assert (play.vagabond.score, play.vagabond2.score, told(play, "hostile")) == (0, 0, 0)


def test_vx28_a_favor_by_one_damages_three_of_the_others_items():
    tinker = thief(character="tinker", items=["hammer"] * 3, hand=["favor_of_the_foxes"])
    second = ranger(place=8, items=["boot", "torch", "sword"])
    play = daylight(tinker, idle_cats(), second, ruins=[])("craft favor_of_the_foxes")
    assert play.vagabond2.pack == ("boot-damaged", "sword-damaged", "torch-damaged")


# Coalitions

joiner = partial(thief, score=10, hand=["dominance_fox"])
second_joiner = partial(ranger, score=10, hand=["dominance_mouse"])
joined = partial(thief, dominance="dominance_fox")


def test_vx19_vx28_one_may_join_the_other_and_they_stop_being_enemies():
    play = daylight(joiner(), ranger(score=1), marquise(score=2), eyrie(score=2))
    assert "battle 12 vagabond2" in play.legal()
    assert shown(play("dominate dominance_fox"), "vagabond")["coalition"] == "vagabond2"
    assert "only an enemy" in play.refusal("battle 12 vagabond2")


def test_vx19_he_wins_with_the_vagabond_whom_he_joined():
    first = joined(coalition="vagabond2", ruin_items={12: "bag"})
    play = daylight(ranger(score=29), first, marquise(), eyrie(), ruins=[12])("explore")
    assert play.state.outcome.winners == ("vagabond2", "vagabond")


def test_vx19_nobody_can_join_a_player_in_a_coalition_or_with_no_score():
    others = marquise(), eyrie(), alliance(), lizards(dominance="dominance_bird")
    play = daylight(second_joiner(), joined(coalition="marquise"), *others)
    assert play("dominate dominance_mouse").legal() == {"coalition eyrie", "coalition alliance"}
    assert "in a coalition already" in play.refusal("coalition marquise")
    assert "in a coalition already" in play.refusal("coalition vagabond")
    assert "lowest score" in play.refusal("coalition lizards")
    assert "another player" in play.refusal("coalition vagabond2")


def test_vx19_if_the_lowest_scorer_is_taken_there_is_nobody_to_join():
    play = daylight(second_joiner(), joined(coalition="marquise"), marquise(), eyrie(score=1))
    assert "Nobody can be" in play.refusal("dominate dominance_mouse")


def test_vx26_a_vagabond_who_was_joined_may_join_a_third_and_all_three_win():
    cats = marquise(score=29, workshop=8, hand=["anvil"])
    birds = eyrie(dominance="dominance_bird")
    play = daylight(second_joiner(), cats, joined(coalition="vagabond2"), birds)
    play("dominate dominance_mouse", "done", "craft anvil")
    assert set(play.state.outcome.winners) == {"marquise", "vagabond2", "vagabond"}


def chain(turn):
    """The first has joined the second, who has joined the Marquise."""
    second = ranger(dominance="dominance_mouse", coalition="marquise")
    tables = joined(coalition="vagabond2"), second, marquise(warriors={12: 1}), eyrie()
    return daylight(*tables, turn=turn)


def test_vx26_vx28_in_a_chain_only_direct_partners_stop_being_enemies():
    assert chain("vagabond").legal("battle") == {"battle 12 marquise"}
    assert chain("vagabond2").legal("battle") == set()
    assert chain("marquise").legal("battle") == {"battle 12 vagabond"}


def test_vx26_a_position_may_chain_in_either_order():
    second = ranger(dominance="dominance_mouse", coalition="vagabond")
    play = daylight(joined(coalition="eyrie"), second, marquise(), eyrie())
    assert shown(play, "vagabond")["coalition"] == "eyrie"
    assert shown(play, "vagabond2")["coalition"] == "vagabond"
    assert shown(chain("vagabond"), "vagabond2")["coalition"] == "marquise"


# Position files


def test_with_no_keys_they_are_the_thief_and_the_tinker():
    play = daylight(idle_cats(), vagabond(), vagabond2())
    assert (play.vagabond.character, play.vagabond2.character) == ("thief", "tinker")
    assert len(list(contents(play.state.buried))) == 8


def test_what_one_names_as_found_comes_before_a_guess_at_the_others_items():
    first = thief(items=["torch", "bag", "hammer"])
    play = daylight(first, ranger(items=["boot"], found=["boot"]), marquise(), ruins=[6, 10, 11])
    assert (play.vagabond2.found, len(play.vagabond.found)) == (("boot",), 1)
    assert len(play.state.item_supply) == 11


def test_a_position_cannot_seat_the_second_alone():
    with pytest.raises(Refusal, match="only beside the Vagabond"):
        daylight(marquise(), vagabond2())


JOINS = {"dominance": "dominance_fox"}
ALSO_JOINS = {"dominance": "dominance_mouse"}
REFUSED = {
    "one-character": ({}, {"character": "thief"}, "character: The other Vagabond is the thief"),
    "quests": ({}, {"quests": QUESTS}, r"give them under \[vagabond\]"),
    "ruin-items": ({}, {"ruin_items": {6: "bag"}}, r"give them under \[vagabond\]"),
    "one-quest": ({"completed": QUESTS[:1]}, {"completed": QUESTS[:1]}, "named twice"),
    "relationship": ({"relationships": {"vagabond2": "hostile"}}, {}, "none with each other"),
    "three-items": ({"ruin_items": {6: ["bag", "boot", "sword"], 10: "bag"}}, {}, "one or two"),
    "no-item": ({"ruin_items": {6: [], 10: "bag"}}, {}, "one or two"),
    "ruin-left-out": ({"ruin_items": {6: "bag"}}, {}, "each standing ruin: 6 and 10"),
    "three-bags": ({"ruin_items": {6: ["bag", "bag"], 10: "bag"}}, {}, "two of each kind"),
    "buried-tea": ({"ruin_items": {6: "tea", 10: "bag"}}, {}, "'tea' is not a ruin item"),
    "found-tea": ({"found": ["tea"]}, {}, "found: 'tea' is not a ruin item"),
    "found-not-held": ({"found": ["bag"]}, {}, "found: No bag is among his 'items'"),
    "found-twice": ({"items": ["bag", "bag"], "found": ["bag", "bag"]}, {}, "VX17"),
    "found-and-buried": (
        {"ruin_items": {6: "boot", 10: "boot"}},
        {"found": ["boot"]},
        "found: No boot can have left the ruins",
    ),
    "each-other": (
        {**JOINS, "coalition": "vagabond2"},
        {**ALSO_JOINS, "coalition": "vagabond"},
        "cannot be joined",
    ),
    "one-partner": (
        {**JOINS, "coalition": "eyrie"},
        {**ALSO_JOINS, "coalition": "eyrie"},
        "The Eyrie cannot be joined",
    ),
    "no-dominance": ({}, {"coalition": "vagabond"}, "both this and 'dominance'"),
}


@pytest.mark.parametrize(("first", "second", "complaint"), REFUSED.values(), ids=list(REFUSED))
def test_an_impossible_pair_of_tables_is_refused(first, second, complaint):
    with pytest.raises(Refusal, match=complaint):
        daylight(marquise(), eyrie(), vagabond(**first), vagabond2(**second), ruins=[6, 10])
