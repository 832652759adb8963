"""The words for the Knaves' actions and questions."""

from collections.abc import Sequence

from engine.root.factions.knaves.battles import (
    ChooseRemoved,
    CloseIn,
    Escape,
    HitCaptains,
    OpenBattle,
    RunAway,
)
from engine.root.factions.knaves.board import Knaves
from engine.root.factions.knaves.captains import CHEAT, RONIN
from engine.root.factions.knaves.daylight import Daylight, dash_length
from engine.root.factions.knaves.moves import (
    PRICES,
    Along,
    Assault,
    Dash,
    Escalate,
    Filch,
    Gift,
    Hide,
    Imprison,
    Nab,
    Parry,
    Protect,
    Ready,
    Rescue,
    Revel,
    Run,
    Sally,
    Serve,
    Skirmish,
)
from engine.root.factions.knaves.prisoners import ChoosePardoned, Jailbreak, TakePrisoners
from engine.root.factions.knaves.running import Dashing, FormParty, RunFirst, RunOn
from engine.root.factions.knaves.stash import Crafting, PayWithItem, ways_to_pay
from engine.root.factions.knaves.turn import (
    ChooseActing,
    ChooseCaptain,
    ChooseHideout,
    ProtectTheWeak,
    Return,
)
from engine.root.model.actions import Action, Attack, Craft, Done, Skip
from engine.root.model.cards import CARDS
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.knaves import advice
from tui.root.factions.knaves.panel import captain_sign
from tui.root.steps import Path, Row, Step, Verb
from tui.root.styles import colour
from tui.widgets.text import Part, line

_ACTION_WIDTH = len("Skirmish ")


