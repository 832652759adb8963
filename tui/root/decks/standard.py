"""The words for the cards of the standard deck."""

from engine.root.decks.standard import FreeBattle, FreeMove
from engine.root.model.actions import Rob, Share, Spy, Tax, Use
from engine.root.rules.battle import UseEffects
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.texts import card_effect


class StandardWords(FactionWords):
    verbs = {
        Use: VerbWords("Royal Claim", card_effect("royal_claim")),
        Rob: VerbWords("Stand and Deliver", card_effect("stand_and_deliver"), rules="SD5"),
        Spy: VerbWords("Codebreakers", card_effect("codebreakers"), rules="SD7"),
        Tax: VerbWords("Tax Collector", card_effect("tax_collector"), rules="SD8"),
        Share: VerbWords(rules="SD3"),
    }
    questions = {
        UseEffects: QuestionWords("SD11 SD12 SD13"),
        FreeMove: QuestionWords("SD9"),
        FreeBattle: QuestionWords("SD6"),
    }
