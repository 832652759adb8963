"""The Hundreds' board in sentences."""

from collections.abc import Iterator

from engine.root.factions.hundreds.board import MOB, STRONGHOLD, TRACKS, Hundreds
from engine.root.factions.hundreds.moods import MOODS, open_moods
from engine.root.factions.hundreds.moves import Raze
from engine.root.factions.hundreds.turn import oppressed, oppression_points
from engine.root.model.actions import Action
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.words import counted, listing
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, item_names, placed
from tui.root.factions.hundreds.advice import of_move
from tui.root.factions.hundreds.moods import MOOD_WORDS


class HundredsAloud(FactionAloud):
    how_to_play = (
        "The Hundreds score each Evening for clearings that they rule and share with no enemy.",
        "In Birdsong, mobs destroy the buildings and tokens beside them, and spread. You recruit, "
        "and then type mood to choose a new power for your warlord.",
        "In Daylight, craft first. Each command is a move, a battle or a build. Type lead in "
        "place of move to take the warlord along.",
        "Type done to go on to the advances. In each, you lead the warlord and may battle there.",
        "Items in your Hoard give you more commands and advances, but each rules out a mood.",
        "In Evening, type incite to spend a card on a mob.",
    )

    def board(self, known: State, me: Hundreds) -> Iterator[str]:
        yield from _warlord(me)
        yield from _hoard(me)
        yield placed("strongholds", me.sites[STRONGHOLD])
        yield placed("mobs", me.sites[MOB])
        if sites := clearings(oppressed(known, me)):
            points = counted(oppression_points(known, me), "point")
            yield f"Oppressing clearing{'s' * bool(sites[1:])} {listing(sites)}, for {points}."

    def subjects(self, known: State, me: Hundreds) -> Iterator[Subject]:
        yield Subject(["warlord"], list(_warlord(me)))
        yield Subject(["hoard"], list(_hoard(me)))
        choices = listing(map(str.capitalize, open_moods(me)), "or") if me.mood else "Stubborn"
        yield Subject(["moods"], [f"The next mood can be {choices}."])
        for name, mood in MOODS.items():
            barred = [f"The {mood.item} in the Hoard would rule it out."] * bool(mood.item)
            yield Subject([name], [f"{name.capitalize()}: {MOOD_WORDS[name].does}", *barred])

    def advice(self, known: State, me: Hundreds, move: Action) -> str:
        """What a raze removes is foreseen, and so needs no advice."""
        return "" if isinstance(move, Raze) else of_move(known, me, move) or ""


def _warlord(me: Hundreds) -> Iterator[str]:
    yield f"The warlord is {f'in {me.warlord}' if me.warlord else 'off the map'}."
    if me.mood:
        yield f"His mood is {me.mood.capitalize()}."


def _hoard(me: Hundreds) -> Iterator[str]:
    for track in TRACKS:
        items = f", with {item_names(me.on_track(track))}" * bool(me.on_track(track))
        yield f"{track.capitalize()} {me.value(track)}{items}."


ALOUD = HundredsAloud()
