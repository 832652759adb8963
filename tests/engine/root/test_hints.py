"""What a hint says, and that it says the same for as long as it is followed."""

from pathlib import Path

import pytest

from engine.chance import Chance
from engine.root import notation
from engine.root.bots.playouts import Ending
from engine.root.bots.reasons import (
    FORCED_WIN,
    LIKELY_WIN,
    ONLY_MOVE,
    ROOM,
    plain_reason,
    plan_reason,
)
from engine.root.model.actions import Build
from engine.session.coach import Coach
from saves.file import load
from tests.engine.root.playing import ROOT, Play

MARQUISE = """phase = "daylight"
    eyrie = {{}}
    [marquise]
    warriors = {{ 1 = 2, 5 = 1, 9 = 1 }}
    {}"""


def plan_for(play):
    view = play.table.view(play.to_act)
    return ROOT.hint(view, play.state.options, Chance(0).stream("hints"))


def test_a_hint_tells_what_its_plan_achieves():
    play = Play(MARQUISE.format("sawmill = 1\nwood = 1"))
    assert plan_for(play)[0].reason.startswith("The plan: score ")


def test_later_hints_keep_to_the_plan_without_thinking_again():
    play = Play(MARQUISE.format("sawmill = 1\nrecruiter = 5\nwood = [1, 1]"))
    coach, plan = Coach(play.table), plan_for(play)
    coach.receive(plan)
    assert len(plan) >= 3
    for step in plan:
        coach.ask()
        assert coach.advice[0] == step
        play(ROOT.spell(step.move))
    assert len({it.reason.partition("Estimated")[2] for it in plan} - {""}) == 1


def test_a_win_is_never_doubted_on_the_way_to_it():
    table = load(Path(__file__).with_name("last_turns") / "missed-win-eyrie.weald").table
    reasons = {it.reason for it in table.hint()()}
    assert reasons > {ONLY_MOVE}
    assert reasons <= {FORCED_WIN, LIKELY_WIN, ONLY_MOVE}


def test_a_lost_cause_is_still_given_a_chance():
    play = Play("""phase = "daylight"
        marquise = { sawmill = 1, wood = 1, warriors = { 1 = 1 } }
        eyrie = { score = 29, roost = [3, 4, 7, 8, 11], warriors = { 3 = 5 } }""")
    assert plan_for(play)[0].reason.endswith("Estimated chance to win: 1%.")


def test_an_only_move_has_no_estimate_to_contradict_the_plan():
    view = Play(MARQUISE.format("")).table.view("marquise")
    [step] = ROOT.hint(view, view.known.options[:1], Chance(0).stream("hints"))
    assert step.reason == ONLY_MOVE


@pytest.mark.parametrize(
    ("built", "told"),
    [
        ("sawmill = [5, 9]", "place 2 sawmills"),
        ("sawmill = 5\nworkshop = 9\nrecruiter = 1", "place 3 pieces"),
    ],
)
def test_a_plan_leaves_out_none_of_the_pieces_that_it_places(built, told):
    view, end = Play(MARQUISE.format("")).table.view("marquise"), Play(MARQUISE.format(built))
    ending = Ending(end.state, end.marquise, worth=0, chance=0.5, effects=())
    assert plan_reason(view, Build("sawmill", 5), [ending]) == f"The plan: {told}."


def test_a_card_that_need_not_be_spent_is_said_to_be_worth_it():
    play = Play("""phase = "daylight"
        eyrie = { roost = 5, warriors = { 5 = 3 }, hand = ["ambush_bird"] }
        marquise = { keep = 1, warriors = { 5 = 2 }, hand = ["armorers"] }""")
    play("battle 5 eyrie", "ambush ambush_bird", "skip")
    view = play.table.view("marquise")
    assert view.prompt.startswith("Field Hospitals")
    assert plain_reason(view, view.known.options[0]) == "It looks worth the card."


def test_every_motive_fits_beside_the_chance_of_winning():
    motives = {kind.motive for kinds in notation.verbs().values() for kind in kinds}
    assert 0 < max(map(len, motives)) <= ROOM
