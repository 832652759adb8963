"""What a board is given: one position, as one seat may know it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from engine.effects import Effect, seen_by
from engine.game import Event, Seat
from engine.history import Node
from engine.session.table import Table

View = TypeVar("View")


@dataclass(frozen=True)
class Scene(Generic[View]):
    seat: Seat | None
    view: View
    legal: Sequence[Event] = ()
    news: Sequence[Effect] = ()
    """What happened from the seat's last move on."""
    story: Callable[[], Iterator[Effect]] = lambda: iter(())
    """All that happened, latest first."""
    objection: Callable[[Event], str | None] = lambda move: None
    awaited: Seat | None = None
    """Behind a curtain, the person who is to take the keyboard. The view is then the public one."""
    open_hands: Mapping[Seat, View] = field(default_factory=dict)
    """Every seat's view, at a table that has agreed to it."""
    other: View | None = None
    """A position to compare with. The board then marks what differs, and not what changed."""


def scene_now(table: Table, seat: Seat | None) -> Scene[Any]:
    story, objection = partial(table.story, seat), partial(table.objection, seat)
    return Scene(seat, table.view(seat), table.legal(seat), table.news(seat), story, objection)


def scene_at(table: Table, node: Node, seat: Seat | None, *, open_hands: bool) -> Scene[Any]:
    """Any position in the tree, to be looked at and not played."""
    game, state = table.game, table.history.state_at(node)

    def story() -> Iterator[Effect]:
        return (it for each in node.lineage() for it in reversed(seen_by(seat, each.effects)))

    hands = {each: game.view(state, each) for each in table.players if open_hands}
    news = seen_by(seat, node.effects)
    return Scene(seat, game.view(state, seat), news=news, story=story, open_hands=hands)
