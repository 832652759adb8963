"""What happened: the story as the log tells it, and the part of it that a seat has missed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from msgspec.structs import replace

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.effects import (
    LOST,
    Attacked,
    CardPile,
    Cause,
    Deed,
    Did,
    Pieces,
    Place,
    Struck,
    Transfer,
    TurnBegan,
)
from engine.root.model.player import PAWN
from engine.root.model.zones import DECK, Where, supply_of


def condensed(story: Iterable[Effect]) -> Iterator[Effect]:
    """A run of draws, or of the same deed, makes one sentence. The story runs latest first."""
    for is_draw, run in groupby(story, _drawing):
        if is_draw:
            draws = [it for it in run if isinstance(it, Transfer)][::-1]
            piles = (it.thing.cards for it in draws if isinstance(it.thing, CardPile))
            yield replace(draws[0], thing=CardPile(tuple(chain(*piles))))
        else:
            yield from _without_repeats(map(_with_its_end, run))


def _with_its_end(effect: Effect) -> Effect:
    """Says where the fallen went, if it was not to their supply."""
    match effect:
        case Transfer(seat, target=Where() as end) if effect.cause == LOST:
            if end != supply_of(seat):
                wording = f"{LOST.wording}, to the {end.zone.replace('_', ' ')}"
                return replace(effect, cause=Cause(wording))
    return effect


def _drawing(effect: Effect) -> object:
    """Where to, if it is a draw."""
    return isinstance(effect, Transfer) and effect.source == DECK and effect.target


def _without_repeats(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect, same in groupby(effects):
        if isinstance(effect, Deed) and (times := len(list(same))) > 1:
            yield Did(effect.seat, f"{effect.predicate()} (×{times})")
        else:
            yield effect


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


def _is_move(effect: Effect) -> bool:
    """Whether warriors or a pawn went from one place on the map to another."""
    if not isinstance(effect, Transfer):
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
