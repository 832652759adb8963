"""What all landmarks share. Each is one module: where it may go, its setup and its rule."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.game import Event
from engine.root.model.cards import Suit
from engine.root.model.frames import Steps
from engine.root.model.player import Player
from engine.root.model.regions import Region
from engine.root.model.rule import Rule
from engine.root.model.state import State


class Landmark(Rule, frozen=True):
    """It is nobody's piece, takes no slot, and cannot be battled or removed (LM6).

    Its rule is open to every player (LM7). One that may be used once a turn puts its name in
    `State.map_rules_used`.
    """

    name: ClassVar[str]
    """The word by which moves, options and position files know it."""
    title: ClassVar[str]
    """What follows `the` in a sentence, unless `is_a_town`."""
    is_a_town: ClassVar[bool] = False
    needs: ClassVar[str] = "any clearing"
    """Its `sites`, in a player's words."""
    suit: ClassVar[Suit] = ""
    """If given, it goes in a clearing of this suit, unless the group allows any (LM9)."""
    keeps_its_distance: ClassVar[bool] = True
    """Whether it cannot be placed next to another landmark (LM5)."""
    suits_two_players: ClassVar[bool] = True
    """If not, two players are dealt it only if they name it (LM9)."""
    moves: ClassVar[bool] = False
    events: ClassVar[tuple[type[Event], ...]] = ()
    """Its own moves and outcomes of chance."""
    vocabulary: ClassVar[Mapping[str, Sequence[str]]] = {}
    """As a faction's."""

    def __str__(self) -> str:
        return self.title if self.is_a_town else f"the {self.title}"

    def site(self, state: State) -> int:
        return state.landmarks[self.name]

    def sites(self, state: State) -> Region:
        """Where it may go, before `suit` and spacing (LM9)."""
        return state.map.everywhere

    def settle(self, state: State) -> None:
        """Change its clearing for good, as it arrives."""

    def setup(self, state: State) -> Steps:
        """The rest of its setup, where a position file has not settled it."""
        return ()

    def furnish(self, state: State, things: Sequence[str]) -> None:
        """Give it what a position file lists under its name. Raises `Refusal`."""

    def furnishings(self, state: State) -> Sequence[str]:
        """What `furnish` would have to be given."""
        return ()

    def as_json(self, known: State) -> Any:
        """What it holds, for the public JSON."""
        return None

    def end_turn(self, state: State, player: Player) -> None:
        state.map_rules_used = ()

    def erect(self, state: State, clearing: int) -> None:
        """Put it on the map, and its rule in force."""
        self.stand(state, clearing)
        state.landmark_rules += (self,)
        state.gather_rules()

    def stand(self, state: State, clearing: int) -> None:
        """Put it on the map. That is all that a recorded game needs, which no rule runs."""
        state.landmarks = state.landmarks | {self.name: clearing}
        self.settle(state)
