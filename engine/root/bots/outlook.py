"""Each seat's chance of winning, estimated between turns.

A faction's strength is a weighted sum of a few measures, and the chances are the softmax of the
strengths. The weights in outlook.toml are fitted to the results of self-play.
"""

import tomllib
from importlib.resources import files
from math import exp
from typing import Final

from engine.game import Seat
from engine.root.bots.eyrie import turmoil_risk
from engine.root.bots.instinct import PIECE_WORTH, POWER_WORTH
from engine.root.components import BIRD, CARDS, SUIT
from engine.root.dominance import dominates
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import DAMAGED, REFRESHED
from engine.root.factions.vagabond.relations import HOSTILE
from engine.root.maps import clearings, connected_parts
from engine.root.player import Player
from engine.root.state import WINNING_SCORE, State

Measures = dict[str, float]

WEIGHTS: Final[dict[Seat, Measures]] = tomllib.loads(
    files(__package__).joinpath("outlook.toml").read_text("utf-8")
)


def chances(state: State) -> dict[Seat, float]:
    """They sum to 1, but for a coalition, whose partners share one chance."""
    if state.outcome:
        return {seat: float(seat in state.outcome.winners) for seat in state.players}
    odds, total = {}, 0.0
    for seat, measured in all_measures(state).items():
        weights, strength = WEIGHTS[seat], 0.0
        for name, value in measured.items():
            strength += weights.get(name, 0.0) * value
        odds[seat] = exp(strength)
        total += odds[seat]
    players = state.players.values()
    return {it.seat: odds.get(it.seat, odds.get(it.partner or "", 0.0)) / total for it in players}


def all_measures(state: State) -> dict[Seat, Measures]:
    """For each seat that can win by itself. Most things count differently early and late."""
    late = max([player.score for player in state.players.values()]) / WINNING_SCORE
    found = {}
    for wait, player in enumerate(state.clockwise()):
        if player.dominance and not player.can_dominate:
            continue
        plain = _shared(state, player, wait) | _own(state, player)
        found[player.seat] = plain | {f"late_{name}": late * it for name, it in plain.items()}
    return found


def _shared(state: State, me: Player, wait: int) -> Measures:
    if me.dominance:
        return {"dominance": 1.0, "dominating": dominates(state, me) * (1 - wait / 6)}
    craftable = powers = exposed = 0.0
    for card in me.hand:
        if CARDS[card].item in state.item_supply:
            craftable += me.points_for_item(CARDS[card].vp)
    for card in me.crafted:
        powers += POWER_WORTH[card]
    for piece, sites in me.sites.items():
        for site in sites:
            exposed += PIECE_WORTH[piece] / (1 + me.warriors[site]) ** 2
    return {
        "base": 1.0,
        "score": me.score / 5,
        "nearly": max(0, me.score - 20) / 5,
        "wait": wait / 2,
        "hand": len(me.hand) / 3,
        "birds": sum(SUIT[card] == BIRD for card in me.hand),
        "craftable": craftable / 3,
        "powers": powers / 2,
        "exposed": exposed / 5,
        "warriors": sum(me.warriors) / 6,
        "ruled": me.ruled.bit_count() / 4,
    }


def _own(state: State, me: Player) -> Measures:
    match me:
        case Marquise():
            return _marquise(state, me)
        case Eyrie():
            decree = {column: me.suits_in(column) for column in COLUMNS}
            return {
                "income": eyrie.POINTS[len(me.sites["roost"])] / 2,
                "roosts": len(me.sites["roost"]) / 3,
                "risk": min(1.2, turmoil_risk(state, me, decree)),
                "stake": me.birds() / 3,
                "builds": min(len(decree["build"]), 1),
                **{f"{column}s": min(len(decree[column]), 3) / 2 for column in COLUMNS[:3]},
            }
        case Alliance():
            sympathy = len(me.sites["sympathy"])
            return {
                "sympathy": sympathy / 3,
                "next_tokens": sum(alliance.POINTS[sympathy : sympathy + 2]) / 3,
                "has_base": bool(me.sites["base"]),
                "bases": len(me.sites["base"]),
                "officers": min(me.officers, 4) / 2,
                "supporters": min(len(me.supporters), 9) / 3,
            }
        case Vagabond():
            return _vagabond(state, me)
    return {}


def _marquise(state: State, me: Marquise) -> Measures:
    supplies = me.sites["wood"] + me.sites["sawmill"]
    parts = [it for it in connected_parts(state.map, me.ruled) if it & state.buildable]
    usable = max([sum(part >> site & 1 for site in supplies) for part in parts], default=0)
    points = (track[len(me.sites[it])] for it, track in marquise.POINTS.items() if me.left(it))
    return {
        **{building: len(me.sites[building]) / 3 for building in marquise.POINTS},
        "wood": len(me.sites["wood"]) / 3,
        "usable_wood": min(usable, 8) / 3,
        "room": min(3, sum(state.free_slots[it] for it in clearings(me.ruled))) / 2,
        "next_points": max(points, default=0) / 3,
        "keep": len(me.sites["keep"]),
    }


def _vagabond(state: State, me: Vagabond) -> Measures:
    sound = [tile.partition("-")[0] for tile in me.pack if tile in DAMAGED]
    standings = list(me.standings.values())
    return {
        "sound": len(sound) / 4,
        "damaged": (len(me.pack) - len(sound)) / 2,
        "tired": max(0, sum(tile in REFRESHED for tile in me.pack) - me.refreshes()) / 3,
        **{f"{item}s": min(sound.count(item), 3) for item in ("sword", "tea", "hammer", "coins")},
        "hostile": standings.count(HOSTILE),
        "friendship": sum(standing * standing for standing in standings if standing > 0) / 5,
        "quests": len(me.completed) / 2,
        "ruins": state.ruins.bit_count() / 2,
    }
