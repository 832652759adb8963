"""One for Sorrow's deck in sentences, for line mode."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.sorrow import abilities
from engine.sorrow.cards import CardSet
from engine.sorrow.deck import ALIVE, CURSED, DESTROYED, MAGPIES, SPECTRE, TREES, Card, Magpie
from engine.sorrow.events import Fly, Move, Use, spell
from engine.sorrow.preview import as_state, preview, runs
from engine.sorrow.turn import top_choice
from engine.sorrow.view import View
from engine.words import counted, listing
from tui.aloud import Aloud, Subject, spans

_HOW_TO_PLAY = (
    "Put the thirteen Magpies in order, all face up, each beneath the next number up.",
    "The run may start anywhere, and 13 goes beneath 1. Trees and the Spectre do not break it.",
    "Moves name places in the deck. The top card is at place 0.",
    "Each turn the top Magpie turns face up. If it has an ability, type use with places, or skip.",
    "Then pick a Fly number from the top two cards. Type fly 3, and three cards go under the deck.",
    "If an ability brings a new card to the top, a new turn starts, with no Fly.",
    "When the Spectre flies, it curses the nearest living Tree. Two curses destroy a Tree.",
    "Magpie 1 also curses, if it comes to the top already face up.",
    "You lose if a curse finds no living Tree, or if Magpie 13 comes to the top already face up.",
    "Stars are your score. A Magpie that acts is used, and loses its star.",
    "It gets the star back when it next comes to the top and does not act.",
    "This is a house edition. Unless you play with a card file, the names, the stars, most Fly "
    "numbers and abilities 8 to 12 are ours.",
)
_TEXTS: dict[Card, str] = {
    ALIVE: "Two curses destroy it.",
    CURSED: "One more curse destroys it.",
    DESTROYED: "Curses pass it by.",
    SPECTRE: "When it flies, it curses the nearest living Tree.",
}
_COOLDOWN = " It has a cooldown: once used, it cannot act on its next visit to the top."


class SorrowAloud(Aloud[View]):
    examples = "look top, look place 5, look magpie 12, look spectre or look trees"
    verbs = ("use", "skip", "fly")

    def how_to_play(self, view: View) -> Sequence[str]:
        return _HOW_TO_PLAY

    def position(self, view: View) -> list[list[str]]:
        return [[*_overview(view), *_deck(view)]]

    def result(self, view: View) -> Iterator[str]:
        if view.score is not None:
            yield f"Your score is {view.score}. Your rank is {view.rank}."

    def subjects(self, view: View) -> Iterator[Subject]:
        cards, deck = view.cards, view.deck
        ends = {0: ["top", "top card"], len(deck) - 1: ["bottom", "bottom card"]}
        for place, card in enumerate(deck):
            lines = [f"Place {place}: {_name(cards, card)}.", _text(cards, card)]
            yield Subject([f"place {place}", str(place), *ends.get(place, ())], lines)
        for number in MAGPIES:
            name = cards.of(Magpie(number)).name
            yield Subject([f"magpie {number}", str(number), name], _magpie(view, number))
        spectre = f"The Spectre is at place {deck.index(SPECTRE)}."
        yield Subject(["spectre"], [spectre, _text(cards, SPECTRE)])
        trees = [
            f"Place {place}: {_name(cards, card)}. {_text(cards, card)}"
            for place, card in enumerate(deck)
            if card in TREES
        ]
        yield Subject(["trees", "forest"], trees)
        yield Subject(["deck", "cards"], list(_deck(view)))
        yield Subject(["stars", "score", "ranks"], list(_score(view)))

    def outline(self, view: View, moves: Sequence[Move]) -> str:
        if isinstance(moves[0], Fly):
            counts = listing(sorted({it.count for it in moves if isinstance(it, Fly)}), "or")
            if not view.may_reorder:
                return f"Type fly and a number: {counts}."
            return (
                f"Type fly and a number: {counts}. To reorder the cards that fly, add their "
                f"places in the new order, as in {spell(moves[-1])}."
            )
        return f"Type use and {_picks(view, moves)}, as in {spell(moves[0])}."

    def outlook(self, view: View, move: Move) -> str:
        after = preview(view, move)
        if after.wins:
            return "This wins the game."
        said = [curse.sentence() for curse in after.curses]
        if after.new_turn:
            said.insert(0, f"Next on top: {_name(view.cards, view.deck[after.sources[0]])}.")
        return " ".join(said)

    def cue(self, view: View) -> Iterator[str]:
        top = view.deck[0]
        if isinstance(top, Magpie) and (view.phase == "ability" or view.may_reorder):
            yield f"{view.cards.of(top).name}: {view.cards.of(top).text}"


def _name(cards: CardSet, card: Card) -> str:
    if not isinstance(card, Magpie):
        return "the Spectre" if card == SPECTRE else f"{card} Tree"
    if not card.seen:
        return "unseen Magpie"
    return f"Magpie {cards.title(card)}" + ", face down" * (not card.up) + ", used" * card.used


def _text(cards: CardSet, card: Card) -> str:
    """What is printed on a card."""
    if not isinstance(card, Magpie):
        stars = "" if card == SPECTRE else f" {counted(cards.stars(card), 'star')}."
        return f"{_TEXTS[card]} Fly {listing(cards.fly_numbers(card), 'or')}.{stars}"
    if not card.number:
        return "It has never been face up."
    values = cards.of(card)
    house = " This ability is a house value." * (values.source == "house")
    printed = f"Fly {values.fly}. {counted(values.stars, 'star')}."
    return f"{values.text}{_COOLDOWN * values.cooldown} {printed}{house}"


def _magpie(view: View, number: int) -> list[str]:
    text = _text(view.cards, Magpie(number))
    for place, card in enumerate(view.deck):
        if isinstance(card, Magpie) and card.number == number:
            return [f"{_name(view.cards, card)}, is at place {place}.", text]
    return [f"Magpie {view.cards.title(Magpie(number))} has not been seen yet.", text]


def _overview(view: View) -> Iterator[str]:
    deck = view.deck
    face_up = sum(isinstance(card, Magpie) and card.up for card in deck)
    forest = Counter(deck)
    trees = listing(f"{forest[tree]} {tree}" for tree in TREES if forest[tree])
    yield f"Magpies face up: {face_up} of {len(MAGPIES)}. Trees: {trees}. Stars: {view.stars}."
    for run in runs(deck):
        numbers = (it.number for it in deck[run.start : run.stop] if isinstance(it, Magpie))
        yield f"In order, at places {run.start} to {run[-1]}: Magpies {listing(numbers)}."


def _deck(view: View) -> Iterator[str]:
    """Cards that sound alike, one after another, are said once."""
    names = [_name(view.cards, card) for card in view.deck]
    for name, run in groupby(range(len(names)), names.__getitem__):
        first, *others = run
        if others:
            yield f"Places {listing(spans([first, *others]))}: {name}s."
        else:
            yield f"Place {first}{', the top' * (first == 0)}: {name}."


def _score(view: View) -> Iterator[str]:
    bonus = view.cards.level(view.difficulty).bonus
    yield f"The deck holds {counted(view.stars, 'star')}. A win scores its stars, plus {bonus}."
    ranks = sorted(view.cards.rank, key=lambda rank: rank.min_score)
    yield f"The ranks are {listing(f'{it.name} from {it.min_score}' for it in ranks)}."


def _picks(view: View, moves: Sequence[Move]) -> str:
    """What follows `use` for the top Magpie."""
    uses = [it.places for it in moves if isinstance(it, Use)]
    places = listing(spans(place for use in uses for place in use), "or")
    match top_choice(as_state(view)):
        case abilities.Reorder() as ability:
            group = ability.group(view.deck)
            cards = (f"{n} is {_name(view.cards, view.deck[it])}" for n, it in enumerate(group))
            return f"a new order, the upper card first. Here {'; '.join(cards)}. Name each once"
        case abilities.SwapTree():
            trees = listing(spans(tree for tree, _ in uses), "or")
            return f"two places: a living Tree's ({trees}), then a Magpie's"
        case abilities.Swap():
            return f"two places, the upper first, from {places}"
    return f"a place: {places}"
