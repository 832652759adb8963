"""The words for the Council's actions and questions, and for a rival who entreats."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.council.banish import DriveOff
from engine.root.factions.council.birdsong import Attend, Birdsong, RevealFor
from engine.root.factions.council.board import CLOSED, MOST_LOYALISTS, Council
from engine.root.factions.council.convene import Convene, RecallFor
from engine.root.factions.council.empower import ChooseReward
from engine.root.factions.council.governors import HearPlea
from engine.root.factions.council.moves import (
    Adjourn,
    Agitate,
    Assemble,
    Banish,
    Deploy,
    Drive,
    DriveHome,
    DriveToForest,
    Empower,
    Entreat,
    GainLoyalists,
    Recall,
    Release,
    Reveal,
    TakePoint,
)
from engine.root.factions.council.setup import ChooseCorner, CouncilHomeland, SendEnvoys
from engine.root.factions.council.turn import Adjourning, BeforeSleep, Inspire
from engine.root.model.actions import Action, Attack, Done, Move, Place, Recruit, Settle, Skip
from engine.root.model.cards import BIRD, SUIT, Cards
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing, seat_title
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.factions.council import advice
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part

_DRIVING = "The warriors that you hit all move there."


class CouncilWords(FactionWords):
    verbs = {
        Assemble: VerbWords(
            "", "Reveal a card: a Closed assembly, with any Loyalists.", "no site", "T15 T1"
        ),
        Recruit: VerbWords(
            "", "Reveal a card: a warrior in any matching clearing.", "no place", "T14"
        ),
        Move: VerbWords(
            "", "Reveal a card: a move out of a matching clearing.", "no route", "T13 C26"
        ),
        Attack: VerbWords(
            "", "Reveal a card: a battle. At an assembly it costs the card.", "no target", "T16 C28"
        ),
        Reveal: VerbWords(rules="T29"),
        Deploy: VerbWords("Place Loyalists", "They join the assembly as warriors.", rules="T2"),
        Release: VerbWords("Release a Loyalist", "It goes back to your supply.", rules="T2"),
        Banish: VerbWords(
            "",
            "Attack at an assembly, safe from their die, and drive off the warriors hit.",
            "no target",
            "T19 T20 T39 T40",
        ),
        Agitate: VerbWords(
            "", "Spend the card: gain a Loyalist, and the assembly governs.", "no assembly", "T21"
        ),
        Empower: VerbWords(
            "", "Withdraw a die's worth of warriors, for Loyalists or a point.", "no bird", "T22"
        ),
        Recall: VerbWords(
            "Take back a card", "With no action. In hand, it can foil an ambush.", rules="T18 T29"
        ),
        Drive: VerbWords("To a clearing", _DRIVING, rules="T40"),
        DriveToForest: VerbWords("To a forest", _DRIVING, rules="T40"),
        DriveHome: VerbWords("", _DRIVING, rules="T40"),
        GainLoyalists: VerbWords(rules="T2"),
        TakePoint: VerbWords("Score 1 point", rules="T22"),
        Adjourn: VerbWords(
            "Take one back", "An assembly returns to your board, for use elsewhere.", "none", "T24"
        ),
        Entreat: VerbWords(
            "",
            "Close a Governing assembly, so that you can place, remove and craft there.",
            rules="T8 T7 T42",
        ),
    }
    questions = {
        ChooseCorner: QuestionWords("T11 T27"),
        CouncilHomeland: QuestionWords("T12"),
        SendEnvoys: QuestionWords("T11"),
        Birdsong: QuestionWords("T29", "End Birdsong"),
        RevealFor: QuestionWords("T18"),
        Attend: QuestionWords("T15"),
        BeforeSleep: QuestionWords("T17"),
        Convene: QuestionWords("T18", "Take back the rest"),
        RecallFor: QuestionWords("T18"),
        DriveOff: QuestionWords("T19 T41"),
        ChooseReward: QuestionWords("T22", "Neither"),
        Inspire: QuestionWords("T23 T5 T4"),
        Adjourning: QuestionWords("T24 T25 T4", "End the turn", starts_on_closer=True),
        HearPlea: QuestionWords("T8", "Neither"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        return ("count",) if isinstance(move, Deploy) else ()

    def opening(self, view: View, me: Council, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, Birdsong) and me.hand:
            return f"Birdsong: {counted(len(me.hand), 'card')} left to reveal, for an action each."
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        match move, field:
            case Deploy(), "count":
                return "how many?"
            case Entreat() | Adjourn() | Agitate() | Empower(), "clearing":
                return "which assembly?"
        return None

    def label(self, view: View, me: Council, step: Verb | Row, width: int) -> Part | None:
        match step, view.question:
            case Row("count", count), Attend() | HearPlea() | ChooseReward():
                return counted(count, "Loyalist") if count else "None"
            case Verb(kind), ChooseReward() | HearPlea() if kind is GainLoyalists:
                gain = next(it for it in view.known.options if isinstance(it, GainLoyalists))
                return f"Gain {counted(gain.count, 'Loyalist')}"
            case Verb(kind), DriveOff() if kind is DriveHome:
                home = next(it for it in view.known.options if isinstance(it, DriveHome))
                return f"To the {home.annex.capitalize()}"
            case Verb(kind), Inspire() as question if kind is Done:
                return question.ending(view.known, me)
        return None

    def lack(self, me: Council, kind: type[Action]) -> str | None:
        if kind in (Assemble, Recruit, Move, Attack) and not me.hand:
            return "no cards"
        if kind in (Banish, Agitate) and all(SUIT[card] == BIRD for card in me.revealed):
            return "no card"
        if kind is Assemble and not me.left(CLOSED):
            return "none left"
        return "no warriors" if kind is Recruit and not me.supply else None

    def preview(
        self, view: View, me: Council, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move, known = pointed[-1], moves[0], view.known
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        match move:
            case Banish() if moves[1:]:
                foes = (seat_title(it.seat) for it in moves if isinstance(it, Banish))
                return f"You can banish the {listing(foes, 'or')} from here."
            case Reveal(card):
                return _of_card(view, me, card)
            case Recall() if isinstance(view.question, RecallFor):
                is_spent = isinstance(view.question.motion, Agitate)
                return "It goes to the discards." if is_spent else "It is yours to use again."
            case Recall():
                return "It brings no action."
            case Deploy(count, clearing):
                return advice.of_deploying(known, me, clearing, count)
            case Entreat():
                return advice.of_entreating(me)
        return None

    def preview_move(self, view: View, me: Council, move: Action) -> str | None:
        known = view.known
        match move:
            case Place() | Settle() if known.phase == "setup":
                has_site = has(me.watched(known), move.clearing)
                return "An assembly could score here." if has_site else "No enemy has built here."
            case Assemble(clearing):
                return advice.of_assembling(known, me, clearing)
            case Recruit(clearing):
                return advice.of_recruiting(known, me, clearing)
            case Banish():
                return advice.of_banishing(known, me, move)
            case Agitate(clearing):
                return advice.of_agitating(known, me, clearing)
            case Empower(clearing):
                return advice.of_empowering(known, me, clearing)
            case Adjourn():
                return "It scores nothing, and costs no Loyalist."
            case Drive() | DriveToForest() | DriveHome():
                return _DRIVING
            case GainLoyalists(count):
                return f"That makes {me.loyalists + count}, of {MOST_LOYALISTS} at most."
            case TakePoint():
                return "No warrior becomes a Loyalist."
        return None

    def cards_on_offer(self, view: View, me: Council, chosen: Path) -> Cards:
        """While they convene, the revealed cards are the ones that act."""
        return me.revealed if isinstance(view.question, Convene | RecallFor) else ()

    def spotlight(self, view: View, me: Council, row: Step) -> Sequence[int]:
        match row, view.question:
            case Verb(kind), _ if kind is Entreat:
                return clearings(me.governed())
            case Verb(kind), Adjourning() if kind is Done:
                return clearings(me.overseen(view.known))
            case _, Attend(clearing=clearing) | HearPlea(clearing=clearing):
                return (clearing,)
            case _, ChooseReward(clearing=clearing):
                return (clearing,)
        return ()

    def battle_note(self, known: State, me: Council, attack: Attack) -> str:
        is_for_a_card = known.phase == "birdsong" and isinstance(known.stack[-1], Birdsong)
        return " It costs the card." * (is_for_a_card and has(me.holdings, attack.clearing))

    def defence_note(self, known: State, me: Council, attack: Attack) -> str:
        is_at_stake = has(me.holdings, attack.clearing) and me.loyalists > 0
        return " The assembly takes a Loyalist along." * is_at_stake


def _of_card(view: View, me: Council, card: str) -> Part:
    assert isinstance(view.question, RevealFor)
    match view.question.order:
        case Attack(clearing) if has(me.holdings, clearing):
            return "You lose it when the battle is over.", "$gold"
        case Assemble(clearing) if not advice.would_rule(view.known, me, clearing, me.loyalists):
            return f"You cannot rule {clearing}, so you lose it.", "$gold"
    return advice.of_revealing(card)


def _of_verb(view: View, me: Council, kind: type[Action]) -> str | None:
    known = view.known
    match view.question:
        case Birdsong() if kind is Done and (sleepy := clearings(me.sleepy(known))):
            return f"Go on. Sleep closes {listing(sleepy)}, where an enemy rules."
        case Birdsong() if kind is Done:
            return "Go on to Evening, when the revealed cards act again."
        case BeforeSleep() if kind is Done:
            return "An enemy rules there, so it stops governing."
        case Convene() if kind is Done:
            return "The cards come back with no action, and Inspire follows."
        case Inspire() if kind is Done and me.inspiration() and not me.has_crafted:
            return "You draw only if you craft nothing."
        case Adjourning() if kind is Done:
            points = counted(me.oversight(known) if me.has_score else 0, "point")
            return f"Oversee scores {points}, and you draw 1 card."
        case ChooseReward() | HearPlea() if kind is Skip:
            return "You gain nothing."
    return None


WORDS = CouncilWords()
