"""The end screen's chart of scores by round."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.state import WINNING_SCORE, State
from tui.root import inks
from tui.root.reference import standing
from tui.text import Line, Span, inked, joined

_ROWS, _COLUMNS, _MOST_TICKS = 7, 56, 13


def score_chart(known: State) -> list[Line]:
    """Each faction's line is drawn in dots, with its initial at the end of each round."""
    first, rounds = _rounds(known)
    steps = max(1, len(rounds) - 1)
    ticked = {*range(0, len(rounds), 1 + steps // _MOST_TICKS), len(rounds) - 1}
    columns = {number: number * _COLUMNS // steps for number in sorted(ticked)}
    lines = dict(zip(known.players, zip(*rounds, strict=True), strict=True))
    grid: list[list[Span]] = [[" "] * (_COLUMNS + len(lines)) for _ in range(_ROWS)]
    for offset, (seat, scores) in enumerate(lines.items()):
        for x in range(offset, _COLUMNS, 2):
            grid[_row(_between(scores, x * steps / _COLUMNS))][x] = ("·", inks.FACTION[seat])
    for number, x in columns.items():
        for seat, scores in lines.items():
            _mark(grid[_row(scores[number])], x, seat)
    axis = ""
    for number, x in columns.items():
        if x >= len(axis):
            axis = f"{axis:<{x}}{first + number} "
    levels = (WINNING_SCORE - y * WINNING_SCORE // (_ROWS - 1) for y in range(_ROWS))
    totals = ([inks.name(it.seat), f" {standing(it)}"] for it in known.players.values())
    return [
        *([(f"{level:>5} │", "muted"), *cells] for level, cells in zip(levels, grid, strict=True)),
        [(f"round  {axis:<{len(grid[0])}}", "muted")],
        joined("   ", totals),
    ]


def _rounds(known: State) -> tuple[int, list[tuple[int, ...]]]:
    """The number of the first round charted, and the scores after each. A whole game has a 0."""
    final = tuple(player.score for player in known.players.values())
    first, rounds = known.round - len(known.past_scores), [*known.past_scores, final]
    return (0, [(0,) * len(final), *rounds]) if first == 1 else (first, rounds)


def _row(score: float) -> int:
    return _ROWS - 1 - round(min(score, WINNING_SCORE) * (_ROWS - 1) / WINNING_SCORE)


def _between(scores: Sequence[int], position: float) -> float:
    before = int(position)
    low, high = scores[before], scores[min(before + 1, len(scores) - 1)]
    return low + (high - low) * (position - before)


def _mark(cells: list[Span], x: int, seat: Seat) -> None:
    """Factions that are level stand side by side."""
    while x < len(cells) - 1 and inked(cells[x])[0].isalpha():
        x += 1
    cells[x] = inks.initial(seat)
