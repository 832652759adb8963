"""The four themes. Each gives the same named colours, which styles use as `$gold`, `$moss`..."""

from typing import NamedTuple

from rich.color import Color
from rich.theme import Theme as RichTheme
from textual.theme import Theme

NAMES = ("dark", "light", "contrast", "colour-blind")


class Shades(NamedTuple):
    by_theme: tuple[int, int, int, int]
    """A colour of the 256 for each theme."""
    basic_on_dark: str
    """What stands in for it among 16 colours."""
    basic_on_light: str


# The colour-blind theme keeps factions, suits and trees apart by lightness and along blue-yellow.
PALETTE = {
    "red": Shades((167, 124, 203, 166), "red", "red"),
    "orange": Shades((208, 166, 214, 214), "yellow", "red"),
    "gold": Shades((178, 94, 226, 227), "bright_yellow", "yellow"),
    "lime": Shades((154, 100, 148, 190), "bright_green", "yellow"),
    "green": Shades((71, 28, 46, 36), "green", "green"),
    "jade": Shades((49, 29, 121, 85), "bright_green", "bright_green"),
    "moss": Shades((65, 65, 34, 66), "green", "green"),
    "teal": Shades((37, 30, 51, 117), "cyan", "cyan"),
    "aqua": Shades((87, 24, 79, 195), "bright_cyan", "bright_blue"),
    "blue": Shades((33, 26, 75, 33), "bright_blue", "blue"),
    "lilac": Shades((147, 60, 189, 104), "bright_white", "bright_black"),
    "violet": Shades((135, 91, 207, 218), "magenta", "magenta"),
    "pink": Shades((175, 162, 218, 139), "bright_magenta", "magenta"),
    "sand": Shades((180, 130, 222, 137), "yellow", "yellow"),
    "indigo": Shades((99, 56, 141, 111), "magenta", "blue"),
    "ember": Shades((203, 160, 210, 202), "bright_red", "bright_red"),
    "steel": Shades((109, 23, 152, 254), "white", "black"),
    "dusk": Shades((200, 127, 212, 163), "bright_magenta", "bright_magenta"),
    "bark": Shades((137, 95, 223, 144), "default", "default"),
    "muted": Shades((245, 241, 253, 247), "dim", "dim"),
    "faint": Shades((241, 246, 248, 242), "dim", "dim"),
}


def colour_of(name: str, theme: str) -> Color:
    return Color.from_ansi(PALETTE[name].by_theme[NAMES.index(theme)])


def _theme(name: str) -> Theme:
    """The terminal's own background and foreground are kept."""
    colours = {it: colour_of(it, name).get_truecolor().hex for it in PALETTE}
    plain = "ansi_default"
    return Theme(
        name,
        primary=colours["green"],
        secondary=colours["teal"],
        accent=colours["gold"],
        success=colours["green"],
        warning=colours["gold"],
        error=colours["red"],
        foreground=plain,
        background=plain,
        surface=plain,
        panel=plain,
        dark=name != "light",
        ansi=True,
        variables={
            **colours,
            "ansi-background": plain,
            "ansi-foreground": plain,
            "text-muted": colours["muted"],
            "text-disabled": colours["faint"],
            "border": colours["teal"],
            "border-blurred": colours["faint"],
            "block-cursor-background": colours["gold"],
            "block-cursor-blurred-background": colours["gold"],
            "block-cursor-blurred-text-style": "bold",
            "input-selection-background": colours["teal"],
            "footer-key-foreground": colours["teal"],
            "footer-description-foreground": colours["muted"],
            "scrollbar": colours["faint"],
            "scrollbar-hover": colours["faint"],
            "scrollbar-active": colours["muted"],
            "scrollbar-background": plain,
            "scrollbar-background-hover": plain,
            "scrollbar-background-active": plain,
        },
    )


THEMES = tuple(map(_theme, NAMES))

MARKDOWN_STYLES = RichTheme(
    {f"markdown.h{level}": "bold green" for level in range(1, 5)}
    | {"markdown.code": "bold cyan", "markdown.code_block": "cyan", "markdown.table.border": "dim"}
)
"""For help's pages. Rich's own have backgrounds, which would hide the terminal's."""
