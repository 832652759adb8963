"""What must hold for every game. A new game joins by its registry line and a profile."""

from copy import deepcopy
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

import msgspec
import pytest

from engine.bots import HUMAN, RANDOM, STALL
from engine.chance import Chance
from engine.effects import seen_by
from engine.game import CHANCE, Event, Refusal
from engine.log import Jumped, Played, Setup
from engine.playout import play_out
from engine.registry import GAMES
from engine.session.table import Table
from tests.engine.bluff import BLUFF, Bluff, Said
from tests.engine.profiles import PROFILES

EVENTS = 1000
"""Each variant plays whole games until it has this many events, so long games play fewer."""
POSITIONS = 100
"""How many of those positions get the costly checks."""
MOVES = 40
"""How many moves are tried in one position."""


class Step(NamedTuple):
    state: Any
    event: Event


def some(things, most, random):
    return random.sample(list(things), min(most, len(things)))


class Subject:
    """One game under one set of options, with random play recorded once for all the tests."""

    def __init__(self, game, variant):
        profile = PROFILES[game.name]
        self.game, self.options, self.reshuffle = game, profile.variants[variant], profile.reshuffle
        self.in_the_open = profile.in_the_open
        self.seats = game.seats(self.options)
        self.watchers = (*self.seats, None)

    def setup(self, seed, who=RANDOM):
        return Setup(self.game, self.options, dict.fromkeys(self.seats, who), seed)

    def table(self, seed, who=RANDOM):
        table = Table(self.setup(seed, who))
        table.advance()
        return table

    @cached_property
    def games(self):
        """For each seed from 0, the steps of a game and its last state."""
        games = []
        while len(games) < 2 or sum(len(steps) for steps, _ in games) < EVENTS:
            games.append(self._play(seed=len(games)))
        return games

    @cached_property
    def steps(self):
        return [step for steps, _ in self.games for step in steps]

    @cached_property
    def sample(self):
        """Some steps, with at least one for each kind of event played."""
        rare = {type(step.event): step for step in self.steps}
        return [*rare.values(), *some(self.steps, POSITIONS, Random(0))]

    @cached_property
    def decisions(self):
        return [state for state, _ in self.sample if self.game.actor(state) != CHANCE]

    @cached_property
    def moves(self):
        """Every move that is legal in one sampled position or another."""
        return list(dict.fromkeys(m for state in self.decisions for m in self.game.legal(state)))

    def _play(self, seed):
        game, chance, random = self.game, Chance(seed), Random(seed)
        state, steps = game.start(self.options), []
        while (actor := game.actor(state)) and len(steps) < STALL:
            event = (
                game.roll(state, chance) if actor == CHANCE else random.choice(game.legal(state))
            )
            steps.append(Step(game.copy(state), event))
            game.apply(state, event)
        return steps, state


CASES = {
    f"{game.name}-{variant}": (game, variant)
    for game in (*GAMES.values(), BLUFF)
    if game.name in PROFILES
    for variant in PROFILES[game.name].variants
}


@pytest.fixture(scope="module", params=CASES)
def subject(request):
    return Subject(*CASES[request.param])


@pytest.fixture
def game(subject):
    return subject.game


@pytest.fixture
def random():
    return Random(1)


@pytest.mark.parametrize("name", GAMES)
def test_every_registered_game_has_a_profile(name):
    assert name in PROFILES, f"Add {name} to PROFILES in tests/engine/profiles.py"
    assert PROFILES[name].variants


# Play


def test_random_play_ends_with_an_outcome(subject, game):
    for _, end in subject.games:
        assert game.actor(end) is None
        assert not game.legal(end)
        assert game.outcome(end).reason
        assert set(game.outcome(end).winners) <= set(subject.seats)


def test_until_the_end_either_chance_acts_or_a_seat_has_a_move(subject, game):
    for state, event in subject.steps:
        assert game.outcome(state) is None
        assert game.objection(state, event) is None
        assert game.actor(state) in (*subject.seats, CHANCE)
        assert game.actor(state) != CHANCE or not game.legal(state)


def test_rounds_never_run_backwards(subject, game):
    for steps, end in subject.games:
        rounds = [*(game.round(state) for state, _ in steps), game.round(end)]
        assert rounds == sorted(rounds)


