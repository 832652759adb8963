"""The Assembly's two actions, with which Daylight opens (D11)."""

from typing import Any, Final

from engine.root.factions.duchy.board import Duchy
from engine.root.factions.duchy.building import build, build_fault, builds, hand_fault
from engine.root.factions.duchy.burrow import (
    AnyMove,
    all_moves,
    any_move_fault,
    make_any_move,
    recruit,
)
from engine.root.factions.duchy.moves import (
    BURROW,
    LIFTED,
    Dig,
    Emerge,
    Erect,
    Lift,
    RecruitMole,
    Summon,
    Sway,
)
from engine.root.model.actions import DONE, Action, Attack, Build, Craft, Move, Recruit
from engine.root.model.cards import SUIT
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.regions import clearings, has, only, outside
from engine.root.model.state import State
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.disguises import disguisable, pass_off
from engine.root.rules.menu import NO_BATTLE, NO_MOVE, Menu
from engine.root.rules.move import closed_to, entering_fault
from engine.root.rules.piles import spend
from engine.root.rules.place import handling_fault, open_to, placing_fault
from engine.root.rules.remove import give_up
from engine.words import counted

MOST_DIGGERS: Final = 4

_NEEDS: Final[Needs] = {
    Erect: "Building takes a card, and a free slot that you rule in its suit (D11).",
    RecruitMole: "No warrior is left in your supply (D11).",
    Move: NO_MOVE,
    Attack: NO_BATTLE,
    Dig: "Digging takes a card, and a warrior in the Burrow (D11, D25).",
}


class Assembly(Menu, frozen=True):
    def run(self, state: State, me: Any) -> Options:
        return super().run(state, me) if me.actions_left else None

    def actions(self, state: State, me: Duchy) -> list[Action]:
        return [
            *builds(state, me, must_match=True),
            *[RecruitMole()] * bool(me.supply),
            *all_moves(state, me),
            *attacks(state, me),
            *_digs(state, me),
            DONE,
        ]

    def hides_choices(self, state: State, me: Duchy) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Any, move: Action) -> None:
        if move == DONE:
            me.actions_left = 0
        super().answer(state, me, move)

    def act(self, state: State, me: Duchy, move: Action) -> None:
        me.actions_left -= 1
        match move:
            case Erect():
                build(state, me, move)
                pass_off(state, me, move.card, state.suits[move.clearing])
            case RecruitMole():
                recruit(state, me, 1)
            case Attack():
                start_battle(state, me, move)
            case Dig(clearing, card):
                spend(state, me, card)
                pass_off(state, me, card, state.suits[clearing])
                steps = LiftTunnel, OpenTunnel, ClimbOut
                state.then(*(step(me.seat, clearing) for step in steps))
            case _:
                assert isinstance(move, AnyMove)
                make_any_move(state, me, move)

    def prompt(self, state: State, me: Duchy) -> str:
        return f"Assembly: {counted(me.actions_left, 'action')} left."

    def ending(self, state: State, me: Duchy) -> str:
        return "End the Assembly"

    def warning(self, state: State, me: Duchy, move: Action) -> str | None:
        if move == DONE and self.actions(state, me)[1:]:
            return f"You have {counted(me.actions_left, 'action')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Duchy) -> Needs:
        return _NEEDS

    def fault(self, state: State, me: Duchy, move: Action) -> str | None:
        match move:
            case Erect():
                return build_fault(state, me, move, must_match=True)
            case Dig():
                return _dig_fault(state, me, move)
            case Build():
                return "You build with a card: build PIECE CLEARING CARD (D11)."
            case Recruit():
                return "You recruit in the Burrow, so name no clearing (D11)."
            case Craft():
                return "You craft in Evening (D5)."
            case Summon() | Sway():
                return "Parliament and Sway come after the Assembly, which done ends (D12, D13)."
        return any_move_fault(state, me, move) if isinstance(move, AnyMove) else None


def _digs(state: State, me: Duchy) -> list[Dig]:
    """With all three on the map, a tunnel can be lifted and dug again where it was (D29)."""
    if not (me.burrow and (me.left("tunnel") or me.tunnels & ~state.out_of_reach(me))):
        return []
    sites = open_to(state, me) & ~closed_to(state, me)
    if me.left("tunnel"):
        sites &= ~me.tunnels
    spare = disguisable(state, me)
    return [
        Dig(clearing, card)
        for card in dict.fromkeys(me.hand)
        for clearing in clearings(sites if card in spare else sites & state.of_suit[SUIT[card]])
    ]


def _dig_fault(state: State, me: Duchy, move: Dig) -> str | None:
    clearing = move.clearing
    if not me.burrow:
        return "The Burrow is empty, and at least one warrior must come out (D25)."
    if me.left("tunnel") and has(me.tunnels, clearing):
        return f"{clearing} has a tunnel already (D11)."
    ban = placing_fault(state, me, clearing) or entering_fault(state, me, clearing)
    return ban or hand_fault(me, move.card, state.suits[clearing])


class LiftTunnel(Question, frozen=True):
    """Frees a tunnel for a Dig, if all three are on the map (D8)."""

    site: int

    def run(self, state: State, me: Duchy) -> Options:
        if me.left("tunnel"):
            return None
        tunnels = outside(state.out_of_reach(me), me.sites["tunnel"])
        return [Lift(self.site)] if self.site in tunnels else [Lift(it) for it in tunnels]

    def answer(self, state: State, me: Duchy, move: Lift) -> None:
        give_up(state, me, "tunnel", move.clearing, 1, LIFTED)

    def prompt(self, state: State, me: Duchy) -> str:
        return f"Dig: lift which tunnel, to place it in {self.site}?"

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if not isinstance(move, Lift):
            return None
        ban = handling_fault(state, me, me.tunnels & only(move.clearing))
        return ban or f"You have no tunnel in {move.clearing} (D8)."


class OpenTunnel(Frame, frozen=True):
    site: int

    def run(self, state: State, me: Duchy) -> None:
        state.place(me, "tunnel", (self.site,))


class ClimbOut(Question, frozen=True):
    """The move that ends a Dig."""

    site: int

    def run(self, state: State, me: Duchy) -> Options:
        counts = range(min(me.burrow, MOST_DIGGERS), 0, -1)
        return [Emerge(count, BURROW, self.site) for count in counts]

    def answer(self, state: State, me: Duchy, move: Emerge) -> None:
        make_any_move(state, me, move)

    def prompt(self, state: State, me: Duchy) -> str:
        return f"Dig: how many warriors come up in {self.site}?"

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if not isinstance(move, AnyMove):
            return None
        most = min(me.burrow, MOST_DIGGERS)
        return f"This Dig moves 1 to {most} warriors from the Burrow to {self.site} (D11)."
