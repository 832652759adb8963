"""What every character has: starting items, and an action or an ability."""

from collections.abc import Sequence
from typing import Any, ClassVar

from engine.root.factions.vagabond.board import Vagabond
from engine.root.model.actions import Action
from engine.root.model.cards import Item
from engine.root.model.frames import Needs
from engine.root.model.player import Player
from engine.root.model.regions import only
from engine.root.model.rule import Rule
from engine.root.model.state import State


class Character(Rule, frozen=True):
    """A rule of its own, so that an ability can act in any battle or bar any placing."""

    items: ClassVar[tuple[Item, ...]]
    needs: ClassVar[Needs] = {}
    """His Daylight action, if he has one, and what it takes."""

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        """Those that he can take in his clearing."""
        return ()

    def actions_anywhere(self, state: State, me: Vagabond) -> Sequence[Action]:
        """Those that he can take in a forest too."""
        return ()

    def act(self, state: State, me: Vagabond, move: Any) -> None:
        raise NotImplementedError

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        return None


def company(state: State, me: Vagabond) -> list[Player]:
    """The others who have a piece in his clearing."""
    here, found = only(me.clearing), []
    for player in state.players.values():
        if player is not me and player.occupied() & here:
            found.append(player)
    return found
