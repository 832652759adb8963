"""The cards that work in any phase: on rule, on paths, in battle and after crafting."""

from functools import cache
from typing import ClassVar, Final

from engine.game import Seat
from engine.root.model.actions import Action, Use
from engine.root.model.battle import Battle
from engine.root.model.cards import SUIT, Card
from engine.root.model.effects import DISCARDED, Did
from engine.root.model.frames import Frame, Steps
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, has, only, region_of
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.hands import Draw
from engine.root.rules.piles import discard

TOKEN_WEIGHT: Final = 2


class SoupKitchens(Rule, frozen=True):
    def shift_presence(self, state: State, clearing: int, presence: dict[Seat, int]) -> None:
        me = state.players[self.seat]
        if has(me.holdings, clearing):
            tokens = sum(not me.stocks[piece].is_building for piece in me.pieces_in(clearing))
            presence[self.seat] += TOKEN_WEIGHT * tokens


class BoatBuilders(Rule, frozen=True):
    def extra_paths(self, state: State, player: Player) -> Links | None:
        return state.map.rivers if player.seat == self.seat else None


class CorvidPlanners(Rule, frozen=True):
    def waives_rule(self, mover: Player) -> bool:
        return mover.seat == self.seat


class Tunnels(Rule, frozen=True):
    def extra_paths(self, state: State, player: Player) -> Links | None:
        if player.seat != self.seat:
            return None
        return _all_linked(region_of(player.crafting_sites()), len(state.paths))


@cache
def _all_linked(area: Region, places: int) -> Links:
    return tuple(area & ~only(it) if has(area, it) else NOWHERE for it in range(places))


class Partisans(Rule, frozen=True):
    card: ClassVar[Card]

    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        is_at_home = side.seat == self.seat and state.has_suit(battle.clearing, SUIT[self.card])
        return Use(self.card) if is_at_home and self not in battle.used else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        """Birds are discarded too (EP27)."""
        me = self.holder(state)
        battle.buy_hit(self, "Partisans")
        state.effects.append(Did(self.seat, "used Partisans"))
        if price := tuple(card for card in me.hand if SUIT[card] != SUIT[self.card]):
            discard(state, me, price, hand_of(me.seat), DISCARDED)


class FoxPartisans(Partisans, frozen=True):
    card = "fox_partisans"


class RabbitPartisans(Partisans, frozen=True):
    card = "rabbit_partisans"


class MousePartisans(Partisans, frozen=True):
    card = "mouse_partisans"


class MurineBroker(Rule, frozen=True):
    def after_crafting(self, state: State, crafter: Player, card: Card) -> Steps:
        return (Draw(self.seat, 1),) if crafter.seat != self.seat else ()


class MasterEngravers(Rule, frozen=True):
    def after_crafting(self, state: State, crafter: Player, card: Card) -> Steps:
        return (Engrave(self.seat),) if crafter.seat == self.seat else ()


class Engrave(Frame, frozen=True):
    def run(self, state: State, me: Player) -> None:
        state.score(me, 1, "Master Engravers")
