"""The Eyrie's board and leaders in sentences."""

from collections.abc import Iterator

from engine.root.factions.eyrie.board import COLUMNS, LEADERS, POINTS, Eyrie
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, placed, tally


class EyrieAloud(FactionAloud):
    how_to_play = (
        "The Eyrie score for their roosts every Evening, and must obey a growing Decree.",
        "In Birdsong, type decree to add one or two cards to its columns. Only one may be a bird.",
        "In Daylight, first craft with your roosts. Then carry out every card of the Decree.",
        "The columns go in order: recruit, move, battle, build. Each card needs a clearing of its "
        "suit.",
        "If a card cannot be carried out, you fall into turmoil. You lose the Decree, your leader "
        "and a point for each bird.",
        "Your leader adds two birds to the Decree, the viziers. Type look leaders to hear them.",
    )

    def board(self, known: State, me: Eyrie) -> Iterator[str]:
        roosts = me.sites["roost"]
        yield f"{placed('roosts', roosts)} Evening scores {POINTS[len(roosts)]}."
        if me.leader:
            yield f"The leader is the {me.leader.capitalize()}."
            yield from _decree(me)

    def subjects(self, known: State, me: Eyrie) -> Iterator[Subject]:
        yield Subject(["decree"], list(_decree(me)))
        for leader in LEADERS:
            yield Subject([leader, f"leader {leader}"], [_leader(me, leader)], rule=leader)
        advice = "Look at one by name to hear its power."
        yield Subject(["leaders"], [*(_leader(me, it) for it in LEADERS), advice])


def _decree(me: Eyrie) -> Iterator[str]:
    columns = (f"{it.capitalize()}: {tally(me.suits_in(it))}." for it in COLUMNS)
    yield f"The Decree. {' '.join(columns)}"
    if me.column:
        yield f"Still to do in {me.column.capitalize()}: {tally(me.unresolved)}."
    yield f"Turmoil would cost up to {counted(me.birds(), 'point')}."


def _leader(me: Eyrie, leader: str) -> str:
    state = ", now leading," if leader == me.leader else ", deposed," * (leader in me.deposed)
    columns = listing(map(str.capitalize, LEADERS[leader]))
    return f"The {leader.capitalize()}{state} has viziers in {columns}."


ALOUD = EyrieAloud()
