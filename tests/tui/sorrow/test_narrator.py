"""One for Sorrow's words for moves, news and ranks."""

import re

import pytest

from engine.sorrow.card_file import read_cards
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import is_secret
from tests.engine.sorrow.positions import GAME, Position
from tui.sorrow import ranks
from tui.sorrow.lessons import LESSONS
from tui.sorrow.narrator import SorrowNarrator

NARRATOR = SorrowNarrator()


def news(effects):
    return [*NARRATOR.news(reversed(effects), "player")][::-1]


@pytest.mark.parametrize(
    ("deck", "move", "words"),
    [
        ("2 9 4 ...", "use 2", "2 Joy: move beneath 4"),
        ("3 S T ...", "use 2 0 1", "3 Girl: reorder the top three as Alive Tree, 3, Spectre"),
        (
            "4 ... T S 7 8",
            "use 3 2 1 0",
            "4 Boy: reorder the bottom four as 8, 7, Spectre, Alive Tree",
        ),
        ("5 7 8 ...", "fly 3 2 1 0", "5 Silver: fly 3 in the order 8, 7, 5"),
        ("5 7 8 ...", "fly 3", "Fly 3"),
        ("6 4 S ...", "use 2", "6 Gold: pull the Spectre beneath it"),
        ("7 13 ...", "use 1", "7 Secret: turn 13 face down"),
        ("8 T T ...", "use 2", "8 Wish: bring the Alive Tree (place 2) to the top"),
        ("9 13 T 1 ...", "use 1", "9 Kiss: put 13 beneath 1"),
        ("10 (4) ...", "use 1", "10 Surprise: turn the unseen Magpie (place 1) face up"),
        ("11 C (4u) ...", "use 1 2", "11 Health: swap the Cursed Tree and 4"),
        ("12 5 6 ...", "use 1 2", "12 Wealth: swap 5 and 6"),
        ("12 5 6 ...", "skip", "12 Wealth: skip"),
    ],
)
def test_a_move_and_its_line_in_the_log_are_in_the_same_words(deck, move, words):
    game = Position(deck)
    assert NARRATOR.move(game.view, GAME.parse(move)) == words
    game.effects.clear()
    assert news(game.play(move).effects)[0].text.startswith(words)


@pytest.mark.parametrize("magpie", range(2, 13))
@pytest.mark.parametrize("rest", ["S T T ... 13 1 T T", "S ... 1 T 13 C"])
def test_s6_no_two_moves_share_their_words_and_none_names_a_secret(magpie, rest):
    game = Position(f"{magpie} {rest}")
    said = [NARRATOR.move(game.view, move) for move in GAME.legal(game.state)]
    assert len(set(said)) == len(said) > 1
    named = re.findall(r"\d+", re.sub(r"(place|[Ff]ly) \d+", "", " ".join(said)))
    assert not {str(it.number) for it in game.state.deck if is_secret(it)} & set(named)


def test_a_fly_and_its_curse_are_one_line_and_magpie_1s_curse_is_another():
    lines = news(Position("C S 1 ... T").play("fly 2").effects)
    assert [(it.text, it.heading, it.is_loss) for it in lines] == [
        ("Turn 1", True, False),
        ("Fly 2, and the Spectre destroys a Tree", False, True),
        ("Turn 2", True, False),
        ("Magpie 1 Sorrow curses a Tree", False, True),
    ]
    assert lines[1].detail == ("2 cards fly under.", "The Spectre destroys a Tree.")


def test_s35_the_log_tells_which_magpie_was_turned_up():
    assert news(Position("10 (4) ...").play("use 1").effects)[-1].text.endswith("it is 4 Boy")


def test_a_turn_is_summed_up_without_its_opening():
    game = Position("(12) S 5 6 ...")
    assert NARRATOR.summary(game.effects) == "12 Wealth turns up"
    assert NARRATOR.summary(game.play("use 2 3", "fly 2").effects) == (
        "12 Wealth: swap 5 and 6; Fly 2, and the Spectre curses a Tree"
    )


@pytest.mark.parametrize(
    ("deck", "question", "alerts"),
    [
        ("12 ...", "12 Wealth may act. Use it, or skip?", []),
        ("5 T ...", "How many cards fly: 1 or 3? 5 Silver may reorder them.", []),
        ("X ...", "How many cards fly: 3?", ["No living Tree is left, so the next curse"]),
        ("T 13 ...", "How many cards fly: 1 or 2?", []),
        ("X (2) (3) 13 ...", "How many cards fly: 3?", ["The only move loses: 13 Devil comes"]),
    ],
)
def test_the_question_and_what_is_amiss(deck, question, alerts):
    view = Position(deck).view
    assert NARRATOR.question(view) == question
    said = NARRATOR.alerts(view)
    assert [it[: len(start)] for it, start in zip(said, alerts, strict=True)] == alerts


def test_s42_the_ladder_and_the_next_rank():
    assert [span for _, span in ranks.rungs(HOUSE)] == ["1-4", "5-7", "8-10", "11-12", "13+"]
    # Seven Scoring Magpies, one Alive Tree and 2 for Hard.
    view = Position("T 2u 3u 4u 5u 6u 7u C X ...").view
    assert ranks.prospect(view) == (10, "Warden of the Flock", "Defender of the Grove", 1)
    assert ranks.prospect(Position("T T T T ...").view) == (17, "Saviour of Sorrows", None, 4)


def test_the_ladder_is_that_of_the_card_file_in_any_order():
    listed = {"High": 30, "Hidden": 29, "Middle": 29, "Low": 25}
    cards = read_cards(
        "".join(f"[[rank]]\nname = '{name}'\nmin_score = {it}\n" for name, it in listed.items())
    )
    assert ranks.rungs(cards) == [("Low", "25-28"), ("Middle", "29"), ("High", "30+")]
    assert ranks.prospect(Position("T T T T ...", cards).view) == (17, "Low", "Middle", 12)


def test_the_lessons_give_every_magpie_a_turn():
    on_top = set()
    for lesson in LESSONS:
        game = Position(lesson.options.deal)
        for move in (it for stage in lesson.stages for it in stage.moves):
            while move not in game.legal:
                game.play(GAME.spell(GAME.obvious(game.state)))
            on_top.add(getattr(game.state.deck[0], "number", None))
            assert NARRATOR.warning(game.view, GAME.parse(move)) is None
            game.play(move)
    assert on_top >= set(range(1, 14))
