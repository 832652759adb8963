"""Drawing the map: paths, forests, and a frame for each clearing with all that is in it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from engine.game import Seat
from engine.root.factions import pieces
from engine.root.factions.vagabond.board import Vagabond
from engine.root.maps import CLEARINGS
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.canvas import HEAVY, THIN, Canvas
from tui.root import inks
from tui.root.plan import Place, Plan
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
    lit: Collection[Place] = ()
    """Where a battle is, or where the player being watched has just acted."""
    trail: Collection[Place] = ()
    """The ends of the path that is taken."""

    def sign(self, place: Place) -> Span | None:
        if place == self.cursor:
            return ("▸", "bold")
        if place in self.picked:
            return ("+", "bold")
        return ("○", "bold") if place in self.targets else None


def draw_map(canvas: Canvas, plan: Plan, known: State, marks: Marks) -> None:
    canvas.lines(0, ([(row, "moss")] for row in plan.canopy))
    for x, y in plan.rivers:
        canvas.put(x, y, ("≈", "blue"))
    for ends, strokes in plan.strokes.items():
        lit = all(end in marks.trail for end in ends)
        for (x, y), text in strokes.items():
            canvas.put(x, y, (text.translate(_BOLD_JOINTS), "bold") if lit else (text, "bark"))
    for forest in known.map.forests:
        _draw_forest(canvas, plan, known, forest, marks)
    for clearing in CLEARINGS:
        _draw_clearing(canvas, plan, known, clearing, marks)


def _pawns(known: State, forest: str) -> list[Seat]:
    players = known.players.values()
    return [it.seat for it in players if isinstance(it, Vagabond) and it.forest == forest]


def _draw_forest(canvas: Canvas, plan: Plan, known: State, forest: str, marks: Marks) -> None:
    pawns, is_cursor = _pawns(known, forest), forest == marks.cursor
    for x, y in plan.trees[forest] if is_cursor else ():
        canvas.put(x, y, ("♣", "green bold"))
    tree: Span = ("♣", "moss")
    middle = inks.initial(pawns[0]) if pawns else marks.sign(forest)
    line = [("(", "moss"), middle, (")", "moss")] if middle else [tree] * 3
    x, y = plan.spots[forest]
    canvas.put(x - 1, y, *([("▸♣◂", "green reverse bold")] if is_cursor else line))


def _draw_clearing(canvas: Canvas, plan: Plan, known: State, clearing: int, marks: Marks) -> None:
    box = canvas.area(*plan.corner(clearing), *plan.box)
    ruler, suit, sign = known.rulers[clearing], known.suits[clearing], marks.sign(clearing)
    chosen = clearing == marks.cursor or clearing in marks.picked or clearing in marks.lit
    edge = inks.FACTION[ruler] if ruler else "" if sign else "muted"
    edge = "faint" if marks.targets and not sign else edge + " bold" * chosen
    box.frame(edge, HEAVY if chosen else THIN)
    for (x, y), tee in plan.tees[clearing].items():
        box.put(x, y, (tee.translate(_BOLD_TEES) if chosen else tee, edge))
    lit = "bold" + " reverse" * (clearing == marks.cursor)
    title = suit if plan.large else suit[:3]
    box.put(1, 0, (f"{clearing} ", lit), (title, f"{inks.SUITS[suit]} {lit}"))
    if sign:
        box.put(0, 0, sign)
    if clearing in marks.changed:
        box.right(0, ("•", "teal bold"))
    _draw_pieces(box, known, clearing, large=plan.large)
    if ruler:
        box.put(box.width - 3, box.height - 1, ("▲", inks.FACTION[ruler]), inks.initial(ruler))


def _draw_pieces(box: Canvas, known: State, clearing: int, *, large: bool) -> None:
    """Buildings at the top, warriors in the middle, and tokens on the lower edge."""
    inside, foot = box.width - 2, box.width - 4
    if large:
        rows = (joined(" ", _slots(known, clearing, form)) for form in _FORMS)
        box.centre(1, *inks.first_fit(inside, *rows))
    else:
        slots = joined("", _slots(known, clearing, _FORMS[-1]))
        box.put(box.width - 1 - length(slots), 0, *slots)
    forces = [
        [inks.initial(it.seat, it.warriors[clearing] or "")] for it in _forces(known, clearing)
    ]
    box.centre(box.height - 2, *_squeezed(forces, inside))
    tokens = list(_tokens(known, clearing, _FORMS[0 if large else -1]))
    apart = joined((" · " if large else " ", "faint"), tokens)
    box.put(1, box.height - 1, *inks.first_fit(foot, apart, _squeezed(tokens, foot)))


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
        pawns: list[Line] = [[inks.initial(seat), " the Vagabond"] for seat in _pawns(known, place)]
        return [[("A forest", "green bold")], [f"between {between}"], *pawns]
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
