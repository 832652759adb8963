"""The steps of their turn."""

from engine.root.factions.alliance.bases import ChooseBase
from engine.root.factions.alliance.board import COST, REVOLT_COST, Alliance
from engine.root.factions.alliance.moves import (
    MOBILIZED,
    ORGANIZED,
    TRAINED,
    Mobilize,
    Organize,
    Revolt,
    Spread,
    Train,
)
from engine.root.factions.alliance.supporters import PaySupporters
from engine.root.model.actions import DONE, Action, Attack, Craft, Move, Recruit
from engine.root.model.cards import FROG, SUIT, without
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Needs
from engine.root.model.map import around
from engine.root.model.player import WARRIOR
from engine.root.model.regions import ANYWHERE, clearings, has, region_of, size
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import hand_of
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.disguises import disguisable, disguise
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import NO_BATTLE, NO_CRAFT, NO_MOVE, Menu
from engine.root.rules.move import make_move, moves
from engine.root.rules.piles import announce, spend
from engine.root.rules.place import open_among, open_once_cleared, placing_fault
from engine.root.rules.remove import give_up
from engine.words import counted, listing


class Birdsong(Menu, frozen=True):
    """Revolt, then spread sympathy (A11 to A13, A19)."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if not me.supporters:
            return [DONE]
        found: list[Action] = []
        support, suits, sympathy = me.support(state), state.suits, me.sites["sympathy"]
        if sympathy and not me.has_spread and len(me.supporters) >= REVOLT_COST:
            for clearing in clearings(region_of(sympathy) & open_once_cleared(state, me)):
                if support[suits[clearing]] >= REVOLT_COST and me.has_base_for(state, clearing):
                    found.append(Revolt(clearing))
        if me.left("sympathy") and (least := COST[len(sympathy)]) <= max(support.values()):
            near = around(state.paths_for(me), region_of(sympathy)) if sympathy else ANYWHERE
            for clearing in clearings(me.unsympathetic(state) & near):
                have = support[suits[clearing]]
                if have > least or (have == least and me.spread_cost(state, clearing) == least):
                    found.append(Spread(clearing))
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: Alliance) -> bool:
        return bool(me.supporters)

    def act(self, state: State, me: Alliance, move: Revolt | Spread) -> None:
        clearing = move.clearing
        if isinstance(move, Spread):
            me.has_spread = True
            cost = me.spread_cost(state, clearing)
            payment = PaySupporters(me.seat, state.suits[clearing], cost)
            state.then(payment, PlaceSympathy(me.seat, clearing))
        else:
            state.effects.append(Did(me.seat, f"revolted in {clearing}", is_notable=True))
            state.then(ChooseBase(me.seat, clearing))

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


def _revolt_fault(state: State, me: Alliance, clearing: int) -> str | None:
    suit = state.suits[clearing]
    if me.has_spread:
        return "No revolt can follow a spread (A19)."
    if clearing not in me.sites["sympathy"]:
        return f"{clearing} is not sympathetic (A11)."
    if not has(open_once_cleared(state, me), clearing):
        return placing_fault(state, me, clearing)
    if me.has_base_for(state, clearing):
        have = me.support(state)[suit]
        return f"It costs {REVOLT_COST} {suit} supporters (A11); you have {have}."
    if not (based := [it for it in suits_in(suit) if it != FROG]):
        return f"{clearing} is only a {suit} clearing now, and no base matches that (F40)."
    return (
        f"The {listing(based)} {'bases are' if based[1:] else 'base is'} on the map already (A21)."
    )


def _token_fault(state: State, me: Alliance, clearing: int) -> str | None:
    if not me.left("sympathy"):
        return "All your sympathy is on the map (A1)."
    if clearing in me.sites["sympathy"]:
        return f"{clearing} is sympathetic already (A4)."
    return placing_fault(state, me, clearing)


def _spread_fault(state: State, me: Alliance, clearing: int) -> str:
    sympathy = region_of(me.sites["sympathy"])
    if fault := _token_fault(state, me, clearing):
        return fault
    if sympathy and not sympathy & state.paths_for(me)[clearing]:
        return f"{clearing} is not next to a sympathetic clearing (A12)."
    cost, suit = me.spread_cost(state, clearing), state.suits[clearing]
    law = " under Martial Law (A13)" if cost > COST[size(sympathy)] else " (A2)"
    have = me.support(state)[suit]
    return f"It costs {counted(cost, suit + ' supporter')}{law}; you have {have}."


class PlaceSympathy(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Alliance) -> None:
        me.place_sympathy(state, self.clearing)


class Daylight(Menu, frozen=True):
    """Craft, mobilize and train, in any order (A14 to A16)."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if not me.hand:
            return [DONE]
        cards = dict.fromkeys(me.hand)
        found: list[Action] = [*crafts(state, me), *map(Mobilize, cards)]
        if me.supply and (bases := region_of(me.sites["base"])):
            spare = disguisable(state, me) if state.rules.disguises else ()
            for card in cards:
                if bases & state.of_suit[SUIT[card]] or card in spare:
                    found.append(Train(card))
        found.append(DONE)
        return found

    def act(self, state: State, me: Alliance, move: Action) -> None:
        match move:
            case Mobilize():
                me.hand = without(me.hand, move.card)
                if state.is_watched:
                    announce(state, me, (move.card,), hand_of(me.seat), me.stack, MOBILIZED)
                me.gain_supporter(state, move.card)
            case Craft(card):
                craft(state, me, card)
            case Train(card):
                spend(state, me, card, TRAINED)
                me.gain_officer(state)
                if not region_of(me.sites["base"]) & state.of_suit[SUIT[card]]:
                    disguise(state, me, card)

    def prompt(self, state: State, me: Alliance) -> str:
        if me.is_full:  # A27
            return "Daylight: craft? Your supporters are full, so a mobilized card is discarded."
        return "Daylight: craft, mobilize and train as often as you like."

    def warning(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Mobilize) and me.is_full:
            return "With no base you have all the supporters you can keep: the card is lost."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Alliance) -> Needs:
        return {
            Craft: NO_CRAFT,
            Mobilize: "Mobilizing takes a card from your hand (A15).",
            Train: "Training needs a card matching a base's clearing, and a spare warrior (A16).",
        }

    def fault(self, state: State, me: Alliance, move: Action) -> str | None:
        return card_fault(me, move.card) if isinstance(move, Mobilize | Train) else None


