"""Small games to save."""

from engine.session.table import Table
from tui.registry import PRESENTERS


def new_table(game="maiden", seed=7):
    table = Table(PRESENTERS[game].setup({}, {}, seed))
    table.advance()
    return table


def play(table, choice=0):
    table.play(table.to_act, table.legal(table.to_act)[choice])


def branched_table(game="maiden"):
    """A main line of two moves, and the cursor on a side line."""
    table = new_table(game)
    play(table)
    play(table)
    table.undo()
    table.undo()
    play(table, -1)
    return table
