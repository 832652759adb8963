"""Trying another outcome of a roll or a draw."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from engine.game import CHANCE, Event, Refusal
from engine.history import Node
from engine.table import Table
from tui.canvas import Canvas
from tui.keys import Key
from tui.lines.telling import Teller
from tui.lines.tree import clipped
from tui.pages.page import Hints, Page, pointed_row, scrolled, window

_WIDTH, _TALLEST = 66, 10


class _Option(NamedTuple):
    label: str
    outcome: Event | None
    """None for a fresh roll, whose outcome is not shown beforehand."""
    remark: str = ""


class WhatIfPage(Page):
    floats = True

    def __init__(
        self, under: Page, table: Table, teller: Teller, node: Node, done: Callable[[], None]
    ) -> None:
        super().__init__(under.shell, under.presenter)
        self._table, self._teller, self._done = table, teller, done
        self._rolls = [pair for pair in pairwise(node.lineage()) if pair[1].actor == CHANCE]
        """Each outcome on the way here with the position before it, the latest first."""
        if not self._rolls:
            raise Refusal("Nothing has been rolled or drawn yet.")
        self._roll = self._index = 0
        self._options: list[_Option] = []
        self._turn_to(0)

    def draw(self, canvas: Canvas) -> None:
        rolled, count = self._rolls[self._roll][0], len(self._rolls)
        shown = window(self._index, len(self._options), _TALLEST)
        box = canvas.middle(_WIDTH, len(shown) + 7).frame("violet")
        box = box.area(1, 0, box.width - 2)
        box.put(0, 0, ("What if", "violet bold"), f" · {self._teller.title(rolled)}")
        box.right(0, (f"◂ chance {count - self._roll} of {count} ▸", "muted"))
        told = self._teller.said(rolled.effects)[:1] or ["Cards or pieces were dealt."]
        box.put(0, 1, clipped(told[0], box.width))
        box.rule(2, "Instead")
        for y, index in enumerate(shown, 3):
            label, _, remark = self._options[index]
            box.put(0, y, pointed_row(clipped(label, box.width - 12), current=index == self._index))
            box.right(y, (remark, "muted"))
        box.put(0, box.height - 1, ("It starts a marked side line. Your game is kept.", "muted"))

    def press(self, key: Key) -> None:
        match key.command:
            case "back":
                self.shell.pop()
            case "left" | "right":
                self._turn_to(max(0, min(self._roll - key.stride, len(self._rolls) - 1)))
            case "select":
                before, outcome = self._rolls[self._roll][1], self._options[self._index].outcome
                self._table.suppose(
                    before, self._table.reroll(before) if outcome is None else outcome
                )
                self.shell.pop()
                self._done()
            case _:
                self._index = scrolled(self._index, key, len(self._options))

    def hints(self) -> Hints:
        return [("↑↓", "outcome"), ("←→", "earlier, later"), ("enter", "try it"), ("bksp", "back")]

    def _turn_to(self, roll: int) -> None:
        self._roll, self._index = roll, 0
        self._options = self._others(*self._rolls[roll]) or [
            _Option("Leave it to chance again", None)
        ]

    def _others(self, rolled: Node, before: Node) -> list[_Option]:
        game, state = self._table.game, self._table.history.state_at(before)
        options = []
        for outcome in game.alternatives(state):
            told = self._teller.said(game.apply(game.copy(state), outcome))[:1]
            if told != self._teller.said(rolled.effects)[:1]:
                options.append(
                    _Option("".join(told), outcome, "tried" * bool(before.child(outcome)))
                )
        return options
