"""The words for the Corvids' actions and questions, and for an enemy who exposes a plot."""

from collections.abc import Iterable, Sequence

from engine.root.factions.corvids.board import PLOT, RAID, Corvids
from engine.root.factions.corvids.exposure import ShowCard
from engine.root.factions.corvids.moves import Expose, Flip, Plot, RecruitFlock, Show, Trick
from engine.root.factions.corvids.plots import Scatter
from engine.root.factions.corvids.setup import ChooseFirstPlot, ChooseHideout, PlaceBySuit
from engine.root.factions.corvids.turn import Birdsong, Daylight, Exert
from engine.root.model.actions import Action, Attack, Done, Move, Place, Settle
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing, with_article
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.corvids import advice
from tui.root.factions.corvids.panel import CorvidsLook, wrong_guesses
from tui.root.steps import Path, Row, Step, Verb, places
from tui.root.styles import card_line
from tui.widgets.text import Part, line


class CorvidsWords(FactionWords):
    verbs = {
        Flip: VerbWords(
            "",
            "Turn up a plot beside your warrior, and score 1 for each that is then face up.",
            "none ready",
            "P14 P8 P9 P10 P11",
        ),
        RecruitFlock: VerbWords(
            "",
            "Spend a card: a warrior in every clearing of its suit. This ends Birdsong.",
            "no cards",
            "P15",
            spends_a_card=True,
        ),
        Plot: VerbWords(rules="P18 P8 P9 P10 P11"),
        Trick: VerbWords(
            "", "Swap two plots that are both face up, or both face down.", "no pair", "P19"
        ),
        Move: VerbWords("", "Take warriors along a path. You need no rule.", "no route", "P5 C26"),
        Expose: VerbWords(
            "Expose a plot",
            "Guess its type, at no action. Right: remove it for 1 point. Wrong: lose a card.",
            rules="P6 P8 P9 P10 P11",
        ),
        Show: VerbWords(rules="P6"),
    }
    questions = {
        PlaceBySuit: QuestionWords("P12"),
        ChooseHideout: QuestionWords("AS25"),
        ChooseFirstPlot: QuestionWords("P8 P9 P10 P11"),
        Birdsong: QuestionWords("P13 P4", "End Birdsong"),
        Daylight: QuestionWords("P16", END_DAYLIGHT),
        Exert: QuestionWords("P20 P21", "Draw", starts_on_closer=True),
        Scatter: QuestionWords("P30"),
        ShowCard: QuestionWords("P40"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        """The suit is asked for only if the card leaves a choice."""
        return ("card", "suit") if isinstance(move, RecruitFlock) else ()

    def starts_on(self, view: View, me: Corvids) -> Step | None:
        """With no actions left, only such rare things as a dominance card keep Daylight open."""
        return Verb(Done) if isinstance(view.question, Daylight) and not me.actions_left else None

    def asking_for(self, move: Action, field: str) -> str | None:
        match move, field:
            case RecruitFlock(), "card":
                return "spend which card?"
            case Expose(), "plot":
                return "what is your guess?"
            case Expose(), "clearing":
                return "which one?"
            case Trick(), "origin":
                return "swap which plot?"
            case Trick(), "destination":
                return "swap it with which?"
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        if isinstance(move, RecruitFlock):
            return f"Recruit with {card_line(move.card).plain}"
        return None

    def label(self, view: View, me: Corvids, step: Verb | Row, width: int) -> Part | None:
        if isinstance(step, Verb) and step.kind is Plot:
            return line("Plot", (f" for {me.plot_cost}", "$muted"))
        if isinstance(step, Row) and step.field == "plot" and view.seat == me.seat:
            spare = me.spare_plots().count(step.value)
            sign = CorvidsLook.pieces[step.value].sign, CorvidsLook.colour
            return line(sign, f" {step.value.capitalize()}", (f" ({spare} left)", "$muted"))
        return None

    def lack(self, me: Corvids, kind: type[Action]) -> str | None:
        if kind in (Plot, Move, Attack, Trick) and not me.actions_left:
            return "no actions"
        if kind is Plot:
            return "no site" if me.left(PLOT) else "none left"
        if kind in (Flip, RecruitFlock) and me.has_recruited:
            return "too late"
        return "no warriors" if kind is RecruitFlock and not me.supply else None

    def preview(
        self, view: View, me: Corvids, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move, known = pointed[-1], moves[0], view.known
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        match move:
            case Plot(_, plot) if isinstance(step, Row):
                return advice.EFFECTS[plot]
            case Plot(clearing):
                return _of_site(view, me, clearing)
            case RecruitFlock(suit) if not moves[1:]:
                return advice.of_recruiting(known, me, suit)
            case Trick(origin) if not places(pointed)[1:]:
                return f"{advice.plot_in(me, origin).capitalize()}."
            case Trick(origin, end):
                return advice.of_tricking(me, origin, end)
            case Expose(clearing, plot) if isinstance(step, Row):
                return _of_guess(me, clearing, plot)
            case Expose(clearing):
                return f"It may be {listing(map(with_article, me.suspects(clearing)), 'or')}."
            case Show():
                return "Only the Corvids see it. They keep it if you are wrong."
        return None

    def preview_move(self, view: View, me: Corvids, move: Action) -> str | None:
        if isinstance(move, Flip):
            return advice.of_flipping(view.known, me, move.clearing)
        if isinstance(move, Settle):
            return "A face-down plot of your choice starts here too."
        if isinstance(move, Place) and isinstance(view.question, PlaceBySuit):
            return f"This is your {view.known.suits[move.clearing]} clearing."
        return None

    def spotlight(self, view: View, me: Corvids, row: Step) -> Sequence[int]:
        match row, view.question:
            case Row("suit", suit), Birdsong():
                return clearings(view.known.of_suit[suit])
        return ()

    def notes(self, view: View, me: Corvids, chosen: Path, width: int) -> Iterable[Part]:
        """A wrong guess changes nothing on the map, and a small screen may not show the log."""
        guesser = view.me
        if guesser and guesser.seat == view.known.current != me.seat and not chosen:
            return wrong_guesses(me, guesser.occupied())
        return ()

    def defence_note(self, known: State, me: Corvids, attack: Attack) -> str:
        if attack.clearing in me.sites[PLOT]:
            return " Their face-down plot adds a hit."
        return " Removing their raid sets it off." * (attack.clearing in me.sites[RAID])


def _of_verb(view: View, me: Corvids, kind: type[Action]) -> str | None:
    if kind is Plot:
        cost = counted(me.plot_cost, "warrior")
        return f"Remove {cost} from a clearing, and put a plot there face down."
    if kind is Done and isinstance(view.question, Exert):
        return f"Draw {counted(me.draws(), 'card')}, and keep 5 at most."
    if kind is Done and isinstance(view.question, Daylight):
        return f"Go on to Evening, and draw {counted(me.draws(), 'card')} or act once more."
    if kind is Done and isinstance(view.question, Birdsong):
        return "Go on to Daylight, and its three actions."
    return None


def _of_site(view: View, me: Corvids, clearing: int) -> str:
    if isinstance(view.question, ChooseFirstPlot):
        return "Only you will know which plot it is."
    if left := me.warriors[clearing] - me.plot_cost:
        return f"That leaves {counted(left, 'warrior')} here, to guard it and flip it."
    return "That leaves no warrior here, and it takes one to flip a plot."


def _of_guess(me: Corvids, clearing: int, plot: str) -> Part:
    if plot not in me.suspects(clearing):
        return f"It cannot be {with_article(plot)}: you would lose a card.", "$red"
    return "If you are right, you remove it and score 1. If not, the Corvids take a card."


WORDS = CorvidsWords()
