"""Every game, by the name that saves and the command line use."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, Final

from engine.game import AnyGame
from engine.lazy import Lazy
from engine.session.options import OptionBuilder

NAMES: Final = ("sorrow", "maiden", "root")

BUILDERS: Final[Lazy[OptionBuilder]] = Lazy(
    NAMES, lambda name: resolve_name(f"engine.{name}.options:{name.title()}OptionBuilder")()
)
GAMES: Final[Lazy[AnyGame]] = Lazy(NAMES, lambda name: BUILDERS[name].game)
VIEW_AS_JSON: Final[Lazy[Callable[[Any], dict[str, Any]]]] = Lazy(
    NAMES, lambda name: resolve_name(f"engine.{name}.public:as_json")
)
