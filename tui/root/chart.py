"""The end screen's chart of scores by round."""

from textual.content import Content

from engine.root.model.player import Player
from engine.root.model.state import WINNING_SCORE, State
from tui.root import styles
from tui.widgets.text import Part, joined, line

_ROWS, _COLUMNS = 6, 63
_POINTS_A_ROW = WINNING_SCORE // _ROWS


def score_chart(known: State) -> list[Content]:
    """A cluster of bars for each round, or for every few rounds of a long game."""
    players = known.players.values()
    history = [*known.past_scores, tuple(player.score for player in players)]
    rounds = list(enumerate(history, known.round + 1 - len(history)))
    most = _COLUMNS // (len(players) + 1)
    rounds = rounds[:: -(1 + (len(rounds) - 1) // most)][::-1]
    gap = " " * min(3, _COLUMNS // len(rounds) - len(players))

    def row(label: str, clusters: list[Content]) -> Content:
        return line((f"{label:>7}", "$muted"), joined(gap, clusters))

    def bars(scores: tuple[int, ...], top: int) -> Content:
        pairs = zip(players, scores, strict=True)
        return line(*(_bar(score, top, styles.colour(it.seat)) for it, score in pairs))

    tops = range(WINNING_SCORE, 0, -_POINTS_A_ROW)
    return [
        *(row(f"{top} │", [bars(scores, top) for _, scores in rounds]) for top in tops),
        row("", [line(*(styles.initial(it.seat) for it in players))] * len(rounds)),
        row("round  ", [line((f"{number:^{len(players)}}", "$muted")) for number, _ in rounds]),
        *_key(list(players)),
    ]


def _key(players: list[Player]) -> list[Content]:
    """Names and scores, on two even rows if one will not hold them."""
    entries = [line(styles.name(it.seat), f" {styles.standing(it)}") for it in players]
    if (whole := joined("   ", entries)).cell_length <= _COLUMNS:
        return [whole]
    half = (len(entries) + 1) // 2
    return [joined("   ", entries[:half]), joined("   ", entries[half:])]


def _bar(score: int, top: int, colour: str) -> Part:
    """The cell of a bar whose upper edge stands for `top` points. Only that many fill it."""
    return ("█" if score >= top else "▄" if score > top - _POINTS_A_ROW else " ", colour)
