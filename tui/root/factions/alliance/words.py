"""The words for the Alliance's actions and questions."""

from engine.root.factions.alliance.bases import ChooseBase, ChooseLostBase
from engine.root.factions.alliance.board import Alliance
from engine.root.factions.alliance.moves import Base, Mobilize, Organize, Revolt, Spread, Train
from engine.root.factions.alliance.outrage import ThinSupporters
from engine.root.factions.alliance.supporters import PaySupporters
from engine.root.factions.alliance.turn import Birdsong, Daylight, Operations
from engine.root.model.actions import Action, Attack, Give
from engine.root.model.regions import region_of, size
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords


class AllianceWords(FactionWords):
    verbs = {
        Revolt: VerbWords(
            "",
            "2 supporters: clear a sympathetic clearing of enemies, and found a base.",
            "not yet",
            "A11",
        ),
        Base: VerbWords(rules="A11 LM21"),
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
        ChooseBase: QuestionWords("A11"),
        ChooseLostBase: QuestionWords("A10"),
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
            suits = listing(suits_in(view.known.suits[move.clearing]), "or")
            return f"It takes {suits} supporters, or birds."
        if isinstance(move, Base) and isinstance(view.question, ChooseBase):
            alike = size(region_of(me.sites["sympathy"]) & view.known.of_suit[move.suit])
            warriors = counted(min(alike, me.supply), "warrior")
            return f"It brings {warriors}: one for each sympathetic {move.suit} clearing."
        if isinstance(move, Base):
            return f"A later revolt can bring the {move.suit} base back."
        return None


WORDS = AllianceWords()
