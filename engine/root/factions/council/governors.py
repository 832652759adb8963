"""What a Governing assembly forbids, and how an enemy entreats it to close (T7, T8)."""

from collections.abc import Sequence

from engine.root.factions.council.birdsong import deploy_fault
from engine.root.factions.council.board import MOST_LOYALISTS, Council
from engine.root.factions.council.moves import Deploy, Entreat, Entreated, GainLoyalists
from engine.root.model.actions import SKIP, Action
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.place import open_to, placing_fault


def is_enemy(me: Player, other: Player) -> bool:
    """A coalition partner is none, so the assemblies ignore him (T37)."""
    return other.seat != me.seat and other.seat not in me.partners


class Governors(Rule, frozen=True):
    ban = "A Governing assembly forbids that in its clearing, until you entreat it (T7, T8)."
    ban_is_passing = True

    def _governed_against(self, state: State, player: Player) -> Region:
        me: Council = self.holder(state)
        return me.governed() if is_enemy(me, player) else NOWHERE

    def bars_handling(self, state: State, player: Player) -> Region:
        """All that is resolved before a battle ends is exempt, wherever it happens (T34)."""
        return NOWHERE if state.battle else self._governed_against(state, player)

    def bars_placing(self, state: State, player: Player) -> Region:
        return self.bars_handling(state, player)

    def pleas(self, state: State, player: Player) -> Sequence[Action]:
        """They are offered at gaps between actions, and never inside one (T33)."""
        return [Entreat(it) for it in clearings(self._governed_against(state, player))]

    def lift_bans(self, state: State) -> None:
        self.holder(state).set_governed(NOWHERE)

    def might_offer(self, state: State, player: Player) -> bool:
        """Where nobody rules, an assembly stays as it is left, so closing it is worth a stop."""
        area = self._governed_against(state, player) if state.phase == "daylight" else NOWHERE
        return any(state.rulers[it] is None for it in clearings(area))

    def use(self, state: State, player: Player, move: Entreat) -> None:
        me: Council = self.holder(state)
        me.set_governed(me.governed() & ~only(move.clearing))
        state.effects.append(Entreated(player.seat, move.clearing))
        state.then(HearPlea(me.seat, move.clearing))

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Entreat):
            return None
        if not is_enemy(self.holder(state), player):
            return "Only an enemy of the Council can entreat (T8)."
        return f"No Governing assembly is in {move.clearing} (T8)."


class HearPlea(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Council) -> Options:
        gains = [GainLoyalists(1)] if me.room_for_loyalists() else []
        most = me.loyalists if has(open_to(state, me), self.clearing) else 0
        return [*gains, *(Deploy(count + 1, self.clearing) for count in range(most)), SKIP]

    def obvious(self, state: State, me: Council) -> Action | None:
        return None if me.loyalists else GainLoyalists(1)

    def answer(self, state: State, me: Council, move: Action) -> None:
        if isinstance(move, Deploy):
            me.deploy(state, self.clearing, move.count)
        elif move != SKIP:
            me.gain_loyalists(state, 1)

    def prompt(self, state: State, me: Council) -> str:
        return f"You were entreated in {self.clearing}. Gain a Loyalist, or place yours there?"

    def why_not(self, state: State, me: Council, move: Action) -> str | None:
        if isinstance(move, Deploy):
            fault = deploy_fault(me, move, self.clearing) or placing_fault(state, me, self.clearing)
            return fault or "To place none, skip."
        if not isinstance(move, GainLoyalists):
            return None
        if me.room_for_loyalists():
            return "Being entreated brings one Loyalist (T8)."
        return f"A Loyalist comes from your supply, and you can keep only {MOST_LOYALISTS} (T2)."
