"""The Duchy's Burrow, tracks, ministers and phases."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.duchy.assembly import Assembly
from engine.root.factions.duchy.board import MINISTERS, RANKS, Duchy, Rank
from engine.root.factions.duchy.parliament import Parliament
from engine.root.factions.duchy.turn import EveningCraft, ReturnRevealed
from engine.root.model.cards import SUIT
from engine.root.model.state import State
from engine.words import listing
from tui.root.faction_look import (
    CardEntry,
    Checklist,
    FactionLook,
    PieceLook,
    card_entries,
    drawing,
    is_pending,
)
from tui.root.styles import NONE, label, tally, track
from tui.widgets.text import Part, first_fit, joined, line

_TUNNEL = "∩"
_SHORT = ("sq", "nob", "lord")
"""The ranks, for a narrow panel."""


class DuchyLook(FactionLook):
    colour, letter = "$sand", "D"
    pieces = {
        "citadel": PieceLook("citadel", "cit", "c"),
        "market": PieceLook("market", "mkt", "m"),
        "tunnel": PieceLook(f"{_TUNNEL} tunnel", _TUNNEL, _TUNNEL),
    }

    def board(self, known: State, me: Duchy, width: int) -> Iterator[Part]:
        gains = {"citadel": f"recruit {me.recruits()}", "market": f"draw {me.draws()}"}
        for building, gain in gains.items():
            built = track(len(me.sites[building]), me.stocks[building].count, me.seat)
            yield line(f"{building.capitalize():<8}", built, f" {gain}")
        yield line(label("Burrow"), str(me.burrow), label("  Supply"), str(me.supply))
        for rank in RANKS:
            yield _bench(me, rank, width)
        yield _crowns(me, width)
        yield from _revealed(me, width)

    def annex_notes(self, me: Duchy) -> Iterator[Part]:
        if tunnels := [str(it) for it in me.sites["tunnel"]]:
            yield line((_TUNNEL, self.colour), f" {', '.join(tunnels)}")
            yield line((_TUNNEL, self.colour), ",".join(tunnels))

    def about_annex(self, me: Duchy) -> Iterator[Part]:
        tunnels = me.sites["tunnel"]
        yield f"Tunnels to {listing(tunnels)}" if tunnels else "No tunnel leads out"
        yield f"Birdsong adds {me.recruits()}", "$muted"

    def checklist(self, known: State, me: Duchy, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist([f"{me.recruits()} to the Burrow"], 1)
        if known.phase == "daylight":
            step = 0 if is_pending(known, Assembly) else 2 - is_pending(known, Parliament)
            left = f": {me.actions_left} left" * (step == 0)
            return Checklist([f"Assembly{left}", "Parliament", "Sway"], step)
        step = 0 if is_pending(known, ReturnRevealed) else 2 - is_pending(known, EveningCraft)
        return Checklist(["Take back cards", "Craft", drawing(me)], step)

    def status(self, known: State, me: Duchy, width: int) -> Iterator[Part]:
        """Where there are pieces is what a Sway depends on."""
        yield line(label("Sway in"), tally(me.suits_held(known), width - 8) or NONE)
        yield _crowns(me, width)
        yield from _revealed(me, width)

    def card_entries(self, known: State, me: Duchy) -> Iterator[CardEntry]:
        return card_entries("Revealed", me.revealed)


def _bench(me: Duchy, rank: Rank, width: int) -> Content:
    """The swayed ministers of one rank, with those who have acted dimmed."""
    swayed = [it for it in me.ministers if MINISTERS[it] == rank]

    def names(letters: int | None) -> Content:
        each = ((it[:letters].capitalize(), "$muted" * (it in me.acted)) for it in swayed)
        return joined(" ", each) or line(NONE)

    lead = label(f"{rank.name.capitalize()}s")
    return first_fit(width, line(lead, names(None)), names(None), names(3))


def _crowns(me: Duchy, width: int) -> Content:
    """The unused ones, from squire to lord."""
    named = " ".join(f"{me.crowns(rank)} {rank.name}" for rank in RANKS)
    short = " ".join(f"{name}{me.crowns(rank)}" for rank, name in zip(RANKS, _SHORT, strict=True))
    bare = "/".join(str(me.crowns(rank)) for rank in RANKS)
    return first_fit(width, *(line(label("Crowns"), it) for it in (named, short, bare)))


def _revealed(me: Duchy, width: int) -> Iterator[Part]:
    if me.revealed:
        yield line(label("Revealed"), tally((SUIT[it] for it in me.revealed), width - 9))


LOOKS = {"duchy": DuchyLook()}
