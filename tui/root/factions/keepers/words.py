"""The words for the Keepers' actions and questions."""

from collections.abc import Sequence

from engine.game import Event
from engine.root.factions.keepers.birdsong import RECRUITS, STEPS, Camp, return_sites
from engine.root.factions.keepers.board import DUTIES, RETAINER, RETINUE_LIMIT, Keepers, suit_of
from engine.root.factions.keepers.daylight import ActWithRetinue, AssignCard, retinue_prompt
from engine.root.factions.keepers.evening import CROWD, GatherRetinue
from engine.root.factions.keepers.moves import (
    Assign,
    Carry,
    Decamp,
    Delve,
    Encamp,
    Gather,
    Rebury,
    Recover,
    Shift,
)
from engine.root.factions.keepers.pieces import SIDES, TYPES, Relic, relic_title, type_of, value_of
from engine.root.factions.keepers.relics import (
    CarryRelics,
    DelveAfterBattle,
    ReburyRelic,
    RecoverMore,
)
from engine.root.factions.keepers.setup import (
    ChooseCorner,
    ChooseNeighbour,
    FirstHomeland,
    SecondHomeland,
)
from engine.root.model.actions import (
    Action,
    Attack,
    Craft,
    Done,
    Lose,
    Move,
    Place,
    Recruit,
    Settle,
    Skip,
)
from engine.root.model.cards import BIRD, SUIT, Card, card_title
from engine.root.model.regions import clearings, has, region, size
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing
from tui.root.faction_aloud import tally
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.keepers import stakes
from tui.root.factions.keepers.signs import COLOUR, SIGNS
from tui.root.steps import Path, Row, Step, Verb
from tui.root.styles import card_line, suit_name
from tui.widgets.text import Part, line

_FIELDS: dict[type[Action], tuple[str, ...]] = {
    Gather: ("card", "duty"),
    Shift: ("duty", "retinue_card", "new_duty"),
}
_ASKING_FOR = {
    "face": "which side up?",
    "back": "which type beneath?",
    "forest": "from which forest?",
    "duty": "which column?",
    "new_duty": "to which column?",
    "retinue_card": "which card?",
}
_DUTY_TEXTS = {
    "move": "move from",
    "delve": "battle and then delve in",
    "recover": "move from or recover in",
}


