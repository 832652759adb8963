"""An evaluation before the end is advice, so Weald asks before it spoils a clean record."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.log import Hinted
from engine.session.table import Table

if TYPE_CHECKING:
    from tui.app import WealdApp

_CONSEQUENCE = (
    "The game is not over. The evaluation and the review count as a hint, so a win from here on "
    "is no longer a clean one in your records. After the end, they leave your result as it is."
)


def has_had_a_hint(table: Table) -> bool:
    return any(isinstance(entry, Hinted) for entry in table.log)


def is_free_to_evaluate(table: Table) -> bool:
    """Whether there is no clean result left to spoil."""
    return bool(table.outcome) or not table.humans or has_had_a_hint(table)


def ask_to_evaluate(app: "WealdApp", table: Table, evaluate: Callable[[], None]) -> None:
    from tui.screens.confirm import ConfirmDialog

    def answered(is_agreed: bool | None) -> None:
        if is_agreed:
            app.attempt(evaluate)

    if is_free_to_evaluate(table):
        evaluate()
    else:
        app.push_screen(ConfirmDialog("Review now?", _CONSEQUENCE, "Review anyway"), answered)
