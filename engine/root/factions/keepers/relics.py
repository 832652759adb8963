"""What becomes of a relic: it is delved, carried, and recovered or lost (K9, K10, K22, K24)."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Seat
from engine.root.factions.keepers.board import RETAINER, SET_BONUS, Keepers
from engine.root.factions.keepers.moves import (
    CARRIED,
    DELVED,
    DISMISSED,
    REBURIED,
    RECOVERED,
    Carry,
    Delve,
    Delved,
    Rebury,
    Recover,
    RelicTurned,
    RetainerMoved,
)
from engine.root.factions.keepers.pieces import (
    TYPES,
    Relic,
    relic_names,
    relic_title,
    type_of,
    value_of,
)
from engine.root.model.actions import DONE, SKIP, Action, ChanceOutcome, Move
from engine.root.model.cards import Card, including, without
from engine.root.model.effects import Transfer
from engine.root.model.frames import BY_CHANCE, ChanceStep, Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import OFF_MAP, Region, clearings, only, region, size
from engine.root.model.state import State
from engine.root.model.zones import Where, supply_of
from engine.root.rules.move import make_move
from engine.root.rules.piles import throw_away

# The test of rule that keeps or loses a card


def clearings_tested(state: State, move: Delve | Recover) -> Region:
    """Those around the forest, or those that share a suit with the clearing (F48, LM22)."""
    if isinstance(move, Delve):
        return region(state.map.forests[move.forest].clearings)
    return state.suited_like(move.clearing)


def ruled_after(state: State, me: Keepers, move: Delve | Recover) -> int:
    """How many of them they will rule. The relic moves first, and a card may make it count."""
    after, relic = state.copy(), me.could_be(move.relic)[0]
    ends = (OFF_MAP, move.clearing) if isinstance(move, Delve) else (move.clearing, OFF_MAP)
    after.relocate(after.players[me.seat], relic, *ends)
    return size(after.players[me.seat].ruled & clearings_tested(state, move))


def risk(state: State, me: Keepers, move: Delve | Recover) -> tuple[int, int]:
    """In how many cases the card is lost, out of how many that are equally likely."""
    ruled, cases = ruled_after(state, me, move), me.could_be(move.relic)
    return sum(value_of(relic) > ruled for relic in cases), len(cases)


def last_card_warning(state: State, me: Keepers, move: Action) -> str | None:
    """Losing cards is their way of life, but an empty column takes an Evening to fill."""
    if isinstance(move, Delve | Recover) and me.duty and len(me.column(me.duty)) == 1:
        lost, cases = risk(state, me, move)
        if lost == cases:
            return "You will lose the only card in this column of the Retinue."
    return None


def _keeps_card(state: State, me: Keepers, move: Delve | Recover, card: Card) -> bool:
    """Discards it, if they rule fewer clearings than the face-up relic is worth."""
    if size(me.ruled & clearings_tested(state, move)) >= value_of(move.relic):
        return True
    assert me.duty
    me.set_column(me.duty, without(me.column(me.duty), card))
    if card == RETAINER:
        state.effects.append(RetainerMoved(me.seat, me.duty, ""))
    else:
        throw_away(state, me, (card,), Where("retinue", me.seat, me.duty), DISMISSED)
    return False


# Delving


def delves(state: State, me: Keepers, area: Region) -> list[Delve]:
    sites = area & me.ruled & me.troops
    return [
        Delve(clearing, forest, relic)
        for clearing in clearings(sites)
        for forest, relic in dict.fromkeys(me.forests)
        if clearing in state.map.forests[forest].clearings
    ]


def delve_fault(state: State, me: Keepers, move: Delve) -> str | None:
    clearing, forest = move.clearing, state.map.forests.get(move.forest)
    if not me.warriors[clearing]:
        return f"You have no warrior in {clearing} to delve with (K21)."
    if state.rulers[clearing] != me.seat:
        return f"You do not rule {clearing}, so you cannot delve there (K21)."
    if not delves(state, me, only(clearing)):
        return f"No relic lies in a forest next to {clearing} (K22)."
    if forest is None or clearing not in forest.clearings:
        return f"That is not a forest that touches {clearing} (K22)."
    if move.relic not in (here := me.in_forest(move.forest)):
        return f"That forest holds {relic_names(here)} (K22)."
    return None


class Unearth(ChanceStep, frozen=True):
    """A delve. Chance picks the value of a face-down relic from those not yet seen."""

    move: Delve
    card: Card

    def run(self, state: State, me: Keepers) -> Options:
        first, *others = self.alternatives(state, me)
        if others:
            return BY_CHANCE
        self.answer(state, me, first)
        return None

    def roll(self, state: State, me: Keepers, chance: Chance) -> ChanceOutcome:
        cases = me.could_be(self.move.relic)
        fixed = next((relic for relic in me.next_relics if relic in cases), None)
        return RelicTurned(fixed or chance.pick(self.move.relic, len(cases), cases))

    def alternatives(self, state: State, me: Keepers) -> list[RelicTurned]:
        return [RelicTurned(relic) for relic in dict.fromkeys(me.could_be(self.move.relic))]

    def allows(self, state: State, me: Keepers, outcome: ChanceOutcome) -> bool:
        return outcome in self.alternatives(state, me)

    def answer(self, state: State, me: Keepers, outcome: RelicTurned) -> None:
        move, relic = self.move, outcome.relic
        if was_face_down := move.relic in TYPES:
            me.unseen = without(me.unseen, relic)
            if relic in me.next_relics:
                me.next_relics = without(me.next_relics, relic)
        me.forests = without(me.forests, (move.forest, move.relic))
        state.relocate(me, relic, OFF_MAP, move.clearing)
        route = move.forest, move.clearing
        state.effects.append(Delved(me.seat, me.some(relic), *route, DELVED, was_face_down))
        _keeps_card(state, me, replace(move, relic=relic), self.card)


class DelveAfterBattle(Question, frozen=True):
    opens_action = True
    clearing: int
    card: Card

    def run(self, state: State, me: Keepers) -> Options:
        found = delves(state, me, only(self.clearing))
        return [*found, SKIP] if found else None

    def answer(self, state: State, me: Keepers, move: Action) -> None:
        if isinstance(move, Delve):
            state.then(Unearth(me.seat, move, self.card))

    def prompt(self, state: State, me: Keepers) -> str:
        return f"The battle is over. Delve into {self.clearing} with the same card?"

    def warning(self, state: State, me: Keepers, move: Action) -> str | None:
        return last_card_warning(state, me, move)

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if not isinstance(move, Delve):
            return None
        if move.clearing != self.clearing:
            return f"This card can delve only where it battled, in {self.clearing} (K21)."
        return delve_fault(state, me, move)


# Carrying


def march(state: State, me: Keepers, move: Move) -> None:
    """A move of their own. The relics come along before anything that it sets off."""
    make_move(state, me, move)
    state.then(CarryRelics(me.seat, move.origin, move.destination, move.count))


class CarryRelics(Question, frozen=True):
    origin: int
    destination: int
    bearers: int

    def run(self, state: State, me: Keepers) -> Options:
        return [*map(Carry, me.relics_in(self.origin)), DONE] if self.bearers else None

    def answer(self, state: State, me: Keepers, move: Action) -> None:
        if isinstance(move, Carry):
            route = self.origin, self.destination
            state.relocate(me, move.relic, *route)
            state.effects.append(Transfer(me.seat, me.some(move.relic), *route, CARRIED))
            state.then(replace(self, bearers=self.bearers - 1))

    def prompt(self, state: State, me: Keepers) -> str:
        room = f"You have room for {self.bearers}."
        return f"Carry a relic from {self.origin} to {self.destination}? {room}"

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if isinstance(move, Carry):
            return f"You can carry {relic_names(me.relics_in(self.origin), 'or')} (K9)."
        return None


# Recovering


def recoveries(me: Keepers, area: Region) -> list[Recover]:
    return [
        Recover(it, relic) for it in clearings(area & me.camps()) for relic in me.recoverable(it)
    ]


def recover_fault(me: Keepers, move: Recover) -> str | None:
    clearing, here = move.clearing, me.relics_in(move.clearing)
    if move.relic not in here:
        return f"Clearing {clearing} holds {relic_names(here)} (K24)."
    if move.relic not in me.recoverable(clearing):
        return f"No waystation in {clearing} shows {type_of(move.relic)} (K24)."
    return None


def recover(state: State, me: Keepers, move: Recover, card: Card) -> None:
    sets, grid = me.sets(), Where("recovered", me.seat)
    state.relocate(me, move.relic, move.clearing, OFF_MAP)
    me.recovered += (move.relic,)
    state.effects.append(Transfer(me.seat, me.some(move.relic), move.clearing, grid, RECOVERED))
    state.score(me, value_of(move.relic), "a relic")
    state.score(me, SET_BONUS * (me.sets() - sets), "a set of three relics")
    if _keeps_card(state, me, move, card):
        state.then(RecoverMore(me.seat, move.clearing, card))


class RecoverMore(Question, frozen=True):
    opens_action = True
    clearing: int
    card: Card

    def run(self, state: State, me: Keepers) -> Options:
        found = recoveries(me, only(self.clearing))
        return [*found, SKIP] if found else None

    def answer(self, state: State, me: Keepers, move: Action) -> None:
        if isinstance(move, Recover):
            recover(state, me, move, self.card)

    def prompt(self, state: State, me: Keepers) -> str:
        return f"Recover another relic in {self.clearing} with the same card?"

    def warning(self, state: State, me: Keepers, move: Action) -> str | None:
        return last_card_warning(state, me, move)

    def why_not(self, state: State, me: Keepers, move: Action) -> str | None:
        if not isinstance(move, Recover):
            return None
        if move.clearing != self.clearing:
            return f"This card can go on recovering only in {self.clearing} (K24)."
        return recover_fault(me, move)


# Losing


class ReburyRelic(Question, frozen=True):
    """Prized Trophies: whoever removed it is asked (K10)."""

    owner: Seat
    relic: Relic

    def run(self, state: State, me: Player) -> Options:
        return [Rebury(forest) for forest in state.map.forests]

    def answer(self, state: State, me: Player, move: Rebury) -> None:
        owner = state.players[self.owner]
        assert isinstance(owner, Keepers)
        owner.forests = including(owner.forests, (move.forest, self.relic))
        relic, source = owner.some(self.relic), supply_of(owner.seat)
        state.effects.append(Transfer(me.seat, relic, source, move.forest, REBURIED))

    def prompt(self, state: State, me: Player) -> str:
        return f"You removed a {relic_title(self.relic)}. Put it in which forest?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return "This map has no such forest (K10)." if isinstance(move, Rebury) else None
