"""A recorded game, read whole: the table after each of its actions. See docs/rootlog.md."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from engine.effects import Effect
from engine.game import Outcome, Refusal, Seat
from engine.root import landmarks
from engine.root.decks import DECKS
from engine.root.factions import FACTIONS, seated, seating_fault
from engine.root.landmarks.ferry import FERRY
from engine.root.landmarks.position import site_fault
from engine.root.landmarks.setup import bring_landmarks
from engine.root.maps import MAPS
from engine.root.model.cards import PRINTINGS
from engine.root.model.regions import clearings, region
from engine.root.model.state import WINNING_SCORE, State
from engine.root.rootlog_reading.actions import Written
from engine.root.rootlog_reading.tabletop import Tabletop
from engine.words import counted, listing, quoted, seat_title
from saves.disk import concerning, read_typed
from saves.rootlog.blanks import shown
from saves.rootlog.grammar import Parser, things_in
from saves.rootlog.letters import DECKS as LETTERED_DECKS
from saves.rootlog.letters import LANDMARKS, NAMELESS, SEATS, spellings
from saves.rootlog.reader import Reader, draws_own_hand
from saves.rootlog.sheet import ActionLine, Sheet, Slip

MOST_MOVED: Final = 40_000
"""Pieces, cards and items, in a whole record. Any other action counts as one."""
_POSITION: Final = re.compile(r"From a position in round (\d{1,3}), \w+, with ruins in (.*)")
"""The comment with which Weald's export of a position begins."""


class _Parsed(NamedTuple):
    row: int
    text: str
    actions: Sequence[Written | None]
    fault: str = ""


@dataclass(frozen=True)
class Step:
    """One action, as it is written."""

    text: str
    effects: Sequence[Effect]
    slips: Sequence[Slip]
    after: State


@dataclass(frozen=True)
class Turn:
    number: int
    """From 1, or 0 for a setup."""
    seat: Seat
    line: int
    comment: str
    before: State
    steps: Sequence[Step]

    @property
    def effects(self) -> list[Effect]:
        return [effect for step in self.steps for effect in step.effects]


