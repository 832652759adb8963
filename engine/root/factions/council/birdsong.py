"""Birdsong: each action reveals a card that matches its clearing (T13 to T16)."""

from typing import Final, TypeAlias

from engine.root.factions.council.board import CLOSED, Council, matched_by
from engine.root.factions.council.moves import (
    RELEASED,
    REVEALED,
    Adjourn,
    Agitate,
    Assemble,
    Banish,
    Deploy,
    Empower,
    Release,
    Reveal,
)
from engine.root.model.actions import DONE, Action, Attack, Craft, Move, Recruit
from engine.root.model.cards import BIRD, MATCHING, SUIT, Card
from engine.root.model.effects import DISCARDED
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.regions import Region, clearings, has
from engine.root.model.state import State
from engine.root.model.zones import hand_of, zone_of
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.disguises import disguisable, pass_off, usable
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import NO_BATTLE, NO_MOVE, Menu
from engine.root.rules.move import make_move, moves
from engine.root.rules.piles import discard, move_card
from engine.root.rules.place import open_to, placing_fault
from engine.words import counted

Order: TypeAlias = Move | Recruit | Assemble | Attack

SHORT_SUPPLY: Final = 4
"""Loyalists are worth releasing only to a supply that cannot meet a recruit or a price (T2)."""

_NO_WARRIOR: Final = "No warrior is left in your supply (T14)."
_NO_ASSEMBLY: Final = "All your assemblies are on the map (T15)."
_NEEDS: Final[Needs] = {
    Assemble: "Assembling takes a card that matches a clearing with no assembly (T15).",
    Recruit: "Recruiting takes a card, and a warrior in your supply (T14).",
    Move: NO_MOVE,
    Attack: NO_BATTLE,
}


def clearing_of(order: Order) -> int:
    return order.origin if isinstance(order, Move) else order.clearing


def releases(me: Council) -> list[Action]:
    return [Release()] if me.loyalists and me.supply < SHORT_SUPPLY else []


def release_fault(me: Council) -> str:
    if me.loyalists:
        return f"Your supply has {counted(me.supply, 'warrior')}, so it needs no Loyalist (T2)."
    return "You have no Loyalist (T2)."


def _within_reach(state: State, me: Council) -> Region:
    """Where a card of the hand could be revealed."""
    return state.map.everywhere if disguisable(state, me) else matched_by(state, me.hand)


class Birdsong(Menu, frozen=True):
    def actions(self, state: State, me: Council) -> list[Action]:
        area = _within_reach(state, me)
        room = area & open_to(state, me)
        return [
            *map(Assemble, clearings(room & ~me.holdings) if me.left(CLOSED) else ()),
            *map(Recruit, clearings(room) if me.supply else ()),
            *moves(state, me, area),
            *attacks(state, me, area),
            *releases(me),
            DONE,
        ]

    def hides_choices(self, state: State, me: Council) -> bool:
        return bool(me.hand)

    def act(self, state: State, me: Council, move: Order | Release) -> None:
        if isinstance(move, Release):
            me.lose_loyalists(state, 1, RELEASED)
        else:
            state.then(RevealFor(me.seat, move))

    def prompt(self, state: State, me: Council) -> str:
        if not me.hand:
            return "Anything else before Daylight?"
        return "Birdsong: reveal a card for each action, where it matches."

    def warning(self, state: State, me: Council, move: Action) -> str | None:
        if move == DONE and any(isinstance(it, Recruit) for it in self.actions(state, me)):
            return "You could still reveal a card, and have it back in Evening."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Council) -> Needs:
        if not me.hand:
            return dict.fromkeys(_NEEDS, "Each action takes a card from your hand (T13 to T16).")
        return _NEEDS if me.left(CLOSED) else _NEEDS | {Assemble: _NO_ASSEMBLY}

    def fault(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Craft | Banish | Agitate | Empower | Adjourn):
            return "That belongs to Evening (T18 to T24)."
        if isinstance(move, Reveal):
            return "Choose the action first. You are then asked for its card."
        if isinstance(move, Release):
            return release_fault(me)
        if not isinstance(move, Order):
            return None
        clearing = clearing_of(move)
        if not has(_within_reach(state, me), clearing):
            suits = state.suits[clearing]
            return f"No card in your hand matches {clearing}, a {suits} clearing (T13 to T16)."
        if isinstance(move, Recruit):
            return placing_fault(state, me, clearing) or _NO_WARRIOR
        if isinstance(move, Assemble):
            taken = has(me.holdings, clearing) and f"{clearing} has an assembly already (T1)."
            return taken or placing_fault(state, me, clearing) or _NO_ASSEMBLY
        return None


