"""A table shared by several people: who sits there, what they say, and what they must agree on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from engine.bots import HUMAN
from engine.effects import Announced, Effect, seen_by
from engine.game import Event, Refusal, Seat
from engine.history import Node
from engine.log import Promoted
from engine.session.register import Person, Register, Remark
from engine.session.table import Table
from engine.session.turn_clock import TurnClock, spelt_minutes
from engine.session.undoing import undoing
from engine.words import counted, harmless, listing, the

STAND_IN = "normal"


@dataclass(frozen=True)
class TableLimits:
    log_entries: int = 20_000
    """In one game, so that opening it cannot hold the others up for long."""
    chat_length: int = 160
    chat_kept: int = 200
    patience_minutes: int = 60
    """How long a table with no clock waits for one move, or for agreement to an undo."""
    answer_minutes: int = 2
    """How long any table waits for a no to seating a bot."""


class Host(Protocol):
    """Whoever keeps the table, and knows who is connected and what time it is."""

    def now(self) -> float:
        """In seconds since 1970. The host calls `check_time` when `next_alarm` comes."""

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
    minutes: int
    """How long they have, which ends at `deadline`."""
    deadline: float
    absent: Seat | None = None
    """The seat that a bot would take."""
    undone: tuple[Node, ...] = ()
    """What an undo would take back, latest first. It holds every seat's secrets."""


