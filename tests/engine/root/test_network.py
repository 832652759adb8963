"""The network: what it is shown, and that every machine gets the same from it."""

from importlib.resources import files
from itertools import islice

import numpy as np
import pytest

from engine.log import Setup
from engine.root.bots.batch import batch_of
from engine.root.bots.encoder import observe
from engine.root.bots.trained import network
from engine.root.factions import KINDS
from engine.root.model.cards import MAP_SUITS
from engine.root.model.view import view_of
from tests.bench.bots import any_game, drafted
from tests.bench.matches import ROOT, positions
from tests.engine.root.playing import Play


def random_game(seat):
    options = any_game(KINDS.index(seat), seat)
    return Setup(ROOT, options, dict.fromkeys(options.factions, "random"), 1)


def observations(setup, count):
    asked = (it for it in positions(setup) if it.options)
    return [observe(it, it.players[it.actor], it.options) for it in islice(asked, count)]


@pytest.mark.parametrize("setup", [*map(random_game, KINDS), drafted(1)], ids=[*KINDS, "draft"])
def test_it_is_shown_the_same_of_the_whole_state_as_of_the_seats_view(setup):
    """Training and the search rely on this, and never build a view."""
    for state in islice((it for it in positions(setup) if it.options), 400):
        for seat, legal in ((state.actor, state.options), (state.order[0], ())):
            view = view_of(state, seat)
            assert observe(state, state.players[seat], legal) == observe(view.known, view.me, legal)


def test_a_judgement_is_the_same_to_the_bit_alone_and_among_others():
    """The size of a batch changes the order of the sums, as another machine's library would."""
    seen = observations(drafted(2), 150) + observations(random_game("keepers"), 50)
    assert network().judge(seen) == [network().judge([it])[0] for it in seen]


def test_what_it_says_of_a_position_is_in_whole_numbers():
    output = network().output(batch_of(observations(drafted(3), 100), network().vocabulary))
    for numbers in (output.prospects, output.odds, 4 * output.ratings):
        assert np.array_equal(numbers, numbers.round())
        assert 0 < abs(numbers).max() < 2**40


@pytest.mark.parametrize("seat", KINDS)
def test_the_weights_know_nearly_every_feature_that_the_encoder_names(seat):
    """A renamed field or move would otherwise blind the bots in silence."""
    setup = random_game(seat)
    setup.players.update(dict.fromkeys(setup.players, "normal"))
    bags = (bag for it in observations(setup, 300) for bag in (it.table, *it.seats, *it.moves))
    named = {feature for bag in bags for feature in bag.split()}
    assert len({it for it in named if it not in network().vocabulary}) <= 3


def test_the_weights_stay_under_five_megabytes():
    assert len(files("engine.root.bots").joinpath("weights.npz").read_bytes()) < 5_000_000


def shown(play, feature):
    """The legal moves that have a feature."""
    state = play.state
    bags = observe(state, state.players[state.actor], state.options).moves
    pairs = zip(state.options, bags, strict=True)
    return {ROOT.spell(move) for move, bag in pairs if feature in bag.split()}


def test_the_eyrie_is_shown_which_march_leaves_no_clearing_to_build_in():
    play = Play("""turn = "eyrie"
        phase = "daylight"
        marquise.warriors = { 6 = 2 }
        eyrie = { leader = "despot", roost = 3, warriors = { 3 = 3 } }""")
    # Two warriors tie with two, and the Eyrie wins ties (E6).
    assert shown(play, "last.march.lacks.build>0") == {"move 1 3 6"}


@pytest.mark.parametrize(("roost", "is_failing"), [(3, True), (1, False)])
def test_the_eyrie_is_shown_when_a_bird_would_join_a_failing_decree(roost, is_failing):
    play = Play(f"""turn = "eyrie"
        marquise.warriors = {{ 5 = 1 }}
        [eyrie]
        leader = "despot"
        roost = {roost}
        warriors = {{ {roost} = 3 }}
        decree = {{ recruit = ["anvil"] }}
        hand = ["ambush_bird"]""")  # Of the two clearings, only 1 is a fox's.
    assert shown(play, "add.bird.to.failing=recruit") == (play.legal() if is_failing else set())


def test_the_vagabond_is_shown_where_a_step_finds_an_unguarded_building():
    play = Play("""turn = "vagabond"
        phase = "daylight"
        marquise = { sawmill = [5, 9], warriors = { 9 = 1 } }
        vagabond = { character = "ranger", place = 1 }""")
    assert {it.split()[-1] for it in shown(play, "arrive.loot>0")} == {"5"}


def test_a_seat_is_shown_which_suit_a_rivals_decree_demands():
    state = Play("""marquise = {}
        eyrie = { leader = "despot", roost = 1, decree = { recruit = ["anvil"] } }""").state
    bags = observe(state, state.players["marquise"]).suits
    named = zip(MAP_SUITS, bags, strict=True)
    assert [suit for suit, bag in named if "rival.decree.0.suited>0" in bag.split()] == ["fox"]


@pytest.mark.parametrize(("seat", "is_hostile"), [("marquise", True), ("eyrie", False)])
def test_a_seat_is_shown_whether_the_vagabond_is_hostile_to_it(seat, is_hostile):
    state = Play("""marquise = {}
        eyrie = {}
        [vagabond]
        character = "ranger"
        place = 1
        relationships = { marquise = "hostile" }""").state
    features = "".join(observe(state, state.players[seat]).seats).split()
    assert ("rival.standings=-1" in features) == is_hostile
