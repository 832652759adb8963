"""Every game, by the name that saves and the command line use."""

from engine.game import AnyGame
from engine.maiden.game import Maiden
from engine.root.game import Root
from engine.sorrow.game import Sorrow

_ALL: tuple[AnyGame, ...] = (
    Sorrow(),
    Maiden(),
    Root(),
)

GAMES = {game.name: game for game in _ALL}
