"""Their turn in outline, and how they bend the shared rules."""

from collections.abc import Sequence
from typing import Any

from engine.game import Seat
from engine.root.factions.knaves.battles import ChooseRemoved, HitCaptains, RunAway, fall
from engine.root.factions.knaves.board import ACCLAIM, Knaves, Party
from engine.root.factions.knaves.captains import (
    ARBITER,
    BAND_SIZE,
    CAPTAINS,
    DEALT,
    GLADIATOR,
    JAILOR,
)
from engine.root.factions.knaves.daylight import Daylight, Retire
from engine.root.factions.knaves.moves import EVENTS, Escalate, Parry, Sally
from engine.root.factions.knaves.prisoners import TakePrisoners
from engine.root.factions.knaves.running import (
    CardMove,
    FormParty,
    RunFirst,
    card_moves,
    ends_of,
    go,
    halves,
    ways_from,
)
from engine.root.factions.knaves.stash import win_acclaim
from engine.root.factions.knaves.turn import (
    ChooseActing,
    ChooseCaptain,
    MockThePowerful,
    ProtectTheWeak,
    TakeItEasy,
)
from engine.root.maps import FORESTS, PLACES
from engine.root.model.actions import Action
from engine.root.model.battle import Battle, Cut, Loss
from engine.root.model.effects import Did, Place
from engine.root.model.frames import Steps, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import OFF_MAP, Region, has
from engine.root.model.state import State
from engine.root.rules.army import Army
from engine.root.rules.battle import battle_of
from engine.root.rules.hands import Draw, DrawAndDiscard


