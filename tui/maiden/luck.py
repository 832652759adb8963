"""The other objects that a day could have blocked."""

from copy import copy

from engine.history import Node
from engine.maiden import forecast, turn
from engine.maiden.events import Dawn
from engine.maiden.game import View
from engine.maiden.ring import OBJECTS, Object
from engine.words import listing
from tui.luck import Luck, LuckReader, Possibility
from tui.maiden.narrator import figure


class MaidenLuck(LuckReader):
    def read(self, node: Node, nth: int) -> Luck:
        if not isinstance(node.event, Dawn) or (fork := node.parent) is None:
            return super().read(node, nth)
        view = self.table.game.view(self.table.history.state_at(fork), self.seat)
        possibilities = [_blocking(thing, view, fork) for thing in OBJECTS]
        return Luck(f"Day {view.day}'s blocked object", fork, node, possibilities, "Trees held")


def _blocking(thing: Object, before: View, fork: Node) -> Possibility:
    turn.dawn(view := copy(before), thing)
    held = [hour for hour, tree in enumerate(view.ring, 1) if tree and tree.object == thing]
    trees = f"the tree{'s' * (len(held) > 1)} at {listing(held)}" if held else "no tree"
    near = [it for other in OBJECTS for it in forecast.one_swap_away(view, other)]
    patterns = listing(map(figure, dict.fromkeys(sorted(near, key=lambda it: -len(it.hours)))))
    effect = f"Holds {trees}. {forecast.doom(view) or f'One swap away: {patterns}.'}"
    dawn = Dawn(thing)
    return Possibility(thing.capitalize(), listing(held), effect, (dawn,), fork.child(dawn), view)
