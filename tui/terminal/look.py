"""What a terminal can show. The same rules serve this machine's terminal and an SSH client's."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from saves.settings import Settings

_RICH_TERMINALS = ("256color", "kitty", "alacritty", "ghostty", "foot", "wezterm", "direct")
_LIGHT_BACKGROUNDS = {"7", "9", "10", "11", "12", "13", "14", "15"}


class Look(NamedTuple):
    colours: int = 256
    """256, 16 or 0."""
    ascii_only: bool = False
    theme: str = "dark"

    def under(self, settings: Settings) -> "Look":
        """With whatever the player has chosen in place of what was detected."""
        return Look(
            {"full": 256, "basic": 16, "none": 0}.get(settings.colours, self.colours),
            {"ascii": True, "unicode": False}.get(settings.glyphs, self.ascii_only),
            self.theme if settings.theme == "auto" else settings.theme,
        )


def look_of(environment: Mapping[str, str]) -> Look:
    """SSH sends little but TERM, so a terminal that names no locale is taken to have UTF-8."""
    term = environment.get("TERM", "")
    is_monochrome = re.match(r"vt\d|dumb", term) is not None
    is_console = term.startswith("linux")  # its font has a few hundred glyphs
    is_rich = any(mark in term for mark in _RICH_TERMINALS) or environment.get("COLORTERM")
    colours = 256 if is_rich and not is_console else 16
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "UTF-8")
    has_unicode = "utf8" in locale.lower().replace("-", "") and not environment.get("WEALD_ASCII")
    background = environment.get("COLORFGBG", "").rpartition(";")[2]
    return Look(
        0 if is_monochrome or environment.get("NO_COLOR") else colours,
        is_monochrome or is_console or not has_unicode,
        "light" if background in _LIGHT_BACKGROUNDS else "dark",
    )
