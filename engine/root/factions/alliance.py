"""The Woodland Alliance (A1 to A30)."""

from collections.abc import Sequence
from typing import Final, Self

from engine.game import Seat
from engine.root.actions import DONE, Action, Attack, Craft, Discard, Move, Recruit, Spend
from engine.root.army import Army
from engine.root.battle import attacks, start_battle
from engine.root.components import (
    BIRD,
    CLEARING_SUITS,
    MATCHING,
    SUIT,
    Card,
    Cards,
    Suit,
    card_title,
    including,
    matching,
    veiled,
    without,
)
from engine.root.crafting import craft, crafts
from engine.root.effects import Deed, Did, Discarded, Removed
from engine.root.frames import Frame, Options, Question
from engine.root.hands import Draw, DrawAndDiscard, card_fault, hand_over, show_hand, spend
from engine.root.maps import EVERYWHERE, Region, around, clearings, region
from engine.root.menu import NO_BATTLE, NO_CRAFT, NO_MOVE, Menu, Needs
from engine.root.movement import make_move, moves
from engine.root.player import WARRIOR, Loss, Player, Stock, Trigger
from engine.root.removal import wipe_out
from engine.root.state import State
from engine.words import counted

# The sympathy track (A2), read at the number of tokens already on the map.
COST: Final = (1, 1, 1, 2, 2, 2, 3, 3, 3, 3)
POINTS: Final = (0, 1, 1, 1, 2, 2, 3, 4, 4, 4)

REVOLT_COST: Final = 2
MARTIAL_LAW: Final = 3
BASELESS_SUPPORTERS: Final = 5
SUPPORTERS: Final = "supporters"


class Revolt(Action, frozen=True, tag="revolt"):
    clearing: int


class Spread(Action, frozen=True, tag="spread"):
    clearing: int


class Mobilize(Action, frozen=True, tag="mobilize"):
    card: Card


class Train(Action, frozen=True, tag="train"):
    card: Card


class Organize(Action, frozen=True, tag="organize"):
    clearing: int


class Give(Action, frozen=True, tag="give"):
    card: Card


class Staffed(Deed, frozen=True):
    """Officers came from the supply, or went back to it."""

    change: int

    def predicate(self) -> str:
        return (
            "gained an officer" if self.change > 0 else f"lost {counted(-self.change, 'officer')}"
        )


