"""The words for the Eyrie's actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root import forecast
from engine.root.actions import Action, Build, Craft
from engine.root.components import BIRD, SUIT, card_title
from engine.root.factions import eyrie
from engine.root.factions.eyrie import LEADERS, Decree, Eyrie
from engine.root.view import View
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.steps import Row
from tui.widgets.text import Part

_LEADERS = {
    "builder": "Crafted items score in full, not 1.",
    "charismatic": "Each Recruit places 2 warriors.",
    "commander": "Attacking, you deal an extra hit.",
    "despot": "+1 point for razing a building or token.",
}


def leader_text(leader: str) -> str:
    return f"Viziers in {listing(map(str.capitalize, LEADERS[leader]))}. {_LEADERS[leader]}"


class EyrieWords(FactionWords):
    verbs = {
        Decree: VerbWords(
            "Add to Decree",
            "Every card in the Decree must be carried out in every Daylight.",
            rules="E9 E12 E13",
            spends_a_card=True,
        ),
        eyrie.Turmoil: VerbWords("Fall into turmoil"),
        eyrie.Lead: VerbWords(rules="E3"),
        eyrie.Resolve: VerbWords(rules="E12"),
    }
    questions = {
        eyrie.ChooseCorner: QuestionWords("E5"),
        eyrie.AddSecond: QuestionWords(closer="Add no more"),
        eyrie.NewRoost: QuestionWords("E10"),
        eyrie.Daylight: QuestionWords("E12 E13", END_DAYLIGHT),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        if isinstance(move, Decree):
            return "card", "column"
        return ("clearing",) if isinstance(move, Build) else ()

    def opening(self, view: View, me: Eyrie, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, eyrie.ChooseLeader) and view.known.phase != "setup":
            return "Turmoil! The Decree is lost. Choose a new leader."
        if not (isinstance(view.question, eyrie.Daylight) and me.column):
            return None
        demand = f"{me.column.capitalize()} for {listing(dict.fromkeys(me.unresolved))}"
        if any(isinstance(move, eyrie.Turmoil) for move in legal):
            return f"The Decree fails at {demand}."
        can_craft = any(isinstance(move, Craft) for move in legal)
        return f"{'Craft first, then the ' * can_craft}Decree: {demand}."

    def so_far(self, move: Action, row: Row) -> str | None:
        is_card = isinstance(move, Decree) and row.field == "card"
        return f"Add {card_title(row.value)} to the Decree" if is_card else None

    def lack(self, me: Eyrie, kind: type[Action]) -> str | None:
        return "too late" if kind is Craft and not me.may_craft else None

    def preview_move(self, view: View, me: Eyrie, move: Action) -> Part | None:
        match move:
            case Decree(column, card):
                duty = f"Every turn, {column} {'from' if column == 'move' else 'in'} "
                duty += "any clearing." if SUIT[card] == BIRD else f"a {SUIT[card]} clearing."
                if forecast.is_risky(view.known, me, move):
                    return f"{duty} As the map stands, you could not.", "$gold"
                return f"{duty} As the map stands, you can."
            case eyrie.Turmoil():
                points = counted(me.birds(), "point")
                return f"You cannot {me.column}: lose {points}, the Decree and your leader."
        return None

    def preview_row(self, me: Eyrie, row: Row, example: Action) -> str | None:
        return leader_text(row.value) if row.field == "leader" else None


WORDS = EyrieWords()
