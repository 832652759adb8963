"""Each seat's chance of winning, estimated between turns.

A faction's strength is a weighted sum of a few measures, and the chances are the softmax of the
strengths. Its `weights.toml` is fitted to the results of self-play.
"""

from functools import cache
from math import exp
from statistics import fmean
from typing import Final

from engine.game import Seat
from engine.root.bots.policy import POWER_WORTH, Measures, crafting_reach, piece_worth, policy_of
from engine.root.model.cards import AMBUSHES, BIRD, CARDS, SUIT, read_data
from engine.root.model.map import around
from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.rule import Faction
from engine.root.model.state import WINNING_SCORE, State
from engine.root.rules.dominance import dominates

_POINTS_A_UNIT: Final = 4
"""How far ahead of the rest a faction with no weights must be, to be e times as likely to win."""


@cache
def _weights(faction: type[Faction]) -> Measures | None:
    return read_data(faction.folder(), "weights") if faction.has_part("policy") else None


def chances(state: State) -> dict[Seat, float]:
    """They sum to 1, but for a coalition, whose partners share one chance."""
    if state.outcome:
        return {seat: float(seat in state.outcome.winners) for seat in state.players}
    odds = {seat: exp(strength) for seat, strength in _strengths(state).items()}
    total = sum(odds.values())
    return {seat: odds.get(_champion(state, it), 0.0) / total for seat, it in state.players.items()}


def _champion(state: State, me: Player) -> Seat:
    """Whose win would be this player's."""
    for _ in state.players:  # a chain of coalitions is no longer than this
        if me.dominance and not me.can_dominate and me.partner:
            me = state.players[me.partner]
    return me.seat


def _strengths(state: State) -> dict[Seat, float]:
    """A faction with no weights is set among the others by its score alone."""
    measured, found = all_measures(state), {}
    for seat, measures in measured.items():
        if weights := _weights(type(state.rules.factions[seat])):
            found[seat] = sum([weights.get(name, 0.0) * it for name, it in measures.items()])
    if len(found) < len(measured):
        leads = {seat: state.players[seat].score / _POINTS_A_UNIT for seat in measured}
        level = fmean([found[seat] - leads[seat] for seat in found] or [0.0])
        found = {seat: found.get(seat, level + leads[seat]) for seat in measured}
    return found


def all_measures(state: State) -> dict[Seat, Measures]:
    """For each seat that can win by itself. Most things count differently early and late."""
    late = max([player.score for player in state.players.values()]) / WINNING_SCORE
    found = {}
    for wait, player in enumerate(state.clockwise()):
        if player.dominance and not player.can_dominate:
            continue
        plain = _shared(state, player, wait) | policy_of(state, player).measures(state, player)
        found[player.seat] = plain | {f"late_{name}": late * it for name, it in plain.items()}
    return found


def _shared(state: State, me: Player, wait: int) -> Measures:
    if me.dominance:
        return {"dominance": 1.0, "dominating": dominates(state, me) * (1 - wait / 6)}
    craftable = ready = powers = exposed = menaced = 0.0
    crafters = me.sites.get(me.crafts_with, ())
    for card in me.hand:
        if CARDS[card].item in state.item_supply:
            points = me.points_for_item(CARDS[card].vp)
            craftable += points
            ready += points * (crafting_reach(state, crafters, card) == 1)
    for card in me.crafted:
        powers += POWER_WORTH[card]
    hostile = undefended = 0
    for enemy in state.enemies(me):
        hostile |= enemy.troops
        undefended |= enemy.holdings & ~enemy.troops
    threatened = hostile | around(state.paths, hostile)
    in_reach = me.troops | around(state.paths, me.troops)
    for piece, sites in me.sites.items():
        for site in sites:
            stake = piece_worth(state, me, piece) / (1 + me.warriors[site])
            exposed += stake / (1 + me.warriors[site])
            menaced += stake * (has(threatened, site))
    return {
        "base": 1.0,
        "score": me.score / 5,
        "nearly": max(0, me.score - 20) / 5,
        "brink": max(0, me.score - 25) / 2,
        "wait": wait / 2,
        "hand": len(me.hand) / 3,
        "birds": sum(SUIT[card] == BIRD for card in me.hand),
        "ambush": not AMBUSHES.isdisjoint(me.hand),
        "craftable": craftable / 3,
        "ready": ready / 2,
        "powers": powers / 2,
        "exposed": exposed / 5,
        "menaced": menaced / 3,
        "prey": min(3, (undefended & in_reach).bit_count()) / 2,
        "warriors": sum(me.warriors) / 6,
        "ruled": me.ruled.bit_count() / 4,
    }
