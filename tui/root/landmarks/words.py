"""Who speaks for the landmarks' moves and questions, which are put as a faction's are.

One that has any has a module of its name here, with `WORDS`, which is loaded once it is in play.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import cast

from engine.root.model.state import State
from tui.root.faction_words import FactionWords
from tui.root.map_words import being_placed


def landmark_words(known: State) -> Iterator[FactionWords]:
    names = (*["placing"] * bool(being_placed(known)), *known.landmarks)
    return filter(None, map(_words_of, names))


@cache
def _words_of(name: str) -> FactionWords | None:
    module = f"{__package__}.{name}"
    return cast(FactionWords, import_module(module).WORDS) if find_spec(module) else None
