"""The steps of their setup and their turn."""

from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from engine.root.factions.eyrie.board import COLUMNS, LEADERS, NO_DECREE, POINTS, Eyrie
from engine.root.factions.eyrie.forecast import Verdict, outlook, setback
from engine.root.factions.eyrie.moves import (
    DECREED,
    Crowned,
    Decree,
    Decreed,
    Failed,
    Lead,
    Resolve,
    Turmoil,
)
from engine.root.model.actions import DONE, Action, Attack, Build, Craft, Move, Place, Recruit
from engine.root.model.cards import BIRD, SUIT, Card, Suit, SuitSet, without
from engine.root.model.effects import DISCARDED, CardPile
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import Where, hand_of
from engine.root.rules.battle import start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.hands import Draw, card_fault
from engine.root.rules.homeland import FAR, ChooseHomeland
from engine.root.rules.menu import NO_CRAFT, Menu, on_offer
from engine.root.rules.move import make_move
from engine.root.rules.piles import throw_away
from engine.root.rules.place import building_sites, starting_corners
from engine.words import listing

Order: TypeAlias = Recruit | Move | Attack | Build


class ChooseCorner(Question, frozen=True):
    """The first roost (E5)."""

    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        return [Place("roost", corner) for corner in starting_corners(state, me)]

    def answer(self, state: State, me: Eyrie, move: Place) -> None:
        me.home = move.clearing
        state.place(me, "roost", (me.home,))
        state.place_warriors(me, me.home, 6)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Place your first roost, with 6 warriors, in a corner."

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your roost goes in a free corner, opposite a taken one if it can (E5)."
        return None


class EyrieHomeland(ChooseHomeland, frozen=True):
    """The first roost, in the advanced setup (AS19)."""

    distance, on_edge, needs_slot = FAR, True, True

    def move_in(self, state: State, me: Eyrie, clearing: int) -> None:
        state.place(me, "roost", (clearing,))
        state.place_warriors(me, clearing, 6)


class ChooseLeader(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        return [Lead(leader) for leader in LEADERS if leader not in me.deposed]

    def answer(self, state: State, me: Eyrie, move: Lead) -> None:
        me.leader = move.leader
        state.effects.append(Crowned(me.seat, move.leader))

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Choose a leader."

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Lead):
            return "A deposed leader stays face down until all four are deposed (E14)."
        return None


class CardsBeforeOrders(Menu, frozen=True):
    """With cards in hand the next step does nothing, and `AddFirst` offers the same (C19)."""

    is_interlude = True

    def run(self, state: State, me: Player) -> Options:
        return None if me.hand else super().run(state, me)


class EmergencyOrders(Frame, frozen=True):
    """An empty hand draws a card (E8)."""

    def run(self, state: State, me: Eyrie) -> None:
        if not me.hand:
            state.then(Draw(me.seat, 1))


def _additions(me: Eyrie, *, birds: bool) -> list[Action]:
    found: list[Action] = []
    for card in dict.fromkeys(me.hand):
        if birds or SUIT[card] != BIRD:
            found += _in_each_column(card)
    return found


@cache
def _in_each_column(card: Card) -> tuple[Decree, ...]:
    return tuple(Decree(column, card) for column in COLUMNS)


def _add(state: State, me: Eyrie, move: Decree) -> None:
    columns = list(me.decree)
    columns[COLUMNS.index(move.column)] += (move.card,)
    me.hand, me.decree = without(me.hand, move.card), tuple(columns)
    if state.is_watched:
        card = CardPile((move.card,), were_hidden=True)
        column = Where("decree", me.seat, move.column)
        state.effects.append(Decreed(me.seat, card, hand_of(me.seat), column, DECREED))


def _turmoil_warning(state: State, me: Eyrie, move: Action) -> str | None:
    after = setback(state, me, move)
    return after.warning if after else None


class AddFirst(Menu, frozen=True):
    """The one card that must be added to the Decree (E9, E26)."""

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        return _additions(me, birds=True) or [DONE]

    def is_last(self, me: Eyrie, move: Action) -> bool:
        return isinstance(move, Decree)

    def act(self, state: State, me: Eyrie, move: Decree) -> None:
        _add(state, me, move)
        state.then(AddSecond(me.seat, birds=SUIT[move.card] != BIRD))

    def warning(self, state: State, me: Eyrie, move: Action) -> str | None:
        return super().warning(state, me, move) or _turmoil_warning(state, me, move)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Add a card to the Decree."

    def needs(self, state: State, me: Eyrie) -> Needs:
        return {Decree: "You have no card to add (E26)."}

    def fault(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Decree):
            return card_fault(me, move.card)
        return "You must add at least one card to the Decree (E9)." if me.hand else None


