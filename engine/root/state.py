"""The whole table, and the few ways in which pieces, points and piles change."""

from collections.abc import Sequence
from typing import Final, Self

from msgspec import Struct, field

from engine.corrections import FIRST_REVISION
from engine.effects import Announced, Effect
from engine.game import CHANCE, Outcome, Seat
from engine.root.actions import Action
from engine.root.components import (
    BIRD,
    CLEARING_SUITS,
    DOMINANCE,
    ITEM_SUPPLY,
    Card,
    Cards,
    Item,
    Suit,
    full_deck,
    including,
    without,
)
from engine.root.effects import Placed, Scored
from engine.root.frames import Frame
from engine.root.maps import CLEARINGS, EVERYWHERE, Map, Region, region
from engine.root.player import WARRIOR, Loss, Player

WINNING_SCORE: Final = 30


class Battle(Struct):
    attacker: Seat
    defender: Seat
    clearing: int
    dice: tuple[int, int] | None = None
    """As assigned: the attacker's, then the defender's."""
    extras: tuple[tuple[Seat, str], ...] = ()
    """The extra hits bought after the roll: who deals each, and its name."""
    armored: tuple[Seat, ...] = ()
    """Who ignores rolled hits."""


class State(Struct):
    """Lists and tuples that go by clearing leave their first place unused."""

    map: Map
    players: dict[Seat, Player]
    """In setup order."""
    deck: list[Card]
    """Sorted: which card comes next is decided by chance when it is drawn."""
    rulers: list[Seat | None]
    free_slots: list[int]
    buildable: Region
    """Where a slot is free."""
    ruins: Region
    sealed: Region = 0
    """Where only the owner of a sealing piece may place."""
    suits: tuple[Suit, ...] = ()
    of_suit: dict[Suit, Region] = field(default_factory=dict)
    """Where a card of each suit applies: a bird, everywhere."""
    revision: int = FIRST_REVISION
    """Of the rules: see `engine.corrections`."""

    discards: Cards = ()
    available: Cards = ()
    """Dominance cards beside the map (C59)."""
    aside: Cards = ()
    """Cards that were played and are still resolving."""
    item_supply: tuple[Item, ...] = ITEM_SUPPLY

    order: tuple[Seat, ...] = ()
    current: Seat = ""
    phase: str = "setup"
    round: int = 0
    turns: int = 0
    """How many have ended."""
    past_scores: tuple[tuple[int, ...], ...] = ()
    """At the end of each round, in setup order."""

    stack: list[Frame] = field(default_factory=list)
    battle: Battle | None = None
    losses: tuple[Loss, ...] = ()
    """The batch of pieces coming off now, not yet scored (C10)."""
    actor: Seat | None = CHANCE
    options: Sequence[Action] = ()
    decided: bool = False
    outcome: Outcome | None = None

    draws: int = 0
    rolls: int = 0
    thefts: int = 0
    next_cards: Cards = ()
    next_dice: tuple[tuple[int, int], ...] = ()
    """What a position file says is to come."""

    effects: list[Effect] = field(default_factory=list)
    """Gathers what the event being applied does. Empty between events."""

    @classmethod
    def empty(cls, board: Map, players: Sequence[Player], ruins: Region) -> Self:
        free = [slots - (ruins >> clearing & 1) for clearing, slots in enumerate(board.slots)]
        state = cls(
            board,
            {player.seat: player for player in players},
            full_deck(len(players)),
            rulers=[None] * len(free),
            free_slots=free,
            buildable=region(clearing for clearing in CLEARINGS if free[clearing]),
            ruins=ruins,
        )
        if board.printed_suits:
            state.set_suits(board.printed_suits)
        return state

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.players = {seat: player.copy() for seat, player in self.players.items()}
        twin.deck = self.deck.copy()
        twin.rulers = self.rulers.copy()
        twin.free_slots = self.free_slots.copy()
        twin.stack = self.stack.copy()
        twin.battle = self.battle and self.battle.__copy__()  # type: ignore[attr-defined]
        twin.effects = []
        return twin  # type: ignore[no-any-return]

    def then(self, *frames: Frame) -> None:
        """Do these next, in this order, before whatever was already pending."""
        self.stack += frames[::-1]

    def set_suits(self, suits: Sequence[Suit]) -> None:
        self.suits = ("", *suits)
        self.of_suit = {BIRD: EVERYWHERE} | {
            suit: region(clearing for clearing in CLEARINGS if self.suits[clearing] == suit)
            for suit in CLEARING_SUITS
        }

    def others(self, me: Player) -> list[Player]:
        return [player for player in self.players.values() if player is not me]

    def enemies(self, me: Player) -> list[Player]:
        """C6."""
        return [it for it in self.players.values() if it is not me and it.seat != me.partner]

    def clockwise(self) -> list[Player]:
        """From the current player."""
        first = self.order.index(self.current)
        return [self.players[seat] for seat in self.order[first:] + self.order[:first]]

    # Pieces

    def shift_warriors(self, owner: Player, clearing: int, change: int) -> None:
        """Change a count on the map. The caller accounts for where they come from or go."""
        owner.warriors[clearing] += change
        if owner.warriors[clearing]:
            owner.troops |= 1 << clearing
        else:
            owner.troops &= ~(1 << clearing)
        self._shift_presence(owner, clearing, change)

    def place_warriors(self, owner: Player, clearing: int, count: int) -> None:
        """As many as the supply allows (C9)."""
        if count := min(count, owner.supply):
            self.place(owner, WARRIOR, (clearing,) * count)

    def place(self, owner: Player, piece: str, clearings: tuple[int, ...]) -> None:
        """One piece from the supply for each entry."""
        if piece == WARRIOR:
            self.effects.append(Placed(owner.seat, piece, clearings))
            owner.supply -= len(clearings)
            for clearing in clearings:
                self.shift_warriors(owner, clearing, 1)
            return
        stock, area = owner.stocks[piece], region(clearings)
        self.effects.append(Placed(owner.seat, piece, clearings, stock.wording))
        owner.sites[piece] = tuple(sorted(owner.sites[piece] + clearings))
        owner.holdings |= area
        if stock.seals:
            self.sealed |= area
        if stock.is_building:
            for clearing in clearings:
                self.shift_slots(clearing, -1)
                self._shift_presence(owner, clearing, 1)

    def lift(self, owner: Player, piece: str, clearing: int, count: int = 1) -> None:
        """Return pieces to the supply, with no scoring, triggers or word in the log."""
        if piece == WARRIOR:
            owner.supply += count
            self.shift_warriors(owner, clearing, -count)
            return
        stock, sites = owner.stocks[piece], owner.sites
        for _ in range(count):
            sites[piece] = without(sites[piece], clearing)
        for others in sites.values():
            if clearing in others:
                break
        else:
            owner.holdings &= ~(1 << clearing)
        if stock.seals:
            self.sealed &= ~(1 << clearing)
        if stock.is_building:
            self.shift_slots(clearing, count)
            self._shift_presence(owner, clearing, -count)

    def shift_slots(self, clearing: int, change: int) -> None:
        self.free_slots[clearing] += change
        if self.free_slots[clearing]:
            self.buildable |= 1 << clearing
        else:
            self.buildable &= ~(1 << clearing)

    def _shift_presence(self, owner: Player, clearing: int, change: int) -> None:
        """Keeps rule true (C25)."""
        owner.presence[clearing] += change
        before = self.rulers[clearing]
        if before and (before == owner.seat) == (change > 0):
            return  # the ruler gained, or somebody else lost
        ruler, most = None, 0
        for player in self.players.values():
            presence = player.presence[clearing]
            if presence > most:
                ruler, most = player, presence
            elif presence == most and ruler is not None and not ruler.wins_ties:
                ruler = player if player.wins_ties else None
            elif presence == most > 0 and player.wins_ties:
                ruler = player
        if before:
            self.players[before].ruled &= ~(1 << clearing)
        if ruler is not None:
            ruler.ruled |= 1 << clearing
        self.rulers[clearing] = None if ruler is None else ruler.seat

    # Cards

    def discard(self, *cards: Card) -> None:
        """Every discard goes through here (C44, C59)."""
        for card in cards:
            if card in DOMINANCE:
                self.available = including(self.available, card)
            else:
                self.discards += (card,)
        if not self.deck:
            self.reshuffle()

    def reshuffle(self) -> None:
        """C43."""
        if self.discards:
            self.deck, self.discards = sorted(self.discards), ()
            self.effects.append(Announced("The discard pile was shuffled to form a new deck."))

    # Points

    def score(self, player: Player, points: int, cause: str) -> None:
        """C54, C56."""
        if points < -player.score:
            points = -player.score
        if points and not player.dominance:
            player.score += points
            self.effects.append(Scored(player.seat, points, cause))
            if player.score >= WINNING_SCORE:
                self.decided = True

    def win(self, winner: Player, how: str) -> None:
        """C63."""
        reason = f"{winner.title} won {how}"
        if winner.partner:
            reason += f", in coalition with the {winner.partner.capitalize()}"
        winners = (winner.seat, winner.partner) if winner.partner else (winner.seat,)
        self.decided, self.outcome = True, Outcome(winners, f"The {reason}.")

    def finish(self) -> None:
        """End a game that is `decided` (C52, C53)."""
        if self.outcome is None:
            winner = next(player for player in self.clockwise() if player.score >= WINNING_SCORE)
            self.win(winner, f"with {winner.score} points")
        assert self.outcome
        self.actor, self.options = None, ()
        self.stack.clear()
        self.effects.append(Announced(self.outcome.reason))
