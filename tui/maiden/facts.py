"""How two positions differ: what is left to do, what can be played, and each tree."""

from collections.abc import Iterator

from engine.maiden import forecast
from engine.maiden.deadline import nights_left
from engine.maiden.events import Advance
from engine.maiden.game import View
from engine.maiden.patterns import FIGURES, is_chain
from engine.maiden.ring import BLOOMING, TREES, Tree, steps_left
from tui.facts import Fact, fact
from tui.maiden.narrator import figure


def facts(one: View, other: View) -> Iterator[Fact]:
    pair = one, other
    yield fact("Outlook", pair, _outlook, is_key=True)
    yield fact("Steps to go", pair, lambda it: str(steps_left(it.ring)), is_key=True)
    yield fact("Nights left", pair, lambda it: str(nights_left(it)), is_key=True)
    yield fact("Lined up", pair, _lined_up, is_key=True)
    yield fact("Phase", pair, lambda it: it.phase.capitalize())
    yield fact("Blocked", pair, lambda it: (it.blocked or "none").capitalize())
    yield fact("Used today", pair, lambda it: map(str.capitalize, it.spent))
    for tree in TREES:
        label = f"{tree.colour.capitalize()} {tree.object}"
        yield Fact(label, _state_of(tree, one), _state_of(tree, other), "Trees")


def _outlook(view: View) -> str:
    if view.phase in ("won", "lost"):
        return view.phase
    if forecast.is_stranded(view):
        return "a dead end"
    return "out of time" if forecast.is_hopeless(view) else "no dead end"


def _lined_up(view: View) -> list[str]:
    figures = ((pattern, hours) for pattern, each in FIGURES.items() for hours in each)
    return [figure(Advance(*it)) for it in figures if is_chain(view.ring, it[1])]


def _state_of(tree: Tree, view: View) -> list[str]:
    for hour, each in enumerate(view.ring, 1):
        if each and each.code == tree.code:
            return [f"at {hour}", "blooming" if each.steps == BLOOMING else "rotated"]
    return ["dormant"]
