"""Each faction's board, and the checklist of its phases."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from engine.root.actions import Craft
from engine.root.components import CARDS, HIDDEN, SUIT
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond import pack, turn
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.factions.vagabond.relations import HOSTILE, STANDINGS
from engine.root.frames import Frame
from engine.root.hands import HandLimit
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.root import inks
from tui.root.decree import at_risk
from tui.text import Line, Span, joined, wrapped


class Checklist(NamedTuple):
    steps: list[Line]
    current: int


class Display:
    """How one faction is shown."""

    def board(self, known: State, me: Any, width: int) -> Iterator[Line]:
        raise NotImplementedError

    def checklist(self, known: State, me: Any, width: int) -> Checklist:
        """The steps of the phase that the faction is in."""
        raise NotImplementedError

    def status(self, known: State, me: Any, width: int) -> Iterator[Line]:
        """What its player needs beside the menu while the board is out of view."""
        return iter(())


def _label(text: str) -> Span:
    return (f"{text} ", "muted")


def _track(on_map: int, size: int, me: Player) -> list[Span]:
    return [("■" * on_map, inks.FACTION[me.seat]), ("·" * (size - on_map), "muted")]


def _listed(*steps: str, current: int = 0) -> Checklist:
    return Checklist([[step] for step in steps], current)


def _pending(known: State, *kinds: type[Frame]) -> bool:
    return any(isinstance(frame, kinds) for frame in known.stack)


def _may_craft(known: State) -> bool:
    """Only the seat that is asked can tell."""
    return any(isinstance(move, Craft) for move in known.options)


def _drawing(me: Player) -> str:
    return f"Draw {me.draws()}, keep 5"


class MarquiseDisplay(Display):
    def board(self, known: State, me: Marquise, width: int) -> Iterator[Line]:
        for building, points in marquise.POINTS.items():
            built = len(me.sites[building])
            terms = f" {me.cost(building)} wood +{points[built]}" if me.left(building) else ""
            yield [f"{building.capitalize():<10}", *_track(built, len(points), me), terms]
        yield [_label("Supply"), f"{counted(me.supply, 'warrior')}, {me.left('wood')} wood"]
        keep = f"in {me.sites['keep'][0]}" if me.sites["keep"] else "lost" if me.home else "to come"
        yield [_label("Keep"), f"{keep}  ", _label("Draws"), str(me.draws())]

    def checklist(self, known: State, me: Marquise, width: int) -> Checklist:
        if known.phase == "birdsong":
            return _listed("Wood at sawmills")
        if known.phase == "daylight":
            return _listed("Craft", f"Act: {me.actions_left} left", current=not _may_craft(known))
        return _listed(_drawing(me))

    def status(self, known: State, me: Marquise, width: int) -> Iterator[Line]:
        yield [_label("Wood"), f"{len(me.sites['wood'])}  ", _label("Supply"), str(me.supply)]


def _open_column(known: State, me: Eyrie) -> int:
    """Its index: past the last once the Decree is carried out, and -1 outside Daylight."""
    if me.column:
        return COLUMNS.index(me.column)
    return len(COLUMNS) if (known.current, known.phase) == (me.seat, "daylight") else -1


class EyrieDisplay(Display):
    def board(self, known: State, me: Eyrie, width: int) -> Iterator[Line]:
        roosts = len(me.sites["roost"])
        yield ["Roosts ", *_track(roosts, 7, me), f" +{eyrie.POINTS[roosts]}, draw {me.draws()}"]
        leader = (me.leader or "no leader").capitalize()
        yield [(f"{leader}  ", "bold"), _label("Supply"), str(me.supply)]
        now = _open_column(known, me)
        rows = list(self._decree(known, me, width - 2))
        for index, line in enumerate(rows):
            yield [_tick(index, now), *line]
        risky = any(inks.FLAG in line for line in rows)
        yield [_label("Turmoil"), str(-me.birds()), ("  ! at risk" * risky, "red")]

    def checklist(self, known: State, me: Eyrie, width: int) -> Checklist:
        if known.phase == "birdsong":
            adding = _pending(known, eyrie.AddFirst, eyrie.AddSecond)
            step = 0 if _pending(known, eyrie.EmergencyOrders) else 1 if adding else 2
            return _listed("Draw if no cards", "Add 1 or 2 cards", "A roost if none", current=step)
        if known.phase == "evening":
            scored = not _pending(known, eyrie.ScoreRoosts)
            return _listed("Score roosts", _drawing(me), current=scored)
        if me.leader is None:
            return _listed("Lose bird points", "Lose the Decree", "A new leader", current=2)
        step = 1 + _open_column(known, me)
        steps = [["Craft"], *self._decree(known, me, width - 2)]
        return Checklist(steps, 0 if _may_craft(known) else step)

    def status(self, known: State, me: Eyrie, width: int) -> Iterator[Line]:
        if known.phase != "daylight":
            yield from self._decree(known, me, width)

    def _decree(self, known: State, me: Eyrie, width: int) -> Iterator[Line]:
        for index, column in enumerate(COLUMNS):
            whole = me.suits_in(column)
            left = me.unresolved if column == me.column else whole
            risky = () if index < _open_column(known, me) else at_risk(known, me, column, left)
            done = f" {len(whole) - len(left)}✓" * (left != whole)
            cards = inks.tally(left, width - 8 - len(done), risky) or [inks.NONE]
            yield [f"{column.capitalize():<8}", *cards, (done, "muted")]


class AllianceDisplay(Display):
    def board(self, known: State, me: Alliance, width: int) -> Iterator[Line]:
        placed = len(me.sites["sympathy"])
        yield ["Sympathy ", *_track(placed, len(alliance.COST), me)]
        if me.left("sympathy"):
            terms = f"{counted(alliance.COST[placed], 'supporter')}, +{alliance.POINTS[placed]}"
            yield [_label("Next"), terms]
        yield from self.status(known, me, width)
        bases = [[inks.suit_name(known.suits[base])] for base in me.sites["base"]]
        yield [_label("Bases"), *(joined(" ", bases) or ["none"])]
        yield [_label("Draws"), str(me.draws())]

    def checklist(self, known: State, me: Alliance, width: int) -> Checklist:
        if known.phase == "birdsong":
            return _listed("Revolt", "Spread sympathy", current=me.has_spread)
        if known.phase == "daylight":
            return _listed("Play cards")
        left = max(0, me.officers - me.operations)
        done = not _pending(known, alliance.Operations)
        return _listed(f"Operations: {left} left", _drawing(me), current=done)

    def status(self, known: State, me: Alliance, width: int) -> Iterator[Line]:
        if HIDDEN in me.supporters or not me.supporters:
            yield [_label("Supporters"), str(len(me.supporters))]
        else:
            suits = inks.tally((SUIT[card] for card in me.supporters), width - 11)
            yield [_label("Supporters"), *suits]
        yield [_label("Officers"), f"{me.officers}  ", _label("Supply"), str(me.supply)]


class VagabondDisplay(Display):
    def board(self, known: State, me: Vagabond, width: int) -> Iterator[Line]:
        load = f"{len(pack.off_track(me.pack))}/{pack.item_limit(me.pack)}"
        character = (me.character or "no character").capitalize()
        refresh = [_label("  Refresh"), str(me.refreshes())]
        yield [(f"{character} ", "bold"), _label(" Load"), load, *refresh]
        yield from self.status(known, me, width)
        for quest in (QUESTS[name] for name in me.quests):
            terms = f" {inks.grouped(quest.items)} +{completed_in(me, quest.suit) + 1}"
            yield [_label("Quest"), inks.suit_name(quest.suit), terms]
        standings = ((it.seat, me.standing(it.seat)) for it in known.others(me))
        yield joined(" ", ([inks.initial(seat), " ", _standing(it)] for seat, it in standings))

    def checklist(self, known: State, me: Vagabond, width: int) -> Checklist:
        if known.phase == "birdsong":
            refreshed = not _pending(known, turn.Wake, pack.RefreshTiles)
            return _listed(f"Refresh {me.refreshes()}", "Slip", current=refreshed)
        if known.phase == "daylight":
            return _listed("Spend items")
        step = 0 if _pending(known, turn.Rest) else 1 if _pending(known, HandLimit) else 2
        return _listed("Rest in a forest", _drawing(me), "Check your load", current=step)

    def status(self, known: State, me: Vagabond, width: int) -> Iterator[Line]:
        piles: dict[str, list[str]] = {"Ready": [], "Spent": [], "Damaged": []}
        for tile in me.pack:
            pile = "Spent" if tile in pack.REFRESHED else "Ready"
            pile = "Damaged" if tile in pack.REPAIRED else pile
            spent_too = "*" * (pile == "Damaged" and tile in pack.REFRESHED)
            piles[pile].append(pack.kind(tile) + spent_too)
        for pile, items in piles.items():
            if items:
                yield [_label(pile), (inks.grouped(items), "red" * (pile == "Damaged"))]


def _standing(standing: int) -> Span:
    name = STANDINGS[standing].replace("indifferent", "indiff.")
    return (name, "red" if standing == HOSTILE else "")


def _tick(index: int, current: int) -> Span:
    return ("✓ ", "green") if index < current else ("▸ ", "bold") if index == current else "  "


_DISPLAYS: dict[type[Player], Display] = {
    Marquise: MarquiseDisplay(),
    Eyrie: EyrieDisplay(),
    Alliance: AllianceDisplay(),
    Vagabond: VagabondDisplay(),
}


def _fitted(lines: Iterator[Line], width: int) -> list[Line]:
    return [row for line in lines for row in wrapped(line, width, 1)]


def _holdings(known: State, me: Player, width: int) -> Iterator[Line]:
    """What any faction may have."""
    if me.dominance and me.can_dominate:
        yield [("Dominance ", "gold bold"), SUIT[me.dominance]]
    elif me.partner:
        yield [("Coalition ", "gold bold"), f"with the {me.partner.capitalize()}"]
    if me.crafted:
        yield [_label("Crafted"), ", ".join(CARDS[card].name for card in me.crafted)]
    if me.items:
        yield [_label("Items"), inks.grouped(me.items)]
    if me.hand and not any(HIDDEN in player.hand for player in known.players.values()):
        yield [_label("Hand"), *inks.tally((SUIT[card] for card in me.hand), width - 5)]


def board_rows(known: State, me: Player, width: int) -> list[Line]:
    own = _DISPLAYS[type(me)].board(known, me, width)
    return _fitted(chain(own, _holdings(known, me, width)), width)


def status_rows(known: State, me: Player, width: int) -> list[Line]:
    return _fitted(_DISPLAYS[type(me)].status(known, me, width), width)


def checklist_rows(known: State, width: int) -> list[Line]:
    if known.phase == "setup" or known.outcome:
        return []
    me = known.players[known.current]
    steps, current = _DISPLAYS[type(me)].checklist(known, me, width)
    return [[_tick(index, current), *step] for index, step in enumerate(steps)]
