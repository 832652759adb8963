"""The commands that only read a save: `weald show`, `export` and `analyse`."""

from pathlib import Path

import click

from engine.game import Refusal, Seat
from engine.session.table import Table
from saves.export.formats import export, shortfall
from saves.file import load
from saves.visibility import Visibility
from tui.cli.analyse import say_review
from tui.cli.output import complain, say, say_position, warn_torn
from tui.registry import PRESENTERS


def say_save(file: Path, seat: str | None, *, as_json: bool) -> None:
    table, seat = _read(file, seat)
    say_position(table, seat or table.viewer, as_json=as_json)


def say_export(file: Path, format_: str, seat: str | None) -> None:
    table, seat = _read(file, seat)
    say(*export(table, format_, Visibility.of(table, seat), PRESENTERS[table.game.name]))
    if warning := shortfall(table):
        complain(f"{file}: {warning}")


def say_analysis(file: Path, seat: str | None, *, as_json: bool) -> None:
    say_review(*_read(file, seat), as_json=as_json)


def _read(file: Path, seat: str | None) -> tuple[Table, Seat | None]:
    table, torn = load(file)
    if seat is not None:
        try:
            seat = table.seat_named(seat)
        except Refusal as refusal:
            raise click.UsageError(f"--as: {refusal}") from None
    if torn:
        warn_torn(file)
    return table, seat
