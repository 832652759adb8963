"""A view as JSON. Every key is a promise: see docs/command-line.md."""

from typing import Any

from engine.sorrow.deck import write_deck
from engine.sorrow.view import View


def as_json(view: View) -> dict[str, Any]:
    return {
        "deck": write_deck(view.deck),
        "score": view.score,
        "rank": view.rank,
        "stars": view.stars,
        "phase": view.phase,
        "turn": view.turn,
        "difficulty": view.difficulty,
    }
