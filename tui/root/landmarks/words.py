"""The words of the landmarks' moves and questions, which are put as a faction's are."""

from collections.abc import Sequence

from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.setup import Erect, PlaceLandmark, opening_title
from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.view import View
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.landmarks.looks import LOOKS
from tui.root.steps import Path, Row
from tui.widgets.text import Part


class LandmarkWords(FactionWords):
    verbs = {Erect: VerbWords("Place", rules="LM5 LM9")}
    questions = {PlaceLandmark: QuestionWords("LM3")}

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"Place {LANDMARKS[row.value]}" if row.field == "landmark" else None

    def row_label(self, row: Row, width: int) -> Part | None:
        return opening_title(row.value) if row.field == "landmark" else None

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        move = moves[0]
        if isinstance(move, Erect):
            return f"{opening_title(move.landmark)}: {LOOKS[move.landmark].gist}."
        return None


LANDMARK_WORDS = LandmarkWords()
