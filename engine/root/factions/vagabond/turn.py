"""His setup, Birdsong and Evening (V2, V13, V14, V23)."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from engine.root.factions.vagabond.board import Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS, expanded_characters
from engine.root.factions.vagabond.moves import (
    BASE_CHARACTERS,
    SLIPPED,
    STARTED,
    Became,
    Become,
    Change,
    Handled,
    Slip,
)
from engine.root.factions.vagabond.pack import RefreshTiles
from engine.root.factions.vagabond.relations import travel
from engine.root.factions.vagabond.tiles import REFRESHED, REPAIRED, item_of
from engine.root.maps import FORESTS
from engine.root.model.actions import DONE, Action
from engine.root.model.frames import Frame, Needs, Options, Question
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.rules.menu import Menu
from engine.root.rules.move import closed_to, entering_fault


class ChooseCharacter(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Vagabond) -> Options:
        if me.variant:
            return [Become(me.variant)]
        taken = [it.character for it in vagabonds(state)]
        boxed = expanded_characters(state) if state.is_expanded else BASE_CHARACTERS
        return [Become(character) for character in boxed if character not in taken]

    def answer(self, state: State, me: Vagabond, move: Become) -> None:
        me.character, me.pack = move.character, tuple(sorted(CHARACTERS[move.character].items))
        state.gather_rules()
        state.effects.append(Became(me.seat, move.character))

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Choose a character."

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if not isinstance(move, Become):
            return None
        if move.character not in expanded_characters(state):
            return "This game began before that character was added."
        if state.is_expanded:
            return "The other Vagabond has that character (VX13)."
        return "That character needs the option 'more-characters', or an expansion's seat."


class Enter(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Vagabond) -> Options:
        return [Slip(forest) for forest in state.map.forests]

    def answer(self, state: State, me: Vagabond, move: Slip) -> None:
        me.go(state, move.place, STARTED)

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Start in which forest?"

    def worded(self, move: Action) -> str | None:
        assert isinstance(move, Slip)
        return f"Start in {FORESTS[move.place]}"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Slip):
            return "You start in one of this map's forests (V2)."
        return None


class CardsBeforeRefresh(Menu, frozen=True):
    """A card used first can inform only a choice of what to refresh (C19)."""

    is_interlude = True

    def run(self, state: State, me: Any) -> Options:
        has_choice = sum(tile in REFRESHED for tile in me.pack) > me.refreshes()
        return super().run(state, me) if has_choice else None


class Wake(Frame, frozen=True):
    def run(self, state: State, me: Vagabond) -> None:
        state.then(RefreshTiles(me.seat, me.refreshes()))


class SlipAway(Menu, frozen=True):
    def actions(self, state: State, me: Vagabond) -> list[Action]:
        """Forests lie beside the clearings on their border, and across one path (C24)."""
        forests = state.map.forests
        if me.forest:
            woods: Sequence[str] = forests[me.forest].forests
        else:
            woods = [name for name, forest in forests.items() if me.clearing in forest.clearings]
        near = clearings(me.next_door(state) & ~closed_to(state, me))
        return [*_slips(*near, *woods), DONE]

    def is_last(self, me: Vagabond, move: Action) -> bool:
        return isinstance(move, Slip)

    def act(self, state: State, me: Vagabond, move: Slip) -> None:
        if me.crafted:
            state.then(Menu(me.seat))
        travel(state, me, read_place(move.place), SLIPPED)

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Birdsong: slip to a clearing or forest next to you, for free?"

    def needs(self, state: State, me: Vagabond) -> Needs:
        return {Slip: "You can slip only to a clearing or forest next to you (V14)."}

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Slip) and move.place.isdigit():
            return entering_fault(state, me, int(move.place))
        return None


@cache
def _slips(*places: int | str) -> tuple[Slip, ...]:
    return tuple(Slip(str(place)) for place in places)


def read_place(name: str) -> int | str:
    return int(name) if name.isdigit() else name


class Rest(Frame, frozen=True):
    def run(self, state: State, me: Vagabond) -> None:
        if me.forest and (mended := tuple(tile for tile in me.pack if tile in REPAIRED)):
            me.pack = tuple(sorted(item_of(tile) if tile in mended else tile for tile in me.pack))
            state.effects.append(Handled(me.seat, Change.REST, mended))
