"""The Maiden's ring in sentences, for line mode."""

from collections.abc import Iterator, Sequence

from engine.maiden import forecast, turn
from engine.maiden.events import Advance, Move, Swap, spell
from engine.maiden.game import View
from engine.maiden.patterns import FIGURES, Pattern, links
from engine.maiden.ring import COLOURS, HOURS, OBJECTS, Object, shared, steps_left
from engine.words import counted, listing
from tui.aloud import Aloud, Subject, spans

_SWAPS: dict[Object, str] = {
    "leaf": "two opposite trees",
    "bird": "two trees that match",
    "flame": "any two trees",
    "comb": "two neighbours",
}
_SHAPES: dict[Pattern, str] = {
    "path": "two opposite trees that match, such as 1 and 7",
    "divergence": "a triangle, such as 1, 5 and 9, with two matching sides",
    "crossroads": "a square, such as 1, 4, 7 and 10, with three matching sides",
}


class MaidenAloud(Aloud[View]):
    examples = "look 7, look red, look flame, look path or look patterns"
    verbs = (*OBJECTS, "dusk", *FIGURES, "sleep")

    def how_to_play(self, view: View) -> Iterator[str]:
        yield "Send all twelve trees to sleep within twelve days. Fewer days is better."
        yield "The trees stand in a ring, at the hours of a clock. Moves name those hours."
        yield "Each tree needs two steps: from blooming to rotated, and then to dormant."
        yield "Two trees match if they share a colour or an object."
        yield "Each day one object is blocked. Its trees cannot be swapped or played that day."
        yield "Each of the other three objects may swap two trees, once. Type flame 4 6, say."
        yield " ".join(f"{it.capitalize()} swaps {pair}." for it, pair in _SWAPS.items())
        yield "Type dusk to end the day. At night you may play each pattern once, as in path 1 7."
        yield from (f"The {it.capitalize()} is {shape}." for it, shape in _SHAPES.items())
        yield "Every tree in a pattern takes a step. Type sleep to end the night."
        yield "A tree with no live match can never take a step. You are warned of such a dead end."
        yield "By day, look patterns tells which swap would line a pattern up."

    def position(self, view: View) -> list[list[str]]:
        return [[*_overview(view), *_ring(view)]]

    def result(self, view: View) -> Iterator[str]:
        if view.phase == "won":
            yield f"It took {counted(view.day, 'day')}."

    def subjects(self, view: View) -> Iterator[Subject]:
        for hour, tree in zip(HOURS, view.ring, strict=True):
            kind = [f"{tree.colour} {tree.object}"] if tree else []
            yield Subject([f"tree {hour}", f"hour {hour}", *kind], list(_in_full(view, hour)))
        for colour in COLOURS:
            yield Subject([colour, f"{colour} trees"], _trees_with(view, colour))
        for thing in OBJECTS:
            use = f"{thing.capitalize()} swaps {_SWAPS[thing]}, {_readiness(view, thing)}."
            yield Subject([thing, f"{thing} trees"], [use, *_trees_with(view, thing)])
        for pattern in FIGURES:
            yield Subject([pattern], list(_figures(view, pattern)))
        yield Subject(["patterns", "tonight"], [_tonight(view), *_one_swap_away(view)])
        yield Subject(["ring", "trees"], _ring(view))
        yield Subject(
            ["objects"], [f"{it.capitalize()}, {_readiness(view, it)}." for it in OBJECTS]
        )

    def outline(self, view: View, moves: Sequence[Move]) -> str:
        if isinstance(first := moves[0], Swap):
            return (
                f"{first.object.capitalize()} swaps {_SWAPS[first.object]}, as in {spell(first)}."
            )
        return f"Type {listing(map(spell, moves), 'or')}."

    def outlook(self, view: View, move: Move) -> str:
        if isinstance(move, Advance):
            ring = forecast.after(view, move).ring
            dormant = [hour for hour in move.hours if not ring[hour - 1]]
            asleep = f"Sends {listing(dormant)} to sleep. " * bool(dormant)
            return f"{asleep}Leaves {counted(steps_left(ring), 'step')}."
        if not isinstance(move, Swap):
            return ""
        now, then = turn.playable(view), turn.playable(forecast.after(view, move))
        changes = {
            "Lines up": [spell(it) for it in then if it not in now],
            "Breaks": [spell(it) for it in now if it not in then],
        }
        return " ".join(f"{does} {listing(each)}." for does, each in changes.items() if each)

    def lack(self, view: View, verb: str) -> str | None:
        if verb in OBJECTS:
            return turn.object_fault(view, verb) if view.phase == "day" else "The day is over."
        if verb in FIGURES and view.phase == "day":
            return f"Patterns are played after dusk. {_tonight(view)}"
        return None

    def cue(self, view: View) -> Iterator[str]:
        if view.phase == "day":
            yield _tonight(view)


