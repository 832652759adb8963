"""The bots: what they may know, that they finish, and what each level is meant to know."""

import pickle
from collections import Counter
from random import Random

import pytest

from engine.bots import decided, decision
from engine.chance import Chance
from engine.log import Setup
from engine.playout import play_out
from engine.root.bots.planner import CONCEIVABLE
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.trained import Trained, judgement_of
from engine.root.factions import KINDS
from engine.root.game import Options
from engine.session.table import Table
from tests.bench.bots import any_game
from tests.bench.matches import positions
from tests.engine.profiles import EXPANDED_MIXES, reshuffle_root
from tests.engine.root.invariants import BASE_MIXES
from tests.engine.root.playing import ROOT, Play
from tests.sampling import sampled

SEATS = Options().factions


def decisions(seed, every):
    """Copies of some of one game's positions in which a seat has a choice."""
    setup = Setup(ROOT, Options(), dict.fromkeys(SEATS, "normal"), seed)
    states = (it for it in positions(setup) if it.options[1:])
    return [state.copy() for number, state in enumerate(states) if number % every == 0]


def choice(state, level):
    return decided(decision(ROOT, state, level, Chance(0), 0))[0].move


def chosen(position, level="normal", *moves):
    return ROOT.spell(choice(Play(position)(*moves).state, level))


@pytest.mark.parametrize(("level", "every"), [("easy", 2), ("normal", 2), ("hard", 25)])
def test_reshuffling_all_that_a_seat_cannot_see_leaves_its_choice(level, every):
    changed = 0
    for state in decisions(1, every):
        other = state.copy()
        reshuffle_root(other, state.actor, Random(0))
        changed += other != state
        assert choice(other, level) == choice(state, level)
    assert changed > 5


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
@pytest.mark.parametrize("board", sampled(["autumn", "winter"], "winter"))
@pytest.mark.parametrize("mix", BASE_MIXES, ids="-".join)
def test_every_mix_finishes_with_legal_moves(mix, board, level):
    setup = Setup(ROOT, Options(mix, board), dict.fromkeys(mix, level), 11)
    table = Table(setup)
    table.advance()
    assert table.outcome
    assert play_out(setup).outcome == table.outcome


def test_hard_finishes_a_game_and_beats_random():
    players = {"marquise": "random", "eyrie": "hard"}
    assert play_out(Setup(ROOT, Options(tuple(players)), players, 1)).outcome.winners == ("eyrie",)


@pytest.mark.parametrize("seat", sampled(KINDS, "marquise", "council", "diaspora", "knaves"))
def test_normal_mostly_beats_three_random(seat):
    def wins(seed):
        options = any_game(seed, seat)
        players = dict.fromkeys(options.factions, "random") | {seat: "normal"}
        return seat in play_out(Setup(ROOT, options, players, seed)).outcome.winners

    assert sum(map(wins, range(8))) >= 6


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


def play_turn(play, level):
    """Returns the moves that the seat to act makes."""
    seat, turn, made = play.to_act, play.state.turns, []
    while play.to_act and play.state.turns == turn:
        move = ROOT.spell(choice(play.state, level))
        made += [move] * (play.to_act == seat)
        play(move)
    return made


def rest_of_turn(position, level="normal"):
    return play_turn(Play(position), level)


