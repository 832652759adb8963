"""The steps of their setup and their turn, but for the conspiracies and the rituals."""

from engine.root.factions.lizards.board import GARDEN, Lizards
from engine.root.factions.lizards.moves import FEARED, RELEASED, RETURNED, Outcast
from engine.root.model.actions import DONE, Action, Craft, Place
from engine.root.model.cards import CARDS, Card, including
from engine.root.model.frames import Frame, Needs, Options, Question, Trigger
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import DISCARDS, Where, hand_of
from engine.root.rules.craft import ANY, craft, crafts
from engine.root.rules.hands import PickBlind
from engine.root.rules.homeland import APART, ChooseHomeland, spread_evenly
from engine.root.rules.menu import Menu
from engine.root.rules.piles import announce, put, spend
from engine.root.rules.place import open_to, starting_corners
from engine.root.rules.suited import place_suited, suited_pieces
from engine.words import listing


class ChooseCorner(Question, frozen=True):
    """A garden and four warriors, and one warrior in each clearing beside them (L10)."""

    opens_action = True

    def run(self, state: State, me: Lizards) -> Options:
        corners = starting_corners(state, me)
        return [Place(garden, it) for it in corners for garden in suited_pieces(state, me, it)]

    def answer(self, state: State, me: Lizards, move: Place) -> None:
        me.home = move.clearing
        state.place(me, move.piece, (me.home,))
        state.place_warriors(me, me.home, 4)
        state.place(me, WARRIOR, clearings(state.paths[me.home] & open_to(state, me)))

    def prompt(self, state: State, me: Lizards) -> str:
        return "Place your first garden, with 4 warriors, in a corner."

    def why_not(self, state: State, me: Lizards, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        if move.clearing in starting_corners(state, me):
            gardens = listing(suited_pieces(state, me, move.clearing), "or")
            return f"That corner takes a garden of its suit: {gardens}."
        return "Your garden goes in a free corner, opposite a taken one if it can (L10)."


class CultHomeland(ChooseHomeland, frozen=True):
    """A garden and four warriors, three more beside them, and two acolytes (AS22)."""

    distance, needs_slot = APART, True

    def move_in(self, state: State, me: Lizards, clearing: int) -> None:
        place_suited(state, me, clearing)
        state.place_warriors(me, clearing, 4)
        me.shift_acolytes(state, 2)
        spread_evenly(state, me, 3, state.paths[clearing])


class ChooseOutcast(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Lizards) -> Options:
        return [Outcast(suit) for suit in GARDEN]

    def answer(self, state: State, me: Lizards, move: Outcast) -> None:
        me.set_outcast(state, move.suit, is_hated=False)

    def prompt(self, state: State, me: Lizards) -> str:
        return "Choose the first Outcast."

    def why_not(self, state: State, me: Lizards, move: Action) -> str | None:
        return "The Outcast is fox, rabbit or mouse (L11)." if isinstance(move, Outcast) else None


class AdjustOutcast(Frame, frozen=True):
    """The Lost Souls decide the Outcast, and then join the discards (L12, L13)."""

    def run(self, state: State, me: Lizards) -> None:
        suit, is_hated = me.next_outcast()
        assert suit
        me.set_outcast(state, suit, is_hated=is_hated)
        if souls := me.lost_souls:
            me.lost_souls = ()
            announce(state, me, souls, Where("lost_souls", me.seat), DISCARDS, RELEASED)
            put(state, souls, DISCARDS)


class ReturnRevealed(Frame, frozen=True):
    def run(self, state: State, me: Lizards) -> None:
        if cards := me.revealed:
            me.hand, me.revealed = including(me.hand, *cards), ()
            announce(state, me, cards, Where("revealed", me.seat), hand_of(me.seat), RETURNED)


class EveningCraft(Menu, frozen=True):
    def actions(self, state: State, me: Lizards) -> list[Action]:
        return [*crafts(state, me), DONE]

    def hides_choices(self, state: State, me: Lizards) -> bool:
        return bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Lizards, move: Craft) -> None:
        craft(state, me, move.card)

    def prompt(self, state: State, me: Lizards) -> str:
        return f"Evening: craft with your {me.outcast} gardens?"

    def needs(self, state: State, me: Lizards) -> Needs:
        return {Craft: f"No card in your hand can be crafted by {me.outcast} gardens alone (L4)."}

    def fault(self, state: State, me: Lizards, move: Action) -> str | None:
        if not (isinstance(move, Craft) and move.card in me.hand):
            return None
        payable = (suit for it in me.crafting_suits(state) for suit in suits_in(it))
        if {*CARDS[move.card].cost} - {ANY, me.outcast, *payable}:
            return f"Only the Outcast's gardens craft, and the Outcast is {me.outcast} (L4)."
        return None


class FearOfTheFaithful(Trigger, frozen=True):
    """Each garden lost costs a random card (L8, L28)."""

    gardens: int
    name, title = "fear", "Fear of the Faithful"

    def run(self, state: State, me: Lizards) -> None:
        state.then(*[DiscardBlind(me.seat, me.seat)] * min(self.gardens, len(me.hand)))


class DiscardBlind(PickBlind, frozen=True):
    def deliver(self, state: State, me: Lizards, card: Card) -> None:
        spend(state, me, card, FEARED)
