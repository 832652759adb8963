"""The battle panel: the odds beforehand, then what each side rolled, dealt and lost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from engine.effects import Effect
from engine.game import Seat
from engine.root.battle import AMBUSH_HITS, ROLLS, assign_dice, count_hits
from engine.root.battle_cards import ignores_ambush
from engine.root.components import SUIT
from engine.root.effects import Ambushed, Attacked, Removed, Scored, Struck, TurnBegan
from engine.root.factions import pieces
from engine.root.factions.vagabond.actions import Handled
from engine.root.state import Battle, State
from engine.words import counted
from tui.canvas import HEAVY, Canvas
from tui.root import inks
from tui.text import Line, wrapped

WIDTH, _LABEL, _COLUMN = 54, 13, 19

_INKS = {
    "Ambush": "",
    "Die": "bold",
    "Cap": "",
    "Extra": "gold",
    "Deals": "bold",
    "Loses": "red",
    "Scores": "green",
}
"""The rows of a battle's record."""
_BATTLE_POINTS = ("removing pieces", "Infamy", "the Despot", "Brutal Tactics")

_Row: TypeAlias = tuple[str, Line, Line]
"""A label, the attacker's entry and the defender's."""


class Panel(NamedTuple):
    title: str
    clearing: int
    sides: tuple[Seat, Seat]
    rows: list[_Row]
    note: str = ""


def _outcomes(
    known: State, attacker: Seat, defender: Seat, clearing: int
) -> tuple[list[Struck], list[Struck]]:
    """What the attacker deals, and what the defender does, for each of the equally likely rolls."""
    battle = Battle(attacker, defender, clearing)
    us, them = known.players[attacker], known.players[defender]
    dice = [assign_dice(them, roll.faces) for roll in ROLLS]
    return (
        [count_hits(known, battle, us, them, ours) for ours, _ in dice],
        [count_hits(known, battle, them, us, theirs) for _, theirs in dice],
    )


def expectation(known: State, attacker: Seat, defender: Seat, clearing: int) -> str:
    sides = _outcomes(known, attacker, defender, clearing)
    dealt, taken = (sum(result.hits for result in side) / len(side) for side in sides)
    return f"On average you deal {dealt:.1f} hits and take {taken:.1f}. Enter attacks."


def odds(known: State, attacker: Seat, defender: Seat, clearing: int) -> Panel:
    us, them = known.players[attacker], known.players[defender]
    dealt, taken = _outcomes(known, attacker, defender, clearing)
    high, low = ["the higher"], ["the lower"]
    rows: list[_Row] = [
        ("Die", *((low, high) if them.defends_with_high_die else (high, low))),
        ("Cap", _cap(dealt[0]), _cap(taken[0])),
    ]
    for hits in sorted({result.hits for result in (*dealt, *taken)}):
        rows.append((f"Deals {counted(hits, 'hit')}", _chance(dealt, hits), _chance(taken, hits)))
    note = "No ambush can come."
    if them.hand and not ignores_ambush(us):
        note = f"An ambush would deal you {AMBUSH_HITS} hits first."
    return Panel(f"Odds in {clearing}", clearing, (attacker, defender), rows, note)


def _chance(results: Sequence[Struck], hits: int) -> Line:
    share = sum(result.hits == hits for result in results) / len(results)
    if not share:
        return [("   -", "faint")]
    return [f"{share:>4.0%} ", ("■" * round(share * 12), "muted")]


def _cap(struck: Struck) -> Line:
    return [str(struck.cap), ("".join(f" +1 {extra}" for extra in struck.extras), "gold")]


def last_battle(story: Iterable[Effect]) -> list[Effect]:
    """From the latest attack on, in order."""
    effects = []
    for effect in story:
        effects.append(effect)
        if isinstance(effect, Attacked):
            return effects[::-1]
    return []


def record(known: State, effects: Sequence[Effect]) -> Panel:
    """The battle so far, from its effects."""
    attack = effects[0]
    assert isinstance(attack, Attacked)
    sides = attack.seat, attack.defender
    cells: dict[str, dict[Seat, list[str]]] = {it: {seat: [] for seat in sides} for it in _INKS}
    if known.battle and known.battle.dice:
        cells["Die"] = {
            seat: [f"[{die}]"] for seat, die in zip(sides, known.battle.dice, strict=True)
        }
    for effect in effects:
        if isinstance(effect, TurnBegan):
            break
        _enter(cells, effect, attack)

    def entry(label: str, seat: Seat) -> Line:
        said = ", ".join(cells[label][seat])
        return [(said, _INKS[label]) if said else ("-", "faint")]

    shown = [
        it for it in cells if it not in ("Ambush", "Extra", "Scores") or any(cells[it].values())
    ]
    rows = [(label, entry(label, sides[0]), entry(label, sides[1])) for label in shown]
    return Panel(f"Battle in {attack.clearing}", attack.clearing, sides, rows)


def _enter(cells: dict[str, dict[Seat, list[str]]], effect: Effect, attack: Attacked) -> None:
    match effect:
        case Ambushed(seat, card, foils):
            cells["Ambush"][seat].append(f"{'foils with' if foils else 'plays'} {SUIT[card]}")
        case Struck(seat, die, cap, ignored, extras, hits):
            cells["Die"][seat] = [f"[{die}]" + " ignored" * ignored]
            cells["Cap"][seat] = [str(cap)]
            cells["Extra"][seat] = [f"+1 {extra}" for extra in extras]
            cells["Deals"][seat] = [counted(hits, "hit")]
        case Removed(seat, piece, attack.clearing, count, "lost"):
            # An ally's warriors fight for the attacker.
            side = seat if seat == attack.defender else attack.seat
            cells["Loses"][side].append(pieces(count, piece))
        case Handled(seat, "damaged", tiles) if seat in cells["Loses"]:
            cells["Loses"][seat] += [tile.partition("-")[0] for tile in tiles]
        case Scored(seat, points, cause) if cause in _BATTLE_POINTS and seat in cells["Scores"]:
            cells["Scores"][seat].append(f"+{points}")


def draw_panel(canvas: Canvas, panel: Panel, *, low: bool) -> None:
    """At the top or the foot of the map, whichever leaves the clearing in view."""
    rows = [
        (label, wrapped(left, _COLUMN - 1), wrapped(right, _COLUMN))
        for label, left, right in panel.rows
    ]
    height = 3 + sum(max(len(left), len(right)) for _, left, right in rows) + bool(panel.note)
    box = canvas.area(
        (canvas.width - WIDTH) // 2, max(0, canvas.height - height) * low, WIDTH, height
    )
    inside = box.frame("red", HEAVY).area(1, 0)
    box.put(2, 0, (f" {panel.title} ", "bold"))
    inside.put(_LABEL, 0, inks.name(panel.sides[0], "bold"), (" attacks", "muted"))
    inside.put(_LABEL + _COLUMN, 0, inks.name(panel.sides[1], "bold"), (" defends", "muted"))
    y = 1
    for label, left, right in rows:
        inside.put(0, y, (label, "muted"))
        y = max(
            inside.area(_LABEL, 0).lines(y, left), inside.area(_LABEL + _COLUMN, 0).lines(y, right)
        )
    inside.put(0, y, (panel.note, "muted"))
