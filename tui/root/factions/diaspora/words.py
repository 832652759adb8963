"""The words for the Diaspora's actions and questions, and for anybody who uses a frog card."""

from collections.abc import Sequence

from engine.root.factions.diaspora.birdsong import Birdsong
from engine.root.factions.diaspora.board import PEACEFUL, Diaspora
from engine.root.factions.diaspora.daylight import Daylight, Settling
from engine.root.factions.diaspora.enclaves import Muster
from engine.root.factions.diaspora.evening import Integration, Retaliate
from engine.root.factions.diaspora.immediate_cards import (
    ChooseAssimilated,
    MoveSettlers,
    RaiseMilitia,
    StartAgitation,
)
from engine.root.factions.diaspora.lasting_cards import (
    ChooseCause,
    CraftByLabour,
    PayByLabour,
    advocated,
)
from engine.root.factions.diaspora.moves import (
    Advocate,
    Arm,
    Assimilate,
    Fish,
    Integrate,
    LayOnTop,
    Negotiate,
    Provoke,
    Rally,
    Reconcile,
    SettleIn,
)
from engine.root.factions.diaspora.negotiations import PayRuler
from engine.root.factions.diaspora.pond import OfferPond, OrderPond
from engine.root.factions.diaspora.setup import ChooseBank, ChooseRiverHomeland
from engine.root.model.actions import Action, Attack, Craft, Done, Move, Place, Settle, Skip
from engine.root.model.cards import CLEARING_SUITS, SUIT
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.words import counted, listing, seat_title
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.diaspora import advice
from tui.root.steps import Path, Row, Step, Verb
from tui.root.styles import card_line, suit_name
from tui.root.texts import card_cost, card_effect
from tui.widgets.text import Part, first_fit, line

_WIDTH = 80


