"""What a bot sees beyond the board: the forests, and what an action would add to the score."""

from collections.abc import Iterator
from typing import Any

from engine.root.bots.features import Bag, counted, described
from engine.root.bots.insight import Insight
from engine.root.factions.knaves.board import ACCLAIM, FOR_A_POINT, Knaves
from engine.root.factions.knaves.captains import CAPTAINS
from engine.root.factions.knaves.moves import (
    Appoint,
    Gift,
    Hide,
    Imprison,
    PickForest,
    Ready,
    Rescue,
    Revel,
    Run,
    Sally,
    Serve,
    Yield,
    place_of,
)
from engine.root.factions.knaves.prisoners import cells_by, held_by, within_sight
from engine.root.factions.knaves.stash import can_win_acclaim
from engine.root.factions.knaves.turn import Return
from engine.root.model.actions import Action, Attack
from engine.root.model.effects import Place
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, clearings, has, region, region_of, size
from engine.root.model.state import State
from engine.root.rules.place import open_to


class KnavesInsight(Insight[Knaves]):
    offers = {Rescue: "rescue"}

    def __init__(self, state: State, me: Knaves) -> None:
        super().__init__(state, me)
        self._unsung = open_to(state, me) & ~region_of(me.sites[ACCLAIM])
        """Where an acclaim could be won."""
        self._guarded = NOWHERE
        for enemy in state.enemies(me):
            self._guarded |= enemy.troops

    def of_board(self) -> Bag:
        me = self.me
        return (
            counted("mockery", sum(me.mockery()))
            + "prisoners.odd " * (len(me.prisons) % FOR_A_POINT)
            + "acclaim.odd " * (len(me.sites[ACCLAIM]) % FOR_A_POINT)
            + counted("cells", len(self.state.map.forests) - len(me.prisons))
            + (self._of_party("captain", me.post) if me.acting else "")
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        state, me = self.state, self.me
        if me.clearing:
            yield me.clearing, "captain.here "
        for clearing in clearings(self._unsung):
            yield clearing, "unsung "
        for name, forest in state.map.forests.items():
            marks = "cell " * (name not in me.prisons) + "captain.beside " * (name == me.post)
            marks += "skunks.beside " * (name in me.lurking)
            for clearing in forest.clearings:
                yield clearing, marks

    def of_move(self, move: Action) -> Bag:
        state, me = self.state, self.me
        match move:
            case Run(count, place):
                left = me.party_at(me.post).skunks + 1 - count
                return counted("run.left", left) + self._of_place("to", place_of(place))
            case Sally(place=place):
                return self._of_place("to", place_of(place))
            case Hide(forest=forest) | Imprison(forest=forest):
                return self._of_place("to", forest)
            case PickForest(forest):
                asked: Any = state.stack[-1]
                freed = len(within_sight(state, me, forest)) * isinstance(asked, Return)
                return self._of_place("to", forest) + counted("sent_home", freed)
            case Attack(clearing, seat):
                takes = min(
                    len(cells_by(state, me, clearing)), state.players[seat].warriors[clearing]
                )
                escort = counted("attack.escort", me.party_at(me.post).skunks)
                return counted("takes", takes) + "wins " * has(self._unsung, clearing) + escort
            case Revel() | Gift() | Serve():
                verb = type(move).__name__
                gain = "wins" if can_win_acclaim(state, me) else "stays" if me.clearing else "hides"
                return f"{gain} {verb}.{gain} "
            case Ready(captain) | Yield(captain):
                facts = "retired " * (captain in me.retired) + "acting " * (captain == me.acting)
                return facts + self._of_party(type(move).__name__, me.posts[captain])
            case Appoint(captain):
                new = tuple(item for item in CAPTAINS[captain] if item not in me.stash)
                return described("brings", CAPTAINS[captain]) + counted("brings.new", len(new))
        return ""

    def of_offer(self, customer: Player, move: Action) -> Bag:
        assert isinstance(move, Rescue)
        return counted("rescued", len(held_by(self.state, self.me, customer.seat, move.clearing)))

    def _of_party(self, name: str, place: Place) -> Bag:
        if not place:
            return f"{name}.fallen "
        return self._of_place(name, place) + counted(
            f"{name}.skunks", self.me.party_at(place).skunks
        )

    def _of_place(self, name: str, place: Place) -> Bag:
        """A forest is known by what is in it and around it, since its name differs by map."""
        if isinstance(place, int):
            unsung, guarded = has(self._unsung, place), has(self._guarded, place)
            return f"{name}.clearing " + f"{name}.unsung " * unsung + f"{name}.guarded " * guarded
        around, there = region(self.state.map.forests[place].clearings), self.me.party_at(place)
        return (
            f"{name}.forest "
            + counted(f"{name}.borders", size(around))
            + counted(f"{name}.borders.unsung", size(around & self._unsung))
            + counted(f"{name}.borders.guarded", size(around & self._guarded))
            + counted(f"{name}.forest.skunks", there.skunks)
            + counted(f"{name}.forest.captains", len(there.captains))
        )


INSIGHT = KnavesInsight
