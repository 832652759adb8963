"""The ladder of ranks in words, from the card set in play."""

from typing import NamedTuple

from engine.sorrow.cards import CardSet
from engine.sorrow.view import View
from engine.words import counted


class Prospect(NamedTuple):
    """Where a win with the present stars would stand."""

    score: int
    rank: str
    next_rank: str | None
    gap: int
    """The stars needed for the next rank. At the top rank, the stars that could be spared."""

    def next_step(self) -> list[str]:
        """The same thing said at length and then briefly, for a panel to take what fits."""
        if self.next_rank is None:
            return [f"Top rank, {self.gap or 'none'} to spare"]
        return [f"{self.gap} more: {self.next_rank}", f"{self.gap} more to next rank"]

    def sentence(self) -> str:
        now, stars = f"A win now would score {self.score}: {self.rank}.", counted(self.gap, "star")
        if self.next_rank is None:
            return f"{now} That is the top rank, with {stars} to spare."
        return f"{now} It is {stars} short of {self.next_rank}."


def prospect(view: View) -> Prospect:
    score = view.worth
    rank, *higher = view.cards.ladder[view.cards.rung(score) :]
    if higher:
        return Prospect(score, rank.name, higher[0].name, higher[0].min_score - score)
    return Prospect(score, rank.name, None, max(0, score - rank.min_score))


def rungs(cards: CardSet) -> list[tuple[str, str]]:
    """Each rank with the scores that earn it, such as `8-10`, lowest first."""
    *lower, top = ladder = cards.ladder
    spans = [
        (rank.name, _span(rank.min_score, above.min_score - 1))
        for rank, above in zip(lower, ladder[1:], strict=True)
    ]
    return [*spans, (top.name, f"{top.min_score}+")]


def _span(least: int, most: int) -> str:
    return f"{least}-{most}" if most > least else str(least)
