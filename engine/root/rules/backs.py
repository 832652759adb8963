"""Cards that a faction shuffles into the deck, and what their backs give away (F15, F38).

The deck has no order, so chance decides the back of its top card as soon as that can be seen, and
the next draw then picks among the cards with such a back.
"""

from collections import Counter
from collections.abc import Sequence

from engine.chance import Chance
from engine.root.model.actions import ChanceOutcome, TopBack
from engine.root.model.cards import FACTION_PRINTINGS, Card
from engine.root.model.faction import Faction
from engine.root.model.frames import BY_CHANCE, ChanceStep, Options
from engine.root.model.player import Player
from engine.root.model.state import State


def shuffle_in(state: State, faction: Faction) -> None:
    """Adds the cards that a faction brings, if any."""
    if faction.board.kind in FACTION_PRINTINGS:
        players, before = len(state.players), state.deck_type
        state.deck_type = before.with_cards_of(faction)
        added = Counter(state.deck_type.cards(players)) - Counter(before.cards(players))
        state.deck = sorted([*state.deck, *added.elements()])


def could_be_on_top(state: State, cards: Sequence[Card]) -> Sequence[Card]:
    if state.top_is_marked is None:
        return cards
    return [card for card in cards if (card in state.deck_type.marked) == state.top_is_marked]


def uncover_top(state: State) -> None:
    """Call it when the deck is shuffled or loses its top card. Setup leaves it to its end."""
    state.top_is_marked = None
    if state.deck_type.marked and state.round:
        state.then(SeeTop(state.current))


class SeeTop(ChanceStep, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return BY_CHANCE if state.deck and state.top_is_marked is None else None

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        card = next(iter(state.next_cards), None) or chance.pick("back", state.draws, state.deck)
        return TopBack(card in state.deck_type.marked)

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        return outcome in {TopBack(card in state.deck_type.marked) for card in state.deck}

    def answer(self, state: State, me: Player, outcome: TopBack) -> None:
        state.top_is_marked = outcome.is_marked
