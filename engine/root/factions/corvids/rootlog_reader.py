"""The Corvids, read from a Rootlog. A face-down plot is a blank, until its type is written."""

from itertools import permutations

from engine.chance import Stream
from engine.game import Refusal
from engine.root.factions.corvids.board import BOMB, PLOT, PLOTS, Corvids
from engine.root.model.cards import HIDDEN
from engine.root.model.regions import OFF_MAP
from engine.root.model.state import State
from engine.root.rootlog_reading.actions import (
    Expose,
    Flip,
    Piece,
    Spot,
    Term,
    Trick,
    Written,
    moves,
)
from engine.root.rootlog_reading.faction_reader import FactionReader, Note
from engine.words import listing, quoted, with_article


class Reader(FactionReader[Corvids]):
    def end_line(self) -> None:
        """A bomb is removed once flipped, which older records do not write."""
        for clearing in self.me.sites[BOMB]:
            self.lift(BOMB, clearing, 1)

    def read(self, action: Written) -> bool:
        match action:
            case Flip(_, int(clearing), code) if code in self.codes.values():
                plot = self._type(code)
                self._turn_up(clearing, plot)
                self.table.did(
                    self.me.seat, f"flipped {with_article(plot)} in {clearing}", is_notable=True
                )
            case Expose(code, clearing):
                self._expose(self._type(code), clearing)
            case Trick((first, second)):
                if not {first, second} <= set(self.me.crafting_sites()):
                    raise Refusal(f"It takes a plot in each of {first} and {second}.")
                self._swap(first, second)
                self.table.did(self.me.seat, f"swapped the plots in {first} and {second}")
            case _:
                return False
        return True

    def move(self, term: Term, end: Spot) -> bool:
        """A face-down plot that is removed may be written with its type, and no flip."""
        match term:
            case Term(_, Piece(self.me.seat, code), int(clearing)) if code.startswith("t_"):
                if clearing in self.me.sites[PLOT]:
                    self._turn_up(clearing, self._type(code))
        return False

    def pieces_written(self, code: str) -> list[str]:
        """A clearing has one plot, so that is the one, whatever its type is said to be."""
        pieces = super().pieces_written(code)
        return [*pieces, *self.me.stocks] if code[0] == "t" else pieces

    def lift(self, piece: str, clearing: int, count: int) -> None:
        if piece in self.me.stocks:
            self.strike_off(self.state, self.me, piece, clearing)
        else:
            super().lift(piece, clearing, count)

    def strike_off(self, state: State, me: Corvids, piece: str, clearing: int) -> None:
        if piece == PLOT:
            me.faces = tuple(it for at, it in me.face_down().items() if at != clearing)
            me.misses = tuple(it for it in me.misses if it[0] != clearing)
        state.lift(me, piece, clearing)

    def place(self, piece: str, clearing: int, count: int) -> None:
        """A plot that is placed with its type is face down all the same, once play has begun."""
        me = self.me
        if piece not in me.stocks:
            super().place(piece, clearing, count)
        elif count > 1 or clearing in me.crafting_sites() or not me.left(PLOT):
            raise Refusal(f"No further plot can go in {clearing}.")
        elif piece == PLOT or not self.table.is_setup:
            me.hide(
                self.state, self.table.clues.blank(PLOTS if piece == PLOT else [piece]), clearing
            )
        else:
            super().place(piece, clearing, count)

    def _type(self, code: str) -> str:
        if plot := next((it for it in PLOTS if self.codes[it] == code), None):
            return plot
        raise Refusal(f"{quoted(code)} is no type of plot.")

    def _turn_up(self, clearing: int, plot: str) -> None:
        me, hidden = self.me, self.me.face_down()
        if clearing not in hidden and clearing in me.crafting_sites():
            raise Refusal(f"The plot in {clearing} is face up already.")
        if not me.left(plot):
            raise Refusal(f"Every {plot} is face up already.")
        if not hidden:
            raise Refusal("No plot lies face down.")
        site = clearing
        if site not in hidden:
            site = min(hidden, key=lambda it: int(hidden[it].removeprefix(HIDDEN)))  # the oldest
            self.table.warn(f"No plot lies in {clearing}, so it is the one written in {site}.")
        self.table.clues.narrow(hidden[site], frozenset((plot,)))
        self.lift(PLOT, site, 1)
        self.state.relocate(me, plot, OFF_MAP, clearing)

    def _expose(self, plot: str, clearing: int) -> None:
        """The guess was right if the plot is flipped or removed next."""
        me, table = self.me, self.table
        if clearing not in me.sites[PLOT]:
            raise Refusal(f"No plot lies face down in {clearing}.")
        removed = (it.start for it, _ in moves(table.following, Piece))
        is_right = isinstance(table.following, Flip) or clearing in removed
        could_be = frozenset(it for it in PLOTS if (it == plot) == is_right)
        table.clues.narrow(me.face_down()[clearing], could_be)
        if not is_right:
            me.misses = tuple(sorted({*me.misses, (clearing, plot)}))
        verdict = "rightly" if is_right else "wrongly"
        table.did(self.state.current, f"{verdict} guessed {with_article(plot)} in {clearing}")

    def _swap(self, first: int, second: int) -> None:
        """Unlike the rule, it lets a plot that is face up change places with one that is not."""
        me, moved = self.me, {first: second, second: first}
        sites = tuple(sorted(moved.get(it, it) for it in me.sites[PLOT]))
        me.swap(first, second)
        me.sites[PLOT] = sites

    def mend(self, state: State, me: Corvids, stream: Stream, note: Note) -> None:
        clues, blanks = self.table.clues, me.faces
        spare = stream.shuffled(it for it in PLOTS for _ in range(me.left(it)))

        def misfits(faces: tuple[str, ...]) -> int:
            return sum(it not in clues.could_be(own) for it, own in zip(faces, blanks, strict=True))

        me.faces = min(dict.fromkeys(permutations(spare, len(blanks))), key=misfits)
        me.misses = tuple(it for it in me.misses if it not in me.face_down().items())
        pairs = zip(me.sites[PLOT], blanks, me.faces, strict=True)
        if guessed := [at for at, blank, face in pairs if clues.named(blank) != face]:
            note(f"The record never shows what is plotted in {listing(guessed)}, so that is dealt.")