class KeepersWords(FactionWords):
    verbs = {
        Encamp: VerbWords(
            "",
            "Turn a warrior into a waystation, to craft, recruit, recover and draw.",
            "no site",
            "K15 K3",
        ),
        Decamp: VerbWords(
            "",
            "Turn a waystation back into a warrior. It can go down again next turn.",
            "no waystation",
            "K17",
        ),
        Recruit: VerbWords(
            "",
            f"Spend a card: {RECRUITS} warriors at a waystation that it matches.",
            "no card fits",
            "K18",
        ),
        Delve: VerbWords(
            "",
            "Bring a relic out of a forest, into a clearing that you rule.",
            "no site",
            "K21 K22",
        ),
        Recover: VerbWords(
            "", "Score a relic that is at a waystation of its type.", "no relic", "K24 K6"
        ),
        Gather: VerbWords(
            "Add to Retinue",
            "Each card in the Retinue gives you an action in every Daylight.",
            "no cards",
            "K26 K4",
            spends_a_card=True,
        ),
        Shift: VerbWords(
            "Shift a card",
            "Move one card to another column, instead of adding any.",
            "not both",
            "K26",
        ),
        Assign: VerbWords(rules="K19"),
        Carry: VerbWords(rules="K9"),
        Rebury: VerbWords(rules="K10"),
    }
    questions = {
        ChooseCorner: QuestionWords("K12"),
        ChooseNeighbour: QuestionWords("K12"),
        FirstHomeland: QuestionWords("K12"),
        SecondHomeland: QuestionWords("K12"),
        Camp: QuestionWords("K16 K37", "End Birdsong"),
        ActWithRetinue: QuestionWords("K19", END_DAYLIGHT),
        AssignCard: QuestionWords("K38"),
        CarryRelics: QuestionWords("K8", "Leave behind"),
        DelveAfterBattle: QuestionWords("K28", "No delve"),
        RecoverMore: QuestionWords("K34", "Stop here"),
        GatherRetinue: QuestionWords("K45", "End the turn"),
        ReburyRelic: QuestionWords("K22"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        return _FIELDS.get(type(move), ())

    def starts_on(self, view: View, me: Keepers) -> Step | None:
        """Decamping is seldom wanted, so the cursor passes it by."""
        if not isinstance(view.question, Camp):
            return None
        offered = {type(move) for move in view.known.options}
        return Verb(next((it for it in (Encamp, Recruit) if it in offered), Done))

    def opening(self, view: View, me: Keepers, legal: Sequence[Event]) -> str | None:
        if not isinstance(view.question, ActWithRetinue):
            return None
        return retinue_prompt(me, can_craft=any(isinstance(move, Craft) for move in legal))

    def asking_for(self, move: Action, field: str) -> str | None:
        if isinstance(move, Decamp) and field != "clearing":
            return "which waystation?"
        if isinstance(move, Shift) and field == "duty":
            return "from which column?"
        return _ASKING_FOR.get(field)

    def so_far(self, move: Action, row: Row) -> str | None:
        match move, row:
            case Gather(), Row("card", card):
                return f"Add {card_title(card)} to the Retinue"
            case Shift(), Row("duty", duty):
                return f"Shift from {DUTIES[duty]}"
            case Shift(), Row("retinue_card", card):
                return f"Shift a {suit_of(card)} card"
            case Encamp(), Row("face", face):
                return f"A {face} waystation"
        return None

    def label(self, view: View, me: Keepers, step: Verb | Row, width: int) -> Part | None:
        if isinstance(view.question, ActWithRetinue) and step == Verb(Done):
            return view.question.ending(view.known, me)
        return None

    def row_label(self, row: Row, width: int) -> Part | None:
        match row:
            case Row("face", kind):
                return _signed(kind, kind.capitalize())
            case Row("back", kind):
                return _signed(kind, f"{kind.capitalize()} beneath")
            case Row("duty" | "new_duty", duty):
                return DUTIES[duty]
            case Row("retinue_card", card):
                return _retinue_line(card, width)
            case Row("piece", piece) if piece in SIDES:
                face, back = SIDES[piece]
                return line(
                    "Waystation ", (SIGNS[face], COLOUR), (f" over {SIGNS[back]}", "$muted")
                )
            case Row("relic" | "piece", relic) if type_of(relic) in TYPES:
                return _signed(type_of(relic), relic_title(relic).capitalize())
        return None

    def lack_in(self, view: View, me: Keepers, kind: type[Action]) -> str | None:
        match view.question:
            case Camp() as camp if kind in STEPS:
                return _birdsong_lack(camp, me, kind)
            case ActWithRetinue() if kind is Craft:
                return None if me.may_craft() else "too late"
            case ActWithRetinue() if not me.unused:
                return "no card"
            case GatherRetinue() if me.retinue_size() == RETINUE_LIMIT and kind is Gather:
                return "full"
        return None

    def preview(
        self, view: View, me: Keepers, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        known, step, move = view.known, pointed[-1], moves[0]
        if isinstance(view.question, ActWithRetinue) and step == Verb(Attack):
            return "Battle in a clearing that a card matches. If you then rule it, you may delve."
        if isinstance(step, Verb):
            return _of_closing(view, me) if step.kind in (Done, Skip) else None
        match move:
            case Delve() if isinstance(step, int):
                return _forests_beside(me, [it for it in moves if isinstance(it, Delve)])
            case Delve() | Recover() if moves[1:]:
                alike = [it for it in moves if isinstance(it, Delve | Recover)]
                return stakes.of_several(known, me, alike)
            case Encamp(clearing) if isinstance(step, int):
                return _of_site(known, me, clearing)
            case Encamp(_, face) if moves[1:]:
                return f"It recovers {face} relics: {_within_reach(known, me, move)}."
            case Decamp() if moves[1:]:
                return "One of the waystations here becomes a warrior."
            case Shift(duty) if isinstance(step, Row) and step.field == "duty":
                return f"Its cards: {tally(map(suit_of, me.column(duty)))}."
            case Shift() if moves[1:]:
                return "It acts in its new column from your next turn."
        return None

    def preview_move(self, view: View, me: Keepers, move: Action) -> Part | None:
        known = view.known
        match move:
            case Delve() | Recover():
                said, colour = stakes.of_one(known, me, move)
                return (said, colour) if colour else said
            case Encamp(_, face, back):
                return _of_spares(me, {face, back})
            case Decamp():
                return f"You will draw {counted(me.draws() - 1, 'card')} in Evening."
            case Recruit(clearing):
                count = me.warriors[clearing] + min(RECRUITS, me.supply)
                hungry = f" With {CROWD} or more in Evening, one is lost." * (count >= CROWD)
                return f"Then you have {count} here.{hungry}"
            case Gather(duty, card):
                return _of_duty(duty, SUIT[card])
            case Shift(_, duty, card):
                return f"{_of_duty(duty, suit_of(card))} Now you draw."
            case Carry(relic) if isinstance(question := view.question, CarryRelics):
                end, shown = question.destination, me.sides_in(question.destination)
                if any(face == type_of(relic) for face, _ in shown):
                    return f"A waystation in {end} can recover it."
                return f"No waystation in {end} shows {type_of(relic)}."
            case Assign(card):
                return f"A {suit_of(card)} card. Each acts once a turn."
            case Rebury(forest) if isinstance(question := view.question, ReburyRelic):
                ruled = size(me.ruled & region(known.map.forests[forest].clearings))
                worth = value_of(question.relic)
                return f"The Keepers rule {ruled} around it, and need {worth} to delve it safely."
            case Lose(piece) if piece in me.stocks:
                if piece in SIDES:
                    return "They score 1. You can encamp with it again."
                return "They score 2, and put it in any forest."
            case Place(_, clearing) | Settle(clearing):
                return _of_home(known, me, clearing)
        return None

    def spotlight(self, view: View, me: Keepers, row: Step) -> Sequence[int]:
        match row, view.question:
            case str(forest), _:
                return view.known.map.forests[forest].clearings
            case _, CarryRelics(origin=origin, destination=destination):
                return origin, destination
            case Verb(kind), ActWithRetinue() if kind in (Move, Attack, Delve, Recover):
                return clearings(me.area_served(view.known) & me.occupied())
        return ()

    def battle_note(self, known: State, me: Keepers, attack: Attack) -> str:
        is_ordered = bool(known.stack) and isinstance(known.stack[-1], ActWithRetinue)
        may_delve = is_ordered and bool(_relics_beside(known, me, attack.clearing))
        return " Then delve, if you rule." * may_delve

    def move_note(self, known: State, me: Keepers, move: Move) -> str:
        if me.relics_in(move.origin):
            return " Relics can come too."
        is_crowded = me.warriors[move.destination] + move.count >= CROWD
        return " Evening costs one there." * is_crowded


def _signed(kind: str, text: str) -> Part:
    return line((SIGNS[kind], COLOUR), f" {text}")


def _retinue_line(card: Card, width: int) -> Part:
    return line(suit_name(BIRD), " Retainer") if card == RETAINER else card_line(card, width)


def _birdsong_lack(camp: Camp, me: Keepers, kind: type[Action]) -> str | None:
    if camp.is_closed(kind):
        return "too late"
    if kind is Encamp:
        return None if me.spare_sides() else "none left"
    return "no waystation" if not me.camps() else None if me.supply else "no warriors"


def _of_closing(view: View, me: Keepers) -> str | None:
    match view.question:
        case Camp():
            return "Go on to Daylight: craft, and act with the Retinue."
        case ActWithRetinue() if me.duty != "recover":
            return "Cards that do not act cost nothing, and stay in the Retinue."
        case ActWithRetinue():
            return "Go on to Evening, in which you may add to the Retinue."
        case CarryRelics(origin=origin):
            is_guarded = has(me.troops, origin)
            return f"They stay in {origin}{', with no warrior to guard them' * (not is_guarded)}."
        case DelveAfterBattle() | RecoverMore():
            return "The card stays in the Retinue."
        case GatherRetinue():
            return f"Draw {counted(me.draws(), 'card')}, and keep 5 at most."
    return None


def _of_duty(duty: str, suit: str) -> str:
    where = "any" if suit == BIRD else f"a {suit}"
    return f"Every turn, you may {_DUTY_TEXTS[duty]} {where} clearing."


def _of_site(known: State, me: Keepers, clearing: int) -> str:
    """Its suit decides what a recovery there may cost."""
    suit = known.suits[clearing]
    if return_sites(known, me):
        return f"Recovering there will count the {suit} clearings that you rule."
    ruled = counted(size(me.ruled & known.suited_like(clearing)), f"{suit} clearing")
    return f"It leaves {counted(me.warriors[clearing] - 1, 'warrior')} on guard. You rule {ruled}."


def _of_home(known: State, me: Keepers, clearing: int) -> str:
    near = _relics_beside(known, me, clearing)
    return f"In the forests beside it: {tally(sorted(map(type_of, near)))}."


def _relics_beside(known: State, me: Keepers, clearing: int) -> list[Relic]:
    return [it for forest, it in me.forests if clearing in known.map.forests[forest].clearings]


def _within_reach(known: State, me: Keepers, move: Encamp) -> str:
    here = [it for it in me.pieces_in(move.clearing) if it not in SIDES]
    near = _relics_beside(known, me, move.clearing)
    counts = (sum(type_of(it) == move.face for it in relics) for relics in (here, near))
    return "{} here, and {} in the forests beside it".format(*(it or "none" for it in counts))


def _of_spares(me: Keepers, used: set[str]) -> str:
    """The type beneath matters only for what the other waystations can then show."""
    faces = {face for face, back in me.spare_sides() if {face, back} != used}
    if not faces:
        return "It is your last waystation."
    return f"Your next can show {listing((it for it in TYPES if it in faces), 'or')}."


def _forests_beside(me: Keepers, moves: Sequence[Delve]) -> str:
    forests = dict.fromkeys(move.forest for move in moves)
    relics = sum(len(me.in_forest(forest)) for forest in forests)
    return f"{counted(relics, 'relic')} within reach, in {counted(len(forests), 'forest')}."


WORDS = KeepersWords()