def _readiness(view: View, thing: Object) -> str:
    if thing == view.blocked:
        return "blocked today"
    return "spent today" if thing in view.spent else "not used today"


def _overview(view: View) -> Iterator[str]:
    dormant = view.ring.count(None)
    yield f"{counted(steps_left(view.ring), 'step')} to go. Trees dormant: {dormant} of 12."
    if view.phase in ("day", "night") and view.blocked:
        spent = f" Spent: {listing(view.spent)}." * bool(view.spent)
        yield f"{view.blocked.capitalize()} is blocked.{spent}"


def _ring(view: View) -> list[str]:
    live = [_tree(view, hour) for hour in HOURS if view.ring[hour - 1]]
    dormant = spans(hour for hour in HOURS if not view.ring[hour - 1])
    return [*live, f"Dormant: {listing(dormant)}."] if dormant else live


def _tree(view: View, hour: int) -> str:
    if not (tree := view.ring[hour - 1]):
        return f"At {hour}, dormant."
    blocked = ", blocked" * (tree.object == view.blocked)
    return f"At {hour}, {tree.colour} {tree.object}, {counted(tree.steps, 'step')}{blocked}."


def _in_full(view: View, hour: int) -> Iterator[str]:
    yield _tree(view, hour)
    if not (tree := view.ring[hour - 1]):
        yield f"It matches nothing, and {'cannot' if view.rooted else 'can still'} be swapped."
        return
    for feature in (tree.colour, tree.object):
        alike = [it for it in HOURS if it != hour and feature in _features(view, it)]
        yield f"By {feature}, it matches {listing(alike) if alike else 'no tree'}."
    opposite = (hour + 5) % 12 + 1
    matches = "matches" if shared(tree, view.ring[opposite - 1]) else "does not match"
    yield f"It {matches} its opposite, {opposite}."


def _features(view: View, hour: int) -> tuple[str, ...]:
    return (tree.colour, tree.object) if (tree := view.ring[hour - 1]) else ()


def _trees_with(view: View, feature: str) -> list[str]:
    trees = [_tree(view, hour) for hour in HOURS if feature in _features(view, hour)]
    return trees or [f"Every {feature} tree is dormant."]


def _figures(view: View, pattern: Pattern) -> Iterator[str]:
    yield f"The {pattern.capitalize()} is {_SHAPES[pattern]}."
    for hours in FIGURES[pattern]:
        sides = [f"{one} matches {other} by {why}" for one, other, why in links(view.ring, hours)]
        said = f"At {listing(hours)}: {', '.join(sides) or 'nothing matches'}."
        if blocked := [hour for hour in hours if view.blocked in _features(view, hour)]:
            said += f" Blocked: {listing(blocked)}."
        yield said + " It is lined up." * (Advance(pattern, hours) in turn.playable(view))


def _tonight(view: View) -> str:
    if patterns := turn.playable(view):
        return f"Lined up for tonight: {listing(map(spell, patterns))}."
    return "No pattern is lined up for tonight."


def _one_swap_away(view: View) -> Iterator[str]:
    """The largest patterns first, each with one swap that would line it up and break the fewest."""
    now = turn.playable(view)
    swaps = (it for it in turn.legal(view) if isinstance(it, Swap))
    results = {swap: turn.playable(forecast.after(view, swap)) for swap in swaps}
    fresh = {pattern for each in results.values() for pattern in each if pattern not in now}
    for pattern in sorted(fresh, key=lambda it: (-len(it.hours), it.hours)):
        ways = (swap for swap, each in results.items() if pattern in each)
        best = max(ways, key=lambda swap: len(results[swap]))
        yield f"One swap away: {spell(pattern)}, after {spell(best)}."
