"""A beam search over packed decks, one layer a turn."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final, Literal

from msgspec import Struct

from engine.sorrow.solver.cost import SCORING, SCOUTING, WINNING, Judge
from engine.sorrow.solver.model import DOWN, Model, is_won

LONGEST: Final = 80
"""Turns. Custom cards can make play endless."""
TRUSTED_TURNS: Final = 3
"""How much is played of a line that does not win, before thinking again."""


class Line(Struct, frozen=True):
    decks: list[bytes]
    """The deck after each turn. Empty if every way to end this turn loses."""
    end: Literal["won", "open", "stuck", "lost"]
    """It is `stuck` if every line that was kept loses, and `lost` if every line there is does."""
    stars: int = 0
    """Of a win."""


class Search:
    """Searches that share one guess at the secret cards, and one count of the decks made.

    Each is given the decks with which this turn may end, and the beam widths to try in turn.
    """

    def __init__(self, model: Model, guessed: Iterable[int] = ()) -> None:
        self.model = model
        self.work = 0
        self._secret = bytes(number | DOWN for number in guessed)
        self.judge = Judge(model, SCOUTING if self._secret else WINNING, self._secret)
        self._scorer = Judge(model, SCORING, self._secret)

    def ahead(self, firsts: Sequence[bytes], widths: Sequence[int], turns: int, work: int) -> Line:
        """The best line of a few turns. It tries a wider beam only if it finds no way to live."""
        limit = self.work + work
        for width in widths:
            line = self._beam(firsts, width, turns, limit)
            if line.end != "stuck" or self.work >= limit:
                break
        return line

    def win(self, firsts: Sequence[bytes], widths: Sequence[int], work: int) -> Line:
        """The first win found, or else the line that came closest."""
        limit, lines = self.work + work, []
        for width in widths:
            line = self._beam(firsts, width, LONGEST, limit)
            if line.end in ("won", "lost"):
                return line
            lines.append(line)
            if self.work >= limit:
                break
        return min(lines, key=lambda line: min(map(self.judge.disorder, line.decks)))

    def richer(self, won: Line, firsts: Sequence[bytes], widths: Sequence[int], work: int) -> Line:
        """The win with the most stars: `won` itself, unless a better one is found."""
        limit = self.work + work
        for width in widths:
            if self.work >= limit:
                break
            won = self._beam(firsts, width, LONGEST, limit, won)
        return won

    def _beam(
        self, firsts: Sequence[bytes], width: int, turns: int, limit: int, won: Line | None = None
    ) -> Line:
        """It stops at the first win, unless it is given one to beat. Then it plays on for stars."""
        model, for_stars = self.model, won is not None
        judge = self._scorer if for_stars else self.judge
        parents = dict.fromkeys(firsts, b"")
        layer, best, pruned = list(parents), b"", False
        for turn in range(1, turns + 1):
            alive = []
            for deck in layer:
                if is_won(deck):
                    if won is None or model.stars(deck) > won.stars:
                        won = Line(_path(parents, deck), "won", model.stars(deck))
                elif not model.is_lost(deck):
                    alive.append(deck)
            if won and not for_stars:
                break
            if not alive:
                return won or Line(_path(parents, best), "stuck" if pruned else "lost")
            alive.sort(key=judge.cost)
            kept = self._best_of(alive, width, turn, won)
            if not kept:
                break
            best, pruned = kept[0], pruned or len(kept) < len(alive)
            if turn == turns or self.work >= limit:
                break
            layer = []
            for deck in kept:
                if self.work >= limit:
                    pruned = True
                    break
                for after in model.turns(deck):
                    self.work += 1
                    if after not in parents:
                        parents[after] = deck
                        layer.append(after)
        return won or Line(_path(parents, best), "open")

    def _best_of(self, ranked: list[bytes], width: int, turn: int, won: Line | None) -> list[bytes]:
        """The first few decks that could beat the win in hand, or that stake nothing on a guess."""
        model = self.model
        if won:
            return list(islice((it for it in ranked if model.most_stars(it) > won.stars), width))
        if self._secret and turn <= TRUSTED_TURNS:
            safe = (deck for deck in ranked if not model.is_gamble(deck, self._secret))
            return list(islice(safe, width)) or ranked[:width]
        return ranked[:width]


def _path(parents: dict[bytes, bytes], deck: bytes) -> list[bytes]:
    decks = []
    while deck:
        decks.append(deck)
        deck = parents[deck]
    return decks[::-1]
