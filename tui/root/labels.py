"""The words of a choice: the question, its rows, what an action lacks, and the rules for them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Event
from engine.root.landmarks.ferry import Crossing, Sail
from engine.root.maps.closed_paths import Open
from engine.root.model import actions
from engine.root.model.actions import Action, Done, Move, Skip, verb_of
from engine.root.model.player import Player
from engine.root.model.view import View
from engine.root.notation import one_piece
from engine.root.rules import (
    advanced_setup,
    battle,
    craft,
    hands,
    helpers,
    homeland,
    remove,
    suited,
)
from engine.words import counted, seat_title
from tui.root import styles
from tui.root.annex import place_name
from tui.root.decks import DECK_WORDS
from tui.root.faction_words import FactionWords, QuestionWords, VerbWords
from tui.root.factions import words_of
from tui.root.landmarks.words import landmark_words
from tui.root.steps import Path, Row, Verb, places
from tui.widgets.text import Part

CLOSERS = (Done, Skip)

_VERBS: dict[type[Action], VerbWords] = {
    actions.Craft: VerbWords(
        "",
        "Pay for a card with crafting pieces in clearings of the suits that it costs.",
        "no card fits",
        "C46 C47 C48 C49",
    ),
    Move: VerbWords(
        "", "Take warriors along a path. You must rule one end of it.", "no route", "C26 C25"
    ),
    actions.Attack: VerbWords(
        "",
        "Roll for hits in a clearing. Each building or token removed scores 1.",
        "no target",
        "C28 C34 C35 C38 C39",
    ),
    actions.Build: VerbWords(
        "", "Put a building in a free slot of a clearing that you rule.", "no site"
    ),
    actions.Recruit: VerbWords("", "Bring a warrior from your supply onto the map.", "no place"),
    actions.Dominate: VerbWords(
        "Play dominance", "Give up scoring for good, for another way to win.", rules="C56 C57 C61"
    ),
    actions.Claim: VerbWords(
        "Take dominance",
        "Spend a matching card to take a dominance card from beside the map.",
        rules="C60",
    ),
    actions.Hit: VerbWords("Take a hit", "One of their warriors falls in your place."),
    actions.Settle: VerbWords(rules="AS14 AS15"),
    actions.Activate: VerbWords(rules="C46"),
    actions.Spend: VerbWords(spends_a_card=True),
    Open: VerbWords(
        "Open a path",
        "Spend any card to open a closed path, and score 1. It takes no action.",
        rules="MM3 MM1",
        spends_a_card=True,
    ),
    Sail: VerbWords("Take the ferry", rules="ML3 ML5"),
}
_QUESTIONS: dict[type, QuestionWords] = {
    advanced_setup.KeepThree: QuestionWords("AS8"),
    homeland.PlaceTheRest: QuestionWords("AS17"),
    battle.LayAmbush: QuestionWords("C29 C31", "No ambush"),
    battle.FoilAmbush: QuestionWords("C30 C31 C32", "Take the hits"),
    battle.OrderSides: QuestionWords("C36"),
    Crossing: QuestionWords("ML10", "Leave it"),
    helpers.HitHelpers: QuestionWords("T9 F36"),
    craft.MatchIcons: QuestionWords("C46"),
    suited.ChooseSuited: QuestionWords("LM19", has_site=True),
    hands.HandLimit: QuestionWords("C21"),
    hands.Pay: QuestionWords("C42"),
    remove.LosePieces: QuestionWords("C39 C51"),
    remove.OrderOwners: QuestionWords("C40"),
    remove.OrderTriggers: QuestionWords("C40"),
}
_ASKING_FOR = {
    "origin": "from where?",
    "destination": "to where?",
    "clearing": "where?",
    "place": "where?",
    "count": "how many warriors?",
    "piece": "which building?",
    "seat": "which faction?",
    "attacker": "who attacks?",
    "defender": "who defends?",
}


class Speaker(NamedTuple):
    """The faction or deck whose words put a choice. It need not be the one that makes it."""

    words: FactionWords
    player: Player


def own_words(view: View) -> FactionWords:
    assert view.seat
    return words_of(view.seat)


def speaker(view: View, *kinds: type[Action]) -> Speaker:
    """Whoever knows the question; or else one of these verbs, unless that is everybody's.

    The deck speaks for the seat that is asked: of its own verbs, and else last of all.
    """
    assert view.me
    for words in landmark_words(view.known):
        if type(view.question) in words.questions or (kinds and set(kinds) <= set(words.verbs)):
            return Speaker(words, view.me)
    deck = Speaker(deck_words(view), view.me)
    if kinds and all(kind in view.known.deck_type.events for kind in kinds):
        return deck
    players = (view.me, *view.known.others(view.me))
    speakers = [Speaker(words_of(it.seat), it) for it in players]
    special = {kind for kind in kinds if kind not in _VERBS}
    if deck_asks(view):
        special -= deck.words.verbs.keys()
    by_question = (it for it in speakers if type(view.question) in it.words.questions)
    by_verb = (it for it in speakers if not special.isdisjoint(it.words.verbs))
    if all(kind.is_free for kind in kinds) and (offerer := next(by_verb, None)):
        return offerer  # a free action may be a rival's, in the midst of the seat's own menu
    return next(by_question, None) or next(by_verb, deck if deck_asks(view) else speakers[0])


def deck_words(view: View) -> FactionWords:
    return DECK_WORDS[view.known.deck_type.name]


def deck_asks(view: View) -> bool:
    return type(view.question) in deck_words(view).questions


def verb_words(view: View, kind: type[Action]) -> VerbWords:
    """The seat's own words, then the shared ones, then a rival's, who may put a question to it.

    A card's move or battle is free, so the seat's own words, which give a price, do not lead.
    """
    leading = deck_words(view) if deck_asks(view) else own_words(view)
    tables = (leading.verbs, _VERBS, *(it.verbs for it in _everybody(view)))
    return next((table[kind] for table in tables if kind in table), VerbWords())


def question_words(view: View) -> QuestionWords:
    tables, kind = (_QUESTIONS, *(it.questions for it in _everybody(view))), type(view.question)
    return next((table[kind] for table in tables if kind in table), QuestionWords())


def _everybody(view: View) -> Iterator[FactionWords]:
    yield from map(words_of, view.known.players)
    yield deck_words(view)
    yield from landmark_words(view.known)


def cited(view: View, kind: type[Action]) -> list[str]:
    """The rules for the action under the cursor, then those for the question."""
    return f"{verb_words(view, kind).rules} {question_words(view).rules}".split()


def opening(view: View, legal: Sequence[Event]) -> str:
    words, player = speaker(view, *{type(it) for it in legal if isinstance(it, Action)})
    return words.opening(view, player, legal) or view.prompt or ""


def asking_for(view: View, move: Action, field: str) -> str:
    own = speaker(view, type(move)).words.asking_for(move, field)
    return own or _ASKING_FOR.get(field, f"which {_spaced(field)}?")


def _spaced(name: object) -> str:
    return str(name).replace("_", " ")


def so_far(view: View, move: Action, chosen: Path) -> str:
    """The part of a move that has been picked, such as `Build a sawmill` or `March from 1 to 5`."""
    first = chosen[0]
    kind = first.kind if isinstance(first, Verb) else type(move)
    words = verb_label(view, kind)
    for step in chosen:
        match step:
            case Row() if own := speaker(view, kind).words.so_far(move, step):
                words = own
            case Row("piece", piece):
                words += f" {one_piece(piece)}"
            case Row("seat" | "attacker", seat):
                words += f" the {seat_title(seat)}"
            case Row("defender", seat):
                words += f" against the {seat_title(seat)}"
    where = " to ".join(place_name(view.known, it) for it in places(chosen) if isinstance(it, int))
    way = "from" if hasattr(move, "origin") else "to" if move.arrival() else "in"
    return f"{words} {way} {where}" if where else words


def verb_label(view: View, kind: type[Action]) -> str:
    if kind in CLOSERS:
        return question_words(view).closer or ("Go on" if kind is Done else "No")
    return verb_words(view, kind).label or _spaced(verb_of(kind)).capitalize()


def label(view: View, kind: type[Action], step: Verb | Row, width: int) -> Part:
    """Of a step towards a move of this kind."""
    words, player = speaker(view, kind)
    if own := words.label(view, player, step, width):
        return own
    match step:
        case Verb():
            return verb_label(view, kind)
        case Row("card", card):
            return styles.card_line(card, width)
        case Row("seat" | "attacker" | "defender", seat):
            return styles.name(seat)
        case Row("suit", suit):
            return styles.suit_name(suit)
        case Row("count", count):
            return counted(count, "warrior")
        case Row("trigger", (name, clearing)):
            return f"{name.capitalize()} in {clearing}"
    return words.row_label(step, width) or _spaced(step.value).capitalize()


def lack(view: View, kind: type[Action]) -> str:
    """Why an action is out, in two or three words."""
    words, player = speaker(view, kind)
    return words.lack_in(view, player, kind) or verb_words(view, kind).lack
