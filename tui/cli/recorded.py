"""The commands that read a Rootlog: `weald show`, and `new` and `play` with `--rootlog`."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from engine.game import Refusal, Seat
from engine.log import Setup
from engine.root.model.view import view_of
from engine.root.public import as_json
from engine.session.options import Choices
from engine.words import counted, one_of, seat_title
from saves.disk import concerning
from saves.rootlog.new_game import new_game
from saves.rootlog.record import Record
from saves.rootlog.sheet import Slip
from tui.cli.output import complain, say, say_aloud, say_json
from tui.registry import PRESENTERS

MOST_WARNINGS = 100


def say_record(file: Path, turn: int | None, seat: str | None, *, in_json: bool) -> None:
    record = Record.load(file)
    with concerning(file):
        state = record.shown(record.end if turn is None else record.start_of(turn))
    try:
        view = view_of(state, seat and one_of(seat, state.players, "a seat in this game"))
    except Refusal as refusal:
        raise click.UsageError(f"--as: {refusal}") from None
    _warn(file, record.slips_before(turn))
    if in_json:
        say_json(
            {
                "game": "root",
                "status": "over" if state.outcome else "playing",
                "to_act": None if state.outcome else state.current,
                "winners": state.outcome.winners if state.outcome else [],
                "legal": [],
                "view": as_json(view),
                "players": record.names,
                "turns": len(record.turns),
                "warnings": [it._asdict() for it in record.slips_before(turn)],
            }
        )
        return
    presenter = PRESENTERS["root"]
    place = f"start of turn {turn}" if turn else "end"
    say_aloud([f"Root, a record of {counted(len(record.turns), 'turn')}, at the {place}."])
    say_aloud([presenter.caption(view).replace("round", "Round", 1)])
    say(*(f"{seat_title(seat)}: played by {it}." for seat, it in record.names.items() if it))
    say(*presenter.as_text(view))


def setup_from_record(
    file: Path, turn: int | None, choices: Choices, players: Mapping[Seat, str], seed: int | None
) -> Setup:
    """With no turn, an unfinished record goes on from its end."""
    record = Record.load(file)
    if turn is None and record.end.outcome:
        raise click.UsageError(f"That game is over, so give --turn, from 1 to {record.starts}.")
    turn = turn or record.starts
    with concerning(file):
        setup = new_game(record, turn, choices, players, seed)
    _warn(file, record.slips_before(turn))
    return setup


def _warn(file: Path, slips: Iterable[Slip]) -> None:
    slips = list(slips)
    for slip in slips[:MOST_WARNINGS]:
        complain(f"{file}: {slip}")
    if more := len(slips[MOST_WARNINGS:]):
        complain(f"{file}: There are more warnings, {more:,} of them.")