class KnavesWords(FactionWords):
    verbs = {
        Ready: VerbWords(does="Choose the Captain who acts this turn.", rules="N13"),
        Run: VerbWords(
            "Move",
            "Move the Captain, with any of his Skunks. Forests need no rule.",
            "no route",
            "N14 N5 N6",
        ),
        Attack: VerbWords(
            "",
            "Battle where he stands: a warrior that you hit is taken, and you win acclaim.",
            "no target",
            "N15 N7 N8",
        ),
        Filch: VerbWords(
            "Filch item", "Take a crafted item from an enemy in his clearing.", "no item", "N16"
        ),
        Craft: VerbWords(
            "",
            "Filch: craft with the Captain as your one piece. An item scores nothing.",
            "no card",
            "N16 N52",
        ),
        Dash: VerbWords("", "Move twice, with no need to rule.", "no route", "N18"),
        Assault: VerbWords(
            "", "Battle, and take every warrior hit, while forests have room.", "no target", "N19"
        ),
        Skirmish: VerbWords(
            "", "Move from a forest and battle, ignoring the first hit.", "no target", "N20"
        ),
        Nab: VerbWords(
            "", "Battle. If hit, he escapes to a forest. If not, he may move.", "no target", "N21"
        ),
        Revel: VerbWords("", "An acclaim and a Skunk, or 2 Skunks at acclaim.", "no room", "N22"),
        Gift: VerbWords("", "An acclaim and a card, or 2 cards at acclaim.", "", "N23"),
        Serve: VerbWords("", "An acclaim, or at acclaim, craft with it.", "no use", "N24 N53"),
        Sally: VerbWords("Leave a forest", "Take any warriors out of a forest.", rules="N5 N48"),
        Hide: VerbWords("Enter a forest", "Take warriors into a forest.", rules="N5 N48"),
        Escalate: VerbWords("A hit more each", rules="N35"),
        Parry: VerbWords("A hit fewer each", rules="N42"),
        Protect: VerbWords(
            "Protect the weak",
            "Spend a card: a Skunk in a matching clearing that has acclaim.",
            "no site",
            "N27",
        ),
        Rescue: VerbWords(
            "Free Prisoners", "Those in the forests around one clearing go into it.", rules="N29"
        ),
    }
    questions = {
        ChooseCaptain: QuestionWords("N11 N12"),
        ChooseHideout: QuestionWords("N11"),
        ChooseActing: QuestionWords("N13 N25"),
        Return: QuestionWords("N13"),
        Daylight: QuestionWords("N17", END_DAYLIGHT),
        PayWithItem: QuestionWords("N17 N33 N34 N40"),
        Dashing: QuestionWords("N18", "Stop here"),
        RunOn: QuestionWords("N21 N31", "Stay"),
        RunFirst: QuestionWords("N63", "Wait"),
        CloseIn: QuestionWords("N20 N39"),
        OpenBattle: QuestionWords("N20 N39"),
        Crafting: QuestionWords("N24 N10", "Stop crafting"),
        FormParty: QuestionWords("N48", "No, Skunks go"),
        TakePrisoners: QuestionWords("N7 N46"),
        HitCaptains: QuestionWords("N6 N44 N45"),
        ChooseRemoved: QuestionWords("N44 N45", "A Skunk", starts_on_closer=True),
        Escape: QuestionWords("N21 N50"),
        RunAway: QuestionWords("N9"),
        ProtectTheWeak: QuestionWords("N27 N28", "End the turn"),
        ChoosePardoned: QuestionWords("N29"),
        Jailbreak: QuestionWords("N29 N54", "Leave them"),
    }
    listed_by_row = (Ready,)

    def picked_fields(self, move: Action) -> Sequence[str]:
        return ("forest", "seat") if isinstance(move, Imprison) else ()

    def asking_for(self, move: Action, field: str) -> str | None:
        if isinstance(move, Run) and field == "count":
            return "how many, counting him?"
        return "whose warrior?" if isinstance(move, Imprison) and field == "seat" else None

    def label(self, view: View, me: Knaves, step: Verb | Row, width: int) -> Part | None:
        match step:
            case Verb(kind) if kind is Craft and isinstance(view.question, Daylight):
                return "Filch craft"
            case Verb(kind) if kind in PRICES and ways_to_pay(me, PRICES[kind]):
                instead = "2 items" if me.acting == CHEAT else "any item"
                price = PRICES[kind] if PRICES[kind] in me.stash else instead
                is_offered = any(type(it) is kind for it in view.known.options)
                return line(
                    kind.__name__.ljust(_ACTION_WIDTH * is_offered), (price * is_offered, "$muted")
                )
            case Row("captain", captain) if captain in me.posts:
                sign = captain_sign(me, captain), colour(me.seat)
                return line(
                    sign,
                    f" {captain.capitalize()}",
                    (" fallen" * (not me.posts[captain]), "$muted"),
                )
            case Row("count", count) if isinstance(
                view.question, Daylight | Dashing | RunOn | CloseIn
            ):
                return f"With {counted(count - 1, 'Skunk')}" if count > 1 else "Alone"
        return None

    def lack(self, me: Knaves, kind: type[Action]) -> str | None:
        if kind is Protect:
            return "no Skunks" if not me.supply else "no cards" if not me.hand else None
        if not me.post:
            return "fallen"
        if not me.actions_left:
            return "no time"
        if kind in (Filch, Craft) and me.has_filched:
            return "used"
        if kind in PRICES and not ways_to_pay(me, PRICES[kind]):
            return "face down"
        if kind is Skirmish:
            return "in clearing" if me.clearing else None
        return "in forest" if not me.clearing and kind is not Revel else None

    def preview(
        self, view: View, me: Knaves, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move, question = pointed[-1], moves[0], view.question
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        if isinstance(move, Run):
            return advice.of_move(view.known, me, move)
        if not isinstance(question, Daylight):
            return None
        if isinstance(move, Attack) and move.clearing != me.clearing and not moves[1:]:
            return advice.of_battle_next_door(view.known, me, move)
        if isinstance(move, Craft) and (item := CARDS[move.card].item):
            return f"The {item} goes to your Stash, face up. A Filch scores no points for it."
        return None

    def preview_move(self, view: View, me: Knaves, move: Action) -> str | None:
        if isinstance(move, Along):
            return "He takes the place of a Skunk."
        if isinstance(move, Filch):
            return "It goes to your Stash face up, so you can use it at once."
        return advice.of_move(view.known, me, move)

    def spotlight(self, view: View, me: Knaves, row: Step) -> Sequence[int]:
        """The Captain who is pointed at, or else the one who is acting."""
        is_pointed = isinstance(row, Row) and row.field == "captain"
        post = me.posts.get(row.value) if isinstance(row, Row) and is_pointed else me.post
        return [post] if post and isinstance(post, int) else ()

    def battle_note(self, known: State, me: Knaves, attack: Attack) -> str:
        return advice.spoils(known, me, attack)


def _of_verb(view: View, me: Knaves, kind: type[Action]) -> str | None:
    match view.question:
        case Daylight() if kind is Done and not me.has_score:
            return "He retires."
        case Daylight() if kind is Done:
            prisoners, acclaim = me.mockery()
            return f"He retires. You score {prisoners} for Prisoners and {acclaim} for acclaim."
        case Daylight() if kind is Assault and me.acting == RONIN:
            return "He may move first. Take every warrior hit, while forests have room."
        case Daylight() if kind is Dash:
            return f"Move up to {dash_length(me)} times, with no need to rule."
        case Daylight() if kind in (Revel, Gift) and not me.clearing:
            gain = "Skunk" if kind is Revel else "card"
            return f"In a forest it brings one {gain}, and no acclaim."
        case ProtectTheWeak() if kind is Done:
            return "Take it easy, and draw a card." if not me.waiting() else "Draw a card."
        case Dashing() if kind is Run:
            return "Move again, with no need to rule."
        case RunFirst() if kind is Skip:
            return "He can still move afterwards."
        case Dashing() | RunOn() if kind in (Done, Skip):
            return f"The {me.acting.capitalize()} stays where he is."
        case Crafting() if kind is Craft:
            return "Pay with acclaim in this clearing and in matching ones. Items score in full."
        case Crafting() if kind is Done:
            return "The Serve is over."
        case ChooseRemoved() if kind is Skip:
            return "It goes back to your supply."
        case Jailbreak() if kind is Skip:
            return "They stay, and go on scoring for the Knaves."
    return None


WORDS = KnavesWords()