class KnaveRules(Army, frozen=True):
    title = "Knaves of the Deepwood"
    board = Knaves
    reach = {"knaves": 4}
    never_meets = ("vagabond",)
    pitch = "Three Captains raid from the forests, for Prisoners and acclaim."
    variants, variants_dealt = tuple(CAPTAINS), DEALT
    events = EVENTS
    vocabulary = {
        "captain": tuple(CAPTAINS),
        "forest": tuple(FORESTS),
        "place": PLACES,
        "trigger": (RunAway.name,),
    }
    titles = {
        **{captain: captain.capitalize() for captain in CAPTAINS},
        **FORESTS,
        RunAway.name: RunAway.title,
    }

    def setup(self, state: State, me: Knaves) -> Steps:
        return (ChooseCaptain(me.seat),) * BAND_SIZE

    def birdsong(self, state: State, me: Knaves) -> Steps:
        return (ChooseActing(me.seat),)

    def daylight(self, state: State, me: Knaves) -> Steps:
        return Daylight(me.seat), Retire(me.seat)

    def evening(self, state: State, me: Knaves) -> Steps:
        seat = me.seat
        return MockThePowerful(seat), ProtectTheWeak(seat), TakeItEasy(seat), DrawAndDiscard(seat)

    # Moves that others grant or force

    def free_moves(self, state: State, me: Knaves) -> Sequence[Action]:
        return card_moves(state, me)

    def make_free_move(self, state: State, me: Knaves, move: CardMove) -> None:
        state.then(FormParty(me.seat, ends_of(move), move.count))

    def origin_of(self, me: Knaves, move: CardMove) -> int:
        return OFF_MAP if isinstance(move, Sally) else move.origin

    def forced_moves(self, state: State, me: Any) -> Sequence[Action]:
        return list(halves(state, me))

    def make_forced_move(self, state: State, me: Any, move: CardMove) -> None:
        self.make_free_move(state, me, move)

    def retreats(self, state: State, me: Knaves, origin: int) -> Sequence[Place]:
        return ways_from(state, me, origin, needs_rule=False)

    def retreat(self, state: State, me: Knaves, group: Sequence[Loss], destination: Place) -> None:
        captains = tuple(it.piece for it in group if it.piece != WARRIOR)
        skunks = sum(it.count for it in group) - len(captains)
        go(state, me, Party(captains, skunks), group[0].clearing, destination)

    # Have at Thee

    def _is_his(self, state: State, battle: Battle) -> bool:
        """Whether the acting Captain is in the attack, whatever granted it (N47)."""
        return battle.attacker == self.seat and self.holder(state).clearing == battle.clearing

    def on_battle(self, state: State, battle: Battle) -> Steps:
        """The Gladiator draws in time to foil an ambush (N41)."""
        me = self.holder(state)
        return (Draw(self.seat, 1),) if (me.acting, me.doing) == (GLADIATOR, "assault") else ()

    def shield(self, state: State, battle: Battle, side: Player) -> str | None:
        """An ambush's hit may be the one that is cancelled (N20, N50)."""
        return "Skirmish" if isinstance(side, Knaves) and side.doing == "skirmish" else None

    def on_roll(self, state: State, battle: Battle) -> Steps:
        """It is settled now, so the Prisoner is taken even if he falls to these dice (N46)."""
        if self._is_his(state, battle):
            battle.captor = self
        return ()

    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        """The Arbiter's and the Jailor's, once in a battle (N35, N42, N50)."""
        if not isinstance(side, Knaves) or battle.captor != self or self in battle.used:
            return None
        if (side.acting, side.doing) == (ARBITER, "assault"):
            return Escalate()
        return Parry() if (side.acting, side.doing) == (JAILOR, "nab") else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        name = self.holder(state).acting.capitalize()
        if self.holder(state).acting == ARBITER:
            battle.extras += (self.seat, name), (battle.defender, name)
        else:
            battle.cuts += Cut(self.seat, name), Cut(battle.defender, name, is_of_rolled=True)
        battle.used += (self,)
        state.effects.append(Did(self.seat, f"used the {name}'s ability"))

    def take_captives(self, state: State, battle: Battle) -> Steps:
        """One Prisoner, or in an Assault every warrior that is hit (N7, N19)."""
        hit = tuple(it.owner for it in battle.captives for _ in range(it.count))
        battle.captives = ()
        most = len(hit) if self.holder(state).doing == "assault" else 1
        return (TakePrisoners(self.seat, hit, most),)

    def after_battle(self, state: State, battle: Battle) -> None:
        if self._is_his(state, battle):
            win_acclaim(state, self.holder(state))

    def before_fallout(self, state: State, battle: Battle, fallout: Steps) -> Steps:
        """He may make a Nab's move before what the battle sets off, or wait for it (N63)."""
        if battle.attacker != self.seat:
            return ()
        me = self.holder(state)
        tactic, me.doing = me.doing, ""
        looming = [it.title for it in fallout if isinstance(it, Trigger) and tactic == "nab"]
        return [RunFirst(self.seat, "Nab", battle.clearing, title) for title in looming[:1]]

    # Their losses

    def lose_warriors(self, state: State, me: Knaves, count: int, dealer: Seat) -> Steps:
        """Skunks first (N6)."""
        if skunks := min(count, me.rank_and_file(battle_of(state).clearing)):
            super().lose_warriors(state, me, skunks, dealer)
        return (HitCaptains(me.seat, count - skunks, dealer),) if count > skunks else ()

    def remove_own_warrior(self, state: State, me: Knaves, clearing: int) -> Steps:
        return (ChooseRemoved(me.seat, clearing),)

    def be_wiped_out(self, state: State, me: Any, area: Region, remover: Seat) -> Steps:
        """Outside battle a Captain has no protection (N44)."""
        for captain, post in me.posts.items():
            if isinstance(post, int) and post and has(area, post):
                fall(state, me, captain, post, remover)
        return super().be_wiped_out(state, me, area, remover)

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        lost = (it for it in losses if it.piece == ACCLAIM and it.remover != self.seat)
        has_skunk = self.holder(state).supply
        return [RunAway(it.remover, it.clearing, self.seat) for it in lost if has_skunk]


FACTION = KnaveRules
