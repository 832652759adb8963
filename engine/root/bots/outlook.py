"""Each seat's chance of winning, estimated between turns.

A faction's strength is a weighted sum of a few measures, and the chances are the softmax of the
strengths. The weights in outlook.toml are fitted to the results of self-play.
"""

import tomllib
from importlib.resources import files
from math import exp
from typing import Final

from engine.game import Seat
from engine.root.army import Army
from engine.root.bots.eyrie import turmoil_risk
from engine.root.bots.instinct import PIECE_WORTH, POWER_WORTH, crafting_reach
from engine.root.components import AMBUSHES, BIRD, CARDS, ITEMS, SUIT
from engine.root.dominance import dominates
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import DAMAGED, REFRESHED, kind
from engine.root.factions.vagabond.relations import HOSTILE
from engine.root.maps import around, clearings, connected_parts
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
    craftable = ready = powers = exposed = menaced = 0.0
    crafters = me.sites[me.crafts_with] if isinstance(me, Army) else ()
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
    threatened = hostile | around(state.map, hostile)
    in_reach = me.troops | around(state.map, me.troops)
    for piece, sites in me.sites.items():
        for site in sites:
            stake = PIECE_WORTH[piece] / (1 + me.warriors[site])
            exposed += stake / (1 + me.warriors[site])
            menaced += stake * (threatened >> site & 1)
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


def _own(state: State, me: Player) -> Measures:
    match me:
        case Marquise():
            return _marquise(state, me)
        case Eyrie():
            decree = {column: me.suits_in(column) for column in COLUMNS}
            risk = turmoil_risk(state, me, decree)
            return {
                "income": eyrie.POINTS[len(me.sites["roost"])] / 2,
                "roosts": len(me.sites["roost"]) / 3,
                "risk": min(1.2, risk),
                "doomed": risk >= 1,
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
                "organizers": min(me.officers, (me.troops & me.unsympathetic(state)).bit_count()),
                "supporters": min(len(me.supporters), 9) / 3,
            }
        case Vagabond():
            return _vagabond(state, me)
    return {}


def _marquise(state: State, me: Marquise) -> Measures:
    supplies = me.sites["wood"] + me.sites["sawmill"]
    parts = [it for it in connected_parts(state.map, me.ruled) if it & state.buildable]
    usable = max([sum(part >> site & 1 for site in supplies) for part in parts], default=0)
    room = min(3, sum(state.free_slots[it] for it in clearings(me.ruled)))
    points = (track[len(me.sites[it])] for it, track in marquise.POINTS.items() if me.left(it))
    return {
        **{building: len(me.sites[building]) / 3 for building in marquise.POINTS},
        "wood": len(me.sites["wood"]) / 3,
        "usable_wood": min(usable, 8) / 3,
        "room": room / 2,
        "income": _building_points(me, usable, room) / 3,
        "next_points": max(points, default=0) / 3,
        "keep": len(me.sites["keep"]),
    }


def _building_points(me: Marquise, wood: int, builds: int) -> int:
    """What her next turn could score, taking the best building that she can afford each time."""
    built, points = {it: len(me.sites[it]) for it in marquise.POINTS}, 0
    for _ in range(builds):
        affordable = [
            (track[built[it]], it)
            for it, track in marquise.POINTS.items()
            if built[it] < len(track) and marquise.COST[built[it]] <= wood
        ]
        if not affordable:
            break
        worth, building = max(affordable)
        points, wood = points + worth, wood - marquise.COST[built[building]]
        built[building] += 1
    return points


def _vagabond(state: State, me: Vagabond) -> Measures:
    sound = [kind(tile) for tile in me.pack if tile in DAMAGED]
    standings = list(me.standings.values())
    return {
        "sound": len(sound) / 4,
        "damaged": (len(me.pack) - len(sound)) / 2,
        "tired": max(0, sum(tile in REFRESHED for tile in me.pack) - me.refreshes()) / 3,
        **{item: min(sound.count(item), 3) for item in ITEMS},
        "hostile": standings.count(HOSTILE),
        "friendship": sum(standing * standing for standing in standings if standing > 0) / 5,
        "quests": len(me.completed) / 2,
        "ruins": state.ruins.bit_count() / 2,
    }
