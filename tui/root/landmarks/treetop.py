"""The words of picking a slot at the Elder Treetop."""

from collections.abc import Sequence

from engine.root.landmarks.treetop import GROUND, TREETOP, PickFallen, PickSlot, Slot
from engine.root.model.actions import Action
from engine.root.model.player import Player
from engine.root.model.view import View
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Row, Step
from tui.widgets.text import Part

_PLACING = {
    GROUND: "An ordinary slot. The Treetop's stays free for the next building.",
    TREETOP: "An enemy who removes it from there scores 1 more point.",
}
_REMOVING = {
    GROUND: "It is worth the usual point. The other stays in the Treetop.",
    TREETOP: "It is worth 1 more point to its remover.",
}


class TreetopWords(FactionWords):
    verbs = {Slot: VerbWords(rules="LM13")}
    questions = {PickSlot: QuestionWords("LM14"), PickFallen: QuestionWords("LM14 LM15")}

    def row_label(self, row: Row, width: int) -> Part | None:
        return "On the ground" if row.value == GROUND else "In the Treetop"

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        move = moves[0]
        assert isinstance(move, Slot)
        return (_PLACING if isinstance(view.question, PickSlot) else _REMOVING)[move.slot]

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        return (view.known.landmarks[TREETOP],)


WORDS = TreetopWords()
