"""His setup, Birdsong and Evening (V2, V13, V14, V23)."""

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from engine.chance import Chance
from engine.root.actions import DONE, Action, Luck
from engine.root.components import ITEM_DATA, Item
from engine.root.factions.vagabond.actions import Became, Become, Buried, Handled, Slip
from engine.root.factions.vagabond.pack import REFRESHED, REPAIRED, RefreshTiles, kind
from engine.root.frames import Frame, Gamble, Options, Question
from engine.root.maps import Map, clearings
from engine.root.menu import Menu, Needs
from engine.root.state import State

if TYPE_CHECKING:
    from engine.root.factions.vagabond.board import Vagabond

CHARACTERS: Final[dict[str, list[Item]]] = ITEM_DATA["starting_items"]
RUIN_ITEMS: Final[tuple[Item, ...]] = tuple(ITEM_DATA["ruin_items"])


class ChooseCharacter(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: "Vagabond") -> Options:
        return [Become(character) for character in CHARACTERS]

    def answer(self, state: State, me: "Vagabond", move: Become) -> None:
        me.character, me.pack = move.character, tuple(sorted(CHARACTERS[move.character]))
        state.effects.append(Became(me.seat, move.character))

    def prompt(self, state: State, me: "Vagabond") -> str:
        return "Choose a character."


class Enter(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: "Vagabond") -> Options:
        return [Slip(forest) for forest in state.map.forests]

    def answer(self, state: State, me: "Vagabond", move: Slip) -> None:
        me.go(state, move.place, "started in")

    def prompt(self, state: State, me: "Vagabond") -> str:
        return "Start in which forest?"

    def why_not(self, state: State, me: "Vagabond", move: Action) -> str | None:
        if isinstance(move, Slip):
            return "You start in one of this map's forests (V2)."
        return None


class Bury(Gamble, frozen=True):
    pool: tuple[Item, ...] = RUIN_ITEMS

    def roll(self, state: State, me: "Vagabond", chance: Chance) -> Luck:
        return Buried(tuple(chance.stream("ruins").shuffled(self.pool))[: state.ruins.bit_count()])

    def allows(self, state: State, me: "Vagabond", luck: Luck) -> bool:
        if not isinstance(luck, Buried) or len(luck.items) != state.ruins.bit_count():
            return False
        return Counter(luck.items) <= Counter(self.pool)

    def answer(self, state: State, me: "Vagabond", luck: Buried) -> None:
        me.buried = luck.items


class CardsBeforeRefresh(Menu, frozen=True):
    """C19. A card used first can inform only a choice of what to refresh."""

    def run(self, state: State, me: Any) -> Options:
        has_choice = sum(tile in REFRESHED for tile in me.pack) > me.refreshes()
        return super().run(state, me) if has_choice else None


class Wake(Frame, frozen=True):
    def run(self, state: State, me: "Vagabond") -> None:
        state.stack.append(RefreshTiles(me.seat, me.refreshes()))


class SlipAway(Menu, frozen=True):
    def actions(self, state: State, me: "Vagabond") -> list[Action]:
        return [*_slips(state.map, me.forest or me.clearing), DONE]

    def act(self, state: State, me: "Vagabond", move: Action) -> None:
        if isinstance(move, Slip):
            if me.crafted:
                state.stack.append(Menu(me.seat))
            me.go(state, move.place, "slipped to")

    def prompt(self, state: State, me: "Vagabond") -> str:
        return "Birdsong: slip to a clearing or forest next to you, for free?"

    def needs(self, state: State, me: "Vagabond") -> Needs:
        return {Slip: "You can slip only to a clearing or forest next to you (V14)."}


@cache
def _slips(board: Map, start: str | int) -> tuple[Slip, ...]:
    """C24."""
    if isinstance(start, str):
        near, forests = board.forests[start].clearings, board.forests[start].forests
    else:
        near = clearings(board.neighbours[start])
        forests = tuple(name for name, it in board.forests.items() if start in it.clearings)
    return tuple(Slip(str(place)) for place in (*near, *forests))


class Rest(Frame, frozen=True):
    def run(self, state: State, me: "Vagabond") -> None:
        if me.forest and (mended := tuple(tile for tile in me.pack if tile in REPAIRED)):
            me.pack = tuple(sorted(kind(tile) if tile in mended else tile for tile in me.pack))
            state.effects.append(Handled(me.seat, "rested, and mended", mended))
