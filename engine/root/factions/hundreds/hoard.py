"""How items come into the Hoard, and how they leave the game (H7 to H9)."""

from engine.game import Seat
from engine.root.factions.hundreds.board import TRACK_OF, TRACK_SIZE, Hundreds
from engine.root.factions.hundreds.moves import DESTROYED, DUG_UP, HOARDED, LOOTED, Destroy, Loot
from engine.root.model.actions import SKIP, Action, Take
from engine.root.model.cards import Item, including, without
from engine.root.model.effects import Did, ItemTile, Transfer
from engine.root.model.frames import Options, Question
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rules.battle import battle_of
from engine.root.rules.ruins import Found, SearchRuin
from engine.words import counted, possessive, seat_title


def _hoard(state: State, me: Hundreds, item: Item) -> None:
    me.hoard = including(me.hoard, item)
    if len(me.on_track(TRACK_OF[item])) > TRACK_SIZE:
        state.then(Overflow(me.seat, TRACK_OF[item]))


def destroy(state: State, me: Hundreds, item: Item) -> None:
    """From the Hoard. Of two alike, the one from a ruin goes, which can only help them (H43)."""
    me.hoard = without(me.hoard, item)
    if item in me.found:
        me.found = without(me.found, item)
    _throw_away(state, me, item, "hoard")


def _throw_away(state: State, me: Hundreds, item: Item, zone: str) -> None:
    me.destroyed = including(me.destroyed, item)
    route = Where(zone, me.seat), Where("destroyed", me.seat)
    state.effects.append(Transfer(me.seat, ItemTile(item), *route, DESTROYED))


class Overflow(Question, frozen=True):
    """A track has one item too many (H8)."""

    track: str

    def run(self, state: State, me: Hundreds) -> Options:
        return [Destroy(item) for item in dict.fromkeys(me.on_track(self.track))]

    def answer(self, state: State, me: Hundreds, move: Destroy) -> None:
        destroy(state, me, move.item)
        state.score(me, 1, "a full Hoard")

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Your {self.track.capitalize()} track is full: destroy which item, for 1 point?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Destroy):
            return f"No {move.item} is on your {self.track.capitalize()} track (H8)."
        return None


class ContemptForTrade(Question, frozen=True):
    """A crafted item, or its points (H7)."""

    item: Item
    points: int

    def run(self, state: State, me: Hundreds) -> Options:
        return Take(self.item), Destroy(self.item)

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        me.wares = ()
        if isinstance(move, Take):
            route = Where("wares", me.seat), Where("hoard", me.seat)
            state.effects.append(Transfer(me.seat, ItemTile(self.item), *route, HOARDED))
            _hoard(state, me, self.item)
        else:
            _throw_away(state, me, self.item, "wares")
            state.score(me, self.points, "crafting")

    def prompt(self, state: State, me: Hundreds) -> str:
        points = counted(self.points, "point")
        return f"Take the {self.item} for your Hoard, or destroy it for {points}?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Take | Destroy):
            return f"The item that you crafted is the {self.item} (H7)."
        return None


class SackRuin(SearchRuin, frozen=True):
    """The item scores nothing (H37)."""

    def keep(self, state: State, me: Hundreds, item: Item) -> None:
        hoard = Where("hoard", me.seat)
        state.effects.append(Found(me.seat, ItemTile(item), self.clearing, hoard, DUG_UP))
        _hoard(state, me, item)


class DeclareLooting(Question, frozen=True):
    """It comes before the defender's ambush (H9, H33)."""

    def run(self, state: State, me: Hundreds) -> Options:
        return Loot(), SKIP

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Loot):
            battle, me.is_looting = battle_of(state), True
            battle.armored += (battle.defender,)
            state.effects.append(Did(me.seat, "chose to loot"))

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Loot the {seat_title(battle_of(state).defender)}? Your die would deal no hits."


class TakeLoot(Question, frozen=True):
    victim: Seat

    def run(self, state: State, me: Hundreds) -> Options:
        return [Take(item) for item in dict.fromkeys(state.players[self.victim].items)]

    def answer(self, state: State, me: Hundreds, move: Take) -> None:
        state.players[self.victim].lose_item(move.item)
        route = Where("items", self.victim), Where("hoard", me.seat)
        state.effects.append(Transfer(me.seat, ItemTile(move.item), *route, LOOTED))
        _hoard(state, me, move.item)

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Loot which of the {possessive(seat_title(self.victim))} items?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Take):
            return f"No {move.item} is among their crafted items (H9)."
        return None
