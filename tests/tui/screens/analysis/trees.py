"""Histories with side lines, for the tests of the analysis screen."""

from random import Random

from engine.session.table import Table
from saves.file import load
from tests.tui.driving import at_app
from tests.tui.solo_games import WINS
from tui.registry import PRESENTERS

SEATS = {"marquise": "random", "eyrie": "human", "alliance": "random", "vagabond": "random"}


def seated(game, **more):
    return at_app(game, players=SEATS if game == "root" else None, **more)


def table_of(game, *moves):
    table = Table(PRESENTERS[game].setup({}, SEATS if game == "root" else {}, 7))
    table.advance()
    play(table, *moves)
    return table


def play(table, *moves):
    for move in moves:
        table.play(table.to_act, table.game.parse(move))


def wander(table, moves, random):
    table.paced = False
    for _ in range(moves):
        if table.to_act:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))


def branch_out(table, lines=4, moves=10):
    random = Random(2)
    for _ in range(lines):
        table.jump(random.choice([it for it in table.history.nodes if it.actor in table.humans]))
        wander(table, moves, random)


def two_lines(table):
    """The Maiden's main line is three moves long. The cursor is on one that leaves it at once."""
    start = table.history.cursor
    play(table, *WINS["maiden"][:3])
    main = table.history.cursor
    table.jump(start)
    play(table, "dusk")
    return main, table.history.cursor


async def catch_up(player):
    """Show what was played straight at the table."""
    screen = player.app.screen_stack[1]
    screen.call_later(screen.arrive)
    return await player.look()


def saved(player):
    return load(player.profile.save.path).table.history