class Alliance(Army):
    title = "Woodland Alliance"
    reach = 3
    warrior_count = 10
    stocks = {
        "base": Stock(len(CLEARING_SUITS), is_building=True),
        "sympathy": Stock(len(COST), wording="{} sympathy"),
    }
    crafts_with = "sympathy"
    defends_with_high_die = True  # A6
    actions = (Revolt, Spread, Mobilize, Train, Organize, Give)
    vocabulary = {"trigger": ("outrage", "base")}
    public = (*Army.public, "officers", "operations", "has_spread")

    supporters: Cards = ()
    officers: int = 0
    operations: int = 0
    """Taken this Evening."""
    has_spread: bool = False

    def standing_facts(self) -> dict[str, object]:
        return super().standing_facts() | {"board": (self.officers, len(self.supporters))}

    def seen_by(self, seat: Seat | None) -> Self:
        seen = super().seen_by(seat)
        seen.supporters = self.supporters if seat == self.seat else veiled(self.supporters)
        return seen

    def setup(self) -> Sequence[Frame]:
        return (DrawSupporters(self.seat, 3),)

    def birdsong(self) -> Sequence[Frame]:
        self.has_spread = False
        return (Birdsong(self.seat),)

    def daylight(self) -> Sequence[Frame]:
        return (Daylight(self.seat),)

    def evening(self) -> Sequence[Frame]:
        self.operations = 0
        return Operations(self.seat), DrawAndDiscard(self.seat)

    def draws(self) -> int:
        return 1 + len(self.sites["base"])

    def on_arrival(self, state: State, mover: Player, clearing: int) -> None:
        if clearing in self.sites["sympathy"]:
            state.stack.append(Outrage(self.seat, clearing, mover.seat))

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        bases = [LoseBase(self.seat, loss.clearing) for loss in losses if loss.piece == "base"]
        outrages = (loss for loss in losses if loss.piece == "sympathy")
        return [*bases, *(Outrage(self.seat, loss.clearing, loss.remover) for loss in outrages)]

    @property
    def is_full(self) -> bool:
        """A8."""
        return not self.sites["base"] and len(self.supporters) >= BASELESS_SUPPORTERS

    def gain_supporter(self, state: State, card: Card) -> None:
        if self.is_full:
            verb = "had no room for, and discarded,"
            state.effects.append(Discarded(self.seat, (card,), verb, SUPPORTERS))
            state.discard(card)
        else:
            self.supporters = including(self.supporters, card)

    def lose_supporters(self, state: State, cards: Cards, verb: str) -> None:
        for card in cards:
            self.supporters = without(self.supporters, card)
        state.effects.append(Discarded(self.seat, cards, verb, SUPPORTERS))
        state.discard(*cards)

    def support(self) -> dict[Suit, int]:
        """How many supporters could pay in each suit."""
        suits = [SUIT[card] for card in self.supporters]
        birds = suits.count(BIRD)
        return {suit: suits.count(suit) + birds for suit in CLEARING_SUITS}

    def spread_cost(self, state: State, clearing: int) -> int:
        """A2, A13."""
        cost = COST[len(self.sites["sympathy"])]
        for player in state.players.values():
            if player.warriors[clearing] >= MARTIAL_LAW and player is not self:
                return cost + 1
        return cost

    def unsympathetic(self, state: State) -> Region:
        """Where a token could be placed (A4, A21)."""
        taken = region(self.sites["sympathy"]) | state.sealed
        return EVERYWHERE & ~taken if self.left("sympathy") else 0

    def place_sympathy(self, state: State, clearing: int) -> None:
        points = POINTS[len(self.sites["sympathy"])]
        state.place(self, "sympathy", (clearing,))
        state.score(self, points, "sympathy")

    def gain_officer(self, state: State) -> None:
        if self.supply:  # A22
            self.supply -= 1
            self.officers += 1
            state.effects.append(Staffed(self.seat, 1))


class DrawSupporters(Draw, frozen=True):
    onto = " as a supporter"

    def deliver(self, state: State, me: Alliance, card: Card) -> None:
        me.gain_supporter(state, card)


