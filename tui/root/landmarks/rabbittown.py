"""The words of rousing Rabbittown, and what it would come to."""

from collections.abc import Sequence

from engine.root.landmarks.rabbittown import RABBITTOWN, BattleInTown, Rabbittown, Rouse
from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.words import counted
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Step, Verb
from tui.widgets.text import Part


class RabbittownWords(FactionWords):
    verbs = {
        Rouse: VerbWords(
            "Rouse Rabbittown",
            "Spend a rabbit card to place warriors at Rabbittown, then battle there.",
            rules="LM31 LM32",
            spends_a_card=True,
        ),
    }
    questions = {BattleInTown: QuestionWords("LM31")}

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        if not (pointed[-1] == Verb(Rouse) and moves[1:]):
            return None
        town = Rabbittown("")
        warriors, site = counted(town.recruits(view.known, me), "warrior"), town.site(view.known)
        return f"Spend a rabbit card: place {warriors} in {site}, and battle there."

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        return (view.known.landmarks[RABBITTOWN],) if row == Verb(Rouse) else ()


WORDS = RabbittownWords()
