"""Whether the Decree can be kept: whatever the dice, only with the dice, or not at all.

The search is exact. It tries every order of play, with the cards still to be added, the services
on sale, and the cards that can be crafted or used. A rival's choices in battle count with the dice.

Cards that the reader cannot see are left out: an unseen ambush, the card that would pay for Field
Hospitals, and any that is yet to be drawn. So is the game's ending before the Decree does.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache, reduce
from typing import Final, NamedTuple

from engine.game import Event, Seat
from engine.root.decks import standard
from engine.root.factions.eyrie.battles import STEPS_A_STATE, Battlefield, Kit
from engine.root.factions.eyrie.board import Eyrie
from engine.root.factions.eyrie.failure import Failure, failure_of
from engine.root.factions.eyrie.marches import Demands, Ground
from engine.root.factions.eyrie.moves import Decree
from engine.root.factions.eyrie.rehearsal import (
    Budget,
    TooLong,
    answered,
    is_choice_of,
    is_under_way,
    rehearsal,
    run_on,
)
from engine.root.model.actions import DONE, Action, Craft, FreeAction
from engine.root.model.cards import BIRD, CARDS, HIDDEN, SUIT, Card
from engine.root.model.state import State
from engine.root.rules.craft import affordable, crafts
from engine.root.rules.hands import Draw
from engine.root.rules.menu import Menu

MOST_STEPS: Final = 6000
"""Past this, a forecast says nothing."""

_HELPFUL: Final = (
    standard.Favor,
    standard.TaxCollector,
    standard.Armorers,
    standard.BrutalTactics,
    standard.ScoutingParty,
)
"""The cards that can bear on the Decree in the Daylight in which they are crafted."""
_SAFEST_FIRST: Final = ("move", "recruit", "battle", "build")


class Verdict(IntEnum):
    LOST = 0
    DICE = 1
    KEPT = 2


@dataclass(frozen=True)
class Outlook:
    verdict: Verdict | None
    """None if the search was too long to finish."""
    failure: Failure | None = None
    is_final: bool = True
    """If not, it speaks of things as they stand, which others' turns or unseen cards may change."""
    steps: int = field(default=0, compare=False)

    @property
    def is_bad(self) -> bool:
        return self.verdict in (Verdict.LOST, Verdict.DICE)

    @property
    def is_certain(self) -> bool:
        """Whether turmoil must come this turn."""
        return self.is_final and self.verdict is Verdict.LOST

    @property
    def cause(self) -> str:
        """Such as `Battle for fox finds no enemy in reach`."""
        is_lost = self.verdict is Verdict.LOST
        if self.failure is None:
            return "no order of play keeps the Decree" if is_lost else "a battle may go against you"
        return f"{self.failure.card} {'finds' if is_lost else 'may find'} {self.failure.lack.value}"

    @property
    def alert(self) -> str | None:
        if not self.is_bad:
            return None
        if not self.is_final:
            return f"As things stand, {self.cause}."
        if self.verdict is Verdict.LOST:
            return f"Turmoil is certain: {self.cause}."
        return f"Only the dice can keep the Decree: {self.cause}."

    @property
    def warning(self) -> str:
        """Of a move that leads here."""
        return f"{'Turmoil' if self.verdict is Verdict.LOST else 'A gamble'}: {self.cause}."


def outlook(known: State, me: Eyrie, *moves: Action) -> Outlook:
    """Of this turn's Decree, after any moves. Between their turns, of the map as it stands."""
    is_done = is_under_way(known, me.seat) and known.phase == "daylight" and not me.column
    is_in_play = known.order and known.suits and known.phase != "setup" and not known.outcome
    if is_done or not (me.leader and is_in_play):
        return Outlook(Verdict.KEPT)
    after = reduce(answered, moves, known)
    if me.column and not any(isinstance(frame, Menu) for frame in after.stack):
        return Outlook(Verdict.LOST)  # a move has ended Daylight, in turmoil
    trial = rehearsal(after, me.seat)
    found = _searched(_Position(repr(trial), me.seat, trial))
    return replace(found, is_final=is_under_way(known, me.seat) and not _awaits_cards(known, me))


def setback(known: State, me: Eyrie, move: Action) -> Outlook | None:
    """The outlook after a move, if some other move has a better one."""
    now = outlook(known, me).verdict
    if now is Verdict.LOST:
        return None
    after = outlook(known, me, move)
    is_worse = after.verdict is Verdict.LOST or (after.is_bad and now is Verdict.KEPT)
    return after if is_worse else None


