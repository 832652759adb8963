"""The steps of their turn (P13 to P21)."""

from itertools import permutations
from typing import Final

from engine.root.factions.corvids.board import PLOT, Corvids
from engine.root.factions.corvids.moves import PLOTTED, Flip, Plot, RecruitFlock, Swapped, Trick
from engine.root.factions.corvids.plots import Scatter, flip, place_plot
from engine.root.model.actions import DONE, Action, Attack, Craft, Move, Recruit
from engine.root.model.cards import BIRD, MAP_SUITS
from engine.root.model.effects import NEW_ACTION, Did
from engine.root.model.frames import Frame, Needs
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.hands import DrawAndDiscard, HandLimit, card_fault
from engine.root.rules.menu import NO_BATTLE, NO_CRAFT, Menu, gap
from engine.root.rules.move import make_move, moves
from engine.root.rules.piles import spend
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.remove import give_up
from engine.words import counted, listing

_CRAFTING_CLOSED: Final = "Crafting comes before flipping and recruiting (P13)."


class Birdsong(Menu, frozen=True):
    """Craft, flip and recruit. Each closes those before it (P13 to P15)."""

    def actions(self, state: State, me: Corvids) -> list[Action]:
        if me.has_recruited:
            return [DONE]
        found: list[Action] = [*crafts(state, me)] if me.may_craft else []
        found += map(Flip, clearings(me.ready_plots() & ~state.out_of_reach(me)))
        for suit in MAP_SUITS if me.supply else ():
            if state.of_suit[suit]:
                found += [RecruitFlock(suit, card) for card in usable(state, me, suit)]
        return [*found, DONE]

    def hides_choices(self, state: State, me: Corvids) -> bool:
        return me.may_craft and bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Corvids, move: Action) -> None:
        me.may_craft = isinstance(move, Craft)
        match move:
            case Craft(card):
                craft(state, me, card)
            case Flip(clearing):
                flip(state, me, clearing)
            case RecruitFlock(suit, card):
                me.has_recruited = True
                spend(state, me, card)
                pass_off(state, me, card, suit)
                state.then(Scatter(me.seat, state.of_suit[suit] & open_to(state, me)))

    def prompt(self, state: State, me: Corvids) -> str:
        if me.has_recruited:
            return super().prompt(state, me)
        steps = ["craft"] * self.hides_choices(state, me)
        steps += ["flip plots"] * bool(me.ready_plots())
        if not steps:
            return "Birdsong: spend a card to recruit?"
        steps += ["recruit"] * bool(me.hand and me.supply)
        return f"Birdsong: {', then '.join(steps)}."

    def needs(self, state: State, me: Corvids) -> Needs:
        needs: Needs = {
            Craft: NO_CRAFT if me.may_craft else _CRAFTING_CLOSED,
            Flip: "Flipping takes a face-down plot, and a warrior of yours beside it (P14).",
            RecruitFlock: "Recruiting takes a card, and a warrior in your supply (P15).",
        }
        if me.has_recruited:
            needs[Flip] = "Flipping comes before recruiting (P14)."
            needs[RecruitFlock] = "You can recruit only once a turn (P15)."
        return needs

    def fault(self, state: State, me: Corvids, move: Action) -> str | None:
        match move:
            case Move() | Attack() | Plot() | Trick():
                return "That is an action for Daylight (P16 to P19)."
            case Recruit():
                return "You recruit in a whole suit, with a card: recruit SUIT CARD (P15)."
            case Craft() if not me.may_craft:
                return _CRAFTING_CLOSED
            case _ if me.has_recruited:
                return None
            case Flip(clearing) if not has(me.hidden_plots(), clearing):
                return f"No face-down plot is in {clearing} (P14)."
            case Flip(clearing):
                return f"You have no warrior in {clearing} to flip it (P14)."
            case RecruitFlock(suit) if suit == BIRD:
                suits = listing((it for it in MAP_SUITS if state.of_suit[it]), "or")
                return f"With a bird card, name {suits} (P15)."
            case RecruitFlock(suit) if not state.of_suit[suit]:
                return f"There is no {suit} clearing (P15)."
            case RecruitFlock(suit, card):
                return card_fault(me, card, suit)
        return None


