"""The words for the Duchy's actions and questions."""

from collections.abc import Mapping, Sequence

from engine.game import Event
from engine.root.factions.duchy.assembly import Assembly, ClimbOut, LiftTunnel
from engine.root.factions.duchy.board import LORD, MINISTERS, TITLES, Duchy
from engine.root.factions.duchy.moves import (
    Bank,
    Dig,
    Dismiss,
    Erect,
    Lift,
    RecruitMole,
    Reveal,
    Summon,
    Sway,
)
from engine.root.factions.duchy.parliament import (
    Banker,
    Command,
    Foremole,
    Mayor,
    Parliament,
    minister_fault,
)
from engine.root.factions.duchy.sway import ChooseMinister, RevealCards, birds_needed, paired
from engine.root.factions.duchy.turn import (
    ChooseCorner,
    ChooseDuchyHomeland,
    EveningCraft,
    PriceOfFailure,
)
from engine.root.model.actions import Action, Attack, Done, Move, Place, Settle, as_plain
from engine.root.model.cards import BIRD, SUIT
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.duchy import advice
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part, first_fit, line


class DuchyWords(FactionWords):
    verbs = {
        Erect: VerbWords(
            "",
            "Reveal a card: a citadel or market in a matching clearing that you rule.",
            "no site",
            "D2 D7",
        ),
        RecruitMole: VerbWords("", "Place a warrior in the Burrow.", "no warriors", "D6"),
        Move: VerbWords(
            "",
            "Take warriors through a tunnel, or along a path if you rule one end of it.",
            "no route",
            "C26 D26 D30",
        ),
        Dig: VerbWords(
            "",
            "Spend a card: a tunnel in a matching clearing, and up to 4 warriors come up.",
            "no site",
            "D8 D24",
            spends_a_card=True,
        ),
        Summon: VerbWords(rules="D4"),
        Bank: VerbWords(spends_a_card=True),
        Sway: VerbWords(rules="D3 D4"),
    }
    questions = {
        ChooseCorner: QuestionWords("D9"),
        ChooseDuchyHomeland: QuestionWords("AS24"),
        Assembly: QuestionWords("D11 D6", "End the Assembly"),
        LiftTunnel: QuestionWords("D8"),
        ClimbOut: QuestionWords("D11"),
        Parliament: QuestionWords("D12", "End Parliament"),
        Foremole: QuestionWords("D4"),
        Command: QuestionWords("D4 D32", "Stop at one"),
        Banker: QuestionWords("D4 D31", "Keep the rest", starts_on_closer=True),
        Mayor: QuestionWords("D20"),
        ChooseMinister: QuestionWords("D13 D18", END_DAYLIGHT),
        RevealCards: QuestionWords("D13 D18 D14"),
        EveningCraft: QuestionWords("D5", "End the turn"),
        PriceOfFailure: QuestionWords("D7 D21"),
    }
    listed_by_row = (Summon, Sway)

    def standing_rows(self, view: View, me: Duchy) -> Mapping[Step, str]:
        """Each minister keeps its number all through Parliament."""
        if not isinstance(view.question, Parliament):
            return {}
        faults = {it: minister_fault(view.known, me, it) for it in me.ministers}
        return {Row("minister", minister): why or "" for minister, why in faults.items()}

    def starts_on(self, view: View, me: Duchy) -> Step | None:
        """Never on a free action, such as taking a dominance card, when that is all there is."""
        is_idle = all(it.is_free or isinstance(it, Done) for it in view.known.options)
        return Verb(Done) if is_idle and type(view.question) in self.questions else None

    def opening(self, view: View, me: Duchy, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, Command):
            return _of_command(view.question, legal)
        if not isinstance(view.question, ChooseMinister) or me.has_swayed:
            return None
        usable = paired(view.known, me, me.hand)
        can_sway = any(isinstance(move, Sway) for move in legal)
        lead = "Sway a minister?" if can_sway else "No minister is in reach."
        return f"{lead} Your pieces match {counted(usable, 'card')}."

    def asking_for(self, move: Action, field: str) -> str | None:
        if field == "card" and isinstance(move, Erect | Dig):
            return f"{'spend' if isinstance(move, Dig) else 'reveal'} which card?"
        return None

    def label(self, view: View, me: Duchy, step: Verb | Row, width: int) -> Part | None:
        if not (isinstance(step, Row) and step.field == "minister"):
            return None
        minister, rank, note = step.value, MINISTERS[step.value], ""
        if isinstance(view.question, ChooseMinister):
            note = f" {rank.cards} cards +{rank.points}"
            return line(f"{minister.capitalize():<9}", (note, "$muted"))
        if isinstance(view.question, Parliament):
            points = f" +{me.points_from(minister)}" if rank == LORD else ""
            note = " done" if minister in me.acted else points
        names = TITLES[minister], minister.capitalize()
        return first_fit(width, *(line(name, (note, "$muted")) for name in names))

    def lack(self, me: Duchy, kind: type[Action]) -> str | None:
        if kind is Dig and not me.burrow:
            return "Burrow empty"
        return "no cards" if kind in (Erect, Dig) and not me.hand else None

    def preview(self, view: View, me: Duchy, pointed: Path, moves: Sequence[Action]) -> Part | None:
        step, move = pointed[-1], moves[0]
        match step, move:
            case Verb(), Done():
                return _after_closing(view, me)
            case Verb(), RecruitMole():
                return f"The Burrow will hold {me.burrow + 1}."
            case Row("piece", piece), Erect():
                return advice.of_building(me, piece)
            case int(), Erect(_, clearing):
                return _guards(me, clearing)
            case Row("card", card), Erect() | Reveal():
                return _gold_if(SUIT[card] == BIRD, advice.of_revealing(card))
            case int() | Row(), Dig(clearing):
                return advice.of_digging(me, clearing)
            case _, Lift(clearing):
                return f"{clearing} will no longer be next to the Burrow."
            case _, Summon(minister):
                return advice.POWERS[minister]
            case _, Sway(minister):
                birds = birds_needed(view.known, me, minister)
                return _gold_if(birds > 0, advice.of_swaying(view.known, me, minister))
            case _, Dismiss(minister):
                return advice.of_dismissing(minister)
        return None

    def preview_move(self, view: View, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Place) and isinstance(view.question, ChooseCorner):
            return advice.of_corner(view.known, me, move.clearing)
        if isinstance(move, Settle):
            return advice.of_homeland(view.known, me, move.clearing)
        return None

    def spotlight(self, view: View, me: Duchy, row: Step) -> Sequence[int]:
        """The clearings that a card could be paired with."""
        if isinstance(view.question, RevealCards) and isinstance(row, Row):
            return clearings(me.occupied() & view.known.of_suit[SUIT[row.value]])
        return ()

    def battle_note(self, known: State, me: Duchy, attack: Attack) -> str:
        is_exposed = attack.clearing in me.crafting_sites() and me.warriors[attack.clearing] < 3
        return " Your building is at risk." * is_exposed

    def defence_note(self, known: State, me: Duchy, attack: Attack) -> str:
        has_much_to_lose = attack.clearing in me.crafting_sites() and bool(me.ministers)
        return " Losing a building costs them a minister." * has_much_to_lose


