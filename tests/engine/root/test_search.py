"""The search that `hard` and hints make: whole turns, and the wins that can be forced."""

from pathlib import Path

import pytest

from engine.chance import Chance
from engine.log import Setup
from engine.root.bots.forced_win import ForcedWin, LikelyWin
from engine.root.bots.playouts import Playouts, position_key
from engine.root.bots.reasons import FORCED_WIN, LIKELY_WIN
from engine.root.bots.search import FORESEEN_EFFORT, PROOF_EFFORT, Search
from saves.file import load
from tests.bench.matches import positions
from tests.engine.root.playing import ROOT, Play

LAST_TURNS = Path(__file__).with_name("last_turns")


def stream():
    return Chance(0).stream("search")


def hint(state):
    return ROOT.hint(ROOT.view(state, state.actor), state.options, stream())[0]


def forced_move(play):
    return ForcedWin(play.table.view(play.to_act), stream()).sought_move(500)


@pytest.mark.parametrize("seat", ["marquise", "eyrie", "alliance"])
def test_hard_takes_a_win_that_needs_a_combination(seat):
    table = load(LAST_TURNS / f"missed-win-{seat}.weald").table
    start = table.history.state
    players = dict.fromkeys(start.players, "normal") | {seat: "hard"}
    turn = positions(Setup(ROOT, table.setup.options, players, 1), state=start.copy())
    end = next(it for it in turn if it.outcome or it.turns != start.turns)
    assert end.outcome.winners == (seat,)


def test_a_hint_sees_the_despots_sprint_from_21_points_to_30():
    reason = hint(load(LAST_TURNS / "despot-sprint.weald").table.history.state).reason
    assert reason in (FORCED_WIN, LIKELY_WIN) or int(reason.split()[-1].rstrip("%.")) >= 70


def one_point_short(defenders, hand):
    return Play(f"""phase = "daylight"
        eyrie = {{ roost = 5, warriors = {{ 5 = {defenders} }}, hand = {hand} }}
        [marquise]
        score = 29
        warriors = {{ 5 = 2 }}
        sawmill = 1
        workshop = 2
        recruiter = 8""")


def test_an_undefended_building_is_a_forced_win():
    """A defenceless clearing takes an extra hit, even on a roll of 0."""
    play = one_point_short(0, [])
    assert ROOT.spell(forced_move(play)) == "battle 5 eyrie"
    assert hint(play.state).reason == FORCED_WIN


def test_a_win_that_needs_the_dice_is_not_forced():
    assert forced_move(one_point_short(1, [])) is None


def test_nor_is_one_that_an_unseen_card_could_ambush():
    """The card is no ambush, but the Marquise cannot know that."""
    assert forced_move(one_point_short(0, ["anvil"])) is None


def test_a_win_that_needs_a_face_down_plot_guessed_is_neither_forced_nor_likely():
    """A right guess would remove the token, for a point. Three guards keep it from a battle."""
    play = Play("""phase = "daylight"
        marquise = { score = 29, warriors = { 1 = 1 }, hand = ["ambush_fox"] }
        corvids = { face_down = { 1 = "bomb" }, warriors = { 1 = 3 } }""")
    view = play.table.view("marquise")
    assert not ForcedWin(view, stream()).sought_move(500)
    assert not LikelyWin(view, stream()).sought_move(500)
    assert play("expose 1 bomb").state.outcome.winners == ("marquise",)


@pytest.mark.parametrize(("defenders", "hand", "is_likely"), [(0, ["anvil"], True), (3, [], False)])
def test_a_likely_win_fears_no_ambush_but_allows_for_low_rolls(defenders, hand, is_likely):
    play = one_point_short(defenders, hand)
    assert bool(LikelyWin(play.table.view("marquise"), stream()).sought_move(500)) == is_likely


@pytest.mark.parametrize(("defenders", "effort"), [(0, FORESEEN_EFFORT), (3, PROOF_EFFORT[29.5])])
def test_a_win_that_every_guess_shows_gets_a_shorter_search(defenders, effort, monkeypatch):
    efforts = []
    monkeypatch.setattr(LikelyWin, "sought_move", lambda _, positions: efforts.append(positions))
    Search(one_point_short(defenders, []).table.view("marquise"), stream()).best()
    assert efforts == [effort]


def test_two_orders_of_the_same_moves_are_one_position():
    def after(*moves):
        play = Play('phase = "daylight"\nmarquise.warriors = { 1 = 2, 2 = 2 }\neyrie = {}')(*moves)
        return position_key(play.state, play.marquise)

    one, other = "move 1 1 5", "move 1 2 6"
    assert after("march", one, other) == after("march", other, one)
    assert after("march", one, other) != after("march", one, "move 2 2 6")


@pytest.mark.parametrize(("score", "is_seen"), [(28, True), (10, False)])
def test_the_replies_are_played_out_when_a_rival_is_near_winning(score, is_seen, monkeypatch):
    """Five roosts score 4 in the Eyrie's Evening, and the Marquise can reach none of them."""
    play = Play(f"""phase = "daylight"
        marquise = {{ sawmill = 1, warriors = {{ 1 = 3, 5 = 3 }} }}
        eyrie = {{ score = {score}, roost = [3, 4, 7, 8, 11], warriors = {{ 3 = 5 }} }}""")
    play("march")
    foreseen, played = [], Playouts.played

    def spy(*arguments):
        found = played(*arguments)
        foreseen.extend(it.state.outcome for each in found for it in each)
        return found

    monkeypatch.setattr(Playouts, "played", spy)
    Search(play.table.view("marquise"), stream()).best()
    assert any(it and it.winners == ("eyrie",) for it in foreseen) == is_seen


def test_hard_plans_ahead_and_each_step_meets_the_view_that_it_foresaw():
    play = Play("""phase = "daylight"
        marquise = { sawmill = 1, recruiter = 5, wood = [1, 1], warriors = { 1 = 2, 9 = 1 } }
        eyrie = {}""")
    plan = ROOT.bots["hard"](play.table.view("marquise"), play.state.options, stream())
    assert len(plan) >= 3
    for step in plan:
        assert step.view == play.table.view("marquise")
        play(ROOT.spell(step.move))
