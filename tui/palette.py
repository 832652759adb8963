"""What inks and glyphs become on a given terminal."""

import unicodedata
from functools import cache
from typing import NamedTuple

from rich.style import Style

from saves.settings import Settings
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


class Look(NamedTuple):
    """What a terminal can show."""

    colours: int = 256
    ascii_only: bool = False

    def under(self, settings: Settings) -> "Look":
        colours = {"full": 256, "basic": 16, "none": 0}.get(settings.colours, self.colours)
        return Look(
            colours, {"ascii": True, "unicode": False}.get(settings.glyphs, self.ascii_only)
        )


@cache
def style(ink: Ink, colours: int) -> Style:
    def spelt(word: str) -> str:
        if word not in _COLOURS:
            return word
        number, basic = _COLOURS[word]
        if not colours:
            return "dim" if basic == "dim" else "default"
        return f"color({number})" if colours >= 256 else basic

    return Style.parse(" ".join(map(spelt, ink.split())) or "none")


@cache
def in_ascii(cell: str) -> str:
    """One ASCII character for one cell, accents dropped."""
    bare = unicodedata.normalize("NFKD", cell)[:1]
    return _STAND_INS.get(cell) or (bare if bare and bare.isascii() else "?")
