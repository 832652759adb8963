"""What a Governing assembly bars for each faction, and when a rival may entreat (T7, T8, T42)."""

from functools import partial

import pytest

from engine.root.factions.council.board import CLOSED, GOVERNING
from engine.root.factions.eyrie.forecast import outlook
from tests.engine.root.playing import ROOT
from tests.engine.root.scenes import (
    BIRD,
    FOX,
    FOX2,
    alliance,
    birdsong,
    corvids,
    council,
    daylight,
    diaspora,
    duchy,
    evening,
    eyrie,
    hundreds,
    idle_cats,
    in_turmoil,
    keepers,
    lizards,
    marquise,
    prompt,
    riverfolk,
    targets,
    told,
    vagabond,
    warriors,
)

BAN = "A Governing assembly forbids that"


def governors(*sites, **keys):
    """With no Loyalist to gain, so that a plea needs no answer. Their card stops their turn."""
    keys = {"warriors": {3: 20}, "hand": ["ambush_rabbit"]} | keys
    return council(governing_assembly=list(sites or [12]), **keys)


def pawn(**keys):
    return vagabond(place=12, **{"character": "thief"} | keys)


FOXES = {"warriors": {12: 3}, "hand": [FOX, FOX2]}
EXILES = {"cards": "exiles"}
IN_THE_WAY = marquise(warriors={12: 1}, sawmill=12)

BARRED = {
    "overwork 12": (daylight, marquise(sawmill=12, hand=[FOX])),
    "muster": (daylight, marquise(recruiter=12, warriors={12: 1})),
    "build sawmill 12": (daylight, marquise(warriors={12: 1})),
    "build sawmill 9": (daylight, marquise(warriors={9: 1, 12: 1}, sawmill=1, wood=12)),
    "craft anvil": (daylight, marquise(workshop=12, hand=["anvil"])),
    "recruit 12 (Eyrie)": (daylight, eyrie(leader="builder", roost=[12, 7])),
    "place roost 12": (birdsong, eyrie(leader="builder", crafted=["royal_claim"])),
    "revolt 12": (birdsong, alliance(sympathy=12, supporters=[FOX, FOX2])),
    "spread 12": (birdsong, alliance(supporters=[FOX])),
    "recruit 12 (Alliance)": (evening, alliance(base=12, officers=1, warriors={12: 1})),
    "organize 12": (evening, alliance(base=7, officers=1, warriors={12: 1})),
    "explore": (daylight, pawn()),
    "strike marquise": (daylight, pawn(character="ranger"), IN_THE_WAY),
    "duel marquise": (daylight, pawn(character="gladiator"), IN_THE_WAY),
    "scorch": (daylight, pawn(character="scoundrel")),
    "craft anvil (Vagabond)": (daylight, pawn(character="tinker", hand=["anvil"])),
    f"build 12 {FOX}": (daylight, lizards(**FOXES)),
    f"recruit 12 {FOX}": (daylight, lizards(**FOXES)),
    "convert 12 marquise": (birdsong, lizards(acolytes=3), IN_THE_WAY),
    "sanctify 12 sawmill": (birdsong, lizards(acolytes=3), IN_THE_WAY),
    "craft anvil (Cult)": (evening, lizards(fox_garden=12, hand=["anvil"])),
    "post 12": (daylight, riverfolk(warriors={12: 1}, funds=["riverfolk"] * 2)),
    f"build market 12 {FOX}": (daylight, duchy(**FOXES)),
    f"dig 12 {FOX}": (daylight, duchy(burrow=1, **FOXES)),
    "craft anvil (Duchy)": (evening, duchy(market=12, hand=["anvil"])),
    "plot 12 raid": (daylight, corvids(**FOXES)),
    "flip 12": (birdsong, corvids(face_down={12: "raid"}, **FOXES)),
    "expose 12 raid": (daylight, marquise(**FOXES), corvids(face_down={12: "raid"})),
    "incite 12": (evening, hundreds(**FOXES)),
    "build stronghold 12": (daylight, hundreds(**FOXES)),
    "encamp 12 figure tablet": (birdsong, keepers(**FOXES)),
    "decamp 12 figure tablet": (birdsong, keepers(figure_tablet_waystation=12)),
    "recruit 12 (Keepers)": (birdsong, keepers(figure_tablet_waystation=12, hand=[FOX])),
    "craft anvil (Keepers)": (
        daylight,
        keepers(figure_tablet_waystation=12, hand=["anvil"], retinue={"move": []}),
    ),
    "recover 12 figure_1": (
        daylight,
        keepers(figure_tablet_waystation=12, figure_1=12, retinue={"recover": ["retainer"]}),
    ),
    "craft feather_rufflers": (
        partial(daylight, cards="squires"),
        riverfolk(
            fox_post=[12], funds=["riverfolk"] * 2, posts_lost=["mouse"], hand=["feather_rufflers"]
        ),
    ),
    "tax 12": (daylight, marquise(warriors={12: 1}, crafted=["tax_collector"])),
    "propaganda 12 marquise": (
        partial(daylight, **EXILES),
        eyrie(leader="despot", roost=1, crafted=["propaganda_bureau"], hand=["ambush_fox"]),
        IN_THE_WAY,
    ),
}


