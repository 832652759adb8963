"""The words of a trade at the Black Market."""

from collections.abc import Sequence

from engine.root.landmarks.black_market import MARKET, Trade, wares
from engine.root.model.actions import Action
from engine.root.model.cards import HIDDEN
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.words import opening, seat_title
from tui.root import styles, texts
from tui.root.faction_words import FactionWords, VerbWords
from tui.root.landmarks.holdings import face_down
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part, first_fit, line


class MarketWords(FactionWords):
    verbs = {
        Trade: VerbWords(
            "Black Market",
            "Trade a card for one of its three, unseen. It takes no action.",
            rules="LM10 LM11 LM12",
        )
    }

    def asking_for(self, move: Action, field: str) -> str | None:
        return "take from which stall?" if field == "stall" else "leave which card?"

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"Black Market, stall {row.value}" if row.field == "stall" else None

    def label(self, view: View, me: Player, step: Verb | Row, width: int) -> Part | None:
        if not (isinstance(step, Row) and step.field == "stall"):
            return None
        card, number = wares(view.known)[step.value - 1], f"{step.value} "
        if card == HIDDEN:
            told = face_down(view.known, step.value - 1)
            forms = opening(told), told.removeprefix("left by ")  # so that a back is not cut off
            return line(number, first_fit(width - len(number), *forms))
        return line(number, styles.card_line(card, width - len(number)))

    def preview(
        self, view: View, me: Player, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        move, step = moves[0], pointed[-1]
        if not (isinstance(move, Trade) and isinstance(step, Row)):
            return None
        if step.field == "card":
            return f"It will lie face down. You give up its use: {texts.card_gist(move.card, me)}."
        card, trader = wares(view.known)[move.stall - 1], view.known.traders[move.stall - 1]
        if card != HIDDEN:
            return f"{texts.card_effect(card, me)} {texts.card_cost(card)}"
        known_to = f"Only the {seat_title(trader)} saw it" if trader else "Nobody has seen it"
        return f"{known_to}. You see it once you have left a card."

    def spotlight(self, view: View, me: Player, row: Step) -> Sequence[int]:
        return (view.known.landmarks[MARKET],)


WORDS = MarketWords()
