"""Placing a piece that has a printed suit, which must be one of its clearing's (F42, F44, LM20)."""

from engine.root.model.actions import Action, Place
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region
from engine.root.model.state import State
from engine.words import listing


def suited_pieces(state: State, me: Player, clearing: int) -> list[str]:
    """The kinds still to be placed that match a clearing."""
    return [
        piece
        for piece, stock in me.stocks.items()
        if stock.suit and state.has_suit(clearing, stock.suit) and me.left(piece)
    ]


def suited_sites(state: State, me: Player) -> Region:
    """The clearings that any of them matches."""
    area = NOWHERE
    for piece, stock in me.stocks.items():
        if stock.suit and me.left(piece):
            area |= state.of_suit[stock.suit]
    return area


def place_suited(state: State, me: Player, clearing: int) -> None:
    """At once, or as the next step if there is a choice."""
    first, *others = suited_pieces(state, me, clearing)
    if others:
        state.then(ChooseSuited(me.seat, clearing))
    else:
        state.place(me, first, (clearing,))


class ChooseSuited(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Player) -> Options:
        return [Place(it, self.clearing) for it in suited_pieces(state, me, self.clearing)]

    def answer(self, state: State, me: Player, move: Place) -> None:
        state.place(me, move.piece, (self.clearing,))

    def prompt(self, state: State, me: Player) -> str:
        return f"{self.clearing} has several suits: place {self._kinds(state, me)}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"You can place {self._kinds(state, me)}, in {self.clearing} (LM19)."
        return None

    def _kinds(self, state: State, me: Player) -> str:
        pieces = suited_pieces(state, me, self.clearing)
        suits = listing((me.stocks[it].suit for it in pieces), "or")
        return f"a {suits} {pieces[0].rpartition('_')[2]}"
