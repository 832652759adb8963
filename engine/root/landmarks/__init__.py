"""Landmarks: pieces that are nobody's, each with a rule that is open to every player.

To add one, write the module NAME with a class of that name in it, list it here, and give it a look
in `tui/root/landmarks/`.
"""

from pkgutil import resolve_name
from typing import Final

from engine.lazy import Lazy
from engine.root.landmarks.landmark import Landmark

_NAMES: Final = (
    "black_market",
    "treetop",
    "forge",
    "ferry",
    "tower",
    "lost_city",
    "foxburrow",
    "mousehold",
    "rabbittown",
)
LANDMARKS: Final[Lazy[Landmark]] = Lazy(
    _NAMES, lambda name: resolve_name(f"{__name__}.{name}:{name.title().replace('_', '')}")("")
)
