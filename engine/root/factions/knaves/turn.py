"""Their setup (N11, N12), Birdsong (N13) and Evening (N26 to N29)."""

from typing import Any

from engine.root.factions.knaves.board import ACCLAIM, ACTIONS, Knaves, Party
from engine.root.factions.knaves.captains import CAPTAINS, Captain, the_captain
from engine.root.factions.knaves.moves import (
    Appoint,
    Appointed,
    PickForest,
    Protect,
    Readied,
    Ready,
)
from engine.root.factions.knaves.prisoners import ChoosePardoned, send_home, within_sight
from engine.root.factions.knaves.running import arrive
from engine.root.model.actions import DONE, Action
from engine.root.model.cards import including
from engine.root.model.effects import NEW_ACTION, Did
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.regions import NOWHERE, OFF_MAP, Region, clearings, has, only, region_of
from engine.root.model.state import State
from engine.root.rules.disguises import usable
from engine.root.rules.hands import Pay
from engine.root.rules.menu import Menu
from engine.root.rules.place import open_to, placing_fault

# Setup


def appoint(me: Knaves, captain: Captain) -> None:
    me.posts, me.stash = me.posts | {captain: OFF_MAP}, including(me.stash, *CAPTAINS[captain])


class ChooseCaptain(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Knaves) -> Options:
        offered = me.variant.split(",") if me.variant else CAPTAINS
        return [Appoint(captain) for captain in offered if captain not in me.posts]

    def answer(self, state: State, me: Knaves, move: Appoint) -> None:
        appoint(me, move.captain)
        state.effects.append(Appointed(me.seat, move.captain))
        state.then(ChooseHideout(me.seat, move.captain))

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Choose your {('first', 'second', 'third')[len(me.posts)]} Captain, of three."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if not isinstance(move, Appoint):
            return None
        if move.captain in me.posts:
            return "You have that Captain already (N11)."
        return "That Captain was not dealt with your card (N12)."


class ChooseHideout(Question, frozen=True):
    captain: Captain

    def run(self, state: State, me: Knaves) -> Options:
        return [PickForest(forest) for forest in state.map.forests if forest not in me.lurking]

    def answer(self, state: State, me: Knaves, move: PickForest) -> None:
        arrive(state, me, Party((self.captain,), 1), move.forest)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Start {the_captain(self.captain)} and a Skunk in which forest?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if isinstance(move, PickForest):
            return "Each Captain starts in a different forest of this map (N11)."
        return None


# Birdsong


class ChooseActing(Menu, frozen=True):
    def actions(self, state: State, me: Knaves) -> list[Action]:
        return [Ready(captain) for captain in me.waiting()]

    def is_last(self, me: Knaves, move: Action) -> bool:
        return isinstance(move, Ready)

    def act(self, state: State, me: Knaves, move: Ready) -> None:
        me.acting = move.captain
        me.actions_left = ACTIONS if me.post else ACTIONS - 1
        state.effects.append(Readied(me.seat, move.captain))
        if not me.post:
            state.then(Return(me.seat))

    def prompt(self, state: State, me: Knaves) -> str:
        return "Birdsong: which Captain acts this turn?"

    def fault(self, state: State, me: Knaves, move: Action) -> str | None:
        if not isinstance(move, Ready):
            return None
        if move.captain in me.retired:
            return "He has acted, and rests until the other two have (N25, N28)."
        return "That is not one of your Captains."


class Return(Question, frozen=True):
    def run(self, state: State, me: Knaves) -> Options:
        return [PickForest(forest) for forest in state.map.forests]

    def answer(self, state: State, me: Knaves, move: PickForest) -> None:
        arrive(state, me, Party((me.acting,)), move.forest)
        send_home(state, me, within_sight(state, me, move.forest))

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Return {the_captain(me.acting)} to which forest? Prisoners near it go home."

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return "This map has no such forest." if isinstance(move, PickForest) else None


# Evening


class MockThePowerful(Frame, frozen=True):
    def run(self, state: State, me: Knaves) -> None:
        state.score(me, sum(me.mockery()), "mocking the powerful")


class ProtectTheWeak(Menu, frozen=True):
    area: Region = NOWHERE
    """The acclaim that have had their Skunk."""

    def sites(self, state: State, me: Knaves) -> tuple[int, ...]:
        area = region_of(me.sites[ACCLAIM]) & ~self.area & open_to(state, me)
        return clearings(area) if me.supply else ()

    def actions(self, state: State, me: Knaves) -> list[Action]:
        sites = self.sites(state, me)
        return [*(Protect(it) for it in sites if usable(state, me, state.suits[it])), DONE]

    def hides_choices(self, state: State, me: Knaves) -> bool:
        return me.has_secret_cards and bool(self.sites(state, me))

    def is_last(self, me: Knaves, move: Action) -> bool:
        return isinstance(move, Protect)

    def act(self, state: State, me: Knaves, move: Protect) -> None:
        state.then(
            Pay(me.seat, state.suits[move.clearing], "Protect the Weak"),
            PostGuard(me.seat, move.clearing),
            ProtectTheWeak(me.seat, self.area | only(move.clearing)),
        )

    def prompt(self, state: State, me: Knaves) -> str:
        return "Evening: spend cards to put Skunks beside your acclaim?"

    def ending(self, state: State, me: Any) -> str:
        return "End the turn"

    def needs(self, state: State, me: Knaves) -> Needs:
        return {Protect: "It takes a Skunk, and a card matching a clearing with acclaim (N27)."}

    def fault(self, state: State, me: Knaves, move: Action) -> str | None:
        if not isinstance(move, Protect):
            return None
        if has(self.area, move.clearing):
            return "Each acclaim brings one Skunk an Evening (N27)."
        return placing_fault(state, me, move.clearing)


class PostGuard(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Knaves) -> None:
        state.place_warriors(me, self.clearing, 1)


class TakeItEasy(Frame, frozen=True):
    def run(self, state: State, me: Knaves) -> None:
        if me.waiting():
            return
        me.retired, me.stash, me.face_down = (), including(me.stash, *me.face_down), ()
        state.effects += (NEW_ACTION, Did(me.seat, "took it easy: all Captains and items are back"))
        state.then(ChoosePardoned(me.seat))
