"""Drawing the map: paths, forests, and a frame for each clearing with all that is in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from engine.root.factions import pieces
from engine.root.factions.vagabond.board import Vagabond
from engine.root.maps import CLEARINGS
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.canvas import HEAVY, THIN, Canvas
from tui.root import inks
from tui.root.plan import Place, Plan, plan_for
from tui.root.report import pieces_in
from tui.text import Line, Span, joined, length

_FORMS = range(3)
"""Which of a piece's spellings to use."""
_BOLD_JOINTS = str.maketrans("─│╭╮╰╯", "━┃┏┓┗┛")
_BOLD_TEES = str.maketrans("├┤┬┴", "┠┨┯┷")


@dataclass(frozen=True)
class Marks:
    cursor: Place | None = None
    picked: Collection[Place] = ()
    targets: Collection[Place] = ()
    changed: Collection[Place] = ()

    def sign(self, place: Place) -> Span | None:
        if place == self.cursor:
            return ("▸", "bold")
        if place in self.picked:
            return ("+", "bold")
        return ("○", "bold") if place in self.targets else None


def draw_map(canvas: Canvas, known: State, marks: Marks) -> Plan:
    plan = plan_for(known.map.name, canvas.width, canvas.height)
    canvas = canvas.middle(*plan.size)
    for x, y in plan.rivers:
        canvas.put(x, y, ("≈", "blue"))
    for ends, glyphs in plan.paths.items():
        lit = all(end == marks.cursor or end in marks.picked for end in ends)
        for (x, y), glyph in glyphs.items():
            canvas.put(x, y, (glyph.translate(_BOLD_JOINTS), "bold") if lit else (glyph, "bark"))
    for forest in known.map.forests:
        _draw_forest(canvas, plan, known, forest, marks)
    for clearing in CLEARINGS:
        _draw_clearing(canvas, plan, known, clearing, marks)
    return plan


def _draw_forest(canvas: Canvas, plan: Plan, known: State, forest: str, marks: Marks) -> None:
    players = known.players.values()
    pawns = [it.seat for it in players if isinstance(it, Vagabond) and it.forest == forest]
    is_cursor = forest == marks.cursor
    for x, y in plan.trees[forest]:
        canvas.put(x, y, ("♣", "green bold" if is_cursor else "moss"))
    tree: Span = ("♣", "moss")
    middle = inks.initial(pawns[0]) if pawns else marks.sign(forest)
    line = [("(", "moss"), middle, (")", "moss")] if middle else [tree] * 3
    x, y = plan.spots[forest]
    canvas.put(x - 1, y, *([("▸♣◂", "green reverse bold")] if is_cursor else line))


def _draw_clearing(canvas: Canvas, plan: Plan, known: State, clearing: int, marks: Marks) -> None:
    box = canvas.area(*plan.corner(clearing), *plan.box)
    ruler, suit, sign = known.rulers[clearing], known.suits[clearing], marks.sign(clearing)
    chosen = clearing == marks.cursor or clearing in marks.picked
    edge = inks.FACTION[ruler] if ruler else "" if sign else "muted"
    edge = "faint" if marks.targets and not sign else edge + " bold" * chosen
    inside = box.frame(edge, HEAVY if chosen else THIN)
    for (x, y), tee in plan.tees[clearing].items():
        box.put(x, y, (tee.translate(_BOLD_TEES) if chosen else tee, edge))
    lit = "bold" + " reverse" * (clearing == marks.cursor)
    title = suit if plan.large else suit[:3]
    box.put(1, 0, (f"{clearing} ", lit), (title, f"{inks.SUITS[suit]} {lit}"))
    if sign:
        box.put(0, 0, sign)
    if clearing in marks.changed:
        box.right(0, ("•", "teal bold"))
    if plan.large:
        rows = (joined(" ", _slots(known, clearing, form)) for form in _FORMS)
        inside.centre(0, *inks.first_fit(inside.width, *rows))
    else:
        slots = joined("", _slots(known, clearing, _FORMS[-1]))
        box.put(box.width - 1 - length(slots), 0, *slots)
    forces = [
        [inks.initial(it.seat, it.warriors[clearing] or "")] for it in _forces(known, clearing)
    ]
    inside.centre(inside.height - 1, *_squeezed(forces, inside.width))
    tokens = list(_tokens(known, clearing, _FORMS[0 if plan.large else -1]))
    apart = joined((" · " if plan.large else " ", "faint"), tokens)
    box.put(
        1, box.height - 1, *inks.first_fit(box.width - 4, apart, _squeezed(tokens, box.width - 4))
    )
    if ruler:
        box.put(box.width - 3, box.height - 1, ("▲", inks.FACTION[ruler]), inks.initial(ruler))


def _squeezed(parts: list[list[Span]], width: int) -> Line:
    return inks.first_fit(width, joined(" ", parts), joined("", parts))


def _forces(known: State, clearing: int) -> Iterator[Player]:
    return (player for player in known.players.values() if player.fighters() >> clearing & 1)


def _slots(known: State, clearing: int, form: int) -> Iterator[Line]:
    for player in known.players.values():
        for piece in player.pieces_in(clearing):
            if player.stocks[piece].is_building:
                yield [(inks.PIECES[piece][form], f"{inks.FACTION[player.seat]} bold reverse")]
    yield from [[("□", "muted")]] * known.free_slots[clearing]
    if known.ruins >> clearing & 1:
        yield [(inks.PIECES["ruin"][form], "muted")]


def _tokens(known: State, clearing: int, form: int) -> Iterator[list[Span]]:
    for player in known.players.values():
        for piece, sites in player.sites.items():
            if (count := sites.count(clearing)) and not player.stocks[piece].is_building:
                yield [(inks.PIECES[piece][form].format(count), inks.FACTION[player.seat])]


def spelt_out(known: State, place: Place) -> list[Line]:
    """All that is in a clearing or forest, in words."""
    if isinstance(place, str):
        between = ", ".join(map(str, known.map.forests[place].clearings))
        return [[("A forest", "green bold")], [f"between {between}"]]
    ruler = known.rulers[place]
    lines: list[Line] = [[(f"Clearing {place}, ", "bold"), inks.suit_name(known.suits[place])]]
    lines.append([inks.name(ruler), " rules"] if ruler else [("Nobody rules", "muted")])
    ruin = ", a ruin" * (known.ruins >> place & 1)
    lines.append([(counted(known.free_slots[place], "free slot") + ruin, "muted")])
    for seat, player in known.players.items():
        if here := pieces_in(player, place):
            said = ("the Vagabond" if it == "pawn" else pieces(n, it) for it, n in here.items())
            lines.append([inks.initial(seat), " ", ", ".join(said)])
    return lines
