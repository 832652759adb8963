"""Paths that join nothing until somebody pays to open them (MM1 to MM3)."""

from collections.abc import Iterable, Sequence
from typing import Final

from engine.game import Refusal
from engine.root.model.actions import Action, CardAction
from engine.root.model.cards import Card
from engine.root.model.effects import Deed, Weight
from engine.root.model.map import Link, combined, link_of, linking
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import spend
from engine.words import listing

_OPENING: Final = "opening"
"""In `State.map_rules_used`."""


class Open(CardAction, frozen=True, tag="open"):
    origin: int
    """An end at which the player has a piece."""
    destination: int
    card: Card
    wording = "Open the path from {origin} to {destination} with {card}"


class Opened(Deed, frozen=True):
    path: Link

    def predicate(self) -> str:
        return f"opened the path {path_name(self.path)}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


class ClosedPaths(Rule, frozen=True):
    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        cards = dict.fromkeys(player.hand)
        return [Open(*ends, card) for ends in _within_reach(state, player) for card in cards]

    def might_offer(self, state: State, player: Player) -> bool:
        return bool(player.hand and _within_reach(state, player))

    def use(self, state: State, player: Player, move: Open) -> None:
        path = link_of(move.origin, move.destination)
        spend(state, player, move.card)
        _clear(state, path)
        state.map_rules_used += (_OPENING,)
        state.effects.append(Opened(player.seat, path))
        state.score(player, 1, "opening a path")

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Open):
            return None
        origin, destination = move.origin, move.destination
        if link_of(origin, destination) not in still_closed(state):
            return f"No closed path joins {origin} and {destination} (MM3)."
        if not _is_own_daylight(state, player):
            return "A path can be opened only in your own Daylight (MM3)."
        if _OPENING in state.map_rules_used:
            return "You can open only one path a turn (MM3)."
        if has(player.occupied(), origin):
            return card_fault(player, move.card)
        if has(player.occupied(), destination):
            return f"Start from {destination}, the end where you have a piece (MM3)."
        return f"You have no piece in {origin} or {destination} (MM3)."

    def crossing_fault(self, state: State, origin: int, destination: int) -> str | None:
        if link_of(origin, destination) in still_closed(state):
            return f"The path from {origin} to {destination} is closed (MM1)."
        return None

    def end_turn(self, state: State, player: Player) -> None:
        state.map_rules_used = ()


def is_opening_left(state: State) -> bool:
    """Whether a path might yet be opened in this turn."""
    return _OPENING not in state.map_rules_used and bool(still_closed(state))


def still_closed(state: State) -> list[Link]:
    return [it for it in state.map.closed_paths if not has(state.paths[it[0]], it[1])]


def closed_from(state: State, clearing: int) -> list[int]:
    """The far end of each closed path that leaves a clearing."""
    paths = (path for path in still_closed(state) if clearing in path)
    return sorted(end for path in paths for end in path if end != clearing)


def path_name(path: Link) -> str:
    return f"{path[0]}-{path[1]}"


def open_paths(state: State, paths: Iterable[Link]) -> None:
    """At no cost, for a position file or a forecast."""
    for path in (link_of(*ends) for ends in paths):
        if path not in state.map.closed_paths:
            closed = listing(map(path_name, state.map.closed_paths)) or "none"
            raise Refusal(f"{path_name(path)} is not a closed path. This map has {closed}.")
        if path not in still_closed(state):
            raise Refusal(f"{path_name(path)} is given twice.")
        _clear(state, path)


def _within_reach(state: State, player: Player) -> list[Link]:
    """Those that a player may open now, from each end at which they have a piece."""
    if not _is_own_daylight(state, player) or _OPENING in state.map_rules_used:
        return []
    occupied = player.occupied()
    both_ways = (ends for path in still_closed(state) for ends in (path, path[::-1]))
    return sorted(ends for ends in both_ways if has(occupied, ends[0]))


def _is_own_daylight(state: State, player: Player) -> bool:
    return (state.current, state.phase) == (player.seat, "daylight")


def _clear(state: State, path: Link) -> None:
    state.paths = combined(state.paths, linking([path], state.map.last_clearing))
