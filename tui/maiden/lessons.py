"""Two short guided games of The Maiden in the Forest, which show every object and pattern."""

from engine.maiden.game import Options
from tui.lesson import Lesson, Stage

_BASICS = (
    Stage(
        "Twelve trees stand like the hours of a clock, and you win when all are dormant. These "
        "five each need one more step (✿). Each has a colour and an object, and two trees match if "
        "they share either. Matching trees step at night, if they stand in a pattern. By day each "
        "object gives you one swap to line them up.",
        "Put the two Comb trees opposite: pick Comb, which swaps neighbours, then 8 and 9. Arrows "
        "point; Enter picks.",
        ("comb 8 9",),
    ),
    Stage(
        "2 and 8 match and stand opposite: that pattern is a Path. 1 and 7 make one too, but that "
        "would leave 5 with nothing to match: a dead end. Take those three together instead, in a "
        "triangle. ○ marks the trees that you can pick, and typing a tree's number points at it.",
        "Pick Flame, which swaps any two, then 7 and 9.",
        ("flame 7 9",),
    ),
    Stage(
        "One object is blocked each day, and gives no swap. Today it is Leaf. Bird is still free, "
        "but no swap has to be used, and you have all that you need.",
        "Choose Dusk, to go on to the night.",
        ("dusk",),
    ),
    Stage(
        "Each pattern can be played once a night. The Path is two opposite trees that match. The "
        "Divergence is a triangle, four hours to a side, with at least two sides that match. The "
        "ring shows why each side does.",
        "Play the Path, then the Divergence.",
        ("path 2 8", "divergence 1 5 9"),
    ),
)

_TWO_DAYS = (
    Stage(
        "Comb is blocked today, and so is every tree that bears it (×). The trees at 2 and 12 "
        "cannot be moved or take a step until morning. The other four stand on a square, 1-4-7-10, "
        "but only two of its sides match. Bird swaps two trees that match, such as the red ones.",
        "Pick Bird, then 1 and 4.",
        ("bird 1 4",),
    ),
    Stage(
        "Now three sides match: 1 and 4 are red, 4 and 7 bear Flame, and 7 and 10 are yellow. That "
        "makes a Crossroads. The fourth side need not match, and trees that face each other across "
        "the square do not count.",
        "Choose Dusk, then play the Crossroads.",
        ("dusk", "crossroads 1 4 7 10"),
    ),
    Stage(
        "Three trees went dormant. The one at 10 was blooming (✿✿), so it has only rotated, and "
        "needs one more step. A tree may take both in one night, in two patterns, but all that "
        "match this one are blocked or dormant.",
        "Sleep.",
        ("sleep",),
    ),
    Stage(
        "Each morning an object is drawn to be blocked. Now it is Bird, so the Comb trees are "
        "free. 2 and 10 are two corners of a triangle, and 6 is the third. Leaf swaps opposite "
        "trees. A dormant tree can be swapped too, by any object but Bird.",
        "Pick Leaf, and swap 12 with 6.",
        ("leaf 6 12",),
    ),
    Stage(
        "10 and 2 are yellow, and 2 and 6 bear Comb. Two sides are enough for a Divergence.",
        "Choose Dusk, then play the Divergence.",
        ("dusk", "divergence 2 6 10"),
    ),
)

LESSONS = (
    Lesson(
        "The Maiden in the Forest",
        "Swap by day, match by night",
        Options(deal="Rb* Yc* -- -- Rf* -- Gb* -- Gc* -- -- --"),
        _BASICS,
        "The Maiden is free. One more short lesson brings in Bird and Leaf, blocked trees and the "
        "third pattern.",
        seed=3,
    ),
    Lesson(
        "Maiden: the Crossroads",
        "Blocked trees, Bird and Leaf",
        Options(deal="Rf* Yc* -- Rb* -- -- Yf* -- -- Yl -- Gc*"),
        _TWO_DAYS,
        "A real game starts with twelve blooming trees. You lose if any is awake after twelve "
        "days, and a win in five is very good. You are warned before a dead end, and before a move "
        "that leaves too few days. In a real game, {undo} takes a move back and {hint} gives a "
        "hint.",
        seed=5,
    ),
)
