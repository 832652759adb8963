"""The bots, hints and appraisals of One for Sorrow."""

import pickle
import re
from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import rest_of
from engine.chance import Chance
from engine.review import NOTICEABLE
from engine.sorrow.abilities import ABILITIES
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import Magpie, read_deck
from engine.sorrow.game import Options
from engine.sorrow.solver import bots
from engine.sorrow.solver.cost import misplaced
from engine.sorrow.solver.model import DOWN, Model, is_won
from engine.sorrow.turn import ENDINGS, Turn
from tests.engine.sorrow.positions import GAME, Position, filled

LEVELS = ["easy", "normal", "hard"]
STREAMS = Chance(0)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(bots, "HINT_WORK", 6_000)


def odd_cards(seed):
    """Abilities, Fly numbers, stars and cooldowns drawn at random."""
    random = Random(seed)
    magpies = tuple(
        replace(
            each,
            ability=random.choice(list(ABILITIES)),
            fly=random.randint(1, 5),
            cooldown=random.random() < 0.4,
            stars=(seed + each.number) % 4,
        )
        for each in HOUSE.magpie
    )
    return replace(HOUSE, magpie=magpies)


def dealt(seed, cards=HOUSE, difficulty="standard"):
    state = GAME.start(Options(difficulty, cards=cards))
    GAME.apply(state, GAME.roll(state, Chance(seed)))
    return state


def plan_for(state, level="hard"):
    return GAME.bots[level](GAME.view(state, "player"), GAME.legal(state), STREAMS.stream("bots"))


def appraisal(game, text):
    legal = GAME.legal(game.state)
    return GAME.appraise(game.view, legal, GAME.parse(text), STREAMS.stream("review"))


def secret_places(state):
    return [at for at, card in enumerate(state.deck) if isinstance(card, Magpie) and not card.seen]


def promise(step):
    """The turns and the score of the win that a reason promises, if it promises one."""
    found = re.search(r"Wins in (\d+) turns?, scoring (\d+)", step.reason)
    return found and (int(found[1]), int(found[2]))


def follow(game, plan):
    return game.play(*(GAME.spell(step.move) for step in plan))


def turn_ends(state):
    """Each state in which the rules can end this turn, short of losing."""
    for move in GAME.legal(state):
        after = GAME.copy(state)
        if Turn(after, []).make(move) or after.phase == "won":
            yield after
        elif after.phase not in ENDINGS:
            yield from turn_ends(after)


@pytest.mark.parametrize("seed", range(24))
def test_the_packed_model_agrees_with_the_rules(seed):
    cards = odd_cards(seed) if seed % 3 else HOUSE
    state, model, random = dealt(seed, cards), Model(cards), Random(seed)
    ends = list(turn_ends(state))
    for _ in range(40):
        if not ends:
            break
        state = random.choice(ends)
        deck = model.pack(state.deck)
        Turn(state, []).open()
        assert is_won(deck) == (state.phase == "won")
        assert model.is_lost(deck) == state.phase.startswith("lost")
        ends = list(turn_ends(state))
        if state.phase not in ENDINGS:
            assert set(model.turns(deck)) == {model.pack(end.deck) for end in ends}


def test_misplaced_reads_the_magpies_as_a_ring():
    assert misplaced(bytes([3, 2, 1, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4])) == 0
    assert misplaced(bytes([3, 2, 8, 1, 13, 12, 11, 10, 9, 7, 6, 5, 4])) == 1
    assert misplaced(bytes(range(1, 14))) == 11


def test_misplaced_agrees_with_trying_every_choice_of_magpies_to_keep():
    def is_in_order(ring):
        return sum(upper < lower for upper, lower in pairwise(ring + ring[:1])) <= 1

    random = Random(1)
    for size in [*range(10)] * 5 + [13] * 3:
        ring = random.sample(range(1, 14), size)
        kept = max(n for n in range(size + 1) if any(map(is_in_order, combinations(ring, n))))
        assert misplaced(bytes(ring)) == size - kept


@pytest.mark.parametrize("level", LEVELS)
def test_s6_a_plan_is_the_same_however_the_secret_cards_lie(level):
    state = dealt(1)
    for turn in range(6):
        other, places = GAME.copy(state), secret_places(state)
        for place, source in zip(places, Random(turn).sample(places, len(places)), strict=True):
            other.deck[place] = state.deck[source]
        assert other.deck != state.deck
        assert plan_for(other, level) == plan_for(state, level)
        GAME.apply(state, plan_for(state, level)[0].move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "cards", [HOUSE, odd_cards(1), odd_cards(2)], ids=["house", "odd", "odder"]
)
def test_every_step_is_legal_foreseen_and_honestly_explained(level, cards):
    state = dealt(2, cards)
    for _ in range(30):
        if not GAME.actor(state):
            break
        plan = plan_for(state, level)
        for done, step in enumerate(plan):
            assert rest_of(plan, GAME.view(state, "player")) == plan[done:]
            assert step.move in GAME.legal(state)
            assert 0 < len(step.reason) <= 76
            assert not promise(step) or len(secret_places(state)) <= 1
            GAME.apply(state, step.move)
        for _, score in filter(None, map(promise, plan)):
            assert GAME.view(state, "player").score == score