class SharedTable:
    def __init__(self, table: Table, register: Register, host: Host, limits: TableLimits) -> None:
        self.table, self.register = table, register
        self.proposal: Proposal | None = None
        self.remarks_made = 0
        self._host, self._limits = host, limits
        self._clock = TurnClock(register, limits.patience_minutes, self._wait(), host.now())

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
    def replaceable(self) -> list[Seat]:
        """Those away, unless the table has a clock: then they have until it runs out."""
        return [] if self.register.clock_minutes else list(filter(self.is_away, self.table.humans))

    def has_stand_in(self, person: Person) -> bool:
        seat = self.seat_of(person)
        return not (seat is None or seat in self.table.humans or self.is_over)

    def called(self, seat: Seat, *, with_article: bool = False) -> str:
        person, who = self.register.seats.get(seat), self.table.players[seat]
        title = self._the(seat) if with_article else self.table.title(seat)
        if who == HUMAN:
            return f"{title} ({person.name if person else 'free'})"
        return f"{title} ({f'bot for {person.name}' if person else f'{who} bot'})"

    def _the(self, seat: Seat) -> str:
        return the(self.table.title(seat))

    def company(self, reader: Person) -> str:
        """Who sits where, the clock, and for those who sit there the code."""
        seats = (self.called(it) + " away" * self.is_away(it) for it in self.table.players)
        code = f" Code: {self.register.code}." if self.seat_of(reader) else ""
        minutes = self.register.clock_minutes
        clock = f" Clock: {spelt_minutes(minutes)} a turn." if minutes else ""
        return f"{', '.join(seats)}.{clock}{code}"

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

    # Time

    @property
    def overdue(self) -> Seat | None:
        """The seat to act, if its time has run out."""
        return self._timed_seat() if self._host.now() >= self._clock.deadline else None

    @property
    def next_alarm(self) -> float | None:
        """When time alone will next change something."""
        times = [self.proposal.deadline] if self.proposal else []
        if self._timed_seat() and not self.overdue:
            times.append(self._clock.deadline)
        return min(times, default=None)

    def time_left(self) -> str:
        """As a sentence, or nothing if nobody is being timed."""
        if (seat := self._timed_seat()) is None:
            return ""
        minutes = (self._clock.deadline - self._host.now()) / 60
        left = f"{spelt_minutes(minutes)} left" if minutes > 0 else "run out of time"
        return f"{self._the(seat).replace('the', 'The', 1)} has {left}."

    def check_time(self) -> None:
        """Silence lets a bot sit down. It never agrees to an undo, as secrets are at stake."""
        if (proposal := self.proposal) and self._host.now() >= proposal.deadline:
            silent, self.proposal = self.undecided(), None
            self.remark(
                f"{silent} did not answer{', so nothing is undone' * bool(proposal.undone)}."
            )
            if proposal.absent:
                proposal.carry_out()
        self._changed()

    def _timed_seat(self) -> Seat | None:
        """A person is timed only while somebody else is kept waiting."""
        is_in_play = self.people[1:] and not (self.vacant or self.is_over)
        return self.table.to_act if is_in_play and self.table.to_act in self.table.humans else None

    def _wait(self) -> object:
        """A clock times a seat's whole run of decisions. Without one, each move shows presence."""
        history = self.table.history
        span = (
            self.table.game.turn(history.state) if self.register.clock_minutes else history.cursor
        )
        return self._timed_seat(), span

    # Seats

    def sit(self, person: Person, seat: Seat) -> None:
        if seat not in self.vacant or self.seat_of(person):
            raise Refusal("That seat has just been taken.")
        self._host.let_speak(person)
        self.register.seats[seat], self.proposal = person, None
        self.remark(f"{person.name} sat down as {self._the(seat)}.")

    def come_back(self, person: Person) -> None:
        if (seat := self.seat_of(person)) is None or self.is_over:
            return
        if self.proposal and self.proposal.absent == seat:
            self.proposal = None
            self.remark(f"{person.name} is back.")
        if self.table.players[seat] != HUMAN:
            self.table.reseat(seat, HUMAN)
            self.remark(f"{person.name} took {self._the(seat)} back.", lasts=True)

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
        """A proposal lapses once the game goes on.

        Nobody can return to moves that were taken back here, so what replaces them is the game.
        """
        if (here := self.table.history.cursor).line:
            self.table.edit(Promoted(here.number))
        self.proposal = None
        self._changed()

    def undo(self, person: Person, *, whole_action: bool = True) -> None:
        """At once if nothing has come of it yet, and otherwise if the other people agree."""
        seat = self._seat_in_play(person)
        target, undone, is_free = undoing(self.table, seat, whole_action=whole_action)
        moves = counted(undone[0].moves - target.moves, "move")
        done = f"{self.table.title(seat)} took back {moves}"
        if is_free:
            self._go_back(target, f"{done}." if whole_action else "")
        elif not whole_action:
            raise Refusal("Too much has happened to step back. Ask for an undo instead.")
        else:
            # Those for whom a bot stands in are asked too: their secrets are still at stake.
            remark = f"{done}, by agreement." if self.people[1:] else f"{done}."
            go_back = partial(self._go_back, target, remark, lasts=True)
            self._propose(person, f"take back {moves}", go_back, self.people, undone=undone)

    # Agreement

    def propose_bot(self, person: Person) -> None:
        """At once for somebody out of time. For a free seat or somebody away, by agreement."""
        own = self._own_seat(person)
        if (late := self.overdue) and late != own:
            self._seat_bot(late)
            return
        if self.is_over or not (wanting := self.vacant or self.replaceable):
            raise Refusal(f"No seat needs a bot. {self.time_left()}".strip())
        seat = next((it for it in wanting if it == self.table.to_act), wanting[0])
        sitter, is_present = self.register.seats[seat], self._host.is_present

        def seat_bot() -> None:
            if sitter and is_present(sitter):
                self.remark(f"{sitter.name} is back.")
            else:
                self._seat_bot(seat)

        what = f"let a bot {'stand in for' if sitter else 'play'} {self._the(seat)}"
        self._propose(person, what, seat_bot, filter(is_present, self.people), absent=seat)

    def _seat_bot(self, seat: Seat) -> None:
        if (sitter := self.register.seats[seat]) is None:
            del self.register.seats[seat]
        self.proposal = None
        self.table.reseat(seat, STAND_IN)
        role = "stands in for" if sitter else "plays"
        self.remark(f"A bot {role} {self._the(seat)}.", lasts=True)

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
        self._clock.follow(self._wait(), self._host.now())
        self.store_register()
        self._changed()

    def _changed(self) -> None:
        self._clock.follow(self._wait(), self._host.now())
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
        if self.has_stand_in(person):
            raise Refusal("A bot is standing in for you. Take your seat back first.")
        return seat

    def _propose(
        self,
        person: Person,
        what: str,
        carry_out: Callable[[], None],
        voters: Iterable[Person],
        *,
        absent: Seat | None = None,
        undone: tuple[Node, ...] = (),
    ) -> None:
        if self.proposal:  # or a yes meant for one question could be given to another
            raise Refusal("One question is open already. Say no to end it.")
        if waiting := {voter.id for voter in voters} - {person.id}:
            self._host.let_speak(person)
            minutes = self._limits.answer_minutes if absent else self._clock.minutes
            question, deadline = f"{person.name} asks to {what}.", self._host.now() + minutes * 60
            self.proposal = Proposal(
                question, carry_out, waiting, minutes, deadline, absent, undone
            )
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
