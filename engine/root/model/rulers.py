"""Who rules a clearing (C25). `State` keeps the answers up to date as pieces move."""

from typing import TYPE_CHECKING

from engine.game import Seat

if TYPE_CHECKING:
    from engine.root.model.state import State


def ruler_of(state: "State", clearing: int) -> Seat | None:
    """The player with the most presence, unless a rule says otherwise."""
    for rule in state.rules.overrule:
        if ruler := rule.overrule(state, clearing):
            return ruler
    bent = _bent_presence(state, clearing) if state.rules.shift_presence else None
    ruler, most = None, 0
    for player in state.players.values():
        count = bent.get(player.seat, 0) if bent else player.presence[clearing]
        if not count:
            continue
        if count > most:
            ruler, most = player.seat, count
        elif count == most and not (ruler and wins_tie(state, ruler, clearing)):
            ruler = player.seat if wins_tie(state, player.seat, clearing) else None
    return ruler


def wins_tie(state: "State", seat: Seat, clearing: int) -> bool:
    """It takes a piece of their own there."""
    player = state.players[seat]
    for rule in state.rules.wins_ties:
        if rule.wins_ties(player):
            return player.presence[clearing] > 0
    return False


def _bent_presence(state: "State", clearing: int) -> dict[Seat, int]:
    """Each seat's presence, once the rules have said what counts for whom."""
    presence = {seat: player.presence[clearing] for seat, player in state.players.items()}
    for rule in state.rules.shift_presence:
        rule.shift_presence(state, clearing, presence)
    return presence
