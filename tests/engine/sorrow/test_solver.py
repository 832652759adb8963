"""The bots and hints of One for Sorrow."""

import pickle
import re
from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import rest_of
from engine.chance import Chance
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


def test_s8_a_secret_card_is_a_gamble_if_it_might_have_to_fly_on_to_the_13():
    # Only the 4 flies two, and it can do nothing about the top of the deck.
    model = Model(HOUSE)
    deck = model.pack(read_deck(filled("(7) (11) 13 ...")))
    assert model.is_gamble(deck, bytes([7 | DOWN, 11 | DOWN, 4 | DOWN]))
    assert not model.is_gamble(deck, bytes([7 | DOWN, 11 | DOWN]))


def test_a_hint_is_given_when_the_only_move_loses():
    game = Position("X (2) (3) 13 ...")
    (step,) = GAME.hint(game.view, GAME.legal(game.state), STREAMS.stream("hint"))
    assert game.legal == [GAME.spell(step.move)]
    assert "loses" in step.reason


def test_a_bot_can_be_sent_to_another_process():
    state, bot = dealt(3), pickle.loads(pickle.dumps(GAME.bots["hard"]))
    view = GAME.view(state, "player")
    assert bot(view, GAME.legal(state), STREAMS.stream("bots")) == plan_for(state)
