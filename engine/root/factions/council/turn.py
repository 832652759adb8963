"""Daylight's Sleep, and the steps of Evening after Convene (T17, T23 to T26)."""

from engine.root.factions.council.birdsong import release_fault, releases
from engine.root.factions.council.board import Council
from engine.root.factions.council.moves import (
    ADJOURNED,
    RELEASED,
    Adjourn,
    Agitate,
    Banish,
    Empower,
    Release,
)
from engine.root.model.actions import DONE, Action, Craft
from engine.root.model.effects import NEW_ACTION
from engine.root.model.frames import Frame, Needs, Options
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.craft import craft, crafts
from engine.root.rules.hands import evening_draw
from engine.root.rules.menu import NO_CRAFT, Menu
from engine.root.rules.remove import give_up
from engine.words import counted, listing

_CONVENED = "Convene is over, and your cards are back in your hand (T18)."


class BeforeSleep(Menu, frozen=True):
    """A chance for free actions, which might win a clearing back in time (C19)."""

    is_interlude = True

    def run(self, state: State, me: Player) -> Options:
        assert isinstance(me, Council)
        return super().run(state, me) if me.sleepy(state) else None

    def prompt(self, state: State, me: Council) -> str:
        return f"Anything to do before Sleep closes {listing(clearings(me.sleepy(state)))}?"


class Sleep(Frame, frozen=True):
    def run(self, state: State, me: Council) -> None:
        state.effects.append(NEW_ACTION)
        me.close(state, me.sleepy(state))


class Inspire(Menu, frozen=True):
    def actions(self, state: State, me: Council) -> list[Action]:
        """A card that is crafted may place warriors, and so want a Loyalist released (T2)."""
        return [*crafts(state, me), *(releases(me) if self.hides_choices(state, me) else ()), DONE]

    def hides_choices(self, state: State, me: Council) -> bool:
        return bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Council, move: Craft | Release) -> None:
        if isinstance(move, Release):
            me.lose_loyalists(state, 1, RELEASED)
        else:
            me.has_crafted = True  # crafting in any other step keeps the draw (T32)
            craft(state, me, move.card)

    def prompt(self, state: State, me: Council) -> str:
        if me.has_crafted:
            return "Inspire: craft another card?"
        draws = me.inspiration()
        return f"Inspire: craft, or draw {counted(draws, 'card')}?" if draws else "Inspire: craft?"

    def ending(self, state: State, me: Council) -> str:
        draws = 0 if me.has_crafted else me.inspiration()
        return f"Draw {counted(draws, 'card')}" if draws else "Go on"

    def needs(self, state: State, me: Council) -> Needs:
        return {Craft: NO_CRAFT}

    def fault(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Adjourn):
            return "Adjourn comes after Inspire, which done ends (T24)."
        return _CONVENED if isinstance(move, Banish | Agitate | Empower) else None


class DrawUnlessCrafted(Frame, frozen=True):
    def run(self, state: State, me: Council) -> None:
        if not me.has_crafted and me.inspiration():
            state.then(*evening_draw(state, me, me.inspiration()))
        me.has_crafted = False


class Adjourning(Menu, frozen=True):
    def actions(self, state: State, me: Council) -> list[Action]:
        return [*map(Adjourn, clearings(me.holdings)), *releases(me), DONE]

    def act(self, state: State, me: Council, move: Adjourn | Release) -> None:
        if isinstance(move, Release):
            me.lose_loyalists(state, 1, RELEASED)
        else:
            (side,) = me.pieces_in(move.clearing)
            give_up(state, me, side, move.clearing, 1, ADJOURNED)

    def prompt(self, state: State, me: Council) -> str:
        if not me.holdings:
            return "Anything else before your draw?"
        return "Adjourn: take back an assembly? Those that you rule then govern."

    def ending(self, state: State, me: Council) -> str:
        points = me.oversight(state) if me.has_score else 0
        return f"Oversee for {counted(points, 'point')}" if points else "End Evening"

    def warning(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Adjourn) and has(me.overseen(state), move.clearing):
            return "That assembly would count when you Oversee." if me.has_score else None
        return super().warning(state, me, move)

    def needs(self, state: State, me: Council) -> Needs:
        return {Adjourn: "You have no assembly on the map (T24)."}

    def fault(self, state: State, me: Council, move: Action) -> str | None:
        match move:
            case Adjourn(clearing):
                return f"You have no assembly in {clearing} (T24)."
            case Release():
                return release_fault(me)
            case Craft():
                return "Crafting belongs to Inspire, which is over (T23)."
        return _CONVENED if isinstance(move, Banish | Agitate | Empower) else None


class Oversee(Frame, frozen=True):
    """Adjourn ends with the assemblies that they rule turning to govern. Then they score."""

    def run(self, state: State, me: Council) -> None:
        me.govern(state, me.ruled)
        state.score(me, me.oversight(state), "Oversee")