def finished_turn(position, level):
    play_turn(play := Play(position), level)
    return play


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_an_eyrie_that_is_bound_for_turmoil_adds_no_bird(level):
    position = """turn = "eyrie"
        marquise = { score = 8, keep = 1, sawmill = 1, warriors = { 1 = 3, 5 = 2, 2 = 2 } }
        [eyrie]
        score = 9
        leader = "commander"
        roost = 3
        warriors = { 3 = 4 }
        decree = { recruit = ["anvil"] }
        hand = ["ambush_bird", "root_tea_mouse"]"""  # There is no fox roost to recruit at.
    made = rest_of_turn(position, level)
    assert "turmoil" in made
    assert [it.split()[-1] for it in made if it.startswith("decree")] == ["root_tea_mouse"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_alliance_keeps_a_guard_at_a_base_that_enemies_stand_in(level):
    play = finished_turn(
        """turn = "alliance"
        phase = "evening"
        marquise = { score = 10, keep = 1, sawmill = 1, warriors = { 1 = 2, 12 = 3 } }
        eyrie = { score = 9, roost = 3, warriors = { 3 = 4, 7 = 3 } }
        [alliance]
        score = 6
        base = 12
        sympathy = [12, 4]
        officers = 2
        warriors = { 12 = 1 }
        supporters = ["anvil", "ambush_fox", "ambush_mouse"]""",
        level,
    )
    assert play.alliance.warriors[12] > 0


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_marquise_leaves_no_new_building_to_a_revolt(level):
    play = finished_turn(
        """phase = "daylight"
        eyrie = { score = 3, roost = 3, warriors = { 3 = 6 } }
        [marquise]
        score = 4
        keep = 1
        sawmill = 1
        workshop = 5
        recruiter = 10
        wood = [1, 1]
        warriors = { 1 = 1, 2 = 1, 5 = 1, 9 = 1, 10 = 1, 12 = 1 }
        [alliance]
        score = 2
        sympathy = [9, 12]
        supporters = ["anvil", "ambush_fox", "ambush_mouse", "ambush_bird", "root_tea_mouse"]""",
        level,
    )
    sites = [
        it for kind in ("sawmill", "workshop", "recruiter") for it in play.marquise.sites[kind]
    ]
    assert len(sites) > 3
    assert not {*sites} & {*play.alliance.sites["sympathy"]}


def test_hard_turns_on_the_leader():
    def targets(eyrie, duchy):
        position = f"""
        phase = "daylight"
        marquise = {{ score = 18, warriors = {{ 5 = 3, 2 = 3 }} }}
        eyrie = {{ score = {eyrie}, roost = [5, 3], warriors = {{ 5 = 1, 3 = 4 }} }}
        duchy = {{ score = {duchy}, market = [2, 4], warriors = {{ 2 = 1, 4 = 4 }} }}
        """
        return [it.split()[-1] for it in rest_of_turn(position, "hard") if "battle" in it]

    assert "eyrie" in targets(24, 5)
    assert "duchy" in targets(5, 24)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_blocks_dominance(level):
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
    assert {"strike marquise", "battle 1 marquise"} & {*rest_of_turn(position, level)}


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
    state = Play("[marquise]\nscore = 3\n[eyrie]\nscore = 26\nroost = [2, 3]").state
    marquise, eyrie = judgement_of(ROOT.view(state, "marquise"), state.options).chances
    assert eyrie > 0.8
    assert marquise + eyrie == pytest.approx(1)


def test_hints_are_legal_short_and_call_estimates_estimates():
    for state in decisions(4, 13):
        view, stream = ROOT.view(state, state.actor), Chance(0).stream("hints")
        step, *_ = ROOT.hint(view, state.options, stream)
        assert step.move in state.options
        assert 0 < len(step.reason) <= 78
        assert ("%" in step.reason) == ("Estimated" in step.reason)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("mix", EXPANDED_MIXES, ids="-".join)
def test_the_bots_cope_with_the_expansion(mix, level):
    setup = Setup(ROOT, Options(mix, low_reach=True), dict.fromkeys(mix, level), 11)
    assert play_out(setup).outcome


def test_a_bot_weighs_a_dominant_rival_who_rules_with_no_lead():
    position = """phase = "daylight"
        marquise.warriors = { 1 = 1, 5 = 2 }
        eyrie = {}
        lizards = { dominance = "dominance_fox", fox_garden = [1, 6, 8] }"""
    assert "battle 1 lizards" in rest_of_turn(position)


def test_a_bot_does_not_pay_four_warriors_for_a_card_that_it_cannot_use():
    position = """marquise = {}
        [riverfolk]
        hand = ["favor_of_the_mice"]
        prices = { cards = 4, riverboats = 4, mercenaries = 4 }"""
    assert chosen(position) == "done"


@pytest.fixture
def open_mind(monkeypatch):
    """The network rates all moves alike, so that no test hangs on its weights."""

    def output(self, batch, real=Trained.output):
        found = real(self, batch)
        return found._replace(ratings=0 * found.ratings)

    monkeypatch.setattr(Trained, "output", output)


def tried(play):
    """Every move that the loosest level or the planner would consider."""
    view, legal = play.table.view(play.to_act), play.state.options
    rated = zip(legal, judgement_of(view, legal).ratings, strict=True)
    return {ROOT.spell(move) for move, rating in rated if rating >= CONCEIVABLE.lowest_rating}


@pytest.mark.parametrize(("cats", "is_tried"), [(0, False), (1, True)])
def test_a_bot_banishes_only_where_somebody_can_be_driven_off(open_mind, cats, is_tried):
    play = Play(f"""phase = "evening"
        turn = "council"
        marquise = {{ sawmill = 12, warriors = {{ 12 = {cats} }} }}
        council = {{ closed_assembly = 12, warriors = {{ 12 = 2 }}, revealed = ["ambush_fox"] }}""")
    assert "banish 12 marquise" in play.legal()
    assert ("banish 12 marquise" in tried(play)) == is_tried


def test_a_bot_does_not_guess_a_plot_that_is_known_to_be_wrong(open_mind):
    play = Play("""phase = "daylight"
        marquise = { warriors = { 1 = 1 }, hand = ["ambush_fox", "ambush_bird"] }
        corvids = { face_down = { 1 = "raid" } }""")
    assert "expose 1 bomb" in tried(play)
    play("expose 1 bomb", "show ambush_bird")
    assert "expose 1 bomb" in play.legal() - tried(play)
    assert "expose 1 raid" in tried(play)
