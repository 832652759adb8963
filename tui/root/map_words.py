"""What a map adds to the game, in words. Line mode reads them too, so no Textual here."""

from collections.abc import Iterator

from engine.root.landmarks import LANDMARKS
from engine.root.landmarks.ferry import FERRY
from engine.root.landmarks.setup import PlaceLandmark, opening_title
from engine.root.maps.closed_paths import still_closed
from engine.root.model.actions import Move
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP, clearings, has
from engine.root.model.state import State
from engine.words import listing
from tui.root.landmarks.holdings import holdings
from tui.root.landmarks.looks import LOOKS

_FLOODS = "They are not clearings. Paths cross the water, and each clearing lists where they lead."
_OPENING = (
    "Once in your Daylight, with a piece at one end, you may spend any card to open one and score "
    "1 point."
)


def landmarks_in(known: State, clearing: int) -> list[str]:
    return [name for name, site in known.landmarks.items() if site == clearing]


def use_of(known: State, landmark: str) -> str:
    banks = listing(clearings(known.map.riverside))
    return LOOKS[landmark].use.format(water=known.map.water, banks=banks)


def being_placed(known: State) -> tuple[str, ...]:
    question = known.stack[-1] if known.stack else None
    return question.lot.dealt if isinstance(question, PlaceLandmark) else ()


def uses_rivers(known: State) -> bool:
    """Whether they are shown: somebody may travel them, or a landmark is to go on one."""
    if known.uses_rivers or (FERRY in known.landmarks and known.map.water == "river"):
        return True
    return any(LANDMARKS[it].sites(known) == known.map.riverside for it in being_placed(known))


def features(known: State) -> Iterator[tuple[list[str], list[str]]]:
    """Each thing that is particular to this map: its names, and what to say of it."""
    for name, site in known.landmarks.items():
        said = [f"{opening_title(name)} is in {site}.", use_of(known, name)]
        yield [LANDMARKS[name].title, name], [*said, *(f"{it}." for it in holdings(known, name))]
    if known.map.closed_paths:
        closed = listing(f"{one} to {other}" for one, other in still_closed(known))
        said = [f"Closed paths: {closed}.", _OPENING] if closed else ["Every path is open."]
        yield ["closed paths"], said
    if sunk := known.map.flooded:
        numbers = [name for it in sunk for name in (f"clearing {it}", str(it))]
        yield ["floods", *numbers], [f"{listing(sunk)} are flooded.", _FLOODS]


def corners(known: State) -> str:
    pairs = (
        f"{one} is opposite {other}" for one, other in known.map.opposite.items() if one < other
    )
    return f"Of the corners, {listing(pairs)}."


def means_of(known: State, me: Player, move: Move) -> str:
    """What carries a move where there is no path, such as `river` or `ferry`."""
    origin, destination = move.origin, move.destination
    if OFF_MAP in (origin, destination) or has(known.paths[origin], destination):
        return ""
    extras = (rule.extra_paths(known, me) for rule in known.rules.extra_paths)
    if ways := [it for it in extras if it and has(it[origin], destination)]:
        return known.map.water if known.map.rivers in ways else "shortcut"
    can_sail = known.landmarks.get(FERRY) == origin and FERRY not in known.map_rules_used
    if can_sail and has(known.map.rivers[origin], destination):
        return FERRY
    return "Foxburrow" if known.landmarks.get("foxburrow") in (origin, destination) else ""
