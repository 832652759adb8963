"""Their setup, and the steps of Birdsong and Evening that have no file of their own."""

from typing import Final

from engine.root.factions.hundreds.board import MOB, STRONGHOLD, Hundreds
from engine.root.factions.hundreds.mobs import mob_fault, mob_sites
from engine.root.factions.hundreds.moods import (
    FIRST_MOOD,
    MOODS,
    enemy_pieces,
    mood_of,
    open_moods,
    set_mood,
)
from engine.root.factions.hundreds.moves import Adopt, Incite
from engine.root.factions.hundreds.warlord import place_warlord
from engine.root.model.actions import DONE, Action, Place
from engine.root.model.cards import without
from engine.root.model.effects import NEW_ACTION, PLACED
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, Region, clearings, has, region, size
from engine.root.model.state import State
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import HandLimit, Pay, evening_draw
from engine.root.rules.homeland import FAR, ChooseHomeland
from engine.root.rules.menu import BeforeStep, Menu
from engine.root.rules.place import open_among, open_to, starting_corners

OPPRESSION: Final = (0, 1, 1, 2, 2, 3, 4)
"""The points for so many clearings, the last for any more too (H21)."""

# Setup


def _move_in(state: State, me: Hundreds, clearing: int) -> None:
    state.place(me, STRONGHOLD, (clearing,))
    place_warlord(state, me, clearing, PLACED)
    state.place_warriors(me, clearing, 4)
    set_mood(state, me, FIRST_MOOD)


class ChooseCorner(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Hundreds) -> Options:
        return [Place(STRONGHOLD, it) for it in starting_corners(state, me)]

    def answer(self, state: State, me: Hundreds, move: Place) -> None:
        me.home = move.clearing
        _move_in(state, me, me.home)

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Place a stronghold, with the warlord and 4 warriors, in a corner."

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your stronghold goes in a free corner, opposite a taken one if it can (H10)."
        return None


class HundredsHomeland(ChooseHomeland, frozen=True):
    """The same pieces, in the advanced setup (AS26)."""

    distance, on_edge, needs_slot = FAR, True, True

    def move_in(self, state: State, me: Hundreds, clearing: int) -> None:
        _move_in(state, me, clearing)


# Birdsong


class BeforeRecruiting(BeforeStep, frozen=True):
    """It serves for Anoint too, since Recruit leaves nothing to chance."""

    step = "you recruit and anoint"

    def at_stake(self, state: State, me: Hundreds) -> Region:
        area = open_to(state, me)
        recruits = region((*me.sites[STRONGHOLD], *me.figures)) & area if me.supply else NOWHERE
        return recruits if me.warlord else recruits | (area & me.troops or area)


class Recruit(Frame, frozen=True):
    """The warlord's recruits come first (H14, H38)."""

    def run(self, state: State, me: Hundreds) -> None:
        state.effects.append(NEW_ACTION)
        if me.warlord and has(open_to(state, me), me.warlord):
            state.place_warriors(me, me.warlord, me.prowess())
        state.then(ManStrongholds(me.seat, open_among(state, me, me.sites[STRONGHOLD])))


class ManStrongholds(Question, frozen=True):
    """One warrior at each. They pick among them if the supply runs short."""

    sites: tuple[int, ...]

    def run(self, state: State, me: Hundreds) -> Options:
        if me.supply < len(self.sites):
            return [Place(WARRIOR, site) for site in dict.fromkeys(self.sites) if me.supply]
        if self.sites:
            state.place(me, WARRIOR, self.sites)
        return None

    def answer(self, state: State, me: Hundreds, move: Place) -> None:
        state.place_warriors(me, move.clearing, 1)
        state.then(ManStrongholds(me.seat, without(self.sites, move.clearing)))

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Your supply runs short: which stronghold gets the next warrior?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Each stronghold brings one warrior at most, to its own clearing (H14)."
        return None


class ChooseMood(Menu, frozen=True):
    """It is a menu, so that a card can still be used once the rest of Birdsong is done (C19)."""

    def actions(self, state: State, me: Hundreds) -> list[Action]:
        return [Adopt(mood) for mood in open_moods(me)]

    def is_last(self, me: Hundreds, move: Action) -> bool:
        return isinstance(move, Adopt)

    def act(self, state: State, me: Hundreds, move: Adopt) -> None:
        set_mood(state, me, move.mood)
        state.then(*mood_of(me).when_chosen(me))

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Birdsong: choose the warlord's new mood."

    def fault(self, state: State, me: Hundreds, move: Action) -> str | None:
        return mood_fault(me, move.mood) if isinstance(move, Adopt) else None


def mood_fault(me: Hundreds, mood: str) -> str:
    """For one that is not open."""
    if mood == me.mood:
        return f"He is {mood.capitalize()} now, and his mood must change (H16)."
    return f"The {MOODS[mood].item} in your Hoard rules out {mood.capitalize()} (H16)."


# Evening


class Inciting(Menu, frozen=True):
    def actions(self, state: State, me: Hundreds) -> list[Action]:
        sites = clearings(me.troops & mob_sites(state, me))
        return [*(Incite(it) for it in sites if can_pay(state, me, state.suits[it])), DONE]

    def hides_choices(self, state: State, me: Hundreds) -> bool:
        return me.has_secret_cards and bool(me.troops & mob_sites(state, me))

    def act(self, state: State, me: Hundreds, move: Incite) -> None:
        state.place(me, MOB, (move.clearing,))
        more = mood_of(me).after_inciting_at_warlord() if move.clearing == me.warlord else ()
        state.then(Pay(me.seat, state.suits[move.clearing], "Incite"), *more)

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Evening: spend a card to incite a mob?"

    def needs(self, state: State, me: Hundreds) -> Needs:
        return {Incite: "A mob takes a card that matches a clearing with a warrior of yours (H20)."}

    def fault(self, state: State, me: Hundreds, move: Action) -> str | None:
        if not isinstance(move, Incite):
            return None
        if not me.warriors[move.clearing]:
            return f"You have no warrior in {move.clearing} (H20)."
        no_card = f"You hold no card that matches {state.suits[move.clearing]} (H20)."
        return mob_fault(state, me, move.clearing) or no_card


def oppressed(state: State, me: Hundreds) -> Region:
    """Where they rule, have a piece of their own, and face no enemy piece (H21, H36)."""
    held = clearings(me.ruled & me.occupied())
    return region(it for it in held if not enemy_pieces(state, me, it))


def oppression_points(state: State, me: Hundreds) -> int:
    return OPPRESSION[min(size(oppressed(state, me)), len(OPPRESSION) - 1)]


def evening_draws(state: State, me: Hundreds) -> int:
    return me.draws() + mood_of(me).extra_draws(state, me)


class Oppress(Frame, frozen=True):
    def run(self, state: State, me: Hundreds) -> None:
        state.effects.append(NEW_ACTION)
        state.score(me, oppression_points(state, me), "oppression")


class DrawCards(Frame, frozen=True):
    def run(self, state: State, me: Hundreds) -> None:
        state.then(*evening_draw(state, me, evening_draws(state, me)), HandLimit(me.seat))
