"""How the warlord is placed, moves and falls. No shared rule does any of these (H6)."""

from functools import cache

from engine.game import Seat
from engine.root.factions.hundreds.board import WARLORD, Hundreds
from engine.root.factions.hundreds.moves import ANOINTED, PROMOTED, Lead, Led
from engine.root.model.actions import Action, Lose, Move, Place
from engine.root.model.battle import Loss
from engine.root.model.effects import LOST, MOVED, Cause, Pieces, Transfer
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR
from engine.root.model.regions import Region, clearings, only
from engine.root.model.state import State
from engine.root.model.zones import supply_of
from engine.root.rules.move import after_move, move_fault, routes
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.remove import give_up, hit_warriors
from engine.words import counted

NO_WARLORD = "Your warlord is off the map until your next Birdsong (H48)."


def place_warlord(state: State, me: Hundreds, clearing: int, cause: Cause) -> None:
    me.figures, me.absent_warlord = (clearing,), 0
    state.shift_warriors(me, clearing, 1)
    route = supply_of(me.seat), (clearing,)
    state.effects.append(Transfer(me.seat, me.some(WARLORD), *route, cause))


class Anoint(Question, frozen=True):
    """A warrior becomes the warlord. If none can, he is placed anywhere (H15, H38)."""

    opens_action = True

    def run(self, state: State, me: Hundreds) -> Options:
        if me.warlord:
            return None
        area = open_to(state, me)
        return [Place(WARLORD, it) for it in clearings(area & me.troops or area)]

    def answer(self, state: State, me: Hundreds, move: Place) -> None:
        if me.warriors[move.clearing]:
            give_up(state, me, WARRIOR, move.clearing, 1, PROMOTED, is_replaced=True)
        place_warlord(state, me, move.clearing, ANOINTED)

    def prompt(self, state: State, me: Hundreds) -> str:
        if me.troops & open_to(state, me):
            return "Anoint: which warrior becomes the warlord?"
        return "Anoint: place a new warlord in any clearing."

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        if move.piece != WARLORD:
            return "It is the warlord who is placed now (H15)."
        no_warrior = f"He must replace a warrior, and you have none in {move.clearing} (H15)."
        return placing_fault(state, me, move.clearing) or no_warrior


# Moving


def leads(state: State, me: Hundreds) -> list[Lead]:
    """Every legal move that includes him."""
    ways = routes(state, me, only(me.warlord)) if me.warlord else ()
    return [it for origin, ends in ways for it in _leads_from(origin, ends, me.warriors[origin])]


@cache
def _leads_from(origin: int, ends: Region, warriors: int) -> tuple[Lead, ...]:
    counts = range(1, warriors + 1)
    return tuple(Lead(count, origin, end) for end in clearings(ends) for count in counts)


def lead(state: State, me: Hundreds, move: Lead) -> None:
    origin, destination = move.origin, move.destination
    me.figures = (destination,)
    state.shift_warriors(me, origin, -move.count)
    state.shift_warriors(me, destination, move.count)
    party = Pieces(me.seat, WARRIOR, move.count)
    state.effects.append(Led(me.seat, party, origin, destination, MOVED))
    after_move(state, me, origin, destination)


def marching_fault(state: State, me: Hundreds, move: Move) -> str | None:
    """What is wrong with a move of theirs, with the warlord or without him."""
    if isinstance(move, Lead) and move.origin != me.warlord:
        return f"Your warlord is in {me.warlord} (H19)." if me.warlord else NO_WARLORD
    if fault := move_fault(state, me, move):
        return fault
    if not isinstance(move, Lead) and move.count > me.rank_and_file(move.origin):
        typed = f"lead {move.count} {move.origin} {move.destination}"
        return f"That counts the warlord. To take him along: {typed} (H42)."
    return None


# Falling


class ChooseFallen(Question, frozen=True):
    """Whether the warlord is among the warriors that a battle costs them (H31)."""

    clearing: int
    count: int
    dealer: Seat

    def run(self, state: State, me: Hundreds) -> Options:
        can_be_spared = me.rank_and_file(self.clearing) >= self.count
        return [*[Lose(WARRIOR)] * can_be_spared, Lose(WARLORD)]

    def answer(self, state: State, me: Hundreds, move: Lose) -> None:
        if others := self.count - (move.piece == WARLORD):
            hit_warriors(state, me, others, self.dealer)
        if move.piece == WARLORD:
            self._slay(state, me)

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"{counted(self.count, 'hit')} to take in {self.clearing}: does the warlord fall?"

    def worded(self, move: Action) -> str | None:
        return "Lose the warlord" if move == Lose(WARLORD) else "Spare the warlord"

    def warning(self, state: State, me: Hundreds, move: Action) -> str | None:
        if move == Lose(WARLORD):
            return "He cannot advance or recruit until you have anointed another."
        return None

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Lose):
            return "Warriors and the warlord fall before any other piece (H31)."
        return None

    def _slay(self, state: State, me: Hundreds) -> None:
        """It is the loss of a warrior, but no rule may send him anywhere (H45)."""
        me.figures, me.absent_warlord = (), 1
        state.shift_warriors(me, self.clearing, -1)
        state.losses += (Loss(me.seat, WARRIOR, self.clearing, 1, self.dealer, was_figure=True),)
        route = self.clearing, supply_of(me.seat)
        state.effects.append(Transfer(me.seat, me.some(WARLORD), *route, LOST))
