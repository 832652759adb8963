"""The acting Captain's three special battles, and the hits that fall on their own warriors."""

from msgspec.structs import replace

from engine.game import Seat
from engine.root.factions.knaves.board import Knaves, Party
from engine.root.factions.knaves.captains import RONIN, SCOUNDREL, Captain, the_captain
from engine.root.factions.knaves.moves import (
    ESCAPED,
    Assault,
    Nab,
    PickForest,
    Run,
    Skirmish,
    Yield,
)
from engine.root.factions.knaves.running import (
    RunOn,
    arrive,
    forests_by,
    go,
    hideouts,
    his_ways,
    run,
    run_fault,
    runs,
)
from engine.root.model.actions import SKIP, Action, Attack, verb_of
from engine.root.model.battle import Loss
from engine.root.model.effects import LOST, Transfer
from engine.root.model.frames import Options, Question, Steps, Trigger
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import OFF_MAP, has, only
from engine.root.model.state import State
from engine.root.model.zones import supply_of
from engine.root.rules.battle import attacks, battle_of, start_battle
from engine.root.rules.remove import remove
from engine.words import counted


def targets(state: State, me: Knaves, kind: type[Attack]) -> list[Action]:
    """A move that opens a battle needs rule as usual, and somebody to battle (N49)."""
    places = [] if kind is Skirmish else [me.post]
    if opens_with_a_run(me, kind):
        places += his_ways(state, me)
    return [
        kind(place, enemy.seat)
        for place in places
        if isinstance(place, int)
        for enemy in state.enemies(me)
        if has(enemy.occupied(), place)
    ]


def opens_with_a_run(me: Knaves, kind: type[Attack]) -> bool:
    """A Skirmish starts in a forest, but for the Scoundrel's. The Ronin may Assault so (N39)."""
    if kind is Skirmish:
        return not me.clearing or me.acting == SCOUNDREL
    return kind is Assault and me.acting == RONIN


def special_battle(me: Knaves, move: Attack) -> Steps:
    """A Skirmish from a clearing cancels no hit, and so is a plain battle (N36)."""
    tactic = "" if isinstance(move, Skirmish) and me.clearing else verb_of(type(move))
    approach = [CloseIn(me.seat, move.clearing)] * (move.clearing != me.clearing)
    getaway = [RunOn(me.seat, "Nab", move.clearing)] * isinstance(move, Nab)
    return *approach, OpenBattle(me.seat, move.seat, tactic), *getaway


class CloseIn(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Knaves) -> Options:
        return runs(me, [self.clearing])

    def answer(self, state: State, me: Knaves, move: Run) -> None:
        run(state, me, move)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"How many go into {self.clearing}, counting {the_captain(me.acting)}?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if isinstance(move, Run) and move.arrival() != self.clearing:
            return f"He is on his way to a battle in {self.clearing}."
        return run_fault(state, me, move) if isinstance(move, Run) else None


class OpenBattle(Question, frozen=True):
    """It asks only if a card cut in after his move, and left no battle with the defender named."""

    defender: Seat
    tactic: str

    def run(self, state: State, me: Knaves) -> Options:
        possible = attacks(state, me, only(me.clearing))
        return [it for it in possible if it.seat == self.defender] or possible

    def answer(self, state: State, me: Knaves, move: Attack) -> None:
        me.doing = self.tactic
        start_battle(state, me, move)

    def prompt(self, state: State, me: Knaves) -> str:
        return "Battle whom instead?"


# Their own losses


class HitCaptains(Question, frozen=True):
    """The hits left once the Skunks are gone. The Knaves pick who takes each (N6, N44)."""

    count: int
    dealer: Seat

    def run(self, state: State, me: Knaves) -> Options:
        battle = battle_of(state)
        held = [it.piece for it in battle.captives if it.owner == me.seat]
        standing = [it for it in me.party_at(battle.clearing).captains if it not in held]
        return [Yield(it) for it in (standing if len(standing) > self.count else standing[:1])]

    def answer(self, state: State, me: Knaves, move: Yield) -> None:
        """In a Nab he absorbs one hit, even an ambush's, and escapes alone (N50)."""
        battle, captain = battle_of(state), move.captain
        here = battle.clearing
        if self.count > 1:
            state.then(replace(self, count=self.count - 1))
        if battle.captor and self.dealer == battle.attacker:
            battle.captives += (Loss(me.seat, captain, here, 1, self.dealer),)
        elif me.doing == "nab" and captain == me.acting and hideouts(state, me, here):
            state.then(Escape(me.seat, here))
        else:
            fall(state, me, captain, here, self.dealer)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"{counted(self.count, 'hit')} left, and no Skunk: which Captain takes one?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return "That Captain is not in this battle (N44)." if isinstance(move, Yield) else None


class ChooseRemoved(Question, frozen=True):
    """Outside battle the Skunks need not go first (N44). To skip is to lose one of them."""

    clearing: int

    def run(self, state: State, me: Knaves) -> Options:
        captains, skunks = me.party_at(self.clearing)
        return [*map(Yield, captains), *[SKIP] * bool(skunks)]

    def answer(self, state: State, me: Knaves, move: Action) -> None:
        if isinstance(move, Yield):
            fall(state, me, move.captain, self.clearing, me.seat)
        else:
            remove(state, me, WARRIOR, self.clearing, 1, me.seat)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"Remove which of your warriors from {self.clearing}?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if isinstance(move, Yield):
            return f"That Captain is not in {self.clearing} (N44)."
        return "No Skunk is there, so a Captain must go (N44)." if move == SKIP else None


def fall(state: State, me: Knaves, captain: Captain, clearing: int, remover: Seat) -> None:
    """It is the loss of a warrior, but no rule may send him anywhere (N45, N61)."""
    me.shift(state, Party((captain,)), clearing, OFF_MAP)
    state.losses += (Loss(me.seat, WARRIOR, clearing, 1, remover, was_figure=True),)
    state.effects.append(Transfer(me.seat, me.some(captain), clearing, supply_of(me.seat), LOST))


def _border_fault(move: Action, clearing: int, rule: str) -> str | None:
    is_forest = isinstance(move, PickForest)
    return f"It must be a forest that touches {clearing} ({rule})." if is_forest else None


class Escape(Question, frozen=True):
    clearing: int

    def run(self, state: State, me: Knaves) -> Options:
        return [PickForest(it) for it in forests_by(state, self.clearing)]

    def answer(self, state: State, me: Knaves, move: PickForest) -> None:
        go(state, me, Party((me.acting,)), self.clearing, move.forest, ESCAPED)

    def prompt(self, state: State, me: Knaves) -> str:
        return f"The {me.acting.capitalize()} is hit, and gets away. To which forest?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return _border_fault(move, self.clearing, "N21")


class RunAway(Trigger, frozen=True):
    """It is the enemy who removed the acclaim that picks the forest (N9)."""

    owner: Seat
    name, title = "runaway", "Run Away"

    def run(self, state: State, me: Player) -> Options:
        if not state.players[self.owner].supply:
            return None
        return [PickForest(it) for it in forests_by(state, self.clearing)]

    def answer(self, state: State, me: Player, move: PickForest) -> None:
        arrive(state, state.rules.factions[self.owner].holder(state), Party(skunks=1), move.forest)

    def prompt(self, state: State, me: Player) -> str:
        return f"A Skunk runs from the acclaim in {self.clearing}. Put it in which forest?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return _border_fault(move, self.clearing, "N9")
