"""Best turns that begin alike must still be told apart on a small screen."""

import pytest

from tui.review_words import told_apart

LONG = "sawmill in 3, 3 battles in 1, 7 and 9"


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        (LONG, f"{LONG}, moved to 3", "as 1, but moved to 3"),
        (f"{LONG}, moved to 8", LONG, 'as 1, without "moved to 8"'),
        (f"{LONG}, moved to 8", f"{LONG}, raid", 'as 1, but raid, without "moved to 8"'),
        (LONG, "sawmill in 3, 3 battles in 1, 7 and 10", "sawmill in 3, 3 battles in 1, 7 and 10"),
        (f"{LONG}, Boy, Girl", f"{LONG}, Girl, Boy", "as 1, but then Girl, Boy"),
        (LONG, "workshop in 3", "workshop in 3"),
        (LONG, LONG, LONG),
    ],
)
def test_a_turn_that_begins_like_another_goes_straight_to_the_difference(first, second, told):
    assert [*told_apart([first, second])] == [first, told]


def test_it_is_compared_with_the_turn_that_it_is_most_like():
    turns = ["workshop in 3", LONG, f"{LONG}, moved to 3"]
    assert [*told_apart(turns)][2] == "as 2, but moved to 3"
