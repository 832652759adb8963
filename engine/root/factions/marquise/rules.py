"""Her turn in outline, and how she bends the shared rules."""

from collections.abc import Sequence

from engine.root.factions.marquise.board import ACTIONS, POINTS, Marquise
from engine.root.factions.marquise.moves import EVENTS
from engine.root.factions.marquise.setup_card import (
    HOMELANDS,
    AddHomeland,
    Garrison,
    PlaceAtHome,
    roomy_ground,
)
from engine.root.factions.marquise.turn import (
    BeforeWood,
    Daylight,
    FieldHospitals,
    MakeWood,
    PlaceFirst,
    PlaceKeep,
)
from engine.root.model.battle import Loss
from engine.root.model.frames import Steps, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import NOWHERE, Region, region_of
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard
from engine.root.rules.menu import Menu
from engine.root.rules.place import open_among


class MarquiseRules(Army, frozen=True):
    title = "Marquise de Cat"
    board = Marquise
    reach = {"marquise": 10}
    is_militant = starts_in_a_corner = True
    pitch = "Starts everywhere. Turns wood into buildings, and must defend them."
    events = EVENTS
    vocabulary = {"trigger": (FieldHospitals.name,)}
    ban = "Nothing can be placed in the keep's clearing (M5)."

    def setup(self, state: State, me: Marquise) -> Steps:
        return PlaceKeep(me.seat), *(PlaceFirst(me.seat, building) for building in POINTS)

    def setup_card(self, state: State, me: Marquise) -> Steps:
        pieces = (PlaceAtHome(me.seat, piece) for piece in ("keep", *POINTS))
        return *[AddHomeland(me.seat)] * HOMELANDS, Garrison(me.seat), *pieces

    def has_room_to_start(self, state: State, me: Marquise) -> bool:
        return bool(roomy_ground(state, me))

    def birdsong(self, state: State, me: Marquise) -> Steps:
        wood = *BeforeWood.if_needed(state, me), MakeWood(me.seat)
        if not me.crafted:
            return wood
        # A card used first can inform only the choice that a shortage of wood brings.
        if 0 < me.left("wood") < len(open_among(state, me, me.sites["sawmill"])):
            return Menu(me.seat), *wood, Menu(me.seat)
        return *wood, Menu(me.seat)

    def daylight(self, state: State, me: Marquise) -> Steps:
        me.actions_left, me.has_acted, me.has_recruited = ACTIONS, False, False
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Marquise) -> Steps:
        me.actions_left = 0
        return (DrawAndDiscard(me.seat),)

    def bars_placing(self, state: State, player: Player) -> Region:
        """The keep (M5)."""
        if player.seat == self.seat:
            return NOWHERE
        return region_of(state.players[self.seat].sites["keep"])

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        """Field Hospitals, once for each clearing, while the keep stands (M6, M25)."""
        me = state.players[self.seat]
        if not (me.sites["keep"] and me.hand):
            return ()
        fallen: dict[int, int] = {}
        for loss in losses:
            if loss.owner == self.seat and loss.piece == WARRIOR:
                fallen[loss.clearing] = fallen.get(loss.clearing, 0) + loss.count
        return [FieldHospitals(self.seat, *each, losses[0].was_replaced) for each in fallen.items()]


FACTION = MarquiseRules
