"""Pictures for the cards, ten pixels by ten."""

from engine.sorrow.deck import ALIVE, CURSED, DESTROYED, SPECTRE, Card

INKS = {
    "k": "blue",
    "w": "",
    "t": "teal",
    "y": "gold",
    "g": "green",
    "c": "violet",
    "b": "bark",
    "x": "faint",
}

MAGPIE = (
    "..........",
    "..kk......",
    "yk.kk.....",
    "..kkkk....",
    "..wwkkk...",
    "..wwkkkk..",
    "...wwwktt.",
    "....ww..tt",
    "....y....t",
    "...yy.....",
)

PICTURES: dict[Card, tuple[str, ...]] = {
    ALIVE: (
        "....gg....",
        "..gggggg..",
        ".gggggggg.",
        ".gggggggg.",
        "gggggggggg",
        ".gggggggg.",
        "....bb....",
        "....bb....",
        "....bb....",
        "...bbbb...",
    ),
    CURSED: (
        "....c.....",
        ".c..c..c..",
        ".cc.cc.c.c",
        "..c..ccccc",
        "cccc.cc...",
        "...ccc....",
        "....bb....",
        "....bb....",
        "....bb....",
        "...bbbb...",
    ),
    DESTROYED: (
        *[".........."] * 5,
        "...x......",
        "...xx.x...",
        "...xxxx...",
        "...xxxx...",
        ".xxxxxxxx.",
    ),
    SPECTRE: (
        "...cccc...",
        "..cccccc..",
        ".cc.cc.cc.",
        ".cc.cc.cc.",
        ".cccccccc.",
        ".ccc..ccc.",
        ".cccccccc.",
        ".cccccccc.",
        ".cc.cc.cc.",
        ".c...c..c.",
    ),
}
