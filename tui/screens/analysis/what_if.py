"""Trying another outcome of a roll or a draw."""

from itertools import pairwise
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import OptionList, Static

from engine.game import CHANCE, Event, Refusal
from engine.history import Node
from engine.session.table import Table
from tui.presenter import AnyPresenter
from tui.screens.analysis.telling import Teller
from tui.screens.base import Dialog
from tui.widgets.bindings import arrow, go_back
from tui.widgets.footer import KeyFooter
from tui.widgets.lists import Menu
from tui.widgets.text import Panel, line


class WhatIfDialog(Dialog[Node]):
    """Its result is the position that the new outcome leads to."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(1)", "earlier, later", key_display="←→", priority=True),
        Binding("right", "turn(-1)", show=False, priority=True),
        *arrow("left", "turn(1)")[1:],
        *arrow("right", "turn(-1)")[1:],
        go_back(),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self, table: Table, teller: Teller, node: Node, presenter: AnyPresenter) -> None:
        """Raises `Refusal`."""
        self._rolls = [pair for pair in pairwise(node.lineage()) if pair[1].actor == CHANCE]
        """Each outcome on the way here with the position before it, the latest first."""
        if not self._rolls:
            raise Refusal("Nothing has been rolled or drawn yet.")
        super().__init__()
        self._table, self._teller, self.presenter = table, teller, presenter
        self._roll, self._words, self._menu = 0, Panel(), Menu()
        self._outcomes: list[Event] = []

    def compose(self) -> ComposeResult:
        note = Static("It starts a marked side line. Your game is kept.", classes="muted")
        yield Vertical(self._words, self._menu, note, classes="box")
        yield KeyFooter()

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, stride: int) -> None:
        count = len(self._rolls)
        self._roll = max(0, min(self._roll + stride, count - 1))
        rolled, before = self._rolls[self._roll]
        told = self._teller.said(rolled.effects)[:1]
        which = (f"  ◂ chance {count - self._roll} of {count} ▸", "$muted")
        title = line(("What if", "bold $violet"), f" · {self._teller.title(rolled)}", which)
        gave = self._teller.sentences(rolled)[:1] or ["Cards or pieces were dealt."]
        self._words.show(title, *gave, ("Instead:", "$muted"))
        game, state = self._table.game, self._table.history.state_at(before)
        others = [
            (outcome, "".join(said))
            for outcome in game.alternatives(state)
            if (said := self._teller.said(game.apply(game.copy(state), outcome))[:1]) != told
        ]
        self._outcomes = [outcome for outcome, _ in others]
        rows = [line(said, ("  tried" * bool(before.child(it)), "$muted")) for it, said in others]
        self._menu.set_options(rows or ["Leave it to chance again"])
        self._menu.highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.attempt(self._suppose, event.option_index)

    def _suppose(self, index: int) -> None:
        """A fresh roll's outcome is not shown beforehand."""
        table, before = self._table, self._rolls[self._roll][1]
        table.suppose(before, self._outcomes[index] if self._outcomes else table.reroll(before))
        self.dismiss(table.history.cursor)
