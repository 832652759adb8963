"""The words of placing a landmark."""

from collections.abc import Sequence

from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.forge import FORGE, FORGED
from engine.root.landmarks.setup import Erect, PlaceLandmark, opening_title, titles
from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.view import View
from tui.root.faction_aloud import item_names
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.map_words import use_of
from tui.root.steps import Path, Row, Step
from tui.widgets.text import Part


class PlacingWords(FactionWords):
    verbs = {Erect: VerbWords("Place", rules="LM5 LM9")}
    questions = {PlaceLandmark: QuestionWords("LM3")}

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"Place {LANDMARKS[row.value]}"

    def row_label(self, row: Row, width: int) -> Part | None:
        return opening_title(row.value).removeprefix("The ").title()

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        move, question = moves[0], view.question
        assert isinstance(move, Erect)
        assert isinstance(question, PlaceLandmark)
        if isinstance(pointed[-1], Row):
            return use_of(view.known, move.landmark)
        after = view.known.copy()
        LANDMARKS[move.landmark].stand(after, move.clearing)
        others = (it for it in question.lot.dealt if it != move.landmark)
        if shut_out := [it for it in others if not question.lot.sites(after, LANDMARKS[it])]:
            return f"That leaves no room for {titles(shut_out, 'or')}.", "$gold"
        if move.landmark == FORGE:
            kinds = FORGED[after.own_suits[move.clearing]]
            items = item_names(it for it in after.item_supply if it in kinds)
            return f"Here it keeps {items}. To craft one, a player needs a piece here."
        return use_of(after, move.landmark)

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        question = view.question
        if isinstance(row, Row) and isinstance(question, PlaceLandmark):
            return clearings(question.lot.sites(view.known, LANDMARKS[row.value]))
        return ()


WORDS = PlacingWords()
