"""A view as JSON. Every key is a promise: see docs/command-line.md."""

from typing import Any

from engine.maiden.dead_end import is_dead_end
from engine.maiden.game import View
from engine.maiden.ring import write_ring


def as_json(view: View) -> dict[str, Any]:
    return {
        "ring": write_ring(view.ring),
        "blocked": view.blocked,
        "day": view.day,
        "phase": view.phase,
        "spent": view.spent,
        "dead_end": is_dead_end(view.ring, rooted=view.rooted),
    }
