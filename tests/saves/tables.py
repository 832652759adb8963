"""Small games to save."""

from engine.bots import HUMAN
from engine.log import Setup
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


def grown(game, options, random, size):
    """Random play, which goes back to some earlier position whenever the game ends."""
    table = Table(Setup(game, options, dict.fromkeys(game.seats(options), HUMAN), seed=1))
    table.advance()
    nodes, moves = table.history.nodes, 0
    while moves < size:
        if seat := table.to_act:
            known = len(nodes)
            table.play(seat, random.choice(table.legal(seat)))
            moves += len(nodes) > known
        else:
            table.jump(random.choice(nodes))
    return table
