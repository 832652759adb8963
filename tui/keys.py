"""Which key means what. Pages see commands, never the terminal's names for keys."""

from typing import NamedTuple

KEYMAP = {
    "up": ("up", "k"),
    "down": ("down", "j"),
    "left": ("left", "h"),
    "right": ("right", "l"),
    "select": ("enter", "space"),
    "back": ("backspace", "escape"),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "first": ("home",),
    "last": ("end",),
    "page up": ("pageup",),
    "page down": ("pagedown",),
    "undo": ("u",),
    "redo": ("r",),
    "other line": ("n",),
    "lines": ("t",),
    "hint": ("i",),
    "review": ("v",),
    "log": ("g",),
    "news": ("w",),
    "save": ("s",),
    "open": ("o",),
    "type": (":",),
    "players": ("p",),
    "faster": ("+", "="),
    "slower": ("-",),
    "menu": ("m",),
    "help": ("?",),
    "quit": ("q", "ctrl+c"),
}

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

_COMMANDS = {name: command for command, names in KEYMAP.items() for name in names}


class Key(NamedTuple):
    name: str
    """The character typed, or a name such as `enter`."""

    @property
    def command(self) -> str | None:
        return _COMMANDS.get(self.name.lower())

    @property
    def character(self) -> str:
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""

    @property
    def stride(self) -> int:
        """1 or -1 for a key that steps through a list, else 0."""
        if self.command in ("down", "right", "next"):
            return 1
        return -1 if self.command in ("up", "left", "previous") else 0
