"""A review before the end is advice, so it asks before it spoils a clean record."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.game import Seat
from engine.log import Hinted
from engine.session.table import Table
from tui.screens.confirm import ConfirmDialog

if TYPE_CHECKING:
    from tui.app import WealdApp

_CONSEQUENCE = (
    "The game is not over. If the review finds a mistake, that counts as a hint, and a win from "
    "here on is no longer a clean one in your records. After the end, a review costs nothing."
)


def ask_to_review(
    app: "WealdApp", table: Table, seat: Seat | None, review: Callable[[], None]
) -> None:
    """With no seat on the screen there is nothing to ask, as the review will refuse."""

    def answered(is_agreed: bool | None) -> None:
        if is_agreed:
            app.attempt(review)

    is_spoilt = any(isinstance(entry, Hinted) for entry in table.log)
    if table.outcome or not seat or is_spoilt:
        review()
    else:
        app.push_screen(ConfirmDialog("Review now?", _CONSEQUENCE, "Review anyway"), answered)
