"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence

from engine.root.factions.corvids.board import ACTIONS, PLOT, PLOTS, RAID, SNARE, Corvids
from engine.root.factions.corvids.exposure import Exposure
from engine.root.factions.corvids.moves import EVENTS
from engine.root.factions.corvids.plots import Raid
from engine.root.factions.corvids.setup import ChooseHideout, PlaceBySuit
from engine.root.factions.corvids.turn import Birdsong, Daylight, DrawUnlessExerted, Exert
from engine.root.model.battle import Battle, Loss
from engine.root.model.frames import Steps, Trigger
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, region_of
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.army import Army


class CorvidRules(Army, frozen=True):
    title = "Corvid Conspiracy"
    board = Corvids
    reach = {"corvids": 3}
    pitch = "Lays plots face down and bluffs. Scores each time that one flips."
    events = EVENTS
    vocabulary = {"plot": PLOTS, "trigger": (Raid.name,)}
    ban = "A snare stops enemies placing pieces in its clearing, or moving them out (P9)."
    ban_is_passing = True

    def more_rules(self, state: State) -> Sequence[Rule]:
        return (Exposure(self.seat),)

    def setup(self, state: State, me: Corvids) -> Steps:
        return (PlaceBySuit(me.seat),)

    def setup_card(self, state: State, me: Corvids) -> Steps:
        return ChooseHideout(me.seat), PlaceBySuit(me.seat)

    def birdsong(self, state: State, me: Corvids) -> Steps:
        me.may_craft, me.has_recruited = True, False
        return (Birdsong(me.seat),)

    def daylight(self, state: State, me: Corvids) -> Steps:
        me.actions_left = ACTIONS
        return (Daylight(me.seat),)

    def evening(self, state: State, me: Corvids) -> Steps:
        me.actions_left = 1
        return Exert(me.seat), DrawUnlessExerted(me.seat)

    def waives_rule(self, mover: Player) -> bool:
        """Nimble (P5)."""
        return mover.seat == self.seat

    def bars_placing(self, state: State, player: Player) -> Region:
        """Face-up snares (P9, P38)."""
        if player.seat == self.seat or self.seat in player.partners:
            return NOWHERE
        return region_of(state.players[self.seat].sites[SNARE])

    def bars_leaving(self, state: State, player: Player) -> Region:
        return self.bars_placing(state, player)

    def extra_hit(self, state: State, battle: Battle, dealer: Player) -> str | None:
        is_defending = dealer.seat == self.seat == battle.defender
        return "Embedded Agents" if is_defending and battle.clearing in dealer.sites[PLOT] else None

    def surprises(self, state: State) -> Region:
        me: Corvids = self.holder(state)
        return me.hidden_plots() | region_of(me.sites[RAID])

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        raids = [loss for loss in losses if loss.owner == self.seat and loss.piece == RAID]
        return [Raid(self.seat, loss.clearing) for loss in raids if self.holder(state).supply]


FACTION = CorvidRules
