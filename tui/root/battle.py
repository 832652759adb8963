"""The battle panel: the odds beforehand, then what each side rolled, dealt and lost."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace
from textual.content import Content

from engine.effects import Effect
from engine.game import Seat
from engine.root.model.battle import Battle
from engine.root.model.cards import AMBUSHES, HIDDEN
from engine.root.model.effects import (
    AMBUSHED,
    FOILED,
    LOST,
    Attacked,
    Deed,
    Pieces,
    Scored,
    Struck,
    Transfer,
    TurnBegan,
)
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.rules.battle import AMBUSH_HITS, can_be_ambushed
from engine.root.rules.disguises import usable
from engine.root.rules.forecast import battle_outcomes
from engine.root.rules.hits import defends_with_high_die, exchange, helpers, hired_by
from engine.words import counted, seat_title
from tui.root import styles
from tui.root.factions import look_of
from tui.widgets.text import Panel, Part, first_fit, hanging, joined, line

_LABEL = 6


class Report(NamedTuple):
    title: str
    clearing: int
    sides: tuple[Seat, Seat]
    """The attacker, then the defender."""
    table: Sequence[tuple[str, Sequence[Part]]]
    """Rows of a label and a cell for each side."""
    remarks: Sequence[Content]


class BattlePanel(Panel):
    """It stands in the side panel, so it never covers a clearing."""

    def report(self, report: Report | None, width: int) -> int:
        """Returns the rows that it takes."""
        rows = [] if report is None else list(_rows(report, width))
        self.fit(rows)
        return len(rows)


def _rows(report: Report, width: int) -> Iterator[Content]:
    column = min(10, (width - _LABEL) // 2)

    def row(label: str, cells: Iterable[Part]) -> Content:
        aligned = (it.pad_left(column - it.cell_length) for it in map(line, cells))
        return line((label.ljust(_LABEL), "$muted"), *aligned)

    yield line((f" {report.title} ".ljust(width), "bold reverse $red"))
    yield row(
        "", (first_fit(column - 1, styles.name(it), styles.initial(it)) for it in report.sides)
    )
    yield from (row(label, cells) for label, cells in report.table)
    yield from (part for remark in report.remarks for part in hanging(remark, width))


def odds(known: State, battle: Battle, before: State | None = None) -> Report:
    """Each side's chance of dealing each number of hits, leaving out ambushes and crafted cards.

    For a battle that is only foreseen, `before` is the position as the player now knows it.
    """
    us, them = known.players[battle.attacker], known.players[battle.defender]
    sides = battle_outcomes(known, battle)
    table: list[tuple[str, Sequence[Part]]] = [
        ("die", ("low", "high") if defends_with_high_die(known, them) else ("high", "low")),
        ("cap", [str(side[0].cap) for side in sides]),
    ]
    for hits in sorted({result.hits for side in sides for result in side}):
        table.append((counted(hits, "hit"), [_chance(side, hits) for side in sides]))
    remarks = [line(styles.initial(it.seat), " ", _extras(it)) for it, *_ in sides if it.extras]
    if (hired := hired_by(known, us, them.seat)) and (count := hired.warriors[battle.clearing]):
        force = styles.initial(hired.seat, count)
        remarks.append(line(styles.initial(us.seat), " cap counts hired ", force))
    for helper in helpers(known, battle):
        force = styles.initial(helper.seat, helper.warriors[battle.clearing])
        remarks.append(line(styles.initial(them.seat), " cap counts ", force))
    if before:
        remarks.append(line(_ambush_note(before, battle)))
    title = f"{'Odds' if before else 'Battle'} in {battle.clearing}"
    return Report(title, battle.clearing, (us.seat, them.seat), table, remarks)


def hired_in(known: State, clearing: int) -> Player | None:
    """Whose warriors there serve the player whose turn it is."""
    hired = hired_by(known, known.players[known.current])
    return hired if hired and hired.warriors[clearing] else None


def _ambush_note(known: State, battle: Battle) -> Part:
    """An open hand leaves no doubt."""
    defender = known.players[battle.defender]
    if any(rule.ambushes(known, battle) for rule in known.rules.ambushes):
        return "A crafted card of theirs can ambush", "$red"
    if can_be_ambushed(known, battle):
        if HIDDEN in defender.hand:
            return f"An ambush would deal {AMBUSH_HITS} hits first", "$muted"
        if not AMBUSHES.isdisjoint(usable(known, defender, known.suits[battle.clearing])):
            return f"They hold an ambush: {AMBUSH_HITS} hits first", "$red"
    return "No ambush can come", "$muted"


def _chance(results: Sequence[Struck], hits: int) -> Part:
    share = sum(result.hits == hits for result in results) / len(results)
    return (f"{share:.0%}", "bold" * (share > 0.4)) if share else styles.NONE


def _extras(struck: Struck) -> Part:
    return ", ".join(f"+1 {extra}" for extra in struck.extras), "$gold"


def record(known: State, story: Iterable[Effect]) -> Report | None:
    """The latest battle in a story, as far as it has gone."""
    later: list[Effect] = []
    for effect in story:
        if isinstance(effect, Attacked):
            same_turn = takewhile(lambda it: not isinstance(it, TurnBegan), reversed(later))
            return _record(known, effect, list(same_turn))
        later.append(effect)
    return None


def _record(known: State, attack: Attacked, effects: Sequence[Effect]) -> Report:
    hits = [it for it in effects if isinstance(it, Struck)]
    if (battle := known.battle) and not hits:
        if battle.dice:
            hits += exchange(known, battle, battle.dice)
        elif not _ambushes(effects):
            return odds(known, battle)
    sides = attack.seat, attack.defender
    struck = [next((it for it in reversed(hits) if it.seat == seat), None) for seat in sides]
    table = [
        ("die", [(f"[{it.die}]", "bold") if it else styles.NONE for it in struck]),
        ("cap", [(str(it.cap), "") if it else styles.NONE for it in struck]),
        ("hits", [(str(it.hits), "bold") if it else styles.NONE for it in struck]),
    ]
    remarks = [
        line(styles.initial(seat), " ", said)
        for seat, own in list(zip(sides, struck, strict=True))[::-1]  # an ambush before its foil
        if (said := joined(", ", _remarks(effects, attack, seat, own)))
    ]
    return Report(f"Battle in {attack.clearing}", attack.clearing, sides, table, remarks)


def _remarks(
    effects: Sequence[Effect], attack: Attacked, seat: Seat, struck: Struck | None
) -> Iterator[Part]:
    for ambush in _ambushes(effects):
        if ambush.seat == seat:
            yield "foils the ambush" if ambush.cause == FOILED else "ambushes"
    if struck and struck.ignored:
        yield "die ignored"
    if struck and struck.extras:
        yield _extras(struck)
    for name in struck.cuts if struck else ():
        yield f"-1 {name}", "$gold"
    if lost := ", ".join(_losses(effects, attack, seat)):
        yield f"loses {lost}", "$red"
    left = (it for it in effects if isinstance(it, Transfer) and it.source == attack.clearing)
    owners = (seat, *attack.helpers * (seat == attack.defender))
    for carried_off in (it for it in left if it.loser() in owners and it.cause != LOST):
        yield carried_off.brief(), "$red"
    scored = (it for it in effects if isinstance(it, Scored) and it.is_in_battle)
    if points := sum(it.points for it in scored if it.seat == seat):
        yield f"scores {points}", "$green"


def _ambushes(effects: Sequence[Effect]) -> list[Transfer]:
    return [it for it in effects if isinstance(it, Transfer) and it.cause in (AMBUSHED, FOILED)]


def _losses(effects: Sequence[Effect], attack: Attacked, side: Seat) -> Iterator[str]:
    counts = Counter[Pieces]()
    damaged: list[str] = []
    for effect in effects:
        match effect:
            case Transfer(seat, Pieces() as lost, attack.clearing, cause=cause) if cause == LOST:
                # Allies and mercenaries fight for the attacker.
                is_defending = seat == attack.defender or seat in attack.helpers
                if side == (attack.defender if is_defending else attack.seat):
                    counts[lost.counted(1)] += lost.count
            case Deed(seat) if seat == side:
                damaged += look_of(seat).items_damaged(effect)
    for one, count in counts.items():
        name = one.piece if one.owner == side else f"{seat_title(one.owner)} {one.piece}"
        yield str(replace(one, piece=name, count=count))
    if damaged:
        yield styles.grouped(damaged)
