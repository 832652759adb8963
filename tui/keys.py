"""Every letter that does something, and where a player's settings put it.

Arrows, Enter, Space, Backspace, Escape, Tab and digits are bound where they are used. They never
move, so no setting can lock a player out.
"""

from collections.abc import Mapping
from typing import NamedTuple

from engine.game import Refusal
from engine.words import one_of, quoted


class Command(NamedTuple):
    key: str
    does: str


COMMANDS = {
    "up": Command("k", "Move the cursor up"),
    "down": Command("j", "Move the cursor down"),
    "left": Command("h", "Move the cursor left"),
    "right": Command("l", "Move the cursor right"),
    "undo": Command("u", "Undo. Nothing that you undo is lost"),
    "hint": Command("i", "A hint; again, to have its plan played out"),
    "lines": Command("t", "The tree of all the lines you have tried"),
    "look": Command("e", "Look: point at anything on the board and read it"),
    "redo": Command("r", "Redo, along the branch that you left last"),
    "branch": Command("n", "After a redo at a fork, take the next branch instead"),
    "review": Command("v", "Review the line that you have played"),
    "log": Command("g", "Read the whole log"),
    "news": Command("w", "In Root, read what happened since your last turn"),
    "type": Command(":", "Type a move"),
    "save": Command("s", "Save under a name"),
    "open": Command("o", "Open a saved game"),
    "players": Command("p", "Hand a seat to a bot, or take it back"),
    "faster": Command("+", "Speed the bots up"),
    "slower": Command("-", "Slow the bots down"),
    "menu": Command("m", "Go to the menu"),
    "search": Command("/", "Search help, the saved games or the lines"),
    "help": Command("?", "Help"),
    "quit": Command("q", "Quit. Each move is saved as it is made"),
}
"""The commands that a player may put on other keys. Settings files hold these names.

A footer that is short of room keeps the earlier ones."""

SCREEN_COMMANDS = {
    "turn_back": Command("[", "Step back a turn along this line"),
    "turn_on": Command("]", "Step on a turn along this line"),
    "fold": Command("f", "Fold or unfold this side line"),
    "fold_all": Command("z", "Fold or unfold all side lines"),
    "promote": Command("m", "Make this line the main line"),
    "name_line": Command("a", "Name this line"),
    "note": Command("n", "Write a note on this move"),
    "delete": Command("x", "Delete this"),
    "position": Command("b", "See this position at full size"),
    "compare": Command("c", "Compare: press it on each of two positions"),
    "what_if": Command("w", "What if a roll or a draw had gone otherwise?"),
    "copy_from": Command("s", "Start a new saved game from here"),
    "evaluate": Command("e", "Show or hide the evaluation and the review"),
    "open_hands": Command("o", "Once the game is over, open or close all hands"),
    "detail": Command("d", "Show or hide all that each action did"),
    "rename": Command("n", "Rename this game"),
    "copy": Command("c", "Copy this game"),
    "reverse": Command("r", "Sort the other way round"),
    "new_table": Command("n", "Open a new table"),
    "code": Command("c", "Go to a table by its code"),
    "chat": Command("c", "Say something to the table"),
    "stand_in": Command("b", "Seat a bot where a player is missing, or take your seat back"),
    "agree": Command("y", "Agree"),
    "refuse": Command("n", "Refuse, or withdraw your own question"),
    "leave": Command("x", "Leave the table for good (press it twice)"),
}
"""The letters of single screens. Each moves aside for a command that is put on it."""

ALL_COMMANDS = COMMANDS | SCREEN_COMMANDS

_FIRST_KEYS = "kjhlurntivgw:sop+-m/?q"
"""Those of the first release's commands, in the order that decides where a displaced letter goes.

A later command moves aside as a screen's letter does, so that old settings files still hold."""


class Keymap:
    """A player's changes, taken as a shuffle of the keyboard so that no command is left keyless."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        """`changes` gives commands other keys. Raises `Refusal`."""
        moves = {key: key for key in _FIRST_KEYS}
        for name, key in changes.items():
            if len(key) != 1 or not key.isprintable() or key in " 0123456789":
                raise Refusal(f"A key is one letter or sign, not {quoted(key)}.")
            moves[COMMANDS[one_of(name, COMMANDS, "a command")].key] = key.lower()
        names = {it.key: name for name, it in COMMANDS.items()}
        holders: dict[str, str] = {}
        for usual, key in moves.items():
            if (other := holders.setdefault(key, names[usual])) != names[usual]:
                both = f"{other} and {names[usual]}"
                raise Refusal(f"{quoted(key)} cannot be the key for both {both}.")
        taken = [key for key in holders if key not in moves]
        vacated = [key for key in moves if key not in holders]
        moves.update(zip(taken, vacated, strict=True))
        self.keys = {name: moves.get(it.key, it.key) for name, it in ALL_COMMANDS.items()}

    @property
    def moved(self) -> dict[str, str]:
        """The keys that are not the usual ones, by command."""
        return {name: key for name, key in self.keys.items() if key != ALL_COMMANDS[name].key}

    def fill(self, text: str) -> str:
        """Our own prose, with the player's key in place of each `{command}`."""
        return text.format_map(self.keys)

    def holders(self, key: str) -> list[str]:
        """The commands on a key, with any that can be remapped first."""
        return [name for name, own in self.keys.items() if own == key.lower()]

    def with_key(self, command: str, key: str) -> dict[str, str]:
        """The changes that put a command on a key. Whatever had that key takes the old one."""
        swapped = dict.fromkeys(self.holders(key), self.keys[command])
        keys = self.keys | swapped | {command: key.lower()}
        return {name: keys[name] for name, it in COMMANDS.items() if keys[name] != it.key}