@pytest.mark.parametrize("case", BARRED)
def test_t7_t35_t36_t42_it_is_refused_by_name_until_the_assembly_is_entreated(case):
    scene, *tables = BARRED[case]
    play, move = scene(*tables, governors()), case.partition(" (")[0]
    while move not in after_entreating(play):
        play("done" if play.legal("done") else min(play.legal("decree")))
    assert BAN in play.refusal(move)
    play("entreat 12", move)


def after_entreating(play):
    assert play.state.turns == 0, "the turn passed with no chance to entreat"
    if not play.legal("entreat"):
        return set()
    state = play.state.copy()
    ROOT.apply(state, ROOT.parse("entreat 12"))
    return set(map(ROOT.spell, state.options))


ALLOWED = {
    "battle 12 council": (daylight, marquise(**FOXES)),
    "build sawmill 4": (daylight, marquise(warriors={4: 1, 9: 1, 12: 1}, sawmill=1, wood=9)),
    f"train {FOX}": (daylight, alliance(base=12, hand=[FOX])),
    f"aid marquise {FOX}": (daylight, pawn(hand=[FOX]), IN_THE_WAY),
    "steal council": (daylight, pawn()),
    "walk 9": (daylight, pawn()),
    f"score {FOX}": (daylight, lizards(fox_garden=12, hand=[FOX])),
    "craft anvil": (daylight, riverfolk(fox_post=12, hand=["anvil"], funds=["riverfolk"])),
    "trick 12 5": (daylight, corvids(face_down={5: "raid", 12: "bomb"})),
}


@pytest.mark.parametrize("move", ALLOWED)
def test_t36_t42_what_is_still_allowed(move):
    scene, *tables = ALLOWED[move]
    assert move in scene(*tables, governors()).legal()


def test_t42_the_council_themselves_may_expose_a_plot_and_craft_there():
    me = council(governing_assembly=12, hand=["anvil"])
    play = evening(me, corvids(face_down={12: "raid"}))
    assert "expose 12 raid" in play.legal()
    assert "craft anvil" in play("done").legal()
    assert "Only an enemy" in play.refusal("entreat 12")


def test_t42_wood_that_lies_there_cannot_be_chosen_to_pay():
    cats = marquise(warriors={4: 1, 9: 1, 12: 1}, sawmill=1, wood=[4, 9, 12])
    play = daylight(cats, governors())("build sawmill 9")
    assert targets(play, "wood") == {4, 9}
    assert BAN in play.refusal("wood 12")


def test_t42_a_tunnel_there_cannot_be_lifted():
    moles = duchy(tunnel=[5, 9, 12], burrow=1, hand=[FOX])
    play = daylight(moles, governors())(f"dig 6 {FOX}")
    assert (targets(play, "lift"), BAN in play.refusal("lift 12")) == ({5, 9}, True)
    assert BAN in daylight(moles, governors(5, 9, 12)).refusal(f"dig 6 {FOX}")


def test_t35_a_favor_and_a_flock_skip_the_governed_clearings():
    cats = marquise(workshop=[1, 6, 8], hand=["favor_of_the_foxes"])
    play = daylight(cats, governors(closed_assembly=6), eyrie(warriors={6: 1, 12: 1}))
    play("craft favor_of_the_foxes")
    assert (warriors(play.eyrie), play.council.sites) == ({12: 1}, {CLOSED: (), GOVERNING: (12,)})
    play = birdsong(corvids(hand=[FOX]), governors())(f"recruit fox {FOX}")
    assert warriors(play.corvids) == {1: 1, 6: 1, 8: 1}


def test_t34_what_a_battle_sets_off_is_exempt():
    crows = corvids(raid=9)
    play = daylight(marquise(warriors={9: 1}), governors(), crows, next_dice=[(1, 0)])
    assert warriors(play("battle 9 corvids").corvids) == {1: 1, 4: 1, 12: 1}
    play = daylight(vagabond(place=9, character="ranger"), governors(), crows)
    assert warriors(play("strike corvids").corvids) == {1: 1, 4: 1}


# Entreating


