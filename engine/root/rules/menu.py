"""A gap between actions, where a player picks what to do next."""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.root.model.actions import (
    DONE,
    Action,
    Attack,
    Claim,
    Craft,
    Dominate,
    Done,
    FreeAction,
    Move,
)
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault
from engine.root.rules.craft import craft_fault
from engine.root.rules.dominance import (
    claim,
    could_have_actions,
    dominance_actions,
    dominance_fault,
    dominate,
)
from engine.root.rules.move import move_fault
from engine.root.rules.passing import EndPassing
from engine.root.rules.place import handling_fault, pleas_of, with_bans_lifted
from engine.root.rules.powers import power_fault
from engine.words import listing

NO_CRAFT = "No card in your hand can be crafted with your unused crafting pieces (C46)."
NO_MOVE = "A move needs a warrior, and rule at one end of the path (C26)."
NO_BATTLE = "A battle needs an enemy piece where you have a warrior (C28)."


class Menu(Question, frozen=True):
    """A faction's actions, with the free ones that other rules add to any faction's phase (C19).

    As it stands it has no actions of its own, and so is a bare chance to use cards.
    """

    opens_action = True
    is_interlude: ClassVar[bool] = False
    """Whether its phase goes on after `done`. A plain `Menu` is taken for one too."""

    def actions(self, state: State, me: Any) -> list[Action]:
        """The faction's own choices, the one that ends the menu last."""
        return [DONE]

    def act(self, state: State, me: Any, move: Any) -> None:
        """Carry out one of them, other than `done`."""
        raise NotImplementedError

    def is_last(self, me: Any, move: Action) -> bool:
        """Whether a move ends the menu, as `done` does. After any other it is offered again."""
        return False

    def fault(self, state: State, me: Any, move: Action) -> str | None:
        """What is wrong with one of the faction's own moves in particular."""
        return None

    def hides_choices(self, state: State, me: Any) -> bool:
        """Whether the faction's own choices here depend on cards that the others cannot see."""
        return False

    def puts_off(self, state: State, me: Player, rule: Rule) -> bool:
        """Whether a rule's offer is no reason to stop here, since nothing is lost by Daylight."""
        if not rule.can_wait or state.phase != "birdsong" or self.hides_choices(state, me):
            return False
        openers = (it for it in state.rules.opening.get((me.seat, "daylight"), ()) if it.phase)
        closers = (it for it in state.rules.close_phase if not it.can_wait)
        return all(it.seat != me.seat for it in (*openers, *closers))

    def ending(self, state: State, me: Any) -> str:
        """What `done` does here, as the label of a choice."""
        goes_on = self.is_interlude or type(self) is Menu
        return "Go on" if goes_on else f"End {state.phase.capitalize()}"

    def run(self, state: State, me: Player) -> Options:
        options = self.actions(state, me)
        if offering := state.rules.offering.get((me.seat, state.phase)):
            for rule in offering:
                if not (rule.can_wait and options == [DONE] and self.puts_off(state, me, rule)):
                    options[-1:-1] = rule.free_actions(state, me)
        if state.phase == "daylight" and me.hand and (more := dominance_actions(state, me)):
            options[-1:-1] = more
        if not (state.rules.pleas and (pleas := pleas_of(state, me))):
            return options
        if len(options) > 1 or self.must_ask(state, me) or self.is_hindered(state, me):
            options[-1:-1] = pleas
        return options

    def at_stake(self, state: State, me: Any) -> Region:
        """Where a step that follows unasked would place, remove or flip a piece, but for a ban."""
        return NOWHERE

    def is_hindered(self, state: State, me: Player) -> bool:
        """Whether a plea would change what a player can do here, for all that the others know."""
        free = with_bans_lifted(state)
        freed = free.players[me.seat]
        if self.at_stake(free, freed) & state.out_of_reach(me) or self.must_ask(free, freed):
            return True
        return Menu.run(self, free, freed) != self.actions(state, me)

    def unbarred(self, state: State, me: Player) -> Sequence[Action]:
        """Its choices, had every plea been granted."""
        free = with_bans_lifted(state)
        return Menu.run(self, free, free.players[me.seat]) or ()

    def must_ask(self, state: State, me: Player) -> bool:
        if self.hides_choices(state, me):
            return True
        for rule in state.rules.might_offer:
            if rule.might_offer(state, me) and not self.puts_off(state, me, rule):
                return True
        return state.phase == "daylight" and could_have_actions(state, me)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if type(move) is Done:
            return
        if not self.is_last(me, move):
            state.stack.append(self)
        if state.passing:
            state.stack.append(EndPassing(me.seat))
        if not move.is_free:
            self.act(state, me, move)
        elif isinstance(move, Dominate):
            dominate(state, me, move.card)
        elif isinstance(move, Claim):
            claim(state, me, move.card)
        else:
            _offerer(state, me, move).use(state, me, move)

    def prompt(self, state: State, me: Any) -> str:
        return f"{on_offer(state, me).capitalize()} before {state.phase.capitalize()} goes on?"

    def warning(self, state: State, me: Any, move: Action) -> str | None:
        if isinstance(move, Dominate):
            return "You will never score again."
        if isinstance(move, FreeAction) and not isinstance(move, Claim):
            return _offerer(state, me, move).warning(state, move)
        return None

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if state.rules.pleas and move in self.unbarred(state, me):
            return handling_fault(state, me, state.map.everywhere)
        if isinstance(move, Dominate | Claim):
            return dominance_fault(state, me, move)
        if isinstance(move, FreeAction):
            refusals = (rule.refusal(state, me, move) for rule in state.rules.refusal)
            return next(filter(None, refusals), None) or power_fault(state, me, move)
        need = self.needs(state, me).get(type(move))
        if need is None:
            return self.fault(state, me, move)
        return self.fault(state, me, move) or shared_fault(state, me, move) or need


