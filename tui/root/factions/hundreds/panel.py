"""The warlord, his mood, the Hoard and their phases."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.hundreds.board import (
    MOB,
    STRONGHOLD,
    TRACK_SIZE,
    TRACKS,
    WARLORD,
    Hundreds,
)
from engine.root.factions.hundreds.daylight import DaylightStep
from engine.root.factions.hundreds.hoard import ContemptForTrade
from engine.root.factions.hundreds.moods import mood_of
from engine.root.factions.hundreds.turn import (
    ChooseMood,
    Oppress,
    Recruit,
    evening_draws,
    oppressed,
    oppression_points,
)
from engine.root.factions.hundreds.warlord import Anoint
from engine.root.model.regions import size
from engine.root.model.state import State
from engine.words import counted
from tui.root.faction_look import Checklist, FactionLook, PieceLook, is_pending, may_craft
from tui.root.factions.hundreds.moods import MOOD_WORDS
from tui.root.styles import grouped, label, track
from tui.widgets.text import Part, first_fit, line


class HundredsLook(FactionLook):
    colour, letter = "$ember", "H"
    figure = WARLORD
    pieces = {
        STRONGHOLD: PieceLook("stronghold", "hold", "h"),
        MOB: PieceLook("¡ mob", "¡mob", "¡"),
        WARLORD: PieceLook("♚ warlord", "♚", "♚"),
    }

    def board(self, known: State, me: Hundreds, width: int) -> Iterator[Part]:
        yield _warlord(known, me, width)
        if me.mood:
            yield MOOD_WORDS[me.mood].gist.capitalize(), "$muted"
        for name in TRACKS:
            items = me.on_track(name)
            value = line(f"{name.capitalize()} ", (f"{me.value(name)} ", "bold"))
            gauge = track(min(len(items), TRACK_SIZE), TRACK_SIZE, me.seat)
            yield line(value, gauge, f" {grouped(items)}".rstrip())
        holds, mobs = (
            track(len(me.sites[it]), me.stocks[it].count, me.seat) for it in (STRONGHOLD, MOB)
        )
        names = ("Strongholds", "Mobs"), ("Holds", "Mobs"), ("h", "¡")
        yield first_fit(width, *(line(label(a), holds, " ", label(b), mobs) for a, b in names))
        supply = line(label("Supply"), f"{me.supply}  ")
        yield line(supply, _oppression(known, me, width - supply.cell_length))

    def checklist(self, known: State, me: Hundreds, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist(["Raze, spread", "Recruit, anoint", "Mood"], _birdsong_step(known))
        if known.phase == "daylight":
            return _daylight(known, me)
        steps = ["Incite", "Oppress", f"Draw {evening_draws(known, me)}, keep 5"]
        return Checklist(steps, 0 if is_pending(known, Oppress) else 2)

    def status(self, known: State, me: Hundreds, width: int) -> Iterator[Part]:
        yield _warlord(known, me, width)
        if known.phase == "birdsong" and me.hoard:
            yield line(label("Hoard"), grouped(me.hoard))
        yield _oppression(known, me, width)


def _warlord(known: State, me: Hundreds, width: int) -> Content:
    absent = "to come" if known.phase == "setup" else "fallen"
    where = f"in {me.warlord}" if me.warlord else absent
    mood = f" {me.mood.capitalize()}" if me.mood else "", "bold"
    return first_fit(width, *(line(label(it), where, mood) for it in ("Warlord", "♚")))


def _oppression(known: State, me: Hundreds, width: int) -> Content:
    count, points = size(oppressed(known, me)), f"+{oppression_points(known, me)}"
    forms = (
        line(label("Oppress"), it) for it in (f"{counted(count, 'clearing')} {points}", points)
    )
    return first_fit(width, *forms)


def _birdsong_step(known: State) -> int:
    if is_pending(known, Recruit):
        return 0
    return 1 if is_pending(known, Anoint) else 2 if is_pending(known, ChooseMood) else 3


def _daylight(known: State, me: Hundreds) -> Checklist:
    steps = [f"Command: {me.commands_left()} left", f"Advance: {me.advances_left()} left"]
    if mood_of(me).advances_first:
        steps.reverse()
    is_first = any(isinstance(it, DaylightStep) and it.is_first for it in known.stack)
    is_crafting = may_craft(known) or is_pending(known, ContemptForTrade)
    return Checklist(["Craft", *steps], 0 if is_crafting else 1 if is_first else 2)


LOOKS = {"hundreds": HundredsLook()}