class DiasporaWords(FactionWords):
    verbs = {
        Rally: VerbWords("", "A warrior at each Militant enclave.", "none Militant", "F17"),
        Reconcile: VerbWords(
            "",
            "Turn a Militant enclave Peaceful. Whoever rules there draws a card.",
            "none armed",
            "F17",
        ),
        SettleIn: VerbWords(
            "",
            "Move into one clearing from its neighbours, then place an enclave or battle.",
            "nowhere",
            "F18 F55",
        ),
        Provoke: VerbWords(
            "",
            "Make a Militant enclave, and recruit at every such one. Lose a random card.",
            "nowhere",
            "F19 F20",
        ),
        Integrate: VerbWords(
            "",
            "Spend a card: 1 point for each Peaceful enclave in a clearing of its suit.",
            "no card fits",
            "F21",
            spends_a_card=True,
        ),
        Negotiate: VerbWords(
            "",
            "Turn a Militant enclave Peaceful, at no action. Another ruler is owed a card.",
            rules="F11 F57",
        ),
        Fish: VerbWords(rules="F7"),
        LayOnTop: VerbWords(rules="F59"),
        Advocate: VerbWords(rules="F25"),
        Arm: VerbWords(rules="F30"),
        Assimilate: VerbWords(rules="F31"),
    }
    questions = {
        ChooseBank: QuestionWords("F13"),
        ChooseRiverHomeland: QuestionWords("F14"),
        Birdsong: QuestionWords("F16 F5", "End Birdsong"),
        Daylight: QuestionWords("F12", END_DAYLIGHT),
        Settling: QuestionWords("F18 F12", "Stop there", has_site=True),
        Muster: QuestionWords("F53"),
        Retaliate: QuestionWords("F20"),
        Integration: QuestionWords("F22", "Go on to the draw"),
        PayRuler: QuestionWords("F11"),
        OfferPond: QuestionWords("F58 F38", "From the deck", starts_on_closer=True),
        OrderPond: QuestionWords("F6"),
        CraftByLabour: QuestionWords("F23 F63", "Go on"),
        PayByLabour: QuestionWords("F23"),
        ChooseCause: QuestionWords(),
        MoveSettlers: QuestionWords("F28"),
        StartAgitation: QuestionWords("F29"),
        RaiseMilitia: QuestionWords("F66"),
        ChooseAssimilated: QuestionWords("F65"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        return ("card", "suit") if isinstance(move, Integrate) else ()

    def starts_on(self, view: View, me: Diaspora) -> Step | None:
        return Verb(Done) if isinstance(view.question, Daylight) and not me.actions_left else None

    def asking_for(self, move: Action, field: str) -> str | None:
        match move, field:
            case Integrate(), "card":
                return "spend which card?"
            case Reconcile() | Negotiate(), "clearing":
                return "which enclave?"
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        is_integrating = isinstance(move, Integrate) and row.field == "card"
        return f"Integrate with {card_line(row.value).plain}" if is_integrating else None

    def label(self, view: View, me: Diaspora, step: Verb | Row, width: int) -> Part | None:
        assert view.me
        match view.question, step:
            case Settling(), Verb(kind):
                return {Place: "Enclave", Move: "Move in"}.get(kind)
            case Integration(), Row("suit", suit):
                return line(suit_name(suit), f" +{me.integration(view.known, suit)}")
            case ChooseCause(), Row("suit", suit):
                return line(suit_name(suit), f" +{advocated(view.known, view.me, suit)}")
        return None

    def lack_in(self, view: View, me: Diaspora, kind: type[Action]) -> str | None:
        if isinstance(question := view.question, Settling):
            return _no_enclave(me, question.clearing) if kind is Place else None
        if kind in (SettleIn, Provoke) and not me.actions_left:
            return "no actions"
        is_late = me.has_rallied or (kind is not Reconcile and not me.may_craft)
        return "too late" if isinstance(question, Birdsong) and is_late else None

    def preview(
        self, view: View, me: Diaspora, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move, known = pointed[-1], moves[0], view.known
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        match move, view.question:
            case Fish(card), _:
                return first_fit(
                    _WIDTH, f"{card_effect(card)} {card_cost(card)}", card_effect(card)
                )
            case LayOnTop(), OrderPond(laid=laid) if laid:
                return "It can be drawn once those above it have gone."
            case LayOnTop(), _:
                return "The card on top is the next that anybody can draw."
            case Integrate(), _ if moves[1:]:
                suits = [it.suit for it in moves if isinstance(it, Integrate)]
                each = (f"{me.integration(known, it)} as {it}" for it in suits)
                return f"It scores {listing(each, 'or')}."
            case Attack(), StartAgitation():
                foes = (seat_title(it.seat) for it in moves if isinstance(it, Attack))
                return f"The Diaspora attack the {listing(foes, 'or')}, and score for it."
        return None

    def preview_move(self, view: View, me: Diaspora, move: Action) -> str | None:
        assert view.me
        match move:
            case Place(_, clearing) | Settle(clearing) if view.known.phase == "setup":
                return (
                    f"It becomes frog as well as {listing(suits_in(view.known.suits[clearing]))}."
                )
        return advice.of_move(view.known, me, view.me, move)

    def spotlight(self, view: View, me: Diaspora, row: Step) -> Sequence[int]:
        match row, view.question:
            case _, Settling(clearing=clearing):
                return (clearing,)
            case Verb(kind), Birdsong() if kind is Rally:
                return clearings(me.militant)
            case Row("suit", suit), Integration() | ChooseCause():
                return clearings(me.peaceful & view.known.of_suit[suit])
            case Row("card", card), Integration() if SUIT[card] in CLEARING_SUITS:
                return clearings(me.peaceful & view.known.of_suit[SUIT[card]])
        return ()

    def defence_note(self, known: State, me: Diaspora, attack: Attack) -> str:
        return advice.of_attacking(known, me, known.players[known.current], attack)


def _no_enclave(me: Diaspora, clearing: int) -> str:
    if has(me.holdings, clearing):
        return "one is here"
    if not me.left(PEACEFUL):
        return "none left"
    return "barred" if has(me.ruled, clearing) else "no rule"


def _of_verb(view: View, me: Diaspora, kind: type[Action]) -> str | None:
    match view.question:
        case OfferPond(draw=draw) if kind is Skip:
            return advice.of_the_deck(view.known, draw.count)
        case Birdsong() if kind is Done:
            return "Go on to Daylight, and its three actions."
        case Daylight() if kind is Done:
            return "Go on to Evening: battle at each Militant enclave, then score and draw."
        case Settling(clearing=clearing) if kind is Place:
            suit = view.known.own_suits[clearing]
            points = counted(me.integration(view.known, suit) + 1, "point")
            return f"It is Peaceful, and ends the action. A {suit} card will then score {points}."
        case Settling() if kind is Move:
            return "One move from each neighbour. Along a river you need no rule."
        case Settling() if kind is Done:
            return "End the action with no enclave and no battle."
        case Integration() if kind is Done:
            return f"Draw {counted(me.draws(), 'card')}, and keep 5 at most."
        case CraftByLabour() if kind is Done:
            return "Craft no more. The Laborers stay in play."
        case CraftByLabour() if kind is Craft:
            return "The enclaves are your crafting pieces. Each pays in its own suit, or in frog."
    return None


WORDS = DiasporaWords()
