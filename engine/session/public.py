"""A table as scripts meet it: typed moves go in, and JSON comes out. See docs/command-line.md."""

from typing import Any

from engine.game import Seat
from engine.registry import VIEW_AS_JSON
from engine.session.table import Table
from engine.words import words


def position_of(table: Table, seat: Seat | None) -> dict[str, Any]:
    game, outcome = table.game, table.outcome
    return {
        "game": game.name,
        "status": "over" if outcome else "playing",
        "to_act": table.to_act,
        "winners": outcome.winners if outcome else [],
        "legal": [game.spell(move) for move in table.legal(seat)],
        "view": VIEW_AS_JSON[game.name](table.view(seat)),
    }


def make_move(table: Table, text: str) -> None:
    """Raises `Refusal`."""
    match words(text):
        case ["undo"]:
            table.undo()
        case ["redo"]:
            table.redo()
        case ["seat", seat, who]:
            table.reseat(seat, who)
        case _:
            table.play_own(table.viewer, table.game.parse(text, table.legal(table.viewer)))
