"""The words for the Alliance's actions and questions."""

from engine.root.factions.alliance.board import Alliance
from engine.root.factions.alliance.moves import Mobilize, Organize, Revolt, Spread, Train
from engine.root.factions.alliance.outrage import ThinSupporters
from engine.root.factions.alliance.turn import Birdsong, Daylight, Operations, PaySupporters
from engine.root.model.actions import Action, Attack, Give
from engine.root.model.state import State
from engine.root.model.view import View
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords


class AllianceWords(FactionWords):
    verbs = {
        Revolt: VerbWords(
            "",
            "2 supporters: clear a sympathetic clearing of enemies, and found a base.",
            "not yet",
            "A11",
        ),
        Spread: VerbWords(
            "Spread sympathy",
            "Spend supporters to place sympathy next to your sympathy, and score.",
            "can't pay",
            "A12 A13 A2",
        ),
        Mobilize: VerbWords(
            "",
            "Turn a card in your hand into a supporter.",
            "no cards",
            "A15 A8",
            spends_a_card=True,
        ),
        Train: VerbWords(
            "",
            "Spend a card matching a base's clearing, for an officer.",
            "no match",
            "A16",
            spends_a_card=True,
        ),
        Organize: VerbWords(
            "", "Trade a warrior for sympathy in its clearing, and score.", "no site"
        ),
        Give: VerbWords(rules="A9", spends_a_card=True),
    }
    questions = {
        Birdsong: QuestionWords("A7", "End Birdsong"),
        PaySupporters: QuestionWords("A7"),
        Daylight: QuestionWords("A14", END_DAYLIGHT),
        Operations: QuestionWords("A17", "End the turn"),
        ThinSupporters: QuestionWords("A10"),
    }

    def lack(self, me: Alliance, kind: type[Action]) -> str | None:
        return "too late" if kind is Revolt and me.has_spread else None

    def defence_note(self, known: State, me: Alliance, attack: Attack) -> str:
        return " Removing sympathy causes Outrage." * (attack.clearing in me.sites["sympathy"])

    def preview_move(self, view: View, me: Alliance, move: Action) -> str | None:
        if isinstance(view.question, PaySupporters | ThinSupporters):
            return "Only a supporter's suit counts. A bird can stand for any."
        if isinstance(move, Spread | Revolt):
            return f"It takes {view.known.suits[move.clearing]} supporters, or birds."
        return None


WORDS = AllianceWords()
