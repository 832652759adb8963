"""The faction boards: abreast beneath a large map, or stacked on a page of their own."""

from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.canvas import Canvas
from tui.root import inks
from tui.root.factions import board_rows

_GUTTER = 3
_WEIGHTS = {"marquise": 27, "vagabond": 34}
"""The boards that need more than an even share of the width."""


def _draw_board(canvas: Canvas, known: State, player: Player) -> int:
    """Returns the rows that it took."""
    ink = inks.FACTION[player.seat]
    canvas.put(0, 0, ("─" * canvas.width, ink))
    turn = "▸" * (player.seat == known.current and not known.outcome)
    canvas.put(0, 0, turn, inks.name(player.seat, "bold"), (f" {inks.standing(player)} ", "bold"))
    canvas.right(0, (f" {counted(len(player.hand), 'card')}", "muted"))
    rows = board_rows(known, player, canvas.width)
    if len(rows) >= canvas.height:
        rows[canvas.height - 2 :] = [[("… Tab shows the rest", "muted")]]
    canvas.lines(1, rows)
    return len(rows) + 1


def draw_abreast(canvas: Canvas, known: State) -> None:
    """In turn order."""
    players = [known.players[seat] for seat in known.order or known.players]
    canvas.put(0, 0, " " * canvas.width)
    weights = [_WEIGHTS.get(player.seat, 25) for player in players]
    room, x = canvas.width - _GUTTER * (len(players) - 1), 0
    for player, weight in zip(players, weights, strict=True):
        if x:
            canvas.area(x - 2, 0).lines(0, [[("│", "faint")]] * canvas.height)
        width = room * weight // sum(weights)
        _draw_board(canvas.area(x, 0, width), known, player)
        x += width + _GUTTER


def draw_stacked(canvas: Canvas, known: State, skipped: int) -> int:
    """In two columns, the shorter board over the longer. Returns how far they can scroll."""
    width, players = canvas.width // 2 - 1, list(known.players.values())
    tallest = 0
    for side, column in enumerate((players[::3], players[1:3])):
        heights = [len(board_rows(known, player, width)) + 1 for player in column]
        gap = int(sum(heights) < canvas.height)
        sheet = Canvas(width, sum(heights) + 2)
        y = 0
        for player in column:
            y += _draw_board(sheet.area(0, y), known, player) + gap
        shown = slice(skipped, skipped + canvas.height)
        rows = zip(sheet.cells[shown], sheet.inks[shown], strict=True)
        canvas.area(side * (width + 2), 0).lines(0, (list(zip(*row, strict=True)) for row in rows))
        tallest = max(tallest, sum(heights))
    return max(0, tallest - canvas.height)
