"""All that comes before the next order: Birdsong, crafting, or the rest of a battle."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Final, NamedTuple

from engine.game import Event, Seat
from engine.root.decks import standard
from engine.root.decks.exiles import lasting
from engine.root.factions.eyrie.board import Eyrie
from engine.root.factions.eyrie.moves import Decree
from engine.root.factions.eyrie.search.battles import STEPS_A_STATE, Battlefield, Kit
from engine.root.factions.eyrie.search.failure import Failure, failure_of
from engine.root.factions.eyrie.search.ground import Demands, Ground
from engine.root.factions.eyrie.search.marches import can_keep
from engine.root.factions.eyrie.search.rehearsal import (
    Budget,
    NoAnswer,
    answered,
    is_choice_of,
    run_on,
    surprises,
)
from engine.root.model.actions import DONE, Craft, FreeAction
from engine.root.model.cards import BIRD, CARDS, SUIT, Card
from engine.root.model.regions import has
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.craft import crafts

_HELPFUL: Final = (
    standard.Favor,
    standard.TaxCollector,
    standard.Armorers,
    standard.BrutalTactics,
    standard.ScoutingParty,
    lasting.BoatBuilders,
    lasting.CorvidPlanners,
    lasting.Partisans,
    lasting.Tunnels,
)
"""The cards that can bear on the Decree in the Daylight in which they are crafted."""
_SAFEST_FIRST: Final = ("move", "recruit", "battle", "build")


def can_help(state: State, card: Card) -> bool:
    rules = state.deck_type.rules
    return issubclass(rules.get(card) or rules.get(CARDS[card].effect or "", Rule), _HELPFUL)


def lacks_a_roost(state: State, me: Eyrie) -> bool:
    """For a Recruit card. Nothing can make up for that, but for A New Roost."""
    areas = (state.of_suit[suit] for suit in Demands.of(state, me).recruit)
    return bool(me.holdings) and not all(me.holdings & it for it in areas)


class Line(NamedTuple):
    """Where a way to play reaches the next order, and whether the Decree is kept from there."""

    is_kept: bool
    ground: Ground
    demands: Demands


class OpeningSearch:
    """Plays each choice through the real rules, and leaves the orders themselves to `can_keep`."""

    def __init__(self, state: State, seat: Seat, budget: Budget) -> None:
        self._start, self._field = state, Battlefield(seat, budget)
        self._grounds: dict[Hashable, Ground] = {}

    def best(self, *, surely: bool) -> Line:
        line = self._follow(self._start.copy(), surely)
        if not line.is_kept and any(it.is_doubtful for it in self._grounds.values()):
            raise NoAnswer
        return line

    def failure(self, hoped: Line, feared: Line) -> Failure:
        """Given the best lines with good luck and with bad, of which one at least fails.

        A card that is in the Decree already is blamed before one that is yet to be added.
        """
        is_gamble = hoped.is_kept and not can_keep(hoped.ground, hoped.demands, surely=True)
        _, ground, demands = hoped if is_gamble else feared
        surely = can_keep(ground, demands, surely=False)
        if self._start.phase == "birdsong":
            standing = Demands.of(self._start, self._field.me(self._start))
            is_alike = can_keep(ground, standing, surely=False) == surely
            if is_alike and not can_keep(ground, standing, surely=True):
                demands = standing
        return failure_of(ground, demands, surely=surely)

    def _follow(self, state: State, surely: bool) -> Line:
        self._field.budget.spend(STEPS_A_STATE)
        if state.battle and has(surprises(state), state.battle.clearing):
            raise NoAnswer
        events = run_on(state)
        is_mine = not events or is_choice_of(state, self._field.seat)
        settles = is_mine or not surely  # one kept line settles a choice; one lost, the worst luck
        lines = self._lines(state, events, surely)
        first = next(lines)
        if first.is_kept == settles or lacks_a_roost(state, self._field.me(state)):
            return first
        return next((line for line in lines if line.is_kept == settles), first)

    def _lines(self, state: State, events: Sequence[Event], surely: bool) -> Iterator[Line]:
        me = self._field.me(state)
        if not events:
            ground, demands = self._ground(state, me), Demands.of(state, me)
            yield Line(can_keep(ground, demands, surely=surely), ground, demands)
            events = crafts(state, me) if me.may_craft else ()
        elif state.battle or not is_choice_of(state, me.seat):
            yield from (self._follow(it, surely) for it, _ in self._field.branches(state, events))
            return
        for event in _worth_trying(state, events):
            yield self._follow(answered(state, event), surely)

    def _ground(self, state: State, me: Eyrie) -> Ground:
        pieces = ((*it.warriors, *it.sites.values()) for it in state.players.values())
        packs = (str(it.standing_facts(state)) for it in state.others(me) if not it.warrior_count)
        rules = state.rules.extra_paths, state.rules.fights_for, state.rules.waives_rule
        ways = state.paths, state.map_rules_used, bool(me.hand)
        key = *pieces, *packs, rules, ways, me.supply, Kit.of(state, me)
        if key not in self._grounds:
            self._field.budget.spend(STEPS_A_STATE)
            self._grounds[key] = Ground(state, self._field)
        return self._grounds[key]


def _worth_trying(state: State, events: Sequence[Event]) -> list[Event]:
    """Declining comes first. Of cards that matter only for their suit, one stands for the rest."""
    additions: dict[Hashable, Decree] = {}
    others: list[Event] = []
    for event in events[::-1]:
        if isinstance(event, Decree):
            if event.column == "build" and DONE in events:
                continue  # it can help no other card
            card = event.card
            additions[event.column, card if can_help(state, card) else SUIT[card]] = event
        elif isinstance(event, Craft):
            others += [event] * can_help(state, event.card)
        elif not isinstance(event, FreeAction):
            others.append(event)
    safest = sorted(
        additions.values(), key=lambda it: (SUIT[it.card] != BIRD, _SAFEST_FIRST.index(it.column))
    )
    return [*others, *safest]
