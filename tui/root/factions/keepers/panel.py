"""The Keepers' Retinue, relics, waystations and phases."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from engine.root.factions.keepers.birdsong import Camp
from engine.root.factions.keepers.board import DUTIES, RETAINER, RETINUE_LIMIT, Keepers, suit_of
from engine.root.factions.keepers.evening import GatherRetinue, LiveOffTheLand
from engine.root.factions.keepers.pieces import (
    FACE_UP,
    SIDES,
    VALUES,
    Relic,
    relic_title,
    type_of,
    value_of,
)
from engine.root.model.cards import BIRD
from engine.root.model.state import State
from tui.root.faction_look import (
    CardEntry,
    Checklist,
    FactionLook,
    ForestPiece,
    card_entries,
    drawing,
    is_pending,
    may_craft,
    tick,
)
from tui.root.factions.keepers.signs import (
    COLOUR,
    SIGNS,
    WAYSTATION,
    relic_look,
    waystation_look,
)
from tui.root.styles import NONE, label, suit_name, tally
from tui.widgets.text import Part, first_fit, joined, line

_RETAINER = "A bird that starts in the Retinue. If it is lost, it leaves the game."


class KeepersLook(FactionLook):
    colour, letter = COLOUR, "K"
    pieces = {
        **{piece: waystation_look(face) for piece, (face, _) in SIDES.items()},
        **{relic: relic_look(relic) for relic in FACE_UP},
    }
    legend = {WAYSTATION: "waystation", **{sign: kind for kind, sign in SIGNS.items()}}

    def board(self, known: State, me: Keepers, width: int) -> Iterator[Part]:
        for index, column in enumerate(_retinue(me, width - 2)):
            yield line(tick(index, _open_column(me)), column)
        cards = line(label("Retinue"), f"{me.retinue_size()}/{RETINUE_LIMIT}")
        supplies = (line(cards, label(it), str(me.supply)) for it in ("  Supply", " Sup."))
        yield first_fit(width, *supplies)
        yield _waystations(me)
        yield from _relics(me, width)

    def checklist(self, known: State, me: Keepers, width: int) -> Checklist:
        if known.phase == "birdsong":
            step = next((it.step for it in known.stack if isinstance(it, Camp)), 0)
            return Checklist(["Encamp", "Decamp", "Recruit"], step)
        if known.phase == "daylight":
            step = 0 if may_craft(known) else 1 + _open_column(me)
            return Checklist(["Craft", *_retinue(me, width - 2)], step)
        step = 0 if is_pending(known, LiveOffTheLand) else 2 - is_pending(known, GatherRetinue)
        return Checklist(["Live off the land", "Gather the Retinue", drawing(me)], step)

    def status(self, known: State, me: Keepers, width: int) -> Iterator[Part]:
        if known.phase != "daylight":
            yield from _retinue(me, width)
        yield from _relics(me, width)

    def card_entries(self, known: State, me: Keepers) -> Iterator[CardEntry]:
        for (duty, title), cards in zip(DUTIES.items(), me.retinue, strict=True):
            pile = f"Retinue: {title}"
            for _ in range(me.column(duty).count(RETAINER)):
                yield CardEntry(pile, line(suit_name(BIRD), " Faithful Retainer"), [_RETAINER])
            yield from card_entries(pile, cards)

    def forest_pieces(self, me: Keepers, forest: str) -> list[ForestPiece]:
        return [ForestPiece(relic_title(it), relic_look(it)) for it in me.in_forest(forest)]


def _open_column(me: Keepers) -> int:
    """Its index, or -1 if there is none."""
    return list(DUTIES).index(me.duty) if me.duty else -1


def _retinue(me: Keepers, width: int) -> Iterator[Content]:
    """In the open column, the cards that have acted are only counted."""
    for duty in DUTIES:
        whole = me.column(duty)
        left = me.unused if duty == me.duty else whole
        done = line((f"{len(whole) - len(left)}✓" * (left != whole), "$muted"))
        cards = tally(map(suit_of, left), width - 8 - len(" 1✓") * bool(done))
        yield line(f"{duty.capitalize():<8}", joined(" ", filter(None, (cards, done))) or NONE)


def _waystations(me: Keepers) -> Content:
    placed = [(SIGNS[face], site) for it, (face, _) in SIDES.items() for site in me.sites[it]]
    sites = joined(" ", (line(str(site), (sign, COLOUR)) for sign, site in placed)) or NONE
    return line(label("Waystations"), sites)


def _relics(me: Keepers, width: int) -> Iterator[Content]:
    """The values of each type that are recovered, and then those that are still face down."""
    for names, relics, blank in (
        (("Recovered", "Scored"), me.recovered, "·"),
        (("Face down", "Unseen"), me.unseen, ""),
    ):
        values = [_values(kind, relics, blank) for kind in SIGNS]
        forms = (line(label(name), joined(gap, values)) for gap in (" ", "") for name in names)
        yield first_fit(width, *forms)


def _values(kind: str, relics: Iterable[Relic], blank: str) -> Content:
    values = "".join(str(value_of(it)) for it in relics if type_of(it) == kind)
    rest = blank * (len(VALUES) - len(values)) or "-" * (not values)
    return line((SIGNS[kind], COLOUR), values, (rest, "$muted"))


LOOKS = {"keepers": KeepersLook()}
