"""Bindings for the named commands of `tui.keys`."""

from textual.binding import Binding

from tui.keys import ALL_COMMANDS


def command(name: str, label: str = "", *, action: str = "", does: str = "") -> Binding:
    """With a label, the footer shows it. The action has the command's name unless one is given.

    Help and the palette describe it by `does`, if it does something unusual here.
    """
    key, usually = ALL_COMMANDS[name]
    does = does or usually
    return Binding(key, action or name, label or name, show=bool(label), tooltip=does, id=name)


def arrow(direction: str, action: str) -> list[Binding]:
    """An arrow key, and the letter that stands for it."""
    return [Binding(direction, action, show=False), command(direction, action=action)]


def go_back(action: str = "back", label: str = "back") -> Binding:
    """Escape is slow in tmux and over SSH, so Backspace does the same."""
    return Binding("backspace,escape", action, label, key_display="bksp", show=bool(label))