class Record:
    """Its states hold blanks for what is not named: `shown` and `play_on` make them fit for use.

    Raises `Refusal` if the text is no Rootlog, or is past a limit. All else is in `slips`.
    """

    def __init__(self, text: str) -> None:
        sheet = self._sheet = Sheet(text)
        self._seats = _seats(sheet)
        self.names = {seat: sheet.names[letter] for letter, seat in self._seats.items()}
        """Of the players. A name may be empty."""
        self.preface, self.slips = sheet.preface, sheet.slips
        self.left_out: list[str] = []
        """What the game had and Weald has not."""
        self._state = self._empty_table()
        self._parsed, self._kept = self._parse(), self._state.copy()
        self._previous: Seat | None = None
        """Whose turn was the latest."""
        self.reader = Reader(Tabletop(self._state))
        self.setups = self._read_setups()
        self.turns = [self._read_turn(it) for it in sheet.turns]
        self.end = self._finish()
        """As the game ended, or else at the start of the turn that would come next."""
        self.slips.sort(key=lambda it: it.line)

    @classmethod
    def load(cls, path: Path) -> "Record":
        with concerning(path):
            return cls(read_typed(path, errors="replace"))

    @property
    def starts(self) -> int:
        """How many turns have a start to look at or play on from."""
        return len(self.turns) + (self.end.outcome is None)

    def start_of(self, turn: int) -> State:
        if not 1 <= turn <= self.starts:
            has = f"This record has {counted(len(self.turns), 'turn')} after the setup"
            raise Refusal(f"{has}, so there is no turn {turn}.")
        return self.turns[turn - 1].before if turn <= len(self.turns) else self.end

    def slips_before(self, turn: int | None) -> list[Slip]:
        """Those that bear on the start of a turn, or with None on the end."""
        if turn is None or turn > len(self.turns):
            return self.slips
        return [it for it in self.slips if it.line < self.turns[turn - 1].line]

    def shown(self, state: State) -> State:
        """One of its states, fit for a view."""
        return shown(state, self.reader.table.clues)

    # The header

    def _empty_table(self) -> State:
        sheet = self._sheet
        board = MAPS[sheet.map_name()]
        suits = sheet.suits(board.suit_markers, are_printed=board.has_printed_suits)
        if suits != board.suit_markers:
            board = board.with_dealt_suits()
        seats = [seat for seat in FACTIONS if seat in self.names]
        state = State.empty(board, DECKS[self._deck_name()], seated(seats), board.ruins)
        state.set_suits(suits)
        letters = (*(it.letter for it in sheet.turns), *reversed(sheet.names))
        state.order = tuple(self._seats[it] for it in dict.fromkeys(letters))
        state.current, state.actor = self._seats[sheet.setups[0].letter], None
        self._place_landmarks(state)
        return state

    def _deck_name(self) -> str:
        sheet = self._sheet
        if name := sheet.deck_name():
            return name
        text = " ".join(action for line in sheet.turns for _, action in line.actions)
        named = set(re.findall("(?<=[#Z])[a-z]+", text))
        name = max(
            LETTERED_DECKS, key=lambda it: sum(bool(spellings(c.id) & named) for c in PRINTINGS[it])
        )
        self._slip(sheet.line_of("deck"), f"No deck is named, so it is taken to be the {name} one.")
        return name

    def _place_landmarks(self, state: State) -> None:
        sheet = self._sheet
        bring_landmarks(state, state.map.landmarks)
        for name, site in re.findall(
            r"([a-z]+)\W{1,6}(\d{1,2})", sheet.header("landmarks").lower()
        ):
            name = FERRY if name in ("f", "r", "raft") else name
            if name in state.landmarks and int(site) in state.map.clearings:
                state.landmarks = state.landmarks | {name: int(site)}
            elif name in LANDMARKS and not site_fault(state, name, int(site)):
                landmarks.LANDMARKS[name].stand(state, int(site))
            elif (title := f"the landmark {quoted(name)}") not in self.left_out:
                self.left_out.append(title)
                self._slip(sheet.line_of("landmarks"), f"Weald leaves {title} off this map.")

    # The lines

    def _read_setups(self) -> list[Turn]:
        sheet, reader, table = self._sheet, self.reader, self.reader.table
        if sheet.header("hirelings"):
            reader.has_hirelings = True
            self._slip(sheet.line_of("hirelings"), "Weald leaves the hirelings off the board.")
        lines = {self._seats[it.letter]: self._actions(it) for it in sheet.setups}
        dealt = [seat for seat, line in lines.items() if draws_own_hand(seat, line)]
        position = _POSITION.fullmatch("".join(self.preface[:1]))
        table.is_position = position is not None
        table.is_thorough = table.is_position or len(dealt) == len(self.names)
        if table.is_thorough and self._names_its_cards():
            reader.cards.nameless = NAMELESS
        if not table.is_position:
            reader.deal([seat for seat in self._state.players if seat not in dealt])
        setups = [self._read_line(it, 0) for it in sheet.setups]
        reader.end_setup()
        for seat in self.names.keys() - lines.keys():
            table.warn(f"The {seat_title(seat)} had no setup line.")
        self._take_warnings(sheet.setups[-1].number)
        self._state.round = max(1, int(position[1])) if position else 1
        if position and self._state.buried:
            standing = region(map(int, re.findall(r"\b[0-9]{1,2}\b", position[2])))
            for ruin in clearings(self._state.ruins & ~standing):
                table.set_ruin(ruin, ())
        return setups

    def _names_its_cards(self) -> bool:
        """As Weald's exports do, but for a card whose name the community's parser rejects."""
        lines = (*self._sheet.setups, *self._sheet.turns)
        text = "/".join(action for line in lines for _, action in line.actions)
        return not re.search(r"[BFM)]#(?![a-z@Q])", text)

    def _read_turn(self, line: ActionLine) -> Turn:
        seat = self._seats[line.letter]
        if seat != (due := self._next_seat()):
            self._slip(line.number, f"It is the turn of the {seat_title(due)}.")
        self._pass_turn_to(seat)
        turn = self._read_line(line, self._state.turns + 1)
        self._state.turns += 1
        return turn

    def _next_seat(self) -> Seat:
        order = self._state.order
        return order[(order.index(self._previous) + 1) % len(order) if self._previous else 0]

    def _pass_turn_to(self, seat: Seat) -> None:
        state = self._state
        if self._previous and state.order.index(seat) <= state.order.index(self._previous):
            state.round += 1
            state.past_scores += (tuple(it.score for it in state.players.values()),)
        self._previous, state.current, state.phase = seat, seat, "birdsong"

    def _read_line(self, line: ActionLine, number: int) -> Turn:
        reader, seat = self.reader, self._seats[line.letter]
        written, indexes = self._parsed[line.number], count()
        self._state.current = seat
        before, steps = self._snapshot(), []
        reader.begin_line(seat, self._actions(line))
        for position, (row, text, actions, fault) in enumerate(written, 1):
            reader.table.warnings += [fault] * bool(fault)
            for _ in actions:
                reader.follow(next(indexes))
            if position == len(written):
                reader.end_line()
            effects, self._state.effects = self._state.effects, []
            slips = self._take_warnings(row, f"{quoted(text)}: ")
            steps.append(Step(quoted(text)[1:-1], effects, slips, self._snapshot()))
        if not written:
            reader.end_line()
        return Turn(number, seat, line.number, " ".join(line.comments), before, steps)

    def _parse(self) -> dict[int, list[_Parsed]]:
        """By line. All comes before any is applied, so that a refusal is quick."""
        parsed, things = defaultdict(list), 0
        for line in (*self._sheet.setups, *self._sheet.turns):
            parser = Parser(self._seats, self._seats[line.letter], self._state.map)
            for row, text in line.actions:
                try:
                    each = _Parsed(row, text, parser.parse(text))
                except Refusal as refusal:
                    each = _Parsed(row, text, [None], str(refusal))
                parsed[line.number].append(each)
                if (things := things + sum(map(things_in, each.actions))) > MOST_MOVED:
                    raise Refusal(
                        f"Line {row}: It moves more than the limit of {MOST_MOVED:,} things."
                    )
        return parsed

    def _actions(self, line: ActionLine) -> list[Written | None]:
        return [action for it in self._parsed[line.number] for action in it.actions]

    def _finish(self) -> State:
        sheet, state = self._sheet, self._state
        self.left_out += ["the hirelings"] * self.reader.has_hirelings
        winners = [self._seats[it] for it in sheet.winners()]
        if not winners:
            winners = [it.seat for it in state.clockwise() if it.score >= WINNING_SCORE][:1]
            for seat in winners:
                winners += [it for it in state.players[seat].partners if it not in winners]
        if not winners:
            self._pass_turn_to(self._next_seat())
            return self._snapshot()
        players = [state.players[seat] for seat in winners]
        best = max(it.score for it in players)
        if best < WINNING_SCORE and not any(it.dominance and it.can_dominate for it in players):
            self._slip(sheet.line_of("winner"), f"The winner's points add up to {best}.")
        names = listing(f"the {it.title}" for it in players)
        state.outcome = Outcome(tuple(winners), f"{names[0].upper()}{names[1:]} won.")
        return self._snapshot()

    def _snapshot(self) -> State:
        """Boards that have not changed are shared with the last one, to save memory."""
        state, old = self._state.copy(), self._kept.players
        state.players = {
            seat: old[seat] if old[seat] == it else it for seat, it in state.players.items()
        }
        self._kept = state
        return state

    def _slip(self, line: int, trouble: str) -> None:
        self.slips.append(Slip(line, trouble))

    def _take_warnings(self, line: int, lead: str = "") -> list[Slip]:
        warnings = self.reader.table.warnings
        slips = [Slip(line, lead + it) for it in dict.fromkeys(warnings)]
        warnings.clear()
        self.slips += slips
        return slips


def _seats(sheet: Sheet) -> dict[str, Seat]:
    """By letter. A faction's second seat becomes its first if that one is empty."""
    played = {it.letter for it in (*sheet.setups, *sheet.turns)}
    if len(played) > 1:
        sheet.names = {letter: it for letter, it in sheet.names.items() if letter in played}
    seats = {letter: SEATS[letter] for letter in sheet.names}
    for letter, seat in seats.items():
        if (first := FACTIONS[seat].board.kind) not in seats.values():
            seats[letter] = first
    if fault := seating_fault(list(seats.values())):
        raise Refusal(f"{fault} This record has {len(seats)}.")
    return seats