class Gap(Menu, frozen=True):
    """A chance for free actions between steps, where the faction has no menu of its own."""

    is_interlude = True

    def puts_off(self, state: State, me: Player, rule: Rule) -> bool:
        """It is there because the next step changes what the action could do."""
        return False

    def run(self, state: State, me: Player) -> Options:
        might_be_used = any(rule.might_offer(state, me) for rule in state.rules.might_offer)
        return super().run(state, me) if might_be_used else None

    def prompt(self, state: State, me: Any) -> str:
        what = listing(_errands(state, me) or ["take a free action"], "or")
        return f"{what.capitalize()} before {state.phase.capitalize()} goes on?"


def _errands(state: State, me: Player) -> list[str]:
    return [it.errand for it in state.rules.might_offer if it.errand and it.might_offer(state, me)]


def on_offer(state: State, me: Player, *own: str) -> str:
    """What a bare menu stops for, such as `craft or use a card`, in words that all may read."""
    errands = _errands(state, me)
    return listing([*own, *errands, *["use a card"] * bool(me.crafted or not errands)], "or")


def gap(state: State, me: Player) -> Steps:
    """No step at all, in a game where no rule could fill one."""
    return (Gap(me.seat),) if state.rules.might_offer else ()


class BeforeStep(Menu, frozen=True):
    """A chance to plead before a compulsory step, if a ban would hinder it. See `at_stake`."""

    is_interlude = True
    step: ClassVar[str]
    """What follows, as in `Lift the ban in 9 before your sawmills make wood?`"""

    def _barred(self, state: State, me: Player) -> Region:
        if not (banned := state.out_of_reach(me)):
            return NOWHERE
        free = with_bans_lifted(state)
        return self.at_stake(free, free.players[me.seat]) & banned

    def run(self, state: State, me: Player) -> Options:
        return super().run(state, me) if self._barred(state, me) else None

    def prompt(self, state: State, me: Any) -> str:
        sites = clearings(self._barred(state, me))
        return f"Lift the ban in {listing(sites)} before {self.step}?"

    @classmethod
    def if_needed(cls, state: State, me: Player) -> Steps:
        """No step at all, in a game with no pleas."""
        return (cls(me.seat),) if state.rules.pleas else ()


def _offerer(state: State, me: Player, move: Action) -> Rule:
    for rule in state.rules.pleas:
        if move in rule.pleas(state, me):
            return rule
    for rule in state.rules.offering[me.seat, state.phase]:
        if move in rule.free_actions(state, me):
            return rule
    raise LookupError(f"No rule offers {move}")


def shared_fault(state: State, me: Player, move: Action) -> str | None:
    match move:
        case Move():
            return move_fault(state, me, move)
        case Attack():
            return attack_fault(state, me, move)
        case Craft(card):
            return craft_fault(state, me, card)
    return None
