"""Reading what people type, and the English written back."""

import pytest

from engine.game import Refusal
from engine.words import QUOTE_LENGTH, counted, listing, number, one_of, quoted, words


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    "text", ["use 1 3", "  USE\t1,3\r\n", "\ufeffUse 1, 3", "use\u00a01 3", "ｕｓｅ １ ３"]
)
def test_words_ignore_case_spacing_commas_and_wide_letters(text):
    assert words(text) == ["use", "1", "3"]


def test_a_number_is_up_to_four_digits():
    assert [number(word) for word in ("0", "07", "9999")] == [0, 7, 9999]


@pytest.mark.parametrize("word", ["", "-1", "+1", "1.5", "1_0", "1\n", "٣", "two", "10000"])
def test_anything_else_is_not_a_number(word):
    assert "is not a number" in refusal(number, word)


def test_only_long_quotations_are_cut():
    fits = "a" * QUOTE_LENGTH
    assert quoted(fits) == f"'{fits}'"
    assert quoted(fits + "b") == f"'{fits}...'"


@pytest.mark.parametrize("text", ["a\nb", "a\x1b[2Jb", "a\u2028b", "a\udcffb"])
def test_a_quotation_is_one_printable_line(text):
    assert quoted(text).isprintable()


@pytest.mark.parametrize("word", ["very-hard", "Very Hard", "VERY_HARD", "veryhard"])
def test_a_name_is_known_in_any_case_and_spacing(word):
    assert one_of(word, ["hard", "very-hard"], "a level") == "very-hard"


@pytest.mark.parametrize(
    ("word", "known", "message"),
    [
        ("hrad", ["easy", "hard"], "'hrad' is not a level. Did you mean 'hard'?"),
        ("owl", ["easy", "hard"], "'owl' is not a level. Choose from easy or hard."),
        ("", ["easy", "hard"], "'' is not a level. Choose from easy or hard."),
        ("owl", [str(n) for n in range(50)], "'owl' is not a level."),
    ],
)
def test_an_unknown_name_gets_the_best_advice_that_fits_a_line(word, known, message):
    assert refusal(one_of, word, known, "a level") == message


@pytest.mark.parametrize(
    ("things", "text"), [([], "none"), ([1], "1"), ([1, 2], "1 and 2"), ([1, 2, 3], "1, 2 and 3")]
)
def test_listing(things, text):
    assert listing(iter(things)) == text
    assert listing(things, "or") == text.replace("and", "or")


def test_counted():
    assert [counted(n, "tree") for n in range(3)] == ["0 trees", "1 tree", "2 trees"]
    assert [counted(n, "die", "dice") for n in (1, 2)] == ["1 die", "2 dice"]
