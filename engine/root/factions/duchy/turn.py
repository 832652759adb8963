"""Their setup, their Birdsong and Evening, and the Price of Failure."""

from typing import Final

from engine.root.factions.duchy.board import Duchy
from engine.root.factions.duchy.burrow import recruit
from engine.root.factions.duchy.moves import FORFEITED, RETURNED, Dismiss, Dismissed
from engine.root.model.actions import DONE, Action, Craft, Place
from engine.root.model.cards import BIRD, SUIT, Card, including, without
from engine.root.model.effects import DISCARDED
from engine.root.model.frames import Frame, Needs, Options, Question, Trigger
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.zones import hand_of, zone_of
from engine.root.rules.craft import craft, crafts
from engine.root.rules.hands import PickBlind
from engine.root.rules.homeland import APART, ChooseHomeland, spread_evenly
from engine.root.rules.menu import NO_CRAFT, Menu
from engine.root.rules.piles import announce, discard, spend
from engine.root.rules.place import open_to, starting_corners
from engine.words import counted

GARRISON: Final = 2
OUTRIDERS: Final = 5
"""The warriors around a homeland (AS24)."""


def _first_tunnel(state: State, me: Duchy, clearing: int) -> None:
    state.place(me, "tunnel", (clearing,))
    state.place_warriors(me, clearing, GARRISON)


class ChooseCorner(Question, frozen=True):
    """A tunnel, and two warriors there and in each clearing beside it (D9)."""

    opens_action = True

    def run(self, state: State, me: Duchy) -> Options:
        return [Place("tunnel", corner) for corner in starting_corners(state, me)]

    def answer(self, state: State, me: Duchy, move: Place) -> None:
        me.home = move.clearing
        _first_tunnel(state, me, me.home)
        state.place(me, WARRIOR, clearings(state.paths[me.home] & open_to(state, me)) * GARRISON)

    def prompt(self, state: State, me: Duchy) -> str:
        return "Place your first tunnel, with 2 warriors, in a corner."

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your tunnel goes in a free corner, opposite a taken one if it can (D9)."
        return None


class ChooseDuchyHomeland(ChooseHomeland, frozen=True):
    distance = APART

    def move_in(self, state: State, me: Duchy, clearing: int) -> None:
        _first_tunnel(state, me, clearing)
        spread_evenly(state, me, OUTRIDERS, state.paths[clearing])


class FillBurrow(Frame, frozen=True):
    def run(self, state: State, me: Duchy) -> None:
        recruit(state, me, me.recruits())


class ReturnRevealed(Frame, frozen=True):
    """The birds among them are discarded instead (D14)."""

    def run(self, state: State, me: Duchy) -> None:
        pile = zone_of(me.seat, "revealed")
        if birds := tuple(card for card in me.revealed if SUIT[card] == BIRD):
            discard(state, me, birds, pile, DISCARDED)
        if cards := me.revealed:
            me.hand, me.revealed = including(me.hand, *cards), ()
            announce(state, me, cards, pile, hand_of(me.seat), RETURNED)


class EveningCraft(Menu, frozen=True):
    def actions(self, state: State, me: Duchy) -> list[Action]:
        return [*crafts(state, me), DONE]

    def hides_choices(self, state: State, me: Duchy) -> bool:
        return bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Duchy, move: Craft) -> None:
        craft(state, me, move.card)

    def prompt(self, state: State, me: Duchy) -> str:
        if me.hand and me.crafters(state):
            return "Evening: craft with your citadels and markets?"
        return "Evening: anything else before you draw?"

    def ending(self, state: State, me: Duchy) -> str:
        return f"Draw {counted(me.draws(), 'card')}"

    def needs(self, state: State, me: Duchy) -> Needs:
        return {Craft: NO_CRAFT}


class PriceOfFailure(Trigger, frozen=True):
    """The highest minister goes, with its crown, and so does a random card (D7, D22)."""

    name, title = "failure", "the Price of Failure"

    def run(self, state: State, me: Duchy) -> Options:
        if me.ministers:
            return [Dismiss(it) for it in me.highest_ministers()]
        self._forfeit_a_card(state, me)
        return None

    def answer(self, state: State, me: Duchy, move: Dismiss) -> None:
        me.ministers = without(me.ministers, move.minister)
        state.effects.append(Dismissed(me.seat, move.minister))
        self._forfeit_a_card(state, me)

    def prompt(self, state: State, me: Duchy) -> str:
        return "Price of Failure: you lost a building. Dismiss which minister?"

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Dismiss):
            return "You must lose a swayed minister of your highest rank (D7)."
        return None

    def _forfeit_a_card(self, state: State, me: Duchy) -> None:
        if me.hand:
            state.then(Forfeit(me.seat, me.seat))


class Forfeit(PickBlind, frozen=True):
    def deliver(self, state: State, me: Duchy, card: Card) -> None:
        spend(state, me, card, FORFEITED)
