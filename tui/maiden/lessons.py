"""A guided game of The Maiden in the Forest."""

from engine.maiden.game import Options
from tui.lesson import Lesson, Stage

_STAGES = (
    Stage(
        "You win when every tree is dormant. These five each need one more step (✿); a new game "
        "starts with twelve that need two. Trees step at night, in patterns of trees that match in "
        "colour or object. By day you line them up, with one swap for each object that is not "
        "blocked. The two Comb trees match: put them opposite each other.",
        "Pick Comb, which swaps neighbours, then tree 8, then tree 9.",
        ("comb 8 9",),
    ),
    Stage(
        "2 and 8 now make a Path. 1 and 7 would make one too, but that would leave the tree at 5 "
        "with nothing to match: a dead end. Take those three together instead, in a triangle.",
        "Pick Flame, which swaps any two, then 7 and 9. You can type the numbers.",
        ("flame 7 9",),
    ),
    Stage(
        "Bird swaps trees that match and Leaf swaps opposites, but today Leaf is blocked, along "
        "with every tree that bears it. You have all that you need.",
        "Choose Dusk.",
        ("dusk",),
    ),
    Stage(
        "Each pattern can be played once a night: the Path (two trees), the Divergence (a triangle "
        "with two matching sides) and the Crossroads (a square with three). The ring shows why "
        "each side matches.",
        "Play the Path, then the Divergence.",
        ("path 2 8", "divergence 1 5 9"),
    ),
)

LESSONS = (
    Lesson(
        "The Maiden in the Forest",
        "Swap by day, match by night",
        Options(deal="Rb* Yc* -- -- Rf* -- Gb* -- Gc* -- -- --"),
        _STAGES,
        "The Maiden is free. In a real game you have twelve days, and five is very good. You are "
        "warned before any dead end; {undo} takes a move back and {hint} gives a hint.",
        seed=3,
    ),
)
