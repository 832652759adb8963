"""The words for the Eyrie's actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.eyrie.board import LEADERS, Eyrie
from engine.root.factions.eyrie.forecast import Outlook, Verdict, outlook, setback
from engine.root.factions.eyrie.moves import Decree, Lead, Resolve, Turmoil
from engine.root.factions.eyrie.turn import (
    AddFirst,
    AddSecond,
    ChooseCorner,
    ChooseLeader,
    Daylight,
    NewRoost,
)
from engine.root.model.actions import DONE, Action, Build, Craft, Move
from engine.root.model.cards import BIRD, SUIT, card_title
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Row
from tui.widgets.text import Part

_LEADERS = {
    "builder": "Crafted items score in full, not 1.",
    "charismatic": "Each Recruit places 2 warriors.",
    "commander": "Attacking, you deal an extra hit.",
    "despot": "+1 point for razing a building or token.",
}


def leader_text(leader: str) -> str:
    return f"Viziers in {listing(map(str.capitalize, LEADERS[leader]))}. {_LEADERS[leader]}"


def _warning(after: Outlook) -> Part:
    return after.warning, "$red" if after.verdict is Verdict.LOST else "$gold"


def _addition(view: View, me: Eyrie, move: Decree) -> Part:
    """What the card demands, and whether this turn's Decree can be kept with it."""
    suit, where = SUIT[move.card], "from" if move.column == "move" else "in"
    duty = f"Every turn, {move.column} {where} {'any' if suit == BIRD else f'a {suit}'} clearing."
    after = outlook(view.known, me, move)
    if after.is_bad:
        return _warning(after)
    if after.verdict is None:
        return duty
    if isinstance(view.question, AddFirst) and outlook(view.known, me, move, DONE).is_bad:
        return f"{duty} This turn it needs a second card.", "$gold"
    return f"{duty} You can keep the Decree this turn."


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
        AddSecond: QuestionWords(closer="Add no more", starts_on_closer=True),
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

    def preview(self, view: View, me: Eyrie, pointed: Path, moves: Sequence[Action]) -> Part | None:
        """A warning takes the place of the usual words. Additions and moves have their own."""
        move, is_decreeing = moves[0], isinstance(view.question, AddSecond | NewRoost | Daylight)
        if moves[1:] or not is_decreeing or isinstance(move, Decree | Move | Turmoil):
            return None
        after = setback(view.known, me, move)
        return _warning(after) if after else None

    def preview_move(self, view: View, me: Eyrie, move: Action) -> Part | None:
        match move:
            case Decree():
                return _addition(view, me, move)
            case Turmoil():
                points = counted(me.birds(), "point")
                return f"You cannot {me.column}: lose {points}, the Decree and your leader."
        return None

    def move_danger(self, known: State, me: Eyrie, move: Move) -> str | None:
        after = setback(known, me, move) if me.column == "move" else None
        if after is None:
            return None
        if after.plea:
            return f"{after.cause}, so {after.plea}."
        return f"{after.cause}: {'turmoil' if after.verdict is Verdict.LOST else 'a gamble'}."

    def preview_row(self, me: Eyrie, row: Row, example: Action) -> str | None:
        return leader_text(row.value) if row.field == "leader" else None


WORDS = EyrieWords()
