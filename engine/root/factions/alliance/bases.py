"""Which base a revolt brings and a loss takes, where a clearing has several suits (F40, LM21)."""

from engine.root.factions.alliance.board import REVOLT_COST, Alliance
from engine.root.factions.alliance.moves import Base
from engine.root.factions.alliance.supporters import PaySupporters
from engine.root.model.actions import Action
from engine.root.model.cards import Suit, without
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.regions import only, region_of, size
from engine.root.model.state import State
from engine.root.rules.remove import WipeOut
from engine.words import listing


class ChooseBase(Question, frozen=True):
    """It comes before the steps of the revolt, which may change the clearing's suits."""

    clearing: int

    def run(self, state: State, me: Alliance) -> Options:
        return [Base(it) for it in me.spare_bases(state) if state.has_suit(self.clearing, it)]

    def answer(self, state: State, me: Alliance, move: Base) -> None:
        payment = PaySupporters(me.seat, state.suits[self.clearing], REVOLT_COST)
        wipe_out = WipeOut(me.seat, only(self.clearing))
        state.then(payment, wipe_out, FoundBase(me.seat, self.clearing, move.suit))

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Revolt in {self.clearing} with which base? Its suit sets how many warriors come."

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Base):
            return f"The base must be off the map, and match {self.clearing} (A11)."
        return None


class FoundBase(Frame, frozen=True):
    """With no free slot the base stays off the map, and the rest happens (LM21)."""

    clearing: int
    suit: Suit

    def run(self, state: State, me: Alliance) -> None:
        clearing = self.clearing
        if state.free_slots[clearing]:
            me.note_bases(state, [*me.bases(state), (clearing, self.suit)])
            state.place(me, "base", (clearing,))
        alike = region_of(me.sites["sympathy"]) & state.of_suit[self.suit]
        state.place_warriors(me, clearing, size(alike))
        me.gain_officer(state)


class ChooseLostBase(Question, frozen=True):
    """One base has come off a clearing that may still hold others."""

    clearing: int

    def run(self, state: State, me: Alliance) -> Options:
        if self.clearing in me.sites["base"]:
            suits = self._suits(me)
            return (
                [*map(Base, suits)] if len(suits) > me.sites["base"].count(self.clearing) else None
            )
        me.noted_bases = tuple(it for it in me.noted_bases if it[0] != self.clearing)
        return None

    def answer(self, state: State, me: Alliance, move: Base) -> None:
        me.noted_bases = without(me.noted_bases, (self.clearing, move.suit))

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Which of your bases in {self.clearing} was lost?"

    def why_not(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Base):
            return f"Those in {self.clearing} were {listing(self._suits(me))} (LM21)."
        return None

    def _suits(self, me: Alliance) -> list[Suit]:
        return [suit for site, suit in me.noted_bases if site == self.clearing]
