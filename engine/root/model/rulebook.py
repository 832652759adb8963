"""The rules in force in one game, sorted by hook."""

from collections.abc import Sequence
from functools import cache

from engine.game import Seat
from engine.root.model.rule import Faction, Rule

_Rules = tuple[Rule, ...]


class Rulebook:
    """Under each hook's name, only the rules that override it, so an unused hook costs nothing:

        for rule in state.rules.after_move:
            state.then(*rule.after_move(state, mover, destination))

    It never changes, and copies of a state share it.
    """

    extra_paths: _Rules = ()
    free_paths: _Rules = ()
    shift_presence: _Rules = ()
    wins_ties: _Rules = ()
    overrule: _Rules = ()
    bars_placing: _Rules = ()
    bars_entering: _Rules = ()
    fights_for: _Rules = ()
    on_battle: _Rules = ()
    stops_ambush: _Rules = ()
    before_roll: _Rules = ()
    takes_high_die: _Rules = ()
    extra_strength: _Rules = ()
    extra_hit: _Rules = ()
    after_roll: _Rules = ()
    after_battle: _Rules = ()
    pile_for_discards: _Rules = ()
    place_for_fallen: _Rules = ()
    open_phase: _Rules = ()
    free_actions: _Rules = ()
    end_turn: _Rules = ()
    after_move: _Rules = ()
    on_removing: _Rules = ()
    triggers: _Rules = ()

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._all = tuple(rules)
        self.factions: dict[Seat, Faction] = {
            rule.seat: rule for rule in rules if isinstance(rule, Faction)
        }
        for rule in rules:
            for hook in _overridden(type(rule)):
                setattr(self, hook, (*getattr(self, hook), rule))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and self._all == other._all

    def __repr__(self) -> str:
        return f"Rulebook({self._all})"


@cache
def _overridden(kind: type[Rule]) -> list[str]:
    hooks = Rulebook.__annotations__
    return [hook for hook in hooks if getattr(kind, hook) is not getattr(Rule, hook)]