class Daylight(Menu, frozen=True):
    """Up to three actions (P16 to P19)."""

    def actions(self, state: State, me: Corvids) -> list[Action]:
        if not me.actions_left:
            return [DONE]
        sites = clearings(me.troops & ~me.holdings & open_to(state, me))
        plots = dict.fromkeys(me.spare_plots())
        found: list[Action] = [
            Plot(it, plot) for it in sites if me.warriors[it] >= me.plot_cost for plot in plots
        ]
        found += (*moves(state, me), *attacks(state, me))
        for alike in (me.hidden_plots(), me.open_plots()):
            found += [Trick(*pair) for pair in permutations(clearings(alike), 2)]
        return [*found, DONE]

    def act(self, state: State, me: Corvids, move: Action) -> None:
        me.actions_left -= 1
        match move:
            case Move():
                make_move(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Plot(clearing, plot):
                give_up(state, me, WARRIOR, clearing, me.plot_cost, PLOTTED)
                place_plot(state, me, plot, clearing)
                me.plotted += 1
            case Trick(one, other):
                me.swap(one, other)
                state.effects.append(Swapped(me.seat, (one, other)))

    def prompt(self, state: State, me: Corvids) -> str:
        if not me.actions_left:
            return "Anything else before Evening?"
        return f"Daylight: {counted(me.actions_left, 'action')} left."

    def warning(self, state: State, me: Corvids, move: Action) -> str | None:
        if move == DONE and self.actions(state, me) != [DONE]:
            return f"You have {counted(me.actions_left, 'action')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Corvids) -> Needs:
        cost = counted(me.plot_cost, "warrior")
        needs: Needs = {
            Plot: f"This plot takes {cost} from a clearing that has no plot (P18).",
            Move: "A move needs a warrior, and a path (P5).",
            Attack: NO_BATTLE,
            Trick: "A trick swaps two plots that are the same side up (P19).",
        }
        if not me.left(PLOT):
            needs[Plot] = "All your plots are on the map (P1)."
        return needs if me.actions_left else dict.fromkeys(needs, "No actions are left (P16).")

    def fault(self, state: State, me: Corvids, move: Action) -> str | None:
        if isinstance(move, Craft | Flip | RecruitFlock | Recruit):
            return "You craft, flip and recruit in Birdsong (P13 to P15)."
        if not me.actions_left:
            return self.needs(state, me).get(type(move))
        if isinstance(move, Trick):
            empty = [it for it in (move.origin, move.destination) if not has(me.holdings, it)]
            return f"No plot is in {empty[0]} (P19)." if empty else None
        return _plot_fault(state, me, move) if isinstance(move, Plot) else None


def _plot_fault(state: State, me: Corvids, move: Plot) -> str | None:
    clearing = move.clearing
    if has(me.holdings, clearing):
        return f"{clearing} has a plot already (P3)."
    if move.plot not in me.spare_plots():
        return f"Both your {move.plot}s are on the map (P1)."
    cost, have = counted(me.plot_cost, "warrior"), me.warriors[clearing]
    barred = placing_fault(state, me, clearing)
    return barred or f"This plot takes {cost} from {clearing}; you have {have} there (P18)."


class Exert(Daylight, frozen=True):
    """One more action, in place of the draw (P20, P35)."""

    def is_last(self, me: Corvids, move: Action) -> bool:
        return not move.is_free

    def prompt(self, state: State, me: Corvids) -> str:
        return f"Evening: draw {counted(me.draws(), 'card')}, or exert for one more action?"

    def ending(self, state: State, me: Corvids) -> str:
        return f"Draw {counted(me.draws(), 'card')}"

    def warning(self, state: State, me: Corvids, move: Action) -> str | None:
        if move == DONE or move.is_free:
            return Menu.warning(self, state, me, move)
        return f"Exerting gives up your draw of {counted(me.draws(), 'card')}."


class DrawUnlessExerted(Frame, frozen=True):
    """The hand limit holds either way (P21)."""

    def run(self, state: State, me: Corvids) -> None:
        if me.actions_left:
            state.then(DrawAndDiscard(me.seat))
        else:
            state.effects += NEW_ACTION, Did(me.seat, "exerted, and so drew nothing")
            state.then(*gap(state, me), HandLimit(me.seat))
        me.actions_left = me.plotted = 0
