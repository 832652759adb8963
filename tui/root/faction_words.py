"""What a faction's `words.py` fills in: the words for its actions and questions."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from engine.game import Event
from engine.root.model.actions import Action, Attack, Move
from engine.root.model.cards import Cards
from engine.root.model.state import State
from engine.root.model.view import View
from tui.root.steps import Path, Row, Step, Verb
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
    starts_on_closer: bool = False
    """For a question that comes often and is mostly declined."""
    has_site: bool = False
    """Whether its clearing has been named already, and so is not picked again."""


END_DAYLIGHT = "End Daylight"


class FactionWords:
    """Each method gives None, or nothing, to leave the shared words as they are.

    A faction also speaks to a rival, at any question or verb of its own that its tables list.
    `me` is always the faction's own player, and `view.me` the one who is asked.
    """

    verbs: ClassVar[Mapping[type[Action], VerbWords]] = {}
    questions: ClassVar[Mapping[type, QuestionWords]] = {}
    listed_by_row: ClassVar[tuple[type[Action], ...]] = ()
    """Actions whose rows stand in the first list, with no verb to pick before them."""

    def picked_fields(self, move: Action) -> Sequence[str]:
        """The fields of a move that a player picks, in order."""
        return ()

    def standing_rows(self, view: View, me: Any) -> Mapping[Step, str]:
        """Rows that keep their place in the first list, each with why it is out when it is."""
        return {}

    def starts_on(self, view: View, me: Any) -> Step | None:
        """The first pick that is usually the best."""
        return None

    def opening(self, view: View, me: Any, legal: Sequence[Event]) -> str | None:
        """The question in hand, more briefly than the rules put it."""
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        """How a field of a move like this one is asked for, such as `which card?`."""
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        """The part of a move that has been picked, once it includes this row."""
        return None

    def label(self, view: View, me: Any, step: Verb | Row, width: int) -> Part | None:
        """A row that depends on the position. It goes before any shared label."""
        return None

    def row_label(self, row: Row, width: int) -> Part | None:
        """For a field that has no shared label."""
        return None

    def lack(self, me: Any, kind: type[Action]) -> str | None:
        """Why an action is out just now, in two or three words."""
        return None

    def lack_in(self, view: View, me: Any, kind: type[Action]) -> str | None:
        """As `lack`, where its own board is not enough to tell."""
        return self.lack(me, kind)

    def preview(self, view: View, me: Any, pointed: Path, moves: Sequence[Action]) -> Part | None:
        """Of the last step of `pointed`, which these moves share. It goes before any other."""
        return None

    def preview_move(self, view: View, me: Any, move: Action) -> Part | None:
        return None

    def preview_row(self, me: Any, row: Row, example: Action) -> str | None:
        """Of a row that several moves share, such as this one."""
        return None

    def spotlight(self, view: View, me: Any, row: Step) -> Sequence[int]:
        """The clearings that the row under the cursor is about."""
        return ()

    def cards_on_offer(self, view: View, me: Any, chosen: Path) -> Cards:
        """Those being picked from, if they are to be laid out in place of the hand."""
        return ()

    def notes(self, view: View, me: Any, chosen: Path, width: int) -> Iterable[Part]:
        """Beneath the choices, at every size and whoever is asked."""
        return ()

    def battle_note(self, known: State, me: Any, attack: Attack) -> str:
        """What else comes of its own attack."""
        return ""

    def defence_note(self, known: State, me: Any, attack: Attack) -> str:
        """What else a rival risks by attacking it."""
        return ""

    def move_note(self, known: State, me: Any, move: Move) -> str:
        """What else comes of its own move, told if there is room."""
        return ""

    def move_danger(self, known: State, me: Any, move: Move) -> str | None:
        """What must go wrong for it after its own move."""
        return None
