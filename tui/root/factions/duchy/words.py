"""The words for the Duchy's actions and questions."""

from collections.abc import Mapping, Sequence

from engine.game import Event
from engine.root.factions.duchy.assembly import MOST_DIGGERS, Assembly, ClimbOut, LiftTunnel
from engine.root.factions.duchy.board import LORD, MINISTERS, RECRUITS, TITLES, Duchy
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
from engine.root.model.actions import Action, Attack, Done, Place
from engine.root.model.cards import BIRD, SUIT, Card
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.place import open_to
from engine.words import counted, listing
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.duchy.ministers import POWERS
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

    def opening(self, view: View, me: Duchy, legal: Sequence[Event]) -> str | None:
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
                return _one_more(me, piece)
            case int(), Erect(piece, clearing, card):
                return _of_revealing(card) if not moves[1:] else _guards(me, clearing)
            case Row("card", card), Erect() | Reveal():
                return _of_revealing(card)
            case int(), Dig(clearing):
                return _of_digging(me, clearing)
            case _, Lift(clearing):
                return f"{clearing} will no longer be next to the Burrow."
            case _, Summon(minister):
                return POWERS[minister]
            case _, Sway(minister):
                return _of_swaying(view.known, me, minister)
            case _, Dismiss(minister):
                return f"You give up: {POWERS[minister]}"
        return None

    def preview_move(self, view: View, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Place) and isinstance(view.question, ChooseCorner):
            beside = listing(clearings(view.known.paths[move.clearing] & open_to(view.known, me)))
            return f"A tunnel here, and 2 warriors in each of {beside}."
        return None

    def spotlight(self, view: View, me: Duchy, row: Step) -> Sequence[int]:
        """The clearings that a card could be paired with."""
        if isinstance(view.question, RevealCards) and isinstance(row, Row):
            return clearings(me.occupied() & view.known.of_suit[SUIT[row.value]])
        return ()

    def battle_note(self, known: State, me: Duchy, attack: Attack) -> str:
        is_exposed = attack.clearing in me.crafting_sites() and me.warriors[attack.clearing] < 3
        return " Your building is at risk." * is_exposed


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


def _of_swaying(known: State, me: Duchy, minister: str) -> Part:
    if birds := birds_needed(known, me, minister):
        return f"You lose {counted(birds, 'bird')}. {POWERS[minister]}", "$gold"
    return f"Each turn: {POWERS[minister]}"


def _one_more(me: Duchy, building: str) -> str:
    if building == "market":
        return f"You will draw {me.draws() + 1} cards each Evening. It crafts, too."
    recruits = RECRUITS[len(me.sites[building]) + 1]
    return f"The Burrow will gain {recruits} warriors each Birdsong. It crafts, too."


def _guards(me: Duchy, clearing: int) -> str:
    guards = counted(me.warriors[clearing], "warrior")
    return f"You have {guards} here. Losing a building costs a minister and a card."


def _of_revealing(card: Card) -> Part:
    if SUIT[card] == BIRD:
        return "A revealed bird is discarded in Evening.", "$gold"
    return "The card comes back in Evening."


def _of_digging(me: Duchy, clearing: int) -> str:
    most = min(me.burrow, MOST_DIGGERS)
    coming = f"Up to {most} warriors come up." if most > 1 else ""
    if has(me.tunnels, clearing):
        return f"The tunnel is dug again. {coming}".strip()
    return f"{'' if me.left('tunnel') else 'You lift another tunnel. '}{coming}" or "A new tunnel."


WORDS = DuchyWords()
