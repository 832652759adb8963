"""What happened: the story as the log tells it, and the part of it that a seat has missed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from engine.effects import Effect
from engine.game import Seat
from engine.root.effects import (
    Attacked,
    Deed,
    Did,
    Drew,
    Moved,
    Placed,
    Removed,
    Struck,
    TurnBegan,
    titles,
)
from tui.root.factions import look_of
from tui.root.steps import Place


def condensed(story: Iterable[Effect]) -> Iterator[Effect]:
    """A run of draws, or of the same deed, makes one sentence. The story runs latest first."""
    for drawer, run in groupby(story, lambda it: isinstance(it, Drew) and (it.seat, it.onto)):
        if drawer:
            cards = tuple(it.card for it in run if isinstance(it, Drew))[::-1]
            seat, onto = drawer
            onto = onto.replace("a supporter", "supporters") if cards[1:] else onto
            yield Did(seat, f"drew {titles(cards)}{onto}")
        else:
            yield from _without_repeats(run)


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
            case Placed(clearings=clearings):
                yield from clearings
            case Removed(clearing=clearing) | Attacked(clearing=clearing):
                yield clearing
            case Moved(origin=origin, destination=destination):
                yield from (origin, destination)
            case Deed(seat) if (place := look_of(seat).pawn_moved_to(effect)) is not None:
                yield place


def last_stir(news: Sequence[Effect]) -> tuple[list[Place], list[Place]]:
    """Where the map last changed, and the ends of the path if warriors took one."""
    for effect in reversed(news):
        if places := list(touched([effect])):
            return places, places if isinstance(effect, Moved) else []
    return [], []


def ends_in_battle(news: Sequence[Effect], *, past_turns: bool) -> bool:
    """Whether nobody has moved since one was fought in this turn, or in any with `past_turns`."""
    for effect in reversed(news):
        if isinstance(effect, Attacked | Struck):
            return True
        is_pawn_move = isinstance(effect, Deed) and look_of(effect.seat).pawn_moved_to(effect)
        if isinstance(effect, Moved) or is_pawn_move or (effect.heading and not past_turns):
            break
    return False
