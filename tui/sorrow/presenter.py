"""One for Sorrow's words."""

from collections.abc import Iterable
from itertools import groupby

from engine.game import Seat
from engine.log import Setup
from engine.registry import BUILDERS
from engine.session.table import Table
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import SPECTRE, Card, Magpie, write_deck
from engine.sorrow.game import Options
from engine.sorrow.preview import as_state
from engine.sorrow.turn import ENDINGS, top_choice
from engine.sorrow.view import View
from engine.words import counted
from tui.facts import Fact
from tui.luck import LuckReader
from tui.presenter import Presenter
from tui.scene import Scene
from tui.sorrow.card_pages import card_pages
from tui.sorrow.narrator import SorrowNarrator
from tui.sorrow.ranks import prospect

_PRIMER = """
**Put the thirteen Magpies in order**, all face up, each one beneath the next number up. The run
may start anywhere and wraps from 13 to 1. Trees and the Spectre do not break it. A green bracket
marks the runs that you have.

**Each turn** the top Magpie turns face up, and you may use its ability. Then **fly**: pick a Fly
number from the top two cards, and that many cards go under the deck.

**The Spectre** curses the nearest living Tree whenever it flies, and so does Magpie 1 if it comes
to the top already face up. Two curses destroy a Tree.

**You lose** if a curse finds no living Tree, or if Magpie 13 comes to the top already face up.

**Stars** are your score. A Magpie gives up its star when it acts, and gets it back on a visit to
the top without acting. The panel shows the rank that your stars would earn.

This is a **house edition**: our rulebook lacks abilities 8 to 12, the Fly numbers and the stars,
so those, and the names, are ours. If you own the game, `--cards FILE` plays with your cards'
values.
"""


def _unseen(view: View) -> int:
    return sum(isinstance(card, Magpie) and not card.seen for card in view.deck)


def _said(card: Card) -> str:
    if not isinstance(card, Magpie):
        return "the Spectre" if card == SPECTRE else f"{card} Tree"
    name = f"Magpie {card.number}" if card.number else "unseen"
    return name + ", face down" * bool(card.number and not card.up) + ", used" * card.used


class SorrowPresenter(Presenter[View]):
    builder = BUILDERS["sorrow"]
    narrator = SorrowNarrator()
    about = (
        "Sort thirteen Magpies before the Spectre kills the forest. A house edition: abilities 8 "
        "to 12, the Fly numbers and the stars are our own values, and the published cards differ."
    )
    primer = _PRIMER
    round_name = "turn"
    figure_name = "Best score"
    lower_is_better = False

    def components(self, view: View) -> dict[str, str]:
        return card_pages(view.cards)

    def luck(self, table: Table, seat: Seat | None, *, open_hands: bool) -> LuckReader:
        from tui.sorrow.luck import SorrowLuck

        return SorrowLuck(table, seat, open_hands=open_hands)

    def variant(self, setup: Setup, seat: Seat) -> str:
        options: Options = setup.options
        level = (options.cards or HOUSE).level(options.difficulty).name
        return level + ", own cards" * bool(options.cards) + ", own deal" * bool(options.deal)

    def figure(self, view: View) -> int:
        return view.score or 0

    def score(self, view: View, seat: Seat | None) -> int | None:
        return view.score

    def uncovers(self, before: View, after: View) -> bool:
        return _unseen(after) < _unseen(before)

    def caption(self, view: View) -> str:
        stage = {"ability": "Magpie Phase", "fly": "Fly Phase", "won": f"won, score {view.score}"}
        level = view.cards.level(view.difficulty).name
        return f"{level} · turn {view.turn} · {stage.get(view.phase, 'lost')}"

    def as_text(self, view: View) -> list[str]:
        lines = [f"Deck, top first: {write_deck(view.deck)}", f"Stars: {view.stars}"]
        if view.phase not in ENDINGS:
            lines.append(prospect(view).sentence())
        top = view.deck[0]
        if isinstance(top, Magpie) and view.phase == "ability":
            form = top_choice(as_state(view)).form
            lines.append(f"{view.cards.title(top)}: {view.cards.of(top).text} ({form})")
        if view.score is not None:
            lines.append(f"Score {view.score}: {view.rank}")
        return lines

    def in_words(self, view: View) -> list[str]:
        """Cards that sound alike, one after another, are said once."""
        sentences, first = [], 0
        for said, run in groupby(map(_said, view.deck)):
            last = first + len(list(run)) - 1
            places = f"Places {first} to {last}" if last > first else f"Place {first}"
            sentences.append(f"{places}, {said}.")
            first = last + 1
        return [" ".join(sentences)]

    def scores(self, view: View) -> str:
        return counted(view.stars, "star")

    def facts(self, one: Scene[View], other: Scene[View]) -> Iterable[Fact]:
        from tui.sorrow.facts import facts

        return facts(one.view, other.view)
