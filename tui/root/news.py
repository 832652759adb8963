"""What happened: the story as the log tells it, and the part of it that a seat has missed."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.effects import Effect
from engine.game import Seat
from engine.root.effects import Attacked, Did, Drew, Moved, Placed, Removed, TurnBegan, titles
from engine.root.factions.vagabond.actions import Wandered
from tui.root.plan import Place


def condensed(story: Iterable[Effect]) -> Iterator[Effect]:
    """Cards drawn one after another make one sentence. The story runs latest first."""
    for drawer, run in groupby(story, lambda it: isinstance(it, Drew) and (it.seat, it.onto)):
        if drawer:
            cards = tuple(it.card for it in run if isinstance(it, Drew))[::-1]
            seat, onto = drawer
            onto = onto.replace("a supporter", "supporters") if cards[1:] else onto
            yield Did(seat, f"drew {titles(cards)}{onto}")
        else:
            yield from run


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
            case Wandered(place=place) if place.isdigit():
                yield int(place)
