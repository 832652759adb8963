"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.root.factions.keepers.birdsong import Camp
from engine.root.factions.keepers.board import DUTIES, RETAINER, Keepers, retinue_title
from engine.root.factions.keepers.daylight import OpenColumn
from engine.root.factions.keepers.evening import BeforeHunger, GatherRetinue, LiveOffTheLand
from engine.root.factions.keepers.moves import EVENTS
from engine.root.factions.keepers.pieces import FACE_UP, SIDES, TYPES, relic_title
from engine.root.factions.keepers.relics import ReburyRelic, march
from engine.root.factions.keepers.setup import (
    ChooseCorner,
    ChooseNeighbour,
    FinishSetup,
    FirstHomeland,
    SecondHomeland,
    SeedForests,
    homeland_sites,
)
from engine.root.maps import FORESTS
from engine.root.model.actions import Move
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import CARDS
from engine.root.model.frames import Steps
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.hands import DrawAndDiscard


class KeeperRules(Army, frozen=True):
    title = "Keepers in Iron"
    board = Keepers
    reach = {"keepers": 8}
    is_militant = starts_in_a_corner = True
    pitch = "Digs relics out of the forests, and hauls them to waystations."
    events = EVENTS
    vocabulary = {
        **dict.fromkeys(("face", "back"), TYPES),
        **dict.fromkeys(("duty", "new_duty"), tuple(DUTIES)),
        "relic": (*TYPES, *FACE_UP),
        "forest": tuple(FORESTS),
        "retinue_card": (RETAINER, *CARDS),
    }
    titles = {
        RETAINER: f"a {retinue_title(RETAINER)}",
        **{relic: relic_title(relic) for relic in FACE_UP},
        **{piece: f"{face} waystation ({back} beneath)" for piece, (face, back) in SIDES.items()},
        **FORESTS,
    }

    def setup(self, state: State, me: Keepers) -> Steps:
        seat = me.seat
        return SeedForests(seat), ChooseCorner(seat), ChooseNeighbour(seat), FinishSetup(seat)

    def setup_card(self, state: State, me: Keepers) -> Steps:
        seat = me.seat
        return SeedForests(seat), FirstHomeland(seat), SecondHomeland(seat), FinishSetup(seat)

    def has_room_to_start(self, state: State, me: Keepers) -> bool:
        return bool(homeland_sites(state, me))

    def birdsong(self, state: State, me: Keepers) -> Steps:
        return (Camp(me.seat),)

    def daylight(self, state: State, me: Keepers) -> Steps:
        return [OpenColumn(me.seat, duty) for duty in (*DUTIES, None)]

    def evening(self, state: State, me: Keepers) -> Steps:
        hunger = *BeforeHunger.if_needed(state, me), LiveOffTheLand(me.seat)
        return *hunger, GatherRetinue(me.seat), DrawAndDiscard(me.seat)

    def make_free_move(self, state: State, me: Player, move: Move) -> None:
        """It may carry relics, as a forced move may not (K9, K40)."""
        march(state, self.holder(state), move)

    def shield(self, state: State, battle: Battle, side: Player) -> str | None:
        """Devout Knights (K8)."""
        here = battle.clearing
        is_devout = isinstance(side, Keepers) and side.warriors[here] and side.relics_in(here)
        return "Devout Knights" if is_devout else None

    def on_removing(self, state: State, remover: Player, losses: Sequence[Loss]) -> None:
        """Prized Trophies (K10). The points are each relic's `bounty`."""
        relics = (it.piece for it in losses if it.piece in FACE_UP for _ in range(it.count))
        state.then(*(ReburyRelic(remover.seat, self.seat, relic) for relic in relics))


FACTION = KeeperRules