def test_every_legal_move_applies(subject, game, random):
    for state in subject.decisions:
        legal = game.legal(state)
        assert [move for move in legal if game.objection(state, move)] == []
        for move in some(legal, MOVES, random):
            after = game.copy(state)
            effects = game.apply(after, move)
            assert after != state
            assert game.actor(after) == CHANCE or game.legal(after) or game.outcome(after)
            for seat in subject.watchers:
                assert all(isinstance(each.sentence(), str) for each in seen_by(seat, effects))


def test_any_other_move_is_refused_with_a_reason(subject, game, random):
    rolled = [event for state, event in subject.sample if game.actor(state) == CHANCE]
    played = [event for state, event in subject.sample if game.actor(state) != CHANCE]
    for state, _ in subject.sample:
        legal, before = set(game.legal(state)), game.copy(state)
        others = [*played, *some(subject.moves, 5 * MOVES, random)]
        for move in others if game.actor(state) == CHANCE else others + rolled:
            reason = game.objection(state, move)
            assert (reason is None) == (move in legal), (state, move)
            assert reason is None or (reason.strip() and reason.isprintable())
        assert state == before


def test_a_table_is_unchanged_by_a_refused_move(subject, game, random):
    table, refused = subject.table(0, HUMAN), 0
    while (seat := table.to_act) and refused < POSITIONS:
        history, legal = table.history, table.legal(seat)
        before = game.copy(history.state), history.cursor, len(history.nodes), len(table.log)
        for move in some([move for move in subject.moves if move not in legal], 3, random):
            with pytest.raises(Refusal, match=r"\w"):
                table.play(seat, move)
            refused += 1
        assert (history.state, history.cursor, len(history.nodes), len(table.log)) == before
        table.play(seat, random.choice(legal))
    assert refused


def test_asking_about_a_state_does_not_change_it(subject, game):
    for state, _ in subject.sample:
        before = game.copy(state)
        for question in (game.actor, game.legal, game.outcome, game.round, game.mid_action):
            assert question(state) == question(state)
        for seat in subject.watchers:
            assert game.view(state, seat) == game.view(state, seat)
        if game.actor(state) == CHANCE:
            assert game.roll(state, Chance(5)) == game.roll(state, Chance(5))
        assert state == before


def test_copies_and_views_are_untouched_by_later_play(subject, game):
    steps, _ = subject.games[0]
    state, taken = game.start(subject.options), []
    for depth, (_, event) in enumerate(steps):
        if depth % (len(steps) // 10 + 1) == 0:
            kept = [game.copy(state), *(game.view(state, seat) for seat in subject.watchers)]
            assert kept[0] == state
            taken.append((kept, deepcopy(kept)))
        game.apply(state, event)
    for kept, as_it_was in taken:
        assert kept == as_it_was


# Text and JSON


def test_each_move_has_its_own_text_which_reads_back(subject, game):
    texts = [game.spell(move) for move in subject.moves]
    assert len(set(texts)) == len(texts)
    assert not {"undo", "redo"} & set(texts)
    for text, move in zip(texts, subject.moves, strict=True):
        assert text.isprintable()
        # Two factions may share a verb, and then the moves on offer say whose it is.
        assert game.parse(text, [move]) == game.parse(f"  {text.upper()} \n", [move]) == move


def test_no_move_is_listed_twice(subject, game):
    for state in subject.decisions:
        assert len(set(game.legal(state))) == len(game.legal(state))


def test_mistyped_moves_are_refused_or_legal_and_never_crash(subject, game, random):
    vocabulary = sorted({word for move in subject.moves for word in game.spell(move).split()})
    vocabulary += ["0", "99", "-1", "x"]
    for state in subject.decisions:
        legal = game.legal(state)
        for _ in range(10):
            typed = game.spell(random.choice(legal)).split()
            place = random.randrange(len(typed) + 1)
            typed[place : place + random.randrange(2)] = some(
                vocabulary, random.randrange(2), random
            )
            try:
                move = game.parse(" ".join(typed))
            except Refusal:
                continue
            assert (game.objection(state, move) is None) == (move in legal), typed


def test_events_and_options_round_trip_through_json(subject, game):
    events = [*subject.moves, *(event for _, event in subject.steps)]
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[game.event_type]) == events
    options = msgspec.json.encode(subject.options)
    assert msgspec.json.decode(options, type=game.options_type) == subject.options


# Replay


def test_replay_gives_the_same_states(subject, game):
    for steps, end in subject.games:
        state = game.start(subject.options)
        for recorded, event in steps:
            assert state == recorded
            game.apply(state, event)
        assert state == end


