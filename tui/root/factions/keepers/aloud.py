"""The Keepers' board in sentences."""

from collections.abc import Iterator

from engine.root.factions.keepers.board import DUTIES, Keepers, suit_of
from engine.root.factions.keepers.moves import Delve, Recover
from engine.root.factions.keepers.pieces import SIDES, TYPES, relic_title, value_of
from engine.root.model.actions import Action
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, forest_name, tally
from tui.root.factions.keepers import stakes


class KeepersAloud(FactionAloud):
    how_to_play = (
        "The Keepers score by bringing relics out of the forests to their waystations.",
        "In Birdsong, type encamp to turn a warrior into a waystation, decamp to turn it back, or "
        "recruit to spend a card for 2 warriors at one.",
        "In Daylight, each card of your Retinue gives one action in a clearing of its suit. The "
        "columns are Move, Battle then Delve, and Move or Recover. Type done for the next column.",
        "Type delve to take a relic from a forest. You lose the card if you rule fewer clearings "
        "around that forest than the relic is worth.",
        "Type recover to score a relic at a waystation of its type. You lose the card if you rule "
        "fewer clearings of that suit than the relic is worth.",
        "In Evening, type gather to add cards to the Retinue, or shift to move one.",
    )

    def board(self, known: State, me: Keepers) -> Iterator[str]:
        yield from _retinue(me)
        yield from _waystations(me)
        yield from _relics(known, me)

    def subjects(self, known: State, me: Keepers) -> Iterator[Subject]:
        yield Subject(["retinue"], list(_retinue(me)))
        yield Subject(["waystations"], list(_waystations(me)))
        yield Subject(["relics"], [*_in_clearings(known, me), *_relics(known, me)])

    def advice(self, known: State, me: Keepers, move: Action) -> str:
        return stakes.of_one(known, me, move)[0] if isinstance(move, Delve | Recover) else ""

    def in_forest(self, me: Keepers, forest: str) -> str:
        here = [f"a {relic_title(it)}" for it in me.in_forest(forest)]
        return listing(here) if here else ""


def _retinue(me: Keepers) -> Iterator[str]:
    for duty, title in DUTIES.items():
        unused = f" Yet to act: {tally(map(suit_of, me.unused))}." * (duty == me.duty)
        yield f"Retinue, {title}: {tally(map(suit_of, me.column(duty)))}.{unused}"


def _waystations(me: Keepers) -> Iterator[str]:
    for piece, (face, back) in SIDES.items():
        for site in me.sites[piece]:
            yield f"A {face} waystation in {site}, with {back} beneath."
    if not me.camps():
        yield "No waystations."


def _in_clearings(known: State, me: Keepers) -> Iterator[str]:
    for clearing in known.map.clearings:
        if here := [f"a {relic_title(it)}" for it in me.pieces_in(clearing) if it not in SIDES]:
            yield f"In {clearing}: {listing(here)}."


def _relics(known: State, me: Keepers) -> Iterator[str]:
    for forest in known.map.forests:
        if here := ALOUD.in_forest(me, forest):
            yield f"In {forest_name(forest)}: {here}."
    recovered = listing(f"a {relic_title(it)}" for it in me.recovered)
    sets = f", making {counted(me.sets(), 'set')}" * bool(me.sets())
    yield f"Recovered: {recovered}{sets}."
    for kind in TYPES:
        if cases := me.could_be(kind):
            yield f"A face-down {kind} is worth {listing(map(value_of, cases), 'or')}."


ALOUD = KeepersAloud()
