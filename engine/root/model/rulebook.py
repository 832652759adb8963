"""The rules in force in one game, sorted by hook."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import product
from typing import Final, Self

from msgspec import Struct

from engine.game import Seat
from engine.root.model.faction import Faction
from engine.root.model.rule import Rule

PHASES: Final = ("birdsong", "daylight", "evening")

_Rules = tuple[Rule, ...]
_Windows = dict[tuple[Seat, str], _Rules]


class Rulebook(Struct, frozen=True):
    """Under each hook's name, only the rules that override it, so an unused hook costs nothing:

        for rule in state.rules.before_roll:
            state.then(*rule.before_roll(state, battle))

    It never changes, and copies of a state share it.
    """

    factions: dict[Seat, Faction]
    opening: _Windows
    offering: _Windows
    """The rules of `open_phase` and of `free_actions`, by the seat and phase that they concern."""

    extra_paths: _Rules = ()
    free_paths: _Rules = ()
    crossings: _Rules = ()
    crossing_fault: _Rules = ()
    waives_rule: _Rules = ()
    suit_changes: _Rules = ()
    shift_presence: _Rules = ()
    wins_ties: _Rules = ()
    overrule: _Rules = ()
    bars_placing: _Rules = ()
    bars_handling: _Rules = ()
    pleas: _Rules = ()
    bars_entering: _Rules = ()
    bars_leaving: _Rules = ()
    fights_for: _Rules = ()
    joins_defence: _Rules = ()
    joins_attack: _Rules = ()
    on_battle: _Rules = ()
    ambushes: _Rules = ()
    stops_ambush: _Rules = ()
    before_roll: _Rules = ()
    takes_high_die: _Rules = ()
    extra_strength: _Rules = ()
    extra_hit: _Rules = ()
    shield: _Rules = ()
    on_roll: _Rules = ()
    after_roll: _Rules = ()
    after_battle: _Rules = ()
    before_fallout: _Rules = ()
    surprises: _Rules = ()
    disguises: _Rules = ()
    pile_for_discards: _Rules = ()
    pile_for_card: _Rules = ()
    after_discarding: _Rules = ()
    pile_to_reshuffle: _Rules = ()
    place_for_fallen: _Rules = ()
    close_phase: _Rules = ()
    might_offer: _Rules = ()
    refusal: _Rules = ()
    end_turn: _Rules = ()
    keeps_item: _Rules = ()
    after_crafting: _Rules = ()
    instead_of_drawing: _Rules = ()
    before_drawing: _Rules = ()
    meets_goal: _Rules = ()
    after_move: _Rules = ()
    after_crossing: _Rules = ()
    after_walk: _Rules = ()
    follow_move: _Rules = ()
    on_building: _Rules = ()
    on_taking_off: _Rules = ()
    on_removing: _Rules = ()
    before_triggers: _Rules = ()
    triggers: _Rules = ()

    @classmethod
    def of(cls, rules: Sequence[Rule]) -> Self:
        factions = {rule.seat: rule for rule in rules if isinstance(rule, Faction)}
        hooks: dict[str, _Rules] = {}
        for rule in rules:
            for hook in _overridden(type(rule)):
                hooks[hook] = (*hooks.get(hook, ()), rule)
        opening = _windows(hooks.pop("open_phase", ()), factions)
        return cls(factions, opening, _windows(hooks.pop("free_actions", ()), factions), **hooks)


HOOKS: Final = ("open_phase", "free_actions", *Rulebook.__struct_fields__[3:])


@cache
def _overridden(kind: type[Rule]) -> list[str]:
    return [hook for hook in HOOKS if getattr(kind, hook) is not getattr(Rule, hook)]


def _windows(rules: _Rules, seats: Collection[Seat]) -> _Windows:
    found: _Windows = {}
    for rule in rules:
        for window in [(rule.seat, rule.phase)] if rule.phase else product(seats, PHASES):
            found[window] = (*found.get(window, ()), rule)
    return found
