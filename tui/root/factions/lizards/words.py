"""The words for the Cult's actions and questions."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import Event
from engine.root.factions.lizards.board import EXTRA_DRAWS, GARDEN, POINTS, Lizards
from engine.root.factions.lizards.conspiracies import COST, BattleOnArrival, Conspire, cost
from engine.root.factions.lizards.moves import (
    BuildGarden,
    Convert,
    Outcast,
    RecruitCultist,
    Sacrifice,
    Sanctify,
    Score,
    ScoreAs,
)
from engine.root.factions.lizards.rituals import Rituals
from engine.root.factions.lizards.turn import ChooseCorner, ChooseOutcast, EveningCraft
from engine.root.model.actions import Action, Attack, Craft, Done, Move, Place, Skip
from engine.root.model.cards import BIRD, SUIT, Card, Suit
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.place import open_to
from engine.root.rules.suited import ChooseSuited, suited_pieces
from engine.words import counted, listing, seat_title
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.steps import Path, Row, Step, Verb
from tui.root.styles import card_line
from tui.widgets.text import Part, line

_CONSPIRACIES: dict[type[Action], tuple[str, str]] = {
    Move: ("Crusade: move", "move out of a {} clearing, and battle on arrival if you like"),
    Attack: ("Crusade: battle", "battle in a {} clearing"),
    Convert: ("Convert", "an enemy warrior in a {} clearing gives way to yours"),
    Sanctify: ("Sanctify", "an enemy building in a {} clearing gives way to a garden"),
}
"""A Crusade is the shared move and battle, which keep their own words when a card grants them."""


class LizardsWords(FactionWords):
    verbs = {
        Outcast: VerbWords(rules="L11"),
        Convert: VerbWords(rules="L15"),
        Sanctify: VerbWords(rules="L15"),
        BuildGarden: VerbWords(
            "",
            "Reveal a card: a garden in a matching clearing that you rule.",
            "no site",
            "L16 L7",
        ),
        RecruitCultist: VerbWords(
            "", "Reveal a card: a warrior in any matching clearing.", "no place", "L17"
        ),
        Score: VerbWords(
            "", "Spend a card to score your gardens of its suit, once a turn.", "no garden", "L18"
        ),
        ScoreAs: VerbWords(
            "Score another suit", "Spend a card as another suit, to score its gardens.", rules="L18"
        ),
        Sacrifice: VerbWords(
            "", "Reveal a bird: an acolyte, to pay for conspiracies in Birdsong.", "no bird", "L19"
        ),
    }
    questions = {
        ChooseCorner: QuestionWords("L10"),
        ChooseOutcast: QuestionWords("L12"),
        Conspire: QuestionWords("L14 L15", "End Birdsong"),
        BattleOnArrival: QuestionWords("L15", "No battle"),
        Rituals: QuestionWords("L5", END_DAYLIGHT),
        EveningCraft: QuestionWords("L4", "End the turn"),
    }

    def picked_fields(self, move: Action) -> Sequence[str]:
        """The card comes first: a lone one is skipped, and Enter on the map ends the ritual."""
        return ("card", "clearing") if isinstance(move, BuildGarden | RecruitCultist) else ()

    def opening(self, view: View, me: Lizards, legal: Sequence[Event]) -> str | None:
        if isinstance(view.question, Rituals):
            return f"Daylight: {counted(len(me.hand), 'card')} left for rituals."
        if isinstance(view.question, Conspire):
            acolytes = counted(me.acolytes, "acolyte")
            return f"Birdsong: conspire in {me.outcast} clearings, with {acolytes}?"
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        match move, field:
            case Convert(), "seat":
                return "whose warrior?"
            case Score(), "card":
                return "spend which card?"
            case BuildGarden() | RecruitCultist() | Sacrifice(), "card":
                return "reveal which card?"
        return None

    def so_far(self, move: Action, row: Row) -> str | None:
        match move:
            case BuildGarden(_, card):
                return f"Build with {card_line(card).plain}"
            case RecruitCultist(_, card):
                return f"Recruit with {card_line(card).plain}"
        return None

    def label(self, view: View, me: Lizards, step: Verb | Row, width: int) -> Part | None:
        if isinstance(view.question, Conspire) and isinstance(step, Verb) and step.kind in COST:
            return line(_CONSPIRACIES[step.kind][0], (f" ({cost(me, step.kind)})", "$muted"))
        return None

    def lack(self, me: Lizards, kind: type[Action]) -> str | None:
        suits = {SUIT[card] for card in me.hand} - {BIRD}
        if kind in COST:
            if me.acolytes < cost(me, kind):
                return "too few"
            is_out_of_gardens = kind is Sanctify and me.outcast and not me.left(GARDEN[me.outcast])
            return "no garden" if is_out_of_gardens else None if kind is Move else "no target"
        if kind in (RecruitCultist, Sacrifice) and not me.supply:
            return "no warriors"
        if kind in (BuildGarden, RecruitCultist, Score) and not suits:
            return "only birds" if me.hand else "no cards"
        return "scored" if kind is Score and not suits.isdisjoint(me.scored) else None

    def preview(
        self, view: View, me: Lizards, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        step, move = pointed[-1], moves[0]
        if isinstance(step, Verb):
            return _of_verb(view, me, step.kind)
        match move:
            case BuildGarden() | RecruitCultist() if isinstance(step, Row):
                places = sorted(getattr(it, "clearing", 0) for it in moves)
                sites = f"any of {len(places)} clearings" if places[8:] else listing(places, "or")
                piece = "garden" if isinstance(move, BuildGarden) else "warrior"
                return f"A {piece} in {sites}. The card comes back in Evening."
            case Convert() if moves[1:]:
                owners = (seat_title(it.seat) for it in moves if isinstance(it, Convert))
                return f"A warrior of the {listing(owners, 'or')}."
            case Sanctify() if moves[1:]:
                buildings = (it.piece for it in moves if isinstance(it, Sanctify))
                return f"The {listing(buildings, 'or')} can become your garden."
            case Score(card):
                return _of_scoring(me, card)
            case Sacrifice():
                acolytes = counted(me.acolytes + 1, "acolyte")
                return f"You will have {acolytes}. The card comes back in Evening."
            case Outcast(suit):
                sites = listing(clearings(view.known.of_suit[suit]))
                return f"You conspire in {sites}, and craft with {suit} gardens."
        return None

    def preview_move(self, view: View, me: Lizards, move: Action) -> str | None:
        known = view.known
        match move:
            case Place(garden, corner) if isinstance(view.question, ChooseCorner):
                beside = listing(clearings(known.paths[corner] & open_to(known, me)))
                return f"A {garden.replace('_', ' ')} here, and a warrior in each of {beside}."
            case Place(garden) if isinstance(view.question, ChooseSuited):
                return _one_more_garden(me, me.stocks[garden].suit)
            case BuildGarden(clearing):
                first, *others = (me.stocks[it].suit for it in suited_pieces(known, me, clearing))
                if others:
                    return f"Next, pick a {listing((first, *others), 'or')} garden."
                return _one_more_garden(me, first)
            case RecruitCultist(clearing):
                return _one_more_warrior(known.copy(), me, clearing)
            case Convert(clearing, seat):
                after = known.copy()
                after.lift(after.players[seat], WARRIOR, clearing)
                return _one_more_warrior(after, me, clearing)
            case Sanctify() if me.outcast:
                return f"You will rule. {_one_more_garden(me, me.outcast)}"
        return None

    def spotlight(self, view: View, me: Lizards, row: Step) -> Sequence[int]:
        match row, view.question:
            case Row("suit", suit), ChooseOutcast():
                return clearings(view.known.of_suit[suit])
            case Verb(kind), Conspire() if kind in COST and me.outcast:
                return clearings(view.known.of_suit[me.outcast])
        return ()

    def battle_note(self, known: State, me: Lizards, attack: Attack) -> str:
        return " Attackers make no acolytes."


def _of_verb(view: View, me: Lizards, kind: type[Action]) -> Part | None:
    match view.question:
        case Conspire() if kind in COST:
            does = _CONSPIRACIES[kind][1].format(me.outcast)
            return f"{counted(cost(me, kind), 'acolyte')}: {does}."
        case Conspire() if kind is Done:
            return "Go on to the rituals. Acolytes keep for later turns."
        case BattleOnArrival() if kind is Skip:
            return "The Crusade ends with its move."
        case Rituals() if kind is Done:
            return f"Go on to Evening: craft, and draw {counted(me.draws(), 'card')}."
        case EveningCraft() if kind is Craft:
            return f"Only gardens of the Outcast craft: you have {len(me.crafters(view.known))}."
        case EveningCraft() if kind is Done:
            return f"Draw {counted(me.draws(), 'card')}, and keep 5 at most."
    return None


def _of_scoring(me: Lizards, card: Card) -> str:
    outcast, is_hated = replace(me, lost_souls=(*me.lost_souls, card)).next_outcast()
    return f"The next Outcast would be {outcast}{', Hated' * is_hated}."


def _one_more_garden(me: Lizards, suit: Suit) -> str:
    count = me.gardens(suit) + 1
    if not POINTS[count]:
        return f"Your first {suit} garden: it takes two to score."
    draw = ", and draw one more card" * (EXTRA_DRAWS[count] > EXTRA_DRAWS[count - 1])
    return f"With {count} {suit} gardens you can score {POINTS[count]}{draw}."


def _one_more_warrior(scratch: State, me: Lizards, clearing: int) -> str:
    mine = scratch.players[me.seat]
    scratch.shift_warriors(mine, clearing, 1)
    ruler = scratch.rulers[clearing]
    rival = f"{seat_title(ruler)} rules" if ruler else "nobody rules"
    rule = "you rule" if ruler == me.seat else rival
    room = ", with a free slot" * (ruler == me.seat and scratch.free_slots[clearing] > 0)
    return f"Then you have {mine.warriors[clearing]} here, and {rule}{room}."


WORDS = LizardsWords()
