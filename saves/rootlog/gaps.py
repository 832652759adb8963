"""What a game may hold that Rootlog has no letters for."""

from collections.abc import Iterator

from engine.root.factions import FACTIONS
from engine.root.landmarks.choice import own_landmarks
from engine.root.landmarks.setup import titles
from engine.root.model.state import State
from saves.rootlog.letters import DECKS, LANDMARKS, MAPS, SEATS


def gaps(state: State) -> Iterator[str]:
    """Each as a player would name it. A faction that was dealt and not drafted is none."""
    for seat, me in state.players.items():
        if seat in SEATS.values():
            yield from FACTIONS[seat].part("rootlog").Style(me).gaps(me)
        elif seat in FACTIONS:
            yield f"the {me.title}"
    if state.map.name not in MAPS:
        yield f"the {state.map.name.title()} map"
    if state.deck_type.name not in DECKS:
        yield f"the {state.deck_type.name.title()} deck"
    yield from (titles([name]) for name in state.landmarks if name not in LANDMARKS)
    for name in own_landmarks(state.map):
        if name not in state.landmarks and state.round:
            yield f"the {state.map.name.title()} without its {name}"
