"""Every game, by the name that saves and the command line use."""

from collections.abc import Callable
from typing import Any

from engine.maiden import public as maiden
from engine.maiden.options import MaidenOptionBuilder
from engine.root import public as root
from engine.root.options import RootOptionBuilder
from engine.sorrow import public as sorrow
from engine.sorrow.options import SorrowOptionBuilder

BUILDERS = {
    builder.game.name: builder
    for builder in (SorrowOptionBuilder(), MaidenOptionBuilder(), RootOptionBuilder())
}
GAMES = {name: builder.game for name, builder in BUILDERS.items()}
VIEW_AS_JSON: dict[str, Callable[[Any], dict[str, Any]]] = {
    "sorrow": sorrow.as_json,
    "maiden": maiden.as_json,
    "root": root.as_json,
}
