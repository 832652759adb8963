"""What the advisor has found, in words and curves for the side panel."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence

from textual.content import Content

from engine.game import BEST_TURNS, Candidate
from engine.history import Node
from engine.review import MARK_NAMES, Verdict
from engine.session.table import Table
from engine.words import counted, seat_title
from tui.presenter import AnyPresenter
from tui.review_words import TurnWords, luck_in_words, percent, told_apart
from tui.screens.analysis.advisor import Advisor
from tui.screens.analysis.curves import Chart, Curve
from tui.screens.analysis.side import Advice
from tui.widgets.text import Part, line

_COLOURS = {"?!": "$gold", "?": "$orange", "??": "$red"}


def mark(verdict: Verdict | None) -> Part:
    """For a turn's row."""
    return (verdict.mark, f"bold {_COLOURS[verdict.mark]}") if verdict and verdict.mark else ""


def best_turn_rows(turns: Sequence[Candidate], words: Iterable[str]) -> list[Content]:
    rows = []
    for key, (turn, told) in enumerate(zip(turns, told_apart(words), strict=True), 1):
        promise = f"{turn.promise}: " * bool(turn.promise), "$green"
        chance = f"{percent(turn.chance)} ", "bold"
        rows.append(line((f"{key} ", "bold $teal"), chance, promise, told))
    return rows


class Wording:
    def __init__(self, table: Table, presenter: AnyPresenter, colours: Mapping[str, str]) -> None:
        self._presenter, self._colours = presenter, colours
        self._words = TurnWords(table.history, presenter.narrator)

    def advice(self, advisor: Advisor, node: Node, key: tuple[str, str]) -> Advice:
        progress, mistakes = advisor.progress, len(advisor.mistakes)
        status = f"review {int(100 * progress)}%"
        if progress == 1:
            status = counted(mistakes, "mistake") if mistakes else "no mistake" * advisor.has_judged
        title, best = "", self.best_turns(advisor)
        if advisor.evaluation and not advisor.evaluation.is_final:
            title = "Best turns so far…"
        elif best:
            title = "Best turns instead" if advisor.is_instead else "Best turns from here"
        elif advisor.evaluation is None and advisor.may_advise:
            title = "Thinking…"
        rows = best_turn_rows(best, (self._words.candidate(advisor.position, it) for it in best))
        chart = self._chart(advisor, node)
        if (coming := advisor.mistake_here) and not advisor.is_instead:
            next_up = line(("Next: ", "bold $muted"), _cost(coming))
            words: list[Part] = [next_up, f"Played: {self._played(coming)}"]
            remark = coming.appraisal.remark, "$muted"
            return Advice(status, chart, title, rows, [remark], key, words)
        return Advice(status, chart, title, rows, [*self._verdict(advisor, node)], key)

    def best_turns(self, advisor: Advisor) -> list[Candidate]:
        """Where a mistake begins, the way that the review found better is among them."""
        if advisor.evaluation is None:
            return []
        mistake = advisor.mistake_here
        better = [mistake.appraisal.better] if mistake and mistake.appraisal.better else []
        distinct: dict[str, Candidate] = {}
        for turn in (*advisor.evaluation.best, *better):
            distinct[self._words.candidate(advisor.position, turn)] = turn
        turns = [*distinct.values()]
        spare = [it for it in turns if it not in better][BEST_TURNS - len(better) :]
        return sorted((it for it in turns if it not in spare), key=lambda it: -it.chance)

    def retry(self, verdict: Verdict) -> str:
        """For the player who goes back to play a turn again."""
        return f"Better: {self._words.better(verdict)}. You played: {self._played(verdict)}."

    def _played(self, verdict: Verdict) -> str:
        return self._words.played(verdict.turn, verdict.turn.seat)

    def _verdict(self, advisor: Advisor, node: Node) -> Iterator[Part]:
        """On the turn that ends at the node."""
        if verdict := advisor.verdict(node):
            appraisal = verdict.appraisal
            yield _cost(verdict) if verdict.mark else ("No mistake", "$green")
            yield luck_in_words(appraisal.luck), "$violet"
            if verdict.mark and appraisal.remark:
                yield appraisal.remark, "$muted"
            if verdict.mark and appraisal.better and not advisor.mistake_here:
                yield line(("Better: ", "$green"), self._words.better(verdict))

    def _chart(self, advisor: Advisor, node: Node) -> Chart:
        turns, now = advisor.turns, advisor.chances
        curves = [
            Curve(
                title := seat_title(role),
                self._presenter.initial(role),
                self._colours.get(title, "$green"),
                now[seat] if now else None,
                [it[seat] if it else None for it in advisor.points],
            )
            for seat, role in advisor.roles.items()
        ]

        def place_of(it: Node) -> int:
            return min(bisect_left(turns, it.depth, key=lambda it: it.end.depth), len(turns) - 1)

        slightest_first = sorted(advisor.mistakes, key=lambda it: it.appraisal.cost)
        marks = {place_of(it.turn.end): ("?", _COLOURS[it.mark]) for it in slightest_first}
        return Chart(curves, place_of(node), marks)


def _cost(verdict: Verdict) -> Part:
    name, colour = MARK_NAMES[verdict.mark], _COLOURS[verdict.mark]
    return f"{verdict.mark} {name} -{100 * verdict.appraisal.cost:.0f}", f"bold {colour}"
