"""What a faction's `panel.py` fills in: how its pieces, its board and its phases are shown."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from textual.content import Content

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.actions import Craft
from engine.root.model.cards import HIDDEN, UNNAMED, Card, Cards
from engine.root.model.frames import Frame
from engine.root.model.player import Player
from engine.root.model.state import State
from tui.root import styles, texts
from tui.widgets.text import Part


class PieceLook(NamedTuple):
    """A building's or token's spellings on the map, from the roomiest. `{}` stands for a count."""

    word: str
    short: str
    sign: str
    """One cell, or two, with no other meaning on the map. Capitals are kept for the factions."""


class ForestPiece(NamedTuple):
    """A piece that is in a forest."""

    title: str
    look: PieceLook
    owner: Seat = ""
    """Whose colour it has, if it is a rival's."""
    is_vital: bool = False
    """Whether it is among the last to give way in a crowded forest."""


class Checklist(NamedTuple):
    steps: Sequence[Part]
    current: int = 0


class CardEntry(NamedTuple):
    """A row of the page of cards."""

    pile: str
    title: Content
    text: Sequence[str]


class FactionLook:
    colour: ClassVar[str]
    letter: ClassVar[str]
    short_name: ClassVar[str] = ""
    """For a seat whose title is over nine letters long."""
    pieces: ClassVar[Mapping[str, PieceLook]] = {}
    figure: ClassVar[str] = ""
    """Which of them marks a warrior of `Player.figures`. It is drawn among the tokens."""
    legend: ClassVar[Mapping[str, str]] = {}
    """What each of its signs means, if its pieces' signs are made up of several."""
    panel_width: ClassVar[int] = 25
    """Its share of the width when the boards stand abreast."""

    def board(self, known: State, me: Any, width: int) -> Iterator[Part]:
        raise NotImplementedError

    def checklist(self, known: State, me: Any, width: int) -> Checklist:
        """The steps of the phase that it is in."""
        raise NotImplementedError

    def status(self, known: State, me: Any, width: int) -> Iterator[Part]:
        """What its player needs beside the choices while the board is out of view."""
        return iter(())

    def card_entries(self, known: State, me: Any) -> Iterator[CardEntry]:
        """Its own piles, for the page of cards."""
        return iter(())

    def token(self, me: Any, piece: str, clearing: int) -> PieceLook:
        """One token on the map, which may show what the reader knows of its face."""
        return self.pieces[piece]

    def figures(self, me: Any, clearing: int) -> Sequence[PieceLook]:
        """Each of its `Player.figures` in a clearing."""
        return [self.pieces[self.figure] for site in me.figures if site == clearing]

    def remarks(self, me: Any, clearing: int) -> Iterator[str]:
        """What else the reader knows of its pieces in a clearing that is read out in full."""
        return iter(())

    def forest(self, me: Any) -> str | None:
        """Where its pawn is, if it has one and that is in a forest."""
        return None

    def annex_notes(self, me: Any) -> Iterator[Part]:
        """Beside the count of warriors in its `Player.annex`: each spelling, from the roomiest."""
        return iter(())

    def about_annex(self, me: Any) -> Iterator[Part]:
        """For when the cursor is on it."""
        return iter(())

    def forest_pieces(self, me: Any, forest: str) -> Sequence[ForestPiece]:
        return ()

    def closed(self, me: Any) -> Mapping[int, str]:
        """The clearings that it has shut to every piece, each with a word for its state."""
        return {}

    def items_damaged(self, effect: Effect) -> Sequence[str]:
        """What an effect of its own cost it in a battle, besides pieces."""
        return ()


def card_entries(pile: str, cards: Cards) -> Iterator[CardEntry]:
    return (_entry(pile, card) for card in cards if card != HIDDEN)


def _entry(pile: str, card: Card) -> CardEntry:
    if card in UNNAMED:
        return CardEntry(
            pile, styles.card_line(card), ["The record does not say which card this is."]
        )
    return CardEntry(pile, styles.card_line(card), [texts.card_effect(card), texts.card_cost(card)])


def tick(index: int, current: int) -> Part:
    """Before a step of a checklist: done, in hand, or still to come."""
    return ("✓ ", "$green") if index < current else ("▸ ", "bold") if index == current else "  "


def is_pending(known: State, *kinds: type[Frame]) -> bool:
    return any(isinstance(frame, kinds) for frame in known.stack)


def may_craft(known: State) -> bool:
    """Only the seat that is asked can tell."""
    return any(isinstance(move, Craft) for move in known.options)


def drawing(me: Player) -> str:
    return f"Draw {me.draws()}, keep 5"
