"""What the player can see: all but the numbers of the Magpies that have never been face up."""

from msgspec import Struct

from engine.sorrow.cards import CardSet
from engine.sorrow.deck import Card, as_seen
from engine.sorrow.effects import Defeat
from engine.sorrow.turn import Phase, State


class View(Struct, frozen=True):
    cards: CardSet
    difficulty: str
    deck: tuple[Card, ...]
    phase: Phase
    turn: int
    may_reorder: bool
    revision: int
    defeat: Defeat | None = None

    @property
    def stars(self) -> int:
        return self.cards.stars_in(self.deck)

    @property
    def worth(self) -> int:
        """What a win would score with the stars as they are now (S40)."""
        return self.stars + self.cards.level(self.difficulty).bonus

    @property
    def score(self) -> int | None:
        """S41: only a win is scored."""
        return self.worth if self.phase == "won" else None

    @property
    def rank(self) -> str | None:
        return None if self.score is None else self.cards.rank_for(self.score)


def view_of(state: State) -> View:
    deck = tuple(map(as_seen, state.deck))
    return View(
        state.cards,
        state.difficulty,
        deck,
        state.phase,
        state.turn,
        state.may_reorder,
        state.revision,
        state.defeat,
    )