def test_a_stored_log_restores_the_game_without_its_seed(subject, game):
    table, restored = subject.table(0), Table(subject.setup(seed=1))
    stored = msgspec.json.encode(table.log)
    for entry in msgspec.json.decode(stored, type=list[Played[game.event_type] | Jumped]):
        restored.restore(entry)
    assert restored.history.state == table.history.state
    for seat in subject.watchers:
        assert list(restored.story(seat)) == list(table.story(seat))


def test_undo_then_redo_is_the_identity(subject, game, random):
    table, positions = subject.table(0, HUMAN), []

    def position():
        return table.history.cursor, game.copy(table.history.state)

    while seat := table.to_act:
        positions.append(position())
        table.play(seat, random.choice(table.legal(seat)))
    positions.append(position())
    nodes = len(table.history.nodes)
    for earlier in reversed(positions[:-1]):
        table.undo()
        assert position() == earlier
    for later in positions[1:]:
        table.redo()
        assert position() == later
    assert len(table.history.nodes) == nodes


@pytest.mark.parametrize("seed", range(3))
def test_play_out_plays_the_same_game_as_a_table(subject, game, seed, monkeypatch):
    history, applied, apply = subject.table(seed).history, [], game.apply
    monkeypatch.setattr(game, "apply", lambda s, event: applied.append(event) or apply(s, event))
    result = play_out(subject.setup(seed))
    assert applied == [node.event for node in history.nodes[1:]]
    assert result.outcome == game.outcome(history.state)
    assert (result.rounds, result.decisions) == (game.round(history.state), history.cursor.moves)


# Secrets: a seat must not be able to tell a state from its twin, in which all that the seat may
# not see has been dealt afresh.


def twins(subject, random):
    for state, event in subject.sample:
        for seat in subject.watchers:
            twin = subject.game.copy(state)
            if subject.reshuffle:
                subject.reshuffle(twin, seat, random)
            yield seat, state, twin, event


def leaks(subject):
    """The ways in which some seat tells twins apart."""
    game, random, found = subject.game, Random(2), set()

    def compare(what, one, other):
        if one != other:
            found.add(what)

    for seat, state, twin, event in twins(subject, random):
        compare("view", game.view(state, seat), game.view(twin, seat))
        compare("actor", game.actor(state), game.actor(twin))
        if seat == game.actor(state):
            compare("legal", game.legal(state), game.legal(twin))
            for move in some(subject.moves, MOVES, random):
                compare("refusal", game.objection(state, move), game.objection(twin, move))
        by_chance = game.actor(twin) == CHANCE and not isinstance(event, subject.in_the_open)
        twin_event = game.roll(twin, Chance(random.getrandbits(64))) if by_chance else event
        if game.objection(twin, twin_event):
            continue
        state = game.copy(state)
        effects, twin_effects = game.apply(state, event), game.apply(twin, twin_event)
        # An event may reveal something, but then the view shows it too.
        if game.view(state, seat) == game.view(twin, seat):
            compare("effects", seen_by(seat, effects), seen_by(seat, twin_effects))
            compare("actor", game.actor(state), game.actor(twin))
    return found


def test_views_moves_refusals_and_effects_hold_no_secret(subject):
    assert leaks(subject) == set()


def test_a_profile_reshuffles_something_for_every_seat_or_the_game_hides_nothing(
    subject, game, random
):
    if subject.reshuffle:
        fooled = {seat for seat, state, twin, _ in twins(subject, random) if twin != state}
        assert fooled == set(subject.watchers)
    else:
        assert all(game.view(state, None) == state for state, _ in subject.sample)


class OpenHanded(Bluff):
    def view(self, state, seat):
        return self.copy(state)


class Telling(Bluff):
    def legal(self, state):
        return super().legal(state)[:: -1 if state.bid and state.card % 2 else 1]


class Blurting(Bluff):
    def objection(self, state, event):
        reason = super().objection(state, event)
        return reason and f"{reason} The card is {state.card}."


class Gossiping(Bluff):
    def apply(self, state, event):
        return [*super().apply(state, event), Said(f"the card is {state.card}")]


@pytest.mark.parametrize(
    ("leaky", "leak"),
    [(OpenHanded, "view"), (Telling, "legal"), (Blurting, "refusal"), (Gossiping, "effects")],
)
def test_the_search_for_leaks_finds_a_planted_one(leaky, leak):
    assert leaks(Subject(leaky(), "plain")) == {leak}
