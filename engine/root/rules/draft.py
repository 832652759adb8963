"""The draft (AS5, AS6, AS9 to AS13). Its seats are numbers until each has picked a faction."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final

from msgspec.structs import replace

from engine.chance import Chance
from engine.effects import Announced
from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome, Draft, Pooled
from engine.root.model.cards import without
from engine.root.model.effects import NEW_ACTION, Deed, Weight
from engine.root.model.faction import Faction
from engine.root.model.frames import ChanceStep, Frame, Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.pool import Pool, SetupCard
from engine.root.model.state import State
from engine.root.rules.advanced_setup import FollowCard, KeepHands, deal
from engine.root.rules.setup import LEAST_REACH
from engine.words import counted, listing, seat_title

NUMBERS: Final = tuple(str(number) for number in range(1, max(LEAST_REACH) + 1))


class Drafter(Player):
    """A hand, and no board yet."""

    kind = "drafter"

    def draws(self) -> int:
        return 0


class Undecided(Faction, frozen=True):
    title = "Player"
    board = Drafter


class Drafted(Deed, frozen=True):
    faction: Seat

    def predicate(self) -> str:
        return f"drafted the {seat_title(self.faction)}"

    def foreseen(self) -> str:
        return f"play the {seat_title(self.faction)}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


def cards_for(factions: Mapping[Seat, type[Faction]], players: int) -> tuple[SetupCard, ...]:
    """Two players draft militants alone (AS11)."""
    cards = (SetupCard(name, faction) for name, faction in factions.items())
    return tuple(card for card in cards if players > 2 or card.faction.is_militant)


def _compatible(cards: Sequence[SetupCard], dealt: SetupCard) -> tuple[SetupCard, ...]:
    """Of two factions that never meet, the first to be dealt puts the other out (AS9)."""
    return tuple(card for card in cards if not card.faction.clashes_with(dealt.faction))


def pool_fault(cards: Sequence[SetupCard], players: int) -> str | None:
    if players not in LEAST_REACH:
        return f"A draft seats {min(LEAST_REACH)} to {max(LEAST_REACH)} players."
    count = min((len(_compatible(cards, card)) for card in cards), default=0)
    if count <= players:
        kind = "militant factions (AS11)" if players == 2 else "factions (AS38)"
        return f"A draft for {players} needs {players + 1} {kind}, and has {count}."
    if not any(card.faction.is_militant for card in cards):
        return "A draft needs a militant faction (AS38)."
    return None


def set_up_draft(state: State, cards: tuple[SetupCard, ...], landmarks: Steps = ()) -> None:
    state.pool, first = Pool(cards), NUMBERS[0]
    pool = DealCard(first, prefers_militant=True), *[DealCard(first)] * len(state.players)
    deal(state, landmarks, *pool, OpenPool(first), NextPick(first))


def pool_of(state: State) -> Pool:
    assert state.pool
    return state.pool


def card_title(card: SetupCard) -> str:
    return seat_title(card.name) + f" ({card.variant_title})" * bool(card.variant)


class DealCard(ChanceStep, frozen=True):
    prefers_militant: bool = False

    def roll(self, state: State, me: Player, chance: Chance) -> ChanceOutcome:
        dealt = len(pool_of(state).dealt)
        card = chance.pick("pool", dealt, self._cards(state))
        return Pooled(card.name, chance.pick("variant", dealt, _variants(state, card)))

    def allows(self, state: State, me: Player, outcome: ChanceOutcome) -> bool:
        cards = self._cards(state)
        return outcome in [Pooled(it.name, each) for it in cards for each in _variants(state, it)]

    def answer(self, state: State, me: Player, outcome: Pooled) -> None:
        pool = pool_of(state)
        blank = next(it for it in pool.undealt if it.name == outcome.faction)
        card = replace(blank, variant=outcome.variant)
        undealt = _compatible(without(pool.undealt, blank), card)
        state.pool = Pool(undealt, (*pool.offered, card), (*pool.dealt, card))

    def _cards(self, state: State) -> Sequence[SetupCard]:
        cards = pool_of(state).undealt
        return [it for it in cards if self.prefers_militant and it.faction.is_militant] or cards


def _variants(state: State, card: SetupCard) -> list[str]:
    taken = [it.variant for it in pool_of(state).dealt]
    free = (it for it in card.faction.variants_in(state) if it not in taken)
    return [",".join(it) for it in combinations(free, card.faction.variants_dealt)] or [""]


class OpenPool(Frame, frozen=True):
    """If the last card is an insurgent, it waits for a militant to be picked (AS12)."""

    def run(self, state: State, me: Player) -> None:
        pool = pool_of(state)
        *others, last = pool.offered
        last = replace(last, is_locked=not last.faction.is_militant)
        state.pool = replace(pool, offered=(*others, last))
        state.effects.append(Announced(f"The pool: {listing(map(card_title, pool.offered))}."))


class NextPick(Frame, frozen=True):
    """From the last player back to the first (AS6)."""

    def run(self, state: State, me: Player) -> None:
        if waiting := [seat for seat in state.order if isinstance(state.players[seat], Drafter)]:
            state.current = waiting[-1]
            state.then(SwapUnfit(state.current), Pick(state.current))
        else:
            state.then(KeepHands(me.seat))


def has_room(state: State, card: SetupCard) -> bool:
    faction = _seated(state, card)
    board = faction.board.seated(faction.seat, state.map.last_clearing)
    return faction.has_room_to_start(state, board)


def _seated(state: State, card: SetupCard) -> Faction:
    """Of two cards for one faction, whichever is picked first takes the first seat."""
    return card.faction(next(seat for seat in card.faction.reach if seat not in state.players))


class SwapUnfit(Frame, frozen=True):
    """A card with no room left on the map makes way for an unused one (AS28, AS40)."""

    def run(self, state: State, me: Player) -> None:
        pool = pool_of(state)
        unfit = next((card for card in pool.offered if not has_room(state, card)), None)
        if unfit and pool.undealt:
            state.pool = replace(pool, offered=without(pool.offered, unfit))
            state.then(DealCard(me.seat, prefers_militant=True), TellSwap(me.seat, unfit), self)


class TellSwap(Frame, frozen=True):
    unfit: SetupCard

    def run(self, state: State, me: Player) -> None:
        old, new = card_title(self.unfit), card_title(pool_of(state).offered[-1])
        state.effects.append(Announced(f"No room for the {old}: the pool gains the {new}."))


def card_fault(state: State, card: SetupCard) -> str | None:
    if card.is_locked:
        return "It is locked until somebody picks a militant faction (AS12)."
    return None if has_room(state, card) else "The map has no room left for its homelands (AS40)."


class Pick(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        """If no card has room, one must squeeze in."""
        cards = pool_of(state).offered
        return [Draft(it.name) for it in [it for it in cards if not card_fault(state, it)] or cards]

    def must_ask(self, state: State, me: Player) -> bool:
        return True

    def answer(self, state: State, me: Player, move: Draft) -> None:
        pool = pool_of(state)
        card = next(it for it in pool.offered if it.name == move.faction)
        rest = without(pool.offered, card)
        if card.faction.is_militant:
            rest = tuple(replace(it, is_locked=False) for it in rest)
        state.pool = replace(pool, offered=rest)
        player = state.reseat(me.seat, _seated(state, card))
        player.variant, state.current = card.variant, player.seat
        state.effects += (Drafted(me.seat, player.seat), NEW_ACTION)
        state.then(FollowCard(player.seat), NextPick(player.seat))

    def prompt(self, state: State, me: Player) -> str:
        place = state.order.index(me.seat)
        if not place:
            return "Pick a faction. You take the first turn."
        return f"Pick a faction. {counted(place, 'player')} will pick after you, and move first."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Draft):
            return None
        for card in pool_of(state).offered:
            if card.name == move.faction:
                return card_fault(state, card)
        return f"The {seat_title(move.faction)} card is not in the pool (AS6)."