def test_t45_t8_a_sawmill_makes_wood_only_if_she_entreats_first():
    scene = partial(birdsong, idle_cats(sawmill=12), council(governing_assembly=12))
    assert "sawmills make wood" in prompt(scene())
    assert scene()("done").marquise.sites["wood"] == ()
    play = scene()("entreat 12")
    assert (play.to_act, play.legal()) == ("council", {"loyalists 1", "skip"})
    play("loyalists 1")
    assert (play.marquise.sites["wood"], play.council.sites[CLOSED]) == ((12,), (12,))
    assert play.council.loyalists == 1


def test_t8_t28_it_is_free_and_repeatable_and_loyalists_may_come_unless_barred():
    me = council(governing_assembly=[5, 12], loyalists=4)
    play = daylight(idle_cats(), me, corvids(snare=5))
    assert "No Governing assembly is in 6" in play.refusal("entreat 6")
    play("entreat 5", "entreat 12")
    assert play.legal() == {*(f"deploy {count} 12" for count in (1, 2, 3, 4)), "skip"}
    play("deploy 3 12")
    assert (warriors(play.council), play.council.loyalists) == ({12: 3}, 1)
    assert (play.marquise.actions_left, play.legal("entreat")) == (3, set())


def test_t33_it_is_never_offered_inside_an_action():
    play = daylight(marquise(warriors={9: 2}), governors())("march", "move 1 9 12")
    assert not play.legal("entreat")
    assert play("done").legal("entreat")


@pytest.mark.parametrize(
    ("scene", "table", "step"),
    [
        (birdsong, hundreds(mob=12, warlord=1), "mobs raze"),
        (birdsong, hundreds(mob=9, warlord=1), "mob die is rolled"),
        (birdsong, hundreds(stronghold=12, warlord=1), "recruit"),
        (birdsong, hundreds(warriors={12: 1}), "anoint"),
        (evening, keepers(warriors={12: 4}), "live off the land"),
    ],
)
def test_t33_it_is_offered_before_each_compulsory_step_that_is_hindered(scene, table, step):
    play = scene(table, governors())
    assert (step in prompt(play), play.legal()) == (True, {"entreat 12", "done"})
    assert step not in prompt(scene(table, governors(3)))


def test_t33_it_is_offered_before_laborers_craft():
    cats = marquise(crafted=["fox_laborers"], hand=["anvil"])
    play = evening(cats, diaspora(peaceful_enclave=12), governors())
    assert prompt(play) == "Lift the ban in 12 before your Laborers craft?"
    assert play("entreat 12", "craft anvil").marquise.items == ("hammer",)


def test_t42_unentreated_those_steps_skip_the_clearing():
    play = birdsong(hundreds(mob=12, stronghold=12, warlord=1), governors())("done", "done")
    assert (play.council.sites[GOVERNING], play.hundreds.warriors[12]) == ((12,), 0)
    play = evening(keepers(warriors={5: 4, 12: 4}), governors())("done")
    assert warriors(play.keepers) == {5: 3, 12: 4}


def test_t33_nobody_is_stopped_where_a_plea_would_change_nothing():
    held = governors(warriors={12: 2})
    play = birdsong(marquise(sawmill=1, crafted=["armorers"], hand=[FOX]), held)
    assert (play.state.phase, play.marquise.sites["wood"]) == ("daylight", (1,))
    assert daylight(alliance(), held).to_act == "council"


def test_t33_daylight_waits_while_an_assembly_governs_where_nobody_rules():
    assert daylight(alliance(), governors()).legal() == {"entreat 12", "done"}


def test_t33_being_stopped_does_not_tell_whether_a_card_could_be_crafted():
    for card in ("anvil", BIRD):
        play = evening(lizards(fox_garden=12, hand=[card]), governors())
        assert (play.to_act, play.legal()) == ("lizards", {"entreat 12", "done"})


def test_t33_t42_the_eyrie_are_warned_and_may_entreat_before_turmoil():
    birds = eyrie(leader="builder", roost=12, warriors={12: 1})
    scene = partial(daylight, birds, governors())
    play = scene()
    assert play.legal() == {"entreat 12", "turmoil"}
    ahead = outlook(play.state, play.eyrie)
    assert (ahead.is_certain, ahead.alert[:18]) == (False, "Unless you entreat")
    assert "entreat first" in play.state.stack[-1].warning(
        play.state, play.eyrie, ROOT.parse("turmoil")
    )
    assert in_turmoil(scene()("turmoil"))
    assert told(play("entreat 12"), "placed 1 warrior in 12")


def test_t37_a_coalition_partner_is_not_governed():
    friend = pawn(dominance="dominance_fox", coalition="council")
    play = daylight(friend, governors(), marquise(), eyrie())
    assert ("explore" in play.legal(), play.legal("entreat")) == (True, set())
