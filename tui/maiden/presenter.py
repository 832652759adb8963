"""The Maiden in the Forest's words."""

from collections.abc import Iterable

from engine.game import Seat
from engine.log import Setup
from engine.maiden import forecast
from engine.maiden.game import Options, View
from engine.maiden.ring import Tree, steps_left, write_ring
from engine.maiden.turn import LAST_DAY
from engine.registry import BUILDERS
from engine.session.table import Table
from engine.words import counted, listing
from tui.facts import Fact
from tui.luck import LuckReader
from tui.maiden.narrator import MaidenNarrator
from tui.presenter import Presenter
from tui.scene import Scene

_PRIMER = """
**Send all twelve trees to sleep** within twelve days. Each takes two steps: blooming (✿✿,
with its trunk towards the centre), rotated (✿, trunk outwards), dormant. Two trees **match** if
they share a colour or an object.

**Each day** one object is blocked (×), and its trees are out of reach until morning. Each of the
other three may swap two trees once: **♠ Leaf** swaps opposites, **∨ Bird** a matching pair,
**♦ Flame** any two, **Ш Comb** neighbours.

**Each night** you may play each pattern once, and every tree in it takes a step. The **Path** is
two opposite trees that match. The **Divergence** is a triangle such as 1 5 9 with two matching
sides. The **Crossroads** is a square such as 1 4 7 10 with three. So use the day to line patterns
up: the prompt lists those that tonight would allow.

**Beware of dead ends.** A tree cannot take a step without a live tree that matches it. You are
warned before a move that leads to a dead end, or that leaves too few days.

Fewer days is better, and five is very good.
"""


def _said(tree: Tree | None) -> str:
    return f"{tree.colour} {tree.object}, {counted(tree.steps, 'step')}" if tree else "dormant"


class MaidenPresenter(Presenter[View]):
    builder = BUILDERS["maiden"]
    narrator = MaidenNarrator()
    about = (
        "Swap trees by day and match them by night, until all twelve are dormant. A game by Todd "
        "Sanders, published by Button Shy. Where its rulebook is silent, the rulings are ours."
    )
    primer = _PRIMER
    round_name = "day"
    figure_name = "Fewest days"

    def luck(self, table: Table, seat: Seat | None, *, open_hands: bool) -> LuckReader:
        from tui.maiden.luck import MaidenLuck

        return MaidenLuck(table, seat, open_hands=open_hands)

    def variant(self, setup: Setup, seat: Seat) -> str:
        options: Options = setup.options
        chosen = {"one step": options.one_step, "rooted": options.rooted, "own deal": options.deal}
        return ", ".join(filter(chosen.get, chosen)).capitalize() or "Standard"

    def figure(self, view: View) -> int:
        return view.day

    def score(self, view: View, seat: Seat | None) -> int | None:
        return view.day if view.phase == "won" else None

    def is_hopeless(self, view: View) -> bool:
        return forecast.is_hopeless(view)

    def caption(self, view: View) -> str:
        return f"day {view.day} of {LAST_DAY} · {view.phase.capitalize()}"

    def as_text(self, view: View) -> list[str]:
        lines = [
            f"Ring, 1 to 12: {write_ring(view.ring)}",
            f"Blocked: {view.blocked or 'none'}. Spent: {listing(view.spent)}.",
        ]
        if doom := forecast.doom(view):
            lines.append(doom)
        return lines

    def in_words(self, view: View) -> list[str]:
        return [" ".join(f"At {hour}, {_said(it)}." for hour, it in enumerate(view.ring, 1))]

    def scores(self, view: View) -> str:
        steps = steps_left(view.ring)
        return f"{counted(steps, 'step')} to go" if steps else ""

    def facts(self, one: Scene[View], other: Scene[View]) -> Iterable[Fact]:
        from tui.maiden.facts import facts

        return facts(one.view, other.view)
