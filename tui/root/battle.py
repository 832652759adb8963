"""The battle panel: the odds beforehand, then what each side rolled, dealt and lost."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.effects import Effect
from engine.game import Seat
from engine.root.battle import AMBUSH_HITS, ROLLS, assign_dice, count_hits
from engine.root.battle_cards import ignores_ambush
from engine.root.components import SUIT
from engine.root.effects import Ambushed, Attacked, Removed, Scored, Struck, TurnBegan, pieces
from engine.root.factions.vagabond.actions import Handled
from engine.root.state import Battle, State
from engine.words import counted
from tui.canvas import HEAVY, Canvas
from tui.root import inks
from tui.text import Line, wrapped

WIDTH, _LABEL, _COLUMN = 50, 9, 19


class Panel(NamedTuple):
    title: str
    clearing: int
    sides: tuple[Seat, Seat]
    rows: list[tuple[str, Line, Line]]
    note: str = ""


def odds(known: State, attacker: Seat, defender: Seat, clearing: int) -> Panel:
    battle = Battle(attacker, defender, clearing)
    us, them = known.players[attacker], known.players[defender]
    dice = [assign_dice(them, roll.faces) for roll in ROLLS]
    dealt = [count_hits(known, battle, us, them, ours) for ours, _ in dice]
    taken = [count_hits(known, battle, them, us, theirs) for _, theirs in dice]

    def chance(results: list[Struck], hits: int) -> Line:
        share = sum(result.hits == hits for result in results) / len(results)
        return (
            [f"{share:>4.0%} ", ("█" * round(share * 12), "muted")]
            if share
            else [("   -", "faint")]
        )

    outcomes = sorted({result.hits for result in (*dealt, *taken)})
    high, low = ["the higher"], ["the lower"]
    rows: list[tuple[str, Line, Line]] = [
        ("Die", *((low, high) if them.defends_with_high_die else (high, low))),
        ("Cap", _cap(dealt[0]), _cap(taken[0])),
        *((counted(hits, "hit"), chance(dealt, hits), chance(taken, hits)) for hits in outcomes),
    ]
    may_ambush = them.hand and not ignores_ambush(us)
    note = (
        f"An ambush would deal you {AMBUSH_HITS} hits first."
        if may_ambush
        else "No ambush can come."
    )
    return Panel(f"Odds in {clearing}", clearing, (attacker, defender), rows, note)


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
    cells: dict[str, dict[Seat, list[str]]] = {
        label: {seat: [] for seat in sides}
        for label in ("Ambush", "Die", "Cap", "Extra", "Hits", "Loses", "Scores")
    }
    if known.battle and known.battle.dice:
        cells["Die"] = {
            seat: [f"[{die}]"] for seat, die in zip(sides, known.battle.dice, strict=True)
        }
    for effect in effects:
        if isinstance(effect, TurnBegan):
            break
        _enter(cells, effect, attack)
    rows = [
        (label, *([(", ".join(cell[seat]) or "-", _ink(label, cell[seat]))] for seat in sides))
        for label, cell in cells.items()
        if label != "Scores" or any(cell.values())
    ]
    return Panel(f"Battle in {attack.clearing}", attack.clearing, sides, rows)  # type: ignore[arg-type]


def _enter(cells: dict[str, dict[Seat, list[str]]], effect: Effect, attack: Attacked) -> None:
    match effect:
        case Ambushed(seat, card, foils):
            cells["Ambush"][seat].append(f"{'foils with' if foils else 'plays'} {SUIT[card]}")
        case Struck(seat, die, cap, ignored, extras, hits):
            cells["Die"][seat] = [f"[{die}]" + " ignored" * ignored]
            cells["Cap"][seat] = [str(cap)]
            cells["Extra"][seat] = [f"+1 {extra}" for extra in extras]
            cells["Hits"][seat] = [str(hits)]
        case Removed(seat, piece, attack.clearing, count, "lost"):
            side = (
                seat if seat == attack.defender else attack.seat
            )  # an ally fights for the attacker
            cells["Loses"][side].append(pieces(count, piece))
        case Handled(seat, "damaged", tiles) if seat in cells["Loses"]:
            cells["Loses"][seat] += [tile.partition("-")[0] for tile in tiles]
        case Scored(seat, points, cause) if cause in _BATTLE_POINTS and seat in cells["Scores"]:
            cells["Scores"][seat].append(f"+{points}")


_BATTLE_POINTS = ("removing pieces", "Infamy", "the Despot", "Brutal Tactics")


def _ink(label: str, cell: list[str]) -> str:
    return (
        {"Die": "bold", "Hits": "bold", "Loses": "red", "Scores": "green"}.get(label, "")
        if cell
        else "faint"
    )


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