class Operations(Menu, frozen=True):
    """One military operation for each officer (A17, A20, A30)."""

    def actions(self, state: State, me: Alliance) -> list[Action]:
        if me.operations >= me.officers:
            return [DONE]
        return [
            *moves(state, me),
            *attacks(state, me),
            *map(Recruit, open_among(state, me, me.sites["base"]) if me.supply else ()),
            *map(Organize, clearings(me.troops & me.unsympathetic(state))),
            DONE,
        ]

    def act(self, state: State, me: Alliance, move: Action) -> None:
        me.operations += 1
        match move:
            case Move():
                make_move(state, me, move)
            case Attack():
                start_battle(state, me, move)
            case Recruit():
                state.place_warriors(me, move.clearing, 1)
            case Organize():
                give_up(state, me, WARRIOR, move.clearing, 1, ORGANIZED)
                me.place_sympathy(state, move.clearing)

    def prompt(self, state: State, me: Alliance) -> str:
        return f"Evening: {counted(me.officers - me.operations, 'military operation')} left."

    def warning(self, state: State, me: Alliance, move: Action) -> str | None:
        if move == DONE and self.actions(state, me) != [DONE]:
            return "You have military operations unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Alliance) -> Needs:
        return {
            Move: NO_MOVE,
            Attack: NO_BATTLE,
            Recruit: "Recruiting needs a base there, and a warrior in your supply (A17).",
            Organize: "Organizing takes a warrior of yours from that clearing (A17).",
        }

    def fault(self, state: State, me: Alliance, move: Action) -> str | None:
        if isinstance(move, Recruit) and move.clearing in me.sites["base"]:
            return placing_fault(state, me, move.clearing)
        return _token_fault(state, me, move.clearing) if isinstance(move, Organize) else None
