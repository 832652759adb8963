"""A view as JSON. Every key is a promise: see docs/command-line.md."""

from typing import Any

from engine.root.components import HIDDEN, Cards
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.relations import STANDINGS
from engine.root.maps import CLEARINGS, clearings
from engine.root.player import WARRIOR, Player
from engine.root.state import State
from engine.root.view import View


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
        "clearings": {str(clearing): _clearing(known, clearing) for clearing in CLEARINGS},
        "factions": {seat: _faction(known, player) for seat, player in known.players.items()},
        "deck_size": len(known.deck),
        "discard": known.discards,
        "available": known.available,
        "item_supply": known.item_supply,
    }


def _clearing(known: State, clearing: int) -> dict[str, Any]:
    return {
        "suit": known.suits[clearing],
        "paths": clearings(known.map.neighbours[clearing]),
        "free_slots": known.free_slots[clearing],
        "ruin": bool(known.ruins >> clearing & 1),
        "ruler": known.rulers[clearing],
        "pieces": {
            seat: here
            for seat, player in known.players.items()
            if (here := pieces_in(player, clearing))
        },
    }


def pieces_in(player: Player, clearing: int) -> dict[str, int]:
    counts = {WARRIOR: player.warriors[clearing]}
    counts |= {piece: sites.count(clearing) for piece, sites in player.sites.items()}
    counts["pawn"] = int(isinstance(player, Vagabond) and player.clearing == clearing)
    return {piece: count for piece, count in counts.items() if count}


def _pile(name: str, cards: Cards) -> dict[str, Any]:
    return {name: None if HIDDEN in cards else cards, f"{name}_size": len(cards)}


def _faction(known: State, me: Player) -> dict[str, Any]:
    shared = {
        "score": None if me.dominance else me.score,
        **_pile("hand", me.hand),
        "seen": dict(me.glimpses),
        "crafted": me.crafted,
        "items": me.items,
        "supply": me.supply,
        "dominance": me.dominance,
        "coalition": me.partner,
    }
    return shared | _board(known, me)


def _board(known: State, me: Player) -> dict[str, Any]:
    match me:
        case Marquise():
            return {"actions_left": me.actions_left}
        case Eyrie():
            return {
                "leader": me.leader,
                "deposed": me.deposed,
                "decree": {column: me.suits_in(column) for column in COLUMNS},
                "decree_cards": dict(zip(COLUMNS, me.decree, strict=True)),
            }
        case Alliance():
            return {"officers": me.officers, **_pile("supporters", me.supporters)}
        case Vagabond():
            return {
                "character": me.character,
                "place": me.forest or (str(me.clearing) if me.clearing else None),
                "items": me.pack,
                "quests": me.quests,
                "completed": me.completed,
                "relationships": {
                    other.seat: STANDINGS[me.standing(other.seat)] for other in known.others(me)
                },
            }
    return {}
