"""Their turn in outline, and how they bend the shared rules. Each mood bends some more."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.hundreds.board import WARLORD, Hundreds
from engine.root.factions.hundreds.daylight import Advance, Command, march
from engine.root.factions.hundreds.hoard import ContemptForTrade, DeclareLooting, TakeLoot
from engine.root.factions.hundreds.mobs import (
    BeforeRazing,
    BeforeSpreading,
    MobsRest,
    Razing,
    RollMobDie,
    mobbed,
)
from engine.root.factions.hundreds.moods import MOODS, mood_of
from engine.root.factions.hundreds.moves import EVENTS
from engine.root.factions.hundreds.turn import (
    BeforeRecruiting,
    ChooseCorner,
    ChooseMood,
    DrawCards,
    HundredsHomeland,
    Inciting,
    Oppress,
    Recruit,
)
from engine.root.factions.hundreds.warlord import Anoint, ChooseFallen, leads
from engine.root.model.actions import Action, Move
from engine.root.model.battle import Battle
from engine.root.model.cards import Item
from engine.root.model.effects import Did
from engine.root.model.frames import Steps
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.battle import battle_of
from engine.root.rules.homeland import free_homelands
from engine.root.rules.move import moves
from engine.root.rules.ruins import stock_ruins


class HundredsRules(Army, frozen=True):
    title = "Lord of the Hundreds"
    board = Hundreds
    reach = {"hundreds": 9}
    is_militant = starts_in_a_corner = True
    pitch = "A warlord hoards items, sends in mobs, and scores for empty land."
    events = EVENTS
    vocabulary = {"piece": (WARLORD,), "mood": tuple(MOODS)}
    titles = {mood: mood.capitalize() for mood in MOODS}

    def more_rules(self, state: State) -> Sequence[Rule]:
        me = self.holder(state)
        return (mood_of(me),) if me.mood else ()

    def setup(self, state: State, me: Hundreds) -> Steps:
        return ChooseCorner(me.seat), *stock_ruins(state, me)

    def setup_card(self, state: State, me: Hundreds) -> Steps:
        return HundredsHomeland(me.seat), *stock_ruins(state, me)

    def has_room_to_start(self, state: State, me: Hundreds) -> bool:
        return bool(free_homelands(state, me, needs_slot=True))

    def birdsong(self, state: State, me: Hundreds) -> Steps:
        seat, mobs = me.seat, mobbed(me)
        riots: Steps = ()
        if mobs:
            spread = *BeforeSpreading.if_needed(state, me), RollMobDie(seat), MobsRest(seat)
            riots = BeforeRazing(seat), Razing(seat, mobs), *spread
        recruit = *BeforeRecruiting.if_needed(state, me), Recruit(seat)
        return *riots, *recruit, Anoint(seat), ChooseMood(seat)

    def daylight(self, state: State, me: Hundreds) -> Steps:
        me.commanded = me.advanced = 0
        first, second = (Advance, Command) if mood_of(me).advances_first else (Command, Advance)
        return first(me.seat, is_first=True), second(me.seat, is_first=False)

    def evening(self, state: State, me: Hundreds) -> Steps:
        return Inciting(me.seat), Oppress(me.seat), DrawCards(me.seat)

    def free_moves(self, state: State, me: Hundreds) -> Sequence[Action]:
        """The warlord moves only on their own turn (H6)."""
        return [*moves(state, me), *(leads(state, me) if state.current == me.seat else ())]

    def make_free_move(self, state: State, me: Hundreds, move: Move) -> None:
        march(state, me, move)

    def take_crafted_item(self, state: State, me: Hundreds, item: Item, points: int) -> Steps:
        me.wares = (item,)
        return (ContemptForTrade(me.seat, item, points),)

    # Battle

    def lose_warriors(self, state: State, me: Hundreds, count: int, dealer: Seat) -> Steps:
        battle = battle_of(state)
        if battle.clearing == me.warlord and not battle.spares(me.seat):
            return (ChooseFallen(me.seat, me.warlord, count, dealer),)
        count = min(count, me.rank_and_file(battle.clearing))
        return super().lose_warriors(state, me, count, dealer) if count else ()

    def on_battle(self, state: State, battle: Battle) -> Steps:
        """Looters. A Vagabond's items are in no Crafted Items box (H9, H51)."""
        can_loot = battle.attacker == self.seat and state.players[battle.defender].items
        return (DeclareLooting(self.seat),) if can_loot else ()

    def after_battle(self, state: State, battle: Battle) -> None:
        me = self.holder(state)
        if not me.is_looting:
            return
        me.is_looting = False
        if state.rulers[battle.clearing] == self.seat:
            state.then(TakeLoot(self.seat, battle.defender))
        else:
            state.effects.append(Did(self.seat, "came away with no loot"))


FACTION = HundredsRules