class AddSecond(Question, frozen=True):
    birds: bool
    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        return [*_additions(me, birds=self.birds), DONE]

    def must_ask(self, state: State, me: Eyrie) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Eyrie, move: Action) -> None:
        if isinstance(move, Decree):
            _add(state, me, move)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Add a second card to the Decree?" + ("" if self.birds else " Not another bird.")

    def warning(self, state: State, me: Eyrie, move: Action) -> str | None:
        return _turmoil_warning(state, me, move)

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Decree):
            return card_fault(me, move.card) or "Only one of the two cards may be a bird (E9)."
        return None


class NewRoost(Menu, frozen=True):
    """With no roost left, one goes where warriors are fewest (E10, E27)."""

    def run(self, state: State, me: Player) -> Options:
        return None if me.holdings else super().run(state, me)

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        crowds = {
            clearing: sum(player.warriors[clearing] for player in state.players.values())
            for clearing in clearings(building_sites(state, me))
        }
        fewest = min(crowds.values(), default=0)
        return [Place("roost", it) for it, crowd in crowds.items() if crowd == fewest] or [DONE]

    def is_last(self, me: Eyrie, move: Action) -> bool:
        return isinstance(move, Place)

    def act(self, state: State, me: Eyrie, move: Place) -> None:
        state.place(me, "roost", (move.clearing,))
        state.place_warriors(me, move.clearing, 3)

    def warning(self, state: State, me: Eyrie, move: Action) -> str | None:
        return super().warning(state, me, move) or _turmoil_warning(state, me, move)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "A New Roost: place it, with 3 warriors, where warriors are fewest."

    def needs(self, state: State, me: Eyrie) -> Needs:
        return {Place: "A New Roost needs a free slot, no keep, and the fewest warriors (E10)."}


_DEMANDS: Final[dict[str, tuple[type[Action], str]]] = {
    "recruit": (Recruit, "with a roost, and a spare warrior"),
    "move": (Move, "to move from"),
    "battle": (Attack, "with your warrior and an enemy"),
    "build": (Build, "you rule, with room for a roost"),
}


def _clearing_of(order: Order) -> int:
    return order.origin if isinstance(order, Move) else order.clearing


@lru_cache(256)
def _ways_to_resolve(suits: SuitSet, unresolved: tuple[Suit, ...]) -> tuple[Resolve, ...]:
    return tuple(Resolve(suit) for suit in (*suits_in(suits), BIRD) if suit in unresolved)


