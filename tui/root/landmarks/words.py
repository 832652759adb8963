"""The words of the landmarks' moves and questions, which are put as a faction's are."""

from collections.abc import Sequence

from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.mousehold import MOUSEHOLD, OfferShelter, Shelter
from engine.root.landmarks.rabbittown import RABBITTOWN, BattleInTown, Rabbittown, Rouse
from engine.root.landmarks.setup import Erect, PlaceLandmark, opening_title
from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.words import counted
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.landmarks.looks import LOOKS
from tui.root.landmarks.mousehold import of_sheltering
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part


class LandmarkWords(FactionWords):
    verbs = {
        Erect: VerbWords("Place", rules="LM5 LM9"),
        Shelter: VerbWords("Shelter them", rules="LM29 LM30"),
        Rouse: VerbWords(
            "Rouse Rabbittown",
            "Spend a rabbit card to place warriors at Rabbittown, then battle there.",
            rules="LM31 LM32",
            spends_a_card=True,
        ),
    }
    questions = {
        PlaceLandmark: QuestionWords("LM3"),
        OfferShelter: QuestionWords("LM29", "Let them go"),
        BattleInTown: QuestionWords("LM31"),
    }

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
        if isinstance(move, Rouse) and moves[1:] and isinstance(pointed[-1], Verb):
            town = Rabbittown("")
            warriors = counted(town.recruits(view.known, me), "warrior")
            site = town.site(view.known)
            return f"Spend a rabbit card: place {warriors} in {site}, and battle there."
        if isinstance(view.question, OfferShelter):
            return of_sheltering(view.known, me, view.question, move)
        return None

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        if row == Verb(Rouse):
            return (view.known.landmarks[RABBITTOWN],)
        return (view.known.landmarks[MOUSEHOLD],) if row == Verb(Shelter) else ()


LANDMARK_WORDS = LandmarkWords()
