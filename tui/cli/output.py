"""Printing positions and errors, for people and for scripts."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import msgspec

from engine.game import Seat
from engine.session.public import position_of
from engine.session.table import Table
from engine.words import harmless
from saves.file import TORN
from tui.cli.plain import spoken
from tui.cli.telling import Teller


def prepare_streams() -> None:
    """Stand in for closed streams, and print `?` for what the locale cannot spell."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def abandon_output() -> None:
    """Drop what could not be written, or Python would try again on exit and complain."""
    with suppress(OSError):
        sys.stdout.close()


def say(*lines: str) -> None:
    click.echo("\n".join(map(harmless, lines)))


def complain(message: str) -> None:
    with suppress(OSError):  # the exit status still tells
        click.echo(harmless(f"weald: {message}"), err=True)


def warn_torn(file: Path) -> None:
    complain(f"{file}: {TORN}")


def say_json(value: Any) -> None:
    click.echo(msgspec.json.encode(value))


def say_aloud(lines: Iterable[str]) -> None:
    """Sentences for a person to read or hear. With none, nothing is printed."""
    if said := [spoken(line) for line in lines]:
        say(*said)


def say_position(table: Table, seat: Seat | None, *, as_json: bool) -> None:
    if as_json:
        say_json(position_of(table, seat))
        return
    teller = Teller(table, seat)
    presenter, view = teller.presenter, teller.view
    say_aloud([teller.caption(), *presenter.in_words(view)])
    say(*presenter.as_text(view))
    say_aloud(teller.question())
    if teller.legal:
        say(f"Moves: {', '.join(map(table.game.spell, teller.legal))}")
