"""Their own moves and effects."""

from typing import Final

from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.effects import Cause


class Revolt(Action, frozen=True, tag="revolt"):
    clearing: int


class Spread(Action, frozen=True, tag="spread"):
    clearing: int


class Mobilize(Action, frozen=True, tag="mobilize"):
    card: Card


class Train(Action, frozen=True, tag="train"):
    card: Card


class Organize(Action, frozen=True, tag="organize"):
    clearing: int


EVENTS: Final = (Revolt, Spread, Mobilize, Train, Organize)

DREW_SUPPORTER: Final = Cause("drew {thing} as a supporter", "drew {thing} as supporters")
MOBILIZED: Final = Cause("mobilized {thing}")
APPEASED: Final = Cause("gave {thing} to the supporters")
TURNED_AWAY: Final = Cause("had no room for, and discarded, {thing}")
DESERTED: Final = Cause("lost the support of {thing}")
TRAINED: Final = Cause("trained with {thing}")
ORGANIZED: Final = Cause("organized with {thing} in {source}")
PROMOTED: Final = Cause("gained an officer")
DISMISSED: Final = Cause("lost {thing}")
