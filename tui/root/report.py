"""A position for `weald show`, as lines that read well aloud."""

from collections.abc import Iterator
from typing import Any

from engine.root.model.player import Player
from engine.root.model.regions import has
from engine.root.model.view import View
from engine.root.public import as_json
from engine.root.rules.move import closed_to
from engine.words import counted, listing, seat_title


def as_text(view: View) -> Iterator[str]:
    report, players = as_json(view), view.known.players
    uses_rivers = any(it.uses_rivers for it in players.values())
    for number, place in report["clearings"].items():
        held = "".join(
            f" {seat_title(seat)}: {_pieces(players[seat], counts)}."
            for seat, counts in place["pieces"].items()
        )
        items = place["ruin_items"]
        ruin = ", a ruin" * place["ruin"] + f" with {items} items" * (items > 1)
        rivers = f", rivers to {listing(place['rivers'])}" * bool(uses_rivers and place["rivers"])
        is_closed = all(has(closed_to(view.known, it), int(number)) for it in players.values())
        slots = "no way in" if is_closed else counted(place["free_slots"], "free slot")
        yield (
            f"{number} {place['suit']}, paths to {listing(place['paths'])}{rivers}, "
            f"{slots}{ruin}, ruled by {place['ruler'] or 'nobody'}.{held}"
        )
    for seat, board in report["factions"].items():
        yield f"{seat_title(seat)}: {_said(board, '; ')}."
    for clearing, item in view.me.peeks if view.me else ():
        yield f"Seen under the ruin in {clearing}: {item}."
    shared = {key: report[key] for key in ("deck_size", "available", "item_supply")}
    yield f"{_said(shared, '; ').capitalize()}."
    if report["discard"]:
        yield f"Discard pile: {_said(report['discard'])}."
    if view.prompt:
        yield f"{seat_title(str(view.known.actor))} to decide. {view.prompt}"


def _pieces(owner: Player, counts: dict[str, int]) -> str:
    return ", ".join(str(owner.some(piece, count)) for piece, count in counts.items())


def _said(value: Any, separator: str = ", ") -> str:
    if isinstance(value, dict):
        given = ((key, _said(it)) for key, it in value.items() if it is not None)
        return separator.join(f"{key.replace('_', ' ')} {said}" for key, said in given if said)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return listing(value) if value else ""
    return str(value)
