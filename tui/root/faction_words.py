"""What a faction's `words.py` fills in: the words for its actions and questions."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engine.game import Event
from engine.root.model.actions import Action, Attack, Move
from engine.root.model.state import State
from engine.root.model.view import View
from tui.root.steps import Row
from tui.widgets.text import Part


class VerbWords(NamedTuple):
    label: str = ""
    """In the list of actions, if the verb itself will not do."""
    does: str = ""
    lack: str = ""
    """Why it is usually out, in two or three words."""
    rules: str = ""
    """The ids that help cites."""
    spends_a_card: bool = False
    """Whether it uses a card for its suit alone."""


class QuestionWords(NamedTuple):
    rules: str = ""
    closer: str = ""
    """The label of the choice that declines it or ends it."""


END_DAYLIGHT = "End Daylight"


class FactionWords:
    """Each method gives None, or nothing, to leave the shared words as they are."""

    verbs: ClassVar[Mapping[type[Action], VerbWords]] = {}
    questions: ClassVar[Mapping[type, QuestionWords]] = {}
    open_with_a_move: ClassVar[tuple[type[Action], ...]] = ()
    """Actions whose first move is picked along with them, so that backing out leaves no trace."""

    def picked_fields(self, move: Action) -> Sequence[str]:
        """The fields of a move that a player picks, in order."""
        return ()

    def opening(self, view: View, me: Any, legal: Sequence[Event]) -> str | None:
        """The question in hand, more briefly than the rules put it."""
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        """The part of a move that has been picked, once it includes this row."""
        return None

    def row_label(self, row: Row, width: int) -> Part | None:
        return None

    def lack(self, me: Any, kind: type[Action]) -> str | None:
        """Why an action is out just now, in two or three words."""
        return None

    def preview_move(self, view: View, me: Any, move: Action) -> Part | None:
        return None

    def preview_row(self, me: Any, row: Row, example: Action) -> str | None:
        """Of a row that several moves share, such as this one."""
        return None

    def battle_note(self, known: State, me: Any, attack: Attack) -> str:
        """What else comes of its own attack."""
        return ""

    def move_danger(self, known: State, me: Any, move: Move) -> str | None:
        """What must go wrong for it after its own move."""
        return None

    def arrival_note(self, me: Any, move: Move) -> str:
        """What it does to a rival who makes this move."""
        return ""