def test_a_win_called_certain_comes_in_the_turns_promised():
    game = Position("12 13 11 10 9 8 6 7 5 4 3 2 1 T T T T S")
    plan, start = plan_for(game.state), game.state.turn
    follow(game, plan)
    assert (game.state.turn - start + 1, game.view.score) == promise(plan[0])


def test_s39_s40_a_promised_score_counts_the_bonus_and_a_winning_reveal():
    game = Position("T 11 (10u) 9 8 7 6 5 4 3 2 1 13 12 S")
    plan = plan_for(game.state)
    assert promise(plan[0])[1] == follow(game, plan).view.score == 13 + 1 + 8


# The 12 can win now, leaving itself and three others Used: 9 stars, since no Tree is Alive.
HASTY = "12 11u 10u 9u 8 6 7 5 4 3 2 1 13 C C C C S"


def test_s10_hard_puts_off_a_win_to_get_stars_back_and_says_so():
    game = Position(HASTY)
    plan = plan_for(game.state)
    score = follow(game, plan).view.score
    assert score > Position(HASTY).play("use 5 6").view.score == 9
    assert f"Puts off the win for {score - 9} more stars" in plan[0].reason
    assert any("gets back its star" in step.reason for step in plan)


def test_s40_a_win_that_throws_stars_away_is_costly():
    hasty = appraisal(Position(HASTY), "use 5 6")
    assert hasty.best - hasty.made >= NOTICEABLE
    assert re.match(r"This gives up \d stars, scoring 9 instead of 1\d", hasty.remark)


@pytest.mark.parametrize("others", [1, 9])
def test_s10_one_star_spent_for_nothing_is_costly_however_many_the_cards_show(others):
    magpies = tuple(replace(it, stars=1 if it.number == 4 else others) for it in HOUSE.magpie)
    game = Position("4 3 (2) 1 13 12 11 10 9 8 7 6 5 S T T T T", replace(HOUSE, magpie=magpies))
    wasted, thrifty = appraisal(game, "use 1 0 2 3"), appraisal(game, "skip")
    assert wasted.best - wasted.made >= NOTICEABLE
    assert (wasted.better, thrifty.better, thrifty.made) == (GAME.parse("skip"), None, 1)
    assert "gives up 1 star," in wasted.remark


def test_the_poorest_win_stands_above_the_brightest_hope():
    poor = Position("12 11u 10u 9u 8u 6u 7u 5u 4u 3u 2u 1u 13 X X X X S")
    bright = Position("12 11 10 9 8 7 6 5 4 3 (2) (1) 13 T T T T S")
    assert appraisal(poor, "use 5 6").made > appraisal(bright, "skip").best


def test_s8_a_secret_card_is_a_gamble_if_it_might_have_to_fly_on_to_the_13():
    # Only the 4 flies two, and it can do nothing about the top of the deck.
    model = Model(HOUSE)
    deck = model.pack(read_deck(filled("(7) (11) 13 ...")))
    assert model.is_gamble(deck, bytes([7 | DOWN, 11 | DOWN, 4 | DOWN]))
    assert not model.is_gamble(deck, bytes([7 | DOWN, 11 | DOWN]))


def test_s8_a_move_that_loses_at_once_is_appraised_at_nothing():
    game = Position("T 13 ...")
    fatal, safe = appraisal(game, "fly 1"), appraisal(game, "fly 2")
    assert (fatal.made, fatal.better) == (0, GAME.parse("fly 2"))
    assert "loses at once" in fatal.remark
    assert 0 < fatal.best == safe.made == safe.best < 1
    assert (safe.better, safe.remark) == (None, "")


def test_a_hint_is_given_when_the_only_move_loses():
    game = Position("X (2) (3) 13 ...")
    (step,) = GAME.hint(game.view, GAME.legal(game.state), STREAMS.stream("hint"))
    assert game.legal == [GAME.spell(step.move)]
    assert "loses" in step.reason


def test_a_bot_can_be_sent_to_another_process():
    state, bot = dealt(3), pickle.loads(pickle.dumps(GAME.bots["hard"]))
    view = GAME.view(state, "player")
    assert bot(view, GAME.legal(state), STREAMS.stream("bots")) == plan_for(state)
