"""The bots: what they may know, that they finish, and what each level is meant to know."""

import pickle
from collections import Counter
from random import Random

import pytest

from engine.bots import decision
from engine.chance import Chance
from engine.log import Setup
from engine.playout import play_out
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.win_chance import chances
from engine.root.game import Options
from engine.session.table import Table
from tests.engine.profiles import EXPANDED_MIXES, reshuffle_root
from tests.engine.root.invariants import BASE_MIXES
from tests.engine.root.playing import ROOT, Play
from tests.tuning.tastes import positions

SEATS = Options().factions


def decisions(seed, every):
    """Copies of some of one game's positions in which a seat has a choice."""
    states = (it for it in positions(seed, dict.fromkeys(SEATS, "normal")) if it.options[1:])
    return [state.copy() for number, state in enumerate(states) if number % every == 0]


def choice(state, level):
    return decision(ROOT, state, level, Chance(0), 0)()[0].move


def chosen(position, level="normal", *moves):
    return ROOT.spell(choice(Play(position)(*moves).state, level))


@pytest.mark.parametrize(("level", "every"), [("easy", 2), ("normal", 2), ("hard", 14)])
def test_reshuffling_all_that_a_seat_cannot_see_leaves_its_choice(level, every):
    changed = 0
    for state in decisions(1, every):
        other = state.copy()
        reshuffle_root(other, state.actor, Random(0))
        changed += other != state
        assert choice(other, level) == choice(state, level)
    assert changed > 10


def test_a_thought_holds_no_seed_and_survives_the_trip_to_a_worker():
    seed = 918273645546372819
    thought = decision(ROOT, decisions(2, 40)[2], "hard", Chance(seed), 5)
    sent = pickle.dumps(thought)
    assert str(seed).encode() not in sent
    assert seed.to_bytes(8, "little") not in sent
    assert pickle.loads(sent)() == thought()


def test_a_guess_agrees_with_the_view_and_holds_the_whole_deck():
    def hidden(state):
        piles = [it.hand for it in state.players.values()]
        return Counter(sum(piles, state.players["alliance"].supporters)) + Counter(state.deck)

    for state in decisions(3, 10):
        view = ROOT.view(state, state.actor)
        world = sample_hidden(view, Chance(0).stream("guess"))
        assert ROOT.view(world, state.actor) == view
        assert hidden(world) == hidden(state)
        assert sorted(world.buried) == sorted(state.buried)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("board", ["autumn", "winter"])
@pytest.mark.parametrize("mix", BASE_MIXES, ids="-".join)
def test_every_mix_finishes_with_legal_moves(mix, board, level):
    setup = Setup(ROOT, Options(mix, board), dict.fromkeys(mix, level), 11)
    table = Table(setup)
    table.advance()
    assert table.outcome
    assert play_out(setup).outcome == table.outcome


def test_hard_finishes_a_game_and_beats_random(monkeypatch):
    monkeypatch.setattr("engine.root.bots.search.STAGES", (1, 1, 1))  # the same search, sooner
    players = {"marquise": "random", "eyrie": "hard"}
    assert play_out(Setup(ROOT, Options(tuple(players)), players, 1)).outcome.winners == ("eyrie",)


@pytest.mark.parametrize("seat", SEATS)
def test_normal_mostly_beats_three_random(seat):
    players = dict.fromkeys(SEATS, "random") | {seat: "normal"}
    results = [play_out(Setup(ROOT, Options(), players, seed)) for seed in range(12)]
    assert sum(seat in result.outcome.winners for result in results) >= 9


ALMOST_WON = """
phase = "daylight"
[marquise]
score = 29
warriors = { 1 = 2, 5 = 1 }
[alliance]
sympathy = 1
"""


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_takes_a_win(level):
    play = Play(ALMOST_WON)
    while play.to_act == "marquise":
        play(ROOT.spell(choice(play.state, level)) if play.legal() != {"done"} else "done")
    assert play.table.outcome.winners == ("marquise",)


