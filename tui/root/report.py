"""A position for `weald show`: as JSON, and as lines that read well aloud."""

from collections.abc import Iterator
from typing import Any

from engine.root.components import HIDDEN, Cards
from engine.root.factions import pieces
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.relations import STANDINGS
from engine.root.maps import CLEARINGS, clearings
from engine.root.player import WARRIOR, Player
from engine.root.state import State
from engine.root.view import View
from engine.words import counted, listing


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


def as_text(view: View) -> Iterator[str]:
    report = as_json(view)
    for number, place in report["clearings"].items():
        held = "".join(
            f" {seat.capitalize()}: {', '.join(pieces(n, piece) for piece, n in counts.items())}."
            for seat, counts in place["pieces"].items()
        )
        ruin = ", a ruin" * place["ruin"]
        yield (
            f"{number} {place['suit']}, paths to {listing(place['paths'])}, "
            f"{counted(place['free_slots'], 'free slot')}{ruin}, "
            f"ruled by {place['ruler'] or 'nobody'}.{held}"
        )
    for seat, board in report["factions"].items():
        yield f"{seat.capitalize()}: {_said(board, '; ')}."
    shared = {key: report[key] for key in ("deck_size", "available", "item_supply")}
    yield f"{_said(shared, '; ').capitalize()}."
    if report["discard"]:
        yield f"Discard pile: {_said(report['discard'])}."
    if view.prompt:
        yield f"{str(view.known.actor).capitalize()} to decide. {view.prompt}"


def _said(value: Any, separator: str = ", ") -> str:
    if isinstance(value, dict):
        given = ((key, _said(it)) for key, it in value.items() if it is not None)
        return separator.join(f"{key.replace('_', ' ')} {said}" for key, said in given if said)
    if isinstance(value, tuple):
        return listing(value) if value else ""
    return str(value)
