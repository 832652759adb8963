"""The battle panel: the odds beforehand, then what each side rolled, dealt and lost."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.effects import Effect
from engine.game import Seat
from engine.root.battle import AMBUSH_HITS, ROLLS, assign_dice, exchange
from engine.root.battle_cards import ignores_ambush
from engine.root.effects import Ambushed, Attacked, Removed, Scored, Struck, TurnBegan
from engine.root.factions import pieces
from engine.root.factions.vagabond.actions import Handled
from engine.root.factions.vagabond.pack import kind
from engine.root.state import Battle, State
from tui.canvas import HEAVY, Canvas
from tui.root import inks
from tui.text import Line, Span, joined, length, wrapped

_NARROWEST, _WIDEST = 42, 56
_NAME = 9
_BATTLE_POINTS = ("removing pieces", "Infamy", "the Despot", "Brutal Tactics")


class Panel(NamedTuple):
    title: str
    clearing: int
    lines: list[Line]
    note: str = ""


def _outcomes(known: State, battle: Battle) -> tuple[list[Struck], list[Struck]]:
    """What the attacker deals, and what the defender does, for each of the equally likely rolls."""
    them = known.players[battle.defender]
    results = [exchange(known, battle, assign_dice(them, roll.faces)) for roll in ROLLS]
    return [dealt for dealt, _ in results], [taken for _, taken in results]


def expectation(known: State, battle: Battle) -> str:
    dealt, taken = (sum(it.hits for it in side) / len(side) for side in _outcomes(known, battle))
    return f"On average you deal {dealt:.1f} hits and take {taken:.1f}."


def odds(known: State, battle: Battle) -> Panel:
    us, them = known.players[battle.attacker], known.players[battle.defender]
    sides = _outcomes(known, battle)
    totals = sorted({result.hits for side in sides for result in side})
    heads = "    ".join(map(str, totals))
    lines: list[Line] = [[" " * _NAME, (f"Die  Cap   {heads} hits", "muted")]]
    dice = ("low", "high") if them.defends_with_high_die else ("high", "low")
    for die, side in zip(dice, sides, strict=True):
        chances = (_chance(side, hits) for hits in totals)
        lines.append([_name(side[0].seat), f"{die:<5}{side[0].cap:>2}", *chances])
    lines += [[inks.name(it.seat), " ", *_extras(it)] for it, *_ in sides if it.extras]
    if known.battle:
        return Panel(_title(battle.attacker, battle.clearing), battle.clearing, lines)
    note = "No ambush can come"
    if them.hand and not ignores_ambush(us):
        note = f"An ambush would deal {AMBUSH_HITS} hits first"
    return Panel(f"Odds in {battle.clearing}", battle.clearing, lines, note)


def _chance(results: Sequence[Struck], hits: int) -> Span:
    share = sum(result.hits == hits for result in results) / len(results)
    return (f"{share:>5.0%}", "bold" * (share > 0.4)) if share else ("    -", "faint")


def _title(attacker: Seat, clearing: int) -> str:
    return f"{attacker.capitalize()} attacks in {clearing}"


def _name(seat: Seat) -> Span:
    return (f"{seat.capitalize():<{_NAME}}", f"{inks.FACTION[seat]} bold")


def _extras(struck: Struck) -> Line:
    return [(", ".join(f"+1 {extra}" for extra in struck.extras), "gold")]


def record(known: State, story: Iterable[Effect]) -> Panel | None:
    """The latest battle in a story, as far as it has gone."""
    later: list[Effect] = []
    for effect in story:
        if isinstance(effect, Attacked):
            same_turn = takewhile(lambda it: not isinstance(it, TurnBegan), reversed(later))
            return _record(known, effect, list(same_turn))
        later.append(effect)
    return None


def _record(known: State, attack: Attacked, effects: Sequence[Effect]) -> Panel:
    hits = [it for it in effects if isinstance(it, Struck)]
    if (battle := known.battle) and not hits:
        if battle.dice:
            hits += exchange(known, battle, battle.dice)
        elif not any(isinstance(it, Ambushed) for it in effects):
            return odds(known, battle)
    struck = {it.seat: it for it in hits}
    lines: list[Line] = [[" " * _NAME, ("Die Cap Hits Loses", "muted")]]
    remarks: list[Line] = []
    for seat in (attack.seat, attack.defender):
        lost = ", ".join(_losses(effects, attack, seat))
        lines.append([_name(seat), *_roll(struck.get(seat)), (lost, "red") if lost else inks.NONE])
        if said := joined(", ", _remarks(effects, seat, struck.get(seat))):
            remarks.insert(0, [inks.name(seat), " ", *said])  # an ambush comes before its foil
    return Panel(_title(attack.seat, attack.clearing), attack.clearing, lines + remarks)


def _roll(struck: Struck | None) -> Line:
    if struck is None:
        return [(" -   -   -   ", "faint")]
    return [(f"[{struck.die}]", "bold"), f"{struck.cap:>3}", (f"{struck.hits:>4}   ", "bold")]


def _losses(effects: Sequence[Effect], attack: Attacked, side: Seat) -> Iterator[str]:
    counts = Counter[str]()
    damaged: list[str] = []
    for effect in effects:
        match effect:
            case Removed(seat, piece, attack.clearing, count, "lost"):
                # An ally's warriors fight for the attacker.
                if side == (seat if seat == attack.defender else attack.seat):
                    counts[piece] += count
            case Handled(seat, "damaged", tiles) if seat == side:
                damaged += map(kind, tiles)
    yield from (pieces(count, piece) for piece, count in counts.items())
    if damaged:
        yield inks.grouped(damaged)


def _remarks(effects: Sequence[Effect], seat: Seat, struck: Struck | None) -> Iterator[Line]:
    for effect in effects:
        if isinstance(effect, Ambushed) and effect.seat == seat:
            yield ["foils the ambush" if effect.foils else "ambushes"]
    if struck and struck.ignored:
        yield ["die ignored"]
    if struck and struck.extras:
        yield _extras(struck)
    scored = (it for it in effects if isinstance(it, Scored) and it.cause in _BATTLE_POINTS)
    if points := sum(it.points for it in scored if it.seat == seat):
        yield [(f"scores {points}", "green")]


def draw_panel(canvas: Canvas, panel: Panel, spared: range) -> None:
    """Above or below the `spared` rows, which hold the clearing, whichever has more room."""
    width = min(_WIDEST, max(_NARROWEST, 3 + max(map(length, panel.lines))))
    rows = [row for line in panel.lines for row in wrapped(line, width - 3, _NAME)]
    above, below = spared.start, canvas.height - spared.stop
    height = min(len(rows) + 2, max(above, below))
    y = 0 if above > below else canvas.height - height
    box = canvas.area(canvas.width - width, y, width, height)
    box.frame("red", HEAVY).area(1, 0).lines(0, rows)
    box.put(1, 0, (f" {panel.title} ", "bold"))
    if panel.note:
        box.put(1, height - 1, (f" {panel.note} ", "muted"))
