"""The end screen's chart of scores by round."""

from engine.root.state import WINNING_SCORE, State
from tui.root import inks
from tui.root.reference import standing
from tui.text import Line, Span, joined

_ROWS, _COLUMNS = 7, 56


def score_chart(known: State) -> list[Line]:
    """Each faction's line is drawn in dots, with its initial at the end of each round."""
    seats = list(known.players)
    final = tuple(player.score for player in known.players.values())
    rounds = [*known.past_scores, final]
    first = known.round - len(known.past_scores)
    if first == 1:
        rounds.insert(0, (0,) * len(seats))
        first = 0
    steps = max(1, len(rounds) - 1)
    grid: list[list[Span]] = [[" "] * (_COLUMNS + len(seats)) for _ in range(_ROWS)]

    def row(score: float) -> list[Span]:
        return grid[-1 - round(min(score, WINNING_SCORE) * (_ROWS - 1) / WINNING_SCORE)]

    for index, seat in enumerate(seats):
        scores = [each[index] for each in rounds]
        for x in range(index, _COLUMNS, 2):
            before, part = divmod(x * steps / _COLUMNS, 1)
            low, high = scores[int(before)], scores[min(int(before) + 1, len(scores) - 1)]
            row(low + (high - low) * part)[x] = ("·", inks.FACTION[seat])
    marked = sorted({*range(0, len(rounds), 1 + steps // 13), len(rounds) - 1})
    for number in marked:
        for index, seat in enumerate(seats):
            cells, x = row(rounds[number][index]), number * _COLUMNS // steps
            while x < len(cells) - 1 and str(cells[x][0]).isalpha():
                x += 1
            cells[x] = inks.initial(seat)
    axis = [" "] * (_COLUMNS + len(seats))
    for number in marked:
        x, text = number * _COLUMNS // steps, f" {first + number}"[number == 0 :]
        axis[x - (number > 0) : x - (number > 0) + len(text)] = text
    levels = (WINNING_SCORE - y * WINNING_SCORE // (_ROWS - 1) for y in range(_ROWS))
    totals = ([inks.name(it.seat), f" {standing(it)}"] for it in known.players.values())
    return [
        *([(f"{level:>5} │", "muted"), *cells] for level, cells in zip(levels, grid, strict=True)),
        [("round  " + "".join(axis), "muted")],
        joined("   ", totals),
    ]
