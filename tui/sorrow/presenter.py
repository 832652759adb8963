"""One for Sorrow's settings and words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from engine.game import Seat
from engine.log import Setup
from engine.registry import GAMES
from engine.sorrow.card_file import read_cards
from engine.sorrow.cards import DIFFICULTIES, HOUSE
from engine.sorrow.deck import SPECTRE, Card, Magpie, read_deck, write_deck
from engine.sorrow.game import Options, View, difficulty_of
from engine.sorrow.preview import as_state
from engine.sorrow.turn import top_choice
from engine.words import counted
from saves.disk import concerning, read_typed
from tui.presenter import Choices, Presenter, Setting, typed_path
from tui.sorrow.board import SorrowBoard
from tui.sorrow.lessons import LESSONS
from tui.text import Line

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
the top without acting.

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
    game = GAMES["sorrow"]
    blurb = "Solo. Sort a deck of thirteen Magpies"
    about = (
        "Sort thirteen Magpies before the Spectre kills the forest. A house edition: abilities 8 "
        "to 12, the Fly numbers and the stars are our own values, and the published cards differ."
    )
    primer = _PRIMER
    lessons = LESSONS
    board = SorrowBoard
    round_name = "turn"
    figure_name = "Best score"
    lower_is_better = False
    settings = (
        Setting(
            "difficulty",
            "Difficulty",
            "Four, three, two or one Tree; fewer Trees add more to a winning score.",
            "choice",
            DIFFICULTIES,
        ),
        Setting("cards", "Card file", "A TOML file of your own cards' values.", "file"),
        Setting("deal", "Deal", "A deck to start from, top first: (7) T 2 12u ... S.", "text"),
    )

    def options(self, choices: Choices, seats: Sequence[Seat]) -> Options:
        cards, deal, difficulty = None, None, choices.get("difficulty")
        if "cards" in choices:
            with concerning(path := typed_path(choices["cards"])):
                cards = read_cards(read_typed(path))
        if "deal" in choices:
            deal = write_deck(read_deck(choices["deal"]))
            difficulty = difficulty or difficulty_of(deal, cards or HOUSE)
        return Options(cast(Any, difficulty or DIFFICULTIES[0]), deal, cards)

    def variant(self, setup: Setup, seat: Seat) -> str:
        options: Options = setup.options
        level = (options.cards or HOUSE).level(options.difficulty).name
        return level + ", own cards" * bool(options.cards) + ", own deal" * bool(options.deal)

    def is_custom(self, options: Options) -> bool:
        return bool(options.deal or options.cards)

    def figure(self, view: View) -> int:
        return view.score or 0

    def uncovers(self, before: View, after: View) -> bool:
        return _unseen(after) < _unseen(before)

    def caption(self, view: View) -> str:
        stage = {"ability": "Magpie Phase", "fly": "Fly Phase", "won": f"won, score {view.score}"}
        level = view.cards.level(view.difficulty).name
        return f"{level} · turn {view.turn} · {stage.get(view.phase, 'lost')}"

    def verdict(self, view: View) -> list[Line]:
        if view.score is None or view.rank is None:
            return [[f"You lasted {counted(view.turn, 'turn')}. Only a win is scored."]]
        level = view.cards.level(view.difficulty)
        bonus = f", plus {level.bonus} for" if level.bonus else " at"
        return [
            [("★ " * min(view.stars, 20), "gold")],
            [(f"Score {view.score}: {view.rank}", "bold")],
            [f"{counted(view.stars, 'star')}{bonus} {level.name}"],
        ]

    def as_text(self, view: View) -> list[str]:
        lines = [f"Deck, top first: {write_deck(view.deck)}", f"Stars: {view.stars}"]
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

    def facts(self, view: View) -> dict[str, Any]:
        places = {f"place {place}": _said(card) for place, card in enumerate(view.deck)}
        return places | {"stars": view.stars}

    def as_json(self, view: View) -> dict[str, Any]:
        return {
            "deck": write_deck(view.deck),
            "score": view.score,
            "rank": view.rank,
            "stars": view.stars,
            "phase": view.phase,
            "turn": view.turn,
            "difficulty": view.difficulty,
        }
