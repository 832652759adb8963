"""What a seat has missed, and where on the map it happened."""

from collections.abc import Iterable, Iterator, Sequence

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.effects import (
    Attacked,
    Deed,
    Pieces,
    Place,
    Struck,
    Transfer,
    TurnBegan,
)
from engine.root.model.player import PAWN
from engine.root.model.zones import Where


def since_last_turn(story: Iterable[Effect], seat: Seat | None) -> list[Effect]:
    """Back to the end of the seat's last turn before the one in progress, latest first."""
    later: list[Effect] = []
    turn: list[Effect] = []
    for effect in story:
        turn.append(effect)
        if isinstance(effect, TurnBegan):
            if effect.seat == seat and later:
                return later
            later, turn = later + turn, []
    return later + turn


def touched(effects: Iterable[Effect]) -> Iterator[Place]:
    for effect in effects:
        match effect:
            case Transfer(thing=Pieces(piece=piece)) if piece == PAWN:
                yield effect.places()[-1]
            case Transfer(thing=Pieces()):
                yield from effect.places()
            case Attacked(clearing=clearing):
                yield clearing
            case Deed():
                yield from effect.sites()


def _is_move(effect: Effect) -> bool:
    """Whether warriors or a pawn went from one place on the map to another, but not for a hit."""
    if not isinstance(effect, Transfer) or effect.cause.is_loss:
        return False
    return not isinstance(effect.source, Where) and not isinstance(effect.target, Where)


def last_stir(news: Sequence[Effect]) -> tuple[list[Place], list[Place]]:
    """Where the map last changed, and the ends of the path if warriors took one."""
    for effect in reversed(news):
        if places := list(touched([effect])):
            return places, places if _is_move(effect) else []
    return [], []


def ends_in_battle(news: Sequence[Effect], *, past_turns: bool) -> bool:
    """Whether nobody has moved since one was fought in this turn, or in any with `past_turns`."""
    for effect in reversed(news):
        if isinstance(effect, Attacked | Struck):
            return True
        if _is_move(effect) or (effect.heading and not past_turns):
            break
    return False
