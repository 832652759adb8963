"""Follows a record from line to line, applying what each action says. It needs no rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Final

from msgspec.structs import replace

from engine.effects import Announced
from engine.game import Refusal, Seat
from engine.root.decks.exiles.coffins import COFFIN_MAKERS, empty_coffins, has_coffins
from engine.root.maps.closed_paths import Opened, open_paths, still_closed
from engine.root.model.effects import Attacked, Rolled, Scored
from engine.root.model.zones import hand_of
from engine.root.rootlog_reading.actions import (
    Battle,
    Board,
    CardName,
    Craft,
    Flip,
    Hand,
    Hire,
    Marker,
    Move,
    OpenPath,
    Piece,
    Reveal,
    Score,
    Spot,
    Term,
    Tile,
    Written,
    moves,
)
from engine.root.rootlog_reading.faction_reader import AnyReader
from engine.root.rootlog_reading.tabletop import Tabletop
from engine.root.rules.setup import STARTING_HAND
from engine.words import counted, seat_title
from saves.rootlog.cards import CardMoves
from saves.rootlog.pieces import PieceMoves

_HIRELING: Final = re.compile(r"h_[A-Z]d?")


class Points(Scored, frozen=True):
    """A record does not say what they are for."""

    def predicate(self) -> str:
        return f"{'scored' if self.points > 0 else 'lost'} {counted(abs(self.points), 'point')}"


class Reader:
    def __init__(self, table: Tabletop) -> None:
        self.table, self._state = table, table.state
        self.factions: Mapping[Seat, AnyReader] = {
            seat: self._state.faction(me).part("rootlog_reader").Reader(table, me)
            for seat, me in self._state.players.items()
        }
        self.cards = CardMoves(table, self.factions)
        self._pieces = PieceMoves(table, self.factions)
        self.has_hirelings = False

    # The course of the game

    def deal(self, seats: Sequence[Seat]) -> None:
        """The starting hands, which people do not write down."""
        table = self.table
        for seat in seats:
            table.put((table.draw(table.any_card) for _ in range(STARTING_HAND)), hand_of(seat))

    def begin_line(self, seat: Seat, actions: Sequence[Written | None]) -> None:
        table, state = self.table, self._state
        state.current, table.line, table.index, table.battle = seat, actions, 0, None
        self.cards.shown.clear()
        if not table.is_setup:
            state.phase = "daylight"  # a record marks no phases
            if COFFIN_MAKERS in table.current.crafted:
                empty_coffins(state, table.current)
            self.factions[seat].begin_turn()

    def end_line(self) -> None:
        for faction in self.factions.values():
            faction.end_line()

    def end_setup(self) -> None:
        for faction in self.factions.values():
            with self._going_on():
                faction.end_setup()

    def follow(self, index: int) -> None:
        """One action of the line. What goes wrong is left in the table's warnings."""
        table, state = self.table, self._state
        table.index = index
        with self._going_on():
            if action := table.line[index]:
                self._apply(action)
        table.end_action()
        if state.coffin and not has_coffins(state):
            empty_coffins(state, table.current)

    @contextmanager
    def _going_on(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.table.warn(str(refusal))

    def _asked(self) -> list[AnyReader]:
        """The current faction has the first claim on what names no owner."""
        return sorted(self.factions.values(), key=lambda it: not it.is_current)

    # Actions

    def _apply(self, action: Written) -> None:
        if isinstance(action, Move):
            for term in action.terms:
                with self._going_on():
                    self._move(self._with_owner(self._on_its_board(term), action.ends), action.ends)
            return
        if isinstance(action, Marker):
            self.cards.move_marker(action)
        if any(faction.read(action) for faction in self._asked()):
            return
        match action:
            case Score(seat, points):
                self._score(seat, points)
            case Battle():
                self._battle(action)
            case Craft(thing):
                self.cards.craft(thing)
            case Reveal():
                self.cards.reveal(action)
            case OpenPath(path):
                if path not in still_closed(self._state):
                    raise Refusal(f"No closed path joins {path[0]} and {path[1]}.")
                open_paths(self._state, [path])
                self.table.tell(Opened(self._state.current, path))
            case Flip(piece, spot, code) if code.startswith("b"):
                self._move(Term(1, piece, spot), (None,))
                self._move(Term(1, replace(piece, code=code)), (spot,))
            case Hire(hireling, seat):
                self._pass_over(f"The {seat_title(seat)} took the hireling {hireling}.")
            case Marker(seat, board) if seat == board:
                pass  # the card has said it
            case _:
                raise Refusal("No faction in this game can do that.")

    def _score(self, seat: Seat, points: int) -> None:
        if self._is_hireling(seat):
            raise Refusal("A hireling has no score.")
        me = self._state.players[seat]
        if me.score + points < 0 <= me.score:
            self.table.warn(f"The {me.title} had only {counted(me.score, 'point')} to lose.")
        me.score += points
        self.table.tell(Points(seat, points, "the record"))

    def _battle(self, battle: Battle) -> None:
        table, sides = self.table, (battle.defender, battle.attacker)
        table.battle = battle
        if any(map(self._is_hireling, sides)):
            self._pass_over(f"A hireling fought in {battle.clearing}.")
        else:
            table.tell(Attacked(battle.attacker, battle.defender, battle.clearing))
        for seat, suit, what in zip(
            sides, battle.ambushes, ("ambushed", "foiled the ambush"), strict=False
        ):
            if not self._is_hireling(seat):
                self.cards.play_ambush(seat, suit)
                table.did(seat, what)
        if battle.dice:
            table.tell(Rolled(battle.dice, battle.dice))

    def _move(self, term: Term, ends: tuple[Spot, ...]) -> None:
        named = (it.seat for it in (term.start, *ends) if isinstance(it, Board))
        owner = [term.thing.owner] if isinstance(term.thing, Piece) else []
        if any(map(self._is_hireling, (*owner, *named))):
            self._pass_over("A hireling's piece moved.")
            return
        for end in ends[:1] if isinstance(term.thing, Tile) else ends:
            with self._going_on():
                if any(faction.move(term, end) for faction in self._asked()):
                    continue
                if isinstance(term.thing, Tile):
                    self._pieces.move_item(term, ends)
                else:
                    (self._pieces if isinstance(term.thing, Piece) else self.cards).move(term, end)

    def _on_its_board(self, term: Term) -> Term:
        """After a battle, a bare `$` that cannot be the current faction's is the defender's."""
        start, battle = term.start, self.table.battle
        if not (isinstance(start, Board) and not start.is_named and not start.column and battle):
            return term
        defender = self.factions.get(battle.defender)
        if self.factions[start.seat].board_holds(term) or not (
            defender and defender.board_holds(term)
        ):
            return term
        self.table.warn(f"That is taken to be the board of the {defender.me.title}.")
        return replace(term, start=Board(battle.defender))

    def _with_owner(self, term: Term, ends: tuple[Spot, ...]) -> Term:
        """A bare `w` is theirs whose board it leaves or reaches, if that holds only their own."""
        if isinstance(thing := term.thing, Piece) and not thing.is_named:
            boards = (it.seat for it in (term.start, *ends) if isinstance(it, Board))
            for seat in boards:
                if seat in self.factions and self.factions[seat].barracks:
                    return replace(term, thing=replace(thing, owner=seat))
        return term

    def _is_hireling(self, seat: Seat) -> bool:
        return bool(_HIRELING.fullmatch(seat))

    def _pass_over(self, what: str) -> None:
        if not self.has_hirelings:
            self.table.warn("Weald has no hirelings, and leaves them off the board.")
        self.has_hirelings = True
        self.table.tell(Announced(what))


def draws_own_hand(seat: Seat, setup: Sequence[Written | None]) -> bool:
    drawn = (pair for action in setup for pair in moves(action, CardName))
    return any(term.start is None and end == Hand(seat) for term, end in drawn)
