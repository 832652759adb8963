"""What several of these cards share: how they are paid for, and how they leave play (SQ3)."""

from typing import ClassVar

from engine.root.decks.squires.moves import RETURNED
from engine.root.model.actions import SKIP, Action, Attack, Spend
from engine.root.model.cards import CARDS, Card, SuitSet
from engine.root.model.effects import SPENT, Cause, Did
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of, zone_of
from engine.root.rules.battle import start_battle
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import card_fault
from engine.root.rules.move import GrantedMove
from engine.root.rules.piles import move_card, spend, use_up


class CardRule(Rule, frozen=True):
    card: ClassVar[Card]


class Used(Did, frozen=True):
    def foreseen(self) -> str:
        return self.what.replace("used", "use", 1)


def tell_of_use(state: State, me: Player, card: Card) -> None:
    state.effects.append(Used(me.seat, f"used {CARDS[card].name}"))


def take_back(state: State, me: Player, card: Card) -> None:
    """It is a card in hand at once, and does nothing until it is crafted again (SQ35)."""
    move_card(state, me, card, zone_of(me.seat, "crafted"), hand_of(me.seat), RETURNED)
    state.gather_rules()


class TakeBack(Frame, frozen=True):
    card: Card

    def run(self, state: State, me: Player) -> None:
        take_back(state, me, self.card)


class UseUp(Frame, frozen=True):
    card: Card

    def run(self, state: State, me: Player) -> None:
        use_up(state, me, self.card)


class CardQuestion(Question, frozen=True):
    defies_forecasts = True


class PayOrPart(CardQuestion, frozen=True):
    """The price of a card's use: a matching card from hand, or the crafted card itself."""

    card: Card
    suit: SuitSet
    cause: ClassVar[Cause] = SPENT

    def run(self, state: State, me: Player) -> Options:
        return [*map(Spend, usable(state, me, self.suit)), Spend(self.card)]

    def must_ask(self, state: State, me: Player) -> bool:
        return me.has_secret_cards

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move == Spend(self.card):
            use_up(state, me, self.card, self.cause)
        elif isinstance(move, Spend):
            pass_off(state, me, move.card, self.suit)
            spend(state, me, move.card, self.cause)

    def prompt(self, state: State, me: Player) -> str:
        return f"{CARDS[self.card].name}: spend a {self.suit} card, or this card itself."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card, self.suit) if isinstance(move, Spend) else None


class PayOrTakeBack(PayOrPart, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        """Taking it back comes first, so that no preview mistakes it for an offer declined."""
        return [SKIP, *map(Spend, usable(state, me, self.suit))]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move == SKIP:
            take_back(state, me, self.card)
        else:
            super().answer(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"Spend a {self.suit} card to keep {CARDS[self.card].name} in play?"


# Granted moves and battles, which cost no action of the faction's own (SQ38)


class MoveQuestion(GrantedMove, frozen=True):
    defies_forecasts = True


def granted_moves(
    state: State, me: Player, *, out_of: Region = NOWHERE, into: Region = NOWHERE
) -> list[Action]:
    """Those that leave the one area, and those that enter the other."""
    faction = state.faction(me)
    return [
        move
        for move in faction.free_moves(state, me)
        if has(out_of, faction.origin_of(me, move)) or has(into, move.arrival())
    ]


def move_or_battle(state: State, me: Player, move: Action) -> None:
    if isinstance(move, Attack):
        start_battle(state, me, move)
    else:
        state.faction(me).make_free_move(state, me, move)
