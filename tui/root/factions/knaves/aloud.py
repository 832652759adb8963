"""The Knaves' board in sentences."""

from collections.abc import Iterator

from engine.root.factions.knaves.board import ACCLAIM, Knaves
from engine.root.factions.knaves.captains import CAPTAINS
from engine.root.model.actions import Action, Attack
from engine.root.model.state import State
from engine.words import counted, listing, seat_title
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, forest_name, item_names, placed
from tui.root.factions.knaves import advice
from tui.root.factions.knaves.captains import ABILITIES, whereabouts


class KnavesAloud(FactionAloud):
    how_to_play = (
        "The Knaves score each Evening: a point for every two Prisoners, and every two acclaim.",
        "In Birdsong, type ready and the name of a Captain. Each acts once in three turns.",
        "In Daylight he has four actions. Type run, how many go counting him, and a clearing or a "
        "forest. When he battles, he takes a Prisoner and wins an acclaim.",
        "Once a turn, type filch to steal an item, or craft to use him as a crafting piece.",
        "Each item in your Stash gives one more kind of action: dash for a boot, assault for a "
        "sword, skirmish for a crossbow, nab for a bag, revel for tea, gift for coins, and serve "
        "for a hammer. Items come back after every third turn.",
        "In Evening, type protect to spend a card for a Skunk beside an acclaim.",
    )

    def board(self, known: State, me: Knaves) -> Iterator[str]:
        yield from _captains(me)
        yield from _stash(me)
        for forest, count in me.lurking.items():
            if forest not in me.posts.values():
                yield f"{counted(count, 'Skunk')} in {forest_name(forest)}."
        yield placed("acclaim", me.sites[ACCLAIM])
        yield from _prisoners(me)
        yield f"Mocking the powerful would score {sum(me.mockery())}."

    def subjects(self, known: State, me: Knaves) -> Iterator[Subject]:
        yield Subject(["captains"], list(_captains(me)))
        yield Subject(["stash"], list(_stash(me)))
        yield Subject(["prisoners"], list(_prisoners(me)))
        yield Subject(["acclaim"], [placed("acclaim", me.sites[ACCLAIM])])
        for name, items in CAPTAINS.items():
            about = f"The {name.capitalize()} brings {item_names(items)}. {ABILITIES[name]}"
            yield Subject([name], [about])

    def advice(self, known: State, me: Knaves, move: Action) -> str:
        if isinstance(move, Attack):
            return advice.spoils(known, me, move).strip()
        return advice.of_move(known, me, move) or ""

    def in_forest(self, me: Knaves, forest: str) -> str:
        here = [str(party)] if (party := me.party_at(forest)).size else []
        if owner := me.prisons.get(forest):
            here.append(f"a Prisoner of the {seat_title(owner)}")
        return listing(here) if here else ""


def _captains(me: Knaves) -> Iterator[str]:
    for captain in me.posts:
        acting = f", acting, with {counted(me.actions_left, 'action')} left"
        card = acting if captain == me.acting else ", and has retired" * (captain in me.retired)
        yield f"The {captain.capitalize()} is {whereabouts(me, captain).replace('-', ' ')}{card}."


def _stash(me: Knaves) -> Iterator[str]:
    yield f"Stash: {item_names(me.stash)}."
    if me.face_down:
        yield f"Face down: {item_names(me.face_down)}."


def _prisoners(me: Knaves) -> Iterator[str]:
    for forest, owner in me.prisons.items():
        yield f"A Prisoner of the {seat_title(owner)} in {forest_name(forest)}."
    if not me.prisons:
        yield "No Prisoners."


ALOUD = KnavesAloud()
