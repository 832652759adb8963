"""A table shared by several people: who sits there, what they say, and what they must agree on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, Protocol

from engine.bots import HUMAN
from engine.effects import Announced, Effect, Secret, seen_by
from engine.game import Event, Refusal, Seat
from engine.history import Node
from engine.session.register import Person, Register, Remark
from engine.session.table import Table
from engine.words import counted, harmless, listing

STAND_IN = "normal"


@dataclass(frozen=True)
class TableLimits:
    log_entries: int = 20_000
    """In one game, so that opening it cannot hold the others up for long."""
    chat_length: int = 160
    chat_kept: int = 200


class Host(Protocol):
    """Whoever keeps the table, and knows who is connected."""

    def is_present(self, person: Person) -> bool: ...

    def let_speak(self, person: Person) -> None:
        """Raises `Refusal` if they have said or asked too much of late."""

    def changed(self, table: Any) -> None: ...


@dataclass(eq=False)
class Proposal:
    question: str
    carry_out: Callable[[], None]
    waiting: set[str]
    """The ids of those who have yet to agree."""
    absent: Seat | None = None
    """The seat that a bot would take."""


class SharedTable:
    def __init__(self, table: Table, register: Register, host: Host, limits: TableLimits) -> None:
        self.table, self.register = table, register
        self.proposal: Proposal | None = None
        self.remarks_made = 0
        self._host, self._limits = host, limits

    @property
    def is_over(self) -> bool:
        return bool(self.table.outcome) or len(self.table.log) >= self._limits.log_entries

    @property
    def awaits_bot(self) -> bool:
        """Bots wait for a proposal's answer, and never play on with no person in the game."""
        is_held = self.vacant or self.proposal or self.is_over or not self.table.humans
        return self.table.is_bots_turn and not is_held

    @property
    def vacant(self) -> list[Seat]:
        return [seat for seat, person in self.register.seats.items() if person is None]

    @property
    def people(self) -> list[Person]:
        return [person for person in self.register.seats.values() if person]

    def seat_of(self, person: Person) -> Seat | None:
        return self.register.seat_of(person)

    def is_away(self, seat: Seat) -> bool:
        sitter = self.register.seats.get(seat)
        return sitter is not None and not self._host.is_present(sitter)

    @property
    def is_stuck(self) -> bool:
        """Whether the decision belongs to somebody who is away."""
        return any(it == self.table.to_act and self.is_away(it) for it in self.table.humans)

    def called(self, seat: Seat) -> str:
        person, who = self.register.seats.get(seat), self.table.players[seat]
        if who == HUMAN:
            return f"{seat.capitalize()} ({person.name if person else 'free'})"
        return f"{seat.capitalize()} ({f'bot for {person.name}' if person else f'{who} bot'})"

    def company(self, reader: Person) -> str:
        """Who sits where, and for those who sit there the code."""
        seats = (self.called(it) + " away" * self.is_away(it) for it in self.table.players)
        code = f" Code: {self.register.code}." if self.seat_of(reader) else ""
        return f"{', '.join(seats)}.{code}"

    def is_asking(self, person: Person) -> bool:
        return self.proposal is not None and person.id in self.proposal.waiting

    def is_waiting_for(self, person: Person) -> bool:
        seat = self.seat_of(person)
        is_to_act = seat in self.table.humans and seat == self.table.to_act
        return self.is_asking(person) or (is_to_act and not (self.vacant or self.is_over))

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
        self._host.let_speak(person)
        self.register.seats[seat], self.proposal = person, None
        self.remark(f"{person.name} sat down as the {seat.capitalize()}.")

    def come_back(self, person: Person) -> None:
        if (seat := self.seat_of(person)) is None or self.is_over:
            return
        if self.proposal and self.proposal.absent == seat:
            self.proposal = None
            self.remark(f"{person.name} is back.")
        if self.table.players[seat] != HUMAN:
            self.table.reseat(seat, HUMAN)
            self.remark(f"{person.name} took the {seat.capitalize()} back.", lasts=True)

    def leave(self, person: Person) -> None:
        """For good: before the start the seat is free again, and after it a bot has it."""
        seat, has_begun = self._own_seat(person), not self.vacant
        self.proposal = None
        if has_begun:
            del self.register.seats[seat]
            if not self.is_over:
                self.table.reseat(seat, STAND_IN)
        else:
            self.register.seats[seat] = None
        self.remark(f"{person.name} left the table.", lasts=has_begun)

    # Play

    def play(self, person: Person, move: Event) -> None:
        seat = self._seat_in_play(person)
        if self.is_asking(person):
            raise Refusal("Answer the question first.")
        self.table.play(seat, move)
        self.moved()

    def moved(self) -> None:
        """A proposal lapses once the game goes on."""
        self.proposal = None
        self._changed()

    def undo(self, person: Person, *, whole_action: bool = True) -> None:
        """At once if nothing has come of it yet, and otherwise if the other people agree."""
        seat, cursor = self._seat_in_play(person), self.table.history.cursor
        earlier = (it for it in islice(cursor.lineage(), 1, None) if it.actor == seat)
        target = next((it for it in earlier if not (whole_action and _is_inside(it))), None)
        if target is None:
            raise Refusal("There is nothing to undo.")
        moves = counted(cursor.moves - target.moves, "move")
        done = f"{seat.capitalize()} took back {moves}"
        undone = islice(cursor.lineage(), cursor.depth - target.depth)
        game = self.table.game
        own_turn = game.whose_turn(self.table.history.state) == seat
        if own_turn and all(_is_private(node, seat) for node in undone):
            self._go_back(target, f"{done}." if whole_action else "")
        elif not whole_action:
            raise Refusal("Too much has happened to step back. Ask for an undo instead.")
        else:
            # Those for whom a bot stands in are asked too: their secrets are still at stake.
            remark = f"{done}, by agreement." if self.people[1:] else f"{done}."
            go_back = partial(self._go_back, target, remark, lasts=True)
            self._propose(person, f"take back {moves}", go_back, self.people)

    # Agreement

    def propose_bot(self, person: Person) -> None:
        """For a seat that is still free, or else for somebody away. Those here must agree."""
        self._own_seat(person)
        seats, is_present = self.register.seats, self._host.is_present
        away = list(filter(self.is_away, self.table.humans))
        if self.is_over or not (wanting := self.vacant or away):
            raise Refusal("No seat needs a bot.")
        seat = next((it for it in wanting if it == self.table.to_act), wanting[0])
        sitter, title = seats[seat], seat.capitalize()

        def seat_bot() -> None:
            if sitter and is_present(sitter):
                self.remark(f"{sitter.name} is back.")
                return
            if sitter is None:
                del seats[seat]
            self.table.reseat(seat, STAND_IN)
            self.remark(f"A bot {'stands in for' if sitter else 'plays'} the {title}.", lasts=True)

        what = f"let a bot {'stand in for' if sitter else 'play'} the {title}"
        self._propose(person, what, seat_bot, filter(is_present, self.people), seat)

    def vote(self, person: Person, *, agrees: bool) -> None:
        """Anybody seated may say no, even the asker, so that a question can always be ended."""
        self._own_seat(person)
        proposal = self.proposal
        if proposal is None or (agrees and not self.is_asking(person)):
            raise Refusal("Nobody is asking you anything.")
        proposal.waiting.discard(person.id)
        if not agrees:
            self.proposal = None
            self.remark(f"{person.name} said no.")
        elif not proposal.waiting:
            self.proposal = None
            proposal.carry_out()
        self._changed()

    def undecided(self) -> str:
        waiting = self.proposal.waiting if self.proposal else set()
        return listing(person.name for person in self.people if person.id in waiting)

    # Talk

    def say(self, person: Person, text: str) -> None:
        if len(text) > self._limits.chat_length:
            raise Refusal(f"A line of chat has at most {self._limits.chat_length} characters.")
        self._host.let_speak(person)
        self.remark(f"{person.name}: {harmless(' '.join(text.split()))}")

    def remark(self, text: str, *, lasts: bool = False) -> None:
        remarks = self.register.remarks
        remarks.append(Remark(self.table.history.cursor.depth, text, lasts))
        if len(remarks) > self._limits.chat_kept:
            remarks.remove(next((it for it in remarks[:-1] if not it.lasts), remarks[0]))
        self.remarks_made += 1
        self.store_register()
        self._changed()

    def _changed(self) -> None:
        self._host.changed(self)

    def store_register(self) -> None:
        """Called after each change to the register, for a table that is kept somewhere."""

    def _own_seat(self, person: Person) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Refusal("You are watching this game.")
        return seat

    def _seat_in_play(self, person: Person) -> Seat:
        seat = self._own_seat(person)
        if self.vacant:
            raise Refusal("The game begins when every seat is taken.")
        if self.is_over:
            raise Refusal("The game is over.")
        return seat

    def _propose(
        self,
        person: Person,
        what: str,
        carry_out: Callable[[], None],
        voters: Iterable[Person],
        absent: Seat | None = None,
    ) -> None:
        if self.proposal:  # or a yes meant for one question could be given to another
            raise Refusal("One question is open already. Say no to end it.")
        if waiting := {voter.id for voter in voters} - {person.id}:
            self._host.let_speak(person)
            self.proposal = Proposal(f"{person.name} asks to {what}.", carry_out, waiting, absent)
            self._changed()
        else:
            carry_out()

    def _go_back(self, target: Node, remark: str, *, lasts: bool = False) -> None:
        self.table.jump(target)
        self.proposal = None
        for earlier in self.register.remarks:
            earlier.depth = min(earlier.depth, target.depth)
        if remark:
            self.remark(remark, lasts=lasts)
        self._changed()


def _is_inside(node: Node) -> bool:
    """Whether it is a later question of an action that the same seat began.

    `Node.forced` must play no part: how far an undo went would tell who had no ambush.
    """
    start = next((it for it in node.lineage() if not it.mid_action), node)
    return node is not start and start.actor == node.actor


def _is_private(node: Node, seat: Seat) -> bool:
    """Whether the seat made this move, its turn goes on, and no secret of another's came out."""
    if node.parent is None or node.parent.actor != seat:
        return False
    return not any(
        effect.heading
        or effect.uncovers(seat)
        or (isinstance(effect, Secret) and set(effect.seats) != {seat})
        for effect in node.effects
    )
