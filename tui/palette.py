"""What inks and glyphs become on a given terminal."""

import unicodedata
from functools import cache
from typing import NamedTuple

from rich.style import Style

from saves.settings import CHOICES, Settings
from tui.text import Ink

_THEMES = CHOICES["theme"]

# For each theme in turn, a colour of the 256; then the 16-colour stand-in on dark and on light.
# The colour-blind theme keeps factions, suits and trees apart by lightness and along blue-yellow.
_COLOURS = {
    "red": ((167, 124, 203, 166), "red", "red"),
    "orange": ((208, 166, 214, 214), "yellow", "red"),
    "gold": ((178, 94, 226, 227), "bright_yellow", "yellow"),
    "green": ((71, 28, 46, 36), "green", "green"),
    "moss": ((65, 65, 34, 66), "green", "green"),
    "teal": ((37, 30, 51, 117), "cyan", "cyan"),
    "blue": ((33, 26, 75, 33), "bright_blue", "blue"),
    "violet": ((135, 91, 207, 218), "magenta", "magenta"),
    "pink": ((175, 162, 218, 139), "bright_magenta", "magenta"),
    "bark": ((137, 95, 223, 144), "default", "default"),
    "muted": ((245, 241, 253, 247), "dim", "dim"),
    "faint": ((241, 246, 248, 242), "dim", "dim"),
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
    "*": "★✿•●",
    "&": "♥",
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
    theme: str = _THEMES[0]

    def under(self, settings: Settings) -> "Look":
        colours = {"full": 256, "basic": 16, "none": 0}.get(settings.colours, self.colours)
        ascii_only = {"ascii": True, "unicode": False}.get(settings.glyphs, self.ascii_only)
        return Look(colours, ascii_only, settings.theme)


@cache
def style(ink: Ink, look: Look) -> Style:
    return Style.parse(" ".join(_spelt(word, look) for word in ink.split()) or "none")


def _spelt(word: str, look: Look) -> str:
    if word not in _COLOURS:
        return word
    numbers, on_dark, on_light = _COLOURS[word]
    if look.colours >= 256:
        return f"color({numbers[_THEMES.index(look.theme)]})"
    if on_dark == "dim":
        return "default" if look.theme == "contrast" else "dim"
    if not look.colours:
        return "default"
    return on_light if look.theme == "light" else on_dark


@cache
def in_ascii(cell: str) -> str:
    """One ASCII character for one cell, accents dropped."""
    bare = unicodedata.normalize("NFKD", cell)[:1]
    return _STAND_INS.get(cell) or (bare if bare and bare.isascii() else "?")
