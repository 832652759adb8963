"""A view as JSON. Every key is a promise: see docs/command-line.md."""

from typing import Any

from engine.root.landmarks import LANDMARKS
from engine.root.maps.closed_paths import closed_from
from engine.root.model.cards import HIDDEN
from engine.root.model.player import Player
from engine.root.model.pool import Pool
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.root.model.zones import Seen, zones_of
from engine.root.rules.draft import NUMBERS


def as_json(view: View) -> dict[str, Any]:
    known, battle = view.known, view.known.battle
    return {
        "map": known.map.name,
        "round": known.round,
        "turn": known.current,
        "phase": known.phase,
        "order": known.order,
        "question": view.prompt,
        "battle": battle
        and {
            "attacker": battle.attacker,
            "defender": battle.defender,
            "clearing": battle.clearing,
            "dice": battle.dice,
        },
        "clearings": {
            str(clearing): _clearing(known, clearing) for clearing in known.map.clearings
        },
        **({"flooded": known.map.flooded} if known.map.flooding else {}),
        "landmarks": known.landmarks,
        **({"at_landmarks": held} if (held := _holdings(known)) else {}),
        "used_this_turn": known.map_rules_used,
        "factions": {seat: _faction(known, player) for seat, player in known.players.items()},
        "deck_size": len(known.deck),
        "discard": known.discards,
        "available": known.available,
        "item_supply": known.item_supply,
        **(_draft(known, known.pool) if known.pool else {}),
    }


def _holdings(known: State) -> dict[str, Any]:
    """Of each landmark that holds something."""
    return {name: it for name in known.landmarks if (it := LANDMARKS[name].as_json(known))}


def _draft(known: State, pool: Pool) -> dict[str, Any]:
    drafted = {number: seat for seat, number in known.numbers.items()}
    return {
        "seats": {number: drafted.get(number) for number in NUMBERS[: len(known.players)]},
        "pool": [
            {"faction": it.name, "variant": it.variant or None, "locked": it.is_locked}
            for it in pool.offered
        ],
    }


def _clearing(known: State, clearing: int) -> dict[str, Any]:
    return {
        "suit": known.own_suits[clearing],
        **({"suits": suits_in(known.suits[clearing])} if known.rules.suit_changes else {}),
        "paths": clearings(known.paths[clearing]),
        "closed_paths": closed_from(known, clearing),
        "rivers": clearings(known.map.rivers[clearing]),
        "free_slots": known.free_slots[clearing],
        "ruin": has(known.ruins, clearing),
        "ruin_items": len(known.buried[clearing]) if known.buried else 0,
        "ruler": known.rulers[clearing],
        "pieces": {
            seat: here
            for seat, player in known.players.items()
            if (here := player.census(clearing))
        },
    }


def _faction(known: State, me: Player) -> dict[str, Any]:
    return {
        "score": me.score if me.has_score else None,
        **_zones(me),
        "exhausted_items": me.tired_items,
        "supply": me.supply,
        "coffin": known.coffin.count(me.seat),
        "dominance": me.dominance,
        "coalition": me.partner,
        "seen": dict(me.glimpses),
        **({"homelands": clearings(me.homelands)} if me.homelands else {}),
        **me.board_json(known),
    }


def _zones(me: Player) -> dict[str, Any]:
    """A pile that can be secret is null while it is, and has a second key for its size."""
    found = {}
    for name, zone in zones_of(type(me)).items():
        if zone.is_listed:
            found[name] = pile = getattr(me, name)
            if zone.seen is not Seen.BY_ALL:
                found |= {name: None if HIDDEN in pile else pile, f"{name}_size": len(pile)}
    return found
