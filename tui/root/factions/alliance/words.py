"""The words for the Alliance's actions and questions."""

from engine.root.actions import Action, Move
from engine.root.factions import alliance
from engine.root.factions.alliance import Alliance
from engine.root.public import pieces_in
from engine.root.view import View
from engine.words import counted
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords


class AllianceWords(FactionWords):
    verbs = {
        alliance.Revolt: VerbWords(
            "",
            "2 supporters: clear a sympathetic clearing of enemies, and found a base.",
            "not yet",
            "A11",
        ),
        alliance.Spread: VerbWords(
            "Spread sympathy",
            "Spend supporters to place sympathy next to your sympathy, and score.",
            "can't pay",
            "A12 A13 A2",
        ),
        alliance.Mobilize: VerbWords(
            "",
            "Turn a card in your hand into a supporter.",
            "no cards",
            "A15 A8",
            spends_a_card=True,
        ),
        alliance.Train: VerbWords(
            "",
            "Spend a card matching a base's clearing, for an officer.",
            "no match",
            "A16",
            spends_a_card=True,
        ),
        alliance.Organize: VerbWords(
            "", "Trade a warrior for sympathy in its clearing, and score.", "no site"
        ),
        alliance.Give: VerbWords(rules="A9", spends_a_card=True),
    }
    questions = {
        alliance.Birdsong: QuestionWords("A7", "End Birdsong"),
        alliance.PaySupporters: QuestionWords("A7"),
        alliance.Daylight: QuestionWords("A14", END_DAYLIGHT),
        alliance.Operations: QuestionWords("A17", "End the turn"),
        alliance.ThinSupporters: QuestionWords("A10"),
    }

    def lack(self, me: Alliance, kind: type[Action]) -> str | None:
        return "too late" if kind is alliance.Revolt and me.has_spread else None

    def preview_move(self, view: View, me: Alliance, move: Action) -> str | None:
        known, placed = view.known, len(me.sites["sympathy"])
        match move:
            case _ if isinstance(view.question, alliance.PaySupporters | alliance.ThinSupporters):
                return "Only a supporter's suit counts. A bird can stand for any."
            case alliance.Spread(clearing):
                cost = counted(
                    me.spread_cost(known, clearing), f"{known.suits[clearing]} supporter"
                )
                return f"Costs {cost}, and scores {alliance.POINTS[placed]}."
            case alliance.Organize():
                return f"Costs a warrior, and scores {alliance.POINTS[placed]}."
            case alliance.Revolt(clearing):
                doomed = [pieces_in(enemy, clearing) for enemy in known.enemies(me)]
                lost = sum(n for each in doomed for piece, n in each.items() if piece != "pawn")
                return f"Removes {counted(lost, 'enemy piece')}, and gains a base and an officer."
        return None

    def arrival_note(self, me: Alliance, move: Move) -> str:
        return " Outrage: pay a card." * (move.destination in me.sites["sympathy"])


WORDS = AllianceWords()
