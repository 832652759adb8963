"""One shared table: who sits there, what they say, and what they must agree on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.bots import HUMAN
from engine.effects import Effect, Secret, seen_by
from engine.game import Event, Refusal, Seat
from engine.history import Node
from engine.root.effects import Announced
from engine.root.factions.vagabond.actions import Found
from engine.words import counted, listing
from saves.disk import write_whole
from saves.file import SaveFile
from tui.ssh.access import Person
from tui.ssh.limits import Limits
from tui.text import harmless

STAND_IN = "normal"


class Remark(Struct, forbid_unknown_fields=True):
    """Chat, or something done at the table, and the depth in the game at which the log shows it."""

    depth: int
    text: str
    is_chat: bool = False


class Register(Struct, forbid_unknown_fields=True):
    """All that is kept of a table beside its save."""

    version: int
    title: str
    code: str
    is_private: bool
    seats: dict[Seat, Person | None]
    """The seats for people. None is a seat still to be taken."""
    remarks: list[Remark] = []


@dataclass
class Proposal:
    question: str
    carry_out: Callable[[], None]
    waiting: set[str]
    """The ids of those who have yet to agree."""


class Room:
    def __init__(
        self, save: SaveFile, register: Register, limits: Limits, changed: Callable[["Room"], None]
    ) -> None:
        self.save, self.table, self.register = save, save.table, register
        self.proposal: Proposal | None = None
        self.remarks_made = 0
        self._limits, self._changed = limits, changed
        self._register_failure: str | None = None

    @staticmethod
    def register_path(save_path: Path) -> Path:
        return save_path.with_suffix(".json")

    @property
    def failure(self) -> str | None:
        return self.save.failure or self._register_failure

    @property
    def vacant(self) -> list[Seat]:
        return [seat for seat, person in self.register.seats.items() if person is None]

    @property
    def people(self) -> list[Person]:
        return [person for person in self.register.seats.values() if person]

    def seat_of(self, person: Person) -> Seat | None:
        seats = self.register.seats.items()
        return next((seat for seat, sitter in seats if sitter and sitter.id == person.id), None)

    def called(self, seat: Seat) -> str:
        person, who = self.register.seats.get(seat), self.table.players[seat]
        return f"{seat.capitalize()} ({person.name if person and who == HUMAN else who})"

    def is_waiting_for(self, person: Person) -> bool:
        if self.proposal and person.id in self.proposal.waiting:
            return True
        seat = self.seat_of(person)
        return not self.vacant and seat in self.table.humans and seat == self.table.to_act

    def story(self, seat: Seat | None) -> Iterator[Effect]:
        """The seat's log with the remarks among it, latest first."""
        remarks = self.register.remarks.copy()
        for node in self.table.history.cursor.lineage():
            while remarks and remarks[-1].depth >= node.depth:
                yield Announced(remarks.pop().text)
            yield from reversed(seen_by(seat, node.effects))

    # Seats

    def sit(self, person: Person, seat: Seat) -> None:
        if seat not in self.vacant or self.seat_of(person):
            raise Refusal("That seat has just been taken.")
        self.register.seats[seat] = person
        self._remark(f"{person.name} sat down as the {seat.capitalize()}.")

    def come_back(self, person: Person) -> None:
        seat = self.seat_of(person)
        if seat and self.table.players[seat] != HUMAN and not self.table.outcome:
            self.table.reseat(seat, HUMAN)
            self._remark(f"{person.name} took the {seat.capitalize()} back.")

    def leave(self, person: Person) -> None:
        """For good: before the start the seat is free again, and after it a bot has it."""
        seat = self._own_seat(person)
        self.proposal = None
        if self.vacant:
            self.register.seats[seat] = None
        else:
            del self.register.seats[seat]
            self.table.reseat(seat, STAND_IN)
        self._remark(f"{person.name} left the table.")

    # Play

    def play(self, person: Person, move: Event) -> None:
        seat = self._own_seat(person)
        if self.vacant:
            raise Refusal("The game begins when every seat is taken.")
        if len(self.table.log) >= self._limits.log_entries:
            raise Refusal(f"This server ends a game at {self._limits.log_entries} steps.")
        self.table.play(seat, move)
        self.moved()

    def moved(self) -> None:
        """A proposal lapses once the game goes on."""
        self.proposal = None
        self._changed(self)

    def undo(self, person: Person, *, whole_action: bool = True) -> None:
        """At once if nothing has come of it yet, and otherwise if the other people agree."""
        seat, cursor = self._own_seat(person), self.table.history.cursor
        earlier = (it for it in islice(cursor.lineage(), 1, None) if it.actor == seat)
        target = next((it for it in earlier if not (whole_action and self._is_inside(it))), None)
        if target is None or self.vacant or self.table.outcome:
            raise Refusal("There is nothing to undo.")
        moves = counted(cursor.moves - target.moves, "move")
        undone = islice(cursor.lineage(), cursor.depth - target.depth)
        own_turn = self.table.history.state.current == seat
        if own_turn and all(_is_private(node, seat) for node in undone):
            self._go_back(target, f"{seat.capitalize()} took back {moves}." * whole_action)
        elif not whole_action:
            raise Refusal("Too much has happened to step back. Press u to ask for an undo.")
        else:
            done = f"{seat.capitalize()} took back {moves}, by agreement."
            self._propose(person, f"take back {moves}", lambda: self._go_back(target, done))

    def propose_stand_in(self, person: Person, is_present: Callable[[Person], bool]) -> None:
        self._own_seat(person)
        seats = self.register.seats.items()
        away = [
            seat for seat, it in seats if it and not is_present(it) and seat in self.table.humans
        ]
        if not away or self.vacant:
            raise Refusal("Nobody is away.")
        seat = self.table.to_act if self.table.to_act in away else away[0]
        assert seat

        def stand_in() -> None:
            sitter = self.register.seats[seat]
            if sitter and not is_present(sitter):
                self.table.reseat(seat, STAND_IN)
                self._remark(f"A bot stands in for the {seat.capitalize()}, by agreement.")

        self._propose(person, f"let a bot stand in for the {seat.capitalize()}", stand_in, away)

    def vote(self, person: Person, *, agrees: bool) -> None:
        proposal = self.proposal
        if proposal is None or person.id not in proposal.waiting:
            raise Refusal("Nobody is asking you anything.")
        proposal.waiting.remove(person.id)
        if not agrees:
            self.proposal = None
            self._remark(f"{person.name} said no.")
        elif not proposal.waiting:
            self.proposal = None
            proposal.carry_out()
        self._changed(self)

    def undecided(self) -> str:
        waiting = self.proposal.waiting if self.proposal else set()
        return listing(person.name for person in self.people if person.id in waiting)

    def say(self, person: Person, text: str) -> None:
        if len(text) > self._limits.chat_length:
            raise Refusal(f"A line of chat has at most {self._limits.chat_length} characters.")
        self._remark(f"{person.name}: {harmless(' '.join(text.split()))}", is_chat=True)

    def store(self) -> None:
        """Raises `OSError`."""
        write_whole(self.register_path(self.save.path), msgspec.json.encode(self.register))

    def _is_inside(self, node: Node) -> bool:
        """Whether it is a later question of an action that the same seat began."""
        start = next(it for it in node.lineage() if not it.mid_action)
        return node.forced or (node is not start and start.actor == node.actor)

    def _own_seat(self, person: Person) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Refusal("You are watching this game.")
        return seat

    def _propose(
        self, person: Person, what: str, carry_out: Callable[[], None], excused: Sequence[Seat] = ()
    ) -> None:
        voters = (self.register.seats[it] for it in self.table.humans if it not in excused)
        waiting = {voter.id for voter in voters if voter and voter.id != person.id}
        if not waiting:
            carry_out()
            return
        self.proposal = Proposal(f"{person.name} asks to {what}.", carry_out, waiting)
        self._changed(self)

    def _go_back(self, target: Node, remark: str) -> None:
        self.table.jump(target)
        self.proposal = None
        for earlier in self.register.remarks:
            earlier.depth = min(earlier.depth, target.depth)
        if remark:
            self._remark(remark)
        self._changed(self)

    def _remark(self, text: str, *, is_chat: bool = False) -> None:
        remarks = self.register.remarks
        remarks.append(Remark(self.table.history.cursor.depth, text, is_chat))
        # Chat is dropped first, so that talk cannot push an undo out of the log.
        if len(remarks) > self._limits.chat_kept:
            remarks.remove(next((it for it in remarks[:-1] if it.is_chat), remarks[0]))
        self.remarks_made += 1
        try:
            self.store()
            self._register_failure = None
        except OSError as error:
            self._register_failure = error.strerror
        self._changed(self)


def _is_private(node: Node, seat: Seat) -> bool:
    """Whether the seat made this move, its turn goes on, and nobody learnt a secret from it."""
    if node.parent is None or node.parent.actor != seat:
        return False
    return not any(
        effect.heading
        or isinstance(effect, Found)
        or (isinstance(effect, Secret) and set(effect.seats) != {seat})
        for effect in node.effects
    )
