"""Why a move is advised, in a line: what the turn that it leads to achieves."""

from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Final

from engine.root.bots.playouts import Ending
from engine.root.model import actions as act
from engine.root.model.actions import Action
from engine.root.model.effects import Pieces
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import has, size
from engine.root.model.state import State
from engine.root.model.view import View
from engine.words import counted, listing, seat_title

FORCED_WIN: Final = "It leads to a win this turn, whatever the dice show."
LIKELY_WIN: Final = "It leads to a win this turn, barring an ambush or a roll of 0 and 0."
ONLY_MOVE: Final = "It is your only move."
ROOM: Final = 48
"""In characters, beside the chance of winning on a line of 80."""
_ROOM_FOR_PIECES: Final = 21
"""What `The plan: score 10, place ` leaves. Pieces whose names need more are only counted."""


def plan_reason(view: View, move: Action, endings: Sequence[Ending]) -> str:
    """It tells of the middling playout, since a lucky one would promise too much."""
    assert view.me
    middling = median_low(it.worth for it in endings)
    ending = next(it for it in endings if it.worth == middling)
    if ending.state.outcome and ending.chance:
        return "With fair luck it wins this turn."
    told = ""
    for gain in _gains(view.known, view.me, ending.state, ending.me):
        if len(longer := f"{told}, {gain}" if told else f"The plan: {gain}") < ROOM:
            told = longer
    return f"{told}." if told and move != act.DONE else plain_reason(view, move)


def _gains(before: State, was: Player, after: State, me: Player) -> Iterator[str]:
    """The weightiest first."""
    if (points := me.score - was.score) > 0:
        yield f"score {points}"
    if placed := [*_placed(was, me)]:
        named, total = listing(placed), sum(it.count for it in placed)
        yield "place " + (named if len(named) <= _ROOM_FOR_PIECES else counted(total, "piece"))
    others = (seat for seat in before.players if seat != me.seat)
    taken = sum(max(0, _pieces(before.players[it]) - _pieces(after.players[it])) for it in others)
    if taken:
        yield f"remove {counted(taken, 'piece')}"
    if size(me.ruled) > size(was.ruled):
        yield f"rule {counted(size(me.ruled), 'clearing')}"
    if (more := sum(me.warriors) - sum(was.warriors)) > 0:
        yield f"add {counted(more, WARRIOR)}"


def _placed(was: Player, me: Player) -> Iterator[Pieces]:
    for piece, stock in me.stocks.items():
        if stock.is_notable and (more := len(me.sites[piece]) - len(was.sites[piece])) > 0:
            yield me.some(piece, more)


def _pieces(player: Player) -> int:
    return sum(player.warriors) + sum(map(len, player.sites.values()))


def plain_reason(view: View, move: Action) -> str:
    """For a move with no plan to show for it."""
    me = view.me
    assert me
    match move:
        case act.Move(destination=end) if has(me.holdings, end):
            return f"It guards your pieces in {end}."
        case act.Move(destination=end):
            return f"Warriors look more useful in {end}."
        case act.Attack(seat=seat):
            return f"It wears the {seat_title(seat)} down."
        case act.Spend() if act.SKIP in view.known.options:
            return "It looks worth the card."
    is_setup = view.known.phase == "setup"
    return move.motive or f"It looks the best {'start' if is_setup else 'for later turns'}."
