"""Rating a move with no knowledge of its faction: try it, and count what is on the table."""

from functools import cache
from typing import Any, Final

from engine.chance import Chance
from engine.root.bots.sample_hidden import sample_ruins
from engine.root.model.actions import Action
from engine.root.model.frames import ChanceStep
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.zones import Holds, zones_of
from engine.root.rules.hands import HAND_LIMIT, Draw

_ON_THE_MAP: Final = 0.6
_IN_THE_SUPPLY: Final = 0.12
_ON_A_BOARD: Final = 0.5
"""What a warrior counts for, in points."""
_CARD: Final = 0.35
_READY_ITEM: Final = 0.3
_RIVALS: Final = 0.4
"""How much of a rival's gain counts as a loss."""


def plain_worth(owner: Player, piece: str) -> float:
    return 1.5 if owner.stocks[piece].is_building else 0.8


def worth_after(state: State, me: Player, move: Action) -> float:
    """The move is followed until it is over, or until chance or another seat must decide."""
    trial = state.copy()
    depth, mover = len(trial.stack), trial.players[me.seat]
    if me.clears_ruins:  # the move may turn up an item, which a view has face down
        trial.buried = sample_ruins(trial, me.peeks, Chance(0).stream("stand-in"))
    frame: Any = trial.stack.pop()
    frame.answer(trial, mover, move)
    while len(trial.stack) > depth and not isinstance(trial.stack[-1], ChanceStep):
        frame = trial.stack.pop()
        if options := frame.run(trial, trial.players[frame.seat]):
            if frame.seat != me.seat:
                break
            frame.answer(trial, mover, options[0])
    draws = sum(it.count for it in trial.stack[depth:] if type(it) is Draw and it.seat == me.seat)
    drawn = _CARD * min(draws, max(0, HAND_LIMIT - len(mover.hand)))
    return table_worth(trial, mover) + drawn


def table_worth(state: State, me: Player) -> float:
    return _material(me) - _RIVALS * sum(map(_material, state.enemies(me)))


def _material(me: Player) -> float:
    worth = me.score + _CARD * len(me.hand) + _READY_ITEM * me.ready_items()
    worth += _ON_THE_MAP * sum(me.warriors) + _IN_THE_SUPPLY * me.supply
    worth += sum(plain_worth(me, piece) * len(sites) for piece, sites in me.sites.items())
    for name in _warrior_boxes(type(me)):
        held = getattr(me, name)
        worth += _ON_A_BOARD * (held if isinstance(held, int) else len(held))
    return worth


@cache
def _warrior_boxes(board: type[Player]) -> list[str]:
    kinds = Holds.OWN_WARRIORS, Holds.ANY_WARRIORS
    return [name for name, it in zones_of(board).items() if it.is_listed and it.holds in kinds]
