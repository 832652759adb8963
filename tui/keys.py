"""Which key means what. Pages see commands, never the terminal's names for keys."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game import Refusal
from engine.words import one_of, quoted


class Binding(NamedTuple):
    character: str
    does: str


BINDINGS = {
    "up": Binding("k", "Move the cursor up"),
    "down": Binding("j", "Move the cursor down"),
    "left": Binding("h", "Move the cursor left"),
    "right": Binding("l", "Move the cursor right"),
    "undo": Binding("u", "Undo. Nothing that you undo is lost"),
    "redo": Binding("r", "Redo, along the branch that you left last"),
    "branch": Binding("n", "After a redo at a fork, take the next branch instead"),
    "lines": Binding("t", "The tree of all the lines you have tried"),
    "hint": Binding("i", "A hint; again, to have its plan played out"),
    "review": Binding("v", "Review the line that you have played"),
    "log": Binding("g", "Read the whole log"),
    "news": Binding("w", "In Root, read what happened since your last turn"),
    "type": Binding(":", "Type a move"),
    "save": Binding("s", "Save under a name"),
    "open": Binding("o", "Open a saved game"),
    "players": Binding("p", "Hand a seat to a bot, or take it back"),
    "faster": Binding("+", "Speed the bots up"),
    "slower": Binding("-", "Slow the bots down"),
    "menu": Binding("m", "The menu"),
    "search": Binding("/", "In help, search the rules"),
    "help": Binding("?", "Help"),
    "quit": Binding("q", "Quit. Each move is saved as it is made"),
}
"""The commands that a player may put on other characters."""

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

# These never move, so that no setting can lock a player out.
_NAMED = {direction: direction for direction in DIRECTIONS} | {
    "enter": "select",
    "space": "select",
    "backspace": "back",
    "escape": "back",
    "tab": "next",
    "shift+tab": "previous",
    "home": "first",
    "end": "last",
    "pageup": "page up",
    "pagedown": "page down",
    "ctrl+c": "quit",
}
COMMANDS = _NAMED | {binding.character: command for command, binding in BINDINGS.items()}


class Key(NamedTuple):
    name: str
    """The character typed, or a name such as `enter`."""

    @property
    def command(self) -> str | None:
        return COMMANDS.get(self.name.lower())

    @property
    def character(self) -> str:
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""

    @property
    def stride(self) -> int:
        """1 or -1 for a key that steps through a list, else 0."""
        if self.command in ("down", "right", "next"):
            return 1
        return -1 if self.command in ("up", "left", "previous") else 0


class Keymap:
    """A shuffle of the keyboard, undone before a page sees a key.

    So a page's own letter, such as `x` to delete, moves aside for a command that is put on it.
    """

    def __init__(self, changes: Mapping[str, str]) -> None:
        """`changes` gives commands other characters. Raises `Refusal`."""
        self.characters = {command: binding.character for command, binding in BINDINGS.items()}
        for name, character in changes.items():
            if len(character) != 1 or not character.isprintable() or character in " 0123456789":
                raise Refusal(f"A key is one letter or sign, not {quoted(character)}.")
            self.characters[one_of(name, BINDINGS, "a command")] = character.lower()
        self._commands: dict[str, str] = {}
        for command, character in self.characters.items():
            if (other := self._commands.setdefault(character, command)) != command:
                raise Refusal(
                    f"{quoted(character)} cannot be the key for both {other} and {command}."
                )
        self._own = {BINDINGS[command].character: own for command, own in self.characters.items()}
        taken = [own for own in self._commands if own not in self._own]
        vacated = [usual for usual in self._own if usual not in self._commands]
        self._own.update(zip(taken, vacated, strict=True))
        self._usual = {own: usual for usual, own in self._own.items()}

    def usual(self, key: Key) -> Key:
        """What a key of this player's is on the usual keyboard."""
        return Key(self._usual.get(key.name.lower(), key.name))

    def own(self, usual: str) -> str:
        """Usual keys, with spaces between, as this player has them."""
        return " ".join(self._own.get(name, name) for name in usual.split(" "))

    def with_key(self, command: str, character: str) -> dict[str, str]:
        """The changes that put a command on a key. Whatever had that key takes the old one."""
        characters = self.characters | {command: character.lower()}
        if (other := self._commands.get(character.lower(), command)) != command:
            characters[other] = self.characters[command]
        return {it: key for it, key in characters.items() if key != BINDINGS[it].character}
