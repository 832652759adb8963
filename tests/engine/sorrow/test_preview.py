"""A preview tells the truth, and tells no secret."""

from functools import cache
from random import Random

from msgspec.structs import replace

from engine.sorrow.deck import Magpie, as_seen
from engine.sorrow.effects import Cursed
from engine.sorrow.preview import preview
from tests.engine.sorrow.positions import GAME, Position


def is_secret(card):
    return isinstance(card, Magpie) and not card.seen


@cache
def samples():
    """(state, move) pairs from scrambled decks in every condition."""
    random, found = Random(1), []
    for _ in range(400):
        cards = [random.choice(["{}", "{}u", "({})", "({}u)"]).format(n) for n in range(1, 13)]
        cards += [random.choice(["13", "(13)"]), "S", *random.choices("TCX", k=2)]
        random.shuffle(cards)
        state = Position(" ".join(cards)).state
        legal = GAME.legal(state)
        found += [(state, move) for move in random.sample(legal, min(4, len(legal)))]
    return found


def test_a_preview_agrees_with_the_move_wherever_no_secret_turns_up():
    endings = set()
    for state, move in samples():
        shown, after = preview(GAME.view(state, "player"), move), GAME.copy(state)
        effects = GAME.apply(after, move)
        assert shown.curses == [effect for effect in effects if isinstance(effect, Cursed)]
        assert shown.new_turn == (after.turn > state.turn)
        outcome = GAME.outcome(after)
        assert shown.loses == (outcome.reason if outcome and not outcome.winners else None)
        assert sorted(shown.sources) == list(range(len(state.deck)))
        for card, source, real in zip(shown.deck, shown.sources, after.deck, strict=True):
            before = state.deck[source]
            if isinstance(real, Magpie):
                assert before.number == real.number
            assert is_secret(card) if is_secret(before) else card == as_seen(real)
        endings.add(after.phase)
    assert endings == {"ability", "fly", "lost-forest", "lost-devil"}


def test_a_preview_is_the_same_whichever_magpies_are_secret():
    for state, move in samples():
        secrets = [card for card in state.deck if is_secret(card)]
        other = replace(state, deck=[secrets.pop() if is_secret(c) else c for c in state.deck])
        assert preview(GAME.view(state, None), move) == preview(GAME.view(other, None), move)


def test_a_preview_does_not_name_the_magpie_that_would_turn_up():
    for sketch, move, place in [("T (4) ...", "fly 1", 0), ("10 (4) ...", "use 1", 1)]:
        assert preview(Position(sketch).view, GAME.parse(move)).deck[place].number == 0


def test_a_preview_sees_a_win_and_changes_nothing():
    game = Position("12 10 11 9 8 7 6 5 4 3 2 1 13 T S")
    view = game.view
    assert [move for move in game.legal if preview(view, GAME.parse(move)).wins] == ["use 1 2"]
    assert view == game.view