class RevealFor(Question, frozen=True):
    """The card for an action that is chosen. Its suit decides what it can do in Evening."""

    order: Order

    def run(self, state: State, me: Council) -> Options:
        """Suited cards come first, then birds, then any that would use up a disguise."""
        suits = state.suits[clearing_of(self.order)]
        cards = usable(state, me, suits)
        cards.sort(key=lambda card: (card not in MATCHING[suits], SUIT[card] == BIRD))
        return [Reveal(card) for card in cards]

    def must_ask(self, state: State, me: Council) -> bool:
        return len(me.hand) > 1

    def answer(self, state: State, me: Council, move: Reveal) -> None:
        seat, card = me.seat, move.card
        move_card(state, me, card, hand_of(seat), zone_of(seat, "revealed"), REVEALED)
        pass_off(state, me, card, state.suits[clearing_of(self.order)])
        match self.order:
            case Move() as order:
                make_move(state, me, order)
            case Recruit(clearing):
                state.place_warriors(me, clearing, 1)
            case Assemble(clearing):
                me.assemble(state, clearing)
                state.then(Attend(seat, clearing, card))
            case Attack(clearing) as order:
                if has(me.holdings, clearing):  # even if the battle removes it (T30)
                    state.then(Forfeit(seat, card))
                start_battle(state, me, order)

    def prompt(self, state: State, me: Council) -> str:
        clearing = clearing_of(self.order)
        is_lost = isinstance(self.order, Attack) and has(me.holdings, clearing)
        return f"Reveal which {state.suits[clearing]} card?" + " It will be discarded." * is_lost

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        suits = state.suits[clearing_of(self.order)]
        return card_fault(me, move.card, suits) if isinstance(move, Reveal) else None


class Attend(Question, frozen=True):
    """Loyalists join a new assembly, whose card is kept only if the Council then rule (T15)."""

    clearing: int
    card: Card

    def run(self, state: State, me: Council) -> Options:
        return [Deploy(count, self.clearing) for count in range(me.loyalists + 1)]

    def answer(self, state: State, me: Council, move: Deploy) -> None:
        me.deploy(state, self.clearing, move.count)
        if not has(me.ruled, self.clearing):
            state.then(Forfeit(me.seat, self.card))

    def prompt(self, state: State, me: Council) -> str:
        return f"How many Loyalists go to {self.clearing}? Rule it, or the card is discarded."

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        return deploy_fault(me, move, self.clearing) if isinstance(move, Deploy) else None


def deploy_fault(me: Council, move: Deploy, clearing: int) -> str | None:
    if move.clearing != clearing:
        return f"Your Loyalists can go only to the assembly in {clearing} (T8, T15)."
    if move.count > me.loyalists:
        return f"You have {counted(me.loyalists, 'Loyalist')} (T2)."
    return None


class Forfeit(Frame, frozen=True):
    """A revealed card is discarded, and so gives no action in Evening (T29)."""

    card: Card

    def run(self, state: State, me: Council) -> None:
        discard(state, me, (self.card,), zone_of(me.seat, "revealed"), DISCARDED)
