"""Evening's first step: each revealed card comes back, and may bring an action (T18 to T22)."""

from typing import Final, TypeAlias

from engine.root.factions.council.banish import banish, banishable
from engine.root.factions.council.board import Council, matched_by
from engine.root.factions.council.empower import RollToEmpower
from engine.root.factions.council.moves import (
    RECALLED,
    RETURNED,
    Adjourn,
    Agitate,
    Banish,
    Empower,
    Recall,
)
from engine.root.model.actions import DONE, Action, Attack, Craft
from engine.root.model.cards import BIRD, SUIT, Card, Cards, card_title, including, matching
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.regions import Region, clearings, has, only
from engine.root.model.state import State
from engine.root.model.zones import hand_of, zone_of
from engine.root.rules.battle import attack_fault, attacks
from engine.root.rules.menu import Menu
from engine.root.rules.piles import announce, move_card, spend

Motion: TypeAlias = Banish | Agitate | Empower

_NEEDS: Final[Needs] = {
    Banish: "Banish takes a revealed card of an assembly's suit, your warrior and an enemy (T19).",
    Agitate: "Agitate spends a revealed card of an assembly's suit. A bird will not do (T21).",
    Empower: "Empower takes a revealed bird card, and an assembly (T22).",
}


def _suited(me: Council) -> Cards:
    return tuple(card for card in me.revealed if SUIT[card] != BIRD)


def convened(state: State, me: Council) -> Region:
    """The assemblies at which a revealed card can Banish or Agitate."""
    return me.holdings & matched_by(state, _suited(me))


def cards_for(state: State, me: Council, motion: Motion) -> list[Card]:
    if isinstance(motion, Empower):
        return matching(me.revealed, BIRD)
    return matching(_suited(me), state.suits[motion.clearing])


def motions(state: State, me: Council) -> list[Motion]:
    area = convened(state, me)
    return [
        *(Banish(it.clearing, it.seat) for it in attacks(state, me, area & me.troops)),
        *map(Agitate, clearings(area)),
        *map(Empower, clearings(me.holdings) if matching(me.revealed, BIRD) else ()),
    ]


def _take_back(state: State, me: Council, card: Card) -> None:
    move_card(state, me, card, zone_of(me.seat, "revealed"), hand_of(me.seat), RECALLED)


def _unrevealed(card: Card) -> str:
    return f"{card_title(card)} is not among your revealed cards (T18)."


class Convene(Menu, frozen=True):
    """A card may also come back with no action, to be ready for an ambush in a later Banish."""

    def actions(self, state: State, me: Council) -> list[Action]:
        found = motions(state, me)
        may_fight = any(isinstance(it, Banish) for it in found) and len(me.revealed) > 1
        return [*found, *map(Recall, dict.fromkeys(me.revealed) if may_fight else ()), DONE]

    def act(self, state: State, me: Council, move: Motion | Recall) -> None:
        if isinstance(move, Recall):
            _take_back(state, me, move.card)
        else:
            state.then(RecallFor(me.seat, move))

    def prompt(self, state: State, me: Council) -> str:
        if not motions(state, me):
            return "Anything else before you take back your cards?"
        return "Convene: each revealed card may act at an assembly as it returns."

    def ending(self, state: State, me: Council) -> str:
        return "Take back the rest" if me.revealed else "Go on"

    def warning(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Agitate) and has(me.governed(), move.clearing):
            is_fruitless = not me.room_for_loyalists()
            return "It governs already, and you can gain no Loyalist." if is_fruitless else None
        if isinstance(move, Banish) and not banishable(state, me, move):
            return "They have no warrior there that can be driven away."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Council) -> Needs:
        return _NEEDS

    def fault(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Craft | Adjourn):
            return "Inspire and Adjourn come after Convene, which done ends (T23, T24)."
        if isinstance(move, Attack):
            return "In Evening you attack only to Banish: banish CLEARING SEAT (T19)."
        if isinstance(move, Recall):
            is_revealed = move.card in me.revealed
            return (
                "With done, every card comes back (T18)." if is_revealed else _unrevealed(move.card)
            )
        if not isinstance(move, Motion):
            return None
        if not has(me.holdings, move.clearing):
            return f"You have no assembly in {move.clearing} (T18)."
        if isinstance(move, Empower):
            return None
        if not cards_for(state, me, move):
            suits = state.suits[move.clearing]
            return f"It takes a revealed {suits} card. A bird can only Empower (T18)."
        assert isinstance(move, Banish)
        return attack_fault(state, me, Attack(move.clearing, move.seat))


class RecallFor(Question, frozen=True):
    """The card that returns for an action. It is in the hand by the time of the action (T29)."""

    motion: Motion

    def run(self, state: State, me: Council) -> Options:
        return [Recall(card) for card in cards_for(state, me, self.motion)]

    def answer(self, state: State, me: Council, move: Recall) -> None:
        _take_back(state, me, move.card)
        match self.motion:
            case Banish(clearing, seat):
                banish(state, me, Attack(clearing, seat))
            case Agitate(clearing):
                spend(state, me, move.card)
                me.govern(state, only(clearing))
                me.gain_loyalists(state, 1)
            case Empower(clearing):
                state.then(RollToEmpower(me.seat, clearing))

    def obvious(self, state: State, me: Council) -> Action | None:
        """Birds are alike, unless one is an ambush that a later Banish might want."""
        may_fight = attacks(state, me, convened(state, me))
        is_plain = isinstance(self.motion, Empower) and not may_fight
        return Recall(cards_for(state, me, self.motion)[0]) if is_plain else None

    def prompt(self, state: State, me: Council) -> str:
        if isinstance(self.motion, Agitate):
            return "Agitate: spend which revealed card?"
        return f"{type(self.motion).__name__}: which revealed card returns to your hand?"

    def worded(self, move: Action) -> str | None:
        if isinstance(move, Recall) and isinstance(self.motion, Agitate):
            return f"Spend {card_title(move.card)}"
        return None

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        if not isinstance(move, Recall):
            return None
        if move.card not in me.revealed:
            return _unrevealed(move.card)
        return _NEEDS[type(self.motion)]


class RecallTheRest(Frame, frozen=True):
    def run(self, state: State, me: Council) -> None:
        if cards := me.revealed:
            me.hand, me.revealed = including(me.hand, *cards), ()
            announce(state, me, cards, zone_of(me.seat, "revealed"), hand_of(me.seat), RETURNED)
