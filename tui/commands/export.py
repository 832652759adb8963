"""`weald export`: a save, written out on standard output."""

from pathlib import Path

import click

from engine.game import Refusal
from engine.words import one_of
from saves.export.formats import export
from saves.export.sight import Sight
from saves.file import TORN, load
from tui.commands.output import complain, say
from tui.registry import PRESENTERS


def say_export(file: Path, format_: str, seat: str | None) -> None:
    table, torn = load(file)
    if seat is not None:
        try:
            seat = one_of(seat, table.setup.players, "a seat in this game")
        except Refusal as refusal:
            raise click.UsageError(f"--as: {refusal}") from None
    lines = export(table, format_, Sight.of(table, seat), PRESENTERS[table.game.name].as_text)
    if torn:
        complain(f"{file}: {TORN}")
    say(*lines)
