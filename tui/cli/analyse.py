"""The review of a save, turn by turn: `weald analyse`."""

import sys
from collections.abc import Iterator
from typing import Any

import click

from engine.game import Appraisal, Seat
from engine.registry import BUILDERS
from engine.review import MARK_NAMES, Analyst, Turn, Verdict
from engine.session.table import Table
from engine.turns import redo_end
from engine.words import counted, seat_title
from saves.visibility import Visibility
from tui.cli.output import say, say_json
from tui.registry import PRESENTERS
from tui.review_words import TurnWords, luck_in_words, percent

_PLACES = 4


def say_review(table: Table, seat: Seat | None, *, as_json: bool) -> None:
    """Of the line through the cursor. It keeps the secrets that the game itself would."""
    visibility = Visibility.of(table, seat)
    if seat is None and BUILDERS[table.game.name].has_open_hands(table.setup.options):
        visibility = Visibility(visibility.seat, sees_all=True)
    review = _Review(table, visibility)
    hidden = not sys.stderr.isatty()
    with click.progressbar(review.turns, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        turns = [review.facts(turn) for turn in bar]
    if as_json:
        for turn in turns:
            say_json(turn)
    elif turns:
        say(*(line for turn in turns for line in review.lines(turn)), "", *review.totals(turns))
    else:
        say("There is no turn to review yet.")


class _Review:
    def __init__(self, table: Table, visibility: Visibility) -> None:
        game, self._presenter = table.game, PRESENTERS[table.game.name]
        self._reader, self._end = visibility.seat, redo_end(table.history.cursor)
        self._analyst = Analyst(table, [*filter(visibility.knows, table.players)])
        self._words = TurnWords(table.history, self._presenter.narrator)
        state = table.history.state_at(self._end)
        self._titles = {it: seat_title(game.role(state, it)) for it in table.players}
        self._is_solo = len(table.players) == 1
        self.turns = self._analyst.turns(self._end)

    def facts(self, turn: Turn) -> dict[str, Any]:
        analyst, is_judged = self._analyst, self._analyst.may_judge(turn)
        appraisal = analyst.appraisal(turn, self._end)() if is_judged else Appraisal()
        [chances], verdict = analyst.chances([turn.end])(), Verdict(turn, appraisal)
        played = self._words.played(turn, turn.seat if is_judged else self._reader)
        return {
            "round": turn.round,
            "seat": turn.seat,
            "chances": {seat: round(it, _PLACES) for seat, it in chances.items()},
            "cost": round(appraisal.cost, _PLACES),
            "played": played,
            "best": (self._words.better(verdict) or played) if is_judged else None,
            "luck": round(appraisal.luck, _PLACES),
            "mark": verdict.mark,
            "remark": appraisal.remark,
            "judged": is_judged,
        }

    def lines(self, turn: dict[str, Any]) -> Iterator[str]:
        who = "" if self._is_solo else f", {self._titles[turn['seat']]}"
        yield f"{self._presenter.round_name.capitalize()} {turn['round']}{who}: {turn['played']}"
        chances = (
            percent(chance) if self._is_solo else f"{self._titles[seat]} {percent(chance)}"
            for seat, chance in turn["chances"].items()
        )
        luck = luck_in_words(turn["luck"])
        yield f"    Win chance: {', '.join(chances)}." + f" {luck}." * bool(luck)
        if mark := turn["mark"]:
            cost = f"{mark} {MARK_NAMES[mark]} -{100 * turn['cost']:.0f}."
            yield f"    {cost} {turn['remark']}".rstrip()
            yield f"    Better: {turn['best']}"

    def totals(self, turns: list[dict[str, Any]]) -> Iterator[str]:
        for seat, title in self._titles.items():
            marks = [it["mark"] for it in turns if it["seat"] == seat]
            found = ", ".join(f"{marks.count(it)} {it}" for it in MARK_NAMES if it in marks)
            if seat in self._analyst.seats:
                yield f"{title}: {found or 'no mistake'} in {counted(len(marks), 'turn')}."
            else:
                yield f"{title}: not judged, to keep their hand secret. Use --as {seat} for that."
