"""The words of a pick."""

from engine.root.model.actions import Action, Draft
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.root.rules.draft import Pick, card_fault, pool_of
from engine.words import seat_title
from tui.root.faction_words import FactionWords, QuestionWords
from tui.root.steps import Row, Step
from tui.widgets.text import Part


class DrafterWords(FactionWords):
    questions = {Pick: QuestionWords("AS6 AS9 AS12")}

    def standing_rows(self, view: View, me: Player) -> dict[Step, str]:
        cards = pool_of(view.known).offered
        return {Row("faction", it.name): card_fault(view.known, it) or "" for it in cards}

    def row_label(self, row: Row, width: int) -> Part:
        return seat_title(row.value)

    def preview_move(self, view: View, me: Player, move: Action) -> Part | None:
        if not isinstance(move, Draft):
            return None
        pool = pool_of(view.known)
        is_militant = any(it.faction.is_militant for it in pool.offered if it.name == move.faction)
        locked = [it for it in pool.offered if it.is_locked and is_militant]
        unlocks = (f" It unlocks the {seat_title(it.name)}." for it in locked)
        return "You set it up at once." + "".join(unlocks), "$muted"


WORDS = DrafterWords()