class Daylight(Menu, frozen=True):
    """Craft, then carry out the Decree or fall into turmoil (E11 to E13).

    Turmoil is a choice only in that cards may be used before it (E24).
    """

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        if me.column is None:
            return [DONE]
        orders = me.orders(state) or (Turmoil(),)  # E18
        return [*crafts(state, me), *orders] if me.may_craft else [*orders]

    def hides_choices(self, state: State, me: Eyrie) -> bool:
        return me.may_craft and bool(me.hand and me.crafters(state))

    def is_hindered(self, state: State, me: Any) -> bool:
        """Turmoil is never declared without a last chance to plead (T33)."""
        return bool(me.column and not me.orders(state)) or super().is_hindered(state, me)

    def is_last(self, me: Eyrie, move: Action) -> bool:
        """Turmoil ends Daylight. It also follows a recruit that runs short (E19)."""
        runs_short = type(move) is Recruit and me.supply < me.warriors_a_recruit
        return runs_short or type(move) is Turmoil

    def act(self, state: State, me: Eyrie, move: Any) -> None:
        if type(move) is Craft:
            craft(state, me, move.card)
            return
        me.may_craft = False
        if not self.is_last(me, move):
            state.stack.append(CarryOut(me.seat, move))
            return
        if isinstance(move, Recruit):
            state.place_warriors(me, move.clearing, 1)
        state.then(ResolveTurmoil(me.seat))

    def warning(self, state: State, me: Eyrie, move: Action) -> str | None:
        if not self.is_last(me, move):
            return super().warning(state, me, move) or _turmoil_warning(state, me, move)
        if (ahead := outlook(state, me)).plea:
            return f"If you {ahead.plea} first, you may still keep the Decree."
        can_be_saved = ahead.verdict in (Verdict.DICE, Verdict.KEPT)
        return "A card, crafted or used first, can still keep the Decree." if can_be_saved else None

    def prompt(self, state: State, me: Eyrie) -> str:
        if me.column is None:
            return f"The Decree is carried out. {on_offer(state, me).capitalize()} before Evening?"
        demand = f"{me.column.capitalize()} for {listing(me.unresolved)}"
        if not me.orders(state):
            first = on_offer(state, me, *["craft"] * me.may_craft).capitalize()
            return f"The Decree fails at {demand}. {first} before turmoil?"
        return f"Craft first, then the Decree: {demand}." if me.may_craft else f"Decree: {demand}."

    def needs(self, state: State, me: Eyrie) -> Needs:
        needs: Needs = {
            Craft: NO_CRAFT if me.may_craft else "Crafting closed when the Decree began (E11)."
        }
        if me.column:
            kind, condition = _DEMANDS[me.column]
            suits = (
                "any"
                if BIRD in me.unresolved
                else f"a {listing(dict.fromkeys(me.unresolved), 'or')}"
            )
            needs[kind] = f"The Decree needs {suits} clearing {condition} (E12)."
        return needs

    def fault(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Craft):
            return None if me.may_craft else self.needs(state, me)[Craft]
        if me.column is None or isinstance(move, _DEMANDS[me.column][0]):
            return None
        if not me.orders(state):
            return f"You cannot {me.column} as the Decree demands, so turmoil follows (E13)."
        if isinstance(move, Turmoil):
            return f"You cannot choose turmoil while you can still {me.column} (E18)."
        return f"The Decree goes in order, and no card may be skipped: {me.column} now (E12)."


class CarryOut(Question, frozen=True):
    """An order that is chosen, and the card that it fulfils if either of two could (E12)."""

    order: Order

    def run(self, state: State, me: Eyrie) -> Options:
        return _ways_to_resolve(state.suits[_clearing_of(self.order)], me.unresolved)

    def answer(self, state: State, me: Eyrie, move: Resolve) -> None:
        me.unresolved = without(me.unresolved, move.suit)
        if not me.unresolved:
            assert me.column
            me.open_column(COLUMNS.index(me.column) + 1)
        match order := self.order:
            case Move():
                make_move(state, me, order)
            case Recruit():
                state.place_warriors(me, order.clearing, me.warriors_a_recruit)
            case Attack():
                start_battle(state, me, order)
            case Build():
                state.place(me, order.piece, (order.clearing,))

    def obvious(self, state: State, me: Eyrie) -> Action | None:
        """A lone suited card: the bird that is kept back allows every order that it would have."""
        first, *others = (it for it in self.run(state, me) or () if it != Resolve(BIRD))
        return None if others else first

    def warning(self, state: State, me: Eyrie, move: Action) -> str | None:
        return _turmoil_warning(state, me, move)

    def prompt(self, state: State, me: Eyrie) -> str:
        advice = " A bird kept back can go anywhere." * (BIRD in me.unresolved)
        return f"Which card of the Decree does this fulfil?{advice}"

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Resolve):
            return "It fulfils a card of its clearing's suit, or a bird (E12)."
        return None


class ResolveTurmoil(Frame, frozen=True):
    """Humiliate, purge, depose and rest (E13, E14, E28)."""

    def run(self, state: State, me: Eyrie) -> None:
        assert me.leader
        assert me.column
        state.effects.append(Failed(me.seat, me.column))
        state.score(me, -me.birds(), "turmoil")
        state.then(ChooseLeader(me.seat))
        if purged := tuple(card for column in me.decree for card in column):
            throw_away(state, me, purged, Where("decree", me.seat), DISCARDED)
        me.deposed = () if len(me.deposed) == len(LEADERS) - 1 else (*me.deposed, me.leader)
        me.decree, me.leader, me.column, me.unresolved = NO_DECREE, None, None, ()


class ScoreRoosts(Frame, frozen=True):
    """Evening's points, read from the roost track (E15)."""

    def run(self, state: State, me: Eyrie) -> None:
        state.score(me, POINTS[len(me.sites["roost"])], "roosts")
