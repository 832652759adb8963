"""The words for the Marquise's actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.marquise.board import POINTS, Marquise
from engine.root.factions.marquise.moves import Hire, March, Muster, Overwork, PayWood
from engine.root.factions.marquise.turn import (
    Daylight,
    FieldHospitals,
    MarchMove,
    PlaceFirst,
    PlaceKeep,
    Supply,
)
from engine.root.model.actions import Action, Build, Craft, Done, Place
from engine.root.model.view import View
from engine.words import counted
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.steps import Row, Step, Verb

_USES = {
    "keep": "Only you can place pieces where the keep stands.",
    "sawmill": "A sawmill makes 1 wood every Birdsong.",
    "workshop": "A workshop crafts with its clearing's suit.",
    "recruiter": "A recruiter gives a warrior when you recruit.",
}


class MarquiseWords(FactionWords):
    verbs = {
        Build: VerbWords(
            "",
            "Put a building in a free slot of a clearing that you rule.",
            "no site",
            "M13 M14 M2",
        ),
        March: VerbWords(
            "", "Make one or two moves. You must rule one end of each.", "no route", "M11 C26 C25"
        ),
        Muster: VerbWords(
            "Recruit", "Each recruiter brings a warrior. Once a turn.", "no warriors", "M12"
        ),
        Overwork: VerbWords(
            "",
            "Spend a card matching a sawmill's clearing, for 1 more wood there.",
            "no match",
            "M15",
        ),
        Hire: VerbWords(
            "+1 action", "Spend a bird card for one more action.", "no bird", spends_a_card=True
        ),
        PayWood: VerbWords(rules="M14"),
    }
    questions = {
        PlaceKeep: QuestionWords("M4 M5"),
        PlaceFirst: QuestionWords("M4 M7 M12"),
        Supply: QuestionWords("M17"),
        Daylight: QuestionWords("M8 M9", END_DAYLIGHT),
        MarchMove: QuestionWords("M11", "End the march", starts_on_closer=True),
        FieldHospitals: QuestionWords("M6", "Let them go"),
    }

    def starts_on(self, view: View, me: Marquise) -> Step | None:
        """With her actions spent, so that Enter does not give up a bird card unasked."""
        return Verb(Done) if isinstance(view.question, Daylight) and not me.actions_left else None

    def opening(self, view: View, me: Marquise, legal: Sequence[Event]) -> str | None:
        if not isinstance(view.question, Daylight):
            return None
        can_craft = any(isinstance(move, Craft) for move in legal)
        return f"{'Craft first, then act. ' * can_craft}{counted(me.actions_left, 'action')} left."

    def lack(self, me: Marquise, kind: type[Action]) -> str | None:
        if kind is Craft:
            return "too late" if me.has_acted else None
        if not me.actions_left and kind is not Hire:
            return "no actions"
        if kind is Muster and (me.has_recruited or not me.sites["recruiter"]):
            return "done" if me.has_recruited else "none built"
        return "no wood" if kind is Build and not me.sites["wood"] else None

    def preview_move(self, view: View, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Done) and isinstance(view.question, MarchMove):
            return "Stop after one move. A second would cost no further action."
        return _USES.get(move.piece) if isinstance(move, Place | Build) else None

    def preview_row(self, me: Marquise, row: Row, example: Action) -> str | None:
        return _price(me, row.value) if isinstance(example, Build) else None


def _price(me: Marquise, building: str) -> str:
    points = POINTS[building][len(me.sites[building])]
    return f"Costs {me.cost(building)} wood and scores {points}. {_USES[building]}"


WORDS = MarquiseWords()
