"""What mobs destroy, and how they spread (H12, H13)."""

from typing import Final

from engine.chance import Chance
from engine.root.factions.hundreds.board import MOB, Hundreds
from engine.root.factions.hundreds.hoard import SackRuin
from engine.root.factions.hundreds.moves import MobDie, Raze, RolledMobDie
from engine.root.model.actions import Action, ChanceOutcome, Place
from engine.root.model.battle import Loss
from engine.root.model.cards import CLEARING_SUITS, Suit
from engine.root.model.effects import NEW_ACTION, Did
from engine.root.model.frames import BY_CHANCE, ChanceStep, Frame, Options, Question
from engine.root.model.map import around
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only, region_of
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.menu import BeforeStep, Menu
from engine.root.rules.place import handling_fault, open_to, placing_fault
from engine.root.rules.remove import Aftermath, remove

FACES: Final = tuple(map(MobDie, CLEARING_SUITS))


def mobbed(me: Hundreds) -> Region:
    return region_of(me.sites[MOB])


def mob_sites(state: State, me: Hundreds) -> Region:
    """Where one more could be placed (H1, H38)."""
    return open_to(state, me) & ~mobbed(me) if me.left(MOB) else NOWHERE


def mob_fault(state: State, me: Hundreds, clearing: int) -> str | None:
    if not me.left(MOB):
        return "Every mob is on the map (H49)."
    if has(mobbed(me), clearing):
        return f"{clearing} has a mob already (H1)."
    return placing_fault(state, me, clearing)


# Raze


def razeable(state: State, me: Hundreds) -> Region:
    """Where a mob would find something to destroy."""
    area = state.ruins
    for enemy in state.enemies(me):
        area |= enemy.holdings
    return area & ~state.out_of_reach(me)


def doomed(state: State, me: Hundreds, clearing: int) -> list[Loss]:
    """What a mob there would remove."""
    return [
        Loss(enemy.seat, piece, clearing, sites.count(clearing), me.seat)
        for enemy in state.enemies(me)
        for piece, sites in enemy.sites.items()
        if clearing in sites
    ]


class BeforeRazing(Menu, frozen=True):
    """A chance for free actions before the mobs change the map (C19)."""

    is_interlude = True

    def puts_off(self, state: State, me: Player, rule: Rule) -> bool:
        """Daylight is too late for anything to do with a token that is about to be razed (P23)."""
        mobs = region_of(me.sites[MOB])
        is_any_doomed = any(enemy.holdings & mobs for enemy in state.enemies(me))
        return not is_any_doomed and super().puts_off(state, me, rule)

    def at_stake(self, state: State, me: Hundreds) -> Region:
        return mobbed(me) & razeable(state, me)

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Anything to do before your mobs raze?"


class Razing(Question, frozen=True):
    """One clearing at a time, in the order that they choose (H46)."""

    area: Region
    """Where the mobs have yet to raze."""
    opens_action = True

    def run(self, state: State, me: Hundreds) -> Options:
        return [Raze(it) for it in clearings(self.area & razeable(state, me))]

    def obvious(self, state: State, me: Hundreds) -> Action | None:
        """The order matters only between clearings that hold a ruin or set something off."""
        sites = clearings(self.area & razeable(state, me))
        eventful = [it for it in sites if has(state.ruins, it) or _sets_off(state, me, it)]
        return None if eventful[1:] else Raze(sites[0])

    def answer(self, state: State, me: Hundreds, move: Raze) -> None:
        clearing, seat = move.clearing, me.seat
        if losses := doomed(state, me, clearing):
            state.effects.append(Did(seat, f"razed {clearing}"))
        for loss in losses:
            remove(state, state.players[loss.owner], loss.piece, clearing, loss.count, seat)
        rest = Razing(seat, self.area & ~only(clearing))
        state.then(Aftermath(seat), PullDownRuin(seat, clearing), rest)

    def prompt(self, state: State, me: Hundreds) -> str:
        return "Your mobs raze one clearing at a time. Which comes next?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Raze):
            ban = handling_fault(state, me, self.area & only(move.clearing))
            return ban or f"No mob has anything left to raze in {move.clearing} (H12)."
        return None


def _sets_off(state: State, me: Hundreds, clearing: int) -> bool:
    losses = doomed(state, me, clearing)
    return any(rule.triggers(state, losses) for rule in state.rules.triggers)


class PullDownRuin(Frame, frozen=True):
    clearing: int

    def run(self, state: State, me: Hundreds) -> None:
        if has(state.ruins, self.clearing):
            SackRuin(me.seat, self.clearing).begin(state, me)


# Spread


def within_reach(state: State, me: Hundreds) -> Region:
    """Where a mob could spread to, given the right roll."""
    return around(state.paths_for(me), mobbed(me)) & mob_sites(state, me)


class BeforeSpreading(BeforeStep, frozen=True):
    step = "the mob die is rolled"

    def at_stake(self, state: State, me: Hundreds) -> Region:
        return within_reach(state, me)


class RollMobDie(ChanceStep, frozen=True):
    """It is not rolled when no face could place a mob."""

    def run(self, state: State, me: Hundreds) -> Options:
        return BY_CHANCE if within_reach(state, me) else None

    def roll(self, state: State, me: Hundreds, chance: Chance) -> ChanceOutcome:
        if me.next_mob_rolls:
            return MobDie(me.next_mob_rolls[0])
        return chance.pick("mob", me.mob_rolls, FACES)

    def alternatives(self, state: State, me: Hundreds) -> tuple[MobDie, ...]:
        return FACES

    def allows(self, state: State, me: Hundreds, outcome: ChanceOutcome) -> bool:
        return outcome in FACES

    def answer(self, state: State, me: Hundreds, outcome: MobDie) -> None:
        me.mob_rolls += 1
        me.next_mob_rolls = me.next_mob_rolls[1:]
        state.effects += (NEW_ACTION, RolledMobDie(me.seat, (outcome.suit,)))
        state.then(SpreadMob(me.seat, outcome.suit))


class SpreadMob(Question, frozen=True):
    suit: Suit

    def run(self, state: State, me: Hundreds) -> Options:
        sites = within_reach(state, me) & state.of_suit[self.suit]
        return [Place(MOB, it) for it in clearings(sites)]

    def answer(self, state: State, me: Hundreds, move: Place) -> None:
        state.place(me, MOB, (move.clearing,))

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"The mob die shows {self.suit}: spread to which clearing?"

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if not isinstance(move, Place):
            return None
        astray = f"A mob spreads to a {self.suit} clearing next to another mob (H13)."
        return mob_fault(state, me, move.clearing) or astray


class MobsRest(Frame, frozen=True):
    """Does nothing but end their action, so that its preview does not run on into Recruit."""

    opens_action = True

    def run(self, state: State, me: Hundreds) -> None:
        pass