class Birdsong(Menu, frozen=True):
    """A11 to A13, A19."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if not me.supporters:
            return [DONE]
        found: list[Action] = []
        support, suits, sympathy = me.support(), state.suits, me.sites["sympathy"]
        if not me.has_spread:
            based = [suits[base] for base in me.sites["base"]]
            for clearing in sympathy:
                if support[suits[clearing]] >= REVOLT_COST and suits[clearing] not in based:
                    found.append(Revolt(clearing))
        if open_to_it := me.unsympathetic(state):
            near = around(state.map, region(sympathy)) if sympathy else EVERYWHERE
            least = COST[len(sympathy)]
            for clearing in clearings(open_to_it & near):
                have = support[suits[clearing]]
                if have > least or (have == least and me.spread_cost(state, clearing) == least):
                    found.append(Spread(clearing))
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: Alliance) -> bool:
        return bool(me.supporters)

    def act(self, state: State, me: Alliance, move: Action) -> None:
        match move:
            case Revolt(clearing):
                state.effects.append(Did(me.seat, f"revolted in {clearing}"))
                payment = PaySupporters(me.seat, state.suits[clearing], REVOLT_COST)
                state.then(payment, Uprising(me.seat, clearing), self)
            case Spread(clearing):
                me.has_spread = True
                cost = me.spread_cost(state, clearing)
                payment = PaySupporters(me.seat, state.suits[clearing], cost)
                state.then(payment, WinOver(me.seat, clearing), self)

    def prompt(self, state: State, me: Alliance) -> str:
        if me.has_spread:
            return "Birdsong: spread more sympathy?"
        return "Birdsong: revolt first, then spread sympathy."

    def needs(self, state: State, me: Alliance) -> Needs:
        return {
            Revolt: "A revolt comes first, and takes sympathy and 2 supporters of its suit (A11).",
            Spread: "Your supporters can pay for no clearing next to your sympathy (A12).",
        }

    def fault(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Revolt):
            return _revolt_fault(state, me, move.clearing)
        return _spread_fault(state, me, move.clearing) if isinstance(move, Spread) else None


def _revolt_fault(state: State, me: Alliance, clearing: int) -> str:
    suit = state.suits[clearing]
    if me.has_spread:
        return "No revolt can follow a spread (A19)."
    if clearing not in me.sites["sympathy"]:
        return f"{clearing} is not sympathetic (A11)."
    if region(me.sites["base"]) & state.of_suit[suit]:
        return f"The {suit} base is on the map already (A21)."
    return f"It costs {REVOLT_COST} {suit} supporters (A11); you have {me.support()[suit]}."


def _token_fault(state: State, me: Alliance, clearing: int) -> str | None:
    if not me.left("sympathy"):
        return "All your sympathy is on the map (A1)."
    if clearing in me.sites["sympathy"]:
        return f"{clearing} is sympathetic already (A4)."
    if state.sealed >> clearing & 1:
        return "Nothing can be placed in the keep's clearing (M5)."
    return None


def _spread_fault(state: State, me: Alliance, clearing: int) -> str:
    sympathy = region(me.sites["sympathy"])
    if fault := _token_fault(state, me, clearing):
        return fault
    if sympathy and not sympathy & state.map.neighbours[clearing]:
        return f"{clearing} is not next to a sympathetic clearing (A12)."
    cost, suit = me.spread_cost(state, clearing), state.suits[clearing]
    law = " under Martial Law (A13)" if cost > COST[sympathy.bit_count()] else " (A2)"
    return f"It costs {counted(cost, suit + ' supporter')}{law}; you have {me.support()[suit]}."


class PaySupporters(Question, frozen=True):
    suit: Suit
    count: int

    def run(self, state: State, me: Alliance) -> Options:
        if len(me.supporters) > self.count:
            return [Spend(card) for card in matching(me.supporters, self.suit)]
        me.lose_supporters(state, me.supporters, "spent")
        return None

    def is_telling(self, state: State, me: Alliance) -> bool:
        return True

    def answer(self, state: State, me: Alliance, move: Spend) -> None:
        me.lose_supporters(state, (move.card,), "spent")
        if self.count > 1:
            state.stack.append(PaySupporters(self.seat, self.suit, self.count - 1))

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Spend which {self.suit} supporter? {self.count} to pay."

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Spend):
            return f"{card_title(move.card)} is not a supporter that matches {self.suit} (A7)."
        return None


class WinOver(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Alliance) -> None:
        me.place_sympathy(state, self.clearing)


class Uprising(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Alliance) -> None:
        state.stack.append(FoundBase(me.seat, self.clearing))
        wipe_out(state, me, 1 << self.clearing)


class FoundBase(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Alliance) -> None:
        alike = region(me.sites["sympathy"]) & state.of_suit[state.suits[self.clearing]]
        state.place(me, "base", (self.clearing,))
        state.place_warriors(me, self.clearing, alike.bit_count())
        me.gain_officer(state)


class Daylight(Menu, frozen=True):
    """A14 to A16."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if not me.hand:
            return [DONE]
        cards = dict.fromkeys(me.hand)
        found: list[Action] = [*crafts(state, me), *map(Mobilize, cards)]
        if me.supply and me.sites["base"]:
            suits = [BIRD, *[state.suits[base] for base in me.sites["base"]]]
            found += [Train(card) for card in cards if SUIT[card] in suits]
        found.append(DONE)
        return found

    def act(self, state: State, me: Alliance, move: Action) -> None:
        if move != DONE:
            state.stack.append(self)
        match move:
            case Mobilize(card):
                hand_over(state, me, card, me.seat, "mobilized {card}", SUPPORTERS)
                me.gain_supporter(state, card)
            case Craft(card):
                craft(state, me, card)
            case Train(card):
                spend(state, me, card, "trained with")
                me.gain_officer(state)

    def prompt(self, state: State, me: Alliance) -> str:
        if me.is_full:  # A27
            return "Daylight: craft? Your supporters are full, so a mobilized card is discarded."
        return "Daylight: craft, mobilize and train as often as you like."

    def needs(self, state: State, me: Alliance) -> Needs:
        return {
            Craft: NO_CRAFT,
            Mobilize: "Mobilizing takes a card from your hand (A15).",
            Train: "Training needs a card matching a base's clearing, and a spare warrior (A16).",
        }

    def fault(self, state: State, me: Alliance, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Mobilize | Train) else None


