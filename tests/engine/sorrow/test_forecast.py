"""Warnings of a sure loss, against a search of real games with every deal of the secret cards."""

from functools import cache
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from engine.sorrow import forecast
from engine.sorrow.card_file import read_cards
from engine.sorrow.deck import is_secret
from tests.engine.sorrow.positions import GAME, Position

SKIP_LOSES = "7 (4) T 13 5 (2) 9 (1) 12u 8 S (10) 3u (11) 6"


def warnings(game):
    found = {text: forecast.warning(game.view, GAME.parse(text)) for text in game.legal}
    return {text: warning for text, warning in found.items() if warning}


def test_s8_a_skip_that_leaves_one_losing_fly_is_flagged_with_its_cause():
    flagged = warnings(Position(SKIP_LOSES))
    assert flagged["skip"] == (
        "This leaves only Fly 3, and loses: 13 Devil comes to the top face up."
    )
    assert set(Position(SKIP_LOSES).legal) - set(flagged) == {"use 3"}  # E7 hides the 13


def test_s8_a_chain_of_forced_flies_is_followed_to_its_end():
    # After Fly 2, each top card lies on a hidden one and so has one Fly: 3, 3 and then 2.
    game = Position("C 2u X (4) (5) X (6) (7) C (9) 13 ...")
    assert warnings(game) == {
        "fly 2": "This leaves only Fly 3, and loses: 13 Devil comes to the top face up."
    }
    assert game.play("fly 2", "fly 3", "fly 3", "fly 2").phase == "lost-devil"


def test_when_every_move_loses_that_is_said_and_none_is_asked_about_twice():
    game = Position("X S 9 8 7 6u 5 4 13 3u 2 1u 12u 11 10")  # E10
    assert warnings(game) == {}
    assert forecast.doom(game.view) == (
        "Every move loses: the Spectre's curse finds no living Tree."
    )
    assert forecast.doom(game.play("fly 2").view) is None


@pytest.mark.parametrize(
    ("deck", "move", "cause"),
    [
        ("X 2u (4) 1 ...", "fly 3", "Magpie 1 Woe's curse"),
        # The Spectre's curse comes first, though the 1 is then on top as well.
        ("X S (4) 1u ...", "fly 3", "The Spectre's curse"),
        # The Spectre flies and takes the last Tree, and it is the 1 that finds none.
        ("C S (4) 1u ...", "fly 3", "Magpie 1 Woe's curse"),
    ],
)
def test_s20_a_fatal_curse_is_put_down_to_its_card_by_the_card_sets_name(deck, move, cause):
    game = Position(deck, read_cards("[[magpie]]\nnumber = 1\nname = 'Woe'"))
    loss = forecast.sure_loss(game.view, GAME.parse(move))
    assert loss.sentence().lower() == f"This loses: {cause} finds no living Tree.".lower()
    assert GAME.outcome(game.play(move).state).reason == f"{cause} found no living Tree."
    assert game.phase == "lost-forest"


def deals(state):
    """The real state, with the secret Magpies in every order."""
    for order in permutations(filter(is_secret, state.deck)):
        cards = iter(order)
        yield replace(state, deck=[next(cards) if is_secret(it) else it for it in state.deck])


def endings(state, move, choices):
    """Why each line after a move is lost, or None for a line that outlasts so many choices."""
    GAME.apply(state := GAME.copy(state), move)
    legal = GAME.legal(state)
    if outcome := GAME.outcome(state):
        yield None if outcome.winners else outcome.reason
    elif legal[1:] and not choices:
        yield None
    else:
        for reply in legal:
            yield from endings(state, reply, choices - bool(legal[1:]))


def sure_endings(state, move, choices):
    found = set()
    for reason in (it for deal in deals(state) for it in endings(deal, move, choices)):
        if reason is None:
            return set()
        found.add(reason)
    return found


@cache
def samples():
    """Decks late in a game, with little forest left and up to three secrets."""
    random, found = Random(5), []
    for _ in range(250):
        secret = random.sample(range(1, 14), random.randrange(4))
        cards = [f"({n})" if n in secret else str(n) for n in range(1, 14)]
        cards = [it + "u" if it in ("2", "8") and random.random() < 0.7 else it for it in cards]
        cards += ["S", *random.choices("TCXXX", k=random.randint(1, 3))]
        random.shuffle(cards)
        state = Position(" ".join(cards)).state
        legal = GAME.legal(state)
        found += [(state, move) for move in random.sample(legal, min(3, len(legal)))]
    return found


def test_a_loss_is_foreseen_exactly_when_every_line_of_every_deal_is_lost():
    first_seen_at = set()
    for state, move in samples():
        loss = forecast.sure_loss(GAME.view(state, None), move)
        expected = sure_endings(state, move, choices=2)
        assert {it.sentence() for it in (loss.defeats if loss else ())} == expected
        if loss:
            depth = next(it for it in range(3) if sure_endings(state, move, it))
            first_seen_at.add((depth, loss.is_immediate))
    assert first_seen_at == {(0, True), (0, False), (1, False), (2, False)}


def test_s6_a_loss_that_hangs_on_a_secret_card_is_foreseen_only_once_that_can_be_worked_out():
    # Fly 2 turns up the 1, whose only Fly is 4.
    game = Position("C 2u (1) (4u) 5 6 13 ...")
    assert "fly 2" not in warnings(game)
    assert game.play("fly 2", "fly 4").phase == "lost-devil"
    assert "fly 2" in warnings(Position("C 2u (1) (4u) 5 6 13 3 7 8 9 10 11 12 S"))
