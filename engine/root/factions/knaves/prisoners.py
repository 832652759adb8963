"""How Prisoners are taken (N7, N19), sent home (N13) and freed (N29)."""

from collections import Counter
from collections.abc import Iterable

from engine.game import Seat
from engine.root.factions.knaves.board import Knaves
from engine.root.factions.knaves.moves import CAPTURED, FREED, SENT_HOME, Imprison, Pardon, Rescue
from engine.root.factions.knaves.running import forests_by
from engine.root.model.actions import SKIP, Action
from engine.root.model.battle import Loss
from engine.root.model.cards import without
from engine.root.model.effects import Cause, Pieces, Place, Transfer
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import OFF_MAP, clearings, has, region
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rules.battle import battle_of
from engine.root.rules.move import trapped_in
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.remove import lay_to_rest, remove
from engine.words import seat_title


def cells_by(state: State, me: Knaves, clearing: int) -> list[str]:
    """The forests touching a clearing that hold no Prisoner."""
    return [forest for forest in forests_by(state, clearing) if forest not in me.prisons]


def can_be_taken(state: State, owner: Player, clearing: int) -> bool:
    """A Prisoner is moved, so whatever holds a warrior in its clearing saves it (N56)."""
    return not has(trapped_in(state, owner), clearing)


def _tell(state: State, owner: Seat, source: Place, target: Place | Where, cause: Cause) -> None:
    prisoner = Pieces(owner, WARRIOR, title="Prisoner")
    state.effects.append(Transfer(owner, prisoner, source, target, cause))


class TakePrisoners(Question, frozen=True):
    """The defender has said who is hit. The Knaves say which of them is held, and where (N46)."""

    hit: tuple[Seat, ...]
    """The owner of each warrior, a helper's included (N57)."""
    most: int

    def run(self, state: State, me: Knaves) -> Options:
        here = battle_of(state).clearing
        cells = cells_by(state, me, here)
        movable = [it for it in self.hit if can_be_taken(state, state.players[it], here)]
        if not (self.most and cells and movable):
            for owner, count in Counter(self.hit).items():
                remove(state, state.players[owner], WARRIOR, here, count, me.seat)
            return None
        choices = [Imprison(owner, forest) for owner in dict.fromkeys(movable) for forest in cells]
        fills_all_alike = len(choices) == len(cells) <= min(self.most, len(movable))
        return choices[:1] if fills_all_alike else choices

    def answer(self, state: State, me: Knaves, move: Imprison) -> None:
        here = battle_of(state).clearing
        state.shift_warriors(state.players[move.seat], here, -1)
        me.hold(me.prisons | {move.forest: move.seat})
        _tell(state, move.seat, here, move.forest, CAPTURED)
        state.then(TakePrisoners(self.seat, without(self.hit, move.seat), self.most - 1))

    def prompt(self, state: State, me: Knaves) -> str:
        return "Have at thee! Hold the Prisoner in which forest?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        if not isinstance(move, Imprison):
            return None
        if move.forest in me.prisons:
            return "That forest holds a Prisoner already (N4)."
        if move.forest not in forests_by(state, here := battle_of(state).clearing):
            return f"It must be a forest that touches {here} (N7)."
        return f"No warrior of the {seat_title(move.seat)} can be taken (N7)."


def within_sight(state: State, me: Knaves, forest: str) -> list[str]:
    """The forests whose Prisoners go home if a Captain returns to this one (N13)."""
    return [it for it in (forest, *state.map.forests[forest].forests) if it in me.prisons]


def send_home(state: State, me: Knaves, forests: Iterable[str]) -> None:
    """They leave the map for a supply, so a card may catch them (N61)."""
    for forest in forests:
        owner = _let_go(state, me, forest)
        owner.supply += 1
        home = lay_to_rest(state, owner, Loss(owner.seat, WARRIOR, OFF_MAP, 1, me.seat))
        _tell(state, owner.seat, forest, home, SENT_HOME)


def _let_go(state: State, me: Knaves, forest: str) -> Player:
    owner = state.players[me.prisons[forest]]
    me.hold({it: seat for it, seat in me.prisons.items() if it != forest})
    return owner


def most_imprisoned(me: Knaves) -> list[Seat]:
    counts = Counter(me.prisoners)
    return [seat for seat, count in counts.items() if count == max(counts.values())]


def held_by(state: State, me: Knaves, owner: Seat, clearing: int) -> list[str]:
    """The forests touching a clearing that hold a Prisoner of one faction."""
    return [forest for forest in forests_by(state, clearing) if me.prisons.get(forest) == owner]


class ChoosePardoned(Question, frozen=True):
    """An enemy with no Prisoner is never asked (N54)."""

    def run(self, state: State, me: Knaves) -> Options:
        return [Pardon(seat) for seat in most_imprisoned(me)]

    def answer(self, state: State, me: Knaves, move: Pardon) -> None:
        state.then(Jailbreak(move.seat, me.seat))

    def prompt(self, state: State, me: Knaves) -> str:
        return "Take It Easy: which of those with the most Prisoners may free some?"

    def why_not(self, state: State, me: Knaves, move: Action) -> str | None:
        return "It must be one with the most Prisoners (N29)." if isinstance(move, Pardon) else None


class Jailbreak(Question, frozen=True):
    """It is a placement, so it causes no Outrage and keeps to every ban (N54)."""

    captor: Seat

    def run(self, state: State, me: Player) -> Options:
        forests, prisons = state.map.forests, self._knaves(state).prisons.items()
        near = region(it for at, seat in prisons if seat == me.seat for it in forests[at].clearings)
        return [*map(Rescue, clearings(near & open_to(state, me))), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        knaves = self._knaves(state)
        if isinstance(move, Rescue):
            for forest in held_by(state, knaves, me.seat, move.clearing):
                state.shift_warriors(_let_go(state, knaves, forest), move.clearing, 1)
                _tell(state, me.seat, forest, move.clearing, FREED)

    def prompt(self, state: State, me: Player) -> str:
        return "The Knaves take it easy. Free your Prisoners around which clearing?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Rescue):
            return None
        nobody = f"No forest that touches {move.clearing} holds a Prisoner of yours (N29)."
        return placing_fault(state, me, move.clearing) or nobody

    def _knaves(self, state: State) -> Knaves:
        knaves: Knaves = state.rules.factions[self.captor].holder(state)
        return knaves
