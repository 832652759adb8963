"""The words for the Eyrie's actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.eyrie.board import LEADERS, Eyrie
from engine.root.factions.eyrie.forecast import failure_after, is_risky
from engine.root.factions.eyrie.moves import Decree, Lead, Resolve, Turmoil
from engine.root.factions.eyrie.turn import (
    AddSecond,
    ChooseCorner,
    ChooseLeader,
    Daylight,
    NewRoost,
)
from engine.root.model.actions import Action, Build, Craft, Move
from engine.root.model.cards import BIRD, SUIT, card_title
from engine.root.model.state import State
from engine.root.model.view import View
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
        Turmoil: VerbWords("Fall into turmoil"),
        Lead: VerbWords(rules="E3"),
        Resolve: VerbWords(rules="E12"),
    }
    questions = {
        ChooseCorner: QuestionWords("E5"),
        AddSecond: QuestionWords(closer="Add no more"),
        NewRoost: QuestionWords("E10"),
        Daylight: QuestionWords("E12 E13", END_DAYLIGHT),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        if isinstance(move, Decree):
            return "card", "column"
        return ("clearing",) if isinstance(move, Build) else ()

    def opening(self, view: View, me: Eyrie, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, ChooseLeader) and view.known.phase != "setup":
            return "Turmoil! The Decree is lost. Choose a new leader."
        if not (isinstance(view.question, Daylight) and me.column):
            return None
        demand = f"{me.column.capitalize()} for {listing(dict.fromkeys(me.unresolved))}"
        if any(isinstance(move, Turmoil) for move in legal):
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
                if is_risky(view.known, me, move):
                    return f"{duty} As the map stands, you could not.", "$gold"
                return f"{duty} As the map stands, you can."
            case Turmoil():
                points = counted(me.birds(), "point")
                return f"You cannot {me.column}: lose {points}, the Decree and your leader."
        return None

    def move_danger(self, known: State, me: Eyrie, move: Move) -> str | None:
        failure = failure_after(known, me, move)
        return failure and f"the Decree fails at {failure}: turmoil."

    def preview_row(self, me: Eyrie, row: Row, example: Action) -> str | None:
        return leader_text(row.value) if row.field == "leader" else None


WORDS = EyrieWords()
