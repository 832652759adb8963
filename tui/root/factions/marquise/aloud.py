"""The Marquise's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.marquise.board import POINTS, Marquise
from engine.root.model.state import State
from engine.words import counted, listing
from tui.root.faction_aloud import FactionAloud, placed


class MarquiseAloud(FactionAloud):
    how_to_play = (
        "The Marquise scores by building. Buildings cost wood, which sawmills make in Birdsong.",
        "In Daylight, first craft with your workshops. Then take up to three actions.",
        "Type build to build in a clearing that you rule. The wood must reach it through "
        "clearings that you rule.",
        "Type march to make up to two moves, battle to attack, or muster to recruit at every "
        "recruiter.",
        "Type overwork to spend a card for one wood, or hire to spend a bird for one more action.",
    )

    def board(self, known: State, me: Marquise) -> Iterator[str]:
        if (known.current, known.phase) == (me.seat, "daylight"):
            yield f"{counted(me.actions_left, 'action')} left."
        wood = me.sites["wood"]
        yield f"{len(wood)} wood, in {listing(sorted(set(wood)))}." if wood else "No wood."
        for building, points in POINTS.items():
            sites = me.sites[building]
            built = placed(f"{building}s", sites)
            if me.left(building):
                cost = me.cost(building)
                built += f" The next costs {cost} wood and scores {points[len(sites)]}."
            yield built
        if me.home:
            yield f"The keep is in {me.home}." if me.sites["keep"] else "The keep is lost."


ALOUD = MarquiseAloud()
