"""Whole games and positions for the tests of the two solo boards."""

import re

GAMES = ("sorrow", "maiden")


def _moves(text):
    return re.split(r",\s+", text.strip())


# From seed 7, found by a beam search.
WINS = {
    "sorrow": _moves("""
        use 2 1 3 0, fly 2, fly 1, fly 1, fly 1, use 17 3, fly 1, fly 3 0 2 1, use 1 14, fly 1,
        use 15 8, fly 1, use 1, use 12, fly 2, fly 1, use 16, fly 2, skip, fly 2, use 1, fly 1,
        fly 4, skip, fly 1, skip, fly 3, fly 2, use 10 8, fly 1, fly 2, use 9, fly 3, use 2 0 1,
        fly 1, use 2 0 1, fly 1, use 0 2 1, fly 1, fly 1, fly 3, use 7, fly 1, fly 2, use 2 0 1 3,
        fly 2, skip, fly 1, use 6 13, fly 2, use 8, fly 2, skip, fly 1, fly 1, use 9, fly 1,
        use 0 1 3 2, fly 2, skip, fly 2, fly 4, fly 3, use 6 15
    """),
    "maiden": _moves("""
        comb 4 5, dusk, crossroads 2 5 8 11, divergence 4 8 12, sleep,
        leaf 3 9, flame 5 8, bird 6 11, dusk, divergence 3 7 11, sleep,
        bird 2 10, flame 1 6, leaf 5 11, dusk, divergence 2 6 10, sleep,
        flame 6 11, bird 2 8, dusk, divergence 1 5 9, path 3 9, sleep,
        bird 4 12, comb 10 11, dusk, sleep,
        comb 6 7, leaf 5 11, bird 2 8, dusk, path 2 8, sleep,
        flame 4 10, comb 2 3, dusk, path 6 12, sleep,
        dusk, path 4 10
    """),
}

# Worked examples E9 and E10 of One for Sorrow, and E8 of The Maiden in the Forest.
USE_7_WINS = "9 8u 7 T 6u 5 4 13 3u S 2 1u X 12u 11 C 10"
FLY_2_LOSES = "X S 9 8 7 6u 5 4 13 3u 2 1u 12u 11 10"
PATH_STRANDS = "Rb* -- -- -- Rf* -- Gb* -- -- -- -- --"


def deck_with_on_top(number):
    """A deck whose top Magpie is about to act, above cards of every kind."""
    rest = "6 T 9 (13) 3 (1) C 12 2 S 8 X 11 5 T 4 10 7"
    return " ".join([str(number), *(card for card in rest.split() if card != str(number))])