class Operations(Menu, frozen=True):
    """A17, A20, A30."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if me.operations >= me.officers:
            return [DONE]
        return [
            *moves(state, me),
            *attacks(state, me),
            *map(Recruit, me.sites["base"] if me.supply else ()),
            *map(Organize, clearings(me.troops & me.unsympathetic(state))),
            DONE,
        ]

    def act(self, state: State, me: Alliance, move: Action) -> None:
        if move == DONE:
            return
        me.operations += 1
        state.stack.append(self)
        match move:
            case Move():
                make_move(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Recruit(clearing):
                state.place_warriors(me, clearing, 1)
            case Organize(clearing):
                state.lift(me, WARRIOR, clearing)
                state.effects.append(Removed(me.seat, WARRIOR, clearing, 1, "organized with"))
                me.place_sympathy(state, clearing)

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Evening: {counted(me.officers - me.operations, 'military operation')} left."

    def needs(self, state: State, me: Alliance) -> Needs:
        return {
            Move: NO_MOVE,
            Attack: NO_BATTLE,
            Recruit: "Recruiting needs a base there, and a warrior in your supply (A17).",
            Organize: "Organizing takes a warrior of yours from that clearing (A17).",
        }

    def fault(self, state: State, me: Alliance, move: Action) -> str | None:
        return _token_fault(state, me, move.clearing) if isinstance(move, Organize) else None


class Outrage(Trigger, frozen=True):
    """A9, A25."""

    offender: Seat
    name, title = "outrage", "Outrage"

    def run(self, state: State, me: Alliance) -> None:
        offender, suit = state.players[self.offender], state.suits[self.clearing]
        state.effects.append(Did(offender.seat, f"caused Outrage in {self.clearing}"))
        if MATCHING[suit].isdisjoint(offender.hand):
            show_hand(state, offender, me)
            state.stack.append(DrawSupporters(me.seat, 1))
        else:
            state.stack.append(Appease(offender.seat, suit, me.seat))


class Appease(Question, frozen=True):
    suit: Suit
    outraged: Seat

    def run(self, state: State, me: Player) -> Options:
        return [Give(card) for card in matching(me.hand, self.suit)]

    def is_telling(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1

    def answer(self, state: State, me: Player, move: Give) -> None:
        alliance = state.players[self.outraged]
        assert isinstance(alliance, Alliance)
        hand_over(state, me, move.card, alliance.seat, "gave {card} to the supporters", SUPPORTERS)
        alliance.gain_supporter(state, move.card)

    def prompt(self, state: State, me: Player) -> str:
        return f"Outrage! Give the Alliance's supporters a {self.suit} card."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return card_fault(me, move.card, self.suit) if isinstance(move, Give) else None


class LoseBase(Trigger, frozen=True):
    """A10."""

    name, title = "base", "a lost base"

    def run(self, state: State, me: Alliance) -> None:
        fits = MATCHING[state.suits[self.clearing]]
        if deserters := tuple(card for card in me.supporters if card in fits):
            me.lose_supporters(state, deserters, "lost the support of")
        if dismissed := (me.officers + 1) // 2:
            me.officers -= dismissed
            me.supply += dismissed
            state.effects.append(Staffed(me.seat, -dismissed))
        state.stack.append(ThinSupporters(me.seat))


class ThinSupporters(Question, frozen=True):
    def run(self, state: State, me: Alliance) -> Options:
        if me.sites["base"] or len(me.supporters) <= BASELESS_SUPPORTERS:
            return None
        return [Discard(card) for card in dict.fromkeys(me.supporters)]

    def answer(self, state: State, me: Alliance, move: Discard) -> None:
        me.lose_supporters(state, (move.card,), "lost the support of")
        state.stack.append(self)

    def prompt(self, state: State, me: Alliance) -> str:
        return f"With no base you keep {BASELESS_SUPPORTERS} supporters: discard which?"

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Discard):
            return f"{card_title(move.card)} is not among your supporters (A10)."
        return None
