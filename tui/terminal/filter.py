"""The last step before a line is sent: its colours and glyphs are fitted to one terminal."""

import unicodedata
from functools import cache, lru_cache

from rich.cells import cell_len, set_cell_size
from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter

from engine.words import is_plain
from tui.terminal.look import Look
from tui.themes import PALETTE, colour_of

_ASCII = {
    "+": "╔╗╚╝╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛┠┨┯┷┰┸┝┥",
    "-": "─┄–—−╸╺▔",
    "=": "━═≡",
    "|": "│┃║┆▏▎▊▌▐",
    "/": "╱",
    "\\": "╲",
    "#": "█▀▄■▅▆▇",
    "_": "□▁▂▃",
    "~": "≈",
    ",": "∼",
    '"': "♣",
    ":": "░",
    "*": "★✿•",
    "&": "♥",
    "$": "♜",
    "%": "♠♚",
    "!": "¡",
    "@": "◉",
    ".": "·…",
    ">": "▸→▶",
    "<": "◂←",
    "^": "↑▲♦",
    "v": "↓▼∨",
    "q": "¤",
    "z": "§",
    "e": "¢",
    "}": "»",
    "'": "✓",
    "x": "×",
    "o": "○☻",
    "i": "●",
    "m": "Ш",
    "u": "∩",
    "U": "◡",
    "Y": "Ψ",
    "p": "◔",
    "d": "†",
    "O": "Ω",
    "a": "ø",
    "[": "⌂",
    "X": "╳",
    "f": "◆",
    "t": "▮",
    "j": "◊",
    "k": "♞",
    "l": "☆",
}
STAND_INS = {glyph: plain for plain, glyphs in _ASCII.items() for glyph in glyphs}


@cache
def in_ascii(character: str) -> str:
    """As many ASCII characters as it takes cells, with any accent dropped."""
    bare = unicodedata.normalize("NFKD", character)[:1]
    return (STAND_INS.get(character) or (bare if bare.isascii() else "?")) * cell_len(character)


class TerminalFilter(LineFilter):
    """Every app renders in truecolor, so that apps in one process share no colour depth."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._names = {colour_of(name, look.theme).get_truecolor(): name for name in PALETTE}
        self._fitted = lru_cache(4096)(self._fit)

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        fitted = (
            Segment(self._glyphs(text), style and self._fitted(style, text.isspace()))
            for text, style, _ in segments
        )
        return list(Segment.simplify(fitted))

    def _glyphs(self, text: str) -> str:
        if not is_plain(text):  # an escape in somebody's text must not reach the terminal
            text = "".join(it if is_plain(it) else " " * cell_len(it) for it in text)
        if self._look.ascii_only and not text.isascii():
            return set_cell_size("".join(map(in_ascii, text)), cell_len(text))  # emoji join up
        return text

    def _fit(self, style: Style, is_blank: bool) -> Style:
        """A background becomes reverse video, which shows on any terminal and without colour."""
        is_filled = style.bgcolor is not None and not style.bgcolor.is_default
        reverse = is_filled or style.reverse
        meta = {key: value for key, value in style.meta.items() if key != "offset"}
        plain = Style(meta=meta) if meta else Style()  # the mouse needs it, and it is never sent
        if is_blank and not (reverse or style.underline):
            return plain
        colour = self._colour(style.bgcolor if is_filled else style.color)
        return plain + Style(
            color=None if colour in ("dim", "default") else colour,
            dim=(style.dim or colour == "dim") or None,
            bold=style.bold or None,
            italic=style.italic or None,
            underline=style.underline or None,
            reverse=reverse or None,
        )

    def _colour(self, colour: Color | None) -> Color | str:
        """A colour that the terminal has, or `dim`, or `default`."""
        look = self._look
        if colour is None or colour.is_default:
            return "default"
        if colour.triplet not in self._names:
            system = ColorSystem.EIGHT_BIT if look.colours == 256 else ColorSystem.STANDARD
            return colour.downgrade(system) if look.colours else "default"
        shades = PALETTE[name := self._names[colour.triplet]]
        if look.colours == 256:
            return colour_of(name, look.theme)
        basic = shades.basic_on_light if look.theme == "light" else shades.basic_on_dark
        if basic == "dim":
            return "default" if look.theme == "contrast" else "dim"
        return basic if look.colours else "default"


filter_for = cache(TerminalFilter)