def test_normal_adds_to_the_decree_only_what_it_can_keep():
    position = """
    turn = "eyrie"
    [marquise]
    [eyrie]
    roost = 3
    warriors = { 3 = 6 }
    hand = ["anvil"]
    """  # No fox roost to recruit at, no enemy to battle, and the vizier builds already.
    assert chosen(position) == "decree move anvil"


def test_normal_turns_on_the_leader():
    def target(eyrie, alliance):
        position = f"""
        phase = "daylight"
        [marquise]
        score = 10
        warriors = {{ 5 = 3, 2 = 3 }}
        [eyrie]
        score = {eyrie}
        roost = 5
        [alliance]
        score = {alliance}
        base = 2
        """
        return chosen(position).split()[-1]

    assert (target(25, 2), target(2, 25)) == ("eyrie", "alliance")


def test_normal_blocks_dominance():
    position = """
    turn = "vagabond"
    phase = "daylight"
    [marquise]
    dominance = "dominance_fox"
    warriors = { 1 = 1, 6 = 1, 8 = 1 }
    [eyrie]
    [vagabond]
    character = "ranger"
    place = 1
    """
    assert chosen(position) in ("strike marquise", "battle 1 marquise")


def test_normal_goes_for_dominance_only_when_points_look_lost():
    def move(rival):
        return chosen(f"""
        phase = "daylight"
        [marquise]
        score = 11
        warriors = {{ 1 = 4, 6 = 4, 8 = 4 }}
        hand = ["dominance_fox"]
        [eyrie]
        score = {rival}
        [alliance]
        """)

    assert move(22) == "dominate dominance_fox" != move(5)


def test_normal_ambushes_to_save_a_building():
    position = """
    phase = "daylight"
    [marquise]
    warriors = { 5 = 2 }
    [eyrie]
    roost = 5
    hand = ["ambush_rabbit"]
    """
    assert chosen(position, "normal", "battle 5 eyrie") == "ambush ambush_rabbit"


def test_the_outlook_favours_the_leader():
    outlook = chances(Play("[marquise]\nscore = 3\n[eyrie]\nscore = 26\nroost = [2, 3]").state)
    assert outlook["eyrie"] > 0.8
    assert sum(outlook.values()) == pytest.approx(1)


def test_hints_and_appraisals_are_legal_short_and_call_estimates_estimates():
    for state in decisions(4, 13):
        view, stream = ROOT.view(state, state.actor), Chance(0).stream("hints")
        step, *_ = ROOT.hint(view, state.options, stream)
        assert step.move in state.options
        assert 0 < len(step.reason) <= 75
        assert ("%" in step.reason) == ("Estimated" in step.reason)
        appraisal = ROOT.appraise(view, state.options, state.options[-1], stream)
        assert 0 <= appraisal.made <= appraisal.best <= 1 + 1e-9
        assert appraisal.better in (None, *state.options[:-1])


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("mix", EXPANDED_MIXES, ids="-".join)
def test_the_bots_cope_with_the_expansion(mix, level):
    setup = Setup(ROOT, Options(mix, low_reach=True), dict.fromkeys(mix, level), 11)
    assert play_out(setup).outcome


@pytest.mark.parametrize("seat", ["lizards", "riverfolk"])
def test_the_stand_in_mostly_beats_two_random(seat):
    players = {"marquise": "random", "eyrie": "random", seat: "hard"}
    results = [play_out(Setup(ROOT, Options(tuple(players)), players, seed)) for seed in range(6)]
    assert sum(seat in result.outcome.winners for result in results) >= 4


def test_a_bot_weighs_a_dominant_rival_who_rules_with_no_lead():
    play = Play("""phase = "daylight"
        marquise.warriors = { 1 = 1, 5 = 2 }
        eyrie = {}
        lizards = { dominance = "dominance_fox", fox_garden = [1, 6, 8] }""")
    assert ROOT.spell(choice(play.state, "normal")) == "battle 1 lizards"


@pytest.mark.parametrize(("price", "move"), [(1, "buy anvil"), (4, "done")])
def test_a_bot_buys_a_card_only_when_it_is_cheap(price, move):
    assert (
        chosen(f"marquise = {{}}\nriverfolk = {{ hand = ['anvil'], prices.cards = {price} }}")
        == move
    )
