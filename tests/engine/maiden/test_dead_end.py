"""The dead-end test (F26), against solvers that share none of its code or short cuts."""

from functools import cache
from itertools import combinations, pairwise, permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from engine.maiden.dead_end import is_dead_end
from engine.maiden.ring import OBJECTS, read_ring
from tests.engine.maiden.positions import CODES, GAME, Position, matches, ring_of

FIGURES = [tuple(range(first, 13, gap)) for gap in (6, 4, 3) for first in range(1, gap + 1)]
COMBINATIONS = 3 ** len(CODES)


def dead(trees, *, rooted):
    return is_dead_end(read_ring(ring_of(trees)), rooted=rooted)


def is_run(trees):
    return all(matches(*link) for link in pairwise(trees))


def steps_of(index):
    """A stage combination is a number in base 3, one digit of steps left for each tree."""
    return [index // 3**tree % 3 for tree in range(len(CODES))]


@cache
def clearable():
    """A '1' for each stage combination that chains can clear, built backwards from the win."""
    has_room = {
        code: int(("0" * 3**tree + "1" * 2 * 3**tree) * 3 ** (11 - tree), 2)
        for tree, code in enumerate(CODES)
    }
    runs = (run for size in (2, 3, 4) for run in permutations(CODES, size) if is_run(run))
    alive = 1
    for group in [*{frozenset(run) for run in runs}] * 2:  # no group can be played three times
        grown = alive
        for code in group:
            grown &= has_room[code]
        alive |= grown << sum(3 ** CODES.index(code) for code in group)
    return f"{alive:0{COMBINATIONS}b}"[::-1]


@cache
def clears_rooted(trees, places):
    """Try every run of trees on every live figure, from every corner."""
    if not trees:
        return True
    for figure in filter(places.issuperset, FIGURES):
        for run in filter(is_run, permutations(trees, len(figure))):
            left = trees.difference(run) | {tree + "*" for tree in run if "*" not in tree}
            for corner in range(len(figure)):
                laid = zip(figure[corner:] + figure[:corner], run, strict=True)
                if clears_rooted(left, places - {hour for hour, tree in laid if "*" in tree}):
                    return True
    return False


def can_be_won(trees, *, rooted):
    """Search the game's own moves, one a day, under every draw."""
    start = Position(trees, rooted=rooted).state
    seen, unexplored = {start.ring}, [start.ring]
    while unexplored:
        ring = unexplored.pop()
        for phase, blocked in product(("day", "night"), OBJECTS):
            state = replace(start, ring=ring, phase=phase, blocked=blocked)
            for move in GAME.legal(state):
                GAME.apply(after := GAME.copy(state), move)
                if after.phase == "won":
                    return True
                if after.ring not in seen:
                    seen.add(after.ring)
                    unexplored.append(after.ring)
    return False


def scattered(random, count):
    """Live trees on whole figures where possible, since most other places are plainly dead."""
    hours = dict.fromkeys(hour for figure in random.sample(FIGURES, 13) for hour in figure)
    trees = [code + random.choice(["", "*"]) for code in random.sample(CODES, count)]
    return dict(zip(hours, trees, strict=False))


def test_f26_the_reference_table_has_the_documented_counts():
    dead_ends = [index for index, mark in enumerate(clearable()) if mark == "0"]
    digit_sums = [sum(steps_of(index)) for index in range(729)]
    assert (COMBINATIONS, len(dead_ends)) == (531_441, 126_620)
    assert max(digit_sums[index // 729] + digit_sums[index % 729] for index in dead_ends) == 17


def test_f26_agrees_with_the_reference_table():
    for index in [0, COMBINATIONS - 1, *Random(1).sample(range(COMBINATIONS), 2000)]:
        words = [
            ("--", code + "*", code)[left]
            for code, left in zip(CODES, steps_of(index), strict=True)
        ]
        assert dead(dict(enumerate(words, 1)), rooted=False) == (clearable()[index] == "0"), words


def test_f26_f28_agrees_with_brute_force_on_rooted_trees():
    random, verdicts = Random(2), set()
    for count in [2, 3, 4, 5, 6] * 50 + [7] * 15:
        trees = scattered(random, count)
        verdict = dead(trees, rooted=True)
        assert verdict != clears_rooted(frozenset(trees.values()), frozenset(trees)), trees
        verdicts.add((dead(trees, rooted=False), verdict))
    assert verdicts == {(False, False), (False, True), (True, True)}


@pytest.mark.parametrize(
    ("trees", "free", "rooted"),
    [
        ({1: "Rb"}, True, True),
        ({1: "Rb", 7: "Rf*"}, True, True),
        ({1: "Rb*", 7: "Yf*"}, True, True),
        ({1: "Rb", 7: "Rf"}, False, False),
        ({1: "Rf*", 2: "Yf*"}, False, True),
        ({1: "Rb*", 5: "Yf*", 9: "Rf*"}, False, False),
        ({1: "Rb", 5: "Rf*", 9: "Gb*"}, False, True),
    ],
)
def test_f26_agrees_with_a_search_of_real_moves(trees, free, rooted):
    for option, expected in [(False, free), (True, rooted)]:
        assert dead(trees, rooted=option) == expected
        if option or len(trees) < 3:
            assert can_be_won(trees, rooted=option) != expected


def test_f26_f28_two_last_trees_must_be_opposite():
    for one, other in combinations(range(1, 13), 2):
        assert dead({one: "Rb", other: "Gb"}, rooted=True) == (other - one != 6)


@pytest.mark.parametrize("rooted", [False, True])
def test_f26_a_fresh_deal_is_no_dead_end(rooted):
    assert not dead(dict(enumerate(CODES, 1)), rooted=rooted)
