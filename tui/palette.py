"""What inks and glyphs become on a given terminal."""

import unicodedata
from functools import cache

from rich.style import Style

from tui.text import Ink

# Mid-tones, so that they read on dark and light backgrounds alike; then the 16-colour stand-in.
_COLOURS = {
    "red": (167, "red"),
    "orange": (208, "yellow"),
    "gold": (178, "yellow"),
    "green": (71, "green"),
    "moss": (65, "green"),
    "teal": (37, "cyan"),
    "blue": (33, "bright_blue"),
    "violet": (135, "magenta"),
    "pink": (175, "magenta"),
    "bark": (137, "default"),
    "muted": (245, "dim"),
    "faint": (241, "dim"),
}

_ASCII = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┠┨┯┷",
    "-": "─┄–—",
    "=": "━═",
    "|": "│┃┆",
    "#": "█▀▄■",
    "_": "□",
    "~": "≈",
    '"': "♣",
    ":": "░",
    "*": "★✿•●♥",
    ".": "·…",
    ">": "▸→",
    "<": "◂←",
    "^": "↑▲",
    "v": "↓▼✓",
    "x": "×",
    "o": "○",
    "M": "♀",
}
_STAND_INS = {glyph: plain for plain, glyphs in _ASCII.items() for glyph in glyphs}


@cache
def style(ink: Ink, colours: int) -> Style:
    def spelt(word: str) -> str:
        if word not in _COLOURS:
            return word
        number, basic = _COLOURS[word]
        return f"color({number})" if colours >= 256 else basic

    return Style.parse(" ".join(map(spelt, ink.split())) or "none")


@cache
def in_ascii(cell: str) -> str:
    """One ASCII character for one cell, accents dropped."""
    bare = unicodedata.normalize("NFKD", cell)[:1]
    return _STAND_INS.get(cell) or (bare if bare and bare.isascii() else "?")
