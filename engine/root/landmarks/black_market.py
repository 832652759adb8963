"""The Black Market: three cards face down, one of which may be traded for blind (LM10 to LM12).

Each stall is a zone of its own. `State.traders` says who left the card in each, and so who sees it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from engine.chance import Chance
from engine.effects import Announced, Secret
from engine.game import Refusal
from engine.root.landmarks.landmark import Landmark
from engine.root.model.actions import Action, CardAction, ChanceOutcome
from engine.root.model.cards import HIDDEN, Card, Cards, titles
from engine.root.model.effects import Cause, Weight
from engine.root.model.frames import BY_CHANCE, ChanceStep, Options, Steps
from engine.root.model.player import Player
from engine.root.model.regions import Region, has, region
from engine.root.model.state import State
from engine.root.model.zones import STALLS, hand_of
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import cards_in, move_card, put, refill_deck

MARKET: Final = "black_market"
LEFT: Final = Cause(
    "left {thing} in {target} of the Black Market",
    brief="traded {things} at the Black Market's {target}",
    weight=Weight.SUMMARY,
)
TOOK: Final = Cause(
    "took {thing} from {source} of the Black Market", brief="took {things}", is_blind=True
)


class Trade(CardAction, frozen=True, tag="trade"):
    stall: int
    card: Card
    wording = "Trade {card} for the card in stall {stall}"


class Stocked(ChanceOutcome, frozen=True, tag="stocked"):
    title = "The Black Market's cards"
    cards: Cards


def wares(state: State) -> Cards:
    """The card in each stall."""
    return tuple(card for stall in STALLS for card in cards_in(state, stall))


class BlackMarket(Landmark, frozen=True):
    """Our ruling: a trade is free, fits any gap, and is neither a draw nor a discard (LM12)."""

    name, title = MARKET, "Black Market"
    needs = "a clearing with exactly one slot, and no ruin"
    can_wait = True
    events = (Trade, Stocked)

    def sites(self, state: State) -> Region:
        board = state.map
        return region(it for it in board.clearings if board.slots[it] == 1) & ~board.ruins

    def setup(self, state: State) -> Steps:
        return (StockMarket(next(iter(state.players))),)

    def furnish(self, state: State, things: Sequence[str]) -> None:
        if len(things) not in (0, len(STALLS)):
            raise Refusal(f"The Black Market holds {len(STALLS)} cards (LM10).")
        _lay(state, things)

    def furnishings(self, state: State) -> Sequence[str]:
        return wares(state)

    def as_json(self, known: State) -> Any:
        return [
            {"card": None if card == HIDDEN else card, "left_by": seat or None}
            for card, seat in zip(wares(known), known.traders, strict=True)
        ]

    def might_offer(self, state: State, player: Player) -> bool:
        is_there = has(player.occupied(), self.site(state))
        return is_there and bool(player.hand) and MARKET not in state.map_rules_used

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        if not self.might_offer(state, player):
            return ()
        stalls = range(1, len(state.traders) + 1)
        return [Trade(stall, card) for stall in stalls for card in dict.fromkeys(player.hand)]

    def use(self, state: State, player: Player, move: Trade) -> None:
        """Our ruling: the card is given before the new one is seen, and takes its place (LM11)."""
        place, hand = move.stall - 1, hand_of(player.seat)
        (taken,) = cards_in(state, stall := STALLS[place])
        move_card(state, player, move.card, hand, stall, LEFT)
        move_card(state, player, taken, stall, hand, TOOK)
        state.traders = (*state.traders[:place], player.seat, *state.traders[place + 1 :])
        state.map_rules_used += (MARKET,)

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Trade):
            return None
        if MARKET in state.map_rules_used:
            return "You can trade at the Black Market only once a turn (LM10)."
        if not has(player.occupied(), site := self.site(state)):
            return f"You have no piece at the Black Market, in {site} (LM10)."
        if not 1 <= move.stall <= len(state.traders):
            return f"The Black Market's stalls run from 1 to {len(state.traders)} (LM10)."
        return card_fault(player, move.card)


class StockMarket(ChanceStep, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return None if state.traders else BY_CHANCE

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        cards = chance.stream(MARKET).shuffled(_stock(state).elements())
        return Stocked(tuple(cards[: len(STALLS)]))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        if not isinstance(outcome, Stocked):
            return False
        stock, cards = _stock(state), Counter(outcome.cards)
        return cards <= stock and cards.total() == min(stock.total(), len(STALLS))

    def answer(self, state: State, me: Player, outcome: Stocked) -> None:
        for card in outcome.cards:
            state.deck.remove(card)
        _lay(state, outcome.cards)
        told, untold = (
            Announced(f"The Black Market was stocked with {titles(cards)}, face down.")
            for cards in (outcome.cards, (HIDDEN,) * len(outcome.cards))
        )
        state.effects.append(Secret((), told, untold))
        if not state.deck:
            refill_deck(state)


def _stock(state: State) -> Counter[Card]:
    """The deck as it is before any faction adds to it, but for cards that a position reserves."""
    plain = Counter(card for card in state.deck if card not in state.deck_type.marked)
    return plain - Counter(state.next_cards)


def _lay(state: State, cards: Sequence[Card]) -> None:
    for stall, card in zip(STALLS, cards, strict=False):
        put(state, (card,), stall)
    state.traders = ("",) * len(cards)
