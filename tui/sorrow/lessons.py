"""A guided game of One for Sorrow."""

from engine.sorrow.game import Options
from tui.lesson import Lesson, Stage

_STAGES = (
    Stage(
        "This deck is nearly sorted. You win when all thirteen Magpies are face up, each beneath "
        "the next number up; green brackets mark the runs you have. Each turn ends with cards "
        "flying from the top to the bottom, as many as a Fly number on the top two cards.",
        "Fly 2, and watch the Spectre. Left and Right point, and Enter picks.",
        ("fly 2",),
    ),
    Stage(
        "The Spectre flew, so it cursed the nearest Tree. Two curses destroy one, and a curse with "
        "no Tree left loses the game: that is your clock. Now 12 has come to the top and turned "
        "face up. It may swap two Magpies, and 5 and 6 are the wrong way round.",
        "Use it, and swap the 5 (at ↓7) with the 6 (at ↓8).",
        ("use 7 8",),
    ),
    Stage(
        "Acting cost 12 its star, and stars are your score. Now fly. The afterwards column shows "
        "the deck as it would be. Mind what comes to the top: a face-up 1 curses a Tree, and a "
        "face-up 13 ends the game.",
        "Fly 1, to bring 11 to the top.",
        ("fly 1",),
    ),
    Stage(
        "11 could swap a Tree with a Magpie, which would only do harm here. A Magpie that lets its "
        "ability pass keeps its star.",
        "Skip, then fly 1.",
        ("skip", "fly 1"),
    ),
    Stage(
        "One Magpie is still face down, and 10 can turn it up.",
        "Use it on the face-down card.",
        ("use 8",),
    ),
)

LESSONS = (
    Lesson(
        "One for Sorrow",
        "Fly, curse, swap and win",
        Options(deal="T S (12) 11 10 9 T 8 7 5 6 T (4) 3 2 T 1 13"),
        _STAGES,
        "You won. A real game starts with every Magpie face down, and takes some forty turns. "
        "There, {undo} takes a move back and {hint} gives a hint.",
    ),
)