def _awaits_cards(known: State, me: Eyrie) -> bool:
    """Whether a card that the reader has not seen might yet be added or crafted."""
    if known.phase == "birdsong":
        will_draw = any(isinstance(it, Draw) and it.seat == me.seat for it in known.stack)
        may_rob = standard.StandAndDeliver.card in {*me.crafted} - {*me.used}
        return HIDDEN in me.hand or not me.hand or will_draw or may_rob
    payable = affordable(tuple(sorted(me.crafters(known))))
    return me.may_craft and HIDDEN in me.hand and any(_helps(known, card) for card in payable)


def _helps(state: State, card: Card) -> bool:
    return state.deck_type.rules.get(CARDS[card].effect or "") in _HELPFUL


@dataclass(frozen=True)
class _Position:
    """A state that a cache can hold."""

    text: str
    seat: Seat
    state: State = field(compare=False)


@lru_cache(64)
def _searched(position: _Position) -> Outlook:
    budget = Budget(MOST_STEPS)
    search, verdict = _TurnSearch(position.state, position.seat, budget), None
    try:
        hoped = search.best(surely=False)
        feared = search.best(surely=True) if hoped.is_kept else hoped
        verdict = Verdict(hoped.is_kept + feared.is_kept)
        if verdict is Verdict.KEPT:
            return Outlook(verdict, steps=budget.spent)
        budget.limit += MOST_STEPS // 2
        return Outlook(verdict, search.failure(hoped, feared), steps=budget.spent)
    except TooLong:
        return Outlook(verdict, steps=budget.spent)


class _Line(NamedTuple):
    """Where a way to play reaches the next order, and whether the Decree is kept from there."""

    is_kept: bool
    ground: Ground
    demands: Demands


class _TurnSearch:
    """Over all that comes before the next order: Birdsong, crafting, or the rest of a battle."""

    def __init__(self, state: State, seat: Seat, budget: Budget) -> None:
        self._start, self._field = state, Battlefield(seat, budget)
        self._grounds: dict[Hashable, Ground] = {}

    def best(self, *, surely: bool) -> _Line:
        return self._follow(self._start.copy(), surely)

    def failure(self, hoped: _Line, feared: _Line) -> Failure:
        """A card that is in the Decree already is blamed before one that is yet to be added."""
        is_gamble = hoped.is_kept and not hoped.ground.keeps(hoped.demands, surely=True)
        _, ground, demands = hoped if is_gamble else feared
        surely = ground.keeps(demands, surely=False)
        if self._start.phase == "birdsong":
            standing = Demands.of(self._field.me(self._start))
            is_alike = ground.keeps(standing, surely=False) == surely
            if is_alike and not ground.keeps(standing, surely=True):
                demands = standing
        return failure_of(ground, demands, surely=surely)

    def _follow(self, state: State, surely: bool) -> _Line:
        self._field.budget.spend(STEPS_A_STATE)
        events = run_on(state)
        is_mine = not events or is_choice_of(state, self._field.seat)
        settles = is_mine or not surely  # one kept line settles a choice; one lost, the worst luck
        lines = self._lines(state, events, surely)
        first = next(lines)
        if first.is_kept == settles or self._lacks_a_roost(state):
            return first
        return next((line for line in lines if line.is_kept == settles), first)

    def _lines(self, state: State, events: Sequence[Event], surely: bool) -> Iterator[_Line]:
        me = self._field.me(state)
        if not events:
            ground, demands = self._ground(state, me), Demands.of(me) if me.column else Demands()
            yield _Line(ground.keeps(demands, surely=surely), ground, demands)
            events = crafts(state, me) if me.may_craft else ()
        elif state.battle or not is_choice_of(state, me.seat):
            yield from (self._follow(it, surely) for it, _ in self._field.branches(state, events))
            return
        yield from (
            self._follow(answered(state, it), surely) for it in _worth_trying(state, events)
        )

    def _lacks_a_roost(self, state: State) -> bool:
        """For a Recruit card. Nothing can make up for that, but for A New Roost."""
        me = self._field.me(state)
        areas = (state.of_suit[suit] for suit in Demands.of(me).recruit)
        is_done = state.phase == "daylight" and not me.column
        return bool(me.holdings) and not is_done and not all(me.holdings & it for it in areas)

    def _ground(self, state: State, me: Eyrie) -> Ground:
        pieces = ((*it.warriors, *it.sites.values()) for it in state.players.values())
        packs = (
            str(it.standing_facts(state)) for it in state.players.values() if not it.warrior_count
        )
        rules = state.rules.extra_paths, state.rules.fights_for
        key = *pieces, *packs, rules, me.supply, Kit.of(state, me)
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
            additions[event.column, card if _helps(state, card) else SUIT[card]] = event
        elif isinstance(event, Craft):
            others += [event] * _helps(state, event.card)
        elif not isinstance(event, FreeAction):
            others.append(event)
    safest = sorted(
        additions.values(), key=lambda it: (SUIT[it.card] != BIRD, _SAFEST_FIRST.index(it.column))
    )
    return [*others, *safest]
