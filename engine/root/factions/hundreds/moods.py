"""The warlord's eight moods (H23 to H30). The one that he is in is a rule in play."""

from typing import ClassVar, Final

from engine.root.factions.hundreds.board import MOB, Hundreds
from engine.root.factions.hundreds.hoard import destroy
from engine.root.factions.hundreds.mobs import RollMobDie, mobbed, within_reach
from engine.root.factions.hundreds.moves import RALLIED, Adopted, Destroy, Rally, RollAgain
from engine.root.model.actions import DONE, Action
from engine.root.model.battle import Battle
from engine.root.model.cards import Item
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.hits import hired_by
from engine.root.rules.place import open_to
from engine.root.rules.remove import give_up
from engine.words import counted

JUBILANT_ROLLS: Final = 4
ROWDY_CROWD: Final = 3
FEAST_WARRIORS: Final = 2


class Mood(Rule, frozen=True):
    """Beside the shared hooks, it has some that only their own turn asks for."""

    item: ClassVar[Item | None] = None
    """With this in the Hoard, the mood cannot be chosen (H16)."""
    advances_first: ClassVar[bool] = False
    presses_on: ClassVar[bool] = False
    """Whether an advance that both moved and battled earns one more move or battle."""

    def when_chosen(self, me: Hundreds) -> Steps:
        return ()

    def after_inciting_at_warlord(self) -> Steps:
        return ()

    def extra_draws(self, state: State, me: Hundreds) -> int:
        """Beyond `Hundreds.draws`."""
        return 0

    def is_in(self, state: State, battle: Battle) -> bool:
        """Whether a battle is theirs, and in the warlord's clearing."""
        is_theirs = self.seat in (battle.attacker, battle.defender)
        return is_theirs and battle.clearing in state.players[self.seat].figures


def _muster(state: State, me: Hundreds, count: int) -> None:
    if has(open_to(state, me), me.warlord):
        state.place_warriors(me, me.warlord, count)


def _muster_warning(state: State, me: Hundreds, move: Action) -> str | None:
    is_fruitless = not (me.supply and has(open_to(state, me), me.warlord))
    return "No warrior can be placed for it." if is_fruitless and move != DONE else None


class Bitter(Mood, frozen=True):
    item = "hammer"

    def before_roll(self, state: State, battle: Battle) -> Steps:
        return (RallyMobs(self.seat),) if self.is_in(state, battle) else ()

    def surprises(self, state: State) -> Region:
        me: Hundreds = self.holder(state)
        near = state.paths_for(me)[me.warlord] & mobbed(me)
        return only(me.warlord) if near else NOWHERE


class RallyMobs(Question, frozen=True):
    def run(self, state: State, me: Hundreds) -> Options:
        near = only(me.warlord) | state.paths_for(me)[me.warlord]
        return [*map(Rally, clearings(near & mobbed(me))), DONE]

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Rally):
            give_up(state, me, MOB, move.clearing, 1, RALLIED)
            _muster(state, me, 1)
            state.then(self)

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Bitter: give up a mob for a warrior in {me.warlord}, before the roll?"

    def warning(self, state: State, me: Hundreds, move: Action) -> str | None:
        return _muster_warning(state, me, move)

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        if isinstance(move, Rally):
            return f"Only a mob in {me.warlord} or next to it can rally (H23)."
        return None


class Grandiose(Mood, frozen=True):
    item, advances_first = "tea", True


class Jubilant(Mood, frozen=True):
    item = "boot"

    def after_inciting_at_warlord(self) -> Steps:
        return (Jubilate(self.seat, JUBILANT_ROLLS),)


class Jubilate(Question, frozen=True):
    rolls: int

    def run(self, state: State, me: Hundreds) -> Options:
        return (RollAgain(), DONE) if self.rolls and within_reach(state, me) else None

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        if move != DONE:
            state.then(RollMobDie(me.seat), Jubilate(me.seat, self.rolls - 1))

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Jubilant: roll the mob die to spread a mob? {counted(self.rolls, 'roll')} left."


class Lavish(Mood, frozen=True):
    def when_chosen(self, me: Hundreds) -> Steps:
        me.has_feasted = False
        return (Feast(self.seat),)

    def close_phase(self, state: State, player: Player) -> Steps:
        """If a card ends Birdsong too, they may put the feast off until after it (C3)."""
        if (player.seat, state.phase) != (self.seat, "birdsong") or self.holder(state).has_feasted:
            return ()
        others = (rule for rule in state.rules.close_phase if rule is not self)
        return (Feast(self.seat),) if any(it.close_phase(state, player) for it in others) else ()


class Feast(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Hundreds) -> Options:
        return [*map(Destroy, dict.fromkeys(me.hoard)), DONE] if me.warlord else None

    def answer(self, state: State, me: Hundreds, move: Action) -> None:
        if isinstance(move, Destroy):
            me.has_feasted = True
            destroy(state, me, move.item)
            _muster(state, me, FEAST_WARRIORS)
            state.then(self)

    def prompt(self, state: State, me: Hundreds) -> str:
        return f"Lavish: destroy an item for {FEAST_WARRIORS} warriors in {me.warlord}?"

    def warning(self, state: State, me: Hundreds, move: Action) -> str | None:
        return _muster_warning(state, me, move)

    def why_not(self, state: State, me: Hundreds, move: Action) -> str | None:
        return f"No {move.item} is in your Hoard (H26)." if isinstance(move, Destroy) else None


class Relentless(Mood, frozen=True):
    item, presses_on = "bag", True


class Rowdy(Mood, frozen=True):
    item = "coins"

    def extra_draws(self, state: State, me: Hundreds) -> int:
        return int(bool(me.warlord) and enemy_pieces(state, me, me.warlord) >= ROWDY_CROWD)


def enemy_pieces(state: State, me: Hundreds, clearing: int) -> int:
    """Mercenaries are not among them while they serve (O16)."""
    hired = hired_by(state, me)
    return sum(
        count
        for enemy in state.enemies(me)
        for piece, count in enemy.census(clearing).items()
        if not (enemy is hired and piece == WARRIOR)
    )


class Stubborn(Mood, frozen=True):
    item = "crossbow"

    def shield(self, state: State, battle: Battle, side: Player) -> str | None:
        return "Stubborn" if side.seat == self.seat and self.is_in(state, battle) else None


class Wrathful(Mood, frozen=True):
    item = "sword"

    def extra_hit(self, state: State, battle: Battle, dealer: Player) -> str | None:
        is_attacking = dealer.seat == self.seat == battle.attacker
        return "Wrathful" if is_attacking and self.is_in(state, battle) else None


MOODS: Final[dict[str, type[Mood]]] = {
    mood.__name__.lower(): mood
    for mood in (Bitter, Grandiose, Jubilant, Lavish, Relentless, Rowdy, Stubborn, Wrathful)
}
FIRST_MOOD: Final = "stubborn"


def mood_of(me: Hundreds) -> Mood:
    assert me.mood
    return MOODS[me.mood](me.seat)


def open_moods(me: Hundreds) -> list[str]:
    """Any other whose item is not in the Hoard. With none, they stay as they are (H16)."""
    others = [name for name, it in MOODS.items() if name != me.mood and it.item not in me.hoard]
    return others or [str(me.mood)]


def set_mood(state: State, me: Hundreds, mood: str) -> None:
    if mood != me.mood:
        me.mood = mood
        state.gather_rules()
        state.effects.append(Adopted(me.seat, mood))
