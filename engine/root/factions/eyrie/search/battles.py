"""Whether the Battle and Build columns can be carried out, once the warriors have moved.

From then on nothing passes between clearings, except for cards that can be used only once. So each
state of a clearing is worked out once, by the real rules, and the search combines those results.
A clearing with `surprises` breaks that rule, so its battle is counted on only as the last order.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from engine.game import Event, Seat
from engine.root.decks.standard import TaxCollector
from engine.root.factions.eyrie.board import Eyrie
from engine.root.factions.eyrie.search.rehearsal import (
    Budget,
    answered,
    is_choice_of,
    run_on,
    surprises,
)
from engine.root.model.actions import Attack, Tax
from engine.root.model.cards import AMBUSHES, BIRD, Cards, Suit, SuitSet, without
from engine.root.model.regions import has, only
from engine.root.model.state import State
from engine.root.model.suits import most_pairs, suits_in
from engine.root.rules.battle import attacks, start_battle

Suits: TypeAlias = tuple[Suit, ...]

STEPS_A_STATE: Final = 4
"""What running the real rules on a copy costs, beside one step of a search."""


def fulfilled(cards: Suits, suits: SuitSet) -> list[Suits]:
    """Each set of cards that may be left after an order in a clearing of these suits.

    A suited card goes first, since a bird that is kept back can do all that it could.
    """
    suited = [without(cards, suit) for suit in suits_in(suits) if suit in cards]
    return suited or ([without(cards, BIRD)] if BIRD in cards else [])


class Kit(NamedTuple):
    """The cards that one clearing's battle may use up, and so deny to another's."""

    crafted: tuple[Cards, ...]
    ambushes: tuple[Cards, ...]
    """By seat. Nobody holds any, unless a rival shows one in an open hand."""
    can_tax: bool

    @classmethod
    def of(cls, state: State, me: Eyrie) -> "Kit":
        players = state.players.values()
        shown = AMBUSHES & {card for rival in state.others(me) for card in rival.hand}
        return cls(
            tuple(it.crafted for it in players),
            tuple(tuple(card for card in it.hand if shown and card in AMBUSHES) for it in players),
            TaxCollector.card in me.crafted and TaxCollector.card not in me.used,
        )

    def deal(self, state: State, me: Eyrie) -> None:
        before = tuple(it.crafted for it in state.players.values())
        for index, player in enumerate(state.players.values()):
            player.crafted, player.hand = self.crafted[index], self.ambushes[index]
        me.used = () if self.can_tax else (TaxCollector.card,)
        if before != self.crafted:
            state.gather_rules()


class Spot:
    """One clearing with certain pieces in it. Equal spots are the same object."""

    def __init__(self, state: State, me: Eyrie, clearing: int) -> None:
        self.state, self.clearing, self.suits = state, clearing, state.suits[clearing]
        self.attacks = attacks(state, me, only(clearing))
        self.can_build = has(me.ruled & me.roost_sites(state), clearing)
        self.has_roost = has(me.holdings, clearing)
        self.is_taxable = has(me.troops & ~state.out_of_reach(me), clearing)
        self.has_surprises = has(surprises(state), clearing)


Spots: TypeAlias = tuple[Spot, ...]


class Result(NamedTuple):
    spot: Spot
    kit: Kit


class Fork:
    """A roll or a choice in a battle. Its branches are played out only as they are asked for."""

    def __init__(self, branches: Iterator["Fork | Result"], *, is_mine: bool) -> None:
        self.is_mine, self._unplayed = is_mine, branches
        self._played: list[Fork | Result] = []

    def __iter__(self) -> Iterator["Fork | Result"]:
        index = 0
        while index < len(self._played) or self._play_one():
            yield self._played[index]
            index += 1

    def _play_one(self) -> bool:
        if (branch := next(self._unplayed, None)) is not None:
            self._played.append(branch)
        return branch is not None


def results(outcome: Fork | Result) -> Iterator[Result]:
    if isinstance(outcome, Fork):
        return (result for branch in outcome for result in results(branch))
    return iter((outcome,))


class Battlefield:
    """The spots that a forecast has met, and what can become of each."""

    def __init__(self, seat: Seat, budget: Budget) -> None:
        self.seat, self.budget = seat, budget
        self._spots: dict[Hashable, Spot] = {}
        self._outcomes: dict[tuple[Spot, Kit, Attack | Tax], Fork | Result] = {}

    def me(self, state: State) -> Eyrie:
        me = state.players[self.seat]
        assert isinstance(me, Eyrie)
        return me

    def spot(self, state: State, clearing: int) -> Spot:
        # What a pawn carries decides how it takes later hits.
        pawns = [it for it in state.players.values() if has(it.fighters() & ~it.troops, clearing)]
        packs = tuple(str(it.standing_facts(state)) for it in pawns)
        rules = state.rules.fights_for, state.rules.shift_presence, has(surprises(state), clearing)
        key = clearing, _forces(state, clearing), packs, rules
        if key not in self._spots:
            state = state.copy()
            self._spots[key] = Spot(state, self.me(state), clearing)
        return self._spots[key]

    def outcome(self, spot: Spot, kit: Kit, move: Attack | Tax) -> Fork | Result:
        if (spot, kit, move) not in self._outcomes:
            state = spot.state.copy()
            me, state.stack = self.me(state), []
            kit.deal(state, me)
            if isinstance(move, Attack):
                start_battle(state, me, move)
            else:
                TaxCollector(me.seat).use(state, me, move)
            self._outcomes[spot, kit, move] = self._outcome(state, run_on(state), spot.clearing)
        return self._outcomes[spot, kit, move]

    def branches(
        self, state: State, events: Sequence[Event]
    ) -> Iterator[tuple[State, Sequence[Event]]]:
        """Where each roll, or each choice in battle or of a rival, runs on to.

        Only one of those that come to the same is given, such as a damaged boot and a damaged bag.
        """
        seen, clearing = [], state.battle.clearing if state.battle else 0
        for event in events:
            self.budget.spend(STEPS_A_STATE)
            further = run_on(after := answered(state, event))
            me, pending = self.me(after), (after.stack, after.battle)
            forces = _forces(after, clearing) if clearing else _armies(after)
            look = forces, pending, me.supply, Kit.of(after, me)
            if look not in seen:
                seen.append(look)
                yield after, further

    def _outcome(self, state: State, events: Sequence[Event], clearing: int) -> Fork | Result:
        if not events:
            return Result(self.spot(state, clearing), Kit.of(state, self.me(state)))
        outcomes = (self._outcome(*branch, clearing) for branch in self.branches(state, events))
        return Fork(outcomes, is_mine=is_choice_of(state, self.seat))


def _armies(state: State) -> Hashable:
    return tuple(tuple(it.warriors) for it in state.players.values())


def _forces(state: State, clearing: int) -> Hashable:
    """What each seat has in a clearing. Ready items count only if one might buy a hit."""
    may_buy = bool(state.rules.after_roll)
    return tuple(
        (it.warriors[clearing], it.strength(clearing), it.figures, ready, *pieces)
        for it in state.players.values()
        for ready in [may_buy and it.ready_items()]
        for pieces in [it.pieces_in(clearing) if has(it.holdings, clearing) else ()]
    )


class BattleSearch:
    """For one Build column. If `surely`, dice and rivals do their worst; if not, their best."""

    def __init__(self, field: Battlefield, builds: Suits, *, surely: bool) -> None:
        self._field, self._builds, self._surely = field, builds, surely
        self._known: dict[Hashable, bool] = {}

    def keeps(self, spots: Spots, battles: Suits, kit: Kit, roosts: int) -> bool:
        """With these Battle cards still to come, and so many roosts on the track."""
        if not battles:
            return len(self._builds) <= roosts and self._has_sites(spots)
        key = spots, battles, kit, roosts
        if key not in self._known:
            self._field.budget.spend()
            self._known[key] = self._some_battle_keeps(spots, battles, kit, roosts)
        return self._known[key]

    def _has_sites(self, spots: Spots) -> bool:
        sites = [spot.suits for spot in spots if spot.can_build]
        return most_pairs(self._builds, sites) == len(self._builds)

    def _some_battle_keeps(self, spots: Spots, battles: Suits, kit: Kit, roosts: int) -> bool:
        fronts = [
            (index, spot, left)
            for index, spot in enumerate(spots)
            if spot.attacks
            for left in fulfilled(battles, spot.suits)
            if not (spot.has_surprises and (left or self._builds))
        ]
        served = (suit for spot in spots if spot.attacks for suit in suits_in(spot.suits))
        if not {BIRD, *served}.issuperset(battles):
            return False
        # No dice need be rolled for a clearing that the rest of the Decree can do without.
        for index, _, left in sorted(fronts, key=lambda front: front[1].can_build):
            if self.keeps(spots[:index] + spots[index + 1 :], left, kit, roosts):
                return True
        for index, spot, left in fronts:
            moves: list[tuple[Attack | Tax, Suits]] = [(attack, left) for attack in spot.attacks]
            if kit.can_tax and spot.is_taxable:  # fewer warriors leave more enemies to battle
                moves.append((Tax(spot.clearing), battles))
            for move, cards in moves:
                outcome = self._field.outcome(spot, kit, move)
                if self._keeps_after(outcome, spots, index, cards, roosts):
                    return True
        return False

    def _keeps_after(
        self, outcome: Fork | Result, spots: Spots, index: int, battles: Suits, roosts: int
    ) -> bool:
        if isinstance(outcome, Fork):
            each = (self._keeps_after(it, spots, index, battles, roosts) for it in outcome)
            return all(each) if self._surely and not outcome.is_mine else any(each)
        spot, kit = outcome
        roosts += spots[index].has_roost - spot.has_roost
        kept = (spot,) if spot.attacks or spot.can_build else ()
        return self.keeps(spots[:index] + kept + spots[index + 1 :], battles, kit, roosts)