def _of_command(command: Command, legal: Sequence[Event]) -> str | None:
    """With only one kind of choice, the cursor starts on the map."""
    kinds = {type(as_plain(it)) for it in legal if isinstance(it, Action)}
    if kinds == {Move}:
        return f"{TITLES[command.minister]}: move from where?"
    return f"{TITLES[command.minister]}: battle where?" if kinds == {Attack} else None


def _after_closing(view: View, me: Duchy) -> str | None:
    draws = counted(me.draws(), "card")
    match view.question:
        case Assembly():
            return f"Go on to {'Parliament' if me.ministers else 'Sway'}."
        case Parliament():
            return "Go on to Sway."
        case ChooseMinister():
            return f"Go on to Evening: craft, and draw {draws}."
        case EveningCraft():
            return f"Draw {draws}, and keep 5 at most."
        case Command():
            return "The Brigadier is done for this turn."
        case Banker():
            return "The Banker is done for this turn."
    return None


def _gold_if(loses_a_bird: bool, said: str) -> Part:
    return (said, "$gold") if loses_a_bird else said


def _guards(me: Duchy, clearing: int) -> str:
    guards = counted(me.warriors[clearing], "warrior")
    return f"You have {guards} here. Losing a building costs a minister and a card."


WORDS = DuchyWords()
